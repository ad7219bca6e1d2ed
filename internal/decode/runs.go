package decode

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// nextRun returns the first byte from i on where shortestRun bytes of the class begin, with no
// blank line in them. It passes over text where no run can have so many bytes of the class sign.
func (m classMasks) nextRun(leads simd.Bits, i, class, sign, fewest int) int {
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
	for k, end := leads.Next(i>>6, len(m)-1), len(m)-1; k < end; k = leads.Next(k+1, end) {
		here, next := &m[k], &m[k+1]
		// A run's first byte follows none of the class, and so is not counted.
		if signs(here)+signs(next)+1 < fewest {
			continue
		}
		later := runs(simd.Ahead(here[class], next[class], 32), simd.Ahead(here[lineFeeds], next[lineFeeds], 32))
		if starts := (runs(here[class], here[lineFeeds]) | later<<32) & onFrom(i, k); starts != 0 {
			return k<<6 + bits.TrailingZeros64(starts)
		}
	}
	return nowhere
}

// nextChain returns the first lone letter from i on that three more follow closely.
func (m classMasks) nextChain(leads simd.Bits, i int) int {
	for k, end := leads.Next(i>>6, len(m)-1), len(m)-1; k < end; k = leads.Next(k+1, end) {
		here, next := m.lone(k)&onFrom(i, k), m.lone(k+1)
		// A chain spans at most 16 bytes.
		if bits.OnesCount64(here)+bits.OnesCount16(uint16(next)) < 4 {
			continue
		}
		if starts := chains(here) | chains(simd.Ahead(here, next, 32))<<32; starts != 0 {
			return k<<6 + bits.TrailingZeros64(starts)
		}
	}
	return nowhere
}

// onFrom marks the bytes of block k from byte i on.
func onFrom(i, k int) uint64 { return ^uint64(0) << max(i-k<<6, 0) }
