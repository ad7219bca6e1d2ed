// Package baseline keeps the findings that a person has looked at and accepted.
package baseline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Entry accepts one finding. It holds no line number, so it survives moved
// lines, and no scanned text, so the file is safe to keep in the tree.
type Entry struct {
	Path string `json:"path"`
	// Part is the page, member or header of a document. An entry without one accepts a finding in any.
	Part        string `json:"part,omitempty"`
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
	// Source digests the lines that hold the finding, since the fingerprint covers only its own sentences.
	Source string `json:"source,omitempty"`
	// Verdict is the worst that is accepted: new evidence beside a finding brings it back.
	Verdict string `json:"verdict"`
	Reason  string `json:"reason"`
}

// acceptable are the verdicts that an entry may hold. Nobody can accept what was not scanned.
var acceptable = map[string]engine.Verdict{"clean": engine.Clean, "suspicious": engine.Suspicious, "block": engine.Block}

// Baseline is a set of entries. The zero value is empty.
type Baseline struct {
	byPath map[string][]Entry
	// Accepted counts the findings that Apply has removed, and Stale the entries
	// for its files that matched nothing.
	Accepted, Stale int
}

// Accept makes the file's entries those of its present findings. New ones get
// the reason, and old ones keep theirs.
func (b *Baseline) Accept(file filescan.File, reason string) {
	if file.Skipped != "" {
		return
	}
	path := key(file)
	old := slices.Clone(b.byPath[path])
	var entries []Entry
	for _, f := range file.Findings {
		if e, ok := take(&old, file, f); ok {
			entries = append(entries, e)
		} else if !f.Allowed && f.RuleID != engine.ScannerError && acceptable[f.Verdict.String()] != 0 {
			place, _ := file.Place(f)
			entries = append(entries, Entry{path, engine.PathOf(file.Name, f.Part), f.RuleID, f.Fingerprint, place.Digest, f.Verdict.String(), reason})
		}
	}
	if !complete(file) {
		entries = append(entries, old...)
	}
	if b.byPath == nil {
		b.byPath = map[string][]Entry{}
	}
	b.byPath[path] = entries
}

// Apply removes the file's accepted findings, and gives it the verdict of the rest.
func (b *Baseline) Apply(file *filescan.File) {
	if file.Skipped != "" {
		return
	}
	entries := slices.Clone(b.byPath[key(*file)])
	var rest []engine.Finding
	for _, f := range file.Findings {
		if _, ok := take(&entries, *file, f); !ok {
			rest = append(rest, f)
		}
	}
	if complete(*file) {
		b.Stale += len(entries)
	}
	if len(rest) == len(file.Findings) {
		return
	}
	b.Accepted += len(file.Findings) - len(rest)

	verdict, score := engine.Clean, 0.0
	for _, f := range rest {
		verdict, score = max(verdict, f.Verdict), max(score, f.Score)
	}
	// Omitted findings may be as bad as the mildest one listed, and nobody has seen them.
	if file.Omitted > 0 && !slices.ContainsFunc(file.Findings, func(f engine.Finding) bool { return f.Verdict == engine.Clean }) {
		cause := fmt.Sprintf("%d findings were omitted and cannot be accepted: raise --max-findings", file.Omitted)
		verdict, rest = max(verdict, engine.Incomplete), append(engine.Failed(cause).Findings, rest...)
	}
	file.Verdict, file.Score, file.Findings = verdict, score, rest
}

// take removes and returns an entry that accepts f. Each entry accepts one finding, not its copies.
func take(entries *[]Entry, file filescan.File, f engine.Finding) (Entry, bool) {
	place, _ := file.Place(f)
	part := engine.PathOf(file.Name, f.Part)
	for i, e := range *entries {
		// The source of an entry without a part is lines of the file, which a part's are not.
		here := e.Part == part && e.Source == place.Digest || e.Part == "" && part != ""
		if here && f.Repeats(engine.Finding{RuleID: e.Rule, Fingerprint: e.Fingerprint, Verdict: acceptable[e.Verdict]}) {
			*entries = slices.Delete(*entries, i, i+1)
			return e, true
		}
	}
	return Entry{}, false
}

// complete reports whether the file's findings are all that it has.
func complete(file filescan.File) bool {
	return file.Omitted == 0 && !slices.ContainsFunc(file.Findings, func(f engine.Finding) bool { return f.RuleID == engine.ScannerError })
}

func key(file filescan.File) string {
	return strings.ToValidUTF8(filescan.Relative(file.Name), "\uFFFD")
}
