package rules

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// An evaluator moves sets of positions through nodes. Bit i of a set is the position before word
// base+i. Following every position at once needs no backtracking, so a phrase costs at most its
// size times 64 steps, whatever the text.
type evaluator struct {
	frame
	w       *text.Words
	hashes  []uint64 // of the words that may be read
	kind    Kind
	grammar *grammar
	// steps counts the work done: one for each node entered, word looked up, or eight bytes read.
	steps, limit int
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
	// exact is off for a rough pass over many starts, which lets through more than will match.
	exact bool
}

// reset turns to a new text, on which limit steps may be spent.
func (e *evaluator) reset(w *text.Words, kind Kind, limit int) {
	if e.answers == nil {
		e.answers = make([]answer, 512)
	}
	e.origin, e.extent = e.origin+e.extent, int64(len(w.Text))+1
	e.w, e.hashes, e.kind, e.steps, e.limit = w, w.Hash, kind, 0, limit
	e.gaps = slices.Grow(e.gaps[:0], w.Len())[:w.Len()]
	clear(e.gaps)
}

// worthRemembering is the size from which a node costs more to evaluate than to look up.
const worthRemembering = 12

// spent reports whether the steps have run out. If so, no answer given since can be trusted.
func (e *evaluator) spent() bool { return e.steps > e.limit }

// firstBits returns the set of the first n positions.
func firstBits(n int) uint64 { return 1<<n - 1 }

// eval returns the positions at which n can end when it starts at one of from, which is not empty.
func (e *evaluator) eval(n *node, from uint64) uint64 {
	e.steps++
	if n.min == 0 {
		return e.enter(n, from)
	}
	if from&(from-1) != 0 {
		e.steps += 2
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
		return e.remembered(n, i) << (bit & 63)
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
		return e.choice(n, from)
	case opRepeat:
		to = from
		for i := uint8(0); i < n.count && from != 0; i++ {
			from = e.eval(n.parts[0], from) &^ to
			to |= from
		}
		return to
	case opGap:
		return e.gap(n, from)
	case opMark:
		return e.marks(n.mark, from)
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

func (e *evaluator) choice(n *node, from uint64) (to uint64) {
	var word simd.Probe // every sketch has the zero probe
	if i := e.base + bits.TrailingZeros64(from); from&(from-1) == 0 && i < len(e.hashes) {
		word = simd.ProbeFor(e.hashes[i])
	}
	e.steps += len(n.parts) / 4
	for _, part := range n.parts {
		if part.first.Has(word) || part.min == 0 {
			to |= e.eval(part, from)
		}
	}
	return to
}

func (e *evaluator) set(n *node, from uint64) (to uint64) {
	for ; from != 0; from &= from - 1 {
		var key uint64
		for i := e.base + bits.TrailingZeros64(from); i < len(e.hashes); i++ {
			e.steps++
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
			if e.steps++; i >= len(e.hashes) || !open(i) || !open(i+1) || e.negationAt(i) {
				break
			}
			to |= 2 << bit
		}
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

// endsFrom returns the ends of the matches of n that start at word i, as a set based at i. n may be nil.
func (e *evaluator) endsFrom(n *node, i int) uint64 {
	if n == nil || n.min > 0 && (i >= len(e.hashes) || !n.first.Has(simd.ProbeFor(e.hashes[i]))) {
		return 0
	}
	return e.remembered(n, i)
}

// remembered is endsFrom without the look at the first word. Many phrases and guards
// ask for one concept at one place, so the latest answers are kept.
func (e *evaluator) remembered(n *node, i int) uint64 {
	e.steps += 2
	a := &e.answers[(n.size*37+int(n.max)*11+i*67)&(len(e.answers)-1)]
	at := e.origin + int64(i)
	if a.node == n && a.at == at {
		return a.ends
	}
	if e.spent() { // conditions within conditions are the one way to multiply work without bound
		return 0
	}
	outer := e.frame
	e.frame = frame{i, i, true}
	ends := e.enter(n, 1)
	if e.frame = outer; !e.spent() {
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

// hopeful returns, as a set based at from, those of the starts that are worth an exact
// evaluation of n. They must fit one batch.
func (e *evaluator) hopeful(n *node, from int, starts uint64) uint64 {
	e.frame = frame{base: from}
	if starts&(starts-1) != 0 {
		e.steps += 2
		starts = n.first.Keep(starts, e.hashes[from:])
	}
	if starts != 0 && e.enter(n, starts) == 0 {
		return 0
	}
	return starts
}

// endsAt reports whether a match of n, which may be nil, ends just before word i.
func (e *evaluator) endsAt(n *node, i int) bool {
	if n == nil {
		return false
	}
	e.steps += int(n.max) / 2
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
		if e.steps += 2; n.min > 0 {
			starts = n.first.Keep(starts, e.hashes[base:])
		}
		for starts != 0 {
			bit := bits.Len64(starts) - 1
			if ends := e.remembered(n, base+bit); ends != 0 && base+bit+bits.Len64(ends)-1 > from {
				return true
			}
			starts &^= 1 << bit
		}
	}
	return false
}

// finds reports whether the clue may stand near an anchor that ends at word i.
func (e *evaluator) finds(c *clue, i int) bool {
	from, last := max(i+int(c.start.lo), 0), min(i+int(c.start.hi), len(e.hashes))
	if from > last {
		return false
	}
	e.frame = frame{base: from}
	return e.eval(c.node, firstBits(last-from+1)) != 0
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
