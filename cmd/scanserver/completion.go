package main

import (
	"github.com/alecthomas/kong"
	kongcompletion "github.com/jotaen/kong-completion"
	"github.com/posener/complete"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCmd) Help() string {
	return "Add `source <(scanserver completion bash)` to ~/.bashrc, the like to ~/.zshrc, or `scanserver completion fish | source` to config.fish."
}

func (c *completionCmd) Run(ctx *kong.Context) error {
	return (&kongcompletion.Completion{Shell: c.Shell, Code: true}).Run(ctx)
}

// answerCompletion prints the candidates and exits, if a shell is asking for them.
func answerCompletion(parser *kong.Kong) {
	kongcompletion.Register(parser, kongcompletion.WithPredictors(map[string]complete.Predictor{
		"path":   complete.PredictFiles("*"),
		"kind":   names(rules.UserPrompt),
		"format": names(engine.JSON),
		"depth":  names(engine.Fast),
		"rule": complete.PredictFunc(func(complete.Args) (ids []string) {
			for _, r := range rules.Builtin().Rules {
				ids = append(ids, r.ID)
			}
			return ids
		}),
	}))
}

// names offers the values of an enumeration, up to its last.
func names[T interface {
	~uint8
	String() string
}](last T) complete.Predictor {
	var all []string
	for v := T(0); v <= last; v++ {
		all = append(all, v.String())
	}
	return complete.PredictSet(all...)
}
