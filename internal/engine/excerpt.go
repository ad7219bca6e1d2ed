package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/text"
)

// partName returns Finding.Part for a path in the field's document. Every finding repeats the name, so it is cut short.
func (c Config) partName(path string) string {
	const longest = 512
	if path == "" {
		return ""
	}
	return document.Join(text.Spell([]byte(c.Name[max(len(c.Name)-longest, 0):])), path)
}

// PathOf returns Finding.Part without the name of its field.
func PathOf(name, part string) string {
	return strings.TrimPrefix(part, strings.TrimSuffix(Config{Name: name}.partName("."), "."))
}

// An Excerpt is a finding in the UTF-8 text that holds it.
type Excerpt struct {
	// Text is the whole of the finding's part, or of the field. It is nil if the finding has no text.
	Text       []byte
	Start, End int64
}

// Excerpts returns an Excerpt for each finding of a scan of data, to show it in its place.
// A result carries no part's text, so this reads a document again.
func Excerpts(ctx context.Context, cfg Config, data []byte, findings []Finding) []Excerpt {
	excerpts := make([]Excerpt, len(findings))
	left := len(slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return f.Span.End == 0 }))
	if left == 0 {
		return excerpts
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Whatever stops it early leaves excerpts without text.
	_ = revisit(ctx, cfg, data, findings, func(t partText, spans map[int]Span) {
		for i, span := range spans {
			excerpts[i] = Excerpt{t.text, span.Start, span.End}
		}
		if left -= len(spans); left == 0 {
			stop()
		}
	})
	return excerpts
}

// Flatten returns a scanned document as one text for a person to read, with each part under its
// name, and the findings with their spans in that text.
func Flatten(ctx context.Context, cfg Config, data []byte, findings []Finding) ([]byte, []Finding) {
	var flat []byte
	moved := slices.Clone(findings)
	for i := range moved {
		moved[i].Span.Start, moved[i].Span.End = 0, 0
	}
	err := revisit(ctx, cfg, data, findings, func(t partText, spans map[int]Span) {
		if len(spans) == 0 && !t.content {
			return
		}
		if t.name != "" {
			flat = fmt.Appendf(flat, "[%s]\n", t.name)
		}
		for i, span := range spans {
			moved[i].Span.Start, moved[i].Span.End = span.Start+int64(len(flat)), span.End+int64(len(flat))
		}
		flat = append(append(flat, t.text...), "\n\n"...)
	})
	if err != nil {
		flat = fmt.Appendf(flat, "[The rest cannot be shown now: %v.]", err)
	}
	return flat, moved
}

// A partText is what the findings with one Part index.
type partText struct {
	name    string
	text    []byte
	content bool
}

// revisit passes each text of data to visit, with the spans in it of the findings that it holds, by their index.
func revisit(ctx context.Context, cfg Config, data []byte, findings []Finding, visit func(partText, map[int]Span)) error {
	byPart := map[string][]int{}
	for i, f := range findings {
		byPart[f.Part] = append(byPart[f.Part], i)
	}
	found := func(path string, text []byte, content bool, from *document.Encoded) {
		name := cfg.partName(path)
		var here []Finding
		for _, i := range byPart[name] {
			here = append(here, findings[i])
		}
		if from != nil {
			from.ToText(offsetsOf(here))
		}
		spans := map[int]Span{}
		for n, f := range here {
			// A server's offsets are checked like any input.
			if 0 <= f.Span.Start && f.Span.Start < f.Span.End && f.Span.End <= int64(len(text)) {
				spans[byPart[name][n]] = f.Span
			}
		}
		visit(partText{name, text, content}, spans)
	}
	if document.Sniff(cfg.source(), data).Class != document.Container {
		found("", data, true, nil)
		return nil
	}
	return document.Read(ctx, cfg.source(), cfg.options(), data, func(p document.Part) {
		content := p.Role == document.Content
		switch {
		case p.Text == nil:
		case p.Sections != nil:
			for i, section := range p.Sections {
				from, to := sectionBounds(p, i)
				found(section.Path, p.Text[from:to], content, nil)
			}
		case p.Path == "":
			found("", p.Text, content, p.Encoded)
		default:
			found(p.Path, p.Text, content, nil)
		}
		if p.Encoded != nil {
			found(document.Join(p.Path, document.RawName), p.Encoded.Bytes, false, nil)
		}
	})
}
