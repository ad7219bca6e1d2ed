package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sieveKernels tests sixteen keys at once against a Bloom filter, which reads only the low half of each.
func sieveKernels() {
	lanes := laneNumbers("lanes", 1)
	sieveAVX512("sieveAVX512", lanes, false)
	sieveAVX512("sievePairsAVX512", lanes, true)
	allNearAVX512(lanes)
}

// sieveAVX512 takes its keys from sixteen hashes or, for pairs, from eight: each alone, then chained to the one before.
func sieveAVX512(name string, lanes Mem, pairs bool) {
	kernel(name, "func(dst *int32, filter *uint32, cells int, hashes []uint64) int")
	dst, filter, cells := integer("dst"), integer("filter"), integer("cells")
	hashes, left := base("hashes"), length("hashes")
	lastCell, places, evens, previous := ZMM(), ZMM(), ZMM(), ZMM()
	DECQ(cells)
	VPBROADCASTD(cells.(reg.GPVirtual).As32(), lastCell)
	VMOVDQU32(lanes, places)
	one, sixteen, step := wide(1<<32|1), wide(16<<32|16), 16
	if pairs {
		VPXORQ(previous, previous, previous)
		ADDQ(left, left)
		step = 8
	} else {
		VPADDD(places, places, evens)
	}
	n, count := GP64(), GP64()
	XORQ(n, n)

	Label("keys")
	TESTQ(left, left)
	JLE(LabelRef("done"))
	present, keys, more := firstBits(atMost(left, 16)), ZMM(), ZMM()
	if pairs {
		VMOVDQU32_Z(Mem{Base: hashes}, present, keys)
		VALIGNQ(U8(7), previous, keys, more)
		VMOVDQA64(keys, previous)
		VPROLQ(U8(23), more, more)
		VPXORQ(keys, more, more)
		VPSLLQ(U8(32), keys, keys)
		VPSRLQ(U8(32), keys, keys)
		VPSLLQ(U8(32), more, more)
		VPORQ(more, keys, keys)
	} else {
		keys = lowHalves(Mem{Base: hashes}, present, evens)
	}

	index, cell, all := ZMM(), ZMM(), K()
	VPSRLD(U8(15), keys, index)
	VPANDD(lastCell, index, index)
	VPXORD(cell, cell, cell)
	KXNORW(present, present, all)
	VPGATHERDD(Mem{Base: filter, Index: index, Scale: 4}, all, cell)
	passed := testCells(cell, keys, one, present)
	VPCOMPRESSD_Z(places, passed, index)
	VMOVDQU32(index, Mem{Base: dst, Index: n, Scale: 4})
	KMOVW(passed, count.As32())
	POPCNTL(count.As32(), count.As32())
	ADDQ(count, n)
	VPADDD(sixteen, places, places)
	ADDQ(U32(8*step), hashes)
	SUBQ(U8(16), left)
	JMP(LabelRef("keys"))

	Label("done")
	VZEROUPPER()
	Store(n, ReturnIndex(0))
	RET()
}

// allNearAVX512 holds a sketch in one register, so a permutation looks up sixteen cells.
func allNearAVX512(lanes Mem) {
	kernel("allNearAVX512", "func(near *byte, hashes []uint64, i int) bool")
	near, hashes, count, i := integer("near"), base("hashes"), length("hashes"), integer("i")
	numbers, one := vector(VMOVDQU32, lanes), wide(1<<32|1)
	evens, limit := vector(VPADDD, numbers, numbers), vector(VPBROADCASTD, count.(reg.GPVirtual).As32())
	all := GP8()
	MOVB(U8(1), all)
	for n := range 3 {
		sketch, from, places, present, found := GP64(), GP64(), GP64(), K(), GP8()
		MOVQ(at(near, 16*n), sketch)
		MOVLQSX(at(near, 16*n+8), from)
		MOVLQZX(at(near, 16*n+12), places)
		ADDQ(i, from)
		VPCMPUD(U8(less), limit, vector(VPADDD, numbers, vector(VPBROADCASTD, from.As32())), firstBits(places), present)
		keys := lowHalves(Mem{Base: hashes, Index: from, Scale: 8}, present, evens)
		passed := testCells(vector(VPERMD, at(sketch, 0), vector(VPSRLD, U8(15), keys)), keys, one, present)
		KMOVW(passed, from.As32())
		CMPQ(places, U8(1))
		ADCQ(U8(0), from) // With no places, nothing is sought.
		SETNE(found)
		ANDB(found, all)
	}
	VZEROUPPER()
	Store(all, ReturnIndex(0))
	RET()
}

// lowHalves loads the low halves of those of sixteen hashes that are present. evens holds 0, 2, 4 and so on.
func lowHalves(hashes Mem, present reg.OpmaskVirtual, evens reg.VecVirtual) reg.VecVirtual {
	keys, more, upper := ZMM(), ZMM(), K()
	KSHIFTRW(U8(8), present, upper)
	VMOVDQU64_Z(hashes, present, keys)
	VMOVDQU64_Z(hashes.Offset(64), upper, more)
	VPERMT2D(more, evens, keys)
	return keys
}

// testCells marks the keys that are present and have all three of their bits set in their cells.
func testCells(cells, keys, one reg.VecVirtual, present reg.OpmaskVirtual) reg.OpmaskVirtual {
	var bit [3]reg.VecVirtual
	for i := range bit {
		bit[i] = ZMM()
		VPSRLD(U8(5*i), keys, bit[i])
		VPRORVD(bit[i], cells, bit[i])
	}
	passed := K()
	VPTERNLOGD(U8(0x80), bit[2], bit[1], bit[0])
	VPTESTMD(one, bit[0], present, passed)
	return passed
}
