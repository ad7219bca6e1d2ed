package rules

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

const (
	// minLiteral is the bytes of a literal that the search filters on.
	minLiteral = 3
	// maxLiterals bounds the literals of one pattern.
	maxLiterals = 256
	// maxSteps bounds a compiled pattern. A counted repeat takes two steps a character.
	maxSteps = 4 * maxSpanBytes
	// loadPerByte bounds a window's load. It lets a regex with .{0,200} in it meet its literal every 13 bytes,
	// as "http" does in no list of URLs.
	loadPerByte = 32
)

// A regex runs only in windows round its literals, of which every match holds one.
type regex struct {
	*scope
	re    *regexp.Regexp
	reach int // the most characters, other than white space, in a match
	steps int // in its program
}

type literal struct {
	text  string
	regex int
}

// A regexIndex finds the literals of all patterns in one pass, by their first three bytes.
type regexIndex struct {
	regexes  []regex
	literals []literal
	filter   simd.Filter
	table    table // first bytes -> 1 + an index in lists
	lists    [][]literal
}

// A window is a range of the text in which one regex has yet to run.
type window struct {
	from, to int
	// slack is how many characters that count lie between the latest literal, at last, and to.
	slack, last int
	// load adds up the regex's steps for each literal so far. Each may start a run through all of them.
	load int
}

func (x *regexIndex) add(s *scope, pattern string) error {
	tree, err := syntax.Parse(pattern, syntax.Perl&^syntax.OneLine|syntax.FoldCase)
	if e, ok := errors.AsType[*syntax.Error](err); ok {
		return fmt.Errorf("invalid regex: %s: %.40q", e.Code, e.Expr)
	}
	re, err := regexp.Compile("(?im)" + pattern)
	if err != nil {
		return fmt.Errorf("invalid regex: %w", err)
	}
	literals := requiredLiterals(tree)
	if literals == nil {
		return fmt.Errorf("every match of a regex must hold a literal of %d bytes or more, not all white space, or it would run over all text", minLiteral)
	}
	reach := longestMatch(tree)
	if reach > maxSpanBytes {
		return fmt.Errorf(`a match must fit %d characters besides white space: bound each repeat, as in \w{1,40} or .{0,200}`, maxSpanBytes)
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil || len(program.Inst) > maxSteps {
		return fmt.Errorf("the regex takes more than %d steps a character: shorten its repeats", maxSteps)
	}
	for _, text := range literals {
		x.literals = append(x.literals, literal{text, len(x.regexes)})
	}
	x.regexes = append(x.regexes, regex{s, re, reach, len(program.Inst)})
	return nil
}

// headKey returns the key of the first three bytes of b. It ignores the case of ASCII letters.
func headKey(b []byte) uint64 {
	x := (uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | 0x202020) * 0x9e3779b97f4a7c15
	return x ^ x>>40
}

// appendHeadKeys appends the keys of prefix followed by rest in every letter case.
func appendHeadKeys(keys []uint64, prefix []byte, rest string) []uint64 {
	if len(prefix) >= minLiteral {
		return append(keys, headKey(prefix))
	}
	first, size := utf8.DecodeRuneInString(rest)
	if size == 0 {
		return keys
	}
	for r := unicode.SimpleFold(first); ; r = unicode.SimpleFold(r) {
		if keys = appendHeadKeys(keys, utf8.AppendRune(prefix, r), rest[size:]); r == first {
			return keys
		}
	}
}

func (x *regexIndex) index() {
	byKey := map[uint64][]literal{}
	for _, l := range x.literals {
		keys := appendHeadKeys(nil, nil, l.text)
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			byKey[key] = append(byKey[key], l)
		}
	}
	// The filter is roomy because it is asked at every byte.
	x.filter, x.table = simd.NewFilter(8*len(byKey)), newTable(len(byKey))
	for key, list := range byKey {
		x.lists = append(x.lists, list)
		x.filter.Add(key)
		x.table.put(key, len(x.lists))
	}
}

// foldedPrefix returns how many bytes of prefix b starts with, in any letter case.
func foldedPrefix(b []byte, prefix string) int {
	for i, want := range prefix {
		got, size := utf8.DecodeRune(b)
		for r := want; r != got; {
			if r = unicode.SimpleFold(r); r == want {
				return i
			}
		}
		if size == 0 {
			return i
		}
		b = b[size:]
	}
	return len(prefix)
}

func (m *Matcher) matchRegexes(x *regexIndex) {
	if len(x.regexes) == 0 {
		return
	}
	e, b := &m.e, m.e.w.Text
	m.windows = append(m.windows[:0], make([]window, len(x.regexes))...)
	e.Allow(m.budget.allowance - e.Left()) // what the phrases spent is no loss to the regexes
	for i := 0; i+minLiteral <= len(b); i++ {
		if key := headKey(b[i:]); x.filter.Test(key) != 0 {
			if list := x.table.get(key); list != 0 {
				m.tryLiterals(x, x.lists[list-1], i)
			}
		}
	}
	e.Allow(m.budget.allowance) // for the windows that are still open
	for i := range x.regexes {
		m.runRegex(&x.regexes[i], m.windows[i])
	}
}

// tryLiterals widens the window of each regex that has one of the literals at offset at.
func (m *Matcher) tryLiterals(x *regexIndex, literals []literal, at int) {
	e, b := &m.e, m.e.w.Text
	for _, l := range literals {
		if e.Exhausted() {
			m.budget.skip(at)
			return
		}
		re, win, same := &x.regexes[l.regex], &m.windows[l.regex], foldedPrefix(b[at:], l.text)
		if e.step(1 + same); same < len(l.text) || !re.rule.applies.has(e.kind) {
			continue
		}
		if win.load += re.steps; win.load > loadPerByte*max(len(b), leastBytes) {
			m.budget.skip(at)
		} else {
			m.widen(re, win, at)
		}
	}
}

// widen makes the window cover any match that holds the literal at offset at, and one character
// more each way so that ^, $ and \b see the true text. It passes over each byte at most twice.
func (m *Matcher) widen(re *regex, win *window, at int) {
	b := m.e.w.Text
	if at >= win.to {
		from := at
		for n := 0; from > win.to && n <= re.reach; {
			r, size := utf8.DecodeLastRune(b[:from])
			if from -= size; counts(r) {
				n++
			}
		}
		if from > win.to {
			m.runRegex(re, *win)
			win.from = from
		}
		win.to, win.slack, win.last = at, 0, at
	}
	for _, r := range string(b[win.last:at]) {
		if counts(r) {
			win.slack--
		}
	}
	for win.last = at; win.to < len(b) && win.slack <= re.reach; {
		r, size := utf8.DecodeRune(b[win.to:])
		if win.to += size; counts(r) {
			win.slack++
		}
	}
}

func (m *Matcher) runRegex(re *regex, win window) {
	if win.to == 0 {
		return
	}
	w := m.e.w
	m.e.grammar = re.grammar
	for _, match := range re.re.FindAllIndex(w.Text[win.from:win.to], -1) {
		lo, hi := win.from+match[0], win.from+match[1]
		from := w.Index(lo)
		to, _ := slices.BinarySearch(w.Start, int32(hi))
		if from == to || !re.rule.Negatable || !m.e.negated(from, to) {
			m.record(re.scope, from, to, lo, hi)
		}
		if m.e.Exhausted() {
			m.budget.skip(lo)
			return
		}
	}
}
