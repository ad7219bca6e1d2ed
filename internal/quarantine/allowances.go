package quarantine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// An Allowance is a passage that a reviewer has allowed. Package allow says what that excuses.
type Allowance struct {
	ID ID
	// Fingerprint is what is allowed. Passage is its text, if that is known.
	Fingerprint, Passage string
	// Source is where it applies, or empty for everywhere.
	Source        string
	Reason, Actor string
	Created       time.Time
	// RevokedBy and Revoked are zero while it is in force.
	RevokedBy string
	Revoked   time.Time
	// Released counts the entries that stand allowed with its help, and Held those that it leaves pending.
	Released, Held int64
}

func (a Allowance) entry() allow.Entry {
	e := allow.Entry{Passage: a.Passage, Fingerprint: a.Fingerprint, Reason: a.Reason}
	if a.Source != "" {
		e.Sources = []string{a.Source}
	}
	return e
}

// check completes the fingerprint.
func (a *Allowance) check() error {
	const maxPassage = 64 << 10
	a.Reason = strings.TrimSpace(a.Reason)
	if err := cmp.Or(checkLength("source", a.Source, MaxSource), checkLength("passage", a.Passage, maxPassage), checkRequired("reason", a.Reason, allow.MaxReason)); err != nil {
		return err
	}
	f, err := a.entry().Check()
	switch {
	case err == nil:
		a.Fingerprint = f.String()
		return nil
	case a.Fingerprint != "":
		return &FieldError{"fingerprint", err.Error()}
	}
	return &FieldError{"passage", err.Error()}
}

// inScope is the condition that an entry, named e, is of the source in $1, if that names one.
const inScope = `(e.source = $1 OR length($1) = 0)`

// Allow stores an allowance, unless the same is in force, and releases the pending entries that nothing else holds.
// It returns the allowance as it then stands, and how many entries are left to Run, because they are too many for one call.
func (s *Store) Allow(ctx context.Context, a Allowance) (_ Allowance, waiting int64, err error) {
	if err := a.check(); err != nil {
		return a, 0, err
	}
	// A text of several sentences may hold pages under the fingerprint of any of them.
	keys := []string{a.Fingerprint}
	for _, p := range Passages(s.rescan(ctx, engine.Config{IncludePassages: true}, []byte(a.Passage))) {
		keys = append(keys, p.Key)
	}
	source := notNull([]byte(a.Source))
	err = s.write(ctx, func(t *tx) error {
		if groups := t.groups(`passage = $1 LIMIT 1`, a.Fingerprint); a.Passage == "" && len(groups) > 0 {
			a.Passage = groups[0].Text
		}
		if !t.get(into{&a.ID}, `SELECT id FROM allowances WHERE passage = $1 AND source = $2 AND revoked = 0`, a.Fingerprint, source) {
			t.get(into{&a.ID}, `INSERT INTO allowances (passage, source, actor, created, reason, words) VALUES ($1, $2, $3, $4, $5, $6) RETURNING id`,
				a.Fingerprint, source, a.Actor, t.now.UnixMicro(), []byte(a.Reason), notNull([]byte(a.Passage)))
			t.exec(`UPDATE totals SET allowances_version = allowances_version + 1`)
		}
		for _, key := range keys {
			t.recheckLater(inScope+` AND id IN (SELECT entry FROM holding WHERE passage = $2)`, source, key)
		}
		return nil
	})
	if err != nil {
		return a, 0, err
	}
	return s.afterRecheck(ctx, a.ID)
}

// Revoke ends an allowance, and reopens the entries that rested on it. Repeating it changes nothing. It returns as Allow does.
func (s *Store) Revoke(ctx context.Context, id ID, actor string) (_ Allowance, waiting int64, err error) {
	err = s.write(ctx, func(t *tx) error {
		var key string
		var source []byte
		if t.get(into{&key, &source}, `UPDATE allowances SET revoked = $1, revoked_by = $2 WHERE id = $3 AND revoked = 0 RETURNING passage, source`, t.now.UnixMicro(), actor, int64(id)) {
			t.exec(`UPDATE totals SET allowances_version = allowances_version + 1`)
			t.recheckLater(inScope+` AND id IN (SELECT entry FROM excused WHERE passage = $2)`, notNull(source), key)
		}
		return nil
	})
	if err != nil {
		return Allowance{}, 0, err
	}
	return s.afterRecheck(ctx, id)
}

// afterRecheck works on the backlog for a while, and then reads an allowance.
func (s *Store) afterRecheck(ctx context.Context, id ID) (Allowance, int64, error) {
	waiting, err := s.recheckUrgent(ctx)
	if err != nil {
		return Allowance{}, 0, err
	}
	a, err := s.Allowance(ctx, id)
	return a, waiting, err
}

