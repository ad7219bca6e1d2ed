//go:build unix

// Command speed measures promptsieve on a folder of labelled texts, and prints Markdown.
// Run it from the checkout's root with `make bench CORPUS=dir`, which builds the programs that it calls.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type bench struct {
	Corpus string         `arg:"" help:"A folder or file of labelled JSON Lines."`
	Parts  []string       `enum:"engine,rules,startup,cores,matrix" default:"engine,rules,startup,cores,matrix" help:"What to measure: ${enum}."`
	Sets   []string       `default:"real-*" help:"Globs over the sets to read."`
	Depths []engine.Depth `default:"fast,full" help:"The depths to measure."`
	Passes int            `default:"3" help:"Each figure is the best of this many passes."`

	CPUProfile string `name:"cpuprofile" placeholder:"FILE" help:"Profile the engine part into this file."`
	Tree       string `placeholder:"DIR" help:"The cores part's folder. The default is Go's own source."`

	Budget     time.Duration     `default:"200ms" help:"The time for each cell of the matrix, which makes at least one call."`
	Interfaces []string          `placeholder:"NAME" help:"Keep only these rows of the matrix."`
	Row        map[string]string `placeholder:"NAME=COMMAND" mapsep:"none" help:"Add a row to the matrix: see driver.go."`

	Bin      string `default:"bin/bench" help:"Where yardstick, empty and scanserver are."`
	Patterns string `default:"bench/hyperscan/patterns.txt" help:"The yardstick's patterns."`

	sets []*set
}

// set is the records of one name.
type set struct {
	name    string
	records []eval.Record
	bytes   int
}

func main() {
	var b bench
	command := kong.Parse(&b, kong.Name("speed"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx)
	stop()
	command.FatalIfErrorf(err)
}

func (b *bench) run(ctx context.Context) error {
	b.Passes = max(b.Passes, 1)
	if err := b.load(); err != nil {
		return err
	}
	fmt.Printf("# Speed\n\n%s, %d cores, %s %s/%s, rules %s.\n",
		processor(), runtime.NumCPU(), runtime.Version(), runtime.GOOS, runtime.GOARCH, rules.Builtin().Version)
	parts := map[string]func(context.Context) error{
		"engine": b.engine, "rules": b.manyRules, "startup": b.startup, "cores": b.cores, "matrix": b.matrix,
	}
	for _, name := range b.Parts {
		if err := parts[name](ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (b *bench) load() error {
	for r, err := range (eval.Source{Paths: []string{b.Corpus}, Stdin: os.Stdin, Sets: b.Sets}).Records() {
		if err != nil {
			return fmt.Errorf("%w (see --sets)", err)
		}
		i, found := slices.BinarySearchFunc(b.sets, r.Set, func(s *set, name string) int { return strings.Compare(s.name, name) })
		if !found {
			b.sets = slices.Insert(b.sets, i, &set{name: r.Set})
		}
		b.sets[i].records = append(b.sets[i].records, r)
		b.sets[i].bytes += len(r.Text)
	}
	// The yardstick has its texts end to end in memory, so the engine gets them so too.
	for _, s := range b.sets {
		all := make([]byte, 0, s.bytes)
		for i := range s.records {
			all = append(all, s.records[i].Text...)
			s.records[i].Text = all[len(all)-len(s.records[i].Text):]
		}
	}
	return nil
}

func (b *bench) program(name string) string { return filepath.Join(b.Bin, name) }

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // Linux only
	for line := range strings.Lines(string(info)) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return "Unknown processor"
}

// table starts a section and its table.
func table(title, method string, columns ...string) {
	fmt.Printf("\n## %s\n\n%s\n\n", title, method)
	header(columns)
}

// header starts a table whose first column is text and the rest numbers.
func header(columns []string) {
	row(columns...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(columns)-1))
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// figure prints three significant digits, without an exponent.
func figure(x float64) string {
	decimals := 0
	for limit := 100.0; x < limit && decimals < 4; limit /= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f", decimals, x)
}

func megabytesPerSecond(bytes int, took time.Duration) float64 {
	return float64(bytes) / 1e6 / took.Seconds()
}
