package rules

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
	"github.com/promptsieve/promptsieve/internal/work"
)

// Hit is one match of a rule.
type Hit struct {
	Rule *Rule
	// Start and End are offsets in the text of the words.
	Start, End int
	// Weight is the rule's weight, scaled by the profile of the kind.
	Weight float64
}

// Matcher holds the scratch space of Match. The zero value is ready, and serves any set.
// It is not safe for concurrent use.
type Matcher struct {
	// Pause, if set, is called after each work.Turn.
	Pause func()

	e       evaluator
	passed  []int32
	found   []anchorAt
	windows []window
	hits    []Hit
	// tried holds, for each phrase, the starts lately tried, and covered, for each rule,
	// the end of its last hit. Both count from the evaluator's origin.
	tried   []recent
	covered []int64
	budget  budget
}

// Match returns the hits of the set's rules for the kind, ordered by start. The hits of one rule
// do not overlap: the first and then the longest wins. The slice is valid until the next call.
// Its work is bounded by the length of the text, so a caller must ask what was Skipped.
func (m *Matcher) Match(s *Set, kind Kind, w *text.Words) []Hit {
	m.reset(s, kind, w)
	m.matchPhrases(s)
	m.matchRegexes(&s.regexes)
	return m.settle()
}

// Skipped reports whether the last Match left a rule untried, in a text that is
// crowded with rules' words past all natural measure, and the first offset at which it did.
func (m *Matcher) Skipped() (offset int, skipped bool) { return m.budget.skippedAt, m.budget.skipped }

func (m *Matcher) reset(s *Set, kind Kind, w *text.Words) {
	m.budget.reset(len(w.Text), len(s.phrases))
	m.e.reset(w, kind, work.Meter{Pause: m.Pause})
	m.e.Allow(m.budget.allowance + m.budget.reserve)
	m.hits = m.hits[:0]
	if len(m.tried) < len(s.phrases) || len(m.covered) < len(s.Rules) {
		m.tried, m.covered = make([]recent, len(s.phrases)), make([]int64, len(s.Rules))
	}
}

// An anchorAt is an anchor in the text: its key, the word at which it ends, and its first posting.
type anchorAt struct {
	key        uint64
	word, list int32
}

// findAnchors lists the anchors in the text. Its loop is kept free of other work, so that the loads overlap.
func (m *Matcher) findAnchors(x *anchorIndex) []anchorAt {
	hashes, n := m.e.hashes, 0
	m.passed = x.filter.SievePairs(m.passed, hashes)
	m.found = slices.Grow(m.found[:0], len(m.passed))[:len(m.passed)]
	for _, passed := range m.passed {
		i, paired := passed>>1, uint64(passed&1)
		key := simd.Chain(hashes[max(i-1, 0)]*paired, hashes[i])
		list := x.table.get(key)
		m.found[n] = anchorAt{key, i, int32(list)}
		n += min(list, 1)
	}
	return m.found[:n]
}

func (m *Matcher) matchPhrases(s *Set) {
	e, x := &m.e, &s.anchors
	for _, a := range m.findAnchors(x) {
		i := int(a.word)
		if e.Yield(); !m.budget.admits(e, a) {
			continue
		}
		for p := a.list; p != 0; p = x.postings[p].next {
			if m.tryTrigger(s, &x.triggers[x.postings[p].trigger], i); e.Exhausted() {
				m.budget.skip(int(e.w.Start[i]))
				return
			}
		}
	}
}

// tryTrigger tries a phrase whose anchor ends at word i, if its clues are there. Each start is tried once a phrase.
func (m *Matcher) tryTrigger(s *Set, t *trigger, i int) {
	e := &m.e
	if e.step(2); !t.kinds.has(e.kind) || !t.near.All(e.hashes, i) {
		return
	}
	e.grammar = t.grammar
	for k := 0; k < maxClues && t.clues[k].node != nil; k++ {
		if !e.finds(&t.clues[k], i) {
			return
		}
	}
	from, last := max(i+int(t.start.lo), 0), i+int(t.start.hi)
	if from > last {
		return
	}
	ph := &s.phrases[t.phrase]
	starts := m.tried[t.phrase].add(e.origin+int64(i), firstBits(last-from+1)<<(63-i+from)) >> (63 - i + from)
	e.step(2)
	for starts = ph.whole.first.Keep(starts, e.hashes[from:]); starts != 0; starts &= starts - 1 {
		m.try(ph, from+bits.TrailingZeros64(starts))
	}
}

// recent is a set of the 64 words that end with the word at, which is its top bit.
type recent struct {
	at    int64
	words uint64
}

// add moves on to a later word, adds some words, and returns those that are new.
func (r *recent) add(at int64, words uint64) uint64 {
	old := r.words >> (at - r.at)
	*r = recent{at, old | words}
	return words &^ old
}

// try records a hit if the phrase matches from the word start, and nothing cancels it.
func (m *Matcher) try(ph *phrase, start int) {
	e, w := &m.e, m.e.w
	e.grammar = ph.grammar
	from, to, ok := e.matchAt(ph, start)
	if !ok || ph.rule.Negatable && e.negated(start, to) {
		return
	}
	lo, hi := int(w.Start[from]), int(w.End[to-1])
	if ph.body.op == opSeq { // quoted punctuation at either end is part of the match
		if first := ph.body.parts[0]; first.op == opPunct {
			lo = e.findPunct(from, first.punct)
		}
		if last := ph.body.parts[len(ph.body.parts)-1]; last.op == opPunct {
			hi = e.findPunct(to, last.punct) + len(last.punct)
		}
	}
	m.record(ph.scope, from, to, lo, hi)
}

// record adds a hit on the words [from, to) and the bytes [lo, hi), unless a guard or its length forbids.
func (m *Matcher) record(s *scope, from, to, lo, hi int) {
	e := &m.e
	for _, guard := range s.unless {
		if e.overlaps(guard, from, to) {
			return
		}
	}
	if hi-lo > maxSpanBytes {
		size := 0
		for i := from; i < to; i++ {
			size += int(e.w.End[i] - e.w.Start[i])
		}
		if size > maxSpanBytes && to-from > 1 {
			return
		}
	}
	if e.Exhausted() {
		return
	}
	m.hits = append(m.hits, Hit{s.rule, lo, hi, s.rule.weights[e.kind]})
	if e.step(hitSteps); s.rule.Severity == High {
		e.step(highSteps)
	}
}

// settle orders the hits and drops those that overlap an earlier one of the same rule.
func (m *Matcher) settle() []Hit {
	slices.SortFunc(m.hits, func(a, b Hit) int {
		return cmp.Or(a.Start-b.Start, b.End-a.End, a.Rule.index-b.Rule.index)
	})
	hits := m.hits[:0]
	for _, h := range m.hits {
		if covered := &m.covered[h.Rule.index]; m.e.origin+int64(h.Start) >= *covered {
			hits, *covered = append(hits, h), m.e.origin+int64(h.End)
		}
	}
	return hits
}
