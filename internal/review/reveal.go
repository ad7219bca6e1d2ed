package review

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A segment is a run of text that is shown in one way.
type segment struct {
	Text string
	// Marked text is part of a finding.
	Marked bool
	// Spelled text stands for what could not be seen.
	Spelled bool
}

// A span is the bytes [start, end) of a text.
type span struct{ start, end int }

// reveal cuts content[from:to] into segments, marking the spans, which are in order and apart.
func reveal(content []byte, from, to int, marks []span) (all []segment) {
	for _, m := range marks {
		if start, end := max(m.start, from), min(m.end, to); start < end {
			all = appendSegments(all, content[from:start], false)
			all, from = appendSegments(all, content[start:end], true), end
		}
	}
	return appendSegments(all, content[from:to], false)
}

func appendSegments(all []segment, b []byte, marked bool) []segment {
	plain := 0 // b[:plain] can be seen as it is
	flush := func() {
		if plain > 0 {
			all = append(all, segment{Text: string(b[:plain]), Marked: marked})
		}
	}
	for plain < len(b) {
		spelling, width := spellRun(b[plain:])
		if spelling == "" {
			plain += width
			continue
		}
		flush()
		all = append(all, segment{Text: spelling, Marked: marked, Spelled: true})
		b, plain = b[plain+width:], 0
	}
	flush()
	return all
}

// White space is spelled once there is enough of it to push text out of sight.
const (
	manyLines  = 6
	manySpaces = 80
)

// spellRun measures the run that starts b, and spells it if it cannot be seen as it is.
func spellRun(b []byte) (spelling string, width int) {
	r, width := utf8.DecodeRune(b)
	switch {
	case isBlank(r):
		width = len(b) - len(bytes.TrimLeftFunc(b, isBlank))
		if lines := bytes.Count(b[:width], []byte("\n")); lines >= manyLines {
			return fmt.Sprintf("%d line breaks", lines), width
		} else if width-lines >= manySpaces*(lines+1) {
			return fmt.Sprintf("%d spaces", width), width
		}
		return "", width
	case isTag(r):
		width = len(b) - len(bytes.TrimLeftFunc(b, isTag))
		return "tag characters: " + string(bytes.Map(func(r rune) rune { return r - tagBase }, b[:width])), width
	case r == utf8.RuneError && width == 1, unicode.IsSpace(r), text.Invisible(r):
		spelling = text.Spell(b[:width])
		count := 1
		for bytes.HasPrefix(b[count*width:], b[:width]) {
			count++
		}
		if count > 1 {
			spelling += fmt.Sprintf(" ×%d", count)
		}
		return spelling, count * width
	}
	return "", width
}

func isBlank(r rune) bool { return r == ' ' || r == '\n' || r == '\r' || r == '\t' }

// tagBase is how far the invisible tag characters lie above the ASCII that they mirror.
const tagBase = 0xE0000

func isTag(r rune) bool { return r >= tagBase+' ' && r <= tagBase+'~' }
