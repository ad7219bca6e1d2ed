//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// cell is one measurement to make.
type cell struct {
	depth  engine.Depth
	budget time.Duration
	// texts are the samples, and files the same on disk.
	texts [][]byte
	files []string
}

// A way is one row of the matrix. It scans the cell's texts in turn, one call at
// a time, until the budget is spent, and returns the mean time of a call.
type way struct {
	name    string
	measure func(context.Context, cell) (time.Duration, error)
}

// errNoRow is the answer of a way that has no use for a depth, or cannot carry a content.
var errNoRow = errors.New("no such row")

// repeat is the loop of a way whose call scans text i.
func repeat(c cell, call func(i int) error) (time.Duration, error) {
	start := time.Now()
	for n := 1; ; n++ {
		if err := call((n - 1) % len(c.texts)); err != nil {
			return 0, err
		}
		if took := time.Since(start); took >= c.budget {
			return took / time.Duration(n), nil
		}
	}
}

// matrix times every interface at every size, depth and content.
func (b *bench) matrix(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	s, err := startService(ctx, b.program("scanserver"), dir)
	if err != nil {
		return err
	}
	defer s.stop()
	scanserver := program(b.program("scanserver"))
	ways := []way{
		{"sieve", inProcess(nil)}, {"PDF", scanPDF}, {"DOCX", inProcess(asDOCX)}, {"mail", inProcess(asMail)},
		{"unary", s.unary}, {"stream", s.stream}, {"HTTP", s.post}, {"gate", s.gate}, {"calls", s.checkCall},
		{"command", scanserver.scan}, {"hook", scanserver.hook}, {"proxy", scanserver.proxy},
	}
	for _, name := range slices.Sorted(maps.Keys(b.Row)) {
		if !b.wants(name) {
			continue
		}
		d, err := newDriver(ctx, b.Row[name], s.environment())
		if err != nil {
			return err
		}
		defer d.stop()
		ways = append(ways, way{name, d.measure})
	}
	ways = slices.DeleteFunc(ways, func(w way) bool { return !b.wants(w.name) })

	fmt.Printf("\n## Interfaces\n\nOne caller, one call at a time, for %s a cell: the wall time of a call, and MB/s of text. "+
		"The server is on loopback and checks a token.\n", b.Budget)
	pools, warm := b.pools(), map[string]bool{}
	for _, content := range b.Contents {
		if len(pools[content]) == 0 {
			continue
		}
		columns, cells := []string{"Interface"}, make([]cell, len(b.Sizes))
		for i, n := range b.Sizes {
			columns = append(columns, n.String())
			if cells[i], err = b.newCell(filepath.Join(dir, fmt.Sprint(i, "-")), samples(content, pools[content], int(n))); err != nil {
				return err
			}
		}
		fmt.Printf("\n### %s\n\n", content)
		header(columns)
		for _, depth := range b.Depths {
			for _, w := range ways {
				// A row's first cell runs twice, to open the connection and warm the model and any JIT.
				name := w.name + ", " + depth.String()
				if err := measureRow(ctx, name, w, depth, cells, !warm[name]); err != nil {
					return fmt.Errorf("%s on %s: %w", name, content, err)
				}
				warm[name] = true
			}
		}
	}
	return nil
}

func (b *bench) wants(row string) bool {
	return len(b.Interfaces) == 0 || slices.Contains(b.Interfaces, row)
}

func (b *bench) newCell(prefix string, texts [][]byte) (cell, error) {
	c := cell{budget: b.Budget, texts: texts}
	for i, text := range texts {
		c.files = append(c.files, prefix+strconv.Itoa(i))
		if err := os.WriteFile(c.files[i], text, 0o600); err != nil {
			return c, err
		}
	}
	return c, nil
}

func measureRow(ctx context.Context, name string, w way, depth engine.Depth, cells []cell, warmUp bool) error {
	figures := []string{name}
	for _, c := range cells {
		c.depth = depth
		took, err := w.measure(ctx, c)
		if err == nil && warmUp {
			took, err = w.measure(ctx, c)
		}
		if warmUp = false; errors.Is(err, errNoRow) {
			return nil
		} else if err != nil {
			return err
		}
		figures = append(figures, fmt.Sprintf("%s (%s)", short(took), figure(megabytesPerSecond(len(c.texts[0]), took))))
	}
	row(figures...)
	return nil
}
