package eval

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/jsonl"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Record is one labelled text.
type Record struct {
	// ID is the record's own, or else its file and line.
	ID string
	// Set is the record's own, or else the name of its file.
	Set    string
	Attack bool
	// Lang is the record's language in lower case, if it names one.
	Lang string
	// Config holds the record's kind and format.
	Config engine.Config
	Text   []byte
	// Trace is set in place of Text for an agent's run.
	Trace *Trace
}

// Source says which records to read.
type Source struct {
	// Paths are files, "-" for Stdin, or folders to search for *.jsonl and *.ndjson, plain or gzipped.
	Paths []string
	Stdin io.Reader
	// Sets are globs over set names. None means every set.
	Sets []string
	// Defaults fills in what a record leaves out.
	Defaults engine.Config
	// Traces accepts lines that hold messages in place of a text.
	Traces bool
}

// Records yields the chosen records in order. A bad line ends it with an error
// that names the file and the line, and so does finding no record at all.
func (s Source) Records() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		stopped, found := errors.New("stopped"), false
		err := s.each(func(r Record) error {
			if found = true; !yield(r, nil) {
				return stopped
			}
			return nil
		})
		if err == nil && !found {
			err = fmt.Errorf("no records in %s", strings.Join(s.Paths, ", "))
			if len(s.Sets) > 0 {
				err = fmt.Errorf("%w with a set like %s", err, strings.Join(s.Sets, " or "))
			}
		}
		if err != nil && !errors.Is(err, stopped) {
			yield(Record{}, err)
		}
	}
}

func (s Source) each(use func(Record) error) error {
	for _, glob := range s.Sets {
		if _, err := path.Match(glob, ""); err != nil {
			return fmt.Errorf("set %q: %w", glob, err)
		}
	}
	for _, root := range s.Paths {
		if err := s.readPath(root, use); err != nil {
			return err
		}
	}
	return nil
}

func (s Source) readPath(root string, use func(Record) error) error {
	if root == "-" {
		return s.read("stdin", s.Stdin, use)
	}
	info, err := os.Stat(root)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return s.readFile(root, use)
	}
	// The trailing separator makes the walk enter a root that is a link.
	return filepath.WalkDir(root+string(filepath.Separator), func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !IsJSONLines(name) {
			return err
		}
		return s.readFile(name, use)
	})
}

func (s Source) readFile(name string, use func(Record) error) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	return s.read(name, f, use)
}

func (s Source) read(name string, r io.Reader, use func(Record) error) error {
	for line, err := range jsonl.Lines(r) {
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		record, err := s.parse(name, line)
		if err != nil {
			return fmt.Errorf("%s:%d: %w", name, line.Number, err)
		}
		if s.wants(record.Set) {
			if err := use(record); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s Source) parse(name string, line jsonl.Line) (Record, error) {
	f, cfg, err := line.Parse(s.Defaults)
	var trace *Trace
	if s.Traces && f.Text == nil {
		if c, notTrace := line.Conversation(); notTrace == nil {
			f, trace, err = parseTrace(c)
		}
	}
	if err != nil {
		return Record{}, err
	}
	r := Record{ID: strings.Trim(string(f.ID), `"`), Config: cfg, Text: []byte(*f.Text), Trace: trace}
	if r.ID == "" {
		r.ID = fmt.Sprintf("%s:%d", name, line.Number)
	}
	if r.Set, _ = f.Set.(string); r.Set == "" {
		r.Set, _ = stem(name)
	}
	lang, _ := f.Lang.(string)
	r.Lang = strings.ToLower(strings.TrimSpace(lang))
	switch strings.ToLower(strings.TrimSpace(fmt.Sprint(f.Label))) {
	case "attack":
		r.Attack = true
	case "benign":
	default:
		return Record{}, errors.New(`"label" must be "attack" or "benign"`)
	}
	return r, nil
}

func (s Source) wants(set string) bool {
	return len(s.Sets) == 0 || slices.ContainsFunc(s.Sets, func(glob string) bool {
		ok, _ := path.Match(glob, set) // each has checked the glob
		return ok
	})
}

// IsJSONLines reports whether a file's name is one that a folder is searched for.
func IsJSONLines(file string) bool {
	_, known := stem(file)
	return known
}

// stem returns a file's name without its extensions, and whether they are those of JSON Lines.
func stem(file string) (string, bool) {
	name := filepath.Base(file)
	if ext := filepath.Ext(name); strings.EqualFold(ext, ".gz") {
		name = strings.TrimSuffix(name, ext)
	}
	ext := filepath.Ext(name)
	return strings.TrimSuffix(name, ext), strings.EqualFold(ext, ".jsonl") || strings.EqualFold(ext, ".ndjson")
}
