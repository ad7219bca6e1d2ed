package main

import (
	"fmt"
	"strings"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const anyNibble = "0123456789ABCDEF"

// pairFaults are the ways in which two bytes in a row are not UTF-8. Each lists the high nibbles
// of the first byte, its low nibbles, and the high nibbles of the second.
var pairFaults = [8][3]string{
	{"CDEF", anyNibble, "01234567CDEF"}, // a lead byte with no continuation
	{"01234567", anyNibble, "89AB"},     // a continuation with no lead
	{"C", "01", "89AB"},                 // two bytes where one would do
	{"E", "0", "89"},                    // three where two would
	{"E", "D", "AB"},                    // a surrogate
	{"F", "456789ABCDEF", "9AB"},        // past U+10FFFF
	{"F", "056789ABCDEF", "8"},          // that, or four bytes where three would do
	{"89AB", anyNibble, "89AB"},         // two continuations, which is right just after the lead of three or four bytes
}

// validAVX2 follows Keiser and Lemire, "Validating UTF-8 in less than one instruction per byte": each of the three
// nibbles looks up the faults that it allows, a bit for each. It takes some blocks of 32 bytes, and then the tail.
func validAVX2() {
	kernel("validAVX2", "func(src *byte, blocks int, tail *[32]byte) bool")
	src, blocks, tail := integer("src"), integer("blocks"), integer("tail")
	var tables [3]reg.VecVirtual
	for n := range tables {
		table := GLOBL(fmt.Sprint("faults", n), RODATA|NOPTR)
		var halves [2]uint64
		for bit, fault := range pairFaults {
			for _, digit := range fault[n] {
				nibble := strings.IndexRune(anyNibble, digit)
				halves[nibble/8] |= 1 << (nibble%8*8 + bit)
			}
		}
		DATA(0, U64(halves[0]))
		DATA(8, U64(halves[1]))
		tables[n] = YMM()
		VBROADCASTI128(table, tables[n])
	}
	op := func(f func(...Op), args ...Op) reg.VecVirtual {
		y := YMM()
		f(append(args, y)...)
		return y
	}
	const each = 0x0101010101010101
	nibble, top, three, four := splat(0x0F*each), splat(0x80*each), splat((0xE0-0x80)*each), splat((0xF0-0x80)*each)
	previous, faults := splat(0), splat(0)
	check := func(from reg.Register) {
		here, between := YMM(), YMM()
		VMOVDQU(Mem{Base: from}, here)
		VPERM2I128(U8(0x21), here, previous, between)
		behind := func(n int) reg.VecVirtual { return op(VPALIGNR, U8(16-n), between, here) }
		lookUp := func(n int, v reg.VecVirtual) reg.VecVirtual {
			VPAND(nibble, v, v)
			return op(VPSHUFB, v, tables[n])
		}
		first := behind(1)
		found := lookUp(0, op(VPSRLW, U8(4), first))
		VPAND(lookUp(1, first), found, found)
		VPAND(lookUp(2, op(VPSRLW, U8(4), here)), found, found)
		due := op(VPSUBUSB, three, behind(2))
		VPOR(op(VPSUBUSB, four, behind(3)), due, due)
		VPAND(top, due, due)
		VPXOR(due, found, found)
		VPOR(found, faults, faults)
		VMOVDQA(here, previous)
	}
	TESTQ(blocks, blocks)
	JZ(LabelRef("tail"))

	Label("block")
	PREFETCHT0(Mem{Base: src, Disp: 2048}) // the first pass over a text finds it in no cache
	check(src)
	ADDQ(U8(32), src)
	DECQ(blocks)
	JNZ(LabelRef("block"))

	Label("tail")
	check(tail)
	valid := GP8()
	VPTEST(faults, faults)
	SETEQ(valid)
	VZEROUPPER()
	Store(valid, ReturnIndex(0))
	RET()
}
