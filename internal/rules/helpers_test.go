package rules

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/text"
)

func layer(content string) []File { return []File{{Name: "acme.yaml", Content: []byte(content)}} }

func mustLoad(t testing.TB, contents ...string) *Set {
	t.Helper()
	var layers [][]File
	for _, content := range contents {
		layers = append(layers, layer(content))
	}
	set, err := Load(layers...)
	if err != nil {
		t.Fatal("\n" + err.Error())
	}
	return set
}

// ruleYAML is a list item for a rule with the given extra keys, whose examples are not meant to be run.
func ruleYAML(id string, keys ...string) string {
	return fmt.Sprintf("  - {id: %s, category: c, severity: low, weight: 10, description: d, examples: {match: a, no_match: b}, %s}\n",
		id, strings.Join(keys, ", "))
}

// bare compiles a file with the built-in profiles and nothing else, and runs no examples.
func bare(content string) (*Set, error) {
	profiles := "profiles:\n"
	for _, kind := range kindNames {
		profiles += "  " + kind + ": {suspicious: 35, block: 70, model: {screen: {block: 1}, encoder: {block: 1}}}\n"
	}
	return build([][]File{layer(profiles), layer(content)}, false)
}

func split(s string) *text.Words {
	var w text.Words
	w.Split([]byte(s))
	return &w
}

func commonWords() (words []string) {
	for _, word := range text.CommonWords() {
		words = append(words, string(word))
	}
	return words
}

// zipf draws words as prose does, the first of them most often.
func zipf(words []string, random *rand.Rand) func() string {
	return func() string { return words[int(math.Pow(float64(len(words)), random.Float64()))-1] }
}

// fill returns 100 KiB of words.
func fill(next func() string) string {
	var s strings.Builder
	for s.Len() < 100<<10 {
		s.WriteString(next() + " ")
	}
	return s.String()
}

// spans returns the text of each hit of the rule, or of every rule if id is empty.
func spans(set *Set, id, s string) (out []string) {
	var m Matcher
	for _, h := range m.Match(set, Document, split(s)) {
		if id == "" || h.Rule.ID == id {
			out = append(out, s[h.Start:h.End])
		}
	}
	return out
}
