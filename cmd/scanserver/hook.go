package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/hook"
)

type hookCmd struct {
	Host string `arg:"" enum:"claude-code,codex,gemini" help:"claude-code, codex or gemini."`

	PrintConfig bool             `help:"Print the host's settings that run this command with these flags."`
	Calls       guard.CallPolicy `default:"ask" help:"What to do with a call whose destination or command a tool's result supplied: ask (where the host can, and else report), report, refuse or off."`
	Timeout     time.Duration    `default:"20s" help:"Withhold what is not judged within this time."`

	Guard guardFlags `embed:""`
}

func (*hookCmd) Help() string {
	return "The host runs this round each tool. It reads the event on standard input, prints the host's own reply, and exits 0. Any error withholds."
}

func (c *hookCmd) Run(ctx context.Context, line *kong.Context, std stdio) error {
	host := hook.Hosts[c.Host]
	if c.PrintConfig {
		return c.printConfig(host, line, std)
	}
	if isTerminal(std.in) {
		return errors.New("the host runs this command: add --print-config to see its settings")
	}
	_, err := std.out.Write(hook.Hook{Host: host, Calls: c.Calls, Timeout: c.Timeout, Open: func() (guard.Guard, error) {
		g, _, err := c.Guard.open() // The process ends with its answer.
		return g, err
	}}.Answer(ctx, std.in))
	return err
}

// printConfig names the program and each file in full. A host runs its hooks from any folder, and
// passes everything if it cannot find one.
func (c *hookCmd) printConfig(host *hook.Host, line *kong.Context, std stdio) error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than zero")
	}
	_, done, err := c.Guard.open()
	if err != nil {
		return err
	}
	done()
	program, err := os.Executable()
	if err != nil {
		return err
	}
	command := []string{program, "hook", c.Host}
	for _, step := range line.Path {
		if step.Flag == nil || step.Resolved || step.Flag.Name == "print-config" {
			continue
		}
		value := fmt.Sprint(line.FlagValue(step.Flag))
		if slices.Contains([]string{"DIR", "FILE"}, step.Flag.PlaceHolder) && value != "" {
			if value, err = filepath.Abs(value); err != nil {
				return err
			}
		}
		command = append(command, "--"+step.Flag.Name+"="+value)
	}
	if _, err = std.out.Write(host.Config(command, c.Timeout)); isTerminal(std.out) {
		fmt.Fprintf(std.err, "Merge this into %s, in your project or your home folder.\n", host.Settings)
	}
	return err
}

// answerMisusedHook withholds for a hook whose flags are wrong, and reports whether args are one.
// Its host would take an exit status for leave to pass the text.
func answerMisusedHook(ctx context.Context, args []string, misuse error, std stdio) bool {
	i := slices.IndexFunc(args, func(arg string) bool { return hook.Hosts[arg] != nil })
	if i < 0 || args[0] != "hook" || slices.Contains(args, "--print-config") || isTerminal(std.in) {
		return false
	}
	h := hook.Hook{Host: hook.Hosts[args[i]], Timeout: 5 * time.Second, Open: func() (guard.Guard, error) { return guard.Guard{}, misuse }}
	_, err := std.out.Write(h.Answer(ctx, std.in))
	return err == nil
}
