//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// A driver is a row of the matrix in another language, added by --row NAME=COMMAND.
//
// The command finds the server in BENCH_ADDR and BENCH_TOKEN, and its program in SCANSERVER_BINARY. For each cell it reads a line
// {"files": [...], "depth": "fast", "budget": 0.2}, loads the files, and scans them in turn
// until budget seconds have passed, at least once. It answers with a line: the mean seconds of a call.
type driver struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *json.Decoder
}

func newDriver(ctx context.Context, command string, environment []string) (*driver, error) {
	cmd := exec.CommandContext(ctx, "sh", "-c", command)
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), os.Stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &driver{cmd, in, json.NewDecoder(out)}, nil
}

func (d *driver) measure(_ context.Context, c cell) (time.Duration, error) {
	if d.cmd.Process == nil { // It starts late, since its warming up would slow the rows before it.
		if err := d.cmd.Start(); err != nil {
			return 0, err
		}
	}
	request := map[string]any{"files": c.files, "depth": c.depth.String(), "budget": c.budget.Seconds()}
	if err := json.NewEncoder(d.in).Encode(request); err != nil {
		return 0, err
	}
	var seconds float64
	if err := d.out.Decode(&seconds); err != nil {
		return 0, fmt.Errorf("no answer from the driver: %w", err)
	}
	return time.Duration(seconds * float64(time.Second)), nil
}

func (d *driver) stop() {
	d.in.Close()
	_ = d.cmd.Wait() // A failure that matters has already ended a measurement.
}
