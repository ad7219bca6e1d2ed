//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// engine compares the engine with H, the speed of Hyperscan over all the sets together.
func (b *bench) engine(ctx context.Context) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	hyperscan, err := b.yardstick(ctx)
	if err != nil {
		return err
	}
	if b.CPUProfile != "" {
		f, err := os.Create(b.CPUProfile)
		if err != nil {
			return err
		}
		defer f.Close()
		if err := pprof.StartCPUProfile(f); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}

	all, allHyperscan := &set{name: "**all**"}, time.Duration(0)
	for i, s := range b.sets {
		all.bytes, allHyperscan = all.bytes+s.bytes, allHyperscan+hyperscan[i]
	}
	h := megabytesPerSecond(all.bytes, allHyperscan)
	columns := []string{"Set", "MB", "Hyperscan MB/s"}
	for _, depth := range b.Depths {
		columns = append(columns, depth.String()+" MB/s", depth.String()+" / H")
	}
	table("Engine", fmt.Sprintf("One core, CPU time, best of %d passes. H is %.0f MB/s.", b.Passes, h), columns...)
	line := func(s *set, hyperscan time.Duration, took []time.Duration) {
		cells := []string{s.name, figure(float64(s.bytes) / 1e6), figure(megabytesPerSecond(s.bytes, hyperscan))}
		for _, t := range took {
			speed := megabytesPerSecond(s.bytes, t)
			cells = append(cells, figure(speed), figure(speed/h))
		}
		row(cells...)
	}

	total := make([]time.Duration, len(b.Depths))
	for i, s := range b.sets {
		took := make([]time.Duration, len(b.Depths))
		for d, depth := range b.Depths {
			if took[d], err = b.timeSet(ctx, s, rules.Builtin(), depth); err != nil {
				return err
			}
			total[d] += took[d]
		}
		line(s, hyperscan[i], took)
	}
	line(all, allHyperscan, total)
	return nil
}

// timeSet returns the CPU time of the best pass over s, garbage collection included.
func (b *bench) timeSet(ctx context.Context, s *set, ruleSet *rules.Set, depth engine.Depth) (best time.Duration, _ error) {
	for pass := range b.Passes {
		start, incomplete := cpuTime(), 0
		for _, r := range s.records {
			r.Config.Depth = depth
			if engine.Scan(ctx, ruleSet, r.Config, r.Text).Verdict == engine.Incomplete {
				incomplete++
			}
		}
		if took := cpuTime() - start; pass == 0 || took < best {
			best = took
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if incomplete > 0 && pass == 0 {
			fmt.Fprintf(os.Stderr, "warning: %d scans of %s were incomplete, which flatters its speed\n", incomplete, s.name)
		}
	}
	return best, nil
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// yardstick returns Hyperscan's time for each set.
func (b *bench) yardstick(ctx context.Context) (took []time.Duration, _ error) {
	var in []byte
	for _, s := range b.sets {
		in = binary.NativeEndian.AppendUint32(in, uint32(len(s.records)))
		for _, r := range s.records {
			in = append(binary.NativeEndian.AppendUint32(in, uint32(len(r.Text))), r.Text...)
		}
	}
	cmd := exec.CommandContext(ctx, b.program("yardstick"), b.Patterns, strconv.Itoa(b.Passes))
	cmd.Stdin, cmd.Stderr = bytes.NewReader(in), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, err
	}
	for seconds := range strings.FieldsSeq(string(out)) {
		t, err := time.ParseDuration(seconds + "s")
		if err != nil {
			return nil, err
		}
		took = append(took, t)
	}
	if len(took) != len(b.sets) {
		return nil, fmt.Errorf("the yardstick timed %d sets of %d", len(took), len(b.sets))
	}
	return took, nil
}
