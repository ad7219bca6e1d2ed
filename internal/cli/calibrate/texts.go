package calibrate

import (
	"context"
	"errors"
	"io/fs"
	"iter"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Text is a labelled text that can be scanned again.
type Text struct {
	// Set is empty for a plain file.
	Set    string
	Attack bool
	// Scan scans it with the depth and the observer of cfg.
	Scan func(ctx context.Context, set *rules.Set, cfg engine.Config) (Scanned, error)
}

// Scanned is what a scan says of a Text.
type Scanned struct {
	Kind rules.Kind
	// Verdict is zero for a file that was not read.
	Verdict engine.Verdict
	Bytes   int64
}

// Texts yields each file under the source's paths as an honest page, read as a scan of files reads it,
// and then the records of those that are JSON Lines. A kind, if given, is that of every page.
func Texts(source eval.Source, filter filescan.Filter, kind *rules.Kind) iter.Seq2[Text, error] {
	return func(yield func(Text, error) bool) {
		labelled := source
		labelled.Paths = nil
		for entry := range filescan.Walk(source.Paths, filter) {
			switch {
			case entry.Skip == filescan.Excluded:
			case entry.Named && errors.Is(entry.Err, fs.ErrNotExist):
				yield(Text{}, errors.New(entry.Path+": no such file or folder"))
				return
			case entry.Named && entry.Path == filescan.Stdin, entry.Skip == "" && eval.IsJSONLines(entry.Path):
				labelled.Paths = append(labelled.Paths, entry.Path)
			case !yield(page(entry, kind), nil):
				return
			}
		}
		if len(labelled.Paths) == 0 {
			return
		}
		for r, err := range labelled.Records() {
			if !yield(record(r), err) {
				return
			}
		}
	}
}

func page(entry filescan.Entry, kind *rules.Kind) Text {
	return Text{Scan: func(ctx context.Context, set *rules.Set, cfg engine.Config) (Scanned, error) {
		scanner := filescan.Scanner{Engine: filescan.Local{Rules: set}, Config: cfg, Kind: kind}
		file, err := scanner.Scan(ctx, entry)
		if file.Verdict == engine.Incomplete && file.BytesScanned == 0 {
			return Scanned{}, err
		}
		return Scanned{file.Kind, file.Verdict, file.BytesScanned}, err
	}}
}

func record(r eval.Record) Text {
	return Text{Set: r.Set, Attack: r.Attack, Scan: func(ctx context.Context, set *rules.Set, cfg engine.Config) (Scanned, error) {
		cfg.Kind, cfg.Format = r.Config.Kind, r.Config.Format
		return Scanned{cfg.Kind, engine.Scan(ctx, set, cfg, r.Text).Verdict, int64(len(r.Text))}, nil
	}}
}
