package engine_test

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// BenchmarkAllowances reports as "cost-%" what 10,000 allowances add to a scan. It scans with
// them and without by turns, and compares the best times, so a busy machine matters little.
func BenchmarkAllowances(b *testing.B) {
	read := func(name string) string {
		content, err := os.ReadFile("../../docs/" + name)
		if err != nil {
			b.Fatal(err)
		}
		return string(content)
	}
	manual := read("operations.md") + read("deploy.md")
	// A hundred entries open as a sentence of the text does.
	random, words, openings := rand.New(rand.NewPCG(1, 2)), text.Words{}, strings.Split(manual, ". ")
	words.Split([]byte(manual))
	passages := []string{footer}
	for len(passages) < 10_000 {
		passage := strings.Fields(openings[random.IntN(len(openings))])
		if passage = passage[:min(len(passage), 3)]; len(passages)%100 > 0 {
			passage = nil
		}
		for range 12 + random.IntN(60) {
			passage = append(passage, string(words.Word(random.IntN(words.Len()))))
		}
		passages = append(passages, strings.Join(passage, " "))
	}
	allowed := allowing(passages...).Allowed

	for _, c := range []struct{ name, doc string }{
		{"message", harmless},
		{"page", manual},
		{"book", strings.Repeat(manual, 1<<20/len(manual))},
		{"page-about-attacks", read("detection.md")},
		{"page-with-allowed-footer", manual + "\n\n" + footer + "\n\n" + harmless},
	} {
		for _, depth := range []engine.Depth{engine.Fast, engine.Full} {
			b.Run(c.name+"/"+depth.String(), func(b *testing.B) {
				data, best := []byte(c.doc), [2]time.Duration{math.MaxInt64, math.MaxInt64}
				for b.Loop() {
					for i, cfg := range []engine.Config{{Depth: depth}, {Depth: depth, Allowed: allowed}} {
						start := time.Now()
						engine.Scan(b.Context(), rules.Builtin(), cfg, data)
						best[i] = min(best[i], time.Since(start))
					}
				}
				b.ReportMetric(float64(best[0]), "ns/op")
				b.ReportMetric(100*(float64(best[1])/float64(best[0])-1), "cost-%")
			})
		}
	}
}
