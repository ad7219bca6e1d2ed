package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// byteTable returns a ZMM register whose byte i is of(i).
func byteTable(name string, of func(i int) int) reg.VecVirtual {
	table, z := GLOBL(name, RODATA|NOPTR), ZMM()
	for i := 0; i < 64; i += 8 {
		var v uint64
		for j := range 8 {
			v |= uint64(of(i+j)) << (8 * j)
		}
		DATA(i, U64(v))
	}
	VMOVDQU8(table, z)
	return z
}

// classifyAVX512 looks up each byte's eight classes, and transposes those 64 rows of eight bits
// into eight rows of 64: first the bits within each quadword, then the bytes among the quadwords.
func classifyAVX512() {
	kernel("classifyAVX512", "func(dst *[8]uint64, src []byte, member *[256]uint8)")
	dst, src := integer("dst"), base("src")
	n, member := length("src"), integer("member")
	var table [4]reg.VecVirtual
	for i := range table {
		table[i] = ZMM()
		VMOVDQU8(Mem{Base: member, Disp: 64 * i}, table[i])
	}
	// An affine transform reads the rows of its matrix from the last.
	reverse := byteTable("reverse", func(i int) int { return i&8 | 7 - i&7 })
	transpose := byteTable("transpose", func(i int) int { return i&7<<3 | i>>3 })
	identity := wide(0x8040201008040201)
	store := func(c reg.VecVirtual, present reg.OpmaskVirtual) {
		low, high, upper := ZMM(), ZMM(), K()
		VPMOVB2M(c, upper)
		VMOVDQA64(c, low)
		VMOVDQA64(c, high)
		VPERMI2B(table[1], table[0], low)
		VPERMI2B(table[3], table[2], high)
		VMOVDQU8(high, upper, low)
		if present != nil {
			VMOVDQU8_Z(low, present, low)
		}
		VPSHUFB(reverse, low, low)
		VGF2P8AFFINEQB(U8(0), low, identity, low)
		VPERMB(low, transpose, low)
		VMOVDQU8(low, Mem{Base: dst})
	}
	overBlocks(dst, src, n, 64, store)
}
