package rules

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// An anchor is a word, or a pair of adjacent words, whose presence makes a phrase worth trying.
// Each node has a cover: anchors of which every match holds one. Costs are estimates of how
// often a cover fires a word of text. A poor estimate costs time, and never a match.
type cover struct {
	keys int // 0 if the node has no cover
	cost float64
	// The anchor ends from lo to hi words after the node's first word.
	lo, hi int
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
	keyCost = 5e-7
	// affinity is how much more often words that a rule joins occur together than by chance.
	affinity = 40
	// maxJoint bounds the anchors made across two sets.
	maxJoint = 2048
)

// share estimates a word's share of text by Zipf's law, and errs on the high side: rules use the
// words of our users' own field, which general ranks understate. A short word may be an acronym
// such as "AI", a function word of a language with few ranks, or one character.
func share(hash uint64, spelling []byte) float64 {
	floor := 2e-5
	if utf8.RuneCount(spelling) <= 3 {
		floor = 1e-3
	}
	if rank := text.Rank(hash); rank > 0 {
		return max(0.1/float64(rank+1), floor)
	}
	return floor
}

func pairShare(a, b float64) float64 { return min(a, b) * min(affinity*max(a, b), 0.5) }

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
	c := cover{keys: len(entries), lo: maxWords}
	for _, entry := range entries {
		at, share := entryAnchor(entry)
		c.cost, c.lo, c.hi = c.cost+share+keyCost, min(c.lo, at), max(c.hi, at)
	}
	return c
}

func coverAlt(parts []*node) cover {
	c := cover{lo: maxWords}
	for _, p := range parts {
		if p.cover.keys == 0 {
			return cover{}
		}
		c = cover{keys: c.keys + p.cover.keys, cost: c.cost + p.cover.cost, lo: min(c.lo, p.cover.lo), hi: max(c.hi, p.cover.hi)}
	}
	return c
}

func coverSeq(parts []*node) (best cover) {
	consider := func(c cover) {
		if c.keys > 0 && (best.keys == 0 || c.cost < best.cost) {
			best = c
		}
	}
	lo, hi := 0, 0 // where the part starts
	for i, p := range parts {
		consider(cover{keys: p.cover.keys, cost: p.cover.cost, lo: lo + p.cover.lo, hi: hi + p.cover.hi, part: i})
		left, hasLeft := outer(parts[:i], back)
		right, hasRight := outer(parts[i:], front)
		if hasLeft && hasRight {
			a, b := edgeOf(left, back), edgeOf(right, front)
			if keys := a.words * b.words; keys <= maxJoint {
				consider(cover{keys, pairShare(a.share, b.share) + float64(keys)*keyCost, lo, hi, i, true})
			}
		}
		lo, hi = lo+p.min, hi+p.max
	}
	return best
}

// appendAnchors appends the keys of the node's cover.
func (n *node) appendAnchors(keys []uint64) []uint64 {
	switch c := n.cover; {
	case n.op == opSet:
		for _, entry := range n.entries {
			if at, _ := entryAnchor(entry); at == 0 {
				keys = append(keys, entry[0].hash)
			} else {
				keys = append(keys, chain(entry[at-1].hash, entry[at].hash))
			}
		}
	case n.op == opAlt:
		for _, p := range n.parts {
			keys = p.appendAnchors(keys)
		}
	case c.joint:
		left, _ := outer(n.parts[:c.part], back)
		right, _ := outer(n.parts[c.part:], front)
		seconds := appendEdge(nil, right, front)
		for _, first := range appendEdge(nil, left, back) {
			for _, second := range seconds {
				keys = append(keys, chain(first, second))
			}
		}
	default:
		keys = n.parts[c.part].appendAnchors(keys)
	}
	return keys
}

// A witness is a second part of a phrase, sought near an anchor before the phrase is evaluated.
// A lone word such as "send" is a common anchor, and one flat loop dismisses most of its occurrences.
type witness struct {
	// filter holds the part's first words. It is nil if the part is punctuation.
	filter filter
	// The part starts from lo to hi words after the anchor. There is no witness if hi < lo.
	lo, hi int
}

// punctuationShare estimates how often two words have more than a space between them.
const punctuationShare = 0.2

// chooseWitness returns the witness that is least likely to be found by chance.
func chooseWitness(whole *node) witness {
	best, c := witness{hi: -1}, whole.cover
	if whole.op != opSeq || c.joint {
		return best
	}
	var chosen *node
	least := 0.5
	consider := func(n *node, lo, hi int) {
		share := n.edges[front].share
		if n.op == opMark {
			share = punctuationShare
		} else if n.min == 0 || n.edges[front].words > maxJoint {
			return
		}
		// Each word looked at costs about as much as one chance in a hundred of a wasted evaluation.
		if cost := (share + 0.01) * float64(hi-lo+1); cost < least {
			chosen, least, best.lo, best.hi = n, cost, lo, hi
		}
	}
	anchor := whole.parts[c.part]
	lo, hi := max(anchor.min-anchor.cover.hi, 1), anchor.max-anchor.cover.lo
	for _, n := range whole.parts[c.part+1:] {
		consider(n, lo, hi)
		lo, hi = lo+n.min, hi+n.max
	}
	lo, hi = -anchor.cover.hi, -anchor.cover.lo
	for _, n := range slices.Backward(whole.parts[:c.part]) {
		lo, hi = lo-n.max, hi-n.min
		consider(n, lo, hi)
	}
	if chosen != nil && chosen.op != opMark {
		best.filter = firstWords(chosen)
	}
	return best
}

// firstWords returns a filter of the words with which n can start, or nil if there are too many.
func firstWords(n *node) filter {
	if n.table.filter != nil {
		return n.table.filter
	}
	if n.edges[front].words > maxJoint {
		return nil
	}
	var room [64]uint64
	f := newFilter(n.edges[front].words)
	for _, hash := range appendEdge(room[:0], []*node{n}, front) {
		f.add(hash)
	}
	return f
}

// near reports whether the witness may stand near an anchor that ends at word i.
func (v *witness) near(w *text.Words, i int) bool {
	if v.hi < v.lo {
		return true
	}
	var found uint64
	for j := max(i+v.lo, 0); j <= min(i+v.hi, w.Len()); j++ {
		if v.filter == nil {
			if punctuated(w, j) {
				return true
			}
		} else if j < w.Len() {
			found |= v.filter.passes(w.Hash[j])
		}
	}
	return found != 0
}

// An anchorIndex maps each anchor to a linked list of the phrases that it wakes.
type anchorIndex struct {
	table    table
	postings []posting // the first is unused: 0 ends a list
}

type posting struct{ phrase, next int32 }

func indexAnchors(phrases []phrase) anchorIndex {
	total := 0
	for i := range phrases {
		total += phrases[i].whole.cover.keys
	}
	x := anchorIndex{newTable(total), make([]posting, 1, total+1)}
	var keys []uint64
	for i := range phrases {
		keys = phrases[i].whole.appendAnchors(keys[:0])
		for _, key := range keys {
			if head := x.table.put(key); *head == 0 || x.postings[*head].phrase != int32(i) {
				x.postings = append(x.postings, posting{int32(i), *head})
				*head = int32(len(x.postings) - 1)
			}
		}
	}
	return x
}
