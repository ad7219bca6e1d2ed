package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/renameio/v2/maybe"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

type document struct {
	Accepted []Entry `json:"accepted"`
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
	// An empty file, as touch leaves, accepts nothing.
	if len(bytes.TrimSpace(data)) > 0 {
		if err := json.Unmarshal(data, &doc, json.RejectUnknownMembers(true)); err != nil {
			return nil, locate(err, data)
		}
	}
	b := &Baseline{byPath: map[string][]Entry{}}
	for i, e := range doc.Accepted {
		e.Verdict = strings.ToLower(strings.TrimSpace(e.Verdict))
		if err := e.check(); err != nil {
			return nil, fmt.Errorf("entry %d: %w", i+1, err)
		}
		b.byPath[e.Path] = append(b.byPath[e.Path], e)
	}
	return b, nil
}

// locate rewords a JSON error, which has a byte offset and Go's names, for the person who edited the file.
func locate(err error, data []byte) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return fmt.Errorf("line %d: not JSON: %w", line(e.ByteOffset), e.Err)
	}
	if e, ok := errors.AsType[*json.SemanticError](err); ok {
		return fmt.Errorf("line %d: an unknown key or a value of the wrong type at %q", line(e.ByteOffset), cmp.Or(e.JSONPointer, "/"))
	}
	return err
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

// Save writes the entries in a stable order. Except on Windows, a failure leaves the old file whole.
func (b *Baseline) Save(path string) error {
	var doc document
	for _, entries := range b.byPath {
		doc.Accepted = append(doc.Accepted, entries...)
	}
	slices.SortStableFunc(doc.Accepted, func(x, y Entry) int {
		return cmp.Or(cmp.Compare(x.Path, y.Path), cmp.Compare(x.Part, y.Part), cmp.Compare(x.Rule, y.Rule), cmp.Compare(x.Fingerprint, y.Fingerprint))
	})
	data, err := json.Marshal(doc, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	if err := maybe.WriteFile(path, append(data, '\n'), 0o644); err != nil {
		return fmt.Errorf("baseline %s: %w", path, err)
	}
	return nil
}
