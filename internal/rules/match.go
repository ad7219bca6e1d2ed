package rules

import (
	"cmp"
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
	gaps := append(m.e.gaps[:0], make([]text.Gap, w.Len())...)
	m.e = evaluator{w: w, limit: w.Len(), kind: kind, gaps: gaps}
	m.hits = m.hits[:0]
	if len(m.tried) < len(s.phrases) || len(m.covered) < len(s.Rules) {
		m.tried, m.covered = make([]int64, len(s.phrases)), make([]int64, len(s.Rules))
	}
}

// matchPhrases tests each word, and each pair of words, against the filter of the anchors.
// The loop has no branch that depends on the text: it lists the few words that pass.
func (m *Matcher) matchPhrases(s *Set) {
	const block = 256
	var passed [block]uint8
	index, hashes := &s.anchors, m.e.w.Hash
	filter := index.table.filter
	var previous uint64
	for base := 0; base < len(hashes); base += block {
		var n uint64
		for i, hash := range hashes[base:min(base+block, len(hashes))] {
			passed[n%block] = uint8(i)
			n += passes(filter, hash) | passes(filter, chain(previous, hash))
			previous = hash
		}
		for _, offset := range passed[:n] {
			i := base + int(offset)
			m.wake(s, index.table.get(hashes[i]), i)
			if i > 0 {
				m.wake(s, index.table.get(chain(hashes[i-1], hashes[i])), i)
			}
		}
	}
}

// wake tries a list of phrases whose anchor ends at word i. Each start is tried once a phrase.
func (m *Matcher) wake(s *Set, list int32, i int) {
	e := &m.e
	for ; list != 0; list = s.anchors.postings[list].next {
		id := s.anchors.postings[list].phrase
		ph := &s.phrases[id]
		if !ph.rule.applies[e.kind] {
			continue
		}
		from := max(i-ph.whole.cover.hi, int(max(m.tried[id]-m.origin, 0)))
		to := i - ph.whole.cover.lo + 1
		m.tried[id] = m.origin + int64(max(to, 0))
		for ; from < to; from += batch {
			n := min(to-from, batch)
			if e.base, e.exact = from, false; e.eval(ph.whole, 1<<n-1) != 0 {
				for start := from; start < from+n; start++ {
					m.try(ph, start)
				}
			}
		}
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
