package calibrate

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// summarise counts the samples' verdicts, and notes what a reader must not miss.
func (r *run) summarise() {
	honest, attacks := map[string]eval.Tally{}, map[string]eval.Tally{}
	for _, s := range r.samples {
		sets, kinds := honest, &r.Honest
		if s.Attack {
			sets, kinds = attacks, &r.Attacks
		}
		t := sets[s.Set]
		t.Add(s.Verdict, s.Bytes)
		kinds[s.Kind].Add(s.Verdict, s.Bytes)
		sets[s.Set] = t
	}
	r.MeanRecall = eval.MeanRecall(attacks)

	for _, g := range r.groups {
		t, lowered := r.After[g.kinds[0]], false
		for _, kind := range g.kinds {
			lowered = lowered || t.Block < r.Before[kind].Block || t.Suspicious < r.Before[kind].Suspicious
		}
		if lowered && len(g.honest) < toShow(r.Budget.Blocked) {
			r.note("%s: lowered on thin evidence, an estimate from %d honest texts.", g, len(g.honest))
		}
		if lowered && t.Suspicious <= g.least.Suspicious {
			r.note("%s: lowered as far as one run goes. Calibrate again with this file in --rules to go on.", g)
		}
	}
	for _, l := range r.limits {
		line := l.Measure(honest)
		r.Lines = append(r.Lines, line)
		if l.byRules > line.Allowed {
			r.note("%s: the rules alone give %d texts the verdict %s, and %d may have it. No threshold mends that: eval names the rules.",
				l.Name, l.byRules, l.Verdict, line.Allowed)
		}
		if l.Pooled && line.Records < toShow(l.Rate) {
			r.note("%s: %d texts are too few to show a %s rate of %.4g%%, which takes %d.", l.Name, line.Records, l.Verdict, 100*l.Rate, toShow(l.Rate))
		}
	}
}

// WriteRules writes a rule file with the thresholds of every kind at both depths, fitted or not,
// so that it can replace an earlier one.
func (r *Result) WriteRules(out io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "# Fitted by scanserver calibrate on %d honest texts and %d attacks, from rule set %s.\nprofiles:\n", r.Honest, r.Attacks, r.Rules.Version)
	for kind, p := range r.Rules.Profiles {
		fmt.Fprintf(&b, "  %s:\n    model:\n", rules.Kind(kind))
		fmt.Fprintf(&b, "      screen: {suspicious: %g, block: %g}\n", p.Screen.Suspicious, p.Screen.Block)
		fmt.Fprintf(&b, "      encoder: {suspicious: %g, block: %g}\n", p.Encoder.Suspicious, p.Encoder.Block)
	}
	_, err := io.WriteString(out, b.String())
	return err
}

// Print writes the report for people.
func (r *Result) Print(out io.Writer) error {
	return report.Table(out, func(w io.Writer) {
		fmt.Fprintf(w, "Read %d honest texts, %d of them plain files, and %d attacks.\n", r.Honest, r.Pages, r.Attacks)
		if r.Unread > 0 {
			fmt.Fprintf(w, "Files left out as binary or unreadable: %d. `scanserver scan` names them.\n", r.Unread)
		}
		for _, fit := range r.Fits {
			fit.print(w)
		}
	})
}

func (f *Fit) print(w io.Writer) {
	model := map[engine.Depth]string{engine.Full: "encoder", engine.Fast: "screen"}[f.Depth]
	fmt.Fprintf(w, "\nDepth %s (%s), after %d more scans\n\n", f.Depth, model, f.Rescans)
	fmt.Fprintln(w, "KIND\tSUSPICIOUS AT\tBLOCK AT\tHELD BY\tHONEST\tBLOCKED\tSUSPICIOUS\tINCOMPLETE\tATTACKS\tBLOCKED")
	attacks := 0
	for kind, t := range f.After {
		was, h, a := f.Before[kind], f.Honest[kind], f.Attacks[kind]
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%d\t%d\t%d\t%d\t%d\t%d\n", rules.Kind(kind), change(was.Suspicious, t.Suspicious), change(was.Block, t.Block),
			cmp.Or(report.Safe(f.HeldBy[kind]), "-"), h.Records, h.Blocked, h.Suspicious, h.Incomplete, a.Records, a.Blocked)
		attacks += a.Records
	}
	fmt.Fprintln(w)
	eval.PrintBudget(w, f.Lines)
	if attacks > 0 {
		fmt.Fprintf(w, "Mean recall: %.1f%%\n", 100*f.MeanRecall)
	}
	for _, note := range f.Notes {
		fmt.Fprintln(w, "Note: "+report.Safe(note))
	}
}

func change(was, now float64) string {
	if was == now {
		return fmt.Sprintf("%g (kept)", now)
	}
	return fmt.Sprintf("%g (was %g)", now, was)
}
