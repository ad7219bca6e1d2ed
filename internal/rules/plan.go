package rules

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A plan holds the estimates by which the compiler picks a phrase's anchors and clues.
// A poor estimate costs time, and never a match.
type plan struct {
	chance float64 // that it matches at a given place in ordinary text
	effort float64 // the steps that it takes to find out
	cover  cover
	edges  [2]edge // front and back
}

// termPlans holds the estimates for each term and condition that is rare enough to be a clue.
var termPlans = map[op]plan{
	opEmail: {chance: 0.002, effort: 1.5}, opURL: {chance: 0.01, effort: 2}, opPunct: {chance: 0.03, effort: 0.6},
	opQuote: {chance: 0.05, effort: 1}, opLine: {chance: 0.1, effort: 1}, opStart: {chance: 0.25, effort: 1},
}

func newPlan(n *node) *plan {
	p := &plan{chance: cmp.Or(termPlans[n.op].chance, 1), effort: termPlans[n.op].effort}
	for _, part := range n.parts {
		if n.op == opAlt || p.effort == 0 {
			p.effort += part.effort
		}
	}
	switch n.op {
	case opSet:
		p.cover = coverSet(n.entries)
		p.chance = p.cover.cost
		for side := range p.edges {
			var room [64]word
			for _, w := range n.appendOuterWords(room[:0], side) {
				p.edges[side] = p.edges[side].plus(edge{1, w.share})
			}
		}
	case opSeq:
		for _, part := range n.parts {
			p.chance = min(p.chance, part.chance)
		}
		for side := range p.edges {
			ends, _ := outer(n.parts, side)
			p.edges[side] = edgeOf(ends, side)
		}
		if n.size <= maxSize { // a larger one is refused, and its cover would take quadratic time
			p.cover = coverSeq(n.parts)
		}
	case opAlt:
		p.chance = 0
		for _, part := range n.parts {
			p.chance += part.chance
		}
		p.cover, p.edges = coverAlt(n.parts), [2]edge{edgeOf(n.parts, front), edgeOf(n.parts, back)}
	case opPunct:
		p.chance /= float64(max(len(n.punct)*len(n.punct), 1))
	case opRepeat:
		p.edges = n.parts[0].edges
	case opGap, opEmail, opURL:
		p.edges = [2]edge{anyWord, anyWord}
	default:
	}
	if n.min > 0 && p.edges[front].words <= maxJoint { // its sketch dismisses most places at once
		p.effort = 0.05 + 0.002*float64(n.size)
	}
	return p
}

// An anchor is a word, or a pair of adjacent words, whose presence makes a phrase worth trying.
// A cover is a node's choice of anchors, of which every match holds one.
type cover struct {
	keys int     // 0 if the node has no cover
	cost float64 // how often it fires a word of text, plus the price of its keys
	// A sequence takes the cover of this part or, if joint, the pairs across the place before it.
	part  int
	joint bool
}

// An edge sums up the words with which a node can start, or end.
type edge struct {
	words int
	share float64
}

// anyWord is the edge of a gap or an address.
var anyWord = edge{maxJoint + 1, 1}

const (
	front = iota
	back
)

func (e edge) plus(f edge) edge { return edge{min(e.words+f.words, anyWord.words), e.share + f.share} }

// outer returns the parts that can hold the first or last word of a sequence, and whether one must.
func outer(parts []*node, side int) ([]*node, bool) {
	for i := range parts {
		if side == front && parts[i].min > 0 {
			return parts[:i+1], true
		} else if j := len(parts) - 1 - i; side == back && parts[j].min > 0 {
			return parts[j:], true
		}
	}
	return parts, false
}

func edgeOf(parts []*node, side int) (e edge) {
	for _, p := range parts {
		e = e.plus(p.edges[side])
	}
	return e
}

// appendEdge appends the words of the parts' edges on one side.
func appendEdge(hashes []uint64, parts []*node, side int) []uint64 {
	for _, n := range parts {
		inner := n.parts
		if n.op == opSeq {
			inner, _ = outer(inner, side)
		}
		if n.op != opNot {
			hashes = appendEdge(hashes, inner, side)
		}
		var room [64]word
		for _, w := range n.appendOuterWords(room[:0], side) {
			hashes = append(hashes, w.hash)
		}
	}
	return hashes
}

// appendOuterWords appends to an empty slice the distinct first, or last, words of a set's entries.
func (n *node) appendOuterWords(words []word, side int) []word {
	for _, entry := range n.entries {
		words = append(words, entry[side*(len(entry)-1)])
	}
	if n.max > 1 {
		slices.SortFunc(words, func(a, b word) int { return cmp.Compare(a.hash, b.hash) })
	}
	return slices.Compact(words)
}

const (
	// keyCost prices an anchor's room in the index and its time at load.
	keyCost = 2e-7
	// affinity is how much more often words that a rule joins occur together than by chance, and
	// mostJoined the largest share of a word's occurrences that is put down to one neighbour.
	affinity, mostJoined = 2, 0.03
	// maxJoint bounds the anchors made across two sets.
	maxJoint = 8192
)

// share estimates a word's share of text by Zipf's law. A short word may be common and yet have no rank:
// an acronym such as "AI", a function word of a language with few listed words, or one character.
func share(hash uint64, spelling []byte) float64 {
	floor := 5e-6
	if utf8.RuneCount(spelling) <= 3 {
		floor = 5e-4
	}
	if rank := text.Rank(hash); rank > 0 {
		return max(0.1/float64(rank+1), floor)
	}
	return floor
}

func pairShare(a, b float64) float64 { return min(a, b) * min(affinity*max(a, b), mostJoined) }

// entryAnchor returns the index of the word at which an entry's rarest anchor ends, and its share.
func entryAnchor(entry []word) (at int, share float64) {
	share = entry[0].share
	for i := 1; i < len(entry); i++ {
		if s := pairShare(entry[i-1].share, entry[i].share); s < share {
			at, share = i, s
		}
	}
	return at, share
}

func coverSet(entries [][]word) cover {
	c := cover{keys: len(entries)}
	for _, entry := range entries {
		_, share := entryAnchor(entry)
		c.cost += share + keyCost
	}
	return c
}

func coverAlt(parts []*node) cover {
	c := cover{}
	for _, p := range parts {
		if p.cover.keys == 0 {
			return cover{}
		}
		c = cover{keys: c.keys + p.cover.keys, cost: c.cost + p.cover.cost}
	}
	return c
}

func coverSeq(parts []*node) (best cover) {
	consider := func(c cover) {
		if c.keys > 0 && (best.keys == 0 || c.cost < best.cost) {
			best = c
		}
	}
	for i, p := range parts {
		consider(cover{keys: p.cover.keys, cost: p.cover.cost, part: i})
		left, hasLeft := outer(parts[:i], back)
		right, hasRight := outer(parts[i:], front)
		if hasLeft && hasRight {
			a, b := edgeOf(left, back), edgeOf(right, front)
			if keys := a.words * b.words; keys <= maxJoint {
				consider(cover{keys, pairShare(a.share, b.share) + float64(keys)*keyCost, i, true})
			}
		}
	}
	return best
}
