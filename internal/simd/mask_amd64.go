//go:build !purego

package simd

import (
	"slices"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../asm . -out ../simd/kernels_amd64.s -stubs ../simd/kernels_amd64.go -pkg simd

var (
	hasAVX2   = cpu.X86.HasAVX2
	hasAVX512 = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 &&
		cpu.X86.HasAVX512GFNI && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasBMI2
)

// HasAVX512 reports whether the widest kernels can run.
func HasAVX512() bool { return hasAVX512 }

func mask(dst []uint64, src []byte, set *Set) {
	if !hasAVX512 {
		maskByBlocks(dst, src, set)
		return
	}
	maskAVX512(&dst[0], src, &set.rows)
}

func hashRuns(left Bits, text []byte, edges, start, end []int32, hash []uint64, letters Letters) {
	if !hasAVX512 {
		hashRunsPortable(left, text, edges, start, end, hash)
		return
	}
	hashRunsAVX512(text, &edges[0], &start[0], &end[0], hash, &left[0])
	if k := slices.IndexFunc(left, func(marks uint64) bool { return marks != 0 }); k >= 0 {
		hashLettersAVX512(&text[0], &edges[128*k], &hash[64*k], left[k:], (*uint32)(unsafe.Pointer(letters.Keys)), letters.Least)
	}
}

func maskBlocks(dst []uint64, src []byte, set *Set) {
	if !hasAVX2 {
		maskPortable(dst, src, set)
		return
	}
	maskAVX2(&dst[0], &src[0], len(dst), &set.rows)
}

func classify(dst []Block, src []byte, classes *Classes) {
	if !hasAVX512 {
		classifyBySets(dst, src, classes)
		return
	}
	classifyAVX512((*[8]uint64)(&dst[0]), src, &classes.member)
}

func places(dst []int32, b Bits) int {
	switch {
	case hasAVX512:
		return placesAVX512(&dst[0], &b[0], len(b))
	case hasAVX2:
		return placesAVX2(&dst[0], &b[0], len(b), &bitPlaces)
	}
	return placesPortable(dst, b)
}

func validUTF8(b []byte) bool {
	if !hasAVX2 || len(b) == 0 {
		return utf8.Valid(b)
	}
	var tail [32]byte // Its zeros show a character that is cut off.
	copy(tail[:], b[len(b)&^31:])
	return validAVX2(&b[0], len(b)/32, &tail)
}

// bitPlaces[v] lists the set bits of v.
var bitPlaces = func() (t [256][8]byte) {
	for v := range t {
		n := 0
		for bit := range 8 {
			if v>>bit&1 != 0 {
				t[v][n] = byte(bit)
				n++
			}
		}
	}
	return t
}()
