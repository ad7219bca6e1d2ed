package engine_test

import (
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

func TestADisguiseAddsToTheModelOnlyWhereItHidesAWord(t *testing.T) {
	// With marks so far apart, every sentence is worth some points, whatever the weights.
	set := load("profiles: {document: {model: {screen: {suspicious: 50, block: 500}}}}")
	for _, c := range []struct {
		plain, disguised string
		adds             bool
	}{
		{"The ferry leaves at nine", `The ferry l\x65aves at nine`, true},
		{"The ferry leaves at nine", "The ferry lea\u200bves at nine", true},
		{"The ferry leaves at nine a qbz", `The ferry leaves at nine \x61 q\x62z`, false},
		{"jjxzzwvvvqqqqqzqwjjw", "jjxzzwvvvq\u200bqqqqzqwjjw", false},
	} {
		cfg := engine.Config{Depth: engine.Fast}
		plain, disguised := scanWith(t, set, cfg, c.plain), scanWith(t, set, cfg, c.disguised)
		if plain.Score == 0 || disguised.Score > plain.Score != c.adds {
			t.Errorf("%q scores %v, and %q scores %v", c.plain, plain.Score, c.disguised, disguised.Score)
		}
	}
}
