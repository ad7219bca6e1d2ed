package filescan

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Place shows a span in its source.
type Place struct {
	// Before, Marked and After are the span and the rest of its line, shortened
	// and safe to print: hidden characters are spelled out, and runs of them counted.
	Before, Marked, After string
	// Start and End place the span's first character and the one after its last.
	Start, End Position
	// Digest covers the span and the rest of its lines, white space aside.
	Digest string
}

const (
	// The widths, in characters, at which each part of a Place is cut.
	beforeWidth, markedWidth, afterWidth = 40, 160, 40
	// Runs this long are counted instead of repeated. Indentation is not worth counting.
	shortestRun, shortestSpaceRun = 3, 24
	// reach is how many bytes round a span are searched for the ends of its line.
	reach = 64 << 10
	// digestReach is how many of those a Digest covers, so that a minified file is not one passage.
	digestReach = 400

	lineBreaks = "\n\r\u0085\u2028\u2029"
)

// A Spot is where a finding is in its file.
type Spot struct {
	Part string
	Span engine.Span
}

// Place returns a finding's Place, if its source was kept.
func (f *File) Place(finding engine.Finding) (Place, bool) {
	p, ok := f.Places[Spot{finding.Part, finding.Span}]
	return p, ok
}

// Start returns where a finding's span starts. Where the source was not kept, that is by the engine's count.
func (f *File) Start(finding engine.Finding) Position {
	if p, ok := f.Place(finding); ok {
		return p.Start
	}
	return Position{max(finding.Span.Line, 1), max(finding.Span.Column, 1)}
}

// place records where a finding lies, which is at span in the cursor's text.
func (f *File) place(finding engine.Finding, c *cursor, span engine.Span) {
	source := c.text
	// A server's offsets are checked like any input.
	if span.Start < 0 || span.End <= span.Start || span.End > int64(len(source)) {
		return
	}
	before, marked, after := source[max(span.Start-reach, 0):span.Start], source[span.Start:span.End], source[span.End:]
	if i := bytes.LastIndexAny(before, lineBreaks); i >= 0 {
		_, size := utf8.DecodeRune(before[i:])
		before = before[i+size:]
	}
	after = after[:min(len(after), reach)]
	if i := bytes.IndexAny(after, lineBreaks); i >= 0 {
		after = after[:i]
	}
	p := Place{Before: showEnd(before, beforeWidth), Marked: show(marked, markedWidth), After: show(after, afterWidth)}
	p.Start = c.seek(span.Start)
	end := *c // Spans may overlap, so c stays at the start.
	p.End = end.seek(span.End)
	p.Digest = digest(before[max(len(before)-digestReach, 0):], marked, after[:min(len(after), digestReach)])
	if f.Places == nil {
		f.Places = map[Spot]Place{}
	}
	f.Places[Spot{finding.Part, finding.Span}] = p
}

func digest(parts ...[]byte) string {
	h := sha256.New()
	for _, part := range parts {
		for word := range bytes.FieldsSeq(part) {
			h.Write(word)
		}
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

// show spells the start of b in about width characters.
func show(b []byte, width int) string {
	var out strings.Builder
	for len(b) > 0 {
		if width <= 0 {
			return out.String() + "…"
		}
		_, size := utf8.DecodeRune(b)
		if bytes.HasPrefix(b, []byte("\r\n")) {
			size = 2
		}
		piece, n := run(b[:size], b, bytes.CutPrefix)
		out.WriteString(piece)
		b, width = b[n:], width-utf8.RuneCountInString(piece)
	}
	return out.String()
}

// showEnd spells the end of b in about width characters.
func showEnd(b []byte, width int) (out string) {
	for len(b) > 0 {
		if width <= 0 {
			return "…" + out
		}
		_, size := utf8.DecodeLastRune(b)
		piece, n := run(b[len(b)-size:], b, bytes.CutSuffix)
		out, b, width = piece+out, b[:len(b)-n], width-utf8.RuneCountInString(piece)
	}
	return out
}

// run spells the character at one end of b, or a long run of it, and returns the bytes used.
func run(char, b []byte, cut func(s, affix []byte) ([]byte, bool)) (string, int) {
	spelled, shortest := text.Spell(char), shortestRun
	name := strings.Trim(spelled, "<>")
	switch spelled {
	case " ":
		name, shortest = "space", shortestSpaceRun
	case string(char):
		return spelled, len(char)
	}
	n := 0
	for rest, ok := cut(b, char); ok; rest, ok = cut(rest, char) {
		n++
	}
	if n < shortest {
		return spelled, len(char)
	}
	return fmt.Sprintf("<%s x%d>", name, n), n * len(char)
}
