package main

import (
	"fmt"
	"math"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vectors is an instruction set. It hands out its vector registers itself, because avo's allocator
// would give AVX2 code the registers that only AVX-512 has.
type vectors struct {
	name      string
	spec      reg.Spec
	registers int
	tileRows  int // rows of multiply's tile that fit the registers
	used      int
}

func avx2() *vectors   { return &vectors{name: "AVX2", spec: reg.S256, registers: 16, tileRows: 5} }
func avx512() *vectors { return &vectors{name: "AVX512", spec: reg.S512, registers: 32, tileRows: 6} }

func (v *vectors) wide() bool { return v.spec == reg.S512 }
func (v *vectors) size() int  { return int(v.spec.Size()) }
func (v *vectors) lanes() int { return v.size() / floatSize }

func (v *vectors) begin(name, signature string) {
	kernel(name+v.name, signature)
	v.used = 0
}

func (v *vectors) end() {
	VZEROUPPER()
	RET()
}

// take returns a free register.
func (v *vectors) take() reg.Physical {
	if v.used == v.registers {
		panic("out of " + v.name + " registers")
	}
	v.used++
	return reg.Vector.Lookup(reg.Index(v.used-1), v.spec)
}

func (v *vectors) takeMany(n int) []reg.Physical {
	taken := make([]reg.Physical, n)
	for i := range taken {
		taken[i] = v.take()
	}
	return taken
}

// low returns the low 128 bits of r.
func low(r reg.Physical) reg.Physical { return reg.Vector.Lookup(r.PhysicalIndex(), reg.S128) }

// zero clears r.
func (v *vectors) zero(r reg.Physical) {
	if v.wide() {
		VPXORD(r, r, r)
	} else {
		VPXOR(r, r, r)
	}
}

// splat returns a new register with the 32 bits at m in every lane.
func (v *vectors) splat(m Op) reg.Physical {
	r := v.take()
	VBROADCASTSS(m, r)
	return r
}

// across leaves in every lane of r the result of op over all its lanes.
func (v *vectors) across(op func(...Op), r, spare reg.Physical) {
	if v.wide() {
		VSHUFF32X4(U8(0x4e), r, r, spare)
		op(spare, r, r)
		VSHUFF32X4(U8(0xb1), r, r, spare)
	} else {
		VPERM2F128(U8(1), r, r, spare)
	}
	op(spare, r, r)
	for _, order := range []U8{0x4e, 0xb1} {
		VPERMILPS(order, r, spare)
		op(spare, r, r)
	}
}

// gather leaves in every lane of parts[0] the result of op over all lanes of all parts.
func (v *vectors) gather(op func(...Op), parts []reg.Physical) {
	for _, part := range parts[1:] {
		op(part, parts[0], parts[0])
	}
	v.across(op, parts[0], parts[1])
}

// horner sets dst to the polynomial in x whose coefficients are given highest power first.
func horner(dst, x reg.Physical, coefficients []reg.Physical) {
	VMOVAPS(coefficients[0], dst)
	for _, c := range coefficients[1:] {
		VFMADD213PS(c, x, dst)
	}
}

var constants = map[uint32]Mem{}

// constantBits returns the address of a 32-bit constant.
func constantBits(bits uint32) Mem {
	if _, ok := constants[bits]; !ok {
		constants[bits] = ConstData(fmt.Sprintf("bits%08x", bits), U32(bits))
	}
	return constants[bits]
}

func constant(x float32) Mem { return constantBits(math.Float32bits(x)) }

// variable returns the address of a variable in package model.
func variable(name string) Mem { return NewDataAddr(Symbol{Name: "·" + name}, 0) }

// inBytes turns r from a count of floats to a count of bytes.
func inBytes(r reg.Register) reg.Register {
	SHLQ(U8(2), r)
	return r
}

func clone(r reg.Register) reg.Register {
	c := GP64()
	MOVQ(r, c)
	return c
}

func imm(n int) Constant { return I32(n) }

var labels int

func newLabel(name string) string {
	labels++
	return fmt.Sprint(name, labels)
}

// loop emits body for i = 0, step, ... while i < end. It runs at least once.
func loop(end Op, step int, body func(i reg.Register)) {
	i, label := GP64(), newLabel("loop")
	XORQ(i, i)
	Label(label)
	body(i)
	ADDQ(imm(step), i)
	CMPQ(i, end)
	JLT(LabelRef(label))
}

// item returns the address of vector n after float i of row.
func (v *vectors) item(row, i reg.Register, n int) Mem {
	return at(row, n*v.size()).Idx(i, floatSize)
}

// strided addresses up to six rows that lie a stride apart, with a pointer for every three.
type strided struct {
	pointers []reg.Register
	stride   reg.Register
}

func newStrided(first, stride reg.Register, rows int) strided {
	s := strided{[]reg.Register{clone(first)}, stride}
	if rows > 3 {
		fourth := GP64()
		LEAQ(s.row(2), fourth)
		ADDQ(stride, fourth)
		s.pointers = append(s.pointers, fourth)
	}
	return s
}

func (s strided) row(r int) Mem {
	m := at(s.pointers[r/3], 0)
	if r%3 > 0 {
		m = m.Idx(s.stride, uint8(r%3))
	}
	return m
}

func (s strided) advance(bytes int) {
	for _, p := range s.pointers {
		ADDQ(imm(bytes), p)
	}
}
