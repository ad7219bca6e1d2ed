// Package report writes the outcome of a scan of files, for people and for programs.
package report

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Report is the outcome of one run.
type Report struct {
	// Files are in the order of the walk, skipped ones included.
	Files                       []filescan.File
	ToolVersion, RulesetVersion string
	// Accepted counts findings that a baseline removed, and Stale its entries that matched nothing.
	Accepted, Stale int
	// AllowEmpty lets a run that met only binaries pass.
	AllowEmpty bool
	// FailSkipped makes a run that skipped anything incomplete.
	FailSkipped bool
}

// unread reports whether the run skipped too much to pass for clean: by default, binaries and nothing else.
func (r *Report) unread() bool {
	skipped := func(reason string) bool {
		return slices.ContainsFunc(r.Files, func(f filescan.File) bool { return f.Skipped == reason })
	}
	if r.FailSkipped {
		return slices.ContainsFunc(r.Files, func(f filescan.File) bool { return f.Skipped != "" })
	}
	return !r.AllowEmpty && skipped(filescan.Binary) && !skipped("")
}

// Verdict is the worst of the files' verdicts.
func (r *Report) Verdict() engine.Verdict {
	verdict := engine.Clean
	if r.unread() {
		verdict = engine.Incomplete
	}
	for i := range r.Files {
		verdict = max(verdict, r.Files[i].Verdict)
	}
	return verdict
}

// Has reports whether the run, some file, or a passage in one has the verdict.
func (r *Report) Has(v engine.Verdict) bool {
	return r.Verdict() == v || slices.ContainsFunc(r.Files, func(f filescan.File) bool {
		return f.Verdict == v || slices.ContainsFunc(f.Findings, func(x engine.Finding) bool { return x.Verdict == v })
	})
}
