package main

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type evalCmd struct {
	Paths  []string     `arg:"" name:"path" predictor:"path" help:"JSON Lines files (plain or gzip), folders of them, or - for standard input. A line needs \"label\" (attack or benign), and \"text\" or an agent's \"messages\"."`
	Depth  engine.Depth `predictor:"depth" default:"full" help:"full, or fast to do without the neural networks."`
	Kind   rules.Kind   `predictor:"kind" default:"document" help:"The kind of the records that name none."`
	Rules  string       `placeholder:"DIR" predictor:"path" help:"Lay this folder's rules over the built-in ones."`
	Set    []string     `placeholder:"GLOB" sep:"none" help:"Read only the sets that match, such as 'real-*'. Repeatable."`
	List   bool         `help:"List each benign record that was not called clean, with its findings."`
	Output string       `short:"o" enum:"text,json" default:"text" help:"text or json."`
}

func (c *evalCmd) Run(ctx context.Context, std stdio) error {
	set, err := loadRules(c.Rules)
	if err != nil {
		return err
	}
	source := eval.Source{Paths: c.Paths, Stdin: std.in, Sets: c.Set, Defaults: engine.Config{Kind: c.Kind, Depth: c.Depth}, Traces: true}
	traces := eval.NewTraces(set, c.List)
	r, err := eval.Run(ctx, traces.Take(ctx, source.Records()), func(ctx context.Context, cfg engine.Config, text []byte) engine.Result {
		return engine.Scan(ctx, set, cfg, text)
	}, c.List)
	if err != nil {
		return err
	}
	r.RulesetVersion, r.Depth = set.Version, c.Depth.String()
	if len(traces.Sets) > 0 {
		r.Traces = traces
	}
	if c.Output == "json" {
		return report.WriteJSON(std.out, r)
	}
	return r.Print(std.out)
}
