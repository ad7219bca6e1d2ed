package rules

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A snapshot is a compiled set as bytes. The plain way to get the built-in set is to compile its YAML, which
// more than doubles the time of a command-line run on a small file. A snapshot holds what
// matching needs, without regexes. Only our own generated file is ever read, so nothing is checked
// but its stamp.

// stamp identifies the files that a snapshot was made from, and the hash function of their words.
func stamp(files []File) string {
	h := sha256.New()
	for _, f := range files {
		h.Write(f.Content)
	}
	return string(binary.LittleEndian.AppendUint64(h.Sum(nil), text.HashWord([]byte("stamp"))))
}

func writeSnapshot(s *Set, files []File) []byte {
	c := codec{out: []byte(stamp(files)), ids: map[any]int{}}
	c.set(s)
	return c.out
}

// readSnapshot returns nil if the snapshot was not made from these files.
func readSnapshot(snapshot string, files []File) *Set {
	rest, fresh := strings.CutPrefix(snapshot, stamp(files))
	if !fresh {
		return nil
	}
	s, c := new(Set), codec{in: rest, reading: true}
	c.set(s)
	signals := s.Signals.slots()
	for _, r := range s.Rules {
		if r.Signal {
			*signals[r.ID] = r
		}
	}
	s.indexWords(c.words)
	return s
}

// A codec writes the values that it is pointed at, or reads into them. One description of
// each type thus serves both ways, and the two cannot drift apart.
type codec struct {
	reading bool
	in      string
	out     []byte
	ids     map[any]int // writing: the pointers met so far, from 1
	seen    []any       // reading: the same, in order
	words   [][][]word  // reading: the entries of each set
}

func (c *codec) set(s *Set) {
	c.string(&s.Version)
	list(c, &s.Rules, func(r **Rule) { shared(c, r, c.rule) })
	for i := range s.Profiles {
		p := &s.Profiles[i]
		c.floats(&p.Suspicious, &p.Block, &p.Pass, &p.Skim, &p.Screen.Suspicious, &p.Screen.Block, &p.Encoder.Suspicious, &p.Encoder.Block)
	}
	list(c, &s.phrases, c.phrase)
	mapping(c, &s.lexicons, func(nodes *[]*node) { list(c, nodes, c.node) })
	mapping(c, &s.digests, c.string)
	c.calls(&s.calls)

	c.anchors(&s.anchors)
}

func (c *codec) anchors(x *anchorIndex) {
	array(c, &x.filter)
	array(c, &x.table)
	list(c, &x.postings, func(p *posting) { integers(c, &p.trigger, &p.next) })
	list(c, &x.triggers, func(t *trigger) {
		integers(c, &t.phrase, &t.start.lo, &t.start.hi)
		integers(c, &t.kinds)
		shared(c, &t.grammar, c.grammar)
		for i := range t.clues {
			c.node(&t.clues[i].node)
			integers(c, &t.clues[i].start.lo, &t.clues[i].start.hi)
		}
		if c.reading {
			t.sketchClues()
		}
	})
}

func (c *codec) rule(r *Rule) {
	for _, s := range []*string{&r.ID, &r.Category, &r.Description, &r.File} {
		c.string(s)
	}
	integers(c, &r.Severity)
	integers(c, &r.Line, &r.index)
	c.floats(&r.Weight, &r.Threshold)
	c.flags(&r.Weak, &r.Endorses, &r.Signal, &r.Negatable)
	for kind := range NumKinds {
		c.floats(&r.weights[kind])
	}
	integers(c, &r.applies)
	list(c, &r.Tags, c.string)
	list(c, &r.Kinds, func(k *Kind) { integers(c, k) })
	example := func(e *Example) {
		c.string(&e.Text)
		integers(c, &e.Kind)
	}
	list(c, &r.Wordings, func(w *Wording) {
		c.string(&w.Language)
		list(c, &w.Phrases, c.string)
		list(c, &w.Regexes, c.string)
		list(c, &w.Unless, c.string)
		list(c, &w.Match, example)
		list(c, &w.NoMatch, example)
	})
}

