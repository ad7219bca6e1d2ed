package quarantine

import (
	"context"
)

// A Decision is a reviewer's answer about one entry.
type Decision struct {
	Entry ID
	// State is Allowed or Purged.
	State       State
	Actor, Note string
	// ExpectedVersion, unless it is zero, must be the entry's version.
	ExpectedVersion int64
}

// Decide records a decision, and returns the entry as it then stands. Repeating one changes nothing.
// When a purge returns, its text is gone, along with that of the undecided versions that it superseded.
func (s *Store) Decide(ctx context.Context, d Decision) (Entry, error) {
	if d.State != Allowed && d.State != Purged {
		return Entry{}, &FieldError{"decision", "must be DECISION_ALLOW or DECISION_PURGE"}
	}
	if err := checkLength("note", d.Note, MaxNote); err != nil {
		return Entry{}, err
	}
	var e *Entry
	var changed bool
	err := s.write(ctx, func(t *tx) error {
		switch e = t.entry(`id = $1`, int64(d.Entry)); {
		case e == nil:
			return ErrNotFound
		case d.ExpectedVersion != 0 && d.ExpectedVersion != e.Version:
			return ErrStale
		case d.State == e.State:
			return nil
		case d.State == Purged:
			t.erase(e, d.Actor)
		case !t.get(into{new(int64)}, `SELECT entry FROM contents WHERE entry = $1`, int64(e.ID)):
			return ErrErased
		}
		changed = true
		t.change(e, func() { e.State = d.State })
		t.log(e, Event{Action: string(d.State), Actor: d.Actor, Note: d.Note})
		return nil
	})
	if err != nil {
		return Entry{}, err
	}
	if changed {
		s.metrics.decided(string(d.State))
	}
	if d.State == Purged { // On a repeat too, which thereby finishes what an error cut short.
		err = s.scrub(context.WithoutCancel(ctx))
	}
	return *e, err
}

// erase deletes the text of e, and of the older versions of its page that nobody decided:
// they hold much the same text, and nobody would come back for them. It reports whether there was any.
func (t *tx) erase(e *Entry, actor string) (erased bool) {
	erased = t.get(into{new(int64)}, `DELETE FROM contents WHERE entry = $1 RETURNING entry`, int64(e.ID))
	for _, old := range t.entries(`JOIN contents c ON c.entry = e.id WHERE e.page = $1 AND e.state || '' = 'superseded'`, e.page) {
		if old.LastSeen.After(e.LastSeen) {
			continue
		}
		t.exec(`DELETE FROM contents WHERE entry = $1`, int64(old.ID))
		t.log(&old, Event{Action: ActionErased, Actor: actor})
		erased = true
	}
	return erased
}
