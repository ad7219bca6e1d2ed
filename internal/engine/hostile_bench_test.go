//go:build unix

package engine_test

import (
	"math"
	"syscall"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// cpuTime is in seconds. Unlike the clock, it hardly depends on what else the machine does.
func cpuTime(b *testing.B) float64 {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// BenchmarkHostile reports for each shape its cost for a byte against plain prose ("x-prose"),
// that cost at ten times the size against itself ("x-at-10x", 1 if linear), and what a stream holds.
func BenchmarkHostile(b *testing.B) {
	const size = 1 << 20
	perByte := func(doc string, times int) float64 {
		data, least := []byte(doc), math.Inf(1)
		for range times {
			start := cpuTime(b)
			engine.Scan(b.Context(), rules.Builtin(), engine.Config{Depth: engine.Fast}, data)
			least = min(least, cpuTime(b)-start)
		}
		return least / float64(len(data))
	}
	for _, s := range hostileShapes {
		b.Run(s.name, func(b *testing.B) {
			var ordinary, small, large float64
			for b.Loop() {
				ordinary, small, large = perByte(prose(size), 25), perByte(s.of(size), 4), perByte(s.of(10*size), 4)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1/large/1e6, "MB/s")
			b.ReportMetric(large/ordinary, "x-prose")
			b.ReportMetric(large/small, "x-at-10x")
			b.ReportMetric(float64(held(b, s, 2*size)[0])/(1<<20), "MiB-held")
		})
	}
}
