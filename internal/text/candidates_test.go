package text

import (
	"math/rand/v2"
	"testing"
)

func TestCandidatesAgreeWithThePlainAlgorithm(t *testing.T) {
	parts := []string{
		"word", "Word", "a", "Dr", "I", "42", "да", "Да", "字", "é", " ", " ", " ", "  ", "\t", "\f", "\n", "\n", "\r", "\r\n",
		".", ". ", ". ", "!", "?", ",", ":", ";", `"`, "'", ")", "*", "{", ">", "// ", "-", "。", "—", `", "`, "\xff",
	}
	r := rand.New(rand.NewPCG(1, 2))
	var w Words
	for range 20000 {
		var text []byte
		for range r.IntN(120) {
			text = append(text, parts[r.IntN(len(parts))]...)
		}
		w.Split(text)
		found := make([]candidate, w.Len())
		for _, c := range w.candidates() {
			found[candidate(c).word()] = candidate(c)
		}
		for i := 1; i < w.Len(); i++ {
			c, gap := found[i], w.Gap(i)
			is := func(kind lineBreak) bool { return gap == GapLine && w.lineBreak(i) == kind }
			if gap >= GapLine && c == 0 || c&onlyLine != 0 && gap != GapLine ||
				c&wrapsPlainly != 0 && !is(wraps) || c&breaksPlainly != 0 && gap <= GapLine && !is(endsLine) {
				t.Fatalf("%q: word %d has gap %d and flags %03b", text, i, gap, c&(1<<flagBits-1))
			}
		}
		for _, s := range w.Sentences(nil) {
			w.AppendProse(nil, s)
		}
	}
}
