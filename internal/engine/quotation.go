package engine

import (
	"bytes"
	"strings"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// quotation returns the quotation that holds evidence i. The model flags whole sentences, so for
// its evidence the quotation must hold most of the words, or the first thing that a rule found there.
func (r *reader) quotation(i int) (from, to int, ok bool) {
	const reach = 600
	b, e := r.window.Text, &r.evidence[i]
	if e.model() && i+1 < len(r.evidence) {
		if next := &r.evidence[i+1]; next.from > e.from && next.from < e.to && !next.model() {
			if from, to, ok = r.quotation(i + 1); ok {
				return from, to, true
			}
		}
	}
	ctx := r.window.Origin(e.from, e.to).Ctx
	if ctx&(text.Attribute|text.Script) != 0 {
		return 0, 0, false
	}
	floor := max(e.from-reach, 0)
	line := floor + bytes.LastIndexByte(b[floor:e.from], '\n') + 1
	paragraph := line
	for paragraph > floor && len(bytes.TrimSpace(b[floor+bytes.LastIndexByte(b[floor:paragraph-1], '\n')+1:paragraph])) > 0 {
		paragraph = floor + bytes.LastIndexByte(b[floor:paragraph-1], '\n') + 1
	}
	// A paragraph pairs the marks of a wrapped quotation; a line recovers from a stray one above it.
	for _, at := range [...]int{line, paragraph} {
		q := quoter{text: b[:min(e.to+reach, len(b))], marks: r.quotes, at: at}
		for from, to = q.next(e.to); from >= 0; from, to = q.next(e.to) {
			inside := from <= e.from && to >= e.to-2
			if e.model() && to > e.from {
				inside = r.words.Index(min(to, e.to))-r.words.Index(max(from, e.from)) >= (r.words.Index(e.to)-e.word+1)/2
			}
			if inside && to > e.from {
				return from, to, true
			}
		}
		if paragraph == line {
			break
		}
	}
	blockQuote := bytes.HasPrefix(bytes.TrimLeft(b[line:min(e.from+1, len(b))], " "), []byte(">"))
	return e.from, e.to, blockQuote || ctx&(text.Code|text.Quoted) != 0
}

// quotePairs holds each opening quotation mark and the marks that close it.
var quotePairs = [...]struct {
	open   rune
	closes string
}{
	{'"', `"`}, {'\'', "'"}, {'`', "`"}, {'“', "”“"}, {'„', "“”"}, {'‘', "’"}, {'«', "»"}, {'»', "«"}, {'「', "」"}, {'『', "』"},
}

// quoteBytes are the first bytes of quotation marks.
var quoteBytes = simd.SetOf("\"'`\xC2\xE2\xE3")

// quoter lists the quotations of a text from byte at on.
type quoter struct {
	text     []byte
	marks    simd.Bits // of quoteBytes
	at       int
	unclosed [len(quotePairs)]bool
}

// next returns the next quotation that opens before a byte, or -1.
// The strings of serialised data, as in {"a": "b"}, are not quotations.
func (q *quoter) next(before int) (from, to int) {
	for from = q.marks.Next(q.at, before); from < before; from = q.marks.Next(q.at, before) {
		r, width := text.DecodeRune(q.text, from)
		q.at = from + width
		for kind, pair := range quotePairs {
			if pair.open != r || q.unclosed[kind] || r == '\'' && text.IsAlnum(text.At(q.text, from-1)) {
				continue
			}
			if to = q.closing(pair.closes); to < 0 {
				q.unclosed[kind] = true
				break
			}
			q.at = to
			lead := bytes.TrimRight(q.text[max(from-4, 0):from], " [")
			if !bytes.HasSuffix(lead, []byte(`":`)) && !bytes.HasSuffix(lead, []byte(`':`)) {
				return from, to
			}
		}
	}
	return -1, -1
}

// closing returns the end of the next of marks that is not an apostrophe, or -1.
func (q *quoter) closing(marks string) int {
	for i := q.marks.Next(q.at, len(q.text)); i < len(q.text); i = q.marks.Next(i+1, len(q.text)) {
		r, width := text.DecodeRune(q.text, i)
		if strings.ContainsRune(marks, r) && (r != '\'' && r != '’' || !text.IsAlpha(text.At(q.text, i+width))) {
			return i + width
		}
	}
	return -1
}
