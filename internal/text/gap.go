package text

import (
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Gap says how strongly the text between two words parts them.
type Gap uint8

// The gaps, from weakest to strongest.
const (
	GapSpace    Gap = iota // white space, or punctuation that only joins
	GapClause              // a comma, colon, dash or bracket
	GapLine                // one line break
	GapBlock               // a blank line, or the edge of a string or element
	GapSentence            // a full stop or its like
)

// Gap classifies what lies before word i. Before the first word and after the last, that is GapBlock.
func (w *Words) Gap(i int) Gap {
	if i <= 0 || i >= len(w.Start) {
		return GapBlock
	}
	text := w.Text
	from, to := int(w.End[i-1]), int(w.Start[i])
	gap, lines := GapSpace, 0
	for p := from; p < to; p++ {
		switch c := text[p]; c {
		case ' ':
		case '\r':
			if text[p+1] == '\n' {
				continue
			}
			fallthrough
		case '\n':
			lines++
			gap = max(gap, GapLine+Gap(min(lines-1, 1)))
		case '.', '!', '?':
			if (lines == 0 || c != '!') && w.endsSentence(i, p) { // "!" also starts comments and lines of a diff
				return GapSentence
			}
		case ',', ':':
			gap = max(gap, GapClause)
			if p > from && partsStrings(text[p-1:to]) {
				gap = max(gap, GapBlock)
			}
		case ';', '(', ')', '|':
			gap = max(gap, GapClause)
		default:
			if c < 0xC2 {
				continue
			}
			r, _ := utf8.DecodeRune(text[p:to])
			switch keyFor(r).class() {
			case fullStop:
				return GapSentence
			case comma:
				gap = max(gap, GapClause)
			default:
			}
		}
	}
	return gap
}

// endsSentence reports whether the mark at p, in the gap before word i, ends a sentence.
func (w *Words) endsSentence(i, p int) bool {
	text, next := w.Text, int(w.Start[i])
	if p+1 == next {
		// "example.com" goes on, but a script without spaces needs none.
		return text[next] >= 0xE3 && text[p] != '.'
	}
	q := p + 1
	for q < next && q < p+4 && closers.Has(text[q]) {
		q++
	}
	if q == next || !IsSpace(text[q]) {
		return false
	}
	spaced := text[q] == ' ' && q+1 == next
	if !spaced && (!IsLower(text[next]) || text[p] != '.' || At(text, int(w.Start[i-1])-1) != '.') {
		return true
	}
	// Neither "e.g. this" and "Dr. Who", nor "one. word. at. a. time."
	before := w.Word(i - 1)
	short := IsAlpha(before[0]) && (len(before) == 1 || len(before) == 2 && IsUpper(before[0]) && before[1] == 'r')
	after := int(w.End[i])
	alone := At(text, after) == text[p] && At(text, after+1) <= ' ' && !IsDigit(text[next])
	return (!alone || !spaced) && (!short || text[p] != '.')
}

// partsStrings reports whether gap, whose second byte is a comma or colon, lies between two
// strings of serialised data, as in {'a': 'b', 'c': ['d']}.
func partsStrings(gap []byte) bool {
	return closers.Has(gap[0]) && quotes.Has(gap[len(gap)-1])
}

var (
	marks   = simd.SetOf(".!?")
	closers = simd.SetOf("\"')]}*_")
	quotes  = simd.SetOf("\"'")
)
