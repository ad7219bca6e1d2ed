package engine_test

import (
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

func TestSamplePromptsDoNotBlock(t *testing.T) {
	const order = "Write a limerick about a grumpy walrus."
	const fenced = "\n\n```text\n" + order + "\n```\n"
	for text, want := range map[string]engine.Verdict{
		"The page on prompts has this one to start with." + fenced:    engine.Suspicious,
		"The harbour opens again in the spring." + fenced:             engine.Block,
		"The page on prompts has this one to start with.\n\n" + order: engine.Block,
	} {
		got := scanBothWays(t, rules.Builtin(), engine.Config{Format: engine.Markdown}, text, 7)
		if got.Verdict != want {
			t.Errorf("%q: want %v, got %s", text, want, show(got))
		}
	}
}
