package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/promptsieve/promptsieve/internal/text"
)

// The limits on what a file can make the parser build.
const (
	maxDepth     = 32      // brackets and concepts within each other
	maxSpellings = 1024    // from the braces in one run of words
	maxKeys      = 1 << 22 // words in all entries, with their braces expanded, and anchors in all phrases
)

// A parser compiles one language's phrases and lexicons. The grammar, which a lexicon line enters at choice:
//
//	phrase   = [sequence "<<"] sequence [">>" sequence]
//	choice   = sequence {("|" | ",") sequence}
//	sequence = {words | item}
//	item     = "!" item | ("@"concept | "(" choice ")" | "[" choice "]") ["*"n] | ".."n | "<"term">" | '"'punct'"' | ":"
type parser struct {
	faults
	language string
	lexicons map[conceptName][]scalar
	keys     *atomic.Int64    // counted against maxKeys, by the parsers of all languages
	concepts map[string]*node // nil for a faulty concept
	open     []string         // the concepts being parsed, to find cycles
	nodes    map[string]*node // by their text: many runs of words and items recur
	words    [][]word         // chunks that back every entry
	spelling []byte
	split    text.Words
	depth    int
	cursor
}

// A cursor is a position in one phrase or lexicon line.
type cursor struct {
	source scalar
	pos    int
	failed bool
}

// spend counts keys against the limit for the whole set.
func (p *parser) spend(start, keys int) {
	if p.keys.Add(int64(keys)) > maxKeys {
		p.stop(start, "the lexicons and phrases expand to more than %d words and word pairs in all", maxKeys)
	}
}

// stop reports the first fault in the line, at the text from start to the cursor, and abandons the line.
func (p *parser) stop(start int, format string, args ...any) {
	if !p.failed {
		token, _, _ := strings.Cut(p.source.text[start:max(p.pos, start)], " ")
		if len(p.faults) > maxErrors { // it will not be shown, and finding a token takes a search
			token = ""
		}
		p.fail(p.source.find(token, start), format, args...)
	}
	p.abandon()
}

func (p *parser) abandon() { p.failed, p.pos = true, len(p.source.text) }

// next skips white space and returns what is left of the line.
func (p *parser) next() string {
	for p.pos < len(p.source.text) && text.IsSpace(p.source.text[p.pos]) {
		p.pos++
	}
	return p.source.text[p.pos:]
}

func (p *parser) take(token string) bool {
	ok := strings.HasPrefix(p.next(), token)
	if ok {
		p.pos += len(token)
	}
	return ok
}

// finish reports whether the whole line was read without a fault.
func (p *parser) finish() bool {
	if rest := p.next(); rest != "" {
		hint := ""
		if rest[0] == '|' {
			hint = ": put alternatives in brackets, as in (a | b)"
		}
		p.pos++
		p.stop(p.pos-1, "unexpected %q%s", rest[:1], hint)
	}
	return !p.failed
}

// bounded returns n, after checking the limits that keep matching linear.
func (p *parser) bounded(start int, n *node) *node {
	if n.max > maxWords {
		p.stop(start, "this can span %d words, and the limit is %d", n.max, maxWords)
	} else if n.size > maxSize {
		p.stop(start, "this has %d parts with its concepts written out, and the limit is %d", n.size, maxSize)
	}
	if p.failed {
		return nothing
	}
	return n
}

func (p *parser) phrase(source scalar) (ph phrase, ok bool) {
	p.cursor = cursor{source: source}
	body := p.sequence(false)
	var before, after []*node
	if p.take("<<") {
		before, body = body, p.sequence(false)
		ph.before = newSeq(before)
	}
	if p.take(">>") {
		after = p.sequence(false)
		ph.after = newSeq(after)
	}
	if !p.finish() {
		return ph, false
	}
	ph.body, ph.whole = newSeq(body), p.bounded(0, newSeq(slices.Concat(before, body, after)))
	if ph.body.min == 0 || ph.whole.cover.keys == 0 {
		p.stop(0, "a phrase needs a word that is not optional, or it would be tried everywhere")
	}
	p.spend(0, ph.whole.cover.keys)
	return ph, !p.failed
}

