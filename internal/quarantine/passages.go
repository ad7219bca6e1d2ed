package quarantine

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A Passage is one thing that is wrong with a page: a sentence or so, with all the findings in it.
// It is stored as JSON under these names.
type Passage struct {
	// Key names it in every page that has it. If it is Allowable, that is its passage fingerprint.
	Key       string
	Allowable bool `json:",omitempty"`
	// Allowed says that an allowance excuses it, so that it holds nothing.
	Allowed bool `json:",omitempty"`
	// Text is decoded, and safe to show.
	Text  string
	Score float64
	// Rule and Description are those of its most severe finding. Tags say where it sits and how it is disguised.
	Rule, Description string
	Tags              []string `json:",omitempty"`
}

// Other is the key of the group for what holds a page without being a passage in it.
const Other = "other"

var (
	cutOff   = Passage{Key: Other, Description: "It has more findings than were kept."}
	reopened = Passage{Key: Other, Description: "Its allow was taken back, so only a person can allow it again."}
	unplaced = Passage{Key: Other, Description: "No passage in it is known to hold it."}
)

// Passages returns the distinct passages of a scan that are suspicious, blocking or allowed, worst first.
func Passages(r engine.Result) []Passage { return passagesOf(r, r.Findings) }

// passagesOf is Passages for the findings of r and perhaps more.
func passagesOf(r engine.Result, findings []engine.Finding) (all []Passage) {
	findings = slices.DeleteFunc(slices.Clone(findings), func(f engine.Finding) bool {
		// A weak finding is reported for its neighbour's sake, with their common score.
		beside := func(g engine.Finding) bool { return g.Severity > rules.Low && g.Score == f.Score }
		return !f.Allowed && (f.Verdict < engine.Suspicious || f.Severity == rules.Low && slices.ContainsFunc(findings, beside))
	})
	slices.SortStableFunc(findings, func(a, b engine.Finding) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Severity, a.Severity), cmp.Compare(len(b.Passage), len(a.Passage)))
	})
	var first []engine.Finding // of each passage
	for _, f := range findings {
		i := slices.IndexFunc(first, func(g engine.Finding) bool { return samePassage(f, g) })
		if i < 0 {
			i, first = len(first), append(first, f)
			all = append(all, Passage{
				Key: cmp.Or(f.PassageFingerprint, f.Fingerprint), Allowable: f.PassageFingerprint != "", Allowed: f.Allowed,
				Score: f.Score, Rule: f.RuleID, Description: f.Description,
			})
		}
		p := &all[i]
		if text := cmp.Or(f.Passage, f.Snippet); len(text) > len(p.Text) {
			p.Text = text
		}
		for _, tag := range slices.Concat(f.Context, f.Decoders) {
			if !slices.Contains(p.Tags, tag) {
				p.Tags = append(p.Tags, tag)
			}
		}
	}
	all = slices.DeleteFunc(slices.Clone(all), func(p Passage) bool { return slices.ContainsFunc(all, p.within) })
	if r.Omitted > 0 && r.Verdict != engine.Clean {
		all = append(all, cutOff)
	}
	return all
}

// within reports whether p is some of q's sentences, so that allowing q allows it too.
func (p Passage) within(q Passage) bool {
	return p.Allowable && q.Allowable && !p.Allowed && !q.Allowed && len(p.Text) < len(q.Text) && strings.Contains(q.Text, p.Text)
}

// samePassage never joins what can be allowed to what cannot, which must stand out.
func samePassage(a, b engine.Finding) bool {
	if a.PassageFingerprint != "" || b.PassageFingerprint != "" {
		return a.PassageFingerprint == b.PassageFingerprint && a.Allowed == b.Allowed
	}
	if a.Passage != "" && b.Passage != "" {
		return a.Passage == b.Passage || a.Fingerprint == b.Fingerprint
	}
	return a.Fingerprint == b.Fingerprint || overlap(a, b)
}

func overlap(a, b engine.Finding) bool {
	return a.Part == b.Part && max(a.Span.Start, b.Span.Start) < min(a.Span.End, b.Span.End)
}

// Holding returns the passages that are not allowed.
func Holding(passages []Passage) []Passage {
	return slices.DeleteFunc(slices.Clone(passages), func(p Passage) bool { return p.Allowed })
}

// quote stores an entry's passages in place of those before. Its contents must be there.
func (t *tx) quote(id ID, passages []Passage) {
	list, err := json.Marshal(passages)
	t.err = cmp.Or(t.err, err)
	folded := []byte{}
	t.exec(`DELETE FROM excused WHERE entry = $1`, int64(id))
	for _, p := range passages {
		if folded = append(append(folded, fold(p.Text)...), '\n'); p.Allowed {
			t.exec(`INSERT INTO excused (entry, passage) VALUES ($1, $2) ON CONFLICT DO NOTHING`, int64(id), p.Key)
		}
	}
	t.exec(`DELETE FROM quotes WHERE entry = $1`, int64(id))
	t.exec(`INSERT INTO quotes (entry, padding, folded, passages) VALUES ($1, $2, $3, $4)`, int64(id), t.padding, folded, list)
}

// quoted returns the passages of those entries that are not erased.
// For one from before passages were kept, it makes do with the snippets of its scan.
func (t *tx) quoted(ids ...ID) map[ID][]Passage {
	all := map[ID][]Passage{}
	var id ID
	var list []byte
	var r engine.Result
	t.each(into{&id, &list, storedResult{&r}}, func() {
		passages := Passages(r)
		if list != nil {
			t.err = json.Unmarshal(list, &passages)
		}
		all[id] = passages
	}, `SELECT c.entry, q.passages, CASE WHEN q.entry IS NULL THEN c.result END
		FROM contents c LEFT JOIN quotes q ON q.entry = c.entry WHERE c.entry IN `+sqlList(ids))
	return all
}
