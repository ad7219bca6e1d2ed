package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
)

// placesAVX2 takes eight bits at a time with no branch: it stores eight positions
// from a table, and moves on by as many as were real.
func placesAVX2() {
	kernel("placesAVX2", "func(dst *int32, bits *uint64, words int, places *[256][8]byte) int")
	dst, src := integer("dst"), integer("bits")
	words, places := integer("words"), integer("places")
	n := GP64()
	XORQ(n, n)
	first, eight := splat(0), splat(8<<32|8)

	Label("word")
	w := GP64()
	MOVQ(Mem{Base: src}, w)
	for range 8 {
		v, at := GP64(), YMM()
		MOVBQZX(w.As8(), v)
		VPMOVZXBD(Mem{Base: places, Index: v, Scale: 8}, at)
		VPADDD(first, at, at)
		VMOVDQU(at, Mem{Base: dst, Index: n, Scale: 4})
		POPCNTQ(v, v)
		ADDQ(v, n)
		VPADDD(eight, first, first)
		SHRQ(U8(8), w)
	}
	ADDQ(U8(8), src)
	DECQ(words)
	JNZ(LabelRef("word"))
	VZEROUPPER()
	Store(n, ReturnIndex(0))
	RET()
}

// placesAVX512 squeezes the numbers 0 to 63 by each word of the mask. A wide store that straddles
// cache lines is slow, so there are three sizes: most masks have nearly always under 5 marks a word, or under 33.
func placesAVX512() {
	kernel("placesAVX512", "func(dst *int32, bits *uint64, words int) int")
	dst, src, words := integer("dst"), integer("bits"), integer("words")
	numbers, first, step := byteTable("numbers", func(i int) int { return i }), wide(0), wide(64<<32|64)
	n, w, marked, packed := GP64(), GP64(), K(), ZMM()
	XORQ(n, n)
	store := func(quarter int) {
		at := ZMM()
		if quarter > 0 {
			VALIGND(U8(4), packed, packed, packed)
		}
		VPMOVZXBD(packed.AsX(), at)
		VPADDD(first, at, at)
		VMOVDQU32(at, Mem{Base: dst, Index: n, Scale: 4, Disp: 64 * quarter})
	}

	Label("word")
	MOVQ(Mem{Base: src}, w)
	KMOVQ(w, marked)
	VPXOR(packed.AsX(), packed.AsX(), packed.AsX()) // or AMD's processors wait for its last value
	VPCOMPRESSB_Z(numbers, marked, packed)
	POPCNTQ(w, w)
	CMPQ(w, U8(4))
	JA(LabelRef("many"))
	few := XMM()
	VPMOVZXBD(packed.AsX(), few)
	VPADDD(first.AsX(), few, few)
	VMOVDQU(few, Mem{Base: dst, Index: n, Scale: 4})
	JMP(LabelRef("next"))

	Label("many")
	store(0)
	store(1)
	CMPQ(w, U8(32))
	JBE(LabelRef("next"))
	store(2)
	store(3)

	Label("next")
	ADDQ(w, n)
	VPADDD(step, first, first)
	ADDQ(U8(8), src)
	DECQ(words)
	JNZ(LabelRef("word"))
	VZEROUPPER()
	Store(n, ReturnIndex(0))
	RET()
}
