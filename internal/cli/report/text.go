package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/rivo/uniseg"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Text writes the report for people, a file at a time. It spells out every
// string that comes from the tree or a server, so none can drive a terminal or a CI runner.
type Text struct {
	Out    io.Writer
	Colour bool
	// Quiet leaves out findings in clean passages, allowed ones included. Verbose lists every skipped file.
	Quiet, Verbose bool
}

// listed is how many skipped files the summary names for each reason.
const listed = 20

// The SGR parameters of each style.
const bold, dim, red, yellow, green, cyan = "1", "2", "1;31", "1;33", "1;32", "1;36"

var labels = map[engine.Verdict]struct{ word, style string }{
	engine.Clean: {"note", cyan}, engine.Suspicious: {"suspicious", yellow},
	engine.Incomplete: {"incomplete", yellow}, engine.Block: {"block", red},
}

func (t Text) paint(style, s string) string {
	if !t.Colour {
		return s
	}
	return "\x1b[" + style + "m" + s + "\x1b[0m"
}

// File writes one file's findings.
func (t Text) File(f filescan.File) error {
	if len(f.Findings) == 0 {
		return nil
	}
	w := bufio.NewWriter(t.Out)
	for _, finding := range f.Findings {
		if !t.Quiet || finding.Verdict != engine.Clean {
			t.finding(w, f, finding)
		}
	}
	if f.Omitted > 0 && (!t.Quiet || f.Verdict != engine.Clean) {
		fmt.Fprintf(w, "%s: %s omitted (see --max-findings)\n\n", t.paint(bold, path(f.Name)), plural(f.Omitted, "more finding"))
	}
	return w.Flush()
}

func (t Text) finding(w io.Writer, file filescan.File, f engine.Finding) {
	label := labels[f.Verdict]
	if f.Allowed {
		label.word, label.style = "allowed", green
	}
	name := path(file.Name)
	if f.Part != "" {
		name += "/" + Safe(engine.PathOf(file.Name, f.Part))
	}
	if f.RuleID == engine.ScannerError || f.RuleID == engine.UnreadMedia {
		fmt.Fprintf(w, "%s: %s %s\n\n", t.paint(bold, name), t.paint(label.style, label.word+":"), Safe(f.Description))
		return
	}
	about, at := append([]string{f.Severity.String()}, f.Context...), file.Start(f)
	fmt.Fprintf(w, "%s: %s %s %s\n", t.paint(bold, fmt.Sprintf("%s:%d:%d", name, at.Line, at.Column)),
		t.paint(label.style, label.word+":"), Safe(f.RuleID), t.paint(dim, "("+Safe(strings.Join(about, ", "))+")"))

	number := strconv.FormatInt(at.Line, 10)
	gutter := strings.Repeat(" ", len(number))
	note := func(name, value string) {
		fmt.Fprintf(w, "  %s %s %s\n", gutter, t.paint(dim, "= "+name+":"), Safe(value))
	}
	p, placed := file.Place(f)
	if placed {
		indent, width := uniseg.StringWidth(Safe(p.Before)), uniseg.StringWidth(Safe(p.Marked))
		// The line is made safe as one, since a command may straddle an end of the span.
		line := spellCommands.Replace(p.Before + t.paint(label.style, p.Marked) + p.After)
		fmt.Fprintf(w, "  %s %s\n", t.paint(dim, number+" |"), line)
		fmt.Fprintf(w, "  %s %s%s\n", t.paint(dim, gutter+" |"), strings.Repeat(" ", indent), t.paint(label.style, strings.Repeat("^", max(width, 1))))
	}
	switch {
	case len(f.Decoders) > 0:
		note("decoded ("+Safe(strings.Join(f.Decoders, ", "))+")", f.Snippet)
	case !placed:
		note("text", f.Snippet)
	}
	if f.Pointer != "" {
		note("at", f.Pointer)
	}
	if f.Passage != "" {
		note("passage", f.Passage)
	}
	note("why", f.Description)
	switch {
	case f.Allowed:
		note("reason", f.AllowedReason)
	case allowable(f):
		note("fingerprint", f.PassageFingerprint)
	}
	fmt.Fprintln(w)
}

// allowable reports whether f counts against its file, and an allowance could excuse it.
func allowable(f engine.Finding) bool { return f.Verdict != engine.Clean && f.PassageFingerprint != "" }

// howToAllow has no real fingerprint in it, so that nobody pastes an attack's by mistake.
const howToAllow = `If a passage is harmless, allow it in a .yaml file in your --rules folder:
  allow:
    - fingerprint: THE FINGERPRINT ABOVE
      reason: Why it is harmless.`

// Summary writes what was skipped and why, and counts the verdicts.
func (t Text) Summary(r *Report) error {
	w := bufio.NewWriter(t.Out)
	var reasons []string
	skipped, counts := map[string][]string{}, map[engine.Verdict]int{}
	var files, bytes int64
	for _, f := range r.Files {
		if f.Skipped == "" {
			counts[f.Verdict]++
			files, bytes = files+1, bytes+f.BytesScanned
			continue
		}
		if skipped[f.Skipped] == nil {
			reasons = append(reasons, f.Skipped)
		}
		skipped[f.Skipped] = append(skipped[f.Skipped], f.Name)
	}
	for _, reason := range reasons {
		t.skipped(w, reason, skipped[reason])
	}
	if slices.ContainsFunc(r.Files, func(f filescan.File) bool { return slices.ContainsFunc(f.Findings, allowable) }) {
		fmt.Fprintf(w, "%s\n\n", t.paint(dim, howToAllow))
	}
	if r.Accepted > 0 {
		fmt.Fprintf(w, "The baseline accepts %s.\n", plural(r.Accepted, "finding"))
	}
	if r.Stale > 0 {
		fmt.Fprintf(w, "It lists %s that the files no longer have.\n", plural(r.Stale, "finding"))
	}
	if files == 0 {
		fmt.Fprintln(w, t.paint(yellow, "No files were scanned."))
		return w.Flush()
	}

	var parts []string
	for _, c := range []struct {
		verdict     engine.Verdict
		word, style string
	}{
		{engine.Block, "blocked", red}, {engine.Incomplete, "incomplete", yellow},
		{engine.Suspicious, "suspicious", yellow}, {engine.Clean, "clean", green},
	} {
		if n := counts[c.verdict]; n > 0 {
			parts = append(parts, t.paint(c.style, fmt.Sprintf("%d %s", n, c.word)))
		}
	}
	fmt.Fprintf(w, "%s, %s: %s.\n", plural(int(files), "file"), humanize.Bytes(uint64(bytes)), strings.Join(parts, ", "))
	return w.Flush()
}

func (t Text) skipped(w io.Writer, reason string, names []string) {
	fmt.Fprintf(w, "Not scanned (%s): %s\n", reason, plural(len(names), "path"))
	shown := names
	if !t.Verbose {
		// Git's own objects go last, or they would crowd out the files that matter.
		inGit := func(name string) int { return strings.Count("/"+name, "/.git/") }
		slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(inGit(a), inGit(b)) })
		shown = names[:min(len(names), listed)]
	}
	for _, name := range shown {
		fmt.Fprintf(w, "  %s\n", path(name))
	}
	if more := len(names) - len(shown); more > 0 {
		fmt.Fprintf(w, "  and %d more (--verbose lists them)\n", more)
	}
	fmt.Fprintln(w)
}
