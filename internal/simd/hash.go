package simd

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync/atomic"
)

const (
	lowerCase = 0x2020202020202020
	topBits   = 0x8080808080808080
	// The AVX-512 kernels have these too.
	seedA = 0x9E3779B97F4A7C15
	seedB = 0xD6E8FEB86659FD93
)

// firstBytes[n] keeps the first n of 16 bytes.
var firstBytes = func() (t [17][2]uint64) {
	for n := range t {
		t[n] = [2]uint64{1<<(8*n) - 1, 1<<(8*max(n-8, 0)) - 1}
	}
	return t
}()

func mix(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a^seedA, b^seedB)
	return hi ^ lo
}

// load returns the first n bytes of p, at most 16, with bit 5 of each set: in lower case, if they are letters.
func load(p *[16]byte, n int) (a, b uint64) {
	keep := &firstBytes[n]
	return (binary.LittleEndian.Uint64(p[:8]) | lowerCase) & keep[0], (binary.LittleEndian.Uint64(p[8:]) | lowerCase) & keep[1]
}

// Hash hashes key[:n] without regard to bit 5 of any byte. It reads up to 16 bytes past n.
func Hash(key []byte, n int) uint64 {
	var h uint64
	for ; n > 16; key, n = key[16:], n-16 {
		a, b := load((*[16]byte)(key), 16)
		h = mix(a^h, b)
	}
	a, b := load((*[16]byte)(key), n)
	return mix(a^h, b)
}

// Hash3 is Hash for a key of three bytes, the lowest first.
func Hash3(key uint32) uint64 { return mix(uint64(key&0xFFFFFF|0x202020), 0) }

// Letters spells characters outside ASCII for Hash. A letter's key is Least or more. Its low
// three bytes hold what stands for it, and the next two bits how many of those are used.
type Letters struct {
	Keys  *[1 << 16]atomic.Uint32
	Least uint32
}

// HashRuns takes the runs of text that edges lists, and stores the start, end and Hash of each.
// It marks in left's memory those that it left with junk for a hash. That may be any, and is always
// those with an empty key, or with a character outside ASCII that is not one of the letters.
func HashRuns(left Bits, text []byte, edges, start, end []int32, hash []uint64, letters Letters) Bits {
	n := len(edges) / 2
	left = slices.Grow(left[:0], n/64+2)[:n/64+2]
	if clear(left); n > 0 {
		hashRuns(left[:n/64+1], text, edges, start[:n], end[:n], hash[:n], letters)
	}
	return left
}

func hashRunsPortable(left Bits, text []byte, edges, start, end []int32, hash []uint64) {
	start, end = start[:len(hash)], end[:len(hash)]
	for i := range hash {
		s, e := edges[2*i], edges[2*i+1]
		start[i], end[i] = s, e
		if size := uint(e - s); size <= 16 && int(s)+16 <= len(text) {
			if a, b := load((*[16]byte)(text[s:]), int(size)); (a|b)&topBits == 0 {
				hash[i] = mix(a, b)
				continue
			}
		}
		left.Set(i)
	}
}
