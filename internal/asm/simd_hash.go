package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These numbers are those of Hash in package simd.
const (
	seedA     = 0x9E3779B97F4A7C15
	seedB     = 0xD6E8FEB86659FD93
	lowerCase = 0x2020202020202020
)

// atMost returns the lesser of n and most.
func atMost(n reg.Register, most int) reg.Register {
	least := GP64()
	MOVQ(U32(most), least)
	CMPQ(n, least)
	CMOVQLT(n, least)
	return least
}

// firstBytes loads n bytes, as firstBits counts them, and zeros after them.
func firstBytes(from Mem, n reg.Register) reg.VecVirtual {
	z := ZMM()
	VMOVDQU8_Z(from, firstBits(n), z)
	return z
}

// hashRunsAVX512 hashes eight runs at once. They nearly always lie within 128 bytes,
// so one byte permutation fetches them all, where a gather would take a load for each.
func hashRunsAVX512() {
	kernel("hashRunsAVX512", "func(text []byte, edges, start, end *int32, hash []uint64, left *uint64)")
	text, size := base("text"), length("text")
	edges, start, end := integer("edges"), integer("start"), integer("end")
	hash, count, left := base("hash"), length("hash"), integer("left")

	lowByte := byteTable("spread", func(i int) int { return i & 8 }) // copies the low byte of each quadword over it
	low32, sixteen, window := wide(1<<32-1), wide(16), wide(128)
	placesA, placesB := wide(0x0706050403020100), wide(0x0f0e0d0c0b0a0908)
	lower, topBits := wide(lowerCase), wide(0x8080808080808080)
	first, second := wide(seedA), wide(seedB)
	i, base := GP64(), GP64()
	XORQ(i, i)

	Label("runs")
	present, runs := firstBits(atMost(count, 8)), ZMM()
	VMOVDQU64_Z(Mem{Base: edges, Index: i, Scale: 8}, present, runs)
	from, to := vector(VPANDQ, low32, runs), vector(VPSRLQ, U8(32), runs)
	VPMOVQD(from, present, Mem{Base: start, Index: i, Scale: 4})
	VPMOVQD(to, present, Mem{Base: end, Index: i, Scale: 4})
	length := vector(VPSUBQ, from, to)
	MOVLQZX(Mem{Base: edges, Index: i, Scale: 8}, base)
	origin := vector(VPBROADCASTQ, base)
	long, beyond := K(), K()
	VPCMPGTQ(sixteen, length, long)
	VPCMPGTQ(window, vector(VPSUBQ, origin, to), beyond)

	rest, none := GP64(), GP64()
	MOVQ(size, rest)
	SUBQ(base, rest)
	near := atMost(rest, 128)
	var halves [2]reg.VecVirtual
	for half := range halves {
		if half > 0 {
			XORQ(none, none)
			SUBQ(U8(64), near)
			CMOVQLT(none, near)
		}
		halves[half] = vector(VPORQ, lower, firstBytes(Mem{Base: text, Index: base, Scale: 1, Disp: 64 * half}, near))
	}
	from, length = vector(VPSHUFB, lowByte, vector(VPSUBQ, origin, from)), vector(VPSHUFB, lowByte, length)
	fetch := func(places reg.VecVirtual) reg.VecVirtual {
		v, within := vector(VPADDB, places, from), K()
		VPCMPGTB(places, length, within)
		VPERMI2B_Z(halves[1], halves[0], within, v)
		return v
	}
	a, b := fetch(placesA), fetch(placesB)
	odd := K()
	VPTESTMQ(topBits, vector(VPORQ, a, b), odd)
	VMOVDQU64(foldedProduct(vector(VPXORQ, first, a), vector(VPXORQ, second, b), low32), present, Mem{Base: hash, Index: i, Scale: 8})
	KORB(long, odd, odd)
	KORB(beyond, odd, odd)
	KMOVB(odd, Mem{Base: left})
	INCQ(left)
	ADDQ(U8(8), i)
	SUBQ(U8(8), count)
	JG(LabelRef("runs"))
	VZEROUPPER()
	RET()
}

// foldedProduct returns the two halves of each 128-bit product a*b, xored.
func foldedProduct(a, b, low32 reg.VecVirtual) reg.VecVirtual {
	top := func(v reg.VecVirtual) reg.VecVirtual { return vector(VPSRLQ, U8(32), v) }
	aTop, bTop := top(a), top(b)
	least := vector(VPMULUDQ, a, b)
	first := vector(VPADDQ, vector(VPMULUDQ, aTop, b), top(least))
	second := vector(VPADDQ, vector(VPMULUDQ, a, bTop), vector(VPANDQ, low32, first))
	high := vector(VPADDQ, vector(VPMULUDQ, aTop, bTop), vector(VPADDQ, top(first), top(second)))
	low := vector(VPORQ, vector(VPSLLQ, U8(32), second), vector(VPANDQ, low32, least))
	return vector(VPXORQ, high, low)
}
