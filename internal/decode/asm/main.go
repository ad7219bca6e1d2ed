// Command asm generates the vector kernel of package decode. It does the arithmetic of nextRun,
// nextChain and nextLeet on seven blocks at once, with a class in each register and a block in each lane.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The classes, as in marks.go.
const (
	alphanumerics = iota
	capitals
	digits
	highBytes
	lineFeeds
	spacers
	base64Bytes
	hexBytes
)

type vector = reg.VecVirtual

func main() {
	ConstraintExpr("!purego")
	TEXT("hintAVX512", NOSPLIT, "func(dst *byte, blocks *[8]uint64, n int)")
	Pragma("noescape")
	dst, src, n := Load(Param("dst"), GP64()), Load(Param("blocks"), GP64()), Load(Param("n"), GP64())
	one, none := splat(1), splat(0)

	Label("blocks")
	m := transposed(src)
	letters := andNot(m[alphanumerics], m[digits])
	blank := and(m[lineFeeds], ahead(m[lineFeeds], 1))
	hints := op(VPORQ, none, none)
	// The hints, as in hints.go.
	for bit, starts := range []func() vector{
		func() vector { return runs(m[base64Bytes], blank, m[capitals], one, 3) },
		func() vector { return runs(m[hexBytes], blank, m[digits], one, 10) },
		func() vector { return chains(letters, m[highBytes], m[spacers]) },
		func() vector { return leet(letters, m[digits], m[capitals]) },
	} {
		v, found := starts(), K()
		VPTESTMQ(v, v, found)
		VPORQ(op(VPSLLQ, U8(bit), one), hints, found, hints)
	}
	// The last lane had no block after it, and is done again.
	VPMOVQB(hints, Mem{Base: dst})
	ADDQ(U8(7), dst)
	ADDQ(U32(7*64), src)
	SUBQ(U8(7), n)
	JG(LabelRef("blocks"))
	VZEROUPPER()
	RET()
	Generate()
}

func runs(in, blank, sign, one vector, fewest uint64) vector {
	count, enough := ZMM(), K()
	VPOPCNTQ(and(sign, or(behind(in, 1), one)), count)
	VPCMPGTQ(splat(fewest-2), op(VPADDQ, count, following(count)), enough)
	in = andNot(in, blank)
	for _, n := range []int{1, 2, 4, 8, 4} {
		in = and(in, ahead(in, n))
	}
	VMOVDQA64_Z(in, enough, in)
	return in
}

func chains(letters, high, spacer vector) vector {
	lone := or(and(letters, ahead(spacer, 1)), and(and(high, ahead(high, 1)), ahead(spacer, 2)))
	lone = andNot(lone, behind(or(letters, high), 1))
	c := lone
	for range 3 {
		c = or(c, ahead(c, 1))
		c = and(lone, or(ahead(c, 2), ahead(c, 4)))
	}
	return c
}

func leet(letters, digit, upper vector) vector {
	starts := and(and(letters, ahead(digit, 1)), or(ahead(letters, 2), and(ahead(digit, 2), ahead(letters, 3))))
	alnum := or(letters, digit)
	inner := behind(alnum, 1)
	onward := func(from vector) vector { return or(op(VPXORQ, op(VPADDQ, alnum, from), alnum), from) }
	mixed := and(onward(and(upper, inner)), onward(and(andNot(letters, upper), inner)))
	long := alnum
	for _, n := range []int{1, 2, 4, 8} {
		long = and(long, behind(long, n))
	}
	return andNot(starts, or(mixed, long))
}

// transposed loads eight blocks, and returns a register for each class.
func transposed(src reg.Register) (m [8]vector) {
	for k := range m {
		m[k] = ZMM()
		VMOVDQU64(Mem{Base: src, Disp: 64 * k}, m[k])
	}
	// Each step parts the even elements of two registers from the odd: quadwords, and twice pairs of them.
	var t [8]vector
	for k := range 4 {
		t[k], t[k+4] = op(VPUNPCKLQDQ, m[2*k+1], m[2*k]), op(VPUNPCKHQDQ, m[2*k+1], m[2*k])
	}
	for range 2 {
		m = t
		for k := range 4 {
			t[k], t[k+4] = op(VSHUFI64X2, U8(0x88), m[2*k+1], m[2*k]), op(VSHUFI64X2, U8(0xDD), m[2*k+1], m[2*k])
		}
	}
	return t
}

// op returns the result of an instruction in a new register.
func op(instruction func(...Op), operands ...Op) vector {
	v := ZMM()
	instruction(append(operands, v)...)
	return v
}

func splat(n uint64) vector {
	g := GP64()
	MOVQ(U64(n), g)
	return op(VPBROADCASTQ, g)
}

func and(a, b vector) vector    { return op(VPANDQ, a, b) }
func or(a, b vector) vector     { return op(VPORQ, a, b) }
func andNot(a, b vector) vector { return op(VPANDNQ, a, b) }

// following moves the next block's word into each lane.
func following(v vector) vector { return op(VALIGNQ, U8(1), v, v) }

// ahead marks a byte where v marks the one n further on, and behind where it marks the one n before in the same block.
func ahead(v vector, n int) vector  { return op(VPSHRDQ, U8(n), following(v), v) }
func behind(v vector, n int) vector { return op(VPSLLQ, U8(n), v) }
