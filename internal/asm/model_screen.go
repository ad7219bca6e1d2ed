package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These numbers are those of the screen in package model.
const (
	pairRotation = 23
	pairFactor   = 0x9E3779B97F4A7C15
	checkBits    = 3
	conceptShift = 20
)

// runningSum takes sixteen words at a time. Its contract is on its twin in ../model/shortlist.go.
// It reads up to three bytes past each table.
func runningSum() {
	kernel("runningSumAVX512", "func(totals *int32, hashes []uint64, words *uint16, pairs *int8, wordBits, pairBits int)")
	totals, hashes, left := integer("totals"), base("hashes"), length("hashes")
	words, pairs := integer("words"), integer("pairs")
	splat := func(v uint32) reg.VecVirtual {
		g := GP32()
		MOVL(U32(v), g)
		return vector(VPBROADCASTD, g)
	}
	shift := func(param string) reg.VecVirtual {
		g := GP64()
		Load(Param(param), g)
		return vector(VPSUBD, vector(VPBROADCASTD, g.As32()), splat(32))
	}
	lanes := laneNumbers("evenLanes", 2)
	factor := GP64()
	MOVQ(U64(pairFactor), factor)
	wordShift, pairShift, factors := shift("wordBits"), shift("pairBits"), vector(VPBROADCASTQ, factor)
	lows, zero, lastLane := vector(VMOVDQU32, lanes), splat(0), splat(15)
	highs := vector(VPADDD, splat(1), lows)
	check, concept, unit := splat(1<<checkBits-1), splat(0xFF&^(1<<checkBits-1)), splat(1<<conceptShift)
	previous, total := splat(0), splat(0)

	Label("words")
	TESTQ(left, left)
	JLE(LabelRef("done"))
	count := GP64()
	MOVQ(U32(16), count)
	CMPQ(left, count)
	CMOVQLT(left, count)
	present, upper := firstBits(count), K()
	KSHIFTRW(U8(8), present, upper)
	first, second := ZMM(), ZMM()
	VMOVDQU64_Z(Mem{Base: hashes}, present, first)
	VMOVDQU64_Z(Mem{Base: hashes, Disp: 64}, upper, second)
	pair := func(before, here reg.VecVirtual) reg.VecVirtual {
		return vector(VPMULLQ, factors, vector(VPXORQ, here, vector(VPROLQ, U8(pairRotation), vector(VALIGNQ, U8(7), before, here))))
	}
	halves := func(which, a, b reg.VecVirtual) reg.VecVirtual {
		z := vector(VMOVDQA64, which)
		VPERMI2D(b, a, z)
		return z
	}
	gather := func(table reg.Register, scale uint8, keys, by reg.VecVirtual) reg.VecVirtual {
		z, all := vector(VMOVDQA64, zero), K()
		KXNORW(present, present, all)
		VPGATHERDD(Mem{Base: table, Index: vector(VPSRLVD, by, keys), Scale: scale}, all, z)
		return z
	}
	lowByte := func(z reg.VecVirtual) reg.VecVirtual { return vector(VPSRAD, U8(24), vector(VPSLLD, U8(24), z)) }
	entry := gather(words, 2, halves(highs, first, second), wordShift)
	sum := vector(VPADDD, lowByte(entry), lowByte(gather(pairs, 1, halves(highs, pair(previous, first), pair(first, second)), pairShift)))
	VMOVDQA64(second, previous)
	tag, tagged := vector(VPSRLD, U8(8), entry), K()
	VPTESTMD(concept, tag, tagged)
	VPTESTNMD(check, vector(VPXORD, tag, halves(lows, first, second)), tagged, tagged)
	VPADDD(unit, sum, tagged, sum)

	for step := 1; step < 16; step *= 2 {
		VPADDD(vector(VALIGND, U8(16-step), zero, sum), sum, sum)
	}
	VPADDD(total, sum, sum)
	VMOVDQU32(sum, present, Mem{Base: totals})
	VPERMD(sum, lastLane, total)
	ADDQ(U8(64), totals)
	ADDQ(U32(128), hashes)
	SUBQ(U8(16), left)
	JMP(LabelRef("words"))

	Label("done")
	VZEROUPPER()
	RET()
}
