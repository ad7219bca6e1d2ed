package simd

import (
	"math/bits"
	"slices"
)

// A Filter is a Bloom filter of well-mixed keys, such as Hash gives. A key sets three bits of one cell, so a
// test is one load, and at 24 bits a key or more under 0.6% of absent keys pass. Its length is a power of two.
type Filter []uint32

// maxCells is what the 17 bits of a key's low half that choose no bit can address: room for 170,000 keys.
const maxCells = 1 << 17

// NewFilter returns an empty filter with room for n keys.
func NewFilter(n int) Filter {
	return make(Filter, min(1<<bits.Len(uint(max(n-1, 0)*3/4)), maxCells))
}

// bitPairs[v] sets the two bits that the halves of v name. A load is quicker than two shifts.
var bitPairs = func() (t [1 << 10]uint32) {
	for v := range t {
		t[v] = 1<<(v&31) | 1<<(v>>5)
	}
	return t
}()

func keyBits(key uint64) uint32 { return bitPairs[key%(1<<10)] | 1<<(key>>10&31) }

// Add puts a key in the filter.
func (f Filter) Add(key uint64) { f[uint32(key)>>15&uint32(len(f)-1)] |= keyBits(key) }

// Test returns 1 if the filter may hold the key, and else 0.
func (f Filter) Test(key uint64) uint32 {
	missing := keyBits(key) &^ f[uint32(key)>>15&uint32(len(f)-1)]
	return uint32((uint64(missing) - 1) >> 63)
}

// Chain returns the key of a word that follows the words whose key is prefix. Chain(0, hash) is hash.
func Chain(prefix, hash uint64) uint64 { return bits.RotateLeft64(prefix, 23) ^ hash }

// Sieve lists, in order, each i for which the filter may hold hashes[i]. It reuses dst's memory.
func (f Filter) Sieve(dst []int32, hashes []uint64) []int32 {
	dst = roomToSieve(dst, len(hashes))
	return dst[:sieve(dst, f, hashes)]
}

// SievePairs lists, in order, 2i if the filter may hold hashes[i], and 2i+1 if it may hold
// Chain(hashes[i-1], hashes[i]), with 0 before the first hash. It reuses dst's memory.
func (f Filter) SievePairs(dst []int32, hashes []uint64) []int32 {
	dst = roomToSieve(dst, 2*len(hashes))
	return dst[:sievePairs(dst, f, hashes)]
}

// roomToSieve makes room for n results, and for the whole vector that a kernel stores after the last.
func roomToSieve(dst []int32, n int) []int32 {
	return slices.Grow(dst[:0], n+16)[:n+16]
}

func sievePortable(dst []int32, f Filter, hashes []uint64) (n int) {
	for i, hash := range hashes {
		dst[n] = int32(i)
		n += int(f.Test(hash))
	}
	return n
}

func sievePairsPortable(dst []int32, f Filter, hashes []uint64) (n int) {
	var previous uint64
	for i, hash := range hashes {
		dst[n] = int32(2 * i)
		n += int(f.Test(hash))
		dst[n] = int32(2*i + 1)
		n += int(f.Test(Chain(previous, hash)))
		previous = hash
	}
	return n
}
