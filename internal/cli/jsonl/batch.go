package jsonl

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/promptsieve/promptsieve/internal/cli/parallel"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// Scanner scans one text. An error ends the batch.
type Scanner interface {
	Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error)
}

// Batch answers each line with a line, in order. It may read several inputs, one after the other.
type Batch struct {
	Scanner Scanner
	// Defaults fills in what a line leaves out.
	Defaults engine.Config

	seen [engine.Block + 1]atomic.Bool
}

// Has reports whether some line has had the verdict.
func (b *Batch) Has(v engine.Verdict) bool { return b.seen[v].Load() }

type answer struct {
	verdict engine.Verdict
	line    []byte
}

// Run writes a result to out for each line of in, as Answer does.
func (b *Batch) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	return Answer(ctx, Lines(in), out, func(ctx context.Context, line Line) ([]byte, error) {
		a, err := b.answer(ctx, line)
		b.seen[a.verdict].Store(true)
		return a.line, err
	})
}

// Answer works on the lines in parallel, and writes their answers to out in order. It flushes
// whenever it has caught up, so a caller may write one line and wait for its answer.
func Answer(ctx context.Context, in iter.Seq2[Line, error], out io.Writer, answer func(context.Context, Line) ([]byte, error)) error {
	var unanswered atomic.Int64
	lines := func(yield func(Line, error) bool) {
		for line, err := range in {
			if unanswered.Add(1); !yield(line, err) {
				return
			}
		}
	}
	w := bufio.NewWriterSize(out, 64<<10)
	err := parallel.Map(ctx, 8, lines, answer, func(line []byte) error {
		if _, err := w.Write(line); err != nil || unanswered.Add(-1) > 0 {
			return err
		}
		return w.Flush()
	})
	if err != nil {
		_ = w.Flush() // The answers so far still count, and err says more than a second failure would.
	}
	return err
}

func (b *Batch) answer(ctx context.Context, line Line) (answer, error) {
	field, cfg, err := line.Parse(b.Defaults)
	if err != nil {
		cause := fmt.Sprintf("line %d: %v", line.Number, err)
		return encode(field.ID, engine.Failed(cause), wire.Nowhere, cause)
	}
	result, err := b.Scanner.Scan(ctx, cfg, []byte(*field.Text))
	if err != nil {
		return answer{}, fmt.Errorf("line %d: %w", line.Number, err)
	}
	if cfg.Sanitize || cfg.Redact {
		return encode(field.ID, result, wire.AsText, "")
	}
	return encode(field.ID, result, wire.Nowhere, "")
}

// encode writes a FieldResult with "id" before its members, and "error" too for a bad line.
func encode(id jsontext.Value, r engine.Result, where wire.Sanitized, cause string) (answer, error) {
	members, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(wire.Result("", r, where))
	if err != nil {
		return answer{}, err
	}
	if len(id) == 0 {
		id = jsontext.Value("null")
	}
	line := fmt.Appendf(make(jsontext.Value, 0, len(members)+64), `{"id":%s,`, []byte(id))
	if cause != "" {
		line, _ = jsontext.AppendQuote(append(line, `"error":`...), cause) // It replaces invalid UTF-8.
		line = append(line, ',')
	}
	// Format drops the spaces that protojson adds at random, and mends an id that is not UTF-8.
	value := jsontext.Value(append(line, members[1:]...))
	err = value.Format(jsontext.AllowInvalidUTF8(true))
	return answer{r.Verdict, append(report.SafeJSON(value), '\n')}, err
}
