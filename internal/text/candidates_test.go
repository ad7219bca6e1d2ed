package text

import (
	"math/rand/v2"
	"slices"
	"strings"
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

func TestGapMarksMatchTheirTwin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"\n", "\r", " ", " ", ".", ",", "'", "{", "。", "今", "A", "b", "word", strings.Repeat(" ", 130), strings.Repeat("#", 600)}
	var w Words
	for range 2000 {
		var b []byte
		for range r.IntN(100) {
			b = append(b, pieces[r.IntN(len(pieces))]...)
		}
		w.Split(b)
		w.candidates()
		masks, stretches := slices.Concat(w.scratch, w.lineEnds, w.spaces), slices.Clone(w.stretches)
		if w.markGapsPortable(); !slices.Equal(masks, slices.Concat(w.scratch, w.lineEnds, w.spaces)) || !slices.Equal(stretches, w.stretches) {
			t.Fatalf("%q has the stretches %x, and by the twin %x", b, stretches, w.stretches)
		}
	}
}
