//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

const toolResultSize = 4 << 10

// latency scans the corpus as tool results of one size, each once, and reports the spread of their times.
func (b *bench) latency(ctx context.Context) error {
	table("Latency", fmt.Sprintf("The records are joined and cut into tool results of %v. The engine scans each once, on all cores, by wall time.", size(toolResultSize)),
		"Records", "Results", "Median", "90%", "99%", "Worst", "99% by CPU time")
	for _, input := range [...]struct {
		name string
		keep func(eval.Record) bool
	}{
		{"Of kind `tool_output`", func(r eval.Record) bool { return r.Config.Kind == rules.ToolOutput }},
		{"Of other kinds", func(r eval.Record) bool { return r.Config.Kind != rules.ToolOutput }},
	} {
		all := bytes.Join(b.shuffled(input.keep), []byte("\n\n"))
		for _, depth := range b.Depths {
			var took, used []time.Duration
			for rest := all; len(rest) >= toolResultSize && ctx.Err() == nil; {
				text, before, start := cut(rest, toolResultSize), cpuTime(), time.Now()
				result := engine.Scan(ctx, rules.Builtin(), engine.Config{Kind: rules.ToolOutput, Depth: depth}, text)
				took, used = append(took, time.Since(start)), append(used, cpuTime()-before)
				if rest = rest[len(text):]; result.Verdict == engine.Incomplete {
					warnIncomplete("a tool result")
				}
			}
			if len(took) > 0 {
				row(input.name+", "+depth.String(), strconv.Itoa(len(took)),
					percentile(took, 50), percentile(took, 90), percentile(took, 99), percentile(took, 100), percentile(used, 99))
			}
		}
	}
	return ctx.Err()
}

func percentile(times []time.Duration, percent int) string {
	slices.Sort(times)
	return short(times[(len(times)-1)*percent/100])
}
