package simd

import (
	"encoding/binary"
	"math/bits"
)

const (
	lowerCase = 0x2020202020202020
	topBits   = 0x8080808080808080
	// The AVX-512 kernel has these too.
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

// HashRuns takes the runs of text that edges lists, and stores the start, end and Hash of each.
// It stops before one that is not ASCII or is over 16 bytes long, and may before one at the very
// end of the text. It returns how many it took; what it stores past those is junk.
func HashRuns(text []byte, edges, start, end []int32, hash []uint64) int {
	n := len(edges) / 2
	return hashRuns(text, edges, start[:n], end[:n], hash[:n])
}

func hashRunsPortable(text []byte, edges, start, end []int32, hash []uint64) int {
	start, end = start[:len(hash)], end[:len(hash)]
	for i := range hash {
		s, e := edges[2*i], edges[2*i+1]
		size := uint(e - s)
		if size > 16 || int(s)+16 > len(text) {
			return i
		}
		a, b := load((*[16]byte)(text[s:]), int(size))
		if (a|b)&topBits != 0 {
			return i
		}
		start[i], end[i], hash[i] = s, e, mix(a, b)
	}
	return len(hash)
}
