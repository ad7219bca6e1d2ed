//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// hostile sets the slowest shapes of the engine's BenchmarkDearest beside the corpus.
func (b *bench) hostile(ctx context.Context) error {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	table("Text built to be slow", "The three slowest shapes of each size, scanned once. One core, CPU time.",
		"Input", "Time", "MB/s", "Times the corpus's cost for a byte")
	for _, depth := range b.Depths {
		bytes, took := b.all.bytes, b.all.took[depth]
		if took == 0 {
			var err error
			if bytes, took, err = b.timeAll(ctx, rules.Builtin(), depth); err != nil {
				return err
			}
		}
		ordinary := megabytesPerSecond(bytes, took)
		row("**The corpus, "+depth.String()+"**", "", figure(ordinary), "1")

		for _, n := range []size{4 << 10, 1 << 20} {
			prefix := fmt.Sprintf("Dearest/%v/%d/", depth, n)
			shapes, err := b.goBenchmarks(ctx, "internal/engine", prefix, "-test.cpu=1")
			if err != nil {
				return err
			}
			slices.SortFunc(shapes, func(x, y result) int { return cmp.Compare(y.metrics["ns/B"], x.metrics["ns/B"]) })
			for _, s := range shapes[:3] {
				speed := 1e3 / s.metrics["ns/B"]
				row(fmt.Sprintf("%v of `%s`, %v", n, strings.TrimPrefix(s.name, prefix), depth),
					short(time.Duration(float64(n)/speed*1e3)), figure(speed), figure(ordinary/speed))
			}
		}
	}
	return nil
}
