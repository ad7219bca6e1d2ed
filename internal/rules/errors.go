package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Error is one fault in a rule file. Line and Column count from 1, Column in characters.
type Error struct {
	File         string
	Line, Column int
	Message      string
	// Excerpt is the source line and, below it, a caret at Column. It is safe for a terminal.
	Excerpt string
}

// Error returns the place and the message, on one line.
func (e Error) Error() string {
	return text.Spell(fmt.Appendf(nil, "%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message))
}

// Errors is every fault found in one load, in the order of the files.
type Errors []Error

// Error returns each fault with its excerpt.
func (es Errors) Error() string {
	var lines []string
	for _, e := range es {
		lines = append(lines, e.Error())
		for line := range strings.Lines(e.Excerpt) {
			lines = append(lines, "    "+strings.TrimSuffix(line, "\n"))
		}
	}
	return strings.Join(lines, "\n")
}

// A source is one file being loaded.
type source struct {
	name    string
	content string    // without a byte-order mark, and with LF line ends
	layer   int       // 0 is built in
	order   int       // among all files
	split   sync.Once // the parsers of two languages may report faults in one file at once
	lines   []string
}

func (s *source) line(n int) string {
	s.split.Do(func() { s.lines = strings.Split(s.content, "\n") })
	if n < 1 || n > len(s.lines) {
		return ""
	}
	return s.lines[n-1]
}

// A place is a position in a source. The zero place is nowhere, and comes before all others.
type place struct {
	src          *source
	line, column int
}

func (p place) compare(q place) int {
	order := func(p place) int {
		if p.src == nil {
			return -1
		}
		return p.src.order
	}
	return cmp.Or(order(p)-order(q), p.line-q.line, p.column-q.column)
}

// latest returns the place that was read last: where two settings clash, the newer is at fault.
func latest(places ...place) place { return slices.MaxFunc(places, place.compare) }

// excerpt shows the line, cut to a terminal's width round the column.
func (p place) excerpt() string {
	const before, after = 80, 40
	line := p.src.line(p.line)
	if strings.TrimSpace(line) == "" {
		return ""
	}
	at := runeOffset(line, p.column-1)
	show := func(s string) string { return text.Spell([]byte(strings.ReplaceAll(s, "\t", " "))) }
	head := show(line[runeOffset(line, p.column-1-before):at])
	tail := show(line[at : at+runeOffset(line[at:], after)])
	return head + tail + "\n" + strings.Repeat(" ", utf8.RuneCountInString(head)) + "^"
}

// runeOffset returns the byte offset of character n of s, clamped to s.
func runeOffset(s string, n int) int {
	for i := range s {
		if n--; n < 0 {
			return i
		}
	}
	return len(s)
}

// A scalar is a YAML string, or one line of one, and where it stands.
type scalar struct {
	text string
	place
}

// find returns the place of token, which is at offset in the text. YAML's quoting and folding
// hide the exact position, so it looks for the same occurrence of the token in the source.
func (s scalar) find(token string, offset int) place {
	if token == "" {
		return s.place
	}
	skip := strings.Count(s.text[:offset], token)
	// A line of the source holds at least one byte of the text.
	for n := s.line; n <= s.line+offset+1; n++ {
		line, from := s.src.line(n), 0
		if n == s.line {
			from = runeOffset(line, s.column-1)
		}
		for {
			i := strings.Index(line[from:], token)
			if i < 0 {
				break
			}
			if skip--; skip < 0 {
				return place{s.src, n, utf8.RuneCountInString(line[:from+i]) + 1}
			}
			from += i + len(token)
		}
	}
	return s.place
}

// maxErrors bounds the report on a file that is not a rule file at all.
const maxErrors = 200

type fault struct {
	place
	message string
}

// faults collects what is wrong with a load.
type faults []fault

func (f *faults) fail(at place, format string, args ...any) {
	*f = append(*f, fault{at, fmt.Sprintf(format, args...)})
}

// err returns the faults as Errors, or nil.
func (f faults) err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b fault) int { return a.compare(b.place) })
	f = slices.Compact(f)
	if len(f) > maxErrors {
		f[maxErrors].message += fmt.Sprintf(" (%d errors in all; the rest are not shown)", len(f))
		f = f[:maxErrors+1]
	}
	es := make(Errors, len(f))
	for i, e := range f {
		es[i] = Error{File: e.src.name, Line: e.line, Column: e.column, Message: e.message, Excerpt: e.excerpt()}
	}
	return es
}
