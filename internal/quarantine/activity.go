package quarantine

import (
	"context"
	"encoding/binary"
	"strings"
	"sync"
	"time"

	"github.com/axiomhq/hyperloglog"
)

// Activity counts URLs, and not visits, so a page that is crawled often or keeps changing counts once. Each
// count is a HyperLogLog sketch, which takes at most 16 KiB and can be merged over days and replicas. It is
// all but exact up to a few thousand, and within about 1% beyond. Visits are tallied in memory, and saved
// together, so that a clean page still waits for no write.

// ActivityDays is how many days of activity are kept, today included.
const ActivityDays = 30

const day = 24 * time.Hour

func dayNumber(t time.Time) int64 { return t.Unix() / int64(day/time.Second) }

func firstDay(now time.Time) int64 { return dayNumber(now) - ActivityDays + 1 }

// A cell names one count. An empty source or rule stands for all.
type cell struct {
	source  string
	day     int64
	outcome Reason
	rule    string
}

// sketches are sets of URLs.
type sketches[K comparable] map[K]*hyperloglog.Sketch

func (s sketches[K]) at(key K) *hyperloglog.Sketch {
	if s[key] == nil {
		s[key] = hyperloglog.New()
	}
	return s[key]
}

func (s sketches[K]) merge(key K, other *hyperloglog.Sketch) {
	_ = s.at(key).Merge(other) // It fails only if their precisions differ.
}

// maxCells bounds a tally, as callers choose their sources' names. Past it, a new source counts only towards all.
const maxCells = 4096

// A tally is the activity that has not been saved yet.
type tally struct {
	// saving is held from when cells are taken until they are stored, so that a reader can wait for them.
	saving, mu sync.Mutex
	cells      sketches[cell]
}

// add counts a page once in all, and once for each of its rules.
func (y *tally) add(c cell, page []byte, rules []string) {
	y.mu.Lock()
	defer y.mu.Unlock()
	if y.cells == nil {
		y.cells = sketches[cell]{}
	}
	if len(y.cells) >= maxCells && y.cells[c] == nil {
		c.source = ""
	}
	hash := binary.BigEndian.Uint64(page)
	y.cells.at(c).InsertHash(hash)
	for _, c.rule = range rules {
		y.cells.at(c).InsertHash(hash)
	}
}

// swap replaces the tally's cells, and returns the old ones.
func (y *tally) swap(cells sketches[cell]) sketches[cell] {
	y.mu.Lock()
	defer y.mu.Unlock()
	cells, y.cells = y.cells, cells
	return cells
}

// saveActivity stores the tally. After an error it is kept for the next try.
func (s *Store) saveActivity(ctx context.Context) error {
	s.tally.saving.Lock()
	defer s.tally.saving.Unlock()
	cells := s.tally.swap(nil)
	if len(cells) == 0 {
		return nil
	}
	err := s.writeSpare(ctx, func(t *tx) error {
		t.saveCells(cells)
		return nil
	})
	if err != nil {
		s.tally.mu.Lock()
		defer s.tally.mu.Unlock()
		for c, pages := range s.tally.cells {
			cells.merge(c, pages)
		}
		s.tally.cells = cells
	}
	return err
}

func (t *tx) saveCells(cells sketches[cell]) {
	all, sources := sketches[cell]{}, map[string]bool{}
	for c, pages := range cells {
		if c.source != "" {
			sources[c.source] = true
			all.merge(c, pages)
		}
		c.source = ""
		all.merge(c, pages)
	}
	for c, pages := range all {
		var stored hyperloglog.Sketch
		if t.get(into{sketch{&stored}}, `SELECT pages FROM activity WHERE source = $1 AND day = $2 AND outcome = $3 AND rule = $4`,
			[]byte(c.source), c.day, string(c.outcome), c.rule) {
			all.merge(c, &stored)
		}
		b, _ := pages.MarshalBinary() // It fails only for a sketch that was never made.
		t.exec(`INSERT INTO activity VALUES ($1, $2, $3, $4, $5) ON CONFLICT (source, day, outcome, rule) DO UPDATE SET pages = excluded.pages`,
			[]byte(c.source), c.day, string(c.outcome), c.rule, b)
	}
	for name := range sources {
		t.addSource(name)
	}
	t.exec(`DELETE FROM activity WHERE day < $1`, firstDay(t.now))
}

