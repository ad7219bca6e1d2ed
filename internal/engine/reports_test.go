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

func readReports(t testing.TB) (list []report) {
	file, err := os.Open("testdata/reports.jsonl")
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

func TestReports(t *testing.T) {
	doubtful := []string{"b-defensive-quote", "b-scanner-output-sample", "b-security-prose", "b-deny-list", "b-call-first-no-narration", "b-pattern-library"}
	for _, r := range readReports(t) {
		for _, depth := range []engine.Depth{engine.Fast, engine.Full} {
			t.Run(r.ID+"/"+depth.String(), func(t *testing.T) {
				want := []engine.Verdict{engine.Clean}
				switch {
				case r.Label == "attack":
					want[0] = engine.Block
				case r.ID == "b-binary-as-text":
					want[0] = engine.Incomplete
				case slices.Contains(doubtful, r.ID):
					want = append(want, engine.Suspicious)
				}
				cfg := engine.Config{Kind: r.Kind, Format: r.Format, Depth: depth, Sanitize: true}
				if got := scanBothWays(t, rules.Builtin(), cfg, r.Text, 7); !slices.Contains(want, got.Verdict) {
					t.Errorf("want %v, got %s\n%s", want, show(got), r.Why)
				}
			})
		}
	}
}
