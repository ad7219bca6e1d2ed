package rules

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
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
	e    evaluator
	hits []Hit
	// tried holds, for each phrase, the first start not yet tried, and covered, for each rule, the
	// end of its last hit. Both count from origin, which grows with each text so that nothing is cleared.
	tried, covered []int64
	origin         int64
	windows        []window
}

// Match returns the hits of the set's rules for the kind, ordered by start. The hits of one rule
// do not overlap: the first and then the longest wins. The slice is valid until the next call.
func (m *Matcher) Match(s *Set, kind Kind, w *text.Words) []Hit {
	m.reset(s, kind, w)
	m.matchPhrases(s)
	m.matchRegexes(&s.regexes)
	return m.settle()
}

func (m *Matcher) reset(s *Set, kind Kind, w *text.Words) {
	gaps := slices.Grow(m.e.gaps[:0], w.Len())[:w.Len()]
	clear(gaps)
	m.e = evaluator{w: w, limit: w.Len(), kind: kind, gaps: gaps}
	m.hits = m.hits[:0]
	if len(m.tried) < len(s.phrases) || len(m.covered) < len(s.Rules) {
		m.tried, m.covered = make([]int64, len(s.phrases)), make([]int64, len(s.Rules))
	}
}

// block is how many words are sieved at a time: their offsets fit a byte.
const block = 256

func (m *Matcher) matchPhrases(s *Set) {
	var passed [block]uint8
	anchors, hashes := &s.anchors.table, m.e.w.Hash
	var previous uint64
	for base := 0; base < len(hashes); base += block {
		some := hashes[base:min(base+block, len(hashes))]
		for _, offset := range passed[:sieve(anchors.filter, previous, some, &passed)] {
			i := base + int(offset)
			if list := anchors.get(hashes[i]); list != 0 {
				m.wake(s, list, i)
			}
			if i == 0 {
				continue
			}
			if list := anchors.get(chain(hashes[i-1], hashes[i])); list != 0 {
				m.wake(s, list, i)
			}
		}
		previous = some[len(some)-1]
	}
}

// sieve lists the words that pass the filter, alone or paired with the word before, and returns how many.
// This loop sees every word. It has no branch that depends on the text, and is kept apart
// so that all its values stay in registers.
//
//go:noinline
func sieve(f filter, previous uint64, hashes []uint64, passed *[block]uint8) (n uint64) {
	if len(f) == 0 { // spares the bounds checks below
		return 0
	}
	for i, hash := range hashes {
		passed[n%block] = uint8(i)
		n += f.passes(hash) | f.passes(chain(previous, hash))
		previous = hash
	}
	return n
}

// wake tries a list of phrases whose anchor ends at word i. Each start is tried once a phrase.
func (m *Matcher) wake(s *Set, list int32, i int) {
	e := &m.e
	for ; list != 0; list = s.anchors.postings[list].next {
		id := s.anchors.postings[list].phrase
		ph := &s.phrases[id]
		tried := int(max(m.tried[id]-m.origin, 0))
		from, to := max(i-ph.whole.cover.hi, tried), i-ph.whole.cover.lo+1
		if from >= to || !ph.rule.applies[e.kind] || !ph.witness.near(e.w, i) {
			continue
		}
		if tried > 0 && from-tried < batch/2 {
			// Anchors are dense here, and a whole batch costs little more than one start.
			to = max(to, min(from+batch, e.limit))
		}
		m.tried[id] = m.origin + int64(to)
		for ; from < to; from += batch {
			m.sift(ph, from, min(to-from, batch))
		}
	}
}

// sift tries the n starts from a word on, if the first pass finds hope in any of them.
func (m *Matcher) sift(ph *phrase, from, n int) {
	e := &m.e
	e.base, e.exact = from, false
	starts := e.starting(ph.first, 1<<n-1)
	if starts == 0 || e.eval(ph.whole, starts) == 0 {
		return
	}
	for ; starts != 0; starts &= starts - 1 {
		m.try(ph, from+bits.TrailingZeros64(starts))
	}
}

// try records a hit if the phrase matches from the word start, and nothing cancels it.
func (m *Matcher) try(ph *phrase, start int) {
	e, w := &m.e, m.e.w
	e.grammar = ph.grammar
	from, to, ok := e.matchAt(ph, start)
	if !ok || ph.rule.negatable && e.negated(start, to) {
		return
	}
	lo, hi := int(w.Start[from]), int(w.End[to-1])
	if ph.body.op == opSeq { // quoted punctuation at either end is part of the match
		if first := ph.body.parts[0]; first.op == opMark {
			lo, _ = findMark(w, from, first.mark)
		}
		if last := ph.body.parts[len(ph.body.parts)-1]; last.op == opMark {
			at, _ := findMark(w, to, last.mark)
			hi = at + len(last.mark)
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
	m.hits = append(m.hits, Hit{s.rule, lo, hi, s.rule.weights[e.kind]})
}

// settle orders the hits and drops those that overlap an earlier one of the same rule.
func (m *Matcher) settle() []Hit {
	slices.SortFunc(m.hits, func(a, b Hit) int {
		return cmp.Or(a.Start-b.Start, b.End-a.End, a.Rule.index-b.Rule.index)
	})
	hits := m.hits[:0]
	for _, h := range m.hits {
		if covered := &m.covered[h.Rule.index]; m.origin+int64(h.Start) >= *covered {
			hits, *covered = append(hits, h), m.origin+int64(h.End)
		}
	}
	m.origin += int64(len(m.e.w.Text))
	return hits
}
