// Package baseline keeps the findings that a person has looked at and accepted.
package baseline

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/filescan"
	"github.com/promptsieve/promptsieve/internal/walk"
)

// Entry accepts one finding. It holds no line number, so it survives moved
// lines, and no scanned text, so the file is safe to keep in the tree.
type Entry struct {
	Path        string `json:"path"`
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
	// Source digests the lines that hold the finding, since the fingerprint covers only its own sentences.
	Source string `json:"source,omitempty"`
	// Verdict is the worst that is accepted: new evidence beside a finding brings it back.
	Verdict string `json:"verdict"`
	Reason  string `json:"reason"`
}

type document struct {
	Accepted []Entry `json:"accepted"`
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

// Load reads a baseline file.
func Load(path string) (*Baseline, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("baseline: %w", err)
	}
	b, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("baseline %s: %w", path, err)
	}
	return b, nil
}

func parse(data []byte) (*Baseline, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	var doc document
	if err := json.Unmarshal(data, &doc, json.RejectUnknownMembers(true)); err != nil {
		return nil, err
	}
	b := &Baseline{byPath: map[string][]Entry{}}
	for i, e := range doc.Accepted {
		if err := e.check(); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
		b.byPath[e.Path] = append(b.byPath[e.Path], e)
	}
	return b, nil
}

func (e Entry) check() error {
	switch {
	case e.Path == "" || e.Rule == "" || e.Fingerprint == "":
		return errors.New("it needs a path, a rule and a fingerprint")
	case acceptable[e.Verdict] == 0:
		return errors.New("its verdict must be clean, suspicious or block")
	case strings.TrimSpace(e.Reason) == "":
		return errors.New("it needs a reason")
	}
	return nil
}

// Save writes the entries in a stable order. A failure leaves the old file whole.
func (b *Baseline) Save(path string) error {
	var doc document
	for _, entries := range b.byPath {
		doc.Accepted = append(doc.Accepted, entries...)
	}
	slices.SortStableFunc(doc.Accepted, func(x, y Entry) int {
		return cmp.Or(cmp.Compare(x.Path, y.Path), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Fingerprint, y.Fingerprint))
	})
	data, err := json.Marshal(doc, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return replace(path, append(data, '\n'))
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
		} else if f.RuleID != engine.ScannerError && acceptable[f.Verdict.String()] != 0 {
			entries = append(entries, Entry{path, f.RuleID, f.Fingerprint, file.Places[f.Span].Digest, f.Verdict.String(), reason})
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
	for i, e := range *entries {
		if e.Fingerprint == f.Fingerprint && e.Rule == f.RuleID && e.Source == file.Places[f.Span].Digest &&
			f.Verdict <= acceptable[e.Verdict] && f.RuleID != engine.ScannerError {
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

func key(file filescan.File) string { return strings.ToValidUTF8(walk.Relative(file.Name), "\uFFFD") }

// replace writes a new file beside path and renames it into place.
func replace(path string, data []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), ".baseline-*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(data)
	if err := errors.Join(err, f.Chmod(0o644), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
