package rules

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/text"
)

// An evaluator moves sets of positions through nodes. Bit i of a set is the position before word
// base+i. Following every position at once needs no backtracking, so a phrase costs at most its
// size times 64 steps, whatever the text.
type evaluator struct {
	w           *text.Words
	base, limit int // no word from limit on is read
	// start is where the match began. From there on it must stay within one sentence.
	start int
	// exact is off for a first pass that reads little but hashes, and lets through more than will match.
	exact   bool
	kind    Kind
	grammar *grammar
	// gaps remembers 1 + each gap that was asked for, because a long one is slow to classify. It may be nil.
	gaps []text.Gap
}

func (e *evaluator) gapBefore(i int) text.Gap {
	if i >= len(e.gaps) {
		return e.w.Gap(i)
	}
	if e.gaps[i] == 0 {
		e.gaps[i] = 1 + e.w.Gap(i)
	}
	return e.gaps[i] - 1
}

// eval returns the positions at which n can end when it starts at one of from.
func (e *evaluator) eval(n *node, from uint64) (to uint64) {
	switch n.op {
	case opSet:
		return e.set(n, from)
	case opSeq:
		for _, part := range n.parts {
			if from = e.eval(part, from); from == 0 {
				return 0
			}
		}
		return from
	case opAlt:
		if from = e.starting(n.table.filter, from); from != 0 {
			for _, part := range n.parts {
				to |= e.eval(part, from)
			}
		}
		return to
	case opRepeat:
		to = from
		for i := 0; i < n.count && from != 0; i++ {
			from = e.eval(n.parts[0], from) &^ to
			to |= from
		}
		return to
	case opKind:
		if n.kinds[e.kind] {
			return from
		}
		return 0
	default:
	}
	if !e.exact && n.op == opMark {
		for rest := from; rest != 0; rest &= rest - 1 {
			if !punctuated(e.w, e.base+bits.TrailingZeros64(rest)) {
				from &^= rest & -rest
			}
		}
		return from
	}
	if !e.exact {
		for range n.max {
			from |= from << 1
		}
		return from
	}
	if n.op == opGap {
		return e.gap(n, from)
	}
	for ; from != 0; from &= from - 1 {
		i := bits.TrailingZeros64(from)
		if words, ok := e.term(n, e.base+i); ok {
			to |= 1 << (i + words)
		}
	}
	return to
}

// starting keeps the positions before a word that passes the filter, or all of them if it is nil.
func (e *evaluator) starting(first filter, from uint64) (kept uint64) {
	if first == nil {
		return from
	}
	for ; from != 0; from &= from - 1 {
		if bit := bits.TrailingZeros64(from); e.base+bit < e.limit {
			kept |= first.passes(e.w.Hash[e.base+bit]) << (bit & 63)
		}
	}
	return kept
}

func (e *evaluator) set(n *node, from uint64) (to uint64) {
	hashes := e.w.Hash[:e.limit]
	for ; from != 0; from &= from - 1 {
		var key uint64
		for i := e.base + bits.TrailingZeros64(from); i < len(hashes); i++ {
			if key = chain(key, hashes[i]); n.table.passes(key) == 0 {
				break
			}
			flags := n.table.find(key).value
			if flags == 0 || e.exact && !e.joins(i) {
				break
			}
			if flags&isEntry != 0 {
				to |= 1 << (i + 1 - e.base)
			}
			if flags&isPrefix == 0 {
				break
			}
		}
	}
	return to
}

// joins reports whether word i can belong to the match: no sentence ends between it and the start.
func (e *evaluator) joins(i int) bool { return i == e.start || e.gapBefore(i) < text.GapSentence }

// gap skips up to n.max words. It stays in one block, and skips no negation.
func (e *evaluator) gap(n *node, from uint64) (to uint64) {
	to = from
	open := func(i int) bool { return i == e.start || i == e.limit || e.gapBefore(i) < text.GapBlock }
	for step := 0; step < n.max && from != 0; step++ {
		var next uint64
		for ; from != 0; from &= from - 1 {
			bit := bits.TrailingZeros64(from)
			i := e.base + bit
			if to>>(bit+1)&1 == 0 && i < e.limit && open(i) && open(i+1) && !e.negationAt(i) {
				next |= 2 << bit
			}
		}
		from, to = next, to|next
	}
	return to
}

// longest returns the end of the longest match of n that starts at word i, or -1. n may be nil.
func (e *evaluator) longest(n *node, i int) int {
	ends := e.endsFrom(n, i)
	if ends == 0 {
		return -1
	}
	return i + bits.Len64(ends) - 1
}

// endsFrom returns the ends of the matches of n that start at word i, as a set based at i.
func (e *evaluator) endsFrom(n *node, i int) uint64 {
	if n == nil || n.op == opSet && (i >= e.limit || n.table.passes(e.w.Hash[i]) == 0) {
		return 0
	}
	inner := *e
	inner.base, inner.start, inner.exact = i, i, true
	return inner.eval(n, 1)
}

// endsAt reports whether a match of n, which may be nil, ends just before word i.
func (e *evaluator) endsAt(n *node, i int) bool {
	if n == nil {
		return false
	}
	for from := max(i-n.max, 0); from < i; from++ {
		if e.endsFrom(n, from)>>(i-from)&1 != 0 {
			return true
		}
	}
	return false
}

// overlaps reports whether a match of n, which may be nil, shares a word with [from, to).
func (e *evaluator) overlaps(n *node, from, to int) bool {
	return n != nil && e.search(n, max(from-n.max+1, 0), to, from)
}

// search reports whether a match of n starts in [from, to) and takes a word from past on.
func (e *evaluator) search(n *node, from, to, past int) bool {
	rough := *e
	rough.exact = false
	for rough.base = from; rough.base < to; rough.base += batch {
		last := min(rough.base+batch, to)
		if rough.eval(n, 1<<(last-rough.base)-1) == 0 {
			continue
		}
		for i := rough.base; i < last; i++ {
			if e.longest(n, i) > past {
				return true
			}
		}
	}
	return false
}

// matchAt returns the words [from, to) of the longest body of the phrase when it starts at word i.
func (e *evaluator) matchAt(ph *phrase, i int) (from, to int, ok bool) {
	e.base, e.start, e.exact = i, i, true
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
