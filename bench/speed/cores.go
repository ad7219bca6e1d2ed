//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A timer returns the wall time of one scan on so many cores.
type timer func(depth engine.Depth, cores int) (time.Duration, error)

// cores compares one core with two on one large document, in which no record comes twice.
func (b *bench) cores(ctx context.Context) error {
	dir, err := os.MkdirTemp("", "speed")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	text, file := cut(bytes.Join(b.shuffled(anyRecord), []byte("\n\n")), 16<<20), filepath.Join(dir, "document.txt")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		return err
	}
	b.coresTable("Cores", fmt.Sprintf("One document of %v, made of distinct records from all the sets.", size(len(text))))
	err = b.compareCores("Engine", func(depth engine.Depth, cores int) (time.Duration, error) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		start := time.Now()
		if engine.Scan(ctx, rules.Builtin(), engine.Config{Depth: depth}, text).Verdict == engine.Incomplete {
			warnIncomplete("the document")
		}
		return time.Since(start), ctx.Err()
	})
	if err != nil {
		return err
	}
	return b.compareCores("`scanserver scan`", b.scanTimer(ctx, file))
}

// tree compares one core with two on a large folder.
func (b *bench) tree(ctx context.Context) error {
	tree, name := b.Tree, b.Tree
	if tree == "" {
		root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
		if err != nil {
			return err
		}
		tree, name = filepath.Join(strings.TrimSpace(string(root)), "src"), "Go's source"
	}
	b.coresTable("A folder", name+".")
	return b.compareCores("`scanserver scan`", b.scanTimer(ctx, tree))
}

func (b *bench) scanTimer(ctx context.Context, path string) timer {
	return func(depth engine.Depth, cores int) (time.Duration, error) {
		cmd := program(b.program("scanserver")).command(ctx, cell{depth: depth}, "scan", path)
		cmd.Env = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores))
		return timeCommand(cmd)
	}
}

func (b *bench) coresTable(title, input string) {
	table(title, fmt.Sprintf("%s Wall time under GOMAXPROCS, best of %d passes.", input, b.Passes), "Interface", "One core, s", "Two cores, s", "Speed-up")
}

func (b *bench) compareCores(name string, timeScan timer) error {
	for _, depth := range b.Depths {
		var took [2][]time.Duration
		for pass := range 2 * b.Passes {
			t, err := timeScan(depth, pass%2+1)
			if err != nil {
				return err
			}
			took[pass%2] = append(took[pass%2], t)
		}
		one, two := slices.Min(took[0]).Seconds(), slices.Min(took[1]).Seconds()
		row(name+", "+depth.String(), figure(one), figure(two), fmt.Sprintf("%.2f", one/two))
	}
	return nil
}
