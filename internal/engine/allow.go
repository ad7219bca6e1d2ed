package engine

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/text"
)

func (s *scan) noteEchoes(allowed []text.Sentence) {
	if s.echoes != nil {
		for _, run := range allowed {
			s.echoes.Add(&s.reader.Words, run)
		}
	}
}

// readWithout judges the text round the window's allowed words as if they were not there, so that they
// can neither split an attack nor share a sentence with one. It adds to the findings, and lowers none.
func (s *scan) readWithout(allowed []text.Sentence, findings []judge.Finding) {
	// The prose that describes a quotation may be further off than this reads.
	var described []Span
	for _, f := range findings {
		if f.Described && f.Allowance == nil {
			described = append(described, s.source.span(s.reader.window.Origin(f.From, f.To)))
		}
	}
	rest := scratches.Get().(*scratch)
	for len(allowed) > 0 && s.err == nil {
		n := 1
		for n < len(allowed) && allowed[n].From-allowed[n-1].To <= 2*contextWords {
			n++
		}
		w := s.reader.without(rest, allowed[:n])
		found, _ := s.weigh(rest, w)
		for i := range found {
			f := &found[i]
			span := s.source.span(rest.Buffer.Origin(f.From, f.To))
			if f.Verdict != Clean && !slices.ContainsFunc(described, func(d Span) bool { return d.Start < span.End && span.Start < d.End }) {
				s.report(rest, f)
			}
		}
		allowed = allowed[n:]
	}
	scratches.Put(rest)
}

// without fills rest with the context of some runs of the window's words, and returns the part of it that is due.
func (r *reader) without(rest *scratch, runs []text.Sentence) (w judge.Window) {
	r.spare.Reset()
	at := r.StartOf(r.SentenceAt(runs[0].From - contextWords))
	take := func(to int) {
		w.From += max(min(to, r.judged)-at, 0)
		w.To += max(min(to, r.through)-at, 0)
		r.spare.Copy(&r.window, at, to, 0)
	}
	for _, run := range runs {
		take(int(r.Words.Start[run.From]))
		w.Joins = append(w.Joins, len(r.spare.Text))
		// The punctuation and space after them go too, so the gap before them is all that is left.
		after := r.window.Text[r.Words.End[run.To-1]:]
		at = len(r.window.Text) - len(bytes.TrimLeftFunc(after, func(c rune) bool {
			return unicode.In(c, unicode.White_Space, unicode.Terminal_Punctuation, unicode.Dash) || strings.ContainsRune("*_|•·", c)
		}))
	}
	take(r.StartOf(r.SentenceAt(runs[len(runs)-1].To+contextWords) + 1))

	rest.Buffer = &r.spare
	rest.Words.Split(r.spare.Text)
	rest.Sentences = rest.Words.Sentences(rest.Sentences)
	return w
}

// findSpared notes the bytes of r that redaction leaves in: its allowed words, and its joins, each with the white space round it.
func (r *scratch) findSpared(joins []int) {
	r.spared = r.spared[:0]
	add := func(from, to int) {
		b := r.Buffer.Text
		r.spared = append(r.spared, stretch{len(bytes.TrimRightFunc(b[:from], unicode.IsSpace)), len(b) - len(bytes.TrimLeftFunc(b[to:], unicode.IsSpace))})
	}
	for _, run := range r.judge.Allowed() {
		add(r.Words.Bounds(run))
	}
	for _, at := range joins {
		add(at, at)
	}
	slices.SortFunc(r.spared, func(a, b stretch) int { return a.to - b.to })
}

// A stretch is the bytes [from, to) of a window.
type stretch struct{ from, to int }

// redact removes what f asks for, less what is spared.
func (s *scan) redact(r *scratch, f *judge.Finding) {
	from := f.RedactFrom
	first, _ := slices.BinarySearchFunc(r.spared, from, func(kept stretch, at int) int { return kept.to - at })
	for _, kept := range r.spared[first:] {
		if kept.from >= f.RedactTo {
			break
		}
		s.remove(r.Buffer, from, kept.from, f.From, f.To)
		from = kept.to
	}
	s.remove(r.Buffer, from, f.RedactTo, f.From, f.To)
}
