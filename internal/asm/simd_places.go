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

// placesAVX512 squeezes the numbers 0 to 63 by each word of the mask that is not empty. A wide store that straddles
// cache lines is slow, so there are three sizes: most masks have nearly always under 5 marks a word, or under 33.
func placesAVX512() {
	kernel("placesAVX512", "func(dst *int32, bits *uint64, words int) int")
	dst, src, words := integer("dst"), integer("bits"), integer("words")
	numbers := byteTable("numbers", func(i int) int { return i })
	n, done, todo, w, marked, packed, first := GP64(), GP64(), GP64(), GP64(), K(), ZMM(), ZMM()
	XORQ(n, n)
	XORQ(done, done)
	store := func(quarter int) {
		if quarter > 0 {
			VALIGND(U8(4), packed, packed, packed)
		}
		VMOVDQU32(vector(VPADDD, first, vector(VPMOVZXBD, packed.AsX())), Mem{Base: dst, Index: n, Scale: 4, Disp: 64 * quarter})
	}

	Label("group")
	group, k := GP64(), GP64()
	MOVQ(atMost(words, 64), group)
	XORQ(todo, todo)
	XORQ(k, k)

	Label("eight")
	eight := ZMM()
	VMOVDQU64_Z(Mem{Base: src, Index: k, Scale: 8}, firstBits(group), eight)
	VPTESTMQ(eight, eight, marked)
	KMOVQ(marked, w)
	SHLXQ(k, w, w)
	ORQ(w, todo)
	ADDQ(U8(8), k)
	SUBQ(U8(8), group)
	JG(LabelRef("eight"))
	TESTQ(todo, todo)
	JZ(LabelRef("done"))

	Label("word")
	TZCNTQ(todo, k)
	MOVQ(Mem{Base: src, Index: k, Scale: 8}, w)
	ADDQ(done, k)
	SHLQ(U8(6), k)
	VPBROADCASTD(k.As32(), first)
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
	BLSRQ(todo, todo)
	JNZ(LabelRef("word"))

	Label("done")
	ADDQ(U32(64*8), src)
	ADDQ(U8(64), done)
	SUBQ(U8(64), words)
	JG(LabelRef("group"))
	VZEROUPPER()
	Store(n, ReturnIndex(0))
	RET()
}
