package rules

import "math/bits"

// A table maps well-mixed keys to values from 1 to maxValue, by open addressing. The low bits of a key
// choose its slot, which holds the key's other 40 bits and the value.
type table []uint64

const maxValue = 1<<24 - 1

// newTable returns a table that n keys fill to two thirds at most.
func newTable(n int) table { return make(table, 1<<bits.Len(uint(n*3/2))) }

func (t table) find(key uint64) *uint64 {
	for i := key; ; i++ {
		if slot := &t[i&uint64(len(t)-1)]; *slot^key <= maxValue || *slot == 0 {
			return slot
		}
	}
}

// get returns the key's value, or 0.
func (t table) get(key uint64) int { return int(*t.find(key) & maxValue) }

func (t table) put(key uint64, value int) { *t.find(key) = key&^maxValue | uint64(value) }
