package quarantine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// grown returns a store of n entries, copied from a real one. A third are allowed, and they are of ten sources.
// A footer holds all that are pending, and half of those have a passage that one other entry shares.
func grown(b *testing.B, cfg Config, n int) rig {
	r := open(b, cfg)
	r.hold("/a", "BLOCK:a BLOCK:b")
	exec := func(query string, args ...any) { // Outside a transaction, whose time is limited.
		_, err := r.writers.Exec(query, args...)
		must(b, err)
	}
	exec(`CREATE TABLE copies (page ` + r.bytesType + `, source ` + r.bytesType + `, state TEXT)`)
	for first := 1; first < n; first += 1000 {
		var rows []string
		var args []any
		for i := first; i < min(first+1000, n); i++ {
			rows = append(rows, fmt.Sprintf("($%d, $%d, '%s')", len(args)+1, len(args)+2, []string{"allowed", "pending", "pending"}[i%3]))
			args = append(args, pageKey(site, fmt.Sprint(i)), fmt.Append(nil, "source-", i%10))
		}
		exec(`INSERT INTO copies VALUES `+strings.Join(rows, ","), args...)
	}
	const same = `digest, text_digest, standing, shadow, version, score, size, first_seen, last_seen, ruleset_version, rules, url`
	const copied = ` x, entries e WHERE x.entry = 1 AND e.id > 1`
	exec(`INSERT INTO entries (page, source, state, ` + same + `) SELECT c.page, c.source, c.state, ` + same + ` FROM copies c, entries`)
	exec(`INSERT INTO entry_rules SELECT rule, e.id FROM entry_rules` + copied)
	exec(`INSERT INTO contents SELECT e.id, is_text, unchanged, padding, result, content, sanitized, name, media_type, kind, format, depth FROM contents` + copied)
	exec(`INSERT INTO quotes SELECT e.id, padding, folded, passages FROM quotes` + copied)
	exec(`INSERT INTO holding SELECT id, 'a', source, id % 2 FROM entries WHERE id > 1 AND state = 'pending'`)
	exec(`INSERT INTO holding SELECT id, 'rare-' || (id / 6), source, 1 FROM entries WHERE id > 1 AND state = 'pending' AND id % 2 = 1`)
	exec(`DELETE FROM passage_groups`)
	exec(`INSERT INTO passage_groups SELECT passage, source, COUNT(*), SUM(mixed) FROM holding GROUP BY passage, source`)
	exec(`INSERT INTO passage_groups SELECT passage, $1, COUNT(*), SUM(mixed) FROM holding GROUP BY passage`, []byte{})
	if r.remote { // As autovacuum would have done by then.
		exec(`ANALYZE entries, entry_rules, contents, quotes, holding, passage_groups`)
	}
	return r
}

// BenchmarkFirstPage reports what the review page's queries cost with 100,000 entries over
// what they cost with 1,000, as the ratio of the medians of calls that alternate.
func BenchmarkFirstPage(b *testing.B) {
	groups := func(source string) func(rig) {
		return func(r rig) {
			g, err := r.Groups(b.Context(), source, "", 0)
			must(b, err)
			want(b, "groups", len(g.Groups), DefaultPageSize)
		}
	}
	entries := func(q Query) func(rig) {
		q.Passages = true
		return func(r rig) { want(b, "entries", len(r.list(q).Passages), DefaultPageSize) }
	}
	for _, name := range []string{"sqlite", "postgres"} {
		b.Run(name, func(b *testing.B) {
			sizes := []rig{grown(b, backends[name](b), 1000), grown(b, backends[name](b), 100_000)}
			for view, load := range map[string]func(rig){
				"grouped": groups(""), "grouped-source": groups("source-2"), "passage": entries(Query{State: Pending, Passage: "a"}),
				"pending": entries(Query{State: Pending}), "all": entries(Query{}),
				"source": entries(Query{State: Pending, Source: "source-3"}), "rule": entries(Query{State: Pending, Rule: "rule_b"}),
			} {
				b.Run(view, func(b *testing.B) {
					var took [2][]time.Duration
					for b.Loop() {
						for i, r := range sizes {
							start := time.Now()
							load(r)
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
