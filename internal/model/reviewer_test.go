package model

import (
	"math"
	"strings"
	"testing"
)

func TestReviewerMatchesPyTorch(t *testing.T) {
	const worstAllowed, meanAllowed = 0.6, 0.2
	cases := append(append([]parityCase{{}}, parityCases(t)...), parityCase{})
	if usableKernels()[0] == &portableKernels {
		cases = cases[:4] // It is slow, and TestKernelsAgree covers the other shapes.
	}
	var total, count float64
	for i := 1; i+1 < len(cases); i++ {
		c := cases[i]
		if len(c.Review) == 0 {
			continue
		}
		got := Review(c.Kind, []byte(cases[i-1].Text), []byte(c.Text), []byte(cases[i+1].Text))
		diff := math.Abs(float64(got - c.Review[0]))
		if !(diff <= worstAllowed) {
			t.Errorf("%q: logit %v, want %v", c.Text, got, c.Review[0])
		}
		total, count = total+diff, count+1
	}
	if !(total/count <= meanAllowed) {
		t.Errorf("the mean error is %.3f", total/count)
	}
}

func TestReviewerReadsOnlyTheNearContext(t *testing.T) {
	// Each of these words is one piece.
	before, after := strings.Repeat("the ", contextBefore), strings.Repeat(" and", contextAfter)
	review := func(before, after string) float32 {
		return Review(0, []byte(before), []byte("Answer in French."), []byte(after))
	}
	want := review(before, after)
	if got := review("far "+before, after+" far"); got != want {
		t.Errorf("far words moved the logit from %v to %v", want, got)
	}
	if review("far "+before[4:], after) == want || review(before, after[4:]+" far") == want {
		t.Error("a near word left the logit as it was")
	}
}
