//go:build unix

package main

import (
	"context"
	"fmt"
)

// server sets calls beside empty handlers, and times a tiny call among dear ones.
func (b *bench) server(ctx context.Context) error {
	results, err := b.goBenchmarks(ctx, "internal/server", "^Benchmark(Scan|HTTP|ScanStream)$")
	if err != nil {
		return err
	}
	table("The server's own cost", "Calls of 1 KiB, with a token and metrics, against an empty handler, and a stream against the bare engine. "+
		"Client and server share the cores. The median of nine turns each.", "Benchmark", "Ours", "Base", "Ratio", "Ratio by CPU time")
	for _, r := range results {
		for _, unit := range []string{"calls/s", "MB/s"} {
			if ours, ok := r.metrics[unit]; ok {
				row(r.name, figure(ours)+" "+unit, figure(r.metrics["base-"+unit]), figure(r.metrics["ratio"]), figure(r.metrics["cpu-ratio"]))
			}
		}
	}
	if results, err = b.goBenchmarks(ctx, "internal/server", "TinyAmongDear"); err != nil {
		return err
	}
	figures("Tiny calls among dear ones", "Scans of 12 bytes, while ten of 50 KB keep the encoder busy.", results,
		"dear-ms", "tiny-p50-ms", "tiny-max-ms")
	return nil
}

// overload offers a server process five times what it can do.
func (b *bench) overload(ctx context.Context) error {
	results, err := b.goBenchmarks(ctx, "e2e", "ServeOverload", fmt.Sprint("-overload=", b.Flood))
	if err != nil {
		return err
	}
	figures("Overload", fmt.Sprintf("Scans of 128 KiB at five times the server's capacity for %v, and tiny ones beside them "+
		"on the same connection (small) and on another (bystander).", b.Flood), results,
		"capacity/s", "answered/s", "refused/s", "small-p99-ms", "bystander-p99-ms", "peak-MiB")
	return nil
}

// figures prints a table with a column for each unit.
func figures(title, method string, results []result, units ...string) {
	table(title, method, append([]string{"Benchmark"}, units...)...)
	for _, r := range results {
		cells := []string{r.name}
		for _, unit := range units {
			cells = append(cells, figure(r.metrics[unit]))
		}
		row(cells...)
	}
}
