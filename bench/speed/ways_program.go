//go:build unix

package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// A program is the path of scanserver. Its methods are the matrix's rows that need no server.
type program string

func (p program) command(ctx context.Context, c cell, subcommand string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, string(p), append([]string{subcommand, "--depth", c.depth.String()}, args...)...)
}

// scan starts a process for each text.
func (p program) scan(ctx context.Context, c cell) (time.Duration, error) {
	return repeat(c, func(i int) error {
		_, err := timeCommand(p.command(ctx, c, "scan", "--kind", "document", c.files[i]))
		return err
	})
}

// hook starts a process for each text, which is a command's output.
func (p program) hook(ctx context.Context, c cell) (time.Duration, error) {
	events := c.encode(func(text string) object {
		return object{"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": object{"stdout": text}}
	})
	return repeat(c, func(i int) error {
		cmd := p.command(ctx, c, "hook", "claude-code")
		cmd.Stdin = bytes.NewReader(events[i])
		return scanned(cmd.Output())
	})
}

// scanned fails if a guard withheld a text for any cause but its verdict, as it would if it could not start.
func scanned(answer []byte, err error) error {
	_, notice, withheld := bytes.Cut(answer, []byte("[promptsieve withheld"))
	if notice = cut(notice, 100); err == nil && withheld && !bytes.Contains(notice, []byte("prompt injection")) {
		return fmt.Errorf("the guard withheld%s", notice)
	}
	return err
}

// proxy times whole calls of a tool, whose server is this program again: see mcpServer.
func (p program) proxy(ctx context.Context, c cell) (time.Duration, error) {
	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	cmd := p.command(ctx, c, "mcp", append([]string{"--", self, mcpServerArg}, c.files...)...)
	in, err := cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	defer func() { _, _ = in.Close(), cmd.Wait() }() // A failure that matters has already ended the measurement.
	answers := bufio.NewReader(out)
	call := func(int) error {
		fmt.Fprintln(in, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read"}}`)
		return scanned(answers.ReadBytes('\n'))
	}
	if err := call(0); err != nil {
		return 0, err
	}
	return repeat(c, call)
}

const mcpServerArg = "mcp-server"

// mcpServer answers each line with a tool's result: first one that makes the proxy load its models, and then the files in turn.
func mcpServer(files []string) error {
	c := cell{texts: [][]byte{[]byte(smallSkill)}}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		c.texts = append(c.texts, text)
	}
	results := c.encode(func(text string) object {
		return object{"jsonrpc": "2.0", "id": 1, "result": object{"content": []object{{"type": "text", "text": text}}}}
	})
	for i, calls := 0, bufio.NewScanner(os.Stdin); calls.Scan(); i = i%len(files) + 1 {
		if _, err := os.Stdout.Write(results[i]); err != nil {
			return err
		}
	}
	return nil
}
