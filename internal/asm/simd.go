package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func simdKernels() {
	maskAVX2()
	maskAVX512()
	classifyAVX512()
	placesAVX2()
	placesAVX512()
	hashRunsAVX512()
	hashLettersAVX512()
	sieveKernels()
	validAVX2()
}

// splat returns a YMM register with v in each of its quadwords.
func splat(v uint64) reg.VecVirtual {
	g, y := GP64(), YMM()
	MOVQ(U64(v), g)
	VMOVQ(g, y.AsX())
	VPBROADCASTQ(y.AsX(), y)
	return y
}

// wide is splat for a ZMM register.
func wide(v uint64) reg.VecVirtual {
	g, z := GP64(), ZMM()
	MOVQ(U64(v), g)
	VPBROADCASTQ(g, z)
	return z
}

// These are predicates of the comparisons.
const less, notLess = 1, 5

// vector returns a new ZMM register that holds the result of an instruction.
func vector(instruction func(...Op), args ...Op) reg.VecVirtual {
	z := ZMM()
	instruction(append(args, z)...)
	return z
}

// maskAVX2 looks up each byte's row by its low nibble and its bit by its high nibble.
// A shuffle gives zero where the index has its top bit set, which picks the half of the set.
func maskAVX2() {
	kernel("maskAVX2", "func(dst *uint64, src *byte, blocks int, rows *[2][16]byte)")
	dst, src := integer("dst"), integer("src")
	n, rows := integer("blocks"), integer("rows")
	low, high := YMM(), YMM()
	VBROADCASTI128(Mem{Base: rows}, low)
	VBROADCASTI128(Mem{Base: rows, Disp: 16}, high)
	top, nibble, bit := splat(0x8080808080808080), splat(0x0f0f0f0f0f0f0f0f), splat(0x8040201008040201)

	Label("block")
	for half := range 2 {
		c, row, other, m := YMM(), YMM(), YMM(), GP32()
		VMOVDQU(Mem{Base: src, Disp: 32 * half}, c)
		VPSHUFB(c, low, row)
		VPXOR(c, top, other)
		VPSHUFB(other, high, other)
		VPOR(other, row, row)
		VPSRLW(U8(4), c, c)
		VPAND(nibble, c, c)
		VPSHUFB(c, bit, c)
		VPAND(c, row, row)
		VPCMPEQB(c, row, row)
		VPMOVMSKB(row, m)
		MOVL(m, Mem{Base: dst, Disp: 4 * half})
	}
	ADDQ(U8(64), src)
	ADDQ(U8(8), dst)
	DECQ(n)
	JNZ(LabelRef("block"))
	VZEROUPPER()
	RET()
}

// maskAVX512 is maskAVX2 on 64 bytes at once. A masked load takes the tail, which small texts mostly are.
func maskAVX512() {
	kernel("maskAVX512", "func(dst *uint64, src []byte, rows *[2][16]byte)")
	dst, src := integer("dst"), base("src")
	n, rows := length("src"), integer("rows")
	low, high := ZMM(), ZMM()
	VBROADCASTI32X4(Mem{Base: rows}, low)
	VBROADCASTI32X4(Mem{Base: rows, Disp: 16}, high)
	top, nibble, bit := wide(0x8080808080808080), wide(0x0f0f0f0f0f0f0f0f), wide(0x8040201008040201)
	members := func(c reg.VecVirtual) reg.OpmaskVirtual {
		row, other, k := ZMM(), ZMM(), K()
		VPSHUFB(c, low, row)
		VPXORQ(c, top, other)
		VPSHUFB(other, high, other)
		VPORQ(other, row, row)
		VPSRLW(U8(4), c, c)
		VPANDQ(nibble, c, c)
		VPSHUFB(c, bit, c)
		VPTESTMB(c, row, k)
		return k
	}
	overBlocks(dst, src, n, 8, func(c reg.VecVirtual, present reg.OpmaskVirtual) {
		if present == nil {
			PREFETCHT0(Mem{Base: src, Disp: 2048}) // the first pass over a text finds it in no cache
			KMOVQ(members(c), Mem{Base: dst})
			return
		}
		KANDQ(members(c), present, present)
		KMOVQ(present, Mem{Base: dst})
	})
}

// overBlocks ends a kernel with a loop over the n bytes at src, 64 at a time, in which dst moves on by stride.
// It calls store for the whole blocks with no mask, and for the tail with a mask of the bytes that are present.
func overBlocks(dst, src, n reg.Register, stride uint8, store func(c reg.VecVirtual, present reg.OpmaskVirtual)) {
	c := ZMM()
	CMPQ(n, U8(64))
	JB(LabelRef("tail"))

	Label("block")
	VMOVDQU8(Mem{Base: src}, c)
	store(c, nil)
	ADDQ(U8(64), src)
	ADDQ(U8(stride), dst)
	SUBQ(U8(64), n)
	CMPQ(n, U8(64))
	JAE(LabelRef("block"))

	Label("tail")
	present := firstBits(n)
	VMOVDQU8_Z(Mem{Base: src}, present, c)
	store(c, present)
	VZEROUPPER()
	RET()
}
