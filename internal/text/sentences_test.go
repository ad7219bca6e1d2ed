package text

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMasksFindTheBreaksThatGapsDefine(t *testing.T) {
	parts := []string{
		"word", "Word", "a", "Dr", "I", "42", "да", "Да", "字", "é", " ", " ", " ", "  ", "\t", "\f", "\n", "\n", "\r", "\r\n",
		".", ". ", ". ", "!", "?", ",", ":", ";", `"`, "'", ")", "*", "-", "。", "—", `", "`, "\xff",
	}
	r := rand.New(rand.NewPCG(1, 2))
	var w Words
	for range 20000 {
		var text []byte
		for range r.IntN(120) {
			text = append(text, parts[r.IntN(len(parts))]...)
		}
		w.Split(text)
		var want []int32
		for i := 1; i <= w.Len(); i++ {
			if w.breaks(i) {
				want = append(want, int32(i))
			}
		}
		if got := w.findBreaks(); !slices.Equal(got, want) {
			t.Fatalf("%q: breaks at words %v, want %v", text, got, want)
		}
	}
}
