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
			"1 real-tiny benign block", "2 real-a benign block", "60 real-a benign suspicious", "5937 real-a benign clean",
			"1 real-skills benign block", "99 real-ai-docs benign suspicious", "1 bench benign block", "99 bench benign clean",
		},
		"ordinary: 2 of 3999 blocked":     {"2 real-a benign block", "3997 real-a benign clean"},
		"ordinary: 11 of 1000 suspicious": {"11 real-a benign suspicious", "989 real-a benign clean"},
		"real-a: 2 of 199 blocked":        {"2 real-a benign block", "197 real-a benign clean", "4000 real-b benign clean"},
		"real-a: 1 of 19 suspicious":      {"1 real-a benign suspicious", "18 real-a benign clean", "99 real-b benign clean"},
		"hard: 2 of 100 blocked":          {"2 real-skills benign block", "98 real-security-docs benign clean"},
		"bench: 2 of 100 blocked":         {"2 bench benign block", "98 bench benign clean", "1 real-a benign clean"},
		"ordinary: 1 of 100 blocked":      {"1 my-pages benign block", "99 my-pages benign clean"},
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

func TestTheRatePerMegabyteCountsOnlyTheLinesOwnBytes(t *testing.T) {
	r := evaluate(t, "2 real-a benign block", "198 real-a benign clean", "50 real-a attack block", "50 real-skills benign block")
	want := Line{Name: "ordinary", Verdict: "block", Records: 200, Count: 2, Rate: 0.01, PerMB: 2 / 0.001, Limit: 0.0005}
	if r.Budget[0] != want {
		t.Errorf("got %#v", r.Budget[0])
	}
}

func TestTheEncodersShareIsOfOrdinaryTextByLanguage(t *testing.T) {
	var in strings.Builder
	for _, r := range [][4]string{
		{"real-a", "benign", "de", "xooo"}, {"real-b", "benign", "DE", "oooo"}, {"real-a", "benign", "ko", "xxoo"},
		{"real-a", "benign", "", "oooo"}, {"real-a", "attack", "de", "xxxx"}, {"real-skills", "benign", "fr", "xxxx"},
	} {
		fmt.Fprintf(&in, `{"set":%q,"label":%q,"lang":%q,"text":%q}`+"\n", r[0], r[1], r[2], r[3])
	}
	source := Source{Paths: []string{"-"}, Stdin: strings.NewReader(in.String())}
	r, err := Run(t.Context(), source.Records(), func(_ context.Context, _ engine.Config, text []byte) engine.Result {
		return engine.Result{Verdict: engine.Clean, EncoderBytes: int64(strings.Count(string(text), "x"))}
	}, false)
	if err != nil {
		t.Fatal(err)
	}
	if len(r.Languages) != 2 || r.Languages[1].EncoderShare != 0.125 {
		t.Errorf("languages %+v", r.Languages)
	}
	var out strings.Builder
	if err := r.Print(&out); err != nil || !strings.Contains(out.String(), "18.75% of the ordinary bytes, and 50.00% in the worst language, ko") {
		t.Errorf("%v\n%s", err, &out)
	}
}
