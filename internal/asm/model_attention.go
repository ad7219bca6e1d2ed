package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// transpose moves 8 rows by 4 columns at a time: a 4 by 4 square in each half of a register.
func (v *vectors) transpose() {
	v.begin("transpose", "func(dst, src []float32, stride, rows int)")
	dst, src, stride := base("dst"), base("src"), inBytes(integer("stride"))
	in, mixed := v.takeMany(4), v.takeMany(4)
	loop(integer("rows"), 8, func(row reg.Register) {
		upper := newStrided(src, stride, 4)
		LEAQ(at(src, 0).Idx(stride, 4), src)
		lower := newStrided(src, stride, 4)
		LEAQ(at(src, 0).Idx(stride, 4), src)
		for column := 0; column < headWidth; column += 4 {
			for r, x := range in {
				VMOVUPS(upper.row(r).Offset(column*floatSize), low(x))
				VINSERTF128(U8(1), lower.row(r).Offset(column*floatSize), x, x)
			}
			VUNPCKLPS(in[1], in[0], mixed[0])
			VUNPCKHPS(in[1], in[0], mixed[1])
			VUNPCKLPS(in[3], in[2], mixed[2])
			VUNPCKHPS(in[3], in[2], mixed[3])
			for c, x := range in {
				VSHUFPS([]U8{0x44, 0xee}[c%2], mixed[2+c/2], mixed[c/2], x)
				VMOVUPS(x, v.item(dst, row, 0).Offset((column+c)*maxTokens*floatSize))
			}
		}
	})
	v.end()
}

// product works in tiles of productRows by two vectors: eight sums keep two FMA units busy.
func (v *vectors) product() {
	v.begin("product", "func(dst []float32, dstStride int, a []float32, aStride int, "+
		"b []float32, bStride, rows, columns, depth int)")
	dst, a, aStride := base("dst"), base("a"), inBytes(integer("aStride"))
	sums, right, left := v.takeMany(2*productRows), v.takeMany(2), v.take()
	loop(integer("rows"), productRows, func(reg.Register) {
		loop(integer("columns"), 2*v.lanes(), func(column reg.Register) {
			for _, sum := range sums {
				v.zero(sum)
			}
			rows, b, bStride := newStrided(a, aStride, productRows), base("b"), inBytes(integer("bStride"))
			loop(integer("depth"), 1, func(reg.Register) {
				for c, y := range right {
					VMOVUPS(v.item(b, column, c), y)
				}
				for r := range productRows {
					VBROADCASTSS(rows.row(r), left)
					for c, y := range right {
						VFMADD231PS(left, y, sums[2*r+c])
					}
				}
				rows.advance(floatSize)
				ADDQ(bStride, b)
			})
			out, dstStride := clone(dst), inBytes(integer("dstStride"))
			for r := range productRows {
				for c := range right {
					VMOVUPS(sums[2*r+c], v.item(out, column, c))
				}
				ADDQ(dstStride, out)
			}
		})
		LEAQ(at(a, 0).Idx(aStride, productRows), a)
		LEAQ(at(dst, 0).Idx(inBytes(integer("dstStride")), productRows), dst)
	})
	v.end()
}

func (v *vectors) softmax() {
	v.begin("softmax", "func(scores, limits []float32)")
	row, limits, n := base("scores"), base("limits"), length("limits")
	most, sum, x, spare := v.take(), v.take(), v.take(), v.take()
	one, exp2 := v.splat(constant(1)), v.exp2()
	loop(length("scores"), maxTokens, func(reg.Register) {
		// Given a NaN, the minimum is the operand in memory: the limit.
		VMOVUPS(at(row, 0), most)
		VMINPS(at(limits, 0), most, most)
		loop(n, v.lanes(), func(i reg.Register) {
			VMOVUPS(v.item(row, i, 0), x)
			VMINPS(v.item(limits, i, 0), x, x)
			VMOVUPS(x, v.item(row, i, 0))
			VMAXPS(x, most, most)
		})
		v.across(VMAXPS, most, spare)
		v.zero(sum)
		loop(n, v.lanes(), func(i reg.Register) {
			VMOVUPS(v.item(row, i, 0), x)
			VSUBPS(most, x, x)
			exp2(x)
			VMOVUPS(x, v.item(row, i, 0))
			VADDPS(x, sum, sum)
		})
		v.across(VADDPS, sum, spare)
		VDIVPS(sum, one, sum)
		loop(n, v.lanes(), func(i reg.Register) {
			VMULPS(v.item(row, i, 0), sum, x)
			VMOVUPS(x, v.item(row, i, 0))
		})
		ADDQ(imm(maxTokens*floatSize), row)
	})
	v.end()
}

// exp2 returns the step that replaces x <= 0 by 2^x.
//
// Adding 1.5*2^23 rounds x to an integer in the low bits, which are then shifted into the exponent.
// A polynomial gives 2 to the fraction left.
func (v *vectors) exp2() func(x reg.Physical) {
	floor, rounder := v.splat(variable("exp2Floor")), v.splat(constant(3<<22))
	var polynomial []reg.Physical
	for i := range exp2Terms {
		polynomial = append(polynomial, v.splat(variable("exp2Polynomial").Offset(i*floatSize)))
	}
	whole, p := v.take(), v.take()
	return func(x reg.Physical) {
		VMAXPS(floor, x, x)
		VADDPS(rounder, x, whole)
		VSUBPS(rounder, whole, p)
		VSUBPS(p, x, x)
		horner(p, x, polynomial)
		VPSLLD(U8(23), whole, whole)
		VPADDD(whole, p, x)
	}
}