// Allowance returns one allowance, in force or not.
func (s *Store) Allowance(ctx context.Context, id ID) (a Allowance, err error) {
	err = s.read(ctx, func(t *tx) error {
		all := t.allowances(`WHERE id = $1`, int64(id))
		if len(all) == 0 {
			return ErrNoAllowance
		}
		a = all[0]
		return nil
	})
	return a, err
}

// An AllowanceQuery selects allowances.
type AllowanceQuery struct {
	// Source selects those that apply to one source, and Search those whose passage, fingerprint or reason holds a text.
	Source, Search string
	// Revoked selects those that are no longer in force, in place of those that are.
	Revoked bool
	// Before and Size are as in Query.
	Before ID
	Size   int
}

// Allowances returns one page of allowances, newest first, and the Before of the next, which is zero on the last.
func (s *Store) Allowances(ctx context.Context, q AllowanceQuery) (all []Allowance, next ID, err error) {
	size, err := pageSize(q.Size)
	if err != nil {
		return nil, 0, err
	}
	var w conditions
	w.add(`id < %s AND (revoked > 0) = %s`, int64(cmp.Or(q.Before, math.MaxInt64)), q.Revoked)
	if q.Source != "" {
		w.add(`source IN (%s, %s)`, []byte(q.Source), []byte{})
	}
	if !isText(q.Search) {
		return nil, 0, nil
	} else if part := lowerASCII(q.Search); q.Search != "" {
		w.add(`(`+s.holdsAnyCase("words")+` OR `+s.holdsAnyCase("reason")+` OR passage = %s)`, part, part, string(part))
	}
	err = s.read(ctx, func(t *tx) error {
		if all = t.allowances(fmt.Sprintf(`%s ORDER BY id DESC LIMIT %d`, w, size+1), w.args...); len(all) > size {
			all, next = all[:size], all[size-1].ID
		}
		return nil
	})
	return all, next, err
}

func (t *tx) allowances(tail string, args ...any) (all []Allowance) {
	const excused = `(SELECT COUNT(*) FROM excused x JOIN entries e ON e.id = x.entry
		WHERE a.revoked = 0 AND x.passage = a.passage AND (e.source = a.source OR length(a.source) = 0) AND `
	var a Allowance
	t.each(into{&a.ID, &a.Fingerprint, &a.Passage, &a.Source, &a.Reason, &a.Actor, micros{&a.Created}, &a.RevokedBy, micros{&a.Revoked}, &a.Released, &a.Held}, func() {
		if a.Revoked.UnixMicro() == 0 {
			a.Revoked = time.Time{}
		}
		all = append(all, a)
	}, `SELECT id, passage, words, source, reason, actor, created, revoked_by, revoked,
		`+excused+`e.basis = 'passages'), `+excused+`e.state || '' = 'pending') FROM allowances a `+tail, args...)
	return all
}

// An allowedSet is the allowances that were in force at one version.
type allowedSet struct {
	version int64
	set     *allow.Set
	byScope map[scope]Allowance
}

type scope struct{ fingerprint, source string }

// find returns an allowance of a passage in a source, without its text and counts.
func (s *allowedSet) find(fingerprint, source string) (Allowance, bool) {
	a := cmp.Or(s.byScope[scope{fingerprint, source}], s.byScope[scope{fingerprint, ""}])
	return a, a.ID != 0
}

// Allowed returns the allowances in force, for engine.Config. Within a call to Gate they are no older
// than that call. Otherwise a change on another replica shows once Run has seen it.
func (s *Store) Allowed() *allow.Set { return s.allowed.Load().set }

func (t *tx) allowancesVersion() (version int64) {
	t.get(into{&version}, `SELECT allowances_version FROM totals`)
	return version
}

// loadAllowed reads the allowances, if they have changed.
func (s *Store) loadAllowed(ctx context.Context) (*allowedSet, error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	old, next := s.allowed.Load(), &allowedSet{byScope: map[scope]Allowance{}}
	var entries []allow.Entry
	err := s.read(ctx, func(t *tx) error {
		if next.version = t.allowancesVersion(); old != nil && old.version == next.version {
			next = old
			return nil
		}
		var a Allowance
		t.each(into{&a.ID, &a.Fingerprint, &a.Source, &a.Reason, &a.Actor}, func() {
			entries, next.byScope[scope{a.Fingerprint, a.Source}] = append(entries, a.entry()), a
		}, `SELECT id, passage, source, reason, actor FROM allowances WHERE revoked = 0 ORDER BY id`)
		return nil
	})
	if err == nil && len(entries) > 0 {
		next.set, err = allow.NewSet(entries)
	}
	if err != nil {
		return nil, err
	}
	s.allowed.Store(next)
	return next, nil
}
