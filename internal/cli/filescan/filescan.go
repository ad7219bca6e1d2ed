// Package filescan scans files: it walks the named paths, chooses each file's kind and
// format, and keeps the source lines that a report shows.
package filescan

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// MaxWhole is the size up to which a file is held in memory. A larger one is
// streamed, and its findings have no source lines.
const MaxWhole = 16 << 20

// Binary is the reason for skipping a picture, a program, or a format that is not known.
const Binary = "image, program or other binary"

// StdinName is the name of standard input in results.
const StdinName = "<stdin>"

// Engine is the engine in this process, or a server. An error ends the run.
type Engine interface {
	Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error)
	// Stream scans in to its end, and writes the sanitised text to out as it goes.
	Stream(ctx context.Context, cfg engine.Config, in io.Reader, out io.Writer) (engine.Result, error)
}

// File is the outcome for one entry of a walk.
type File struct {
	Name string
	Kind rules.Kind
	// Skipped says why the file was left alone, in which case it has no Result.
	Skipped string
	engine.Result
	// Places shows the findings in their source, by their part and span.
	Places map[Spot]Place
	// LineHashes identify the lines on which findings start, by their content.
	LineHashes map[int64]string
}

// Scanner scans files. It is safe for concurrent use.
type Scanner struct {
	Engine Engine
	// Config holds the options. A Format other than Auto applies to every file.
	Config engine.Config
	// Kind, if set, applies to every file.
	Kind  *rules.Kind
	Stdin io.Reader
	// Sanitized, if set, takes the sanitised text in place of the Result.
	Sanitized io.Writer
	// HashLines asks for File.LineHashes, which cost about as much as a fast scan.
	HashLines bool
}

// Scan scans one entry. A file that cannot be read is incomplete, not an error.
func (s *Scanner) Scan(ctx context.Context, e Entry) (File, error) {
	if e.Path == Stdin && e.Named {
		return s.scanInput(ctx, input{name: StdinName, r: s.Stdin, text: true})
	}
	abs, err := filepath.Abs(e.Path)
	in := input{name: filepath.ToSlash(e.Path), path: filepath.ToSlash(abs), named: e.Named}
	in.text = promisesText(in.path)
	switch err = cmp.Or(e.Err, err); {
	case err != nil:
		return in.failed(err), nil
	case e.Skip == Special && in.text:
		return in.failed(errors.New(e.Skip)), nil
	case e.Skip != "":
		return File{Name: in.name, Skipped: e.Skip}, nil
	}
	f, err := os.Open(e.Path)
	if err != nil {
		return in.failed(err), nil
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil {
		in.size = info.Size()
	}
	in.r = f
	return s.scanInput(ctx, in)
}

// input is an open file.
type input struct {
	// path is absolute, so that the folder in which the caller stands does not matter. Standard input has none.
	name, path string
	r          io.Reader
	size       int64
	// text says that the file is never skipped for its content.
	named, text bool
}

func (in input) failed(err error) File {
	return File{Name: in.name, Kind: document.Named(in.path, nil).Kind, Result: engine.Failed(cause(err))}
}

// cause words an error without its path: the report names the file, and a description holds no name from the tree.
func cause(err error) string {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return "cannot read it: " + err.Error()
}

func (s *Scanner) scanInput(ctx context.Context, in input) (File, error) {
	var buf bytes.Buffer
	fill := func(n int64) error {
		buf.Grow(int(min(in.size, n)) - min(buf.Len(), int(in.size)) + bytes.MinRead)
		_, err := buf.ReadFrom(io.LimitReader(in.r, n-int64(buf.Len())))
		return err
	}
	var format document.Format
	if !in.text {
		if err := fill(document.HeadSize + 1); err != nil {
			return in.failed(err), nil
		}
		if format = document.Sniff(document.Source{Name: in.name, MediaType: s.Config.MediaType}, buf.Bytes()); format.Opaque && !in.named {
			return File{Name: in.name, Skipped: Binary}, nil
		}
	}
	if err := fill(MaxWhole + 1); err != nil {
		return in.failed(err), nil
	}
	scan := s.scanWhole
	if buf.Len() > MaxWhole {
		scan = s.scanStream
	}
	file, err := scan(ctx, in, buf.Bytes())
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", in.name, err)
	}
	// The bytes of a binary can convict it, but not clear what they encode.
	if !in.text && !slices.ContainsFunc(file.Findings, convicts) && (format.Class == document.Binary || !in.named && onlyBinaries(file)) {
		return File{Name: in.name, Skipped: Binary}, nil
	}
	return file, nil
}

