package rules

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	// minLiteral is the bytes of a literal that the search filters on.
	minLiteral = 3
	// maxLiterals bounds the literals of one pattern.
	maxLiterals = 256
	// maxSteps bounds a compiled pattern. A counted repeat takes two steps a character.
	maxSteps = 4 * maxSpanBytes
)

// A regex runs only in windows round its literals, of which every match holds one.
type regex struct {
	*scope
	re    *regexp.Regexp
	reach int // the most characters, other than white space, in a match
}

type literal struct {
	text  string
	regex int
}

// A regexIndex finds the literals of all patterns in one pass, by their first three bytes.
type regexIndex struct {
	regexes  []regex
	literals []literal
	table    table // first bytes -> 1 + an index in lists
	lists    [][]literal
}

// A window is a range of the text in which one regex has yet to run.
type window struct {
	from, to int
	// slack is how many characters that count lie between the latest literal, at last, and to.
	slack, last int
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
		return fmt.Errorf("every match of a regex must hold a literal of %d bytes or more, or it would run over all text", minLiteral)
	}
	reach := longestMatch(tree)
	if reach > maxSpanBytes {
		return fmt.Errorf(`a match must fit %d characters besides white space: bound each repeat, as in \w{1,40} or .{0,200}`, maxSpanBytes)
	}
	if program, err := syntax.Compile(tree.Simplify()); err != nil || len(program.Inst) > maxSteps {
		return fmt.Errorf("the regex takes more than %d steps a character: shorten its repeats", maxSteps)
	}
	for _, text := range literals {
		x.literals = append(x.literals, literal{text, len(x.regexes)})
	}
	x.regexes = append(x.regexes, regex{s, re, reach})
	return nil
}

// requiredLiterals returns literals of which every match holds one, or nil.
func requiredLiterals(re *syntax.Regexp) []string {
	if all := spellOut(re); shortest(all) >= minLiteral {
		return all
	}
	var best []string
	consider := func(literals []string) {
		if n := shortest(literals); n >= minLiteral && n > shortest(best) {
			best = literals
		}
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus, syntax.OpRepeat:
		if re.Op != syntax.OpRepeat || re.Min > 0 {
			best = requiredLiterals(re.Sub[0])
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			literals := requiredLiterals(sub)
			if best = append(best, literals...); literals == nil || len(best) > maxLiterals {
				return nil
			}
		}
	case syntax.OpConcat:
		run := []string{""} // the spellings of the parts since the last one that has too many
		for _, sub := range re.Sub {
			consider(requiredLiterals(sub))
			if run = product(run, spellOut(sub)); run == nil {
				run = []string{""}
			}
			consider(run)
		}
	}
	return best
}

// spellOut returns every string that re matches, in one letter case, or nil if there are too many.
func spellOut(re *syntax.Regexp) (all []string) {
	const maxClass = 8
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginLine, syntax.OpEndLine:
		return []string{""}
	case syntax.OpLiteral:
		return []string{string(re.Rune)}
	case syntax.OpCapture:
		return spellOut(re.Sub[0])
	case syntax.OpCharClass:
		for i := 0; i < len(re.Rune); i += 2 {
			for r := re.Rune[i]; r <= re.Rune[i+1]; r++ {
				if all = append(all, string(r)); len(all) > maxClass {
					return nil
				}
			}
		}
	case syntax.OpConcat:
		all = []string{""}
		for _, sub := range re.Sub {
			all = product(all, spellOut(sub))
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			some := spellOut(sub)
			if all = append(all, some...); some == nil || len(all) > maxLiterals {
				return nil
			}
		}
	}
	return all
}

func product(heads, tails []string) (all []string) {
	if len(heads)*len(tails) > maxLiterals || len(heads) > 0 && len(heads[0]) > maxSpanBytes {
		return nil
	}
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

func shortest(literals []string) int {
	if len(literals) == 0 {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}

// counts reports whether a character counts towards the length of a match.
func counts(r rune) bool { return r > ' ' }

// longestMatch returns the most characters that count in a match, or more than maxSpanBytes.
func longestMatch(re *syntax.Regexp) (n int) {
	switch re.Op {
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			if counts(r) {
				n++
			}
		}
	case syntax.OpCharClass:
		if slices.ContainsFunc(re.Rune, counts) {
			n = 1
		}
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		n = 1
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			n = max(n, longestMatch(sub))
		}
	default:
		for _, sub := range re.Sub {
			n += longestMatch(sub)
		}
		if re.Op == syntax.OpStar || re.Op == syntax.OpPlus || re.Op == syntax.OpRepeat && re.Max < 0 {
			n *= maxSpanBytes + 1
		} else if re.Op == syntax.OpRepeat {
			n *= re.Max
		}
	}
	return min(n, maxSpanBytes+1)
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
	x.table = newTable(8 * len(byKey))
	for key, list := range byKey {
		x.lists = append(x.lists, list)
		*x.table.put(key) = int32(len(x.lists))
	}
}

func hasPrefixFold(b []byte, prefix string) bool {
	for _, want := range prefix {
		got, size := utf8.DecodeRune(b)
		for r := unicode.SimpleFold(want); r != got; r = unicode.SimpleFold(r) {
			if r == want {
				return false
			}
		}
		if size == 0 {
			return false
		}
		b = b[size:]
	}
	return true
}

func (m *Matcher) matchRegexes(x *regexIndex) {
	if len(x.regexes) == 0 {
		return
	}
	m.windows = append(m.windows[:0], make([]window, len(x.regexes))...)
	b := m.e.w.Text
	for i := 0; i+minLiteral <= len(b); i++ {
		if key := headKey(b[i:]); x.table.passes(key) != 0 {
			if list := x.table.find(key).value; list != 0 {
				for _, l := range x.lists[list-1] {
					if re := &x.regexes[l.regex]; re.rule.applies[m.e.kind] && hasPrefixFold(b[i:], l.text) {
						m.widen(re, &m.windows[l.regex], i)
					}
				}
			}
		}
	}
	for i := range x.regexes {
		m.runRegex(&x.regexes[i], m.windows[i])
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
		if from == to || !re.rule.negatable || !m.e.negated(from, to) {
			m.record(re.scope, from, to, lo, hi)
		}
	}
}
