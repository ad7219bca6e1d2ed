package rules

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// longest returns the end of the longest match of n that starts at word i, or -1. n may be nil.
func (e *evaluator) longest(n *node, i int) int {
	ends := e.endsFrom(n, i)
	if ends == 0 {
		return -1
	}
	return i + bits.Len64(ends) - 1
}

// endsFrom returns the ends of the matches of n that start at word i, as a set based at i. n may be nil.
func (e *evaluator) endsFrom(n *node, i int) uint64 {
	if n == nil || n.min > 0 && (i >= len(e.hashes) || !n.first.Has(simd.ProbeFor(e.hashes[i]))) {
		return 0
	}
	return e.memoized(n, i)
}

// memoized is endsFrom without the look at the first word. Many phrases and guards
// ask for one concept at one place, so the latest answers are kept.
func (e *evaluator) memoized(n *node, i int) uint64 {
	e.step(2)
	a := &e.answers[(n.size*37+int(n.max)*11+i*67)&(len(e.answers)-1)]
	at := e.origin + int64(i)
	if a.node == n && a.at == at {
		return a.ends
	}
	if e.Exhausted() { // conditions within conditions are the one way to multiply work without bound
		return 0
	}
	outer := e.frame
	e.frame = frame{i, i, true}
	e.step(2)
	ends := e.enter(n, 1)
	if e.frame = outer; !e.Exhausted() {
		*a = answer{n, at, ends}
	}
	return ends
}

// An answer holds the ends of a node's matches from one position.
type answer struct {
	node *node
	at   int64
	ends uint64
}

// endsAt reports whether a match of n, which may be nil, ends just before word i.
func (e *evaluator) endsAt(n *node, i int) bool {
	if n == nil {
		return false
	}
	e.step(int(n.max) / 2)
	for from := i - 1; from >= max(i-int(n.max), 0); from-- {
		if e.endsFrom(n, from)>>(i-from)&1 != 0 {
			return true
		}
	}
	return false
}

// overlaps reports whether a match of n, which may be nil, shares a word with [from, to).
func (e *evaluator) overlaps(n *node, from, to int) bool {
	if n == nil {
		return false
	}
	// The nearest starts come first, since they are the likeliest to reach.
	for first := max(from-int(n.max)+1, 0); to > first; to -= 64 {
		base := max(to-64, first)
		starts := firstBits(to - base)
		if e.step(2); n.min > 0 {
			starts = n.first.Keep(starts, e.hashes[base:])
		}
		for starts != 0 {
			bit := bits.Len64(starts) - 1
			if ends := e.memoized(n, base+bit); ends != 0 && base+bit+bits.Len64(ends)-1 > from {
				return true
			}
			starts &^= 1 << bit
		}
	}
	return false
}

// matchAt returns the words [from, to) of the longest body of the phrase when it starts at word i.
func (e *evaluator) matchAt(ph *phrase, i int) (from, to int, ok bool) {
	e.frame = frame{i, i, true}
	starts := uint64(1)
	if ph.before != nil {
		starts = e.eval(ph.before, 1)
	}
	for ; starts != 0; starts &= starts - 1 {
		first := bits.TrailingZeros64(starts)
		for ends := e.section(ph.body, first); ends != 0; {
			last := bits.Len64(ends) - 1
			if ph.after == nil || e.section(ph.after, last) != 0 {
				return i + first, i + last, true
			}
			ends &^= 1 << last
		}
	}
	return 0, 0, false
}

// section evaluates a phrase's body or its following context from one position.
// One that opens with <line> asks for a new line or sentence, so it may start one.
func (e *evaluator) section(n *node, at int) uint64 {
	if e.start = e.base; n.op == opSeq && n.parts[0].op == opLine {
		e.start += at
	}
	return e.eval(n, 1<<at)
}
