package quarantine

import (
	"cmp"
	"context"
	"slices"
)

// A Decision is a reviewer's answer about one entry.
type Decision struct {
	Entry ID
	// State is Allowed, Purged, or Pending to take back an allow.
	State       State
	Actor, Note string
	// ExpectedVersion, unless it is zero, must be the entry's version.
	ExpectedVersion int64
}

func (d Decision) check() error {
	if d.State != Allowed && d.State != Purged && d.State != Pending {
		return &FieldError{"decision", "must be DECISION_ALLOW, DECISION_PURGE or DECISION_REOPEN"}
	}
	return checkLength("note", d.Note, MaxNote)
}

func (d Decision) event() Event {
	if d.State == Pending {
		return Event{Action: ActionReopened, Actor: d.Actor, Note: d.Note}
	}
	return Event{Action: string(d.State), Actor: d.Actor, Note: d.Note}
}

// An Outcome is what became of a decision.
type Outcome struct {
	// Entry is the entry as it then stands.
	Entry Entry
	// Already says that it stood so by an earlier decision. A note is then added to its history.
	Already bool
	// Refusal is ErrNotFound, ErrStale, ErrErased or nil.
	Refusal error

	changed bool
}

// Decide records a decision, and returns the entry as it then stands. Repeating one changes nothing.
// When a purge returns, its text is gone, along with that of the undecided versions that it superseded.
func (s *Store) Decide(ctx context.Context, d Decision) (Entry, error) {
	outcomes, err := s.DecideAll(ctx, []Decision{d})
	if len(outcomes) == 0 {
		return Entry{}, err
	}
	return outcomes[0].Entry, cmp.Or(outcomes[0].Refusal, err)
}

// decisionBatch is how many decisions share a transaction, during which the gate can hold nothing.
const decisionBatch = 50

// DecideAll is Decide for many, of which one may be refused and the others stand. With an error it
// returns the outcomes of the first decisions, which are durable: of all of them, if it is ErrUnscrubbed.
func (s *Store) DecideAll(ctx context.Context, decisions []Decision) (outcomes []Outcome, err error) {
	for _, d := range decisions {
		if err := d.check(); err != nil {
			return nil, err
		}
	}
	for batch := range slices.Chunk(decisions, decisionBatch) {
		done := make([]Outcome, len(batch))
		if err = s.write(ctx, func(t *tx) error {
			for i, d := range batch {
				done[i] = t.decide(d)
			}
			return nil
		}); err != nil {
			break
		}
		outcomes = append(outcomes, done...)
	}
	purged := false
	for i, o := range outcomes {
		if o.changed {
			s.metrics.decided(decisions[i].event().Action)
		}
		// On a repeat too, which thereby finishes what an error cut short.
		purged = purged || o.Refusal == nil && decisions[i].State == Purged
	}
	if purged {
		err = cmp.Or(err, s.Scrub(ctx))
	}
	return outcomes, err
}

func (t *tx) decide(d Decision) Outcome {
	e := t.entry(`id = $1`, int64(d.Entry))
	if e == nil {
		return Outcome{Refusal: ErrNotFound}
	}
	event := d.event()
	switch stands := e.State == d.State || d.State == Pending && e.State == Superseded; {
	case d.ExpectedVersion != 0 && d.ExpectedVersion != e.Version:
		if stands && d.ExpectedVersion < e.Version && t.lastDecision(e) == event { // It was sent twice.
			return Outcome{Entry: *e}
		}
		return Outcome{Entry: *e, Refusal: ErrStale}
	case stands:
		if d.Note != "" && !t.get(into{new(int64)}, `SELECT id FROM events WHERE entry = $1 AND actor = $2 AND note = $3`, int64(e.ID), d.Actor, []byte(d.Note)) {
			t.log(e, Event{Action: ActionNoted, Actor: d.Actor, Note: d.Note})
		}
		return Outcome{Entry: *e, Already: true}
	case d.State == Purged:
		t.erase(e, d.Actor)
	case !t.get(into{new(int64)}, `SELECT entry FROM contents WHERE entry = $1`, int64(e.ID)):
		return Outcome{Entry: *e, Refusal: ErrErased}
	}
	if d.State == Pending {
		t.reopen(e, takenBack, event)
		t.recheckLater(`id = $1`, int64(e.ID)) // Its passages may have been allowed since they were listed.
	} else {
		t.change(e, func() { e.State, e.basis = d.State, "" })
		t.log(e, event)
	}
	return Outcome{Entry: *e, changed: true}
}

// lastDecision returns the entry's latest decision, without its time.
func (t *tx) lastDecision(e *Entry) (v Event) {
	t.get(into{&v.Action, &v.Actor, &v.Note}, `SELECT action, actor, note FROM events WHERE entry = $1 AND action IN `+decisionActions+` ORDER BY id DESC LIMIT 1`, int64(e.ID))
	return v
}

// reopen makes an allowed entry undecided again.
func (t *tx) reopen(e *Entry, why basis, event Event) {
	t.change(e, func() {
		if e.State, e.basis = Superseded, why; e.Current() {
			e.State, e.Shadow = Pending, false // Crawlers are told to drop it.
		}
	})
	t.log(e, event)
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

// Scrub removes purged text from the disk. If another program is in its way, it returns ErrUnscrubbed.
func (s *Store) Scrub(ctx context.Context) error {
	return s.scrub(context.WithoutCancel(ctx), lockWait)
}

// Unscrubbed reports whether the last scrub failed. Run then tries again.
func (s *Store) Unscrubbed() bool { return s.unscrubbed.Load() }
