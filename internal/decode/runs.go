package decode

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The plain way to find a run of digits, or of spaced letters, is to shift and intersect the masks of every block.
// Counting a block's bits first rules out most, which saves about 6% of a fast scan of prose.

// nextRun returns the first byte from i on where shortestRun bytes of the class begin, with no
// blank line in them. It passes over text where no run can have so many bytes of the class sign.
func (m classMasks) nextRun(i, class, sign, fewest int) int {
	class, sign = class&7, sign&7
	signs := func(b *simd.Block) int { return bits.OnesCount64(b[sign] & (b[class]<<1 | 1)) }
	runs := func(in, feeds uint64) uint64 {
		in &^= feeds & (feeds >> 1)
		in &= in >> 1
		in &= in >> 2
		in &= in >> 4
		in &= in >> 8
		return in & (in >> (shortestRun - 16))
	}
	count, wanted := signs(&m[i>>6]), ^uint64(0)<<(i&63)
	for k := i>>6 + 1; k < len(m); k, wanted = k+1, ^uint64(0) {
		here, next, before := &m[k-1], &m[k], count
		// A run's first byte follows none of the class, and so is not counted.
		if count = signs(next); before+count+1 < fewest {
			continue
		}
		later := runs(simd.Ahead(here[class], next[class], 32), simd.Ahead(here[lineFeeds], next[lineFeeds], 32))
		if starts := (runs(here[class], here[lineFeeds]) | later<<32) & wanted; starts != 0 {
			return (k-1)<<6 + bits.TrailingZeros64(starts)
		}
	}
	return nowhere
}

// nextChain returns the first lone letter from i on that three more follow closely.
func (m classMasks) nextChain(i int) int {
	next := m.lone(i>>6) >> (i & 63) << (i & 63)
	for k := i >> 6; k+1 < len(m); k++ {
		here := next
		// A chain spans at most 16 bytes.
		if next = m.lone(k + 1); bits.OnesCount64(here)+bits.OnesCount16(uint16(next)) < 4 {
			continue
		}
		if starts := chains(here) | chains(simd.Ahead(here, next, 32))<<32; starts != 0 {
			return k<<6 + bits.TrailingZeros64(starts)
		}
	}
	return nowhere
}