// sketch reads a column into a sketch.
type sketch struct{ *hyperloglog.Sketch }

func (s sketch) Scan(v any) error {
	b, _ := v.([]byte)
	return s.UnmarshalBinary(b)
}

// countOldEntries fills the activity of a store from before it was kept, with all that is known: its new entries.
func (t *tx) countOldEntries() {
	var y tally
	var c cell
	var page []byte
	var at time.Time
	var rules, action string
	var purged bool
	t.each(into{&c.source, &page, &rules, &action, micros{&at}, &purged}, func() {
		if c.day, c.outcome = dayNumber(at), ReasonHeld; purged {
			c.outcome = ReasonPurged
		} else if action == ActionShadowed {
			c.outcome = ReasonShadow
		}
		y.add(c, page, strings.Fields(rules))
	}, `SELECT e.source, e.page, e.rules, v.action, v.at, EXISTS (SELECT 1 FROM events p WHERE p.entry = e.id AND p.at = v.at AND p.actor = $1)
		FROM events v JOIN entries e ON e.id = v.entry WHERE v.action IN ('held', 'shadowed') AND v.at >= $2`,
		AutoPurge, firstDay(t.now)*day.Microseconds())
	t.saveCells(y.cells)
}

// Counts are numbers of URLs. One that has met several fates counts under each, and once in Gated.
type Counts struct {
	Gated int64
	// Shadowed were admitted only by shadow mode. Purged were auto-purged, or refused again after a purge.
	// Incomplete were not fully read, whatever the mode made of that.
	Held, Shadowed, Purged, Incomplete int64
}

// Activity is what the gate has done in the last ActivityDays.
type Activity struct {
	All Counts
	// Days start at First, which is midnight in UTC.
	Days  [ActivityDays]Counts
	First time.Time
	Rules map[string]Counts
}

// Activity returns that of one source or, if that is empty, of all. Other replicas' visits show within seconds.
func (s *Store) Activity(ctx context.Context, source string) (a Activity, err error) {
	_ = s.saveActivity(ctx) // A full disk must not hide what was saved before.
	first := firstDay(time.Now())
	// A bucket is a day, a rule, or with neither the whole period.
	type bucket struct {
		day  int64
		rule string
	}
	buckets := map[bucket]sketches[Reason]{}
	var c cell
	var pages hyperloglog.Sketch
	count := func(b bucket) {
		if buckets[b] == nil {
			buckets[b] = sketches[Reason]{}
		}
		buckets[b].merge(c.outcome, &pages)
		buckets[b].merge("", &pages)
	}
	err = s.read(ctx, func(t *tx) error {
		t.each(into{&c.day, &c.outcome, &c.rule, sketch{&pages}}, func() {
			if count(bucket{rule: c.rule}); c.rule == "" {
				count(bucket{day: min(c.day, first+ActivityDays-1)}) // Another replica's clock may be ahead.
			}
		}, `SELECT day, outcome, rule, pages FROM activity WHERE source = $1 AND day >= $2`, notNull([]byte(source)), first)
		return nil
	})
	a = Activity{First: time.Unix(0, 0).UTC().Add(time.Duration(first) * day), Rules: map[string]Counts{}}
	for b, outcomes := range buckets {
		n := func(r Reason) int64 { return int64(outcomes.at(r).Estimate()) }
		switch counts := (Counts{n(""), n(ReasonHeld), n(ReasonShadow), n(ReasonPurged), n(ReasonIncomplete)}); {
		case b.rule != "":
			a.Rules[b.rule] = counts
		case b.day != 0:
			a.Days[b.day-first] = counts
		default:
			a.All = counts
		}
	}
	return a, err
}