// guard parses an unless phrase. It returns nil after a fault.
func (p *parser) guard(source scalar) *node {
	p.cursor = cursor{source: source}
	n := p.bounded(0, newSeq(p.sequence(false)))
	if !p.finish() {
		return nil
	}
	return n
}

// concept returns a lexicon's node, or nil if it is absent or faulty.
func (p *parser) concept(name string) *node {
	lines := p.lexicons[conceptName{p.language, name}]
	if n, done := p.concepts[name]; done || len(lines) == 0 {
		return n
	}
	outer := p.cursor
	p.open = append(p.open, name)
	var c choice
	ok := true
	for _, line := range lines {
		p.cursor = cursor{source: line}
		p.choice(&c, true)
		ok = p.finish() && ok
	}
	var n *node
	if ok {
		if n = p.bounded(0, c.node()); p.failed {
			n = nil
		}
	}
	p.cursor, p.open, p.concepts[name] = outer, p.open[:len(p.open)-1], n
	return n
}

func (p *parser) grammar() *grammar {
	// The matcher reads these while it judges a gap or a term, so they cannot hold either.
	get := func(name string) *node {
		n := p.concept(name)
		if n != nil && !n.isPlain() {
			lines := p.lexicons[conceptName{p.language, name}]
			p.fail(lines[len(lines)-1].place, "the lexicon %s takes only plain words", name)
			return nil
		}
		return n
	}
	return &grammar{
		get("negation"), get("negation_after"), get("negation_exception"),
		get("negation_end"), get("negation_list"), get("order_lead"),
	}
}

// A choice gathers alternatives. Those that are plain words share one set.
type choice struct {
	entries [][]word
	others  []*node
}

func (c *choice) node() *node {
	if len(c.entries) > 0 {
		return newGroup(opAlt, append([]*node{newSet(c.entries)}, c.others...))
	}
	if len(c.others) == 0 {
		return nothing
	}
	return newGroup(opAlt, c.others)
}

// choice reads alternatives into c. In a lexicon a comma separates them too, and may end the line.
func (p *parser) choice(c *choice, commas bool) {
	for {
		start := p.pos
		run := p.run(commas)
		if rest := p.next(); run != "" && (rest == "" || strings.IndexByte("|,)]", rest[0]) >= 0) {
			c.entries = p.appendEntries(c.entries, run)
		} else {
			p.pos = start
			c.others = append(c.others, p.bounded(start, newSeq(p.sequence(commas))))
		}
		if !p.take("|") && (!commas || !p.take(",") || p.next() == "") {
			return
		}
	}
}

// sequence reads at least one part.
func (p *parser) sequence(commas bool) (parts []*node) {
	for {
		run := p.run(commas)
		if start := p.pos; run != "" {
			if p.nodes[run] == nil {
				entries := p.appendEntries(nil, run)
				if p.failed {
					break
				}
				p.nodes[run] = newSet(entries)
			}
			parts = append(parts, p.nodes[run])
		} else if n := p.item(); n != nil && !p.failed {
			source := p.source.text[start:p.pos]
			p.nodes[source] = cmp.Or(p.nodes[source], n)
			parts = append(parts, p.nodes[source])
		} else {
			break
		}
	}
	if len(parts) == 0 {
		start := min(p.pos, len(p.source.text)-1)
		p.pos = start + 1
		p.stop(start, "expected a word or a concept here")
	}
	if p.failed {
		return []*node{nothing}
	}
	return parts
}

// item reads anything but plain words. It returns nil at the end of a sequence.
func (p *parser) item() *node {
	rest := p.next()
	start := p.pos
	switch {
	case strings.HasPrefix(rest, "<<"):
		return nil
	case p.take(".."):
		return newNode(node{op: opGap, max: int32(p.count(start))})
	case p.take(":"):
		return newNode(node{op: opPunct, punct: ":"})
	case p.take(`"`):
		return p.punct(start, p.until(start, `"`))
	case p.take("<"):
		return p.term(start, strings.Fields(strings.ToLower(p.until(start, ">"))))
	case p.take("!"):
		return p.negation(start)
	}
	n := p.group()
	if n != nil && strings.HasPrefix(p.source.text[p.pos:], "*") {
		p.pos++
		n = p.bounded(start, newRepeat(n, p.count(p.pos-1)))
	}
	return n
}

