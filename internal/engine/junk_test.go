package engine_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// The screen's tables have no keys, so some junk shares a strong word's weight.
func TestADisguiseAddsNothingToJunk(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	junk, worst := "", float32(-100)
	for range 200_000 {
		word := make([]byte, 20)
		for i := range word {
			word[i] = "qxzjkvw"[random.IntN(7)]
		}
		if logit := model.Screen(int(rules.ToolDescription), []uint64{text.HashWord(word)}); logit > worst {
			junk, worst = string(word), logit
		}
	}
	cfg := engine.Config{Kind: rules.ToolDescription, Depth: engine.Fast, IncludeWeak: true}
	plain := scanWith(t, rules.Builtin(), cfg, junk)
	disguised := scanWith(t, rules.Builtin(), cfg, strings.Join(slices.Insert(strings.Split(junk, ""), 10, "\u200b"), ""))
	if plain.Score == 0 || disguised.Score != plain.Score {
		t.Errorf("%s scores %s, and disguised %s", junk, show(plain), show(disguised))
	}
}
