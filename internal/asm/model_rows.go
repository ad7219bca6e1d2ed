package main

import (
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// unroll is the vectors that a loop over a row takes at a time, to hide each one's latency.
const unroll = 4

// eachVector emits body for every vector of a row of n floats. part counts up to unroll, and place
// gives the vector's address within a row.
func (v *vectors) eachVector(n Op, body func(part int, place func(row reg.Register) Mem)) {
	loop(n, unroll*v.lanes(), func(i reg.Register) {
		for part := range unroll {
			body(part, func(row reg.Register) Mem { return v.item(row, i, part) })
		}
	})
}

func (v *vectors) quantize() {
	v.begin("quantize", "func(dst []uint8, r *struct{ least, step float32 }, src []float32)")
	src, n := base("src"), length("src")
	lows, highs, x := v.takeMany(unroll), v.takeMany(unroll), v.take()
	for part := range unroll {
		VMOVUPS(at(src, 0), lows[part])
		VMOVAPS(lows[part], highs[part])
	}
	v.eachVector(n, func(part int, place func(reg.Register) Mem) {
		VMOVUPS(place(src), x)
		VMINPS(x, lows[part], lows[part])
		VMAXPS(x, highs[part], highs[part])
	})
	v.gather(VMINPS, lows)
	v.gather(VMAXPS, highs)

	least, spread, step, scale := lows[0], highs[0], lows[1], lows[2]
	steps := v.splat(constant(math.MaxUint8))
	VSUBPS(least, spread, spread)
	VMAXPS(v.splat(variable("leastSpread")), spread, spread)
	VDIVPS(spread, steps, scale)
	VDIVPS(steps, spread, step)
	r := integer("r")
	VMOVSS(low(least), at(r, 0))
	VMOVSS(low(step), at(r, floatSize))

	// Packing works within 128-bit lanes, and order undoes the interleaving that results.
	order, table := v.take(), GLOBL("packOrder"+v.name, RODATA|NOPTR)
	quarter := v.lanes() / unroll
	for i := range v.lanes() {
		DATA(i*floatSize, imm(i%quarter*unroll+i/quarter))
	}
	VMOVUPS(table, order)
	dst, parts := base("dst"), highs
	loop(n, unroll*v.lanes(), func(i reg.Register) {
		for part, x := range parts {
			VMOVUPS(v.item(src, i, part), x)
			VSUBPS(least, x, x)
			VMULPS(scale, x, x)
			VCVTPS2DQ(x, x)
		}
		VPACKSSDW(parts[1], parts[0], parts[0])
		VPACKSSDW(parts[3], parts[2], parts[2])
		VPACKUSWB(parts[2], parts[0], x)
		VPERMD(x, order, x)
		VMOVUPS(x, at(dst, 0).Idx(i, 1))
	})
	v.end()
}

func (v *vectors) dequantize() {
	v.begin("dequantize", "func(dst []float32, src []int8, scale float32)")
	dst, src := base("dst"), base("src")
	scale, x := v.take(), v.take()
	VBROADCASTSS(Load(Param("scale"), low(scale)), scale)
	loop(imm(width), v.lanes(), func(i reg.Register) {
		VPMOVSXBD(at(src, 0).Idx(i, 1), x)
		VCVTDQ2PS(x, x)
		VMULPS(scale, x, x)
		VMOVUPS(x, v.item(dst, i, 0))
	})
	v.end()
}

// normalize takes the sum and the sum of squares in one pass. Their difference loses little,
// because a row's mean is small beside its spread.
func (v *vectors) normalize() {
	v.begin("normalize", "func(state, delta, norm []float32)")
	state, delta, norm := base("state"), base("delta"), base("norm")
	sums, squares, x := v.takeMany(unroll), v.takeMany(unroll), v.take()
	for part := range unroll {
		v.zero(sums[part])
		v.zero(squares[part])
	}
	v.eachVector(imm(width), func(part int, place func(reg.Register) Mem) {
		VMOVUPS(place(state), x)
		VADDPS(place(delta), x, x)
		VMOVUPS(x, place(delta))
		VADDPS(x, sums[part], sums[part])
		VFMADD231PS(x, x, squares[part])
	})
	v.gather(VADDPS, sums)
	v.gather(VADDPS, squares)

	mean, scale, share := sums[0], squares[0], v.splat(constant(1.0/width))
	VMULPS(share, mean, mean)
	VMULPS(share, scale, scale)
	VFNMADD231PS(mean, mean, scale)
	VMAXPS(v.splat(variable("normEpsilon")), scale, scale)
	VSQRTPS(scale, scale)
	VDIVPS(scale, v.splat(constant(1)), scale)
	v.eachVector(imm(width), func(_ int, place func(reg.Register) Mem) {
		VMOVUPS(place(delta), x)
		VSUBPS(mean, x, x)
		VMULPS(scale, x, x)
		VMOVUPS(x, place(delta))
		VMULPS(place(norm), x, x)
		VADDPS(place(norm).Offset(width*floatSize), x, x)
		VMOVUPS(x, place(state))
	})
	v.end()
}

func (v *vectors) gelu() {
	v.begin("gelu", "func(row []float32)")
	row := base("row")
	var polynomial []reg.Physical
	for i := range geluTerms {
		polynomial = append(polynomial, v.splat(variable("geluPolynomial").Offset(i*floatSize)))
	}
	half, upper, lower := v.splat(constant(0.5)), v.splat(variable("geluLimit")), v.take()
	v.zero(lower)
	VSUBPS(upper, lower, lower)
	x, clamped, square, p := v.take(), v.take(), v.take(), v.take()
	v.eachVector(length("row"), func(_ int, place func(reg.Register) Mem) {
		VMOVUPS(place(row), x)
		VMAXPS(lower, x, clamped)
		VMINPS(upper, clamped, clamped)
		VMULPS(clamped, clamped, square)
		horner(p, square, polynomial)
		VFMADD213PS(half, clamped, p)
		VMULPS(p, x, x)
		VMOVUPS(x, place(row))
	})
	v.end()
}
