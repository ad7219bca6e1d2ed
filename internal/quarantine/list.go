package quarantine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// The default and the largest number of entries in a listing.
const (
	DefaultPageSize = 50
	MaxPageSize     = 200
)

// A Query selects entries. A zero field does not filter.
type Query struct {
	Source string
	State  State
	Rule   string
	IDs    []ID
	// Before selects the entries older than this one.
	Before ID
	Size   int
	// Results asks for the entries' scans too.
	Results bool
}

// A Listing is one page of entries, newest first.
type Listing struct {
	Entries []Entry
	// Results holds, if asked for, the scan of each entry that is not erased.
	Results map[ID]engine.Result
	// Next is the Before of the next page, or zero on the last.
	Next ID
	// Pending counts all pending entries, whatever the query.
	Pending int64
}

// List returns one page of entries. It pages by id, so any page costs what the first does.
func (s *Store) List(ctx context.Context, q Query) (l Listing, err error) {
	if q.Size < 0 {
		return l, &FieldError{"page_size", "cannot be negative"}
	}
	size := min(cmp.Or(q.Size, DefaultPageSize), MaxPageSize)
	err = s.read(ctx, func(t *tx) error {
		l.Pending = t.pending()
		if !utf8.ValidString(q.Rule) || strings.ContainsRune(q.Rule, 0) { // No rule is so named, and PostgreSQL would refuse it.
			return nil
		}
		tail, args := q.sql(size + 1)
		if l.Entries = t.entries(tail, args...); len(l.Entries) > size {
			l.Entries, l.Next = l.Entries[:size], l.Entries[size-1].ID
		}
		if q.Results {
			l.Results = t.results(l.Entries)
		}
		return nil
	})
	return l, err
}

func (q Query) sql(limit int) (tail string, args []any) {
	var where []string
	filter := func(condition string, arg any) {
		args = append(args, arg)
		where = append(where, fmt.Sprintf("%s $%d", condition, len(args)))
	}
	order := "e.id"
	if q.Rule != "" {
		tail, order = "JOIN entry_rules r ON r.entry = e.id", "r.entry"
		filter("r.rule =", q.Rule)
	}
	if q.Source != "" {
		filter("e.source =", []byte(q.Source))
	}
	if q.State != "" {
		filter("e.state =", string(q.State))
	}
	if len(q.IDs) > 0 {
		where = append(where, "e.id IN "+sqlList(q.IDs))
	}
	filter(order+" <", int64(cmp.Or(q.Before, math.MaxInt64)))
	return fmt.Sprintf("%s WHERE %s ORDER BY %s DESC LIMIT %d", tail, strings.Join(where, " AND "), order, limit), args
}

func sqlList(ids []ID) string {
	list := []byte("(0") // No entry has this id, and SQL has no empty list.
	for _, id := range ids {
		list = fmt.Appendf(list, ",%d", int64(id))
	}
	return string(list) + ")"
}

func (t *tx) results(entries []Entry) map[ID]engine.Result {
	ids := make([]ID, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	results := map[ID]engine.Result{}
	var id ID
	var r engine.Result
	t.each(into{&id, storedResult{&r}}, func() { results[id] = r }, `SELECT entry, result FROM contents WHERE entry IN `+sqlList(ids))
	return results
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
	t.get(into{&n}, `SELECT pending FROM totals`)
	return n
}

// A Record is all that is kept of an entry.
type Record struct {
	Entry
	// Erased says that Content and Result are gone.
	Erased  bool
	Content []byte
	// Name and MediaType are those under which Content was scanned.
	Name, MediaType string
	Result          engine.Result
	History         []Event
	// Newer is the entry for the version of the URL that was seen last, if that is another.
	Newer ID
}

// Get returns an entry with its text and history.
func (s *Store) Get(ctx context.Context, id ID) (r Record, err error) {
	err = s.read(ctx, func(t *tx) error {
		e := t.entry(`id = $1`, int64(id))
		if e == nil {
			return ErrNotFound
		}
		r.Entry = *e
		r.Erased = !t.get(into{&r.Content, storedResult{&r.Result}, &r.Name, &r.MediaType},
			`SELECT content, result, name, media_type FROM contents WHERE entry = $1`, int64(id))
		var v Event
		t.each(into{&v.Action, &v.Actor, &v.Note, micros{&v.Time}}, func() { r.History = append(r.History, v) },
			`SELECT action, actor, note, at FROM events WHERE entry = $1 ORDER BY id`, int64(id))
		t.get(into{&r.Newer}, `SELECT id FROM entries WHERE page = $1 AND standing = $2 AND id <> $3`, e.page, int(current), int64(id))
		return nil
	})
	return r, err
}
