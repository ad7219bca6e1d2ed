package quarantine

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

// grown returns a store of n entries, copied from a real one. A third are allowed, and they are of ten sources.
func grown(b *testing.B, cfg Config, n int) rig {
	r := open(b, cfg)
	r.hold("/a", "BLOCK:a BLOCK:b")
	must(b, r.write(b.Context(), func(t *tx) error {
		t.exec(`CREATE TEMPORARY TABLE copies (page ` + t.bytesType + `, source ` + t.bytesType + `, state TEXT)`)
		for i := 1; i < n; i++ {
			t.exec(`INSERT INTO copies VALUES ($1, $2, $3)`, pageKey(site, fmt.Sprint(i)), fmt.Append(nil, "source-", i%10), []string{"allowed", "pending", "pending"}[i%3])
		}
		const same = `digest, text_digest, standing, shadow, version, score, size, first_seen, last_seen, ruleset_version, rules, url`
		t.exec(`INSERT INTO entries (page, source, state, ` + same + `) SELECT c.page, c.source, c.state, ` + same + ` FROM copies c, entries`)
		return nil
	}))
	for first := 2; first <= n; first += 10_000 { // Each part fits in a transaction's time.
		must(b, r.write(b.Context(), func(t *tx) error {
			const part = ` WHERE x.entry = 1 AND e.id >= $1 AND e.id < $1 + 10000`
			t.exec(`INSERT INTO entry_rules SELECT rule, e.id FROM entry_rules x, entries e`+part, first)
			t.exec(`INSERT INTO contents SELECT e.id, is_text, unchanged, padding, result, content, sanitized FROM contents x, entries e`+part, first)
			return nil
		}))
	}
	if r.remote { // As autovacuum would have done by then.
		_, err := r.writers.Exec(`ANALYZE entries, entry_rules, contents`)
		must(b, err)
	}
	return r
}

// BenchmarkFirstPage reports what the review page's query costs with 100,000 entries over
// what it costs with 1,000, as the ratio of the medians of calls that alternate.
func BenchmarkFirstPage(b *testing.B) {
	for name, config := range backends {
		b.Run(name, func(b *testing.B) {
			sizes := []rig{grown(b, config(b), 1000), grown(b, config(b), 100_000)}
			for filter, q := range map[string]Query{
				"pending": {State: Pending}, "all": {}, "source": {State: Pending, Source: "source-3"}, "rule": {State: Pending, Rule: "rule_b"},
			} {
				b.Run(filter, func(b *testing.B) {
					q.Results = true
					var took [2][]time.Duration
					for b.Loop() {
						for i, r := range sizes {
							start := time.Now()
							want(b, "results", len(r.list(q).Results), DefaultPageSize)
							took[i] = append(took[i], time.Since(start))
						}
					}
					median := func(d []time.Duration) float64 { return float64(slices.Sorted(slices.Values(d))[len(d)/2]) }
					b.ReportMetric(median(took[0]), "ns/op")
					b.ReportMetric(median(took[1])/median(took[0]), "100k/1k")
				})
			}
		})
	}
}
