//go:build unix

package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
)

var sizes = []struct {
	name  string
	bytes int
}{{"200 B", 200}, {"4 KiB", 4 << 10}, {"256 KiB", 256 << 10}, {"16 MiB", 16 << 20}}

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
	ways := append(s.ways(), commandLine(b.program("scanserver")))
	for _, name := range slices.Sorted(maps.Keys(b.Row)) {
		d, err := startDriver(ctx, b.Row[name], s.environment())
		if err != nil {
			return err
		}
		defer d.stop()
		ways = append(ways, way{name, d.measure})
	}
	ways = slices.DeleteFunc(ways, func(w way) bool { return len(b.Interfaces) > 0 && !slices.Contains(b.Interfaces, w.name) })

	fmt.Printf("\n## Interfaces\n\nOne caller, one call at a time, for %s a cell: MB/s by wall time, with the time of a call. "+
		"The server is on loopback and checks a token. A dash means that the corpus has no such text.\n", b.Budget)
	pools := b.pools()
	for _, size := range sizes {
		cells := make([]cell, len(contents))
		for i, content := range contents {
			if cells[i], err = b.newCell(filepath.Join(dir, content), samples(content, pools[content], size.bytes)); err != nil {
				return err
			}
		}
		fmt.Printf("\n### %s\n\n", size.name)
		header(append([]string{"Interface"}, contents...))
		for _, depth := range b.Depths {
			for _, w := range ways {
				if err := measureRow(ctx, w, depth, size.bytes, cells); err != nil {
					return fmt.Errorf("%s at %s: %w", w.name, size.name, err)
				}
			}
		}
	}
	return nil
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

func measureRow(ctx context.Context, w way, depth engine.Depth, size int, cells []cell) error {
	figures := []string{w.name + ", " + depth.String()}
	for _, c := range cells {
		if c.depth = depth; len(c.texts) == 0 {
			figures = append(figures, "-")
			continue
		}
		// A row's first cell runs twice, to open the connection and warm the model and any JIT.
		if len(figures) == 1 && size == sizes[0].bytes {
			if _, err := w.measure(ctx, c); err != nil {
				return err
			}
		}
		took, err := w.measure(ctx, c)
		if err != nil {
			return err
		}
		figures = append(figures, fmt.Sprintf("%s (%s)", figure(megabytesPerSecond(size, took)), short(took)))
	}
	row(figures...)
	return nil
}

func short(t time.Duration) string {
	if t < time.Millisecond {
		return figure(t.Seconds()*1e6) + " µs"
	}
	return figure(t.Seconds()*1e3) + " ms"
}
