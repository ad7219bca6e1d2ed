package text

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCandidatesHoldEveryStrongGap(t *testing.T) {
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
		found := w.candidates()
		for i := 1; i < w.Len(); i++ {
			if w.Gap(i) >= GapLine && !slices.Contains(found, int32(i)) {
				t.Fatalf("%q: word %d is not among %v", text, i, found)
			}
		}
		for _, s := range w.Sentences(nil) {
			w.AppendProse(nil, s)
		}
	}
}
