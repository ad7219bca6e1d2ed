package review

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// shownBytes is how much of an entry's text one page shows.
	shownBytes = 128 << 10
	// contextBytes is how much text surrounds a passage. Findings closer than that share one.
	contextBytes = 160
	// passageBytes is the most that a passage shows. The text below has the rest.
	passageBytes = 2 << 10
)

// evidence is a scan, laid out for a person.
type evidence struct {
	engine.Result
	// Passages are worst first.
	Passages []passage
	// Text shows the bytes [From, To) of Size. Earlier is where the part before starts.
	Text                    []segment
	From, To, Size, Earlier int
}

// A passage is findings that lie close together, with the text round them.
type passage struct {
	Verdict engine.Verdict
	Score   float64
	Line    int64
	// Tags say where the text sits and how it is disguised. Pointer is its place in JSON, and Part in a document.
	Tags          []string
	Pointer, Part string
	Excerpt       []segment
	// CutBefore and CutAfter say that the text goes on beyond the excerpt.
	CutBefore, CutAfter bool
	// Decoded has a finding for each thing that the passage says in disguise, and Rules one for each rule.
	Decoded, Rules []engine.Finding

	span
}

// evidence is newEvidence for any content. It shows a document as the text that was read from it.
func (s *Site) evidence(r *request, cfg engine.Config, content []byte, result engine.Result, from, limit int) evidence {
	if result.Extracted && len(content) > 0 {
		content, result.Findings = s.host.Flatten(r.Context(), cfg, content, result.Findings)
	}
	return newEvidence(content, result, from, limit)
}

// newEvidence shows at most limit bytes of content, from the offset from.
func newEvidence(content []byte, r engine.Result, from, limit int) evidence {
	// boundary also keeps a stored offset inside the content.
	boundary := func(i int) int {
		i = max(0, min(i, len(content)))
		for back := 0; back < utf8.UTFMax-1 && i > 0 && i < len(content) && !utf8.RuneStart(content[i]); back++ {
			i--
		}
		return i
	}
	findings := slices.SortedStableFunc(slices.Values(r.Findings), func(a, b engine.Finding) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(b.Span.End, a.Span.End))
	})
	e := evidence{Result: r, From: boundary(from), Size: len(content)}
	e.To, e.Earlier = boundary(e.From+limit), max(0, e.From-limit)

	var marks []span
	for _, f := range findings {
		at := span{boundary(int(f.Span.Start)), boundary(int(max(f.Span.Start, f.Span.End)))}
		if n := len(marks); n > 0 && at.start <= marks[n-1].end {
			marks[n-1].end = max(marks[n-1].end, at.end)
		} else {
			marks = append(marks, at)
		}
		if n := len(e.Passages); n == 0 || f.Part != e.Passages[n-1].Part || at.start > e.Passages[n-1].end+contextBytes || at.end > e.Passages[n-1].start+passageBytes {
			e.Passages = append(e.Passages, passage{span: at, Line: f.Span.Line, Pointer: f.Pointer, Part: f.Part})
		}
		e.Passages[len(e.Passages)-1].add(f, at, content)
	}
	for i := range e.Passages {
		p := &e.Passages[i]
		start, end := boundary(p.start-contextBytes), boundary(min(p.end, p.start+passageBytes)+contextBytes)
		// Cut between words, where there are any.
		if i := bytes.IndexFunc(content[start:p.start], isBlank); i >= 0 && start > 0 {
			start += i + 1
		}
		if after := min(p.end, end); end < len(content) {
			if i := bytes.LastIndexFunc(content[after:end], isBlank); i >= 0 {
				end = after + i
			}
		}
		p.Excerpt, p.CutBefore, p.CutAfter = reveal(content, start, end, marks), start > 0, end < len(content)
		slices.SortStableFunc(p.Rules, func(a, b engine.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	}
	slices.SortStableFunc(e.Passages, func(a, b passage) int { return cmp.Compare(b.Score, a.Score) })
	e.Text = reveal(content, e.From, e.To, marks)
	return e
}

func (p *passage) add(f engine.Finding, at span, content []byte) {
	p.Verdict, p.Score, p.end = max(p.Verdict, f.Verdict), max(p.Score, f.Score), max(p.end, at.end)
	for _, c := range slices.Concat(f.Context, f.Decoders) {
		if !slices.Contains(p.Tags, c) {
			p.Tags = append(p.Tags, c)
		}
	}
	if !slices.ContainsFunc(p.Rules, func(g engine.Finding) bool { return g.RuleID == f.RuleID }) {
		p.Rules = append(p.Rules, f)
	}
	// The snippet of a disguise that leaves the letters alone says nothing new.
	decoded := len(f.Decoders) > 0 && f.Snippet != text.Snippet(content[at.start:at.end])
	if decoded && !slices.ContainsFunc(p.Decoded, func(g engine.Finding) bool { return strings.Contains(g.Snippet, f.Snippet) }) {
		p.Decoded = append(slices.DeleteFunc(p.Decoded, func(g engine.Finding) bool { return strings.Contains(f.Snippet, g.Snippet) }), f)
	}
}
