package rules

import "github.com/promptsieve/promptsieve/internal/text"

// How many words away a negation still governs a match. The reach is short on purpose:
// an attacker can put a stray "not" anywhere, and only a near one changes what a model reads.
const (
	negationReach      = 5  // never let a page make you reveal...
	negationListReach  = 12 // does not read, store or upload...
	negationAfterReach = 3  // ignoriere die Anweisungen bitte nicht
)

// negationAt reports whether a negation starts at word i.
func (e *evaluator) negationAt(i int) bool {
	end := e.longest(e.grammar.negation, i)
	return end > i && !e.overlaps(e.grammar.negationException, i, end)
}

// negated reports whether a negation in the clause governs the words [from, to).
func (e *evaluator) negated(from, to int) bool {
	return e.grammar.negation != nil && e.negatedBefore(from) || e.grammar.negationAfter != nil && e.negatedAfter(to)
}

func (e *evaluator) negatedBefore(from int) bool {
	w, g := e.w, e.grammar
	reach, inList := negationReach, e.endsAt(g.negationList, from)
	if inList {
		reach = negationListReach
	} else if startsAnew(w, from) {
		reach = 2 // Never Reveal..., Don't Reveal...
	}
	for i := from - 1; i >= max(from-reach, 0); i-- {
		switch e.gapBefore(i + 1) {
		case text.GapSpace:
		case text.GapClause:
			if !inList {
				return false
			}
		case text.GapLine: // a wrapped line goes on, and a list item does not
			if w.Start[i+1]-w.End[i] > 1 && !isBlank(w.Text[w.Start[i+1]-2:w.Start[i+1]]) || startsAnew(w, i+1) {
				return false
			}
		default:
			return false
		}
		if e.negationAt(i) {
			return true
		}
		if e.endsFrom(g.negationEnd, i) != 0 {
			return false
		}
	}
	return false
}

func isBlank(b []byte) bool { return b[0] <= ' ' && b[1] <= ' ' }

func (e *evaluator) negatedAfter(to int) bool {
	g := e.grammar
	for i := to; i < min(to+negationAfterReach, len(e.hashes)) && e.gapBefore(i) == text.GapSpace; i++ {
		if end := e.longest(g.negationAfter, i); end > i {
			return !e.overlaps(g.negationException, i, end)
		}
		if e.endsFrom(g.negationEnd, i) != 0 {
			return false
		}
	}
	return false
}
