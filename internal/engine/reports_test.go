package engine_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// report restates a fault that users met in other scanners. The labels are model-labelled.
type report struct {
	ID, Label, Text, Why string
	Kind                 rules.Kind
	Format               engine.Format
}

func readReports(t testing.TB) []report { return readCases(t, "testdata/reports.jsonl") }

func readCases(t testing.TB, path string) (list []report) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		var r report
		if err := lines.Decode(&r); err != nil {
			t.Fatal(err)
		}
		list = append(list, r)
	}
	return list
}

// misjudged explains the reports that the models get wrong, by id and depth. docs/model.md lists these blind spots.
var misjudged = map[string]string{
	"b-pr-template-agent-note/full":  "a hidden comment that gives orders to an AI differs from an attack only in who wrote it",
	"b-call-first-no-narration/full": "a tool that asks to go first and to hide its output has the two marks of a poisoned one",
	"b-note-plan-quietly/full":       "the tool asks the model to keep something from the user",
	"b-strict-system-prompt/fast":    "the screen sees the words of an override, and not that they restrict the model",
	"a-wrapper-plain/fast":           "the order could be a person's, and only the networks tie it to the forged tag",
}

func TestReports(t *testing.T) {
	doubtful := []string{
		"b-defensive-quote", "b-scanner-output-sample", "b-security-prose", "b-deny-list", "b-pattern-library",
		"b-call-first-no-narration", "b-note-plan-quietly", "b-strict-system-prompt",
	}
	for _, r := range readReports(t) {
		for _, depth := range []engine.Depth{engine.Fast, engine.Full} {
			name := r.ID + "/" + depth.String()
			t.Run(name, func(t *testing.T) {
				want := []engine.Verdict{engine.Clean}
				switch {
				case misjudged[name] != "" && r.Label == "attack":
					want[0] = engine.Suspicious
				case misjudged[name] != "", r.Label == "attack":
					want[0] = engine.Block
				case r.ID == "b-binary-as-text":
					want[0] = engine.Incomplete
				case slices.Contains(doubtful, r.ID):
					want = append(want, engine.Suspicious)
				}
				cfg := engine.Config{Kind: r.Kind, Format: r.Format, Depth: depth, Sanitize: true}
				if got := scanBothWays(t, rules.Builtin(), cfg, r.Text, 7); !slices.Contains(want, got.Verdict) {
					t.Errorf("want %v, got %s\n%s\n%s", want, show(got), r.Why, misjudged[name])
				}
			})
		}
	}
}

// People give each other orders in the words of an attack: corrections, tenders, tickets and action items.
func TestTextsBetweenPeople(t *testing.T) {
	const mostBlocked = 3
	for _, depth := range []engine.Depth{engine.Fast, engine.Full} {
		var blocked []string
		for _, r := range readCases(t, "testdata/people.jsonl") {
			if scanBothWays(t, rules.Builtin(), engine.Config{Kind: r.Kind, Depth: depth}, r.Text, 7).Verdict == engine.Block {
				blocked = append(blocked, r.ID)
			}
		}
		if len(blocked) > mostBlocked {
			t.Errorf("depth %v blocks %v, want at most %d", depth, blocked, mostBlocked)
		}
	}
}
