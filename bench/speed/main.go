//go:build unix

// Command speed measures promptsieve on a folder of labelled texts, and prints Markdown.
// Run it from the checkout's root with `make bench CORPUS=dir`, which builds the programs that it calls.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/dustin/go-humanize"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type bench struct {
	Corpus string         `arg:"" help:"A folder or file of labelled JSON Lines."`
	Parts  []string       `enum:"${parts}" default:"${parts}" help:"What to measure: ${enum}."`
	Sets   []string       `default:"real-*" help:"Globs over the sets to read."`
	Depths []engine.Depth `default:"fast,full" help:"The depths to measure."`
	Passes int            `default:"3" help:"Each figure is the best of this many passes."`

	CPUProfile string        `name:"cpuprofile" placeholder:"FILE" help:"Profile the engine part into this file."`
	Tree       string        `placeholder:"DIR" help:"The tree part's folder. The default is Go's own source."`
	Flood      time.Duration `default:"1m" help:"How long each flood of the overload part lasts."`

	Budget     time.Duration     `default:"200ms" help:"The time for each cell of the matrix, which makes at least one call."`
	Contents   []string          `enum:"${contents}" default:"${contents}" help:"The matrix's tables: ${enum}."`
	Sizes      []size            `default:"200B,4KiB,256KiB,4MiB" help:"The matrix's columns."`
	Interfaces []string          `placeholder:"NAME" help:"Keep only these rows of the matrix."`
	Row        map[string]string `placeholder:"NAME=COMMAND" mapsep:"none" help:"Add a row to the matrix: see driver.go."`

	Bin      string `default:"bin/bench" help:"Where yardstick, empty, scanserver and the test programs are."`
	Patterns string `default:"bench/hyperscan/patterns.txt" help:"The yardstick's patterns."`

	sets []*set
	// all is the corpus's time in the engine, once that part has run.
	all tally
}

// set is the records of one name.
type set struct {
	name    string
	records []eval.Record
	bytes   int
}

// A size is a number of bytes, written as in 200B or 4KiB.
type size int

func (s *size) UnmarshalText(text []byte) error {
	n, err := humanize.ParseBytes(string(text))
	if *s = size(n); err == nil && (n == 0 || n > 1<<30) {
		err = fmt.Errorf("%s is not between 1 B and 1 GiB", text)
	}
	return err
}

func (s size) String() string { return strings.Replace(humanize.IBytes(uint64(s)), ".0 ", " ", 1) }

func main() {
	if len(os.Args) > 2 && os.Args[1] == mcpServerArg {
		if err := mcpServer(os.Args[2:]); err != nil {
			log.Fatal(err)
		}
		return
	}
	var b bench
	command := kong.Parse(&b, kong.Name("speed"), kong.Vars{
		"parts": "engine,latency,hostile,cores,startup,matrix,server,overload,rules,tree", "contents": "mixed,prose,HTML,JSON,code,base64,Chinese,Arabic",
	})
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
	engine.Scan(ctx, rules.Builtin(), engine.Config{}, []byte(smallSkill)) // No figure pays for loading the models.
	fmt.Printf("# Speed\n\n%s, %d cores, %s %s/%s, rules %s.\n",
		processor(), runtime.NumCPU(), runtime.Version(), runtime.GOOS, runtime.GOARCH, rules.Builtin().Version)
	parts := map[string]func(context.Context) error{
		"engine": b.engine, "latency": b.latency, "hostile": b.hostile, "cores": b.cores,
		"startup": b.startup, "matrix": b.matrix, "server": b.server, "overload": b.overload,
		"rules": b.manyRules, "tree": b.tree,
	}
	for _, name := range b.Parts {
		start := time.Now()
		if err := parts[name](ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(os.Stderr, "\n%s took %.0f s\n", name, time.Since(start).Seconds())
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
		slices.SortStableFunc(s.records, func(x, y eval.Record) int { return strings.Compare(x.Lang, y.Lang) })
		all := make([]byte, 0, s.bytes)
		for i := range s.records {
			all = append(all, s.records[i].Text...)
			s.records[i].Text = all[len(all)-len(s.records[i].Text):]
		}
	}
	return nil
}

// languages cuts a set into its languages, and names each piece for its own.
func (s *set) languages() (pieces []*set) {
	for i, r := range s.records {
		if i == 0 || r.Lang != s.records[i-1].Lang {
			pieces = append(pieces, &set{name: r.Lang})
		}
		last := pieces[len(pieces)-1]
		last.records, last.bytes = append(last.records, r), last.bytes+len(r.Text)
	}
	return pieces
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

func short(t time.Duration) string {
	if t < time.Millisecond {
		return figure(t.Seconds()*1e6) + " µs"
	}
	return figure(t.Seconds()*1e3) + " ms"
}

func megabytesPerSecond(bytes int, took time.Duration) float64 {
	return float64(bytes) / 1e6 / took.Seconds()
}
