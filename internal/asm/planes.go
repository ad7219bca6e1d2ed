package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The stages do arithmetic on masks, a simd.Block of 64 bytes at a time. This file lets a kernel do the
// same on eight blocks at a time, in nearly the same words.

// A plane holds one mask's words for eight blocks in a row.
type plane = reg.VecVirtual

func and(a, b plane) plane    { return vector(VPANDQ, a, b) }
func andNot(a, b plane) plane { return vector(VPANDNQ, a, b) } // a &^ b
func or(a plane, more ...plane) plane {
	for _, b := range more {
		a = vector(VPORQ, a, b)
	}
	return a
}

// A sweep is a loop over the kernel's parameter blocks, which must have room for seven more.
type sweep struct {
	k, count    reg.Register // the first of these eight blocks, and how many there are in all
	present     reg.OpmaskVirtual
	evens, odds reg.VecVirtual
	ones        plane
	// These carry values from one turn to the next. They start as zeros.
	planes  []plane
	carries []reg.GPVirtual
	beside  map[plane]plane // for a plane, the words next to its own
}

// newSweep readies a loop that shifts so many planes, and makes so many sums.
func newSweep(shifts, sums int) *sweep {
	s := &sweep{k: GP64(), count: length("blocks"), ones: wide(1<<64 - 1), beside: map[plane]plane{}}
	s.evens = byteTable("evenWords", func(i int) int { return i / 8 * 2 })
	s.odds = vector(VPSUBQ, s.ones, s.evens)
	for range shifts {
		s.planes = append(s.planes, vector(VPXORQ, s.ones, s.ones))
	}
	for i := range sums {
		s.carries = append(s.carries, GP64())
		XORQ(s.carries[i], s.carries[i])
	}
	return s
}

// forwards ends a kernel with the loop. Its body is given a plane for each class, and may use behind and sum.
func (s *sweep) forwards(body func(classes []plane)) {
	XORQ(s.k, s.k)
	s.turn(body)
	ADDQ(U8(8), s.k)
	CMPQ(s.k, s.count)
	JL(LabelRef("turn"))
	VZEROUPPER()
	RET()
}

// backwards is forwards from the last block, for a body that uses ahead.
func (s *sweep) backwards(body func(classes []plane)) {
	LEAQ(at(s.count, -1), s.k)
	ANDQ(I8(-8), s.k)
	s.turn(body)
	SUBQ(U8(8), s.k)
	JGE(LabelRef("turn"))
	VZEROUPPER()
	RET()
}

func (s *sweep) turn(body func(classes []plane)) {
	Label("turn")
	left := GP64()
	MOVQ(s.count, left)
	SUBQ(s.k, left)
	s.present = firstBits(atMost(left, 8))
	first, blocks := s.element(base("blocks"), 64), make([]plane, 8)
	for i := range blocks {
		blocks[i] = vector(VMOVDQU64, first.Offset(64*i))
	}
	body(s.transpose(blocks))
}

// element returns the place of this turn's first element in an array.
func (s *sweep) element(array reg.Register, size uint8) Mem {
	offset := GP64()
	IMUL3Q(U8(size), s.k, offset)
	ADDQ(offset, array)
	return at(array, 0)
}

// transpose turns rows of eight words into columns, by parting the even words from the odd three times.
func (s *sweep) transpose(rows []plane) []plane {
	for range 3 {
		var parted []plane
		for _, which := range []reg.VecVirtual{s.evens, s.odds} {
			for i := 0; i < len(rows); i += 2 {
				words := vector(VMOVDQA64, which)
				VPERMI2Q(rows[i+1], rows[i], words)
				parted = append(parted, words)
			}
		}
		rows = parted
	}
	return rows
}

// load and store move a plane from and to the mask that a parameter points at.
func (s *sweep) load(param string) plane {
	p := ZMM()
	VMOVDQU64_Z(Mem{Base: integer(param), Index: s.k, Scale: 8}, s.present, p)
	return p
}

func (s *sweep) store(param string, p plane) {
	VMOVDQU64(p, s.present, Mem{Base: integer(param), Index: s.k, Scale: 8})
}

// carried returns a register that keeps its value until the next turn.
func (s *sweep) carried() plane {
	p := s.planes[0]
	s.planes = s.planes[1:]
	return p
}

// behind marks the bytes for which p marks the one n before.
func (s *sweep) behind(p plane, n int) plane {
	if s.beside[p] == nil {
		last := s.carried()
		s.beside[p] = vector(VALIGNQ, U8(7), last, p)
		VMOVDQA64(p, last)
	}
	return vector(VPSHLDQ, U8(n), s.beside[p], p)
}

// ahead marks the bytes for which p marks the one n after.
func (s *sweep) ahead(p plane, n int) plane {
	if s.beside[p] == nil {
		next := s.carried()
		s.beside[p] = vector(VALIGNQ, U8(1), p, next)
		VMOVDQA64(p, next)
	}
	return vector(VPSHRDQ, U8(n), s.beside[p], p)
}

// sum adds two masks as numbers of any length. The carries between words are a sum themselves,
// of the words that overflow and those that a carry would run through.
func (s *sweep) sum(a, b plane) plane {
	carry, words, k := s.carries[0], vector(VPADDQ, a, b), K()
	s.carries = s.carries[1:]
	overflows, through := GP64(), GP64()
	VPCMPUQ(U8(less), a, words, k)
	KMOVB(k, overflows.As32())
	VPCMPEQQ(s.ones, words, k)
	KMOVB(k, through.As32())
	LEAQ(Mem{Base: carry, Index: overflows, Scale: 2}, carry)
	ADDQ(through, carry)
	XORQ(carry, through)
	SHRQ(U8(8), carry)
	KMOVB(through.As32(), k)
	VPSUBQ(s.ones, words, k, words)
	return words
}
