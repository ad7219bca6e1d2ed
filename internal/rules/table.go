package rules

import "math/bits"

// chain returns the key of a word that follows the words whose key is prefix.
func chain(prefix, hash uint64) uint64 { return bits.RotateLeft64(prefix, 23) ^ hash }

// A filter is a Bloom filter of well-mixed 64-bit keys. Two bits a key in one cell, at 32 bits
// a key or more, let through under 0.5% of absent keys for one load. Its length is a power of two.
type filter []uint64

// roomFor returns a power of two that is at least n, and at least 2.
func roomFor(n int) int { return 1 << bits.Len(uint(max(n, 2)-1)) }

func newFilter(keys int) filter { return make(filter, roomFor(keys)/2) }

func (f filter) add(key uint64) { f[key>>32&uint64(len(f)-1)] |= 1<<(key&63) | 1<<(key>>58) }

// passes returns 1 if the filter may hold the key, and else 0.
func (f filter) passes(key uint64) uint64 {
	cell := f[key>>32&uint64(len(f)-1)]
	return cell >> (key & 63) & (cell >> (key >> 58)) & 1
}

// A table maps keys to non-zero values. Most keys looked up are absent, so a filter stands in front.
type table struct {
	filter
	slots []slot // open addressing, at most half full
}

type slot struct {
	key   uint64
	value int32
}

// newTable returns a table with room for n keys.
func newTable(n int) table { return table{newFilter(n), make([]slot, 2*roomFor(n))} }

func (t *table) find(key uint64) *slot {
	for i := key >> 8; ; i++ {
		if s := &t.slots[i&uint64(len(t.slots)-1)]; s.key == key || s.value == 0 {
			return s
		}
	}
}

// get returns the key's value, or 0.
func (t *table) get(key uint64) int32 {
	if t.passes(key) == 0 {
		return 0
	}
	return t.find(key).value
}

// put returns the place of the key's value, which the caller must make non-zero.
func (t *table) put(key uint64) *int32 {
	t.add(key)
	s := t.find(key)
	s.key = key
	return &s.value
}
