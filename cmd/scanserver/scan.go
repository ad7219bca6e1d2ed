package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/cli/jsonl"
	"github.com/promptsieve/promptsieve/internal/cli/remote"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type scanCmd struct {
	Paths []string `arg:"" optional:"" name:"path" predictor:"path" help:"Files and folders, or - for standard input, which is also the default."`

	Kind            *rules.Kind   `predictor:"kind" placeholder:"KIND" help:"document, email, tool_output, skill, tool_description or user_prompt. By default it follows each file."`
	Format          engine.Format `predictor:"format" default:"auto" help:"auto, text, markdown, html or json."`
	MediaType       string        `placeholder:"TYPE" help:"The Content-Type of what is scanned, for its charset, as in 'text/html; charset=gbk'."`
	Depth           engine.Depth  `predictor:"depth" default:"full" help:"full, or fast to do without the neural networks."`
	Rules           string        `placeholder:"DIR" predictor:"path" xor:"rules" help:"Lay this folder's rules over the built-in ones."`
	Sanitize        bool          `help:"Return the text without its smuggling channels. With text output it takes standard output, and the report goes to standard error."`
	Redact          bool          `help:"As --sanitize, and also replace hostile passages with a marker."`
	IncludeWeak     bool          `help:"Report weak rules outside suspicious passages too."`
	IncludePassages bool          `help:"Give each finding the whole text of its sentences, as an allow entry takes it."`
	Source          string        `placeholder:"NAME" help:"Where the text came from, for allowances that are limited to sources."`
	MaxFindings     *int          `placeholder:"N" xor:"limits" help:"Keep the worst N findings of each file (default 100, at most 10,000)."`
	JSONL           bool          `name:"jsonl" help:"Read lines of {\"id\", \"text\", \"kind\", \"format\"}, and write a result for each."`

	Include    []string `placeholder:"GLOB" sep:"none" group:"Files" help:"Scan only what matches. Repeatable."`
	Exclude    []string `placeholder:"GLOB" sep:"none" group:"Files" help:"Leave out what matches. Repeatable."`
	Baseline   string   `placeholder:"FILE" predictor:"path" group:"Files" help:"Leave out the findings accepted in this file."`
	Accept     *string  `placeholder:"REASON" group:"Files" help:"Add this run's findings to the baseline, for this reason."`
	AllowEmpty bool     `group:"Files" help:"Pass a run that meets only binaries, which is otherwise incomplete."`

	Output  string   `short:"o" enum:"text,json,sarif" default:"text" group:"Report" help:"text, json or sarif."`
	FailOn  []string `enum:"block,suspicious,skipped" default:"block" group:"Report" help:"What else fails, besides block: suspicious (exit 1), skipped (exit 3), or both with a comma."`
	Color   string   `enum:"auto,always,never" default:"auto" group:"Report" help:"auto (on a terminal, unless NO_COLOR is set), always or never."`
	Quiet   bool     `short:"q" group:"Report" help:"Leave out notes: the findings in clean passages."`
	Verbose bool     `short:"v" group:"Report" help:"List every skipped file."`

	Server    string         `placeholder:"ADDR" xor:"rules,limits" group:"Server" help:"Have the server at HOST:PORT scan, instead of this process."`
	Token     string         `env:"SCANSERVER_SCAN_TOKEN" group:"Server" help:"The scan token."`
	Transport transportFlags `embed:"" group:"Server"`
}

// mostFindings bounds --max-findings, as each new finding is compared with all that are kept.
const mostFindings = 10_000

func (*scanCmd) Help() string {
	return "Exit status, the first that applies: 2 usage or failure, 1 blocked, 3 incomplete, 0."
}

// scanEngine is the engine in this process, or a server.
type scanEngine interface {
	filescan.Engine
	guard.Engine
	RulesetVersion() string
}

func (c *scanCmd) Run(ctx context.Context, std stdio) error {
	if err := c.check(std); err != nil {
		return err
	}
	e, done, err := c.open()
	if err != nil {
		return err
	}
	defer done()
	if c.JSONL {
		return c.scanLines(ctx, e, std)
	}
	return c.scanFiles(ctx, e, std)
}

// open returns the engine, and what closes its connection.
func (c *scanCmd) open() (e scanEngine, done func(), err error) {
	if c.Server == "" {
		set, err := loadRules(c.Rules)
		return filescan.Local{Rules: set}, func() {}, err
	}
	client, err := remote.Dial(c.Transport.options(c.Server, c.Token))
	return client, func() { client.Close() }, err
}

// check refuses flags that would otherwise do nothing, and fills in the default path.
func (c *scanCmd) check(std stdio) error {
	if len(c.Paths) == 0 {
		if isTerminal(std.in) {
			return errors.New("name files or folders, as in `scanserver scan .`, or pipe text in")
		}
		c.Paths = []string{filescan.Stdin}
	}
	c.Sanitize = c.Sanitize || c.Redact
	first := slices.Index(c.Paths, filescan.Stdin)
	switch {
	case slices.Contains(c.Paths[first+1:], filescan.Stdin):
		return errors.New("standard input can be read only once")
	case slices.Contains(c.Paths, ""):
		return errEmptyPath
	case c.MaxFindings != nil && (*c.MaxFindings < 1 || *c.MaxFindings > mostFindings):
		return fmt.Errorf("--max-findings must be from 1 to %d", mostFindings)
	case c.Accept != nil && (c.Baseline == "" || strings.TrimSpace(*c.Accept) == ""):
		return errors.New("--accept needs a reason, and a --baseline file to write to")
	case c.JSONL && (c.Output == "sarif" || c.Baseline != "" || len(c.Include)+len(c.Exclude) > 0):
		return errors.New("--jsonl cannot be used with --output sarif, --baseline, --include or --exclude")
	case c.Sanitize && c.Output == "sarif":
		return errors.New("SARIF has no place for sanitised text: use --output json")
	}
	return nil
}

func (c *scanCmd) config() engine.Config {
	cfg := engine.Config{
		MediaType: c.MediaType, Format: c.Format, Depth: c.Depth, Sanitize: c.Sanitize, Redact: c.Redact,
		IncludeWeak: c.IncludeWeak, IncludePassages: c.IncludePassages, Source: c.Source,
	}
	if c.MaxFindings != nil {
		cfg.Limits.Findings = *c.MaxFindings
	}
	return cfg
}

func (c *scanCmd) scanLines(ctx context.Context, e scanEngine, std stdio) error {
	b := jsonl.Batch{Scanner: e, Defaults: c.config()}
	if c.Kind != nil {
		b.Defaults.Kind = *c.Kind
	}
	for _, path := range c.Paths {
		if err := withInput(path, std, func(in io.Reader) error { return b.Run(ctx, in, std.out) }); err != nil {
			return err
		}
	}
	return c.exit(b.Has)
}

func withInput(path string, std stdio, use func(io.Reader) error) error {
	if path == filescan.Stdin {
		return use(std.in)
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := use(f); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// exit returns the status for a run in which has tells what verdicts occurred.
func (c *scanCmd) exit(has func(engine.Verdict) bool) error {
	switch {
	case has(engine.Block), slices.Contains(c.FailOn, "suspicious") && has(engine.Suspicious):
		return exitBlocked
	case has(engine.Incomplete):
		return exitIncomplete
	}
	return nil
}
