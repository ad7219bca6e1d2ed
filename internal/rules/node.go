package rules

import "slices"

// The limits on a phrase.
const (
	// maxWords is the most words that a phrase can span. Positions are bits of a uint64, so
	// this leaves room to try a batch of starts at once.
	maxWords = 48
	batch    = 64 - maxWords
	// maxSpanBytes is the most bytes, other than white space, in a match.
	maxSpanBytes = 1024
	// maxSize bounds the nodes of a phrase, with its concepts written out, and so its cost a word.
	maxSize = 1000
)

type op uint8

const (
	opSet    op = iota // one of the entries
	opSeq              // the parts, one after another
	opAlt              // one of the parts
	opRepeat           // the one part, up to count times
	opGap              // up to max words

	// Terms that read an address.
	opEmail
	opURL

	// Conditions, which take no words.
	opNot   // the one part does not come next
	opMark  // mark is in the punctuation here
	opQuote // a quotation opens here
	opStart // a clause starts or ends here
	opLine  // a line or a sentence starts here
	opOrder // a verb here is an order
	opKind  // the text is of one of the kinds
)

// A node is a piece of a phrase. Concepts are shared, so nodes form an acyclic graph.
type node struct {
	op       op
	count    int // opRepeat
	min, max int // words taken
	size     int
	// table maps the key of each entry of an opSet to isEntry, and of each proper prefix to isPrefix.
	// A wide opAlt has only the filter, of its first words, to spare asking each part.
	table   table
	parts   []*node
	entries [][]word
	mark    string
	kinds   [NumKinds]bool
	cover   cover
	edges   [2]edge // front and back
}

const (
	isEntry = 1 << iota
	isPrefix
)

// A word is one word of an entry, with an estimate of its share of ordinary text.
type word struct {
	hash  uint64
	share float64
}

func newSet(entries [][]word) *node {
	n := &node{op: opSet, entries: entries, min: len(entries[0]), size: 1}
	for _, entry := range entries {
		n.min, n.max = min(n.min, len(entry)), max(n.max, len(entry))
	}
	n.table = indexEntries(entries)
	n.cover = coverSet(entries)
	for side := range n.edges {
		var room [64]word
		for _, w := range n.appendOuterWords(room[:0], side) {
			n.edges[side] = n.edges[side].plus(edge{1, w.share})
		}
	}
	return n
}

func indexEntries(entries [][]word) table {
	total := 0
	for _, entry := range entries {
		total += len(entry)
	}
	t := newTable(total)
	for _, entry := range entries {
		var key uint64
		for i, w := range entry {
			if key = chain(key, w.hash); i == len(entry)-1 {
				*t.put(key) |= isEntry
			} else {
				*t.put(key) |= isPrefix
			}
		}
	}
	return t
}

func newSeq(parts []*node) *node {
	if len(parts) == 1 {
		return parts[0]
	}
	n := &node{op: opSeq, parts: parts, size: 1}
	for _, p := range parts {
		n.min, n.max, n.size = n.min+p.min, n.max+p.max, n.size+p.size
	}
	for side := range n.edges {
		ends, _ := outer(parts, side)
		n.edges[side] = edgeOf(ends, side)
	}
	if n.size <= maxSize { // a larger one is refused, and its cover would take quadratic time
		n.cover = coverSeq(parts)
	}
	return n
}

func newAlt(parts []*node) *node {
	if len(parts) == 1 {
		return parts[0]
	}
	n := &node{op: opAlt, parts: parts, min: parts[0].min, size: 1}
	for _, p := range parts {
		n.min, n.max, n.size = min(n.min, p.min), max(n.max, p.max), n.size+p.size
	}
	n.cover, n.edges = coverAlt(parts), [2]edge{edgeOf(parts, front), edgeOf(parts, back)}
	if len(parts) > 2 && n.min > 0 && n.size <= maxSize {
		n.table.filter = firstWords(n)
	}
	return n
}

func newRepeat(part *node, count int) *node {
	return &node{op: opRepeat, parts: []*node{part}, count: count, max: part.max * count, size: 1 + part.size*count, edges: part.edges}
}

// newWild returns a gap or an address: a node that takes words, whatever they are.
func newWild(op op, least, most int) *node {
	return &node{op: op, min: least, max: most, size: 1, edges: [2]edge{anyWord, anyWord}}
}

// isPlain reports whether n is only a choice of words.
func (n *node) isPlain() bool {
	return n.op == opSet || n.op == opAlt && !slices.ContainsFunc(n.parts, func(p *node) bool { return !p.isPlain() })
}

// A phrase is a compiled pattern. Its match is the body: the rest is context that must be there.
type phrase struct {
	whole               *node
	witness             witness
	first               filter // the words with which it can start; nil for any
	before, body, after *node
	*scope
}

// A scope is what the patterns of one rule in one language share.
type scope struct {
	rule    *Rule
	grammar *grammar
	unless  []*node
}

// A grammar holds the lexicons that the matcher itself reads in one language. Any may be nil.
type grammar struct {
	negation, negationAfter, negationException *node
	negationEnd, negationList, orderLead       *node
}
