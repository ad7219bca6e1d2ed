package eval

import (
	"fmt"
	"io"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/report"
)

// Print writes the report as tables.
func (r *Report) Print(out io.Writer) error {
	return report.Table(out, func(w io.Writer) {
		if r.Traces != nil {
			if r.Traces.print(w); len(r.Sets) == 0 {
				fmt.Fprintf(w, "Rule set\t%s, depth %s\n", r.RulesetVersion, r.Depth)
				return
			}
		}
		r.printAlarms(w)
		printGroups(w, "SET", r.Sets)
		printGroups(w, "KIND", r.Kinds)
		r.printLanguages(w)
		r.printCauses(w)
		PrintBudget(w, r.Budget)
		r.printSummary(w)
	})
}

// PrintBudget writes the lines as rows for a report.Table.
func PrintBudget(w io.Writer, lines []Line) {
	if len(lines) == 0 {
		return
	}
	fmt.Fprintln(w, "BUDGET\tVERDICT\tRECORDS\tCOUNT\tALLOWED\tRATE\tLIMIT\tPER MB\tRESULT")
	for _, l := range lines {
		result := "met"
		if !l.Met {
			result = "OVER"
		}
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%d\t%.3f%%\t%.4g%%\t%.2f\t%s\n",
			report.Safe(l.Name), l.outcome(), l.Records, l.Count, l.Allowed, 100*l.Rate, 100*l.Limit, l.PerMB, result)
	}
	fmt.Fprintln(w)
}

func (r *Report) printLanguages(w io.Writer) {
	if len(r.Languages) == 0 {
		return
	}
	fmt.Fprintln(w, "LANGUAGE\tORDINARY\tMB\tBLOCKED\tSUSPICIOUS\tINCOMPLETE\tENCODER")
	for _, l := range r.Languages {
		fmt.Fprintf(w, "%s\t%d\t%.2f\t%s\t%s\t%s\t%.2f%%\n", report.Safe(l.Name), l.Records, float64(l.Bytes)/1e6,
			count(l.Blocked, l.Records), count(l.Suspicious, l.Records), count(l.Incomplete, l.Records), 100*l.EncoderShare)
	}
	fmt.Fprintln(w)
}

func (r *Report) printCauses(w io.Writer) {
	if len(r.Causes) == 0 {
		return
	}
	fmt.Fprintln(w, "RULE BEHIND FALSE ALARMS\tBLOCKED\tSUSPICIOUS\tINCOMPLETE")
	for _, c := range r.Causes {
		fmt.Fprintf(w, "%s\t%d\t%d\t%d\n", c.Rule, c.Blocked, c.Suspicious, c.Incomplete)
	}
	fmt.Fprintln(w)
}

func (r *Report) printAlarms(w io.Writer) {
	for _, a := range r.Alarms {
		fmt.Fprintf(w, "%s %s (%s, %s)\n", a.Verdict, report.Safe(a.ID), report.Safe(a.Set), a.Kind)
		for _, f := range a.Findings {
			about := append([]string{fmt.Sprintf("line %d, score %.0f", f.Line, f.Score)}, f.Notes...)
			if f.Fingerprint != "" {
				about = append(about, "fingerprint "+f.Fingerprint)
			}
			fmt.Fprintf(w, "  %s (%s): %s\n", f.Rule, strings.Join(about, ", "), report.Safe(f.Snippet))
		}
		fmt.Fprintln(w)
	}
}

func printGroups(w io.Writer, title string, groups []*Group) {
	fmt.Fprintln(w, title+"\tATTACKS\tRECALL\tFLAGGED\tBENIGN\tBLOCKED\tSUSPICIOUS\tINCOMPLETE\tENCODER\tMB/S")
	for _, g := range groups {
		a, b := g.Attacks, g.Benign
		fmt.Fprintf(w, "%s\t%d\t%s\t%s\t%d\t%s\t%s\t%s\t%.2f%%\t%.1f\n", report.Safe(g.Name),
			a.Records, percent(a.Blocked, a.Records), percent(a.Blocked+a.Suspicious+a.Incomplete, a.Records),
			b.Records, count(b.Blocked, b.Records), count(b.Suspicious, b.Records), count(b.Incomplete, b.Records),
			100*ratio(g.EncoderBytes, g.Bytes), g.speed())
	}
	fmt.Fprintln(w)
}

func (r *Report) printSummary(w io.Writer) {
	fmt.Fprintf(w, "Rule set\t%s, depth %s\n", r.RulesetVersion, r.Depth)
	if r.Total.Attacks.Records > 0 {
		fmt.Fprintf(w, "Mean recall\t%.1f%%\n", 100*r.MeanRecall)
	}
	printPool(w, "All benign", r.Total.Benign)
	printPool(w, "Ordinary", r.Ordinary)
	printPool(w, "Hard", r.Hard)
	if len(r.Breaches) == 0 && r.Total.Benign.Records > 0 {
		fmt.Fprintln(w, "False-alarm budget\tmet")
	}
	for _, breach := range r.Breaches {
		fmt.Fprintf(w, "Over budget\t%s\n", report.Safe(breach))
	}
	if r.Ordinary.Records > 0 {
		fmt.Fprintf(w, "Encoder\tread %.2f%% of the ordinary bytes", 100*r.EncoderShare)
		if len(r.Languages) > 0 {
			worst := r.Languages[0]
			fmt.Fprintf(w, ", and %.2f%% in the worst language, %s", 100*worst.EncoderShare, report.Safe(worst.Name))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintf(w, "Speed\t%.1f MB/s a core over %.1f MB, of which the encoder read %.2f%%\n",
		r.Total.speed(), float64(r.Total.Bytes)/1e6, 100*ratio(r.Total.EncoderBytes, r.Total.Bytes))
}

func printPool(w io.Writer, name string, t Tally) {
	if t.Records > 0 {
		fmt.Fprintf(w, "%s\t%d records: %s blocked, %s suspicious, %s incomplete\n",
			name, t.Records, count(t.Blocked, t.Records), count(t.Suspicious, t.Records), count(t.Incomplete, t.Records))
	}
}

func (g *Group) speed() float64 { return ratio(float64(g.Bytes)/1e6, g.Seconds) }

func percent(n, of int) string {
	if of == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*ratio(n, of))
}

func count(n, of int) string {
	switch {
	case of == 0:
		return "-"
	case n == 0:
		return "0"
	}
	return fmt.Sprintf("%d (%.2f%%)", n, 100*ratio(n, of))
}
