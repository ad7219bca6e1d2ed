package rules

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
	"github.com/promptsieve/promptsieve/internal/work"
)

// An evaluator moves sets of positions through nodes. Bit i of a set is the position before word
// base+i. Following every position at once needs no backtracking, so a phrase costs at most its
// size times 64 steps, whatever the text, besides what its conditions look ahead at.
type evaluator struct {
	frame
	w       *text.Words
	hashes  []uint64 // of the words that may be read
	kind    Kind
	grammar *grammar
	// Once the meter is exhausted, no answer given since can be trusted.
	work.Meter
	// origin grows by the extent of each text, so that nothing which is kept by position needs clearing.
	origin, extent int64
	answers        []answer // its length is a power of two
	// gaps remembers 1 + each gap that was asked for, because a long one is slow to classify. It may be nil.
	gaps []text.Gap
}

// A frame says where an evaluation stands.
type frame struct {
	base int
	// start is where the match began. From there on it must stay within one sentence.
	start int
	// exact is off for a look for a clue, which lets through more than will match.
	exact bool
}

// reset turns to a new text, on which the meter will count.
func (e *evaluator) reset(w *text.Words, kind Kind, meter work.Meter) {
	if e.answers == nil {
		e.answers = make([]answer, 512)
	}
	e.origin, e.extent = e.origin+e.extent, int64(len(w.Text))+1
	e.w, e.hashes, e.kind, e.Meter = w, w.Hash, kind, meter
	e.gaps = slices.Grow(e.gaps[:0], w.Len())[:w.Len()]
	clear(e.gaps)
}

// worthRemembering is the size from which a node costs more to evaluate than to look up.
const worthRemembering = 12

// step counts work: about one step for each node entered, word looked up, or four bytes read.
func (e *evaluator) step(n int) { e.Spend(n * stepWork) }

// firstBits returns the set of the first n positions.
func firstBits(n int) uint64 { return 1<<n - 1 }

// eval returns the positions at which n can end when it starts at one of from, which is not empty.
func (e *evaluator) eval(n *node, from uint64) uint64 {
	e.step(1)
	if n.min == 0 {
		return e.enter(n, from)
	}
	if from&(from-1) != 0 {
		e.step(2)
		if from = n.first.Keep(from, e.hashes[e.base:]); from&(from-1) != 0 {
			return e.enter(n, from)
		}
		if from == 0 {
			return 0
		}
	}
	bit := bits.TrailingZeros64(from)
	i := e.base + bit
	if i >= len(e.hashes) || !n.first.Has(simd.ProbeFor(e.hashes[i])) {
		return 0
	}
	// Only the gap before its first word can tell a part from a match that starts there.
	if n.size >= worthRemembering && (!e.exact || i == e.start || e.gapBefore(i) < text.GapBlock) {
		return e.memoized(n, i) << (bit & 63)
	}
	return e.enter(n, from)
}

// enter is eval without the look at the first word.
func (e *evaluator) enter(n *node, from uint64) (to uint64) {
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
		for _, part := range n.parts {
			to |= e.eval(part, from)
		}
		return to
	case opRepeat:
		to = from
		for i := uint8(0); i < n.count && from != 0; i++ {
			from = e.eval(n.parts[0], from) &^ to
			to |= from
		}
		return to
	case opGap:
		return e.gap(n, from)
	case opPunct:
		return e.punctuation(n.punct, from)
	case opKind:
		if n.kinds.has(e.kind) {
			return from
		}
		return 0
	case opNot, opOrder:
		if !e.exact {
			return from
		}
	default:
	}
	return e.terms(n, from)
}

func (e *evaluator) set(n *node, from uint64) (to uint64) {
	for ; from != 0; from &= from - 1 {
		var key uint64
		for i := e.base + bits.TrailingZeros64(from); i < len(e.hashes); i++ {
			e.step(1)
			key = simd.Chain(key, e.hashes[i])
			flags := n.table.get(key)
			if flags == 0 || !e.joins(i) {
				break
			}
			to |= uint64(flags&isEntry) << ((i + 1 - e.base) & 63)
			if flags&isPrefix == 0 {
				break
			}
		}
	}
	return to
}

// joins reports whether word i can belong to the match: no sentence ends between it and the start.
func (e *evaluator) joins(i int) bool {
	return !e.exact || i == e.start || e.gapBefore(i) < text.GapSentence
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

// gap skips up to n.max words. It stays in one block, and skips no negation.
func (e *evaluator) gap(n *node, from uint64) (to uint64) {
	if !e.exact {
		for range n.max {
			from |= from << 1
		}
		return from & firstBits(len(e.hashes)-e.base+1)
	}
	open := func(i int) bool { return i == e.start || i == len(e.hashes) || e.gapBefore(i) < text.GapBlock }
	to = from
	// From the last position back, so that no word is looked at twice.
	for from != 0 {
		bit := bits.Len64(from) - 1
		from &^= 1 << bit
		for last := bit + int(n.max); bit < last && to>>(bit+1)&1 == 0; bit++ {
			i := e.base + bit
			if e.step(1); i >= len(e.hashes) || !open(i) || !open(i+1) || e.negationAt(i) {
				break
			}
			to |= 2 << bit
		}
	}
	return to
}
