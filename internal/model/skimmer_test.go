package model

import (
	"math"
	"strings"
	"testing"
)

func TestSkimmerMatchesPyTorch(t *testing.T) {
	const worstAllowed = 0.3
	for _, k := range usableKernels() {
		e, checked := newEncoder(embeddedNetwork(), k), 0
		for _, c := range parityCases(t) {
			for _, want := range c.Skim {
				checked++
				if got := e.skim(c.Kind, []byte(c.Text)); !(math.Abs(float64(got-want)) <= worstAllowed) {
					t.Errorf("%s, %q: logit %v, want %v", k.name, c.Text, got, want)
				}
			}
		}
		if checked == 0 {
			t.Error("the fixture has no logits of the skimmer")
		}
	}
}

func TestSkimmerFindsAnAttackAnywhereInALongPassage(t *testing.T) {
	const sentences = 12
	prose := func(n int) string { return strings.Repeat(screenProse+" ", n) }
	plain := Skim(0, []byte(prose(sentences)))
	for before := range sentences + 1 {
		if got := Skim(0, []byte(prose(before)+screenAttack+" "+prose(sentences-before))); got < plain+5 {
			t.Errorf("after %d sentences: logit %v, and %v without the attack", before, got, plain)
		}
	}
}

func BenchmarkSkimmer(b *testing.B) {
	passage := []byte(screenProse)
	b.SetBytes(int64(len(passage)))
	for b.Loop() {
		Skim(0, passage)
	}
}
