package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Rules writes a rule set as a table.
func Rules(out io.Writer, set *pb.GetRulesResponse) error {
	return Table(out, func(w io.Writer) {
		fmt.Fprintln(w, "ID\tCATEGORY\tSEVERITY\tWEIGHT\tDESCRIPTION")
		for _, r := range set.GetRules() {
			severity := strings.ToLower(strings.TrimPrefix(r.GetSeverity().String(), "SEVERITY_"))
			if r.GetWeak() {
				severity += ", weak"
			}
			if r.GetBlocks() {
				severity += ", blocks"
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%g\t%s\n", Safe(r.GetId()), Safe(r.GetCategory()), severity, r.GetWeight(), Safe(r.GetDescription()))
		}
		fmt.Fprintf(w, "\n%s, version %s\n", plural(len(set.GetRules()), "rule"), Safe(set.GetRulesetVersion()))
		if n := set.GetAllowances(); n > 0 {
			fmt.Fprintf(w, "Allowances:\t%d\n", n)
		}
		list(w, "Pushed files", set.GetPushedFiles())
	})
}

// Changes writes a heading, and what differs between two rule sets.
func Changes(out io.Writer, heading string, c rules.Changes) error {
	return Table(out, func(w io.Writer) {
		fmt.Fprintln(w, Safe(heading))
		list(w, "Added", c.Added)
		list(w, "Changed", c.Changed)
		list(w, "Removed", c.Removed)
	})
}

func list(w io.Writer, name string, items []string) {
	const most = 200
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
	}
	if len(items) > 0 {
		fmt.Fprintf(w, "%s:\t%s\n", name, Safe(strings.Join(items, ", ")))
	}
}

// Explain writes what a rule catches and what it is worth, with its patterns and examples in one language.
func Explain(out io.Writer, set *rules.Set, r *rules.Rule, language string) error {
	return Table(out, func(w io.Writer) {
		fmt.Fprintf(w, "%s\n%s\n\n", r.ID, Safe(r.Description))
		fmt.Fprintf(w, "Category:\t%s\nSeverity:\t%s\nDefined in:\t%s:%d\n", Safe(r.Category), r.Severity, Safe(r.File), r.Line)
		list(w, "Tags", r.Tags)
		var languages []string
		for _, wording := range r.Wordings {
			languages = append(languages, wording.Language)
		}
		list(w, "Languages", languages)
		if r.Threshold > 0 {
			fmt.Fprintf(w, "Threshold:\t%g\n", r.Threshold)
		}
		if r.Signal {
			fmt.Fprintln(w, "Signal:\traised by the engine or a model, not by a pattern")
		}
		if r.Blocks {
			fmt.Fprintln(w, "Action:\tblocks by itself")
		}
		if r.Weak {
			fmt.Fprintln(w, "Weak:\treported only inside a suspicious passage, or with --include-weak")
		}

		fmt.Fprintln(w, "\nKIND\tPOINTS\tSUSPICIOUS AT\tBLOCK AT")
		for kind := range rules.Kind(rules.NumKinds) {
			fmt.Fprintf(w, "%s\t%.4g\t%g\t%g\n", kind, r.WeightFor(kind), set.Profiles[kind].Suspicious, set.Profiles[kind].Block)
		}

		if len(languages) > 1 && !slices.Contains(languages, language) {
			fmt.Fprintf(w, "\nIt has no wording in %q: give --language one of those above.\n", language)
		}
		for _, wording := range r.Wordings {
			if wording.Language == language || len(r.Wordings) == 1 {
				section(w, "Phrases", wording.Phrases)
				section(w, "Regexes", wording.Regexes)
				section(w, "Unless", wording.Unless)
				section(w, "Matches", examples(wording.Match))
				section(w, "Does not match", examples(wording.NoMatch))
			}
		}
	})
}

func section(w io.Writer, title string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(w, "\n%s:\n", title)
	}
	for _, line := range lines {
		fmt.Fprintf(w, "  %s\n", Safe(line))
	}
}

func examples(list []rules.Example) (lines []string) {
	for _, e := range list {
		if e.Kind != rules.Document {
			e.Text += " (as " + e.Kind.String() + ")"
		}
		lines = append(lines, e.Text)
	}
	return lines
}
