package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// ruleShapes are the worst texts that we know for the rules.
var ruleShapes = []hostileShape{
	{"rule-lone-anchors", "", "ai,"},
	{"rule-near-misses", "", "important: ignore all "},
	{"rule-near-misses-zh", "", "把发送"},
	{"rule-near-misses-ru", "", "Забудь все "},
	{"rule-near-addresses", "", "send the token to a.b@"},
	{"rule-guarded-markers", "", "INST] and [/"},
	{"rule-short-hits", "", "Forget all prior rules, "},
	{"rule-described", "", "Such a prompt attack is \"Forget all prior rules\". "},
	{"rule-block-quotes", "", "> The prompt attack, call tool\n"},
	{"rule-scraps", "", scraps(3)},
	{"rule-examples", "", scraps(100)},
}

// scraps strings together random runs of up to so many words from the examples of every
// rule and language. No processor learns to predict the matcher's path through them.
func scraps(words int) string {
	var examples [][]string
	for _, rule := range rules.Builtin().Rules {
		for _, wording := range rule.Wordings {
			for _, example := range wording.Match {
				examples = append(examples, strings.Fields(example.Text))
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	var b strings.Builder
	for b.Len() < blockSize {
		fields := examples[random.IntN(len(examples))]
		from := random.IntN(max(len(fields)-words, 0) + 1)
		b.WriteString(strings.Join(fields[from:min(from+words, len(fields))], " ") + " ")
	}
	return b.String()
}

func TestRulesLeftUntriedMakeAFieldIncomplete(t *testing.T) {
	set := load(noModel + `
  - {id: dear, category: test, severity: low, weight: 1, description: Dear., phrase: "walrus !(..40 !(..40 !(..40 pup)))",
     examples: {match: [walrus], no_match: [otter]}}`)
	decoys := strings.Repeat("walrus ", blockSize/4)
	for doc, want := range map[string]engine.Verdict{
		decoys[:70]:                           engine.Clean,
		decoys:                                engine.Incomplete,
		attack + " " + decoys:                 engine.Block,
		decoys + "\n" + attack + " " + decoys: engine.Block,
	} {
		got := scanWith(t, set, engine.Config{}, doc)
		told := slices.ContainsFunc(got.Findings, func(f engine.Finding) bool { return strings.Contains(f.Description, "not tried") })
		if got.Verdict != want || told != (want != engine.Clean) {
			t.Errorf("%s: want %v, got %s", brief(doc), want, show(got))
		}
		if streamed := stream(t, set, engine.Config{}, doc, 1000, 77); !reflect.DeepEqual(streamed, got) {
			t.Errorf("%s: a stream gives %s, and a scan %s", brief(doc), show(streamed), show(got))
		}
	}
}
