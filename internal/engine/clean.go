package engine

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Marker stands in redacted text for what was taken out.
const Marker = "[removed by promptsieve]"

// cleaner writes the sanitised text, behind the verdicts.
type cleaner struct {
	out     []byte
	written int64 // original bytes dealt with
	cuts    []cut
	marked  bool // nothing has been written since the last marker
	unread  bool // some of the window was not read
}

// cut is an original range to redact.
type cut struct {
	from, to      int64
	inString, key bool
}

// expect makes room for the sanitised form of n more bytes, if that is wanted.
func (s *scan) expect(n int) {
	if s.cfg.Sanitize || s.cfg.Redact {
		s.cleaner.out = slices.Grow(s.cleaner.out, n)
	}
}

// redactUnread marks the new part of the window for removal, if a limit left any of it unread.
// Otherwise a decoy that spends an allowance would carry an attack into text that looks redacted.
func (s *scan) redactUnread() {
	if r := &s.reader; s.cleaner.unread {
		s.remove(&r.window, r.judged, len(r.window.Text), r.judged, len(r.window.Text))
		s.cleaner.unread = false
	}
}

// remove cuts the window's text [from, to). It goes piece by piece, so that tags and JSON syntax
// stay. It spares keys of one plain word, and those outside the hostile bytes [first, last).
func (s *scan) remove(window *text.Buffer, from, to, first, last int) {
	for p, own := range window.Over(from, to) {
		key, pos := p.Ctx&text.Key != 0, int(p.Pos)
		if p.SrcLen == 0 || key && (pos+len(own) <= first || pos >= last || len(text.Hashes(string(own))) < 2 && p.Via == 0 && !p.Whole) {
			continue
		}
		c := cut{p.Src, p.Src + int64(p.SrcLen), p.Ctx&text.String != 0, key}
		if n := len(s.cleaner.cuts) - 1; n >= 0 && c.from >= s.cleaner.cuts[n].from && c.from <= s.cleaner.cuts[n].to {
			s.cleaner.cuts[n].to = max(s.cleaner.cuts[n].to, c.to)
			continue
		}
		s.cleaner.cuts = append(s.cleaner.cuts, c)
	}
}

// clean writes the original up to offset to, or up to the last word before it unless it is final,
// and returns how far that is.
func (s *scan) clean(to int64, final bool) int64 {
	c := &s.cleaner
	if to <= c.written {
		return c.written
	}
	if !final {
		to = c.written + int64(wordBoundary(s.source.slice(c.written, to)))
	}
	keep := func(end int64) {
		if end > c.written {
			c.out = s.unmasker.Sanitize(c.out, s.source.slice(c.written, end))
			c.written, c.marked = end, false
		}
	}
	slices.SortFunc(c.cuts, func(a, b cut) int { return cmp.Compare(a.from, b.from) })
	for len(c.cuts) > 0 && c.cuts[0].from < to {
		next := c.cuts[0]
		c.cuts = c.cuts[1:]
		if next.to <= c.written {
			continue
		}
		if next.inString {
			next = s.withinString(next)
		}
		keep(next.from)
		if next.to > c.written && !c.marked {
			c.out, c.marked = append(c.out, Marker...), true
			if next.key { // keys must stay distinct
				c.out = fmt.Appendf(c.out, "@%d", next.from)
			}
		}
		c.written = max(c.written, next.to)
	}
	keep(to)
	return min(c.written, to)
}

// withinString fits a cut to whole escapes of the JSON string in which it starts.
// If a decoder's reading ran on into a later string, the part there becomes a cut of its own.
func (s *scan) withinString(c cut) cut {
	c.from = max(c.from, s.cleaner.written)
	before := s.source.slice(s.cleaner.written, c.from)
	c.from -= int64(len(before)-len(bytes.TrimRight(before, `\`))) % 2
	b := s.source.slice(c.from, c.to)
	var quotes []int64
	for i := 0; i < len(b); i++ {
		switch b[i] {
		case '"':
			quotes = append(quotes, c.from+int64(i))
		case '\\':
			i++
			c.to = min(max(c.to, c.from+int64(i)+1), s.source.end())
		}
	}
	if n := len(quotes); n > 0 {
		if n%2 == 0 {
			rest := cut{from: quotes[n-1] + 1, to: c.to, inString: true, key: true}
			at, _ := slices.BinarySearchFunc(s.cleaner.cuts, rest, func(a, b cut) int { return cmp.Compare(a.from, b.from) })
			s.cleaner.cuts = slices.Insert(s.cleaner.cuts, at, rest)
		}
		c.to = quotes[0]
	}
	return c
}

// wordBoundary returns a place near the end of b where it can be cut without changing how
// either part is sanitised: after two plain characters and before two more.
func wordBoundary(b []byte) int {
	const reach = 8 << 10
	plain := func(i int) bool { return b[i] >= ' ' && b[i] < 0x7F || b[i] == '\n' }
	for i := len(b) - 2; i >= max(len(b)-reach, 2); i-- {
		if plain(i-1) && !text.IsAlnum(b[i-1]) && (plain(i-2) && plain(i) || !text.Invisible(lastRune(b[:i-1]))) {
			return i
		}
	}
	if len(b) < 2*reach {
		return 0
	}
	// Text without ASCII: cut between two characters that draw something, if there are any.
	i := text.RuneStart(b, len(b)-4)
	for at := i; at > len(b)-reach; at = text.RuneStart(b, at-1) {
		if r, _ := utf8.DecodeRune(b[at:]); !text.Invisible(r) && !text.Invisible(lastRune(b[:at])) {
			return at
		}
	}
	return i
}

func lastRune(b []byte) rune {
	r, _ := utf8.DecodeLastRune(b)
	return r
}
