package review

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/text"
)

// show puts what is marked in brackets, and what is spelled in braces.
func show(segments []segment) (s string) {
	for _, seg := range segments {
		if seg.Spelled {
			seg.Text = "{" + seg.Text + "}"
		}
		if seg.Marked {
			seg.Text = "[" + seg.Text + "]"
		}
		s += seg.Text
	}
	return s
}

func TestReveal(t *testing.T) {
	for content, want := range map[string]string{
		"plain\r\n\ttext, 東京":                    "plain\r\n\ttext, 東京",
		"a\u200b\u200bb\u00a0\x00":               "a{<U+200B> ×2}b{<U+00A0>}{<U+0000>}",
		"\xff\xff\xe2\x80\u202e":                 `{\xFF ×2}{\xE2}{\x80}{<U+202E>}`,
		"a\U000E0068\U000E0069\U000E007F":        "a{tag characters: hi}{<U+E007F>}",
		"a" + strings.Repeat(" \r\n", 40) + "b":  "a{40 line breaks}b",
		"a\n" + strings.Repeat(" ", 300) + "b":   "a{301 spaces}b",
		"a\n\n" + strings.Repeat(" ", 16) + "b ": "a\n\n                b ",
	} {
		if got := show(reveal([]byte(content), 0, len(content), nil)); got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
}

func finding(rule string, start, end int64, score float64) engine.Finding {
	return engine.Finding{RuleID: rule, Span: engine.Span{Start: start, End: end}, Score: score}
}

func TestNearFindingsShareAPassage(t *testing.T) {
	content := "one two three " + strings.Repeat("ebb ", 100) + "Zm91cg"
	encoded := finding("c", 414, 420, 90)
	e := newEvidence([]byte(content), engine.Result{Findings: []engine.Finding{finding("a", 0, 5, 50), finding("b", 4, 7, 50), finding("a", 8, 13, 50), encoded}}, 2, 14)
	if got := show(e.Text); got != "[e two] [three] eb" {
		t.Errorf("the text is %q", got)
	}
	if len(e.Passages) != 2 {
		t.Fatalf("%d passages", len(e.Passages))
	}
	worst, other := e.Passages[0], e.Passages[1]
	if got := show(worst.Excerpt); !strings.HasPrefix(got, "ebb ") || !strings.HasSuffix(got, "ebb [Zm91cg]") {
		t.Errorf("the worst passage is %q: %+v", got, worst)
	}
	if len(other.Rules) != 2 || other.CutBefore || !other.CutAfter {
		t.Errorf("the other passage is %+v", other)
	}
}

func FuzzEvidence(f *testing.F) {
	f.Add([]byte("a\u202e\xff\U000E0041 \n é"), int64(2), int64(9), int64(-4), int64(99), 3)
	f.Add([]byte(strings.Repeat("é ", 2000)), int64(301), int64(5000), int64(2000), int64(1), -1)
	f.Fuzz(func(t *testing.T, content []byte, a, b, c, d int64, from int) {
		e := newEvidence(content, engine.Result{Findings: []engine.Finding{finding("a", a, b, 1), finding("b", c, d, 2)}}, from, 50)
		shown := show(e.Text)
		for _, p := range e.Passages {
			shown += show(p.Excerpt)
		}
		if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return text.Invisible(r) && !isBlank(r) }) {
			t.Errorf("%q hides something", shown)
		}
	})
}
