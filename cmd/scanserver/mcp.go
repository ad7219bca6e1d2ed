package main

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/guard/proxy"
)

type mcpCmd struct {
	Command []string `arg:"" optional:"" passthrough:"partial" predictor:"path" help:"The command that starts the MCP server, after --."`

	URL     string        `name:"url" placeholder:"URL" help:"The address of an MCP server on Streamable HTTP, instead of a command."`
	Header  []string      `placeholder:"'NAME: VALUE'" sep:"none" env:"SCANSERVER_MCP_HEADER" help:"Send this header to --url. Repeatable."`
	Timeout time.Duration `default:"5m" help:"Give up on a call after this long without an answer or progress. 0 waits for ever."`

	List   bool     `group:"Review" help:"Print the findings on the server's instructions, tools, prompts and resources, and exit as scan does."`
	Output string   `short:"o" enum:"text,json,sarif" default:"text" group:"Review" help:"text, json or sarif."`
	FailOn []string `enum:"block,suspicious" default:"block" group:"Review" help:"What else fails, besides block: suspicious."`

	Guard guardFlags `embed:""`
}

func (*mcpCmd) Help() string {
	return "In a host's list of MCP servers, put `scanserver mcp --` before a server's command, or use `scanserver mcp --url URL` as the command."
}

func (c *mcpCmd) Run(ctx context.Context, std stdio) error {
	if c.List {
		return c.review(ctx, std)
	}
	g, done, err := c.Guard.open()
	if err != nil {
		return err
	}
	defer done()
	server, err := c.connect(std)
	if err != nil {
		return err
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A host that has gone must not end us before we end its server.
	return proxy.Proxy{Guard: g, Timeout: c.Timeout, Log: std.err}.Run(ctx, std.in, std.out, server)
}

func (c *mcpCmd) connect(std stdio) (proxy.Server, error) {
	if len(c.Command) > 0 && c.Command[0] == "--" {
		c.Command = c.Command[1:]
	}
	switch {
	case (len(c.Command) == 0) == (c.URL == ""):
		return nil, errors.New("name one MCP server, as in `scanserver mcp -- COMMAND...` or `scanserver mcp --url URL`")
	case c.Timeout < 0:
		return nil, errors.New("--timeout cannot be negative")
	case c.URL == "":
		return proxy.Start(c.Command, std.err)
	}
	header := http.Header{}
	for _, line := range c.Header {
		name, value, found := strings.Cut(line, ":")
		if name, value = strings.TrimSpace(name), strings.TrimSpace(value); !found || !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
			return nil, errors.New("--header must be like 'Authorization: Bearer TOKEN'")
		}
		header.Add(name, value)
	}
	return proxy.Dial(c.URL, header, std.err)
}

// review reports on what a server says of itself as if each thing were a file.
func (c *mcpCmd) review(ctx context.Context, std stdio) error {
	scan := c.Guard.asScan()
	scan.Output, scan.FailOn = c.Output, c.FailOn
	e, done, err := scan.open()
	if err != nil {
		return err
	}
	defer done()
	server, err := c.connect(std)
	if err != nil {
		return err
	}
	items, err := proxy.List(ctx, server, c.Timeout, buildVersion())
	if err != nil {
		return err
	}
	people := report.Text{Out: std.out, Colour: os.Getenv("NO_COLOR") == "" && canDraw(std.out)}
	r := &report.Report{ToolVersion: buildVersion()}
	for _, item := range items {
		scanner := filescan.Scanner{Engine: e, Config: scan.config(), Kind: &item.Kind, Stdin: bytes.NewReader(item.Content), HashLines: c.Output == "sarif"}
		file, err := scanner.Scan(ctx, filescan.Entry{Path: filescan.Stdin, Named: true})
		if file.Name = item.Name; err == nil && c.Output == "text" {
			err = people.File(file)
		}
		if err != nil {
			return err
		}
		r.Files = append(r.Files, file)
	}
	r.RulesetVersion = e.RulesetVersion()
	return scan.conclude(r, people, std)
}
