package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"github.com/promptsieve/promptsieve/internal/cli/baseline"
	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/cli/parallel"
	"github.com/promptsieve/promptsieve/internal/cli/report"
)

// walkLead is how many files a core may run ahead of the report. It is large so
// that one big file stalls no core, and so that the progress bar knows its total early.
const walkLead = 8 << 10

func (c *scanCmd) scanFiles(ctx context.Context, e scanEngine, std stdio) error {
	filter, err := filescan.NewFilter(c.Include, c.Exclude)
	if err != nil {
		return err
	}
	accepted, err := c.loadBaseline()
	if err != nil {
		return err
	}
	if err := c.checkPaths(); err != nil {
		return err
	}
	scanner := filescan.Scanner{Engine: e, Config: c.config(), Kind: c.Kind, Stdin: std.in, HashLines: c.Output == "sarif"}
	people := report.Text{Out: std.out, Quiet: c.Quiet, Verbose: c.Verbose}
	if c.Sanitize && c.Output == "text" {
		scanner.Sanitized, people.Out = std.out, std.err
	}
	people.Colour = c.Color == "always" || c.Color == "auto" && os.Getenv("NO_COLOR") == "" && canDraw(people.Out)
	var bar *report.Progress
	if canDraw(std.err) && scanner.Sanitized == nil {
		bar = report.NewProgress(std.err, time.Now().Add(500*time.Millisecond))
	}

	var total atomic.Int64
	entries := func(yield func(filescan.Entry, error) bool) {
		for entry := range filescan.Walk(c.Paths, filter) {
			if total.Add(1); !yield(entry, nil) {
				return
			}
		}
	}
	r := &report.Report{ToolVersion: buildVersion(), AllowEmpty: c.AllowEmpty, FailSkipped: slices.Contains(c.FailOn, "skipped")}
	err = parallel.Map(ctx, walkLead, entries, scanner.Scan, func(f filescan.File) (err error) {
		if c.Accept != nil {
			accepted.Accept(f, *c.Accept)
		}
		if c.Baseline != "" {
			accepted.Apply(&f)
		}
		if c.Output == "text" && len(f.Findings) > 0 {
			bar.Clear()
			err = people.File(f)
		}
		r.Files = append(r.Files, f)
		bar.Update(len(r.Files), int(total.Load()))
		return err
	})
	bar.Clear()
	if err == nil && c.Accept != nil {
		err = accepted.Save(c.Baseline)
	}
	if err != nil {
		return err
	}
	r.RulesetVersion, r.Accepted, r.Stale = e.RulesetVersion(), accepted.Accepted, accepted.Stale
	return c.conclude(r, people, std)
}

// conclude writes what is left of the report, and returns the run's status.
func (c *scanCmd) conclude(r *report.Report, people report.Text, std stdio) (err error) {
	switch c.Output {
	case "json":
		err = r.JSON(std.out, c.Sanitize)
	case "sarif":
		err = r.SARIF(std.out)
	default:
		err = people.Summary(r)
	}
	if err != nil {
		return err
	}
	return c.exit(r.Has)
}

func (c *scanCmd) loadBaseline() (*baseline.Baseline, error) {
	if c.Baseline == "" {
		return &baseline.Baseline{}, nil
	}
	b, err := baseline.Load(c.Baseline)
	if c.Accept != nil && errors.Is(err, fs.ErrNotExist) {
		return &baseline.Baseline{}, nil
	}
	return b, err
}

// checkPaths takes a lone path that does not exist for a slip. Among others it only makes the run incomplete.
func (c *scanCmd) checkPaths() error {
	several := len(c.Paths) > 1
	if path := c.Paths[0]; !several && path != filescan.Stdin {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return errors.New(path + ": no such file or folder")
		}
		info, err := os.Stat(path)
		several = err == nil && info.IsDir()
	}
	if several && c.Sanitize && c.Output == "text" {
		return errors.New("--sanitize prints one text: for several files add --output json")
	}
	return nil
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// canDraw reports whether a stream takes escape codes.
func canDraw(stream any) bool { return isTerminal(stream) && os.Getenv("TERM") != "dumb" }
