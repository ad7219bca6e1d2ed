package rules

import (
	"iter"
	"slices"
	"sync"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// wordSet has a filter before its table, since nearly all that is asked for is absent.
type wordSet struct {
	filter simd.Filter
	table  table
}

// indexWords prepares what Knows and Mentions build on first use. The groups hold every word of the set.
func (s *Set) indexWords(groups [][][]word) {
	s.known = sync.OnceValue(func() *wordSet {
		all := slices.Concat(slices.Concat(groups...)...)
		known := &wordSet{simd.NewFilter(len(all)), newTable(2 * len(all))}
		for _, w := range all {
			known.filter.Add(w.hash)
			known.table.put(w.hash, 1)
		}
		return known
	})
	s.openers = make(map[string]func() simd.Filter, len(s.lexicons))
	for concept, nodes := range s.lexicons {
		s.openers[concept] = sync.OnceValue(func() simd.Filter { return firstWords(nodes) })
	}
}

// firstWords returns a filter of the words with which one of the nodes can start.
func firstWords(nodes []*node) simd.Filter {
	var anything simd.Sketch
	anything.Fill()
	if slices.ContainsFunc(nodes, func(n *node) bool { return n.first == anything }) {
		return anything[:]
	}
	hashes := appendEdge(nil, nodes, front)
	f := simd.NewFilter(len(hashes))
	for _, hash := range hashes {
		f.Add(hash)
	}
	return f
}

// Knows reports whether some lexicon or phrase uses the word with this hash.
func (s *Set) Knows(hash uint64) bool {
	known := s.known()
	return known.filter.Test(hash) != 0 && known.table.get(hash) != 0
}

// Mentions yields the words [from, to) of each entry of the concept, in any language, that lies
// within the words given. Where several start at one word, it yields the longest.
func (s *Set) Mentions(concept string, w *text.Words, from, to int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		nodes := s.lexicons[concept]
		if len(nodes) == 0 {
			return
		}
		first, hashes := s.openers[concept](), w.Hash[:max(min(to, w.Len()), 0)]
		e := evaluator{w: w, hashes: hashes, grammar: &grammar{}, answers: make([]answer, 1)}
		e.Allow(workPerByte * leastBytes)
		var room [256]int32
		from := min(max(from, 0), len(hashes))
		for _, offset := range first.Sieve(room[:0], hashes[from:]) {
			start := from + int(offset)
			end := start
			for _, n := range nodes {
				end = max(end, e.longest(n, start))
			}
			if e.Exhausted() || end > start && !yield(start, end) {
				return
			}
		}
	}
}

// Words returns the hashes of the concept's one-word entries in every language, in ascending order.
func (s *Set) Words(concept string) (hashes []uint64) {
	for nodes := slices.Clone(s.lexicons[concept]); len(nodes) > 0; nodes = nodes[1:] {
		if nodes[0].op == opAlt {
			nodes = append(nodes, nodes[0].parts...)
		}
		for _, entry := range nodes[0].entries {
			if len(entry) == 1 {
				hashes = append(hashes, entry[0].hash)
			}
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
