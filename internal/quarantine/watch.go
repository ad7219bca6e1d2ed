package quarantine

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// watchInterval is how often a watcher that has caught up looks again. Polling sees
// the decisions of every replica, and works behind a transaction pooler, as LISTEN does not.
const watchInterval = 200 * time.Millisecond

// watchBatch is how many decisions a watcher reads at once. It reads their texts one by one.
const watchBatch = 64

// decisionActions are the events that crawlers are told of. The index decisions_by_source has the same list.
const decisionActions = `('allowed', 'purged', 'reopened')`

// admittedText is the column of contents that holds what to index.
const admittedText = `CASE WHEN unchanged THEN content ELSE sanitized END`

// A Notice tells a crawler of one decision.
type Notice struct {
	// Cursor resumes the watch after this notice.
	Cursor string
	// Entry is the entry as it stands now, and Event the decision, without its note.
	Entry Entry
	Event Event
	// Superseded says that the URL has a newer version that the decision does not touch.
	Superseded bool
	// Text is what to index, and IsText as in Page. It is nil unless the entry is allowed and current.
	Text   []byte
	IsText bool
}

// A Watcher reads one source's decisions in the order in which they were made.
type Watcher struct {
	// MakeRoom, if set, is called before each notice is read, with about the size of its text.
	MakeRoom func(size int64) error

	store  *Store
	source []byte
	after  int64
}

// Watch returns a watcher that starts after cursor, or at the first decision if that is empty.
func (s *Store) Watch(ctx context.Context, source, cursor string) (*Watcher, error) {
	if err := checkSource(source); err != nil {
		return nil, err
	}
	w := &Watcher{store: s, source: []byte(source)}
	if cursor == "" {
		return w, nil
	}
	id, _, _ := strings.Cut(cursor, "-")
	w.after = int64(ParseID(id))
	return w, s.read(ctx, func(t *tx) error {
		var at time.Time
		if !t.get(into{micros{&at}}, `SELECT at FROM events WHERE id = $1 AND source = $2`, w.after, w.source) || cursor != cursorOf(w.after, at) {
			return ErrCursor
		}
		return nil
	})
}

// cursorOf holds the time as well as the id, so that a store that was replaced,
// or restored from a backup, refuses old cursors and does not skip its own decisions.
func cursorOf(id int64, at time.Time) string { return fmt.Sprintf("%d-%x", id, at.UnixMicro()) }

// Follow calls send for each decision until ctx ends or there is an error.
func (w *Watcher) Follow(ctx context.Context, send func(Notice) error) error {
	for {
		if err := w.CatchUp(ctx, send); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(watchInterval):
		}
	}
}

// CatchUp calls send for each decision made so far. No transaction is open while send runs.
func (w *Watcher) CatchUp(ctx context.Context, send func(Notice) error) error {
	for {
		type decision struct{ id, size int64 }
		var batch []decision
		err := w.store.read(ctx, func(t *tx) error {
			var d decision
			t.each(into{&d.id, &d.size}, func() { batch = append(batch, d) },
				`SELECT v.id, CASE WHEN v.action = 'allowed' THEN e.size ELSE 0 END FROM events v JOIN entries e ON e.id = v.entry
				WHERE v.source = $1 AND v.id > $2 AND v.action IN `+decisionActions+` ORDER BY v.id LIMIT $3`, w.source, w.after, watchBatch)
			return nil
		})
		if err != nil {
			return err
		}
		for _, d := range batch {
			if err := w.deliver(ctx, d.id, d.size, send); err != nil {
				return err
			}
			w.after = d.id
		}
		if len(batch) < watchBatch {
			return nil
		}
	}
}

func (w *Watcher) deliver(ctx context.Context, event, size int64, send func(Notice) error) error {
	if w.MakeRoom != nil {
		if err := w.MakeRoom(size); err != nil {
			return err
		}
	}
	n, err := w.store.notice(ctx, event)
	if err != nil {
		return err
	}
	return send(n)
}

// notice describes a decision by the entry as it stands now,
// so that a late watcher gets no text that has since been purged, reopened or replaced.
func (s *Store) notice(ctx context.Context, event int64) (n Notice, err error) {
	err = s.read(ctx, func(t *tx) error {
		t.get(append(n.Entry.columns(), &n.Event.Action, &n.Event.Actor, micros{&n.Event.Time}),
			`SELECT `+entryColumns+`, v.action, v.actor, v.at FROM events v JOIN entries e ON e.id = v.entry WHERE v.id = $1`, event)
		n.Cursor = cursorOf(event, n.Event.Time)
		if n.Event.Action != string(Allowed) {
			n.Superseded = n.Entry.standing == outdated
		} else if n.Superseded = !n.Entry.Current(); !n.Superseded && n.Entry.State == Allowed &&
			t.get(into{&n.IsText, &n.Text}, `SELECT is_text, `+admittedText+` FROM contents WHERE entry = $1`, int64(n.Entry.ID)) {
			n.Text = notNull(n.Text)
		}
		return nil
	})
	return n, err
}
