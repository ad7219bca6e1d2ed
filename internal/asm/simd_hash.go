package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// clamp limits n to the range from 0 to most.
func clamp(n reg.Register, most int) {
	limit := GP64()
	MOVQ(U32(most), limit)
	CMPQ(n, limit)
	CMOVQGT(limit, n)
	XORQ(limit, limit)
	CMPQ(n, limit)
	CMOVQLT(limit, n)
}

// hashRunsAVX512 hashes eight runs at once. They nearly always lie within 128 bytes,
// so one byte permutation fetches them all, where a gather would take a load for each.
func hashRunsAVX512() {
	kernel("hashRunsAVX512", "func(text []byte, edges, start, end *int32, hash []uint64) int")
	text, size := base("text"), length("text")
	edges, start, end := integer("edges"), integer("start"), integer("end")
	hash, count := base("hash"), length("hash")

	spread := GLOBL("spread", RODATA|NOPTR) // copies the low byte of each quadword over it
	DATA(0, U64(0))
	DATA(8, U64(0x0808080808080808))
	lowByte := ZMM()
	VBROADCASTI32X4(spread, lowByte)
	low32, sixteen, window := wide(1<<32-1), wide(16), wide(128)
	placesA, placesB := wide(0x0706050403020100), wide(0x0f0e0d0c0b0a0908)
	lowerCase, topBits := wide(0x2020202020202020), wide(0x8080808080808080)
	seedA, seedB := wide(0x9E3779B97F4A7C15), wide(0xD6E8FEB86659FD93)
	i, n, base := GP64(), GP64(), GP64()
	XORQ(i, i)

	Label("runs")
	MOVQ(count, n)
	SUBQ(i, n)
	JLE(LabelRef("done"))
	clamp(n, 8)
	present := firstBits(n)
	from, to, length, origin := ZMM(), ZMM(), ZMM(), ZMM()
	VMOVDQU64_Z(Mem{Base: edges, Index: i, Scale: 8}, present, from)
	VPSRLQ(U8(32), from, to)
	VPANDQ(low32, from, from)
	VPMOVQD(from, present, Mem{Base: start, Index: i, Scale: 4})
	VPMOVQD(to, present, Mem{Base: end, Index: i, Scale: 4})
	VPSUBQ(from, to, length)
	MOVLQZX(Mem{Base: edges, Index: i, Scale: 8}, base)
	VPBROADCASTQ(base, origin)
	VPSUBQ(origin, from, from)
	VPSUBQ(origin, to, to)
	long, beyond := K(), K()
	VPCMPGTQ(sixteen, length, long)
	VPCMPGTQ(window, to, beyond)

	var halves [2]reg.VecVirtual
	for half := range halves {
		MOVQ(size, n)
		SUBQ(base, n)
		SUBQ(U8(64*half), n)
		clamp(n, 64)
		halves[half] = ZMM()
		VMOVDQU8_Z(Mem{Base: text, Index: base, Scale: 1, Disp: 64 * half}, firstBits(n), halves[half])
		VPORQ(lowerCase, halves[half], halves[half])
	}
	VPSHUFB(lowByte, from, from)
	VPSHUFB(lowByte, length, length)
	fetch := func(places reg.VecVirtual) reg.VecVirtual {
		v, within := ZMM(), K()
		VPCMPGTB(places, length, within)
		VPADDB(places, from, v)
		VPERMI2B_Z(halves[1], halves[0], within, v)
		return v
	}
	a, b := fetch(placesA), fetch(placesB)
	either, odd := ZMM(), K()
	VPORQ(a, b, either)
	VPTESTMQ(topBits, either, odd)
	VPXORQ(seedA, a, a)
	VPXORQ(seedB, b, b)
	VMOVDQU64(foldedProduct(a, b, low32), present, Mem{Base: hash, Index: i, Scale: 8})

	KORB(long, odd, odd)
	KORTESTB(odd, beyond)
	JNZ(LabelRef("short"))
	ADDQ(U8(8), i)
	JMP(LabelRef("runs"))

	// Keep the runs before the first that failed. If it only lay beyond the window, start again there.
	Label("short")
	failed, far := GP64(), GP64()
	KORB(odd, beyond, odd)
	KANDNB(beyond, long, beyond)
	KMOVQ(odd, failed)
	KMOVQ(beyond, far)
	TZCNTQ(failed, failed)
	ADDQ(failed, i)
	BTQ(failed, far)
	JC(LabelRef("runs"))

	Label("done")
	CMPQ(i, count)
	CMOVQGT(count, i)
	VZEROUPPER()
	Store(i, ReturnIndex(0))
	RET()
}

// foldedProduct returns the two halves of each 128-bit product a*b, xored.
func foldedProduct(a, b, low32 reg.VecVirtual) reg.VecVirtual {
	op := func(f func(...Op), x, y Op) reg.VecVirtual {
		z := ZMM()
		f(x, y, z)
		return z
	}
	top := func(v reg.VecVirtual) reg.VecVirtual { return op(VPSRLQ, U8(32), v) }
	aTop, bTop := top(a), top(b)
	least := op(VPMULUDQ, a, b)
	first := op(VPADDQ, op(VPMULUDQ, aTop, b), top(least))
	second := op(VPADDQ, op(VPMULUDQ, a, bTop), op(VPANDQ, low32, first))
	high := op(VPADDQ, op(VPMULUDQ, aTop, bTop), op(VPADDQ, top(first), top(second)))
	low := op(VPORQ, op(VPSLLQ, U8(32), second), op(VPANDQ, low32, least))
	return op(VPXORQ, high, low)
}
