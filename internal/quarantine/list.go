package quarantine

import (
	"cmp"
	"context"
	"fmt"
	"math"
)

// The default and the largest number of entries in a listing, and the most that are counted.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
	MaxCount        = 5000
)

func pageSize(size int) (int, error) {
	if size < 0 {
		return 0, &FieldError{"page_size", "cannot be negative"}
	}
	return min(cmp.Or(size, DefaultPageSize), MaxPageSize), nil
}

// count counts the rows that the end of a query selects, but stops at MaxCount.
func (t *tx) count(tail string, args ...any) (n int64) {
	t.get(into{&n}, fmt.Sprintf(`SELECT COUNT(*) FROM (SELECT 1 %s LIMIT %d) AS first_rows`, tail, MaxCount), args...)
	return n
}

// A Query selects entries. A zero field does not filter.
type Query struct {
	Source string
	State  State
	Rule   string
	// Passage selects the pending entries in a group, and Mixed only those that another passage holds too.
	Passage string
	Mixed   bool
	// Excused selects the entries in which the passage with this fingerprint is allowed.
	Excused string
	// Search selects the entries whose URL, source or passages hold a text, in any letter case. It reads them all.
	Search string
	IDs    []ID
	// Before selects the entries older than this one.
	Before ID
	Size   int
	// Passages asks for the entries' passages too, and Count for the number of matches.
	Passages, Count bool
}

// A Listing is one page of entries, newest first.
type Listing struct {
	Entries []Entry
	// Passages holds, if asked for, what holds or held each entry that is not erased.
	Passages map[ID][]Passage
	// Next is the Before of the next page, or zero on the last.
	Next ID
	// Matches counts, if asked for, the entries on all pages, up to MaxCount.
	Matches int64
	// Pending counts all pending entries, whatever the query.
	Pending int64
}

// List returns one page of entries. It pages by id, so any page costs what the first does.
func (s *Store) List(ctx context.Context, q Query) (l Listing, err error) {
	size, err := pageSize(q.Size)
	if err != nil {
		return l, err
	}
	err = s.read(ctx, func(t *tx) error {
		if l.Pending = t.pending(); !isText(q.Rule) || !isText(q.Passage) || !isText(q.Excused) { // Nothing is so named.
			return nil
		}
		tail, order, args := q.sql(t.database)
		if l.Entries = t.entries(fmt.Sprintf("%s ORDER BY %s DESC LIMIT %d", tail, order, size+1), args...); len(l.Entries) > size {
			l.Entries, l.Next = l.Entries[:size], l.Entries[size-1].ID
		}
		if q.Passages {
			l.Passages = t.holding(l.Entries)
		}
		if q.Count {
			q.Before = 0
			tail, _, args = q.sql(t.database)
			l.Matches = t.count("FROM entries e "+tail, args...)
		}
		return nil
	})
	return l, err
}

// sql returns the joins and conditions of the query, and the column of ids that an index gives in order.
func (q Query) sql(d *database) (tail, order string, args []any) {
	var w conditions
	order = "e.id"
	if q.Rule != "" {
		tail, order = tail+"JOIN entry_rules r ON r.entry = e.id ", "r.entry"
		w.add("r.rule = %s", q.Rule)
	}
	if q.Excused != "" {
		tail, order = tail+"JOIN excused x ON x.entry = e.id ", "x.entry"
		w.add("x.passage = %s", q.Excused)
	}
	if q.Passage != "" {
		tail, order = tail+"JOIN holding h ON h.entry = e.id ", "h.entry"
		if w.add("h.passage = %s", q.Passage); q.Mixed {
			w.add("h.mixed = 1")
		}
	}
	if q.Source != "" {
		w.add("e.source = %s", []byte(q.Source))
	}
	if q.State != "" {
		w.add("e.state = %s", string(q.State))
	}
	if part := lowerASCII(q.Search); q.Search != "" {
		w.add("("+d.holdsAnyCase("e.url")+" OR "+d.holdsAnyCase("e.source")+
			" OR EXISTS (SELECT 1 FROM quotes q WHERE q.entry = e.id AND "+d.holds("q.folded")+"))", part, part, fold(q.Search))
	}
	if len(q.IDs) > 0 {
		w.add("e.id IN " + sqlList(q.IDs))
	}
	w.add(order+" < %s", int64(cmp.Or(q.Before, math.MaxInt64)))
	return tail + w.String(), order, w.args
}

func (t *tx) holding(entries []Entry) map[ID][]Passage {
	ids := make([]ID, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	all := t.quoted(ids...)
	for _, e := range entries {
		if passages, kept := all[e.ID]; kept && !e.Released() {
			all[e.ID] = e.holdingPassages(passages)
		}
	}
	return all
}

// Pending counts the entries that wait for a person.
func (s *Store) Pending(ctx context.Context) (n int64, err error) {
	err = s.read(ctx, func(t *tx) error {
		n = t.pending()
		return nil
	})
	return n, err
}

func (t *tx) pending() (n int64) {
	t.get(into{&n}, `SELECT queued FROM totals`)
	return n
}

// A Record is all that is kept of an entry.
type Record struct {
	Entry
	// Erased says that Contents and Passages are gone.
	Erased bool
	Contents
	// Passages are as of the last scan, and include those that are allowed.
	Passages []Passage
	History  []Event
	// Newer is the entry for the version of the URL that was seen last, if that is another.
	Newer ID
	// PurgedVersion is the newest other entry of the URL that was purged, if there is one.
	PurgedVersion ID
}

// Get returns an entry with its text and history.
func (s *Store) Get(ctx context.Context, id ID) (r Record, err error) {
	err = s.read(ctx, func(t *tx) error {
		e := t.entry(`id = $1`, int64(id))
		if e == nil {
			return ErrNotFound
		}
		c, kept := t.contents(id)
		r = Record{Entry: *e, Contents: c, Erased: !kept, Passages: t.quoted(id)[id]}
		var v Event
		t.each(into{&v.Action, &v.Actor, &v.Note, micros{&v.Time}}, func() { r.History = append(r.History, v) },
			`SELECT action, actor, note, at FROM events WHERE entry = $1 ORDER BY id`, int64(id))
		t.get(into{&r.Newer}, `SELECT id FROM entries WHERE page = $1 AND standing = $2 AND id <> $3`, e.page, int(current), int64(id))
		t.get(into{&r.PurgedVersion}, `SELECT COALESCE(MAX(id + 0), 0) FROM entries WHERE page = $1 AND state || '' = 'purged' AND id <> $2`, e.page, int64(id))
		return nil
	})
	return r, err
}
