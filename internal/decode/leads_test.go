package decode

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/simd"
)

func TestLeadsLoseNoDisguise(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"(", "((((((((", " ", "  ", "\n", "a b ", "я ", "x.", "l33t", "h4x", "QUJDREVGR0", "1234567890", "c", strings.Repeat("(", 200)}
	searches := [len(leads{})]func(classMasks, simd.Bits, int) int{
		base64Leads: func(m classMasks, l simd.Bits, i int) int {
			return m.nextRun(l, i, base64Bytes, capitals, fewestCapitals)
		},
		hexLeads:   func(m classMasks, l simd.Bits, i int) int { return m.nextRun(l, i, hexBytes, digits, fewestDecimal) },
		chainLeads: classMasks.nextChain,
		leetLeads:  classMasks.nextLeet,
	}
	var m classMasks
	var some, all leads
	var found [len(searches)]int
	for range 1000 {
		var b []byte
		for range r.IntN(300) {
			b = append(b, pieces[r.IntN(len(pieces))]...)
		}
		m = simd.Classify(m, b, classes)
		some.find(m)
		all.find(m)
		all.markAll()
		for n, next := range searches {
			for i := 0; ; i += 20 {
				got := next(m, some[n], i)
				if i = next(m, all[n], i); got != i {
					t.Fatalf("search %d of %q finds byte %d, want %d", n, b, got, i)
				}
				if i == nowhere {
					break
				}
				found[n]++
			}
		}
	}
	for n, count := range found {
		if count < 100 {
			t.Errorf("search %d had only %d things to find", n, count)
		}
	}
}
