// Command scanserver finds prompt injection in text, as a service or on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/promptsieve/promptsieve/internal/cli/report"
)

type cli struct {
	Serve      serveCmd      `cmd:"" help:"Serve gRPC, and JSON over HTTP."`
	Private    privateCmd    `cmd:"" help:"Serve only the program that starts it, as the clients' local() does."`
	Scan       scanCmd       `cmd:"" help:"Scan files, folders or standard input."`
	MCP        mcpCmd        `cmd:"" name:"mcp" help:"Guard an MCP server as its proxy, or review it."`
	Hook       hookCmd       `cmd:"" help:"Guard a coding agent's tools as its hook."`
	Calls      callsCmd      `cmd:"" help:"Check the tool calls in saved conversations."`
	Eval       evalCmd       `cmd:"" help:"Measure recall and false alarms on labelled texts and traces."`
	Calibrate  calibrateCmd  `cmd:"" help:"Fit the models' thresholds to a false-block rate, and print a rule file."`
	Rules      rulesCmd      `cmd:"" help:"Check, list, explain or reload rules."`
	Completion completionCmd `cmd:"" help:"Print the code that turns on tab completion in a shell."`
	Version    versionCmd    `cmd:"" help:"Print the version."`

	VersionFlag kong.VersionFlag `name:"version" hidden:""`
}

// exitCode is an error that sets the exit status and prints nothing.
type exitCode int

// The exit statuses besides 0.
const (
	exitBlocked    exitCode = 1
	exitFailure    exitCode = 2
	exitIncomplete exitCode = 3
)

func (e exitCode) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

// stdio holds the process's streams, so that tests can supply their own.
type stdio struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	delayFirstCollection()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal kills at once.
	os.Exit(run(ctx, os.Args[1:], stdio{os.Stdin, os.Stdout, os.Stderr}))
}

// delayFirstCollection lets the heap reach 32 MiB before it is first collected, and not 4. Starting takes
// about 10 MiB, nearly all of it live, and collecting that is a quarter of the work of a hook or a small scan.
func delayFirstCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(800)
		runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}

// run runs one command and returns its exit status.
func run(ctx context.Context, args []string, std stdio) int {
	finished := false // by --help, --version or a completion
	parser := kong.Must(&cli{},
		kong.Name("scanserver"), kong.Description("Find prompt injection in text before a model reads it."),
		kong.Writers(std.out, std.err), kong.Exit(func(int) { finished = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.PostBuild(serveFromEnvironment),
		kong.Vars{"version": "scanserver " + buildVersion()}, kong.BindTo(ctx, (*context.Context)(nil)), kong.Bind(std))
	if answerCompletion(parser); finished {
		return 0
	}
	if len(args) == 0 {
		parser.Stdout = std.err
		_, _ = parser.Parse([]string{"--help"}) // It prints the commands, and then finds none.
		return int(exitFailure)
	}
	command, err := parser.Parse(args)
	switch {
	case finished, err != nil && answerMisusedHook(ctx, args, err, std):
		return 0
	case err != nil:
		err = fmt.Errorf("%w\nFor usage, add --help", err)
	default:
		err = command.Run()
	}
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	// An error may hold a file's name, which must not drive the terminal.
	for line := range strings.SplitSeq("scanserver: "+strings.TrimRight(err.Error(), "\n"), "\n") {
		fmt.Fprintln(std.err, report.Safe(line))
	}
	return int(exitFailure)
}

// serveFromEnvironment gives each flag of serve a SCANSERVER_* variable. Other
// commands name theirs, so that a server's settings do not change a review.
func serveFromEnvironment(k *kong.Kong) error {
	for _, command := range k.Model.Children {
		for _, flag := range command.Flags {
			if command.Name == "serve" && len(flag.Envs) == 0 {
				flag.Envs = []string{"SCANSERVER_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))}
				flag.Tag.Envs = flag.Envs
			}
		}
	}
	return nil
}