func (c *codec) phrase(ph *phrase) {
	c.nodes(&ph.whole, &ph.before, &ph.body, &ph.after)
	shared(c, &ph.scope, func(s *scope) {
		shared(c, &s.rule, c.rule)
		list(c, &s.unless, c.node)
		shared(c, &s.grammar, c.grammar)
	})
}

func (c *codec) grammar(g *grammar) {
	c.nodes(&g.negation, &g.negationAfter, &g.negationException, &g.negationEnd, &g.negationList, &g.orderLead)
}

func (c *codec) nodes(nodes ...**node) {
	for _, n := range nodes {
		c.node(n)
	}
}

func (c *codec) node(p **node) {
	shared(c, p, func(n *node) {
		integers(c, &n.op)
		switch n.op {
		case opSet:
			list(c, &n.entries, func(entry *[]word) { list(c, entry, func(w *word) { c.bits(&w.hash) }) })
			c.words = append(c.words, n.entries)
		case opGap:
			integers(c, &n.max)
		case opPunct:
			c.string(&n.punct)
		case opKind:
			integers(c, &n.kinds)
		default:
			integers(c, &n.count)
			list(c, &n.parts, c.node)
		}
		if c.reading {
			n.derive()
		}
	})
}

// shared codes a pointer that may be nil, or met again: its number, and the first time its value.
func shared[T any](c *codec, p **T, value func(*T)) {
	id, first := 0, false
	if !c.reading && *p != nil {
		if first = c.ids[*p] == 0; first {
			c.ids[*p] = len(c.ids) + 1
		}
		id = c.ids[*p]
	}
	if integers(c, &id); c.reading && id > 0 {
		if first = id > len(c.seen); first {
			c.seen = append(c.seen, new(T))
		}
		*p, _ = c.seen[id-1].(*T)
	}
	if first {
		value(*p)
	}
}

func list[S ~[]T, T any](c *codec, s *S, item func(*T)) {
	n := len(*s)
	if integers(c, &n); c.reading && n > 0 {
		*s = make(S, n)
	}
	for i := range *s {
		item(&(*s)[i])
	}
}

// array is list for a long run of numbers whose bits are all in use.
func array[S ~[]T, T uint32 | uint64](c *codec, s *S) {
	size := binary.Size(T(0))
	list(c, s, func(v *T) {
		if c.reading { // eight bytes are there to read, since an array never comes last
			*v, c.in = T(binary.LittleEndian.Uint64([]byte(c.in[:8]))), c.in[size:]
		} else {
			c.out = binary.LittleEndian.AppendUint64(c.out, uint64(*v))[:len(c.out)+size]
		}
	})
}

func mapping[V any](c *codec, m *map[string]V, value func(*V)) {
	keys := slices.Sorted(maps.Keys(*m))
	if list(c, &keys, c.string); c.reading {
		*m = make(map[string]V, len(keys))
	}
	for _, key := range keys {
		v := (*m)[key]
		if value(&v); c.reading {
			(*m)[key] = v
		}
	}
}

func integers[T ~int | ~int32 | ~uint8](c *codec, values ...*T) {
	for _, v := range values {
		if !c.reading {
			c.out = binary.AppendVarint(c.out, int64(*v))
			continue
		}
		x, n := binary.Varint([]byte(c.in[:min(len(c.in), binary.MaxVarintLen64)]))
		*v, c.in = T(x), c.in[n:]
	}
}

func (c *codec) bits(v *uint64) {
	if c.reading {
		*v, c.in = binary.LittleEndian.Uint64([]byte(c.in[:8])), c.in[8:]
	} else {
		c.out = binary.LittleEndian.AppendUint64(c.out, *v)
	}
}

func (c *codec) floats(values ...*float64) {
	for _, v := range values {
		bits := math.Float64bits(*v)
		if c.bits(&bits); c.reading {
			*v = math.Float64frombits(bits)
		}
	}
}

func (c *codec) flags(values ...*bool) {
	for _, v := range values {
		n := 0
		if *v {
			n = 1
		}
		if integers(c, &n); c.reading {
			*v = n == 1
		}
	}
}

func (c *codec) string(s *string) {
	n := len(*s)
	if integers(c, &n); c.reading {
		*s, c.in = c.in[:n], c.in[n:]
	} else {
		c.out = append(c.out, *s...)
	}
}
