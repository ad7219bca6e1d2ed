package quarantine

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Only a scan tells what an allowance changes. So the entries that one may bear on join a backlog, in the
// transaction that stores or revokes it, and any replica then scans them again. A crash loses none of that.

// recheckLater adds to the backlog the entries, named e, that a condition selects. They go before those that are there.
func (t *tx) recheckLater(where string, args ...any) {
	t.exec(`INSERT INTO backlog (entry, turn) SELECT id, allowances_version + 1 FROM entries e, totals WHERE `+where+`
		ON CONFLICT (entry) DO UPDATE SET turn = excluded.turn`, args...)
}

// recheckWait is how long a caller works on the backlog before it leaves the rest to Run.
const recheckWait = 15 * time.Second

// recheckUrgent works until only what an upgrade left is in the backlog, and counts what it has no time or room for.
func (s *Store) recheckUrgent(ctx context.Context) (left int64, err error) {
	if _, err := s.loadAllowed(ctx); err != nil {
		return 0, err
	}
	for end, stuck := time.Now().Add(recheckWait), false; ; {
		err = s.read(ctx, func(t *tx) error {
			left = t.count(`FROM backlog WHERE turn > 0`)
			return nil
		})
		if err != nil || left == 0 || stuck || time.Now().After(end) {
			return left, err
		}
		_, err = s.recheck(ctx)
		stuck = err != nil
	}
}

// recheckBytes is how much content ends a batch early.
const recheckBytes = 1 << 20

// recheck scans one batch of the backlog, and reports whether there was any.
func (s *Store) recheck(ctx context.Context) (found bool, _ error) {
	s.rechecking.Lock()
	defer s.rechecking.Unlock()
	allowed, err := s.loadAllowed(ctx)
	if err != nil {
		return false, err
	}
	var batch []Record
	err = s.read(ctx, func(t *tx) error {
		var size int64
		for _, e := range t.entries(`JOIN backlog b ON b.entry = e.id ORDER BY b.turn DESC, b.entry DESC LIMIT $1`, decisionBatch) {
			if size < recheckBytes {
				c, _ := t.contents(e.ID)
				batch, size = append(batch, Record{Entry: e, Contents: c}), size+e.Size
			}
		}
		return nil
	})
	if err != nil || len(batch) == 0 {
		return false, err
	}
	for i, r := range batch {
		r.Config.Source, r.Config.Allowed, r.Config.IncludePassages = r.Source, allowed.set, true
		batch[i].Result = s.rescan(ctx, r.Config, r.Content)
	}
	var decided []string
	err = s.writeSpare(ctx, func(t *tx) error { // If ctx has cut a scan short, this fails too.
		if t.allowancesVersion() != allowed.version {
			return nil
		}
		for _, r := range batch {
			if e := t.entry(`id = $1`, int64(r.ID)); t.get(into{new(ID)}, `DELETE FROM backlog WHERE entry = $1 RETURNING entry`, int64(r.ID)) {
				decided = append(decided, t.reassess(e, r.Result, allowed))
			}
		}
		return nil
	})
	if err == nil {
		s.metrics.decided(decided...)
	}
	return true, err
}

// reassess lists an entry's passages by a fresh scan. It releases a pending entry if all are allowed, and reopens
// one that was so released if they no longer are. It returns the action that it took, or an empty one.
func (t *tx) reassess(e *Entry, fresh engine.Result, allowed *allowedSet) (action string) {
	var held engine.Result
	t.get(into{storedResult{&held}}, `SELECT result FROM contents WHERE entry = $1`, int64(e.ID))
	findings := slices.Concat(fresh.Findings, forgotten(held, fresh))
	for i, f := range findings {
		if a, ok := allowed.find(f.PassageFingerprint, e.Source); ok && i >= len(fresh.Findings) {
			findings[i].Allowed, findings[i].AllowedReason = true, a.Reason
		}
	}
	passages := passagesOf(fresh, findings)
	t.quote(e.ID, passages)

	excuse := slices.IndexFunc(findings, func(f engine.Finding) bool { return f.Allowed })
	switch excused := fresh.Verdict == engine.Clean && excuse >= 0 && len(Holding(passages)) == 0; {
	case excused && e.State == Pending && e.basis != takenBack:
		a, _ := allowed.find(findings[excuse].PassageFingerprint, e.Source)
		t.change(e, func() { e.State, e.basis = Allowed, byPassages })
		t.log(e, Event{Action: string(Allowed), Actor: cmp.Or(a.Actor, ByAllowance), Note: "An allowed passage was all that held it: " + findings[excuse].AllowedReason})
		return string(Allowed)
	case !excused && e.basis == byPassages:
		t.reopen(e, "", Event{Action: ActionReopened, Actor: ByAllowance, Note: "It has a passage that is no longer allowed."})
		return ActionReopened
	case e.State == Pending:
		t.ungroup(e)
		t.group(e)
	}
	return ""
}

// forgotten returns what held a page, and a fresh scan has not weighed at all. The rules or the model
// have changed since, and nobody has said that it is harmless, so it still holds the page.
func forgotten(held, fresh engine.Result) []engine.Finding {
	return slices.DeleteFunc(evidence(held), func(f engine.Finding) bool {
		return f.Severity == rules.Low || f.RuleID == engine.CombinedEvidence || f.Verdict == engine.Incomplete ||
			slices.ContainsFunc(fresh.Findings, func(g engine.Finding) bool {
				return g.Fingerprint == f.Fingerprint || overlap(f, g) && (g.Allowed || g.Verdict >= engine.Suspicious)
			})
	})
}

// The intervals of Run: at which it looks for other replicas' allowances, and at which it saves and scrubs.
const (
	followInterval = 250 * time.Millisecond
	saveInterval   = 2 * time.Second
)

// Run does the store's background work until ctx ends: it follows the allowances, scans the backlog, saves the
// activity and finishes scrubs. What fails is tried again, and the calls that need the store say that it is down.
func (s *Store) Run(ctx context.Context) {
	follow, save := time.Tick(followInterval), time.Tick(saveInterval)
	for next := follow; ; {
		select {
		case <-ctx.Done():
			last, cancel := context.WithTimeout(context.Background(), time.Second)
			defer cancel()
			_ = s.saveActivity(last)
			return
		case <-save:
			if _ = s.saveActivity(ctx); s.Unscrubbed() {
				_ = s.scrub(context.WithoutCancel(ctx), 0)
			}
		case <-next:
			switch found, err := s.recheck(ctx); {
			case found && err == nil:
				next = time.After(0)
			case found: // The scans would be wasted again.
				next = time.After(saveInterval)
			default:
				next = follow
			}
		}
	}
}
