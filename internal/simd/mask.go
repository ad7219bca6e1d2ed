// Package simd marks the bytes of a text that belong to a set, 64 at a time.
//
// Every stage of the scanner starts this way: it marks the few bytes that it
// cares about, then visits only those. For the set "<&":
//
//	text  a <b> &amp;
//	mask  00100010000
package simd

import (
	"math/bits"
	"slices"
)

// Set is a set of byte values.
type Set struct {
	// rows[c>>7][c&15] has bit c>>4&7 set if c is a member: the form that a byte shuffle can look up.
	rows   [2][16]byte
	member [256]uint8
}

// SetOf returns the set of the bytes in s.
func SetOf(s string) *Set {
	var in [256]bool
	for i := range len(s) {
		in[s[i]] = true
	}
	return SetFunc(func(c byte) bool { return in[c] })
}

// SetFunc returns the set of the bytes for which in is true.
func SetFunc(in func(c byte) bool) *Set {
	s := new(Set)
	for c := range 256 {
		if in(byte(c)) {
			s.rows[c>>7][c&15] |= 1 << (c >> 4 & 7)
			s.member[c] = 1
		}
	}
	return s
}

// Has reports whether c is in the set.
func (s *Set) Has(c byte) bool { return s.member[c] != 0 }

// Bits holds one bit for each byte of a text: bit i&63 of word i>>6 for byte i.
// At least one whole word of zeros follows the last byte's word.
type Bits []uint64

// Mask marks the bytes of src that are in set. It reuses dst's memory.
func Mask(dst Bits, src []byte, set *Set) Bits {
	whole := len(src) >> 6
	dst = slices.Grow(dst[:0], whole+2)[:whole+2]
	mask(dst, src, set)
	dst[whole+1] = 0
	return dst
}

// maskByBlocks fills dst with a kernel that takes only whole blocks.
func maskByBlocks(dst []uint64, src []byte, set *Set) {
	whole := len(src) >> 6
	if whole > 0 {
		maskBlocks(dst[:whole], src, set)
	}
	var tail [64]byte
	n := copy(tail[:], src[whole<<6:])
	maskBlocks(dst[whole:whole+1], tail[:], set)
	dst[whole] &= 1<<n - 1
}

// maskPortable fills dst from the first 64*len(dst) bytes of src.
func maskPortable(dst []uint64, src []byte, set *Set) {
	in := &set.member
	for i := range dst {
		block := (*[64]byte)(src[i<<6:])
		var m uint64
		for j := 0; j < 64; j += 8 {
			b := (*[8]byte)(block[j:])
			m |= uint64(in[b[0]]|in[b[1]]<<1|in[b[2]]<<2|in[b[3]]<<3|in[b[4]]<<4|in[b[5]]<<5|in[b[6]]<<6|in[b[7]]<<7) << j
		}
		dst[i] = m
	}
}

// Has reports whether byte i is marked.
func (b Bits) Has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }

// Set marks byte i.
func (b Bits) Set(i int) { b[i>>6] |= 1 << (i & 63) }

// Clear unmarks byte i.
func (b Bits) Clear(i int) { b[i>>6] &^= 1 << (i & 63) }

// Next returns the first marked byte in [i, end), or end.
func (b Bits) Next(i, end int) int { return b.next(i, end, 0) }

// NextClear returns the first unmarked byte in [i, end), or end.
func (b Bits) NextClear(i, end int) int { return b.next(i, end, ^uint64(0)) }

func (b Bits) next(i, end int, flip uint64) int {
	for wanted := ^uint64(0) << (i & 63); i < end; i, wanted = i|63+1, ^uint64(0) {
		if w := (b[i>>6] ^ flip) & wanted; w != 0 {
			return min(i&^63+bits.TrailingZeros64(w), end)
		}
	}
	return end
}

// After returns the byte after the last marked one in [floor, end), or floor.
func (b Bits) After(floor, end int) int {
	for ; end > floor; end = (end - 1) &^ 63 {
		if w := b[(end-1)>>6] << (-end & 63); w != 0 {
			return max(end-bits.LeadingZeros64(w), floor)
		}
	}
	return floor
}

// Ahead returns one mask word as seen n bytes ahead, for n below 64, given the word after it:
// a bit is set where the byte n further on is marked.
func Ahead(here, next uint64, n int) uint64 { return here>>(n&63) | next<<1<<(^n&63) }

// Places lists the marked bytes in order. It reuses dst's memory.
func Places(dst []int32, b Bits) []int32 {
	room := 64 // A kernel may write a whole word's places past the last.
	for _, w := range b {
		room += bits.OnesCount64(w)
	}
	dst = slices.Grow(dst[:0], room)[:room]
	return dst[:places(dst, b)]
}

func placesPortable(dst []int32, b Bits) int {
	n := 0
	for k, w := range b {
		for ; w != 0; w &= w - 1 {
			dst[n] = int32(k<<6 + bits.TrailingZeros64(w))
			n++
		}
	}
	return n
}
