package quarantine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Group is the pending entries that one passage holds.
type Group struct {
	Passage
	// Source is the source that was counted, or empty for all.
	Source string
	// Pages counts the entries, and Mixed those that another passage holds too.
	Pages, Mixed int64
	// Sample is the newest of them.
	Sample ID
}

// group counts a pending entry under each of the passages that hold it.
func (t *tx) group(e *Entry) {
	keys := map[string]bool{}
	for _, p := range e.holdingPassages(t.quoted(e.ID)[e.ID]) {
		keys[p.Key] = true
	}
	mixed := min(len(keys)-1, 1)
	for key := range keys {
		t.exec(`INSERT INTO holding (entry, passage, source, mixed) VALUES ($1, $2, $3, $4)`, int64(e.ID), key, []byte(e.Source), mixed)
		t.exec(`INSERT INTO passage_groups (passage, source, pages, mixed) VALUES ($1, $2, 1, $4), ($1, $3, 1, $4) ON CONFLICT (passage, source)
			DO UPDATE SET pages = passage_groups.pages + 1, mixed = passage_groups.mixed + excluded.mixed`, key, []byte(e.Source), []byte{}, mixed)
	}
}

// holdingPassages returns what holds an entry with these passages. For a pending one, that is never nothing.
func (e Entry) holdingPassages(passages []Passage) []Passage {
	passages = Holding(passages)
	switch {
	case e.State != Pending:
	case e.basis == takenBack:
		return append(passages, reopened)
	case len(passages) == 0:
		return []Passage{unplaced}
	}
	return passages
}

// ungroup undoes group.
func (t *tx) ungroup(e *Entry) {
	was := map[string]int{}
	var key string
	var mixed int
	t.each(into{&key, &mixed}, func() { was[key] = mixed }, `DELETE FROM holding WHERE entry = $1 RETURNING passage, mixed`, int64(e.ID))
	for key, mixed := range was {
		const these = `passage = $1 AND source IN ($2, $3)`
		t.exec(`UPDATE passage_groups SET pages = pages - 1, mixed = mixed - $4 WHERE `+these, key, []byte(e.Source), []byte{}, mixed)
		t.exec(`DELETE FROM passage_groups WHERE pages = 0 AND `+these, key, []byte(e.Source), []byte{})
	}
}

// A Grouping is one page of groups, largest first.
type Grouping struct {
	Groups []Group
	// Next is the token of the next page, or empty on the last.
	Next string
	// Backlog counts, up to MaxCount, the entries that wait to be scanned again, and so may still change groups.
	Backlog int64
}

// Groups returns one page of the groups of a source or, if that is empty, of all. Its cost does not grow with the queue.
func (s *Store) Groups(ctx context.Context, source, token string, size int) (g Grouping, err error) {
	if size, err = pageSize(size); err != nil {
		return g, err
	}
	number, key, _ := strings.Cut(token, "-")
	pages, err := strconv.ParseInt(cmp.Or(number, strconv.Itoa(math.MaxInt32)), 10, 64)
	if err != nil || !isText(key) {
		return g, &FieldError{"page_token", "not a next_page_token of this call"}
	}
	err = s.read(ctx, func(t *tx) error {
		g.Groups = t.groups(`source = $1 AND (pages, passage) < ($2, $3) ORDER BY pages DESC, passage DESC LIMIT $4`, notNull([]byte(source)), pages, key, size+1)
		if len(g.Groups) > size {
			g.Groups = g.Groups[:size]
			g.Next = fmt.Sprint(g.Groups[size-1].Pages, "-", g.Groups[size-1].Key)
		}
		g.Backlog = t.count(`FROM backlog`)
		return nil
	})
	return g, err
}

// Group returns one passage's group in all sources, and then in each of its largest sources. It is empty if the passage holds nothing.
func (s *Store) Group(ctx context.Context, key string) (all []Group, err error) {
	if !isText(key) {
		return nil, nil
	}
	err = s.read(ctx, func(t *tx) error {
		all = t.groups(`passage = $1 ORDER BY pages DESC, source LIMIT $2`, key, DefaultPageSize)
		return nil
	})
	return all, err
}

func (t *tx) groups(where string, args ...any) (all []Group) {
	var g Group
	var samples []ID
	t.each(into{&g.Key, &g.Source, &g.Pages, &g.Mixed, &g.Sample}, func() { all, samples = append(all, g), append(samples, g.Sample) },
		`SELECT passage, source, pages, mixed, CASE WHEN length(source) = 0
			THEN (SELECT MAX(entry) FROM holding h WHERE h.passage = g.passage)
			ELSE (SELECT MAX(entry) FROM holding h WHERE h.passage = g.passage AND h.source = g.source) END
		FROM passage_groups g WHERE `+where, args...)
	quoted := t.quoted(samples...)
	for i, g := range all {
		passages := Holding(quoted[g.Sample])
		if at := slices.IndexFunc(passages, func(p Passage) bool { return p.Key == g.Key }); at >= 0 && g.Key != Other {
			all[i].Passage = passages[at]
		}
	}
	return all
}
