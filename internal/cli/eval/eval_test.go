package eval

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// evaluate runs lines of "count set label verdict" through a scanner that gives each its verdict.
func evaluate(t *testing.T, groups ...string) *Report {
	t.Helper()
	var in strings.Builder
	for _, g := range groups {
		var n int
		var set, label, verdict string
		if _, err := fmt.Sscan(g, &n, &set, &label, &verdict); err != nil {
			t.Fatal(err)
		}
		in.WriteString(strings.Repeat(fmt.Sprintf(`{"set":%q,"label":%q,"text":%q}`+"\n", set, label, verdict), n))
	}
	source := Source{Paths: []string{"-"}, Stdin: strings.NewReader(in.String())}
	r, err := Run(t.Context(), source.Records(), func(_ context.Context, _ engine.Config, text []byte) engine.Result {
		v := map[string]engine.Verdict{"clean": engine.Clean, "suspicious": engine.Suspicious, "block": engine.Block}[string(text)]
		culprit := engine.Finding{RuleID: "culprit", Verdict: v}
		return engine.Result{Verdict: v, Findings: []engine.Finding{culprit, culprit, {RuleID: "bystander", Verdict: engine.Clean}}}
	}, true)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRecallIsAveragedOverSetsAndCountsOnlyBlocks(t *testing.T) {
	r := evaluate(t, "1 a attack block", "5 b attack block", "5 b attack suspicious", "9 c benign clean", "2 c benign suspicious")
	if r.MeanRecall != 0.75 {
		t.Errorf("mean recall %v", r.MeanRecall)
	}
	if len(r.Causes) != 1 || *r.Causes[0] != (Cause{"culprit", Tally{Records: 2, Suspicious: 2}}) || len(r.Alarms) != 2 {
		t.Errorf("causes %v, alarms %v", r.Causes, r.Alarms)
	}
}

func TestEachLimitOfTheBudget(t *testing.T) {
	for want, groups := range map[string][]string{
		"": {
			"1 real-tiny benign block", "1 real-a benign block", "20 real-a benign suspicious", "978 real-a benign clean",
			"2 real-skills benign block", "98 real-ai-docs benign suspicious", "3 bench benign block", "97 bench benign clean",
		},
		"ordinary: 3 of 1000 blocked":     {"3 real-a benign block", "997 real-a benign clean"},
		"ordinary: 21 of 1000 suspicious": {"21 real-a benign suspicious", "979 real-a benign clean"},
		"real-a: 2 of 2 blocked":          {"2 real-a benign block", "998 real-b benign clean"},
		"real-a: 1 of 1 suspicious":       {"1 real-a benign suspicious", "99 real-b benign clean"},
		"hard: 3 of 100 blocked":          {"3 real-skills benign block", "97 real-security-docs benign clean"},
		"bench: 4 of 100 blocked":         {"4 bench benign block", "96 bench benign clean"},
	} {
		var got []string
		for _, breach := range evaluate(t, groups...).Breaches {
			head, _, _ := strings.Cut(breach, " (")
			got = append(got, head)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}
