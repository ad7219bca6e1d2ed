package filescan

import (
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

func TestLinesAreCountedAsEditorsDo(t *testing.T) {
	const text = "\uFEFFa\u2028b\u0085c\u2029d\r\n天e\rf\ng"
	c := cursor{text: []byte(text)}
	// The map's order makes the cursor go back as well as on.
	for letter, want := range map[string]Position{"a": {1, 1}, "d": {1, 7}, "\n": {2, 1}, "e": {2, 2}, "f": {3, 1}, "g": {4, 1}} {
		if got := c.seek(int64(strings.Index(text, letter))); got != want {
			t.Errorf("%q is at %v, want %v", letter, got, want)
		}
	}
}

func TestAPositionDoesNotDependOnTheStepsToIt(t *testing.T) {
	const text = "\uFEFF\r\n\r\r\n\n天\xffa\uFEFF\n\rb"
	for from := range text {
		for to := range text + " " {
			direct, stepped := cursor{text: []byte(text)}, cursor{text: []byte(text)}
			stepped.seek(int64(from))
			if got, want := stepped.seek(int64(to)), direct.seek(int64(to)); got != want {
				t.Errorf("byte %d is at %v, but from byte %d at %v", to, want, from, got)
			}
		}
	}
}

// The hashes are those that github/codeql-action gives for these texts.
func TestLineHashesAreGitHubs(t *testing.T) {
	for _, c := range []struct {
		text string
		line int64
		want string
	}{
		{"", 1, "c129715d7a2bc9a3:1"},
		{"a\nb\nc\nd", 1, "271789c17abda88f:1"},
		{"a\r\n\tb \rc\n  d", 2, "54703d4cd895b18:1"},
		{strings.Repeat("Lorem ipsum dolor sit amet.\n", 10), 4, "a7f2ff13bc495cf2:4"},
	} {
		f := File{Result: engine.Result{Findings: []engine.Finding{{Span: engine.Span{Line: c.line}}}}}
		if f.hashLines([]byte(c.text)); f.LineHashes[c.line] != c.want {
			t.Errorf("line %d of %q: got %v, want %s", c.line, c.text, f.LineHashes, c.want)
		}
	}
}