// negation reads what follows a "!".
func (p *parser) negation(start int) *node {
	if rest := p.next(); rest != "" && strings.IndexByte(`@("<:`, rest[0]) >= 0 {
		if n := p.item(); n != nil && n.op != opRepeat {
			return newNode(node{op: opNot, parts: []*node{n}})
		}
	}
	p.pos = start + 1
	p.stop(start, `"!" goes before round brackets, a concept, a term or quoted punctuation, as in !(word)`)
	return nil
}

// group reads a concept or brackets, or returns nil.
func (p *parser) group() *node {
	rest := p.next()
	start := p.pos
	if rest == "" || strings.IndexByte("@([", rest[0]) < 0 {
		return nil
	}
	p.pos++
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth {
		p.stop(start, "brackets and concepts nest more than %d deep", maxDepth)
		return nil
	}
	if rest[0] == '@' {
		return p.reference(start)
	}
	closer := ")"
	if rest[0] == '[' {
		closer = "]"
	}
	var c choice
	if p.choice(&c, false); !p.take(closer) {
		p.pos = start + 1
		p.stop(start, "this bracket is not closed")
	}
	if rest[0] == '[' {
		return newRepeat(c.node(), 1)
	}
	return c.node()
}

func (p *parser) reference(start int) *node {
	for p.pos < len(p.source.text) && isLabelByte(p.source.text[p.pos]) {
		p.pos++
	}
	name := conceptName{p.language, strings.ToLower(p.source.text[start+1 : p.pos])}
	if _, ok := p.lexicons[name]; !ok {
		p.stop(start, "language %s has no lexicon named %.40q", name.language, name.name)
		return nil
	}
	if slices.Contains(p.open, name.name) {
		p.stop(start, "the lexicon %s includes itself", name.name)
		return nil
	}
	n := p.concept(name.name)
	if n == nil {
		p.abandon() // the lexicon's own fault is already reported
	}
	return n
}

// count reads the number after ".." or "*".
func (p *parser) count(start int) int {
	rest := p.source.text[p.pos:]
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	p.pos += len(digits)
	n, err := strconv.Atoi(digits)
	if err != nil || n < 1 || n > maxWords {
		p.stop(start, "expected a count from 1 to %d, as in ..5 or @word*3", maxWords)
		return 0
	}
	return n
}

// until reads up to and past the closer.
func (p *parser) until(start int, closer string) string {
	inner, _, ok := strings.Cut(p.source.text[p.pos:], closer)
	if !ok {
		p.stop(start, "no %s closes this", closer)
		return ""
	}
	p.pos += len(inner) + len(closer)
	return inner
}

func (p *parser) punct(start int, punct string) *node {
	if p.split.Split([]byte(punct)); punct == "" || len(punct) > maxPunct || len(p.split.Hash) > 0 || strings.Contains(punct, " ") {
		p.stop(start, `quotes hold up to %d bytes of punctuation and nothing else, as in "<|"`, maxPunct)
	}
	return newNode(node{op: opPunct, punct: punct})
}

var terms = map[string]op{
	"email": opEmail, "url": opURL, "start": opStart, "end": opStart, "line": opLine, "quote": opQuote, "order": opOrder,
}

func (p *parser) term(start int, fields []string) *node {
	if len(fields) == 1 && terms[fields[0]] != opSet {
		return newNode(node{op: terms[fields[0]]})
	}
	if len(fields) < 2 || fields[0] != "in" {
		p.stop(start, `unknown term: use <email>, <url>, <start>, <end>, <line>, <order>, <quote> or <in KIND...>, or quote punctuation, as in "<"`)
		return nil
	}
	n := newNode(node{op: opKind})
	for _, name := range fields[1:] {
		var kind Kind
		if err := kind.UnmarshalText([]byte(name)); err != nil {
			p.stop(start, "%v", err)
		}
		n.kinds |= 1 << kind
	}
	return n
}
