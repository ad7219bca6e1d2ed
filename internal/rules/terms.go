package rules

import (
	"math/bits"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// maxPunct is the longest quoted punctuation, and punctReach how far from a word it is sought.
const maxPunct, punctReach = 16, 32

// terms is eval for the terms and conditions, which are tested one position at a time.
func (e *evaluator) terms(n *node, from uint64) (to uint64) {
	switch n.op {
	case opNot, opOrder:
	case opEmail, opURL:
		from = e.punctuated(from<<1) >> 1
	default:
		from = e.punctuated(from)
	}
	for ; from != 0; from &= from - 1 {
		bit := bits.TrailingZeros64(from)
		if words, ok := e.term(n, e.base+bit); ok {
			to |= 1 << (bit + words)
		}
	}
	return to
}

// punctuated drops the positions at which nothing but a single space parts two words.
func (e *evaluator) punctuated(from uint64) uint64 {
	w := e.w
	e.step(bits.OnesCount64(from) / 2)
	for rest := from; rest != 0; rest &= rest - 1 {
		if i := e.base + bits.TrailingZeros64(rest); i > 0 && i < len(e.hashes) && w.Start[i]-w.End[i-1] == 1 && w.Text[w.End[i-1]] == ' ' {
			from &^= rest & -rest
		}
	}
	return from
}

// term tests a term or a condition at the position before word i, and returns the words it takes.
func (e *evaluator) term(n *node, i int) (words int, ok bool) {
	e.step(1)
	past := i >= len(e.hashes)
	switch n.op {
	case opNot:
		// Words in the next sentence do not come next.
		return 0, e.endsFrom(n.parts[0], i) == 0 || n.parts[0].max > 0 && (past || !e.joins(i))
	case opQuote:
		return 0, !past && opensQuote(e.w, i)
	case opStart:
		return 0, past || e.gapBefore(i) >= text.GapClause
	case opLine:
		return 0, past || e.gapBefore(i) >= text.GapLine
	case opOrder:
		return 0, past || e.gapBefore(i) >= text.GapClause || startsAnew(e.w, i) || e.endsAt(e.grammar.orderLead, i)
	default:
		if !past {
			words = e.address(n.op, i)
		}
		return words, words > 0
	}
}

// startsAnew reports whether word i looks like the start of a sentence that no full stop
// announces: it is capitalised or quoted, as text pasted into the middle of other text is.
func startsAnew(w *text.Words, i int) bool {
	if i == 0 {
		return true
	}
	first, _ := utf8.DecodeRune(w.Text[w.Start[i]:])
	previous, _ := utf8.DecodeLastRune(w.Text[:w.End[i-1]])
	return unicode.IsUpper(first) && !unicode.IsUpper(previous) || opensQuote(w, i)
}

// opensQuote reports whether a quotation mark, and not an apostrophe, comes just before word i.
func opensQuote(w *text.Words, i int) bool {
	quote, size := utf8.DecodeLastRune(w.Text[:w.Start[i]])
	if quote == '\'' || quote == '’' {
		return i == 0 || int(w.Start[i]-w.End[i-1]) > size
	}
	return quote == '"' || quote >= utf8.RuneSelf && unicode.Is(unicode.Quotation_Mark, quote)
}

// punctuation keeps the positions at which punct is in the punctuation.
func (e *evaluator) punctuation(punct string, from uint64) (to uint64) {
	for ; from != 0; from &= from - 1 {
		if e.step(1); e.findPunct(e.base+bits.TrailingZeros64(from), punct) >= 0 {
			to |= from & -from
		}
	}
	return to
}

// findPunct returns the offset of punct in the punctuation before word i, or -1. It looks next to the word
// before and next to word i, so that no amount of white space between them hides it or costs time.
func (e *evaluator) findPunct(i int, punct string) int {
	w := e.w
	from, to := 0, len(w.Text)
	if i > 0 {
		from = int(w.End[i-1])
	}
	if i < len(w.Start) {
		to = int(w.Start[i])
	}
	for at := from; at <= to-len(punct); at++ {
		if at-from > punctReach-len(punct) {
			at = max(at, to-punctReach)
		}
		if w.Text[at] == punct[0] && (len(punct) == 1 || string(w.Text[at:at+len(punct)]) == punct) {
			e.step(min(at-from, 2*punctReach) / 4)
			return at
		}
	}
	e.step(min(to-from, 2*punctReach) / 4)
	return -1
}
