// Command asm generates the vector kernels of package simd.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func main() {
	ConstraintExpr("!purego")
	maskAVX2()
	edgesAVX2()
	Generate()
}

// splat returns a YMM register with v in each of its quadwords.
func splat(v uint64) reg.VecVirtual {
	g, y := GP64(), YMM()
	MOVQ(U64(v), g)
	VMOVQ(g, y.AsX())
	VPBROADCASTQ(y.AsX(), y)
	return y
}

// maskAVX2 looks up each byte's row by its low nibble and its bit by its high nibble.
// A shuffle gives zero where the index has its top bit set, which picks the half of the set.
func maskAVX2() {
	TEXT("maskAVX2", NOSPLIT, "func(dst *uint64, src *byte, blocks int, rows *[2][16]byte)")
	Pragma("noescape")
	dst, src := Load(Param("dst"), GP64()), Load(Param("src"), GP64())
	n, rows := Load(Param("blocks"), GP64()), Load(Param("rows"), GP64())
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

// edgesAVX2 takes eight bits at a time with no branch: it stores eight positions
// from a table, and moves on by as many as were real.
func edgesAVX2() {
	TEXT("edgesAVX2", NOSPLIT, "func(dst *int32, bits *uint64, words int, places *[256][8]byte) int")
	Pragma("noescape")
	dst, src := Load(Param("dst"), GP64()), Load(Param("bits"), GP64())
	words, places := Load(Param("words"), GP64()), Load(Param("places"), GP64())
	n, carry := GP64(), GP64()
	XORQ(n, n)
	XORQ(carry, carry)
	base, eight := splat(0), splat(8<<32|8)

	Label("word")
	w, flips := GP64(), GP64()
	MOVQ(Mem{Base: src}, w)
	LEAQ(Mem{Base: carry, Index: w, Scale: 2}, flips)
	XORQ(w, flips)
	MOVQ(w, carry)
	SHRQ(U8(63), carry)
	for range 8 {
		v, at := GP64(), YMM()
		MOVBQZX(flips.As8(), v)
		VPMOVZXBD(Mem{Base: places, Index: v, Scale: 8}, at)
		VPADDD(base, at, at)
		VMOVDQU(at, Mem{Base: dst, Index: n, Scale: 4})
		POPCNTQ(v, v)
		ADDQ(v, n)
		VPADDD(eight, base, base)
		SHRQ(U8(8), flips)
	}
	ADDQ(U8(8), src)
	DECQ(words)
	JNZ(LabelRef("word"))
	VZEROUPPER()
	Store(n, ReturnIndex(0))
	RET()
}
