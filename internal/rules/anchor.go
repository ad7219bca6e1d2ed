package rules

import (
	"maps"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// An anchorIndex maps each anchor to a linked list of the triggers that it pulls.
type anchorIndex struct {
	filter   simd.Filter
	table    table     // anchor -> its first posting
	postings []posting // the first is unused: 0 ends a list. Lists share their tails.
	triggers []trigger
}

type posting struct{ trigger, next int32 }

// A trigger is one place in a phrase at which an anchor can stand, and what must then stand near it.
type trigger struct {
	near    simd.Near // the first words of the clues
	phrase  int32
	kinds   kindSet
	start   span // of the phrase, in words after the end of the anchor
	grammar *grammar
	clues   [maxClues]clue // the cheapest first; those not in use have no node
}

// An indexer builds an anchorIndex.
type indexer struct {
	anchorIndex
	grammar *grammar // of the phrase being added
	phrase  int32
	heads   map[uint64]int32  // each anchor's first posting
	lists   map[posting]int32 // each posting's index
}

func indexAnchors(phrases []phrase) anchorIndex {
	most := 0
	for i := range phrases {
		most += phrases[i].whole.cover.keys
	}
	x := indexer{heads: make(map[uint64]int32, most), lists: map[posting]int32{}}
	x.postings = make([]posting, 1)
	for i := range phrases {
		x.phrase, x.grammar = int32(i), phrases[i].grammar
		x.addCover(phrases[i].whole, surroundings{kinds: phrases[i].rule.applies})
	}
	// The filter is roomy, since each key that it passes by mistake costs a miss in the cache.
	x.filter, x.table = simd.NewFilter(3*len(x.heads)/2), newTable(len(x.heads))
	keys := slices.Sorted(maps.Keys(x.heads))
	for _, key := range keys {
		if text.Rank(key) > 0 { // common words go in first, to be found at the first slot tried
			x.table.put(key, int(x.heads[key]))
		}
	}
	for _, key := range keys {
		x.filter.Add(key)
		x.table.put(key, int(x.heads[key]))
	}
	return x.anchorIndex
}

// addCover adds the anchors of the node's cover, and a trigger for each place that they come from.
func (x *indexer) addCover(n *node, s surroundings) {
	switch c := n.cover; {
	case n.op == opSet:
		x.addEntries(n.entries, s)
	case n.op == opAlt:
		for _, p := range n.parts {
			x.addCover(p, s)
		}
	case c.joint:
		left, _ := outer(n.parts[:c.part], back)
		right, _ := outer(n.parts[c.part:], front)
		seconds := appendEdge(nil, right, front)
		for _, first := range appendEdge(nil, left, back) {
			for _, second := range seconds {
				x.addAnchor(simd.Chain(first, second))
			}
		}
		proved := func(p *node) bool { return p.max == 1 && p.op == opSet && (p == left[0] || p == right[len(right)-1]) }
		x.addTrigger(s.within(n.parts, c.part, c.part, proved), span{}, span{})
	default:
		x.addCover(n.parts[c.part], s.within(n.parts, c.part, c.part+1, func(*node) bool { return false }))
	}
}

// addEntries adds the anchor of each entry. Entries that have as many words before and after it share a trigger.
func (x *indexer) addEntries(entries [][]word, s surroundings) {
	keys := map[[2]int][]uint64{}
	var shapes [][2]int
	for _, entry := range entries {
		at, _ := entryAnchor(entry)
		key, shape := entry[at].hash, [2]int{-at, len(entry) - at}
		if at > 0 {
			key = simd.Chain(entry[at-1].hash, key)
		}
		if keys[shape] == nil {
			shapes = append(shapes, shape)
		}
		keys[shape] = append(keys[shape], key)
	}
	for _, shape := range shapes {
		for _, key := range keys[shape] {
			x.addAnchor(key)
		}
		x.addTrigger(s, exactly(shape[0]), exactly(shape[1]))
	}
}

// addAnchor makes the key pull the trigger that is added next.
func (x *indexer) addAnchor(key uint64) {
	p := posting{int32(len(x.triggers)), x.heads[key]}
	if p.next != 0 && x.postings[p.next].trigger == p.trigger {
		return
	}
	if x.lists[p] == 0 {
		x.lists[p], x.postings = int32(len(x.postings)), append(x.postings, p)
	}
	x.heads[key] = x.lists[p]
}

// addTrigger adds a trigger for a node that starts and ends so many words after its anchor ends.
func (x *indexer) addTrigger(s surroundings, start, end span) {
	clues := make([]clue, 0, 2*maxClues)
	for _, c := range s.before {
		clues = append(clues, clue{c.node, c.start.plus(start)})
	}
	for _, c := range s.after {
		clues = append(clues, clue{c.node, c.start.plus(end)})
	}
	t := trigger{phrase: x.phrase, start: s.start.plus(start), grammar: x.grammar, kinds: s.kinds}
	copy(t.clues[:], bestClues(clues))
	t.sketchClues()
	x.triggers = append(x.triggers, t)
}
