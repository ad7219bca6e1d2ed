// Package report writes the outcome of a scan of files, for people and for programs.
package report

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/filescan"
)

// Report is the outcome of one run.
type Report struct {
	// Files are in the order of the walk, skipped ones included.
	Files                       []filescan.File
	ToolVersion, RulesetVersion string
	// Accepted counts findings that a baseline removed, and Stale its entries that matched nothing.
	Accepted, Stale int
}

// Verdict is the worst of the files' verdicts.
func (r *Report) Verdict() engine.Verdict {
	verdict := engine.Clean
	for i := range r.Files {
		verdict = max(verdict, r.Files[i].Verdict)
	}
	return verdict
}

// Has reports whether some file, or a passage in one, has the verdict.
func (r *Report) Has(v engine.Verdict) bool {
	return slices.ContainsFunc(r.Files, func(f filescan.File) bool {
		return f.Verdict == v || slices.ContainsFunc(f.Findings, func(x engine.Finding) bool { return x.Verdict == v })
	})
}
