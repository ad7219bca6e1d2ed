package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// cleanPage returns about size bytes of HTML.
func cleanPage(size int) string {
	var b strings.Builder
	b.WriteString("<!doctype html><title>Harbour notes</title>\n")
	for i := 0; b.Len() < size; i++ {
		fmt.Fprintf(&b, `<section class="note"><h2>Berth %d</h2><p>%s Boats of <a href="/fees/%d">%d metres</a> fit here.</p></section>`+"\n", i, ordinary, i, 6+i%9)
	}
	return b.String()
}

// BenchmarkGateAgainstScan reports the time to gate a clean page over the time to scan it, through gRPC,
// as the ratio of the medians of calls that alternate. Gate must return the sanitised text, so it is
// set beside a scan that does too, and beside one that does not.
func BenchmarkGateAgainstScan(b *testing.B) {
	for name, store := range stores {
		b.Run(name, func(b *testing.B) {
			s := serve(b, store(b)...)
			fillQueue(s, 1000)
			for _, size := range []int{2 << 10, 16 << 10, 64 << 10, 512 << 10} {
				b.Run(fmt.Sprint(size>>10, "KiB"), func(b *testing.B) {
					gate := &pb.GateRequest{Source: source, Url: "https://docs.example.com/clean", Field: page("", cleanPage(size)).GetField()}
					scan := func(sanitize bool) func() {
						return func() {
							_, err := s.Scan(b.Context(), &pb.ScanRequest{Fields: []*pb.Field{gate.GetField()}, Options: &pb.ScanOptions{Sanitize: sanitize}})
							must(b, err)
						}
					}
					calls := []func(){func() { want(b, "admit", s.gate(gate).GetAdmit(), true) }, scan(true), scan(false)}
					var took [3][]time.Duration
					for b.Loop() {
						for i, call := range calls {
							start := time.Now()
							call()
							took[i] = append(took[i], time.Since(start))
						}
					}
					// The first decile is steadier than the median on a busy machine.
					at := func(call, percent int) float64 {
						return float64(slices.Sorted(slices.Values(took[call]))[len(took[call])*percent/100])
					}
					b.ReportMetric(at(0, 50), "ns/op")
					b.ReportMetric(at(0, 50)/at(1, 50), "gate/scan")
					b.ReportMetric(at(0, 10)/at(1, 10), "gate/scan-p10")
					b.ReportMetric(at(0, 50)/at(2, 50), "gate/bare-scan")
				})
			}
		})
	}
}
