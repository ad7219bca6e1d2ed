package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// hashLettersAVX512 takes one run at a time, with a lane for each of up to sixteen characters.
// Its contract is on Letters in ../simd/hash.go.
func hashLettersAVX512() {
	kernel("hashLettersAVX512", "func(text *byte, edges *int32, hash *uint64, left []uint64, keys *uint32, least uint32)")
	text, edges, hash := integer("text"), integer("edges"), integer("hash")
	left, words, keys := base("left"), length("left"), integer("keys")
	least := vector(VPBROADCASTD, Load(Param("least"), GP32()))
	lanes := func(v uint32) reg.VecVirtual { return wide(uint64(v)<<32 | uint64(v)) }
	numbers := byteTable("byteNumbers", func(i int) int { return i })
	quarters := byteTable("quarters", func(i int) int { return i / 4 })
	topBytes := byteTable("topBytes", func(i int) int { return i&15 | 3 })
	inLane, lastContinuation, lower := lanes(0x03020100), lanes(0xBFBFBFBF), wide(lowerCase)
	twoBits, lowByte, oneByte := lanes(0x03030303), lanes(0xFF), lanes(1<<24)
	// A character of n bytes has shape[n] in the bits of its marks[n], and the rest are its payload.
	marks := [4]reg.VecVirtual{1: lanes(0x80), 2: lanes(0xC0E0), 3: lanes(0xC0C0F0)}
	shapes := [4]reg.VecVirtual{2: lanes(0x80C0), 3: lanes(0x8080E0)}
	lowest := [4]reg.VecVirtual{2: marks[1], 3: lanes(0x800)}
	sixBits, twelveBits := lanes(0x01400140), lanes(0x00011000)
	key, todo := GP64(), GP64()
	LEAQ(AllocLocal(128).Offset(63), key) // A load cannot be served from a store that straddles two cache lines.
	ANDQ(I8(-64), key)

	Label("word")
	MOVQ(Mem{Base: left}, todo)
	TESTQ(todo, todo)
	JZ(LabelRef("next"))
	kept := GP64()
	MOVQ(todo, kept)

	Label("run")
	i, from, size := GP64(), GP64(), GP64()
	TZCNTQ(todo, i)
	MOVLQZX(Mem{Base: edges, Index: i, Scale: 8}, from)
	MOVLQZX(Mem{Base: edges, Index: i, Scale: 8, Disp: 4}, size)
	CMPB(Mem{Base: text, Index: from, Scale: 1}, U8(0xE2)) // From here on, most are symbols, or words by themselves as in Han.
	JAE(LabelRef("taken"))
	SUBQ(from, size)
	run, leads := firstBytes(Mem{Base: text, Index: from, Scale: 1}, size), K()
	VPCMPGTB(lastContinuation, run, leads)
	// The zeros after the run count as leads, so the spare lanes hold zeros.
	places := vector(VMOVDQA64, numbers)
	VPCOMPRESSB_Z(places, leads, places)
	chars := vector(VPERMB, run, vector(VPADDB, inLane, vector(VPERMB, places, quarters)))

	var is [4]reg.OpmaskVirtual
	runes := vector(VPXORD, lowByte, lowByte)
	for n := 2; n <= 3; n++ {
		payload := vector(VPSLLD, U8(32-8*n), vector(VPANDND, chars, marks[n]))
		r := vector(VPMADDWD, twelveBits, vector(VPMADDUBSW, sixBits, payload))
		is[n] = K()
		VPCMPEQD(shapes[n], vector(VPANDD, marks[n], chars), is[n])
		VPCMPUD(U8(notLess), lowest[n], r, is[n], is[n])
		VMOVDQA32(r, is[n], runes)
	}
	is[1] = K()
	VPTESTMD(lowByte, chars, is[1])
	VPTESTNMD(marks[1], chars, is[1], is[1])
	found, looked := ZMM(), K()
	VPORD_Z(oneByte, vector(VPANDD, lowByte, chars), is[1], found)
	KORW(is[2], is[3], looked)
	VPGATHERDD(Mem{Base: keys, Index: runes, Scale: 4}, looked, found)

	// It is all letters if their widths add up to its size.
	n := GP64()
	for width := 1; width <= 3; width++ {
		if width > 1 {
			VPCMPUD(U8(notLess), least, found, is[width], is[width])
		}
		KMOVW(is[width], n.As32())
		POPCNTL(n.As32(), n.As32())
		IMUL3Q(U8(width), n, n)
		SUBQ(n, size)
	}
	used := K()
	VPCMPGTB(inLane, vector(VPANDQ, twoBits, vector(VPSHUFB, topBytes, found)), used)
	found = vector(VPORQ, lower, found)
	VPCOMPRESSB_Z(found, used, found)
	VMOVDQA64(found, Mem{Base: key})
	KMOVQ(used, n)
	POPCNTQ(n, n)
	MOVQ(hashOf(Mem{Base: key}, n), Mem{Base: hash, Index: i, Scale: 8})

	cleared := GP64()
	MOVQ(kept, cleared)
	BTRQ(i, cleared)
	CMPQ(n, U8(1))
	ADCQ(U8(0), size) // A key may not be empty.
	CMOVQEQ(cleared, kept)

	Label("taken")
	BLSRQ(todo, todo)
	JNZ(LabelRef("run"))
	MOVQ(kept, Mem{Base: left})

	Label("next")
	ADDQ(U32(64*8), edges)
	ADDQ(U32(64*8), hash)
	ADDQ(U8(8), left)
	DECQ(words)
	JNZ(LabelRef("word"))
	VZEROUPPER()
	RET()
}

// hashOf is Hash for a key of n bytes that is in lower case, and has zeros after it up to 48.
func hashOf(key Mem, n reg.Register) reg.Register {
	h := GP64()
	for round := range 3 {
		MOVQ(U64(seedA), reg.RAX)
		MOVQ(U64(seedB), reg.RDX)
		XORQ(key.Offset(16*round), reg.RAX)
		XORQ(key.Offset(16*round+8), reg.RDX)
		if round > 0 {
			XORQ(h, reg.RAX)
		}
		MULQ(reg.RDX)
		XORQ(reg.RDX, reg.RAX)
		if round == 0 {
			MOVQ(reg.RAX, h)
			continue
		}
		CMPQ(n, U8(16*round))
		CMOVQHI(reg.RAX, h)
	}
	return h
}
