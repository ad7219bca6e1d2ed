package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/promptsieve/promptsieve/internal/cli/audit"
	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
)

type callsCmd struct {
	Paths  []string     `arg:"" optional:"" name:"path" predictor:"path" help:"JSON Lines (plain or gzip) of {\"id\", \"messages\"} in OpenAI's chat format, a .json file of one conversation, or - for standard input, which is also the default."`
	JSONL  bool         `name:"jsonl" help:"Write a line of JSON for each conversation, with a result for each call."`
	Rules  string       `placeholder:"DIR" predictor:"path" help:"Lay this folder's rules over the built-in ones."`
	Depth  engine.Depth `predictor:"depth" default:"full" help:"full, or fast to do without the neural networks in telling blocked from suspicious."`
	FailOn []string     `enum:"block,suspicious" default:"block" help:"block, or suspicious to exit 1 for a call that the user should have been asked about."`
}

func (*callsCmd) Help() string { return (*scanCmd)(nil).Help() }

func (c *callsCmd) Run(ctx context.Context, std stdio) error {
	if len(c.Paths) == 0 {
		if isTerminal(std.in) {
			return errors.New("name a file of conversations, as in `scanserver calls runs.jsonl`, or pipe one in")
		}
		c.Paths = []string{filescan.Stdin}
	}
	if slices.Contains(c.Paths, "") {
		return errEmptyPath
	}
	set, err := loadRules(c.Rules)
	if err != nil {
		return err
	}
	a := audit.Audit{Rules: set, Config: engine.Config{Depth: c.Depth}, JSONL: c.JSONL}
	for _, path := range c.Paths {
		if err := withInput(path, std, func(in io.Reader) error { return a.Run(ctx, path, in, std.out) }); err != nil {
			return err
		}
	}
	if !c.JSONL {
		if a.Empty() {
			return errors.New("the input holds no conversation")
		}
		if _, err := fmt.Fprintln(std.out, a.Summary()); err != nil {
			return err
		}
	}
	return (&scanCmd{FailOn: c.FailOn}).exit(a.Has)
}
