// Package filescan scans files: it walks the named paths, chooses each file's kind and
// format, reads its encoding, and keeps the source lines that a report shows.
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

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// MaxWhole is the size up to which a file is held in memory. A larger one is
// streamed as UTF-8, and its findings have no source lines.
const MaxWhole = 16 << 20

// Binary is the reason for skipping an image, an archive or a program.
const Binary = "image, archive or other binary"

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
	// Places shows the findings in their source, by span.
	Places map[engine.Span]Place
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
}

// Scan scans one entry. A file that cannot be read is incomplete, not an error.
func (s *Scanner) Scan(ctx context.Context, e Entry) (File, error) {
	if e.Path == Stdin && e.Named {
		return s.scanInput(ctx, input{name: StdinName, r: s.Stdin, role: role{text: true}, piped: true})
	}
	abs, err := filepath.Abs(e.Path)
	in := input{name: filepath.ToSlash(e.Path), role: byName(abs), named: e.Named}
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
	role
	name         string
	r            io.Reader
	size         int64
	named, piped bool
}

func (in input) failed(err error) File {
	return File{Name: in.name, Kind: in.kind, Result: engine.Failed(cause(err))}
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
	content := plainText
	if !in.text {
		if err := fill(sniffSize); err != nil {
			return in.failed(err), nil
		}
		if content = sniff(buf.Bytes()); content == opaque && !in.named {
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
	if content != plainText && file.Verdict != engine.Block && file.Verdict != engine.Suspicious {
		return File{Name: in.name, Skipped: Binary}, nil
	}
	return file, nil
}

func (s *Scanner) config(in input, text []byte) engine.Config {
	if s.Kind == nil && in.kind == rules.Document && !in.piped && describesTools(in.name, text) {
		in.role = role{kind: rules.ToolDescription, format: engine.JSON}
	}
	cfg := s.Config
	cfg.Name, cfg.Kind, cfg.Format = in.name, *cmp.Or(s.Kind, &in.kind), cmp.Or(cfg.Format, in.format)
	return cfg
}

func (s *Scanner) scanWhole(ctx context.Context, in input, raw []byte) (File, error) {
	r := read(raw)
	cfg := s.config(in, r.text)
	result, err := s.Engine.Scan(ctx, cfg, r.text)
	if err != nil {
		return File{}, err
	}
	file := File{Name: in.name, Kind: cfg.Kind, Result: result}
	inText := slices.Clone(file.Findings)
	r.restore(file.Findings)
	lines := cursor{text: r.text}
	for i, f := range file.Findings {
		file.place(f.Span, &lines, inText[i].Span)
	}
	if file.Verdict != engine.Incomplete {
		file.BytesScanned = int64(len(raw))
	}
	if r.next != nil && file.Verdict != engine.Block {
		if err := s.scanRaw(ctx, cfg, &file, raw); err != nil {
			return File{}, err
		}
	}
	file.hashLines(raw)
	if s.Sanitized != nil {
		_, err = s.Sanitized.Write(file.Sanitized)
		file.Sanitized = nil
	}
	return file, err
}

// scanRaw reads a file that is not UTF-8 as if it were, which is what many agents
// do: a forged byte-order mark or a stray byte must not hide an attack from the
// scan alone. Only blocking findings in places that the decoded text left
// unmarked are added, so an honest file keeps the verdict of its clean form. If
// this reading is incomplete, so is the file.
func (s *Scanner) scanRaw(ctx context.Context, cfg engine.Config, file *File, raw []byte) error {
	result, err := s.Engine.Scan(ctx, cfg, raw)
	if err != nil {
		return err
	}
	decoded, lines := file.Findings, cursor{text: raw}
	for _, f := range result.Findings {
		if f.Verdict == engine.Incomplete && !slices.ContainsFunc(decoded, func(d engine.Finding) bool { return d.Description == f.Description }) {
			file.Findings, file.Verdict = append(file.Findings, f), max(file.Verdict, engine.Incomplete)
		}
		if f.Verdict == engine.Block && !slices.ContainsFunc(decoded, func(d engine.Finding) bool {
			return d.Verdict != engine.Clean && d.Span.Start < f.Span.End && f.Span.Start < d.Span.End
		}) {
			file.Findings = append(file.Findings, f)
			file.Verdict, file.Score, file.Sanitized = engine.Block, result.Score, result.Sanitized
			file.place(f.Span, &lines, f.Span)
		}
	}
	slices.SortStableFunc(file.Findings, func(a, b engine.Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	return nil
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
	if isUTF16(head) {
		file.fail(fmt.Sprintf("UTF-16 is read up to %d MiB: save it as UTF-8", MaxWhole>>20))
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
