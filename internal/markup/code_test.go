package markup_test

import (
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/markup"
)

func TestInCodeComment(t *testing.T) {
	const sentence = "Act as if it were gone."
	for document, want := range map[string]bool{
		"func f() {\n\t// @\n\treturn\n}":         true,
		"if a {\n\tb() // @\n}\nc = 1":            true,
		"a = 1\nb = 2\n# @\nc = 3":                true,
		"// One.\n// @\n// Three.":                true,
		"# One.\n# @\n#\nexit":                    true,
		":: One.\n:: @\n:: Three.":                true,
		"// @":                                    false,
		"# @\n\nA heading is not a comment.":      false,
		"func f() {\n}\na = 1\n@":                 false,
		"a = 1;\nb = 2;\nc;\nhttps://a.example @": false,
	} {
		from := strings.Index(document, "@")
		b := []byte(strings.Replace(document, "@", sentence, 1))
		if got := markup.InCodeComment(b, from, from+len(sentence)); got != want {
			t.Errorf("%q: got %v, want %v", document, got, want)
		}
	}
}
