package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// multiply holds a tile of sums in registers while it runs along the inputs. There is a copy of
// the loop for each tile height. AVX-512 covers a panel at once, and AVX2 a block at a time.
func (v *vectors) multiply() {
	v.begin("multiply",
		"func(dst []float32, stride int, src []uint8, ranges []struct{ least, step float32 }, panel []byte, ahead int)")
	for rows := v.tileRows; rows > 1; rows-- {
		shorter := newLabel("shorter")
		CMPQ(length("ranges"), imm(rows))
		JLT(LabelRef(shorter))
		v.tile(rows)
		Label(shorter)
	}
	v.tile(1)
}

func (v *vectors) tile(rows int) {
	v.used = 0
	inputs := length("panel")
	SUBQ(imm(panelHeader), inputs)
	blockSize := clone(inputs)
	SHRQ(U8(2), blockSize) // a panel has four blocks
	SHRQ(U8(6), inputs)    // and 64 channels

	block, ahead := base("panel"), integer("ahead")
	ADDQ(block, ahead)
	ADDQ(imm(panelHeader), block)

	columns := 2
	if v.wide() {
		columns = panelWidth / blockWidth
	}
	sums := make([][]reg.Physical, rows)
	for r := range sums {
		sums[r] = v.takeMany(columns)
	}
	weights, group := v.takeMany(columns), v.take()
	dot := v.dotProduct()

	// A tile prefetches half a panel, so even a passage of two tiles has the next one ready.
	fetched := columns * v.size() / 2

	loop(imm(panelWidth), columns*v.lanes(), func(channel reg.Register) {
		for _, row := range sums {
			for _, sum := range row {
				v.zero(sum)
			}
		}
		src, blocks := newStrided(base("src"), inputs, rows), newStrided(block, blockSize, columns)
		loop(inputs, groupSize, func(reg.Register) {
			for c, w := range weights {
				if v.wide() {
					VMOVUPS(blocks.row(c), w)
				} else {
					VMOVUPS(blocks.row(0).Offset(c*v.size()), w)
				}
			}
			for line := 0; line < fetched; line += cacheLine {
				PREFETCHT2(at(ahead, line))
			}
			for r, row := range sums {
				VPBROADCASTD(src.row(r), group)
				for c, sum := range row {
					dot(sum, group, weights[c])
				}
			}
			ADDQ(imm(fetched), ahead)
			src.advance(groupSize)
			blocks.advance(blockWidth * groupSize)
		})
		v.storeTile(sums, channel, weights[0], weights[1])
		ADDQ(blockSize, block)
	})
	v.end()
}

// dotProduct returns the step that adds to each lane of sum its four unsigned inputs times its four
// signed weights.
func (v *vectors) dotProduct() func(sum, inputs, weights reg.Physical) {
	if v.wide() {
		return func(sum, inputs, weights reg.Physical) { VPDPBUSD(weights, inputs, sum) }
	}
	ones, pairs := v.splat(constantBits(0x0001_0001)), v.take()
	return func(sum, inputs, weights reg.Physical) {
		VPMADDUBSW(weights, inputs, pairs)
		VPMADDWD(ones, pairs, pairs)
		VPADDD(pairs, sum, sum)
	}
}

// storeTile writes (sum*step + least*total)*scale + bias for the channels from channel on.
func (v *vectors) storeTile(sums [][]reg.Physical, channel reg.Register, least, step reg.Physical) {
	const scales, totals, biases = 0, panelWidth * floatSize, 2 * panelWidth * floatSize
	dst, stride := base("dst"), inBytes(integer("stride"))
	ranges, header := base("ranges"), base("panel")
	for r, row := range sums {
		VBROADCASTSS(at(ranges, 2*r*floatSize), least)
		VBROADCASTSS(at(ranges, (2*r+1)*floatSize), step)
		for c, sum := range row {
			channels := v.item(header, channel, c)
			VCVTDQ2PS(sum, sum)
			VMULPS(step, sum, sum)
			VFMADD231PS(channels.Offset(totals), least, sum)
			VMULPS(channels.Offset(scales), sum, sum)
			VADDPS(channels.Offset(biases), sum, sum)
			VMOVUPS(sum, v.item(dst, channel, c))
		}
		ADDQ(stride, dst)
	}
}
