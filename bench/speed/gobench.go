//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// A result is one line of a Go benchmark: its name without "Benchmark", and its figures by unit.
type result struct {
	name    string
	metrics map[string]float64
}

// goBenchmarks runs benchmarks in the test program of a package, which is a folder of the checkout.
func (b *bench) goBenchmarks(ctx context.Context, pkg, pattern string, flags ...string) (results []result, _ error) {
	program, err := filepath.Abs(b.program(path.Base(pkg) + ".test"))
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, program, append([]string{"-test.run=^$", "-test.benchtime=1x", "-test.bench=" + pattern}, flags...)...)
	cmd.Dir = pkg
	out, err := cmd.CombinedOutput()
	for line := range strings.Lines(string(out)) {
		if line, ok := strings.CutPrefix(line, "Benchmark"); ok && strings.Contains(line, "\t") {
			fields := strings.Fields(line)
			r := result{strings.TrimSuffix(fields[0], fmt.Sprint("-", runtime.GOMAXPROCS(0))), map[string]float64{}}
			for i := 2; i+1 < len(fields); i += 2 {
				r.metrics[fields[i+1]], _ = strconv.ParseFloat(fields[i], 64) // Only a failed benchmark has other words there.
			}
			results = append(results, r)
		}
	}
	if err != nil || len(results) == 0 {
		return nil, errors.Join(fmt.Errorf("the benchmarks %s of %s failed:\n%s", pattern, pkg, out), err)
	}
	return results, nil
}
