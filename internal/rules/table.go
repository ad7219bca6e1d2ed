package rules

import "math/bits"

// mix is an odd constant with no pattern in its bits. Multiplying by it spreads a key upwards.
const mix = 0x9e3779b97f4a7c15

// chain returns the key of a word that follows the words whose key is prefix.
func chain(prefix, hash uint64) uint64 { return bits.RotateLeft64(prefix, 23) ^ hash }

// A table maps 64-bit keys to non-zero values. Most keys looked up are absent, so a Bloom
// filter stands in front: two bits a key in one 64-bit cell, at 32 bits a key or more,
// lets through under 0.5% of absent keys for one load and a predictable branch.
type table struct {
	filter []uint64
	slots  []slot // open addressing, at most half full
}

type slot struct {
	key   uint64
	value int32
}

// newTable returns a table with room for n keys.
func newTable(n int) table {
	size := 2 << bits.Len(uint(max(n, 2)-1))
	return table{make([]uint64, size/4), make([]slot, size)}
}

// passes returns 1 if the filter, whose length is a power of two, may hold the key, and else 0.
func passes(filter []uint64, key uint64) uint64 {
	x := key * mix
	cell := filter[x>>32&uint64(len(filter)-1)]
	return cell >> (x >> 58) & (cell >> (x >> 52 & 63)) & 1
}

func (t *table) find(key uint64) *slot {
	for i := key * mix >> 32; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.key == key || s.value == 0 {
			return s
		}
	}
}

// get returns the key's value, or 0.
func (t *table) get(key uint64) int32 {
	if passes(t.filter, key) == 0 {
		return 0
	}
	return t.find(key).value
}

// put returns the place of the key's value, which the caller must make non-zero.
func (t *table) put(key uint64) *int32 {
	x := key * mix
	t.filter[x>>32&uint64(len(t.filter)-1)] |= 1<<(x>>58) | 1<<(x>>52&63)
	s := t.find(key)
	s.key = key
	return &s.value
}
