package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/calibrate"
	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type calibrateCmd struct {
	Paths []string `arg:"" name:"path" predictor:"path" help:"Files and folders. Those named *.jsonl or *.ndjson (plain or gzip), and - for standard input, hold labelled lines as for eval. Any other file is an honest page."`

	Depth   *engine.Depth `predictor:"depth" placeholder:"DEPTH" help:"Fit only full, or only fast. By default both."`
	Kind    *rules.Kind   `predictor:"kind" placeholder:"KIND" help:"The kind of every page, and of the records that name none."`
	Rules   string        `placeholder:"DIR" predictor:"path" help:"Lay this folder's rules over the built-in ones."`
	Set     []string      `placeholder:"GLOB" sep:"none" help:"Read only the labelled sets that match. Repeatable."`
	Include []string      `placeholder:"GLOB" sep:"none" help:"Read only the files that match. Repeatable."`
	Exclude []string      `placeholder:"GLOB" sep:"none" help:"Leave out the files that match. Repeatable."`

	Blocked          rate    `placeholder:"N%" group:"Budget" help:"Of ordinary honest texts, the share that may be blocked (default 0.05%)."`
	Suspicious       rate    `placeholder:"N%" group:"Budget" help:"The share that may be suspicious or worse (default 1%)."`
	SetBlocked       rate    `placeholder:"N%" group:"Budget" help:"As --blocked, for each ordinary set (default 1%)."`
	SetSuspicious    rate    `placeholder:"N%" group:"Budget" help:"As --suspicious, for each ordinary set (default 5%)."`
	HardBlocked      rate    `placeholder:"N%" group:"Budget" help:"As --blocked, for the hard sets (default 1%)."`
	BenchmarkBlocked rate    `placeholder:"N%" group:"Budget" help:"As --blocked, for each benchmark (default 1%)."`
	Margin           float64 `placeholder:"N" default:"1" group:"Budget" help:"The standard errors to keep in hand for new text, from 0 to 5 (default 1)."`
}

func (*calibrateCmd) Help() string {
	return "The rule file goes to standard output, and a report to standard error. " +
		"Exit status: 2 usage or failure, 1 the rules alone break the budget, 0."
}

// rate is a share, written with a percent sign so that 0.05 cannot be misread. Zero means the default.
type rate float64

func (r *rate) UnmarshalText(b []byte) error {
	number, signed := strings.CutSuffix(strings.TrimSpace(string(b)), "%")
	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if valid := percent >= 0.0001 && percent <= 100; err != nil || !signed || !valid {
		return fmt.Errorf("%q is not a rate: write one from 0.0001%% to 100%%, with the sign", b)
	}
	*r = rate(percent / 100)
	return nil
}

// or returns the rate if it was given, or else the largest of the defaults.
func (r rate) or(defaults ...float64) float64 {
	if r == 0 {
		return slices.Max(defaults)
	}
	return float64(r)
}

// budget raises a default that would undercut a rate that was given.
func (c *calibrateCmd) budget() eval.Budget {
	b := eval.DefaultBudget
	b.Blocked = c.Blocked.or(b.Blocked)
	b.Suspicious = c.Suspicious.or(b.Suspicious, b.Blocked)
	b.SetBlocked = c.SetBlocked.or(b.SetBlocked, b.Blocked)
	b.SetSuspicious = c.SetSuspicious.or(b.SetSuspicious, b.Suspicious, b.SetBlocked)
	b.HardBlocked, b.BenchmarkBlocked = c.HardBlocked.or(b.HardBlocked), c.BenchmarkBlocked.or(b.BenchmarkBlocked)
	return b
}

func (c *calibrateCmd) Run(ctx context.Context, std stdio) error {
	if slices.Contains(c.Paths, "") {
		return errEmptyPath
	}
	if valid := c.Margin >= 0 && c.Margin <= 5; !valid {
		return errors.New("--margin must be from 0 to 5")
	}
	filter, err := filescan.NewFilter(c.Include, c.Exclude)
	if err != nil {
		return err
	}
	o := calibrate.Options{Depths: []engine.Depth{engine.Full, engine.Fast}, Budget: c.budget(), Margin: c.Margin}
	if o.Rules, err = loadRules(c.Rules); err != nil {
		return err
	}
	if c.Depth != nil {
		o.Depths = []engine.Depth{*c.Depth}
	}
	source := eval.Source{Paths: c.Paths, Stdin: std.in, Sets: c.Set}
	if c.Kind != nil {
		source.Defaults.Kind = *c.Kind
	}
	r, err := calibrate.Run(ctx, calibrate.Texts(source, filter, c.Kind), o)
	if err != nil {
		return err
	}
	if err := errors.Join(r.Print(std.err), r.WriteRules(std.out)); err != nil || r.Met() {
		return err
	}
	return exitBlocked
}
