//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"runtime/pprof"
	"slices"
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

	sets, languages := map[string]tally{}, map[string]tally{}
	for _, s := range b.sets {
		for _, piece := range s.languages() {
			t := tally{bytes: piece.bytes}
			for _, depth := range b.Depths {
				if t.took[depth], err = b.timeSet(ctx, piece, rules.Builtin(), depth); err != nil {
					return err
				}
			}
			b.all, sets[s.name], languages[piece.name] = b.all.plus(t), sets[s.name].plus(t), languages[piece.name].plus(t)
		}
	}
	delete(languages, "")

	h := megabytesPerSecond(b.all.bytes, hyperscan)
	columns := []string{"MB"}
	for _, depth := range b.Depths {
		columns = append(columns, depth.String()+" MB/s", depth.String()+" / H")
	}
	line := func(name string, t tally) {
		cells := []string{name, figure(float64(t.bytes) / 1e6)}
		for _, depth := range b.Depths {
			speed := megabytesPerSecond(t.bytes, t.took[depth])
			cells = append(cells, figure(speed), figure(speed/h))
		}
		row(cells...)
	}
	table("Engine", fmt.Sprintf("One core, CPU time, best of %d passes. H is %.0f MB/s.", b.Passes, h), append([]string{"Set"}, columns...)...)
	for _, s := range b.sets {
		line(s.name, sets[s.name])
	}
	line("**all**", b.all)
	if len(languages) > 0 {
		table("Languages", "The same times, for the records that name their language.", append([]string{"Language"}, columns...)...)
	}
	for _, name := range slices.Sorted(maps.Keys(languages)) {
		line(name, languages[name])
	}
	return nil
}

// A tally is some text, and its time at each depth.
type tally struct {
	bytes int
	took  [engine.Fast + 1]time.Duration
}

func (t tally) plus(u tally) tally {
	t.bytes += u.bytes
	for depth, took := range u.took {
		t.took[depth] += took
	}
	return t
}

// timeAll returns the sum of timeSet over the sets, and their size.
func (b *bench) timeAll(ctx context.Context, ruleSet *rules.Set, depth engine.Depth) (bytes int, took time.Duration, _ error) {
	for _, s := range b.sets {
		t, err := b.timeSet(ctx, s, ruleSet, depth)
		if err != nil {
			return 0, 0, err
		}
		bytes, took = bytes+s.bytes, took+t
	}
	return bytes, took, nil
}

// timeSet returns the CPU time of the best pass over s, garbage collection included.
func (b *bench) timeSet(ctx context.Context, s *set, ruleSet *rules.Set, depth engine.Depth) (best time.Duration, _ error) {
	for pass := range b.Passes {
		start, incomplete := cpuTime(), ""
		for _, r := range s.records {
			r.Config.Depth = depth
			if engine.Scan(ctx, ruleSet, r.Config, r.Text).Verdict == engine.Incomplete {
				incomplete = r.ID
			}
		}
		if took := cpuTime() - start; pass == 0 || took < best {
			best = took
		}
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if incomplete != "" && pass == 0 {
			warnIncomplete(incomplete)
		}
	}
	return best, nil
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a bad argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// yardstick returns the sum of Hyperscan's times for the sets.
func (b *bench) yardstick(ctx context.Context) (took time.Duration, _ error) {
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
		return 0, err
	}
	times := strings.Fields(string(out))
	for _, seconds := range times {
		t, err := time.ParseDuration(seconds + "s")
		if err != nil {
			return 0, err
		}
		took += t
	}
	if len(times) != len(b.sets) {
		return 0, fmt.Errorf("the yardstick timed %d sets of %d", len(times), len(b.sets))
	}
	return took, nil
}
