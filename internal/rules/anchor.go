package rules

import (
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// An anchor is a word, or a pair of adjacent words, whose presence makes a phrase worth trying.
// Each node has a cover: anchors of which every match holds one. Costs are estimates of how
// often a cover fires a word of text. A poor estimate costs time, and never a match.
type cover struct {
	ok   bool
	cost float64
	// The anchor ends from lo to hi words after the node's first word.
	lo, hi int
	// A sequence takes the cover of this part or, if joint, the pairs across it and the next.
	part  int
	joint bool
	// A node made only of sets has edges: this many entries, whose first and last words have these shares.
	entries     int
	first, last float64
}

const (
	// keyCost prices an anchor's room in the index and its time at load.
	keyCost = 2e-6
	// affinity is how much more often words that a rule joins occur together than by chance.
	affinity = 40
	// maxJoint bounds the anchors made across two sets.
	maxJoint = 512
)

// share estimates a word's share of text by Zipf's law. An unranked word is rare unless it is
// short: then it may be a function word, or one character, of a language with few ranks.
func share(hash uint64, spelling []byte) float64 {
	if rank := text.Rank(hash); rank > 0 {
		return 0.1 / float64(rank+1)
	}
	if utf8.RuneCount(spelling) <= 3 {
		return 1e-4
	}
	return 2e-6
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
	c := cover{ok: true, lo: maxWords, entries: len(entries)}
	for _, entry := range entries {
		at, share := entryAnchor(entry)
		c.cost, c.lo, c.hi = c.cost+share+keyCost, min(c.lo, at), max(c.hi, at)
		c.first, c.last = c.first+entry[0].share, c.last+entry[len(entry)-1].share
	}
	return c
}

func coverAlt(parts []*node) cover {
	c := cover{ok: true, lo: maxWords}
	for _, p := range parts {
		if !p.cover.ok {
			return cover{}
		}
		c.cost, c.lo, c.hi = c.cost+p.cover.cost, min(c.lo, p.cover.lo), max(c.hi, p.cover.hi)
		c.entries, c.first, c.last = c.entries+p.cover.entries, c.first+p.cover.first, c.last+p.cover.last
	}
	if slices.ContainsFunc(parts, func(p *node) bool { return p.cover.entries == 0 }) {
		c.entries = 0
	}
	return c
}

func coverSeq(parts []*node) cover {
	var best cover
	consider := func(c cover) {
		if !best.ok || c.cost < best.cost {
			best = c
		}
	}
	lo, hi := 0, 0 // where the part starts
	for i, p := range parts {
		c := p.cover
		if c.ok {
			consider(cover{ok: true, cost: c.cost, lo: lo + c.lo, hi: hi + c.hi, part: i})
		}
		lo, hi = lo+p.min, hi+p.max
		if i+1 < len(parts) {
			next := parts[i+1].cover
			if keys := c.entries * next.entries; keys > 0 && keys <= maxJoint {
				cost := pairShare(c.last, next.first) + float64(keys)*keyCost
				consider(cover{ok: true, cost: cost, lo: lo, hi: hi, part: i, joint: true})
			}
		}
	}
	return best
}

// eachEntry visits the entries of a node made only of sets.
func (n *node) eachEntry(visit func([]word)) {
	for _, entry := range n.entries {
		visit(entry)
	}
	for _, p := range n.parts {
		p.eachEntry(visit)
	}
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
		n.parts[c.part].eachEntry(func(a []word) {
			n.parts[c.part+1].eachEntry(func(b []word) { keys = append(keys, chain(a[len(a)-1].hash, b[0].hash)) })
		})
	default:
		keys = n.parts[c.part].appendAnchors(keys)
	}
	return keys
}

// An anchorIndex maps each anchor to a linked list of the phrases that it wakes.
type anchorIndex struct {
	table    table
	postings []posting // the first is unused: 0 ends a list
}

type posting struct{ phrase, next int32 }

func indexAnchors(phrases []phrase) anchorIndex {
	var keys []uint64
	ends := make([]int, len(phrases))
	for i := range phrases {
		keys = phrases[i].whole.appendAnchors(keys)
		ends[i] = len(keys)
	}
	x := anchorIndex{newTable(len(keys)), make([]posting, 1, len(keys)+1)}
	from := 0
	for i, end := range ends {
		for _, key := range keys[from:end] {
			if head := x.table.put(key); *head == 0 || x.postings[*head].phrase != int32(i) {
				x.postings = append(x.postings, posting{int32(i), *head})
				*head = int32(len(x.postings) - 1)
			}
		}
		from = end
	}
	return x
}