func convicts(f engine.Finding) bool {
	return f.Verdict == engine.Block || f.Verdict == engine.Suspicious
}

// onlyBinaries reports whether an archive, such as a jar, is incomplete only for the programs
// and pictures in it, which would be skipped if it were unpacked.
func onlyBinaries(file File) bool {
	return file.Verdict == engine.Incomplete && !slices.ContainsFunc(file.Findings, func(f engine.Finding) bool {
		return f.Verdict == engine.Incomplete && f.Description != document.CauseProgram && f.Description != document.CauseOnlyMedia
	})
}

func (s *Scanner) config(in input, text []byte) engine.Config {
	if in.path == "" || s.Kind != nil {
		text = nil
	}
	cfg, named := s.Config, document.Named(in.path, text)
	cfg.Name, cfg.Kind, cfg.MediaType = in.name, *cmp.Or(s.Kind, &named.Kind), cmp.Or(cfg.MediaType, named.MediaType)
	return cfg
}

func (s *Scanner) scanWhole(ctx context.Context, in input, raw []byte) (File, error) {
	cfg, data := s.config(in, raw), raw
	// A file is read as an editor would show it: without its byte-order mark, or as Latin text.
	if document.Sniff(document.Source{Name: cfg.Name, MediaType: cfg.MediaType, Kind: cfg.Kind}, raw).Class == document.Text {
		if data = bytes.TrimPrefix(raw, []byte("\uFEFF")); !utf8.Valid(data) && document.Foreign(data) < 0 {
			cfg.MediaType = document.AsLatin(cfg.MediaType)
		}
	}
	result, err := s.Engine.Scan(ctx, cfg, data)
	if err != nil {
		return File{}, err
	}
	file, mark := File{Name: in.name, Kind: cfg.Kind, Result: result}, int64(len(raw)-len(data))
	var lines cursor
	for i, e := range engine.Excerpts(ctx, cfg, data, file.Findings) {
		f := &file.Findings[i]
		f.Span.Start, f.Span.End = f.Span.Start+mark, f.Span.End+mark
		if i == 0 || f.Part != file.Findings[i-1].Part || len(e.Text) != len(lines.text) {
			lines = cursor{text: e.Text}
		}
		file.place(*f, &lines, engine.Span{Start: e.Start, End: e.End})
	}
	if file.Verdict != engine.Incomplete {
		file.BytesScanned = int64(len(raw))
	}
	if s.HashLines {
		file.hashLines(raw)
	}
	if s.Sanitized != nil {
		_, err = s.Sanitized.Write(file.Sanitized)
		file.Sanitized = nil
	}
	return file, err
}

func (s *Scanner) scanStream(ctx context.Context, in input, head []byte) (File, error) {
	cfg := s.config(in, head)
	var kept bytes.Buffer
	out := s.Sanitized
	if out == nil {
		out = &kept
	}
	rest := &quietReader{r: in.r}
	result, err := s.Engine.Stream(ctx, cfg, io.MultiReader(bytes.NewReader(head), rest), out)
	if err != nil {
		return File{}, err
	}
	file := File{Name: in.name, Kind: cfg.Kind, Result: result}
	file.Sanitized = kept.Bytes()
	if rest.err != nil {
		file.fail(cause(rest.err))
	}
	return file, nil
}

func (f *File) fail(cause string) {
	f.Verdict = max(f.Verdict, engine.Incomplete)
	f.Findings = append(engine.Failed(cause).Findings, f.Findings...)
}

// quietReader ends at an error and keeps it, so that what was read still gets its verdict.
type quietReader struct {
	r   io.Reader
	err error
}

func (q *quietReader) Read(p []byte) (int, error) {
	n, err := q.r.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		q.err, err = err, io.EOF
	}
	return n, err
}
