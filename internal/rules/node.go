package rules

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The limits on a phrase.
const (
	// maxWords is the most words that a phrase can span. Positions are bits of a uint64, so
	// this leaves room to try 16 starts at once, or more for a shorter phrase.
	maxWords = 48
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
	opPunct // punct is in the punctuation here
	opQuote // a quotation opens here
	opStart // a clause starts or ends here
	opLine  // a line or a sentence starts here
	opOrder // a verb here is an order
	opKind  // the text is of one of the kinds
)

// A node is a piece of a phrase. Concepts are shared, so nodes form an acyclic graph.
// The fields that evaluation reads come first, and fill two cache lines.
type node struct {
	first    simd.Sketch // the words with which it can start
	op       op
	count    uint8   // opRepeat
	kinds    kindSet // opKind
	min, max int32   // words taken
	size     int     // the nodes in it, with its concepts written out
	parts    []*node
	// table maps the key of each entry of an opSet to isEntry, and of each proper prefix to isPrefix.
	table   table
	punct   string
	entries [][]word
	*plan   // nil in a snapshot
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

// A kindSet has a bit for each kind.
type kindSet uint8

func (s kindSet) has(kind Kind) bool { return s>>(kind&7)&1 != 0 }

// newNode completes a node from its op and its parts, entries or punct.
func newNode(n node) *node {
	n.derive()
	n.plan = newPlan(&n)
	return &n
}

func newSet(entries [][]word) *node { return newNode(node{op: opSet, entries: entries}) }

// newGroup returns a sequence or a choice of the parts.
func newGroup(op op, parts []*node) *node {
	if len(parts) == 1 {
		return parts[0]
	}
	return newNode(node{op: op, parts: parts})
}

func newSeq(parts []*node) *node { return newGroup(opSeq, parts) }

func newRepeat(part *node, count int) *node {
	return newNode(node{op: opRepeat, parts: []*node{part}, count: uint8(count)})
}

// nothing takes no words. It stands in for a piece that has a fault.
var nothing = newNode(node{op: opSeq})

// derive works out n's size, the words that it takes, its first words and its table.
func (n *node) derive() {
	n.size = 1
	for _, p := range n.parts {
		n.size += p.size * max(int(n.count), 1)
	}
	switch n.op {
	case opSet:
		n.indexEntries()
	case opSeq:
		for _, p := range n.parts {
			if n.min == 0 {
				n.first.Merge(&p.first)
			}
			n.min, n.max = n.min+p.min, n.max+p.max
		}
	case opAlt:
		n.min = n.parts[0].min
		for _, p := range n.parts {
			n.first.Merge(&p.first)
			n.min, n.max = min(n.min, p.min), max(n.max, p.max)
		}
	case opRepeat:
		n.first, n.max = n.parts[0].first, n.parts[0].max*int32(n.count)
	case opGap:
		n.first.Fill()
	case opEmail, opURL:
		n.first.Fill()
		n.min, n.max = 1, maxAddressWords
	default:
	}
}

func (n *node) indexEntries() {
	total := 0
	n.min = int32(len(n.entries[0]))
	for _, entry := range n.entries {
		n.first.Add(entry[0].hash)
		n.min, n.max, total = min(n.min, int32(len(entry))), max(n.max, int32(len(entry))), total+len(entry)
	}
	n.table = newTable(total)
	for _, entry := range n.entries {
		var key uint64
		for i, w := range entry {
			flag := isPrefix
			if key = simd.Chain(key, w.hash); i == len(entry)-1 {
				flag = isEntry
			}
			n.table.put(key, n.table.get(key)|flag)
		}
	}
}

// isPlain reports whether n is only a choice of words.
func (n *node) isPlain() bool {
	return n.op == opSet || n.op == opAlt && !slices.ContainsFunc(n.parts, func(p *node) bool { return !p.isPlain() })
}

// A phrase is a compiled pattern. Its match is the body: the rest is context that must be there.
type phrase struct {
	whole               *node
	before, body, after *node
	*scope
}

// A span is a number of words from lo to hi.
type span struct{ lo, hi int32 }

func exactly(words int) span { return span{int32(words), int32(words)} }

func (s span) plus(t span) span { return span{s.lo + t.lo, s.hi + t.hi} }

func (s span) minus(t span) span { return span{s.lo - t.hi, s.hi - t.lo} }

func (n *node) length() span { return span{n.min, n.max} }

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
