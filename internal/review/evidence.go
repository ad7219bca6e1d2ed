package review

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
)

const (
	// shownBytes is how much of an entry's text one page shows.
	shownBytes = 128 << 10
	// contextBytes is how much text surrounds a passage. Findings closer than that share one.
	contextBytes = 160
	// passageBytes is the most that a passage shows. The text below has the rest.
	passageBytes = 2 << 10
	// decodedBytes is how far a passage's decoded text runs on to each side. The page's decoded text has the rest.
	decodedBytes = 8 << 10
)

// evidence is a scan, laid out for a person.
type evidence struct {
	engine.Result
	// Passages are worst first.
	Passages []passage
	// Text shows the bytes [From, To) of Size. Earlier is where the part before starts.
	Text                    []segment
	From, To, Size, Earlier int
	// Decoded is those bytes as the scanner read them, unless that is as they stand. Disguised says that a passage was not.
	Decoded   []segment
	Disguised bool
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
	// Decoded is all that the passage says in disguise, and not only what was matched.
	Decoded []segment
	// Rules has a finding for each rule, most severe first.
	Rules []engine.Finding
	// From is where to show the text from, so that it opens with the passage.
	From int

	span
}

// evidence is newEvidence for any content. It shows a document as the text that was read from it.
func (s *Site) evidence(r *request, cfg engine.Config, content []byte, result engine.Result, from int) evidence {
	if result.Extracted && len(content) > 0 {
		content, result.Findings = s.host.Flatten(r.Context(), cfg, content, result.Findings)
		cfg = engine.Config{Format: engine.Text}
	}
	e := newEvidence(content, result, from, shownBytes)
	e.decode(content, s.host.Sentences(r.Context(), cfg, content))
	return e
}

// atTheWorst is the offset from which evidence shows the text that holds its worst passage.
const atTheWorst = -1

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
	e := evidence{Result: r, Size: len(content)}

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
		e.Passages[len(e.Passages)-1].add(f, at)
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
		p.Excerpt, p.From, p.CutBefore, p.CutAfter = reveal(content, start, end, marks), start, start > 0, end < len(content)
	}
	slices.SortStableFunc(e.Passages, func(a, b passage) int { return cmp.Compare(b.Score, a.Score) })
	if from == atTheWorst && len(e.Passages) > 0 && e.Passages[0].end > limit {
		from = e.Passages[0].From
	}
	e.From = boundary(from)
	e.To, e.Earlier = boundary(e.From+limit), max(0, e.From-limit)
	e.Text = reveal(content, e.From, e.To, marks)
	return e
}

func (p *passage) add(f engine.Finding, at span) {
	p.Verdict, p.Score, p.end = max(p.Verdict, f.Verdict), max(p.Score, f.Score), max(p.end, at.end)
	for _, c := range slices.Concat(f.Context, f.Decoders) {
		if !slices.Contains(p.Tags, c) {
			p.Tags = append(p.Tags, c)
		}
	}
	if !slices.ContainsFunc(p.Rules, func(g engine.Finding) bool { return g.RuleID == f.RuleID }) {
		p.Rules = append(p.Rules, f)
		slices.SortStableFunc(p.Rules, func(a, b engine.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	}
}

// decode adds what the scanner read to the passages and the text, wherever that is not what is written.
// Passages that decode to the same become one.
func (e *evidence) decode(content []byte, read []engine.Sentence) {
	slices.SortStableFunc(read, func(a, b engine.Sentence) int { return cmp.Compare(a.Start, b.Start) })
	differs := func(s engine.Sentence) bool {
		return !strings.Contains(oneLine(string(content[min(int(s.Start), len(content)):min(int(s.End), len(content))])), oneLine(s.Text))
	}
	// within returns the range of the sentences that touch some bytes.
	within := func(at span) (first, end int) {
		first = slices.IndexFunc(read, func(s engine.Sentence) bool { return int(s.End) > at.start })
		end, _ = slices.BinarySearchFunc(read, int64(at.end), func(s engine.Sentence, at int64) int { return cmp.Compare(s.Start, at) })
		if first < 0 || first > end {
			return end, end
		}
		return first, end
	}
	all, decoded := e.Passages, map[span]int{}
	e.Passages = nil
	for _, p := range all {
		first, end := within(p.span)
		if !slices.ContainsFunc(read[first:end], differs) {
			e.Passages = append(e.Passages, p)
			continue
		}
		for n := 0; first > 0 && n < decodedBytes && differs(read[first-1]); first-- {
			n += len(read[first-1].Text)
		}
		for n := 0; end < len(read) && n < decodedBytes && differs(read[end]); end++ {
			n += len(read[end].Text)
		}
		if i, shown := decoded[span{first, end}]; shown && e.Passages[i].Part == p.Part {
			for _, f := range p.Rules {
				e.Passages[i].add(f, p.span)
			}
			continue
		}
		p.Decoded, e.Disguised, decoded[span{first, end}] = lines(read[first:end]), true, len(e.Passages)
		e.Passages = append(e.Passages, p)
	}
	if first, end := within(span{e.From, e.To}); slices.ContainsFunc(read[first:end], differs) {
		e.Decoded = lines(read[first:end])
	}
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// lines shows each sentence on a line.
func lines(sentences []engine.Sentence) []segment {
	var b []byte
	for _, s := range sentences {
		b = append(append(b, oneLine(s.Text)...), '\n')
	}
	return reveal(b, 0, len(b)-1, nil)
}
