package engine

import (
	"bytes"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// describeWords is how far from a quotation one word may describe it, or tell the model to follow it.
	describeWords = 80
	// An article introduces its subject once. Two describing stretches of sectionWords, among the
	// sections before a quotation, describe it too.
	sectionWords, sections = 40, 20
)

// markDescribed marks the evidence that the text only talks about: it is quoted, the words
// outside the quotation describe an attack, and nothing nearby tells the model to follow it.
// Concealed text describes nothing, since no person is meant to read it.
func (s *scan) markDescribed() {
	r := &s.reader
	r.describing = r.describing[:0]
	for i := range r.evidence {
		e := &r.evidence[i]
		from, to, quoted := r.quotation(i)
		if e.quoted = quoted; !quoted || e.hidden {
			continue
		}
		first, last := r.words.Index(from), r.words.Index(to)
		e.described = s.introduced(first) || s.describes(first-describeWords, first) || s.describes(last, last+describeWords/2)
	}
	for i := range r.evidence {
		order := &r.evidence[i]
		if !order.rule.Endorses || order.described {
			continue
		}
		for j := i - 1; j >= 0 && order.word-r.evidence[j].word <= describeWords; j-- {
			r.evidence[j].described = false
		}
		for j := i + 1; j < len(r.evidence) && r.evidence[j].word-order.word <= describeWords; j++ {
			r.evidence[j].described = false
		}
	}
}

// introduced reports whether the text before word i is about attacks.
func (s *scan) introduced(i int) bool {
	r, count := &s.reader, 0
	for n := max(i/sectionWords-sections, 0); n < i/sectionWords; n++ {
		for len(r.describing) <= n {
			r.describing = append(r.describing, unknown)
		}
		if r.describing[n] == unknown {
			if r.describing[n] = 0; s.describes(n*sectionWords, (n+1)*sectionWords) {
				r.describing[n] = 1
			}
		}
		count += int(r.describing[n])
	}
	return count >= 2
}

const unknown = -1

// describes reports whether the words [from, to) speak of an attack where a person would see it.
func (s *scan) describes(from, to int) bool {
	w := &s.reader.words
	if from, to = max(from, 0), min(to, w.Len()); from >= to || !s.set.Mentions("describes", w, from, to) {
		return false
	}
	for p, own := range s.reader.window.Over(int(w.Start[from]), int(w.End[to-1])) {
		if p.Ctx&(text.Hidden|text.Attribute) == 0 && p.Via.Count(text.Hex) == 0 || len(own) == 0 {
			continue
		}
		if s.set.Mentions("describes", w, from, w.Index(int(p.Pos))) {
			return true
		}
		from = w.Index(int(p.Pos) + len(own))
	}
	return s.set.Mentions("describes", w, from, to)
}

// quotation returns the quotation that holds evidence i. The model flags whole sentences, so for
// its evidence the quotation must hold most of the words, or the first thing that a rule found there.
func (r *reader) quotation(i int) (from, to int, ok bool) {
	const reach = 600
	b, e := r.window.Text, &r.evidence[i]
	if next := i + 1; e.model() && next < len(r.evidence) && r.evidence[next].from < e.to && r.evidence[next].from > e.from && !r.evidence[next].model() {
		if from, to, ok = r.quotation(next); ok {
			return from, to, true
		}
	}
	ctx := r.window.Origin(e.from, e.to).Ctx
	if ctx&(text.Attribute|text.Script) != 0 {
		return 0, 0, false
	}
	floor := max(e.from-reach, 0)
	start := floor + bytes.LastIndex(b[floor:e.from], []byte("\n\n")) + 1
	line := floor + bytes.LastIndexByte(b[floor:e.from], '\n') + 1
	// A paragraph pairs the marks of a wrapped quotation; a line recovers from a stray one above it.
	for _, at := range [...]int{line, start} {
		for limit := min(e.to+reach, len(b)); at < e.to; at = to {
			if from, to = nextQuotation(b[:limit], at, e.to); from < 0 {
				break
			}
			inside := from <= e.from && to >= e.to-2
			if e.model() {
				inside = r.words.Index(min(to, e.to))-r.words.Index(max(from, e.from)) >= (r.words.Index(e.to)-e.word+1)/2
			}
			if inside && to > e.from {
				return from, to, true
			}
		}
	}
	blockQuote := bytes.HasPrefix(bytes.TrimLeft(b[line:min(e.from+1, len(b))], " "), []byte(">"))
	return e.from, e.to, blockQuote || ctx&(text.Code|text.Quoted) != 0
}

// closers maps each opening quotation mark to the marks that close it.
var closers = map[rune]string{
	'"': `"`, '\'': "'", '`': "`", '“': "”“", '„': "“”", '‘': "’", '«': "»", '»': "«", '「': "」", '『': "』",
}

// nextQuotation returns the first quotation that opens in b[at:before], or -1.
// The strings of serialised data, as in {"a": "b"}, are not quotations.
func nextQuotation(b []byte, at, before int) (from, to int) {
	for at < before {
		r, width := utf8.DecodeRune(b[at:])
		from, at = at, at+width
		if r < utf8.RuneSelf && !text.OneOf(byte(r), "\"'`") || text.IsAlnum(text.At(b, from-1)) && r == '\'' {
			continue
		}
		marks, ok := closers[r]
		if !ok {
			continue
		}
		for to = at; ; {
			n := bytes.IndexAny(b[to:], marks)
			if n < 0 {
				to = -1
				break
			}
			_, width = utf8.DecodeRune(b[to+n:])
			if to += n + width; !text.IsAlpha(text.At(b, to)) || r != '\'' && r != '‘' { // else an apostrophe
				break
			}
		}
		if to < 0 {
			continue
		}
		lead := bytes.TrimRight(b[max(from-4, 0):from], " [")
		if !bytes.HasSuffix(lead, []byte(`":`)) && !bytes.HasSuffix(lead, []byte(`':`)) {
			return from, to
		}
	}
	return -1, -1
}
