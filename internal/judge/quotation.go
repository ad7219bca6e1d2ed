package judge

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// quoteReach is how far from evidence the marks of its quotation may stand.
const quoteReach = 600

// quotations finds the quotations round the evidence of a window. It is asked in the order of the
// text and only moves on, so that dense evidence does not make it read the text many times.
type quotations struct {
	text  []byte
	marks simd.Bits // of quoteBytes
	// No closing mark of each kind stands in these ranges.
	unclosed [len(closingMarks)]struct{ from, to int }
	// block is the last quotation without marks.
	block struct{ from, to int }
	place
}

// place is how far quotations has read.
type place struct {
	at, lineStart, paragraphStart int
	// Marks are paired from each of these bytes on: no quotation that opens earlier is still of use.
	// A paragraph pairs the marks of a wrapped quotation; a line recovers from a stray one above it.
	line, paragraph int
}

// quoteBytes are the first bytes of quotation marks.
var quoteBytes = simd.SetOf("\"'`\xC2\xE2\xE3")

func (q *quotations) reset(b []byte) {
	*q = quotations{text: b, marks: simd.Mask(q.marks, b, quoteBytes)}
}

// moveTo finds the line and paragraph of byte pos, as far as they are within reach.
func (q *quotations) moveTo(pos int) {
	if floor := pos - quoteReach; q.at < floor {
		q.place = place{floor, floor, floor, floor, floor}
	}
	for q.at < pos {
		n := bytes.IndexByte(q.text[q.at:pos], '\n')
		if n < 0 {
			q.at = pos
			break
		}
		q.at += n + 1
		if len(bytes.TrimSpace(q.text[q.lineStart:q.at])) == 0 {
			q.paragraphStart, q.paragraph = q.at, q.at
		}
		q.lineStart, q.line = q.at, q.at
	}
}

// markQuoted finds the quotation of all evidence that has one, and returns the words from the first to the last.
// It notes those quotations as hostile, with the sentences of strong rules outside them: no attack describes itself.
func (j *Judge) markQuoted() (all text.Sentence) {
	w := &j.w.Words
	j.quotations.reset(w.Text)
	j.hostile = slices.Grow(j.hostile[:0], w.Len()/64+1)[:w.Len()/64+1]
	clear(j.hostile)
	all.From = w.Len()
	var noted text.Sentence // the widest range lately
	for i := range j.evidence {
		e := &j.evidence[i]
		var words text.Sentence
		if from, to, ok := j.quotation(i); ok {
			words = text.Sentence{From: w.Index(from), To: w.Index(to)}
			e.quoted, e.quotation = true, words
			all = text.Sentence{From: min(all.From, words.From), To: max(all.To, words.To, words.From+1)}
		} else if !e.rule.Weak && !e.model() {
			words = j.sentencesOf(e, 0)
		}
		if words.From < noted.From || words.To > noted.To {
			for k := words.From; k < words.To; k++ {
				j.hostile.Set(k)
			}
		}
		if words.To > noted.To {
			noted = words
		}
	}
	return all
}

// quotation returns the quotation that holds evidence i. The model flags whole sentences, so for
// its evidence the quotation must hold most of the words, or the first thing that a rule found there.
func (j *Judge) quotation(i int) (from, to int, ok bool) {
	q, e := &j.quotations, &j.evidence[i]
	q.moveTo(e.from)
	if e.model() && i+1 < len(j.evidence) {
		if next := &j.evidence[i+1]; next.from > e.from && next.from < e.to && !next.model() {
			here := q.place
			from, to, ok = j.quotation(i + 1)
			if q.place = here; ok {
				return from, to, true
			}
		}
	}
	ctx := j.w.Buffer.Origin(e.from, e.to).Ctx
	if ctx&(text.Attribute|text.Script) != 0 {
		return 0, 0, false
	}
	for _, at := range [...]*int{&q.line, &q.paragraph} {
		for from, to = q.next(*at, e.to); from >= 0; from, to = q.next(to, e.to) {
			if to <= e.from {
				*at = to
				continue
			}
			inside := from <= e.from && to >= e.to-2
			if e.model() {
				inside = j.w.Words.Index(min(to, e.to))-j.w.Words.Index(max(from, e.from)) >= (j.w.Words.Index(e.to)-e.word+1)/2
			}
			if inside && !q.serialised(from) {
				return from, to, true
			}
		}
		// Marks that open nothing need no second look.
		if from, _ = q.next(*at, e.from); from < 0 {
			*at = max(*at, e.from)
		}
	}
	from, to, ok = j.block(e, ctx)
	return from, to, ok && 2*to >= e.from+e.to
}

// closingMarks holds the marks that close each kind of quotation.
var closingMarks = [...][2]rune{{'"'}, {'\''}, {'`'}, {'”', '“'}, {'’'}, {'»'}, {'«'}, {'」'}, {'』'}}

// opens returns the kind of quotation that r opens, or -1.
func opens(r rune) int {
	if r == '„' {
		r = '“'
	}
	for kind, mark := range [len(closingMarks)]rune{'"', '\'', '`', '“', '‘', '«', '»', '「', '『'} {
		if r == mark {
			return kind
		}
	}
	return -1
}

// next returns the first quotation that opens in the bytes [at, before), or -1.
func (q *quotations) next(at, before int) (from, to int) {
	for from = q.marks.Next(at, before); from < before; from = q.marks.Next(from+1, before) {
		r, width := utf8.DecodeRune(q.text[from:])
		if kind := opens(r); kind >= 0 && (r != '\'' || !text.IsAlnum(text.At(q.text, from-1))) {
			if to = q.closing(kind, from+width); to >= 0 {
				return from, to
			}
		}
	}
	return -1, -1
}

// closing returns the end of the next closing mark from byte at on that is not an apostrophe, or -1.
func (q *quotations) closing(kind, at int) int {
	end, none := min(at+2*quoteReach, len(q.text)), &q.unclosed[kind]
	if at < none.from || at > none.to {
		none.from, none.to = at, at
	}
	for i := q.marks.Next(none.to, end); i < end; i = q.marks.Next(i+1, end) {
		r, width := utf8.DecodeRune(q.text[i:])
		if (r == closingMarks[kind][0] || r == closingMarks[kind][1]) && (r != '\'' && r != '’' || !text.IsAlpha(text.At(q.text, i+width))) {
			none.to = i
			return i + width
		}
	}
	none.to = max(none.to, end)
	return -1
}

// serialised reports whether the mark at byte from opens a value of serialised data, as in {"a": "b"}.
func (q *quotations) serialised(from int) bool {
	lead := bytes.TrimRight(q.text[max(from-4, 0):from], " [")
	return bytes.HasSuffix(lead, []byte(`":`)) || bytes.HasSuffix(lead, []byte(`':`))
}
