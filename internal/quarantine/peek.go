package quarantine

import (
	"context"
	"database/sql"
	"hash/maphash"
	"sync/atomic"

	"github.com/promptsieve/promptsieve/internal/engine"
)

const largePage = 128 << 10

// peekAndScan does all that a page needs if it passes: one read, and unless the mode is Off, the scan.
// A remote read, or the digest of a large page, is slow enough to run beside the scan,
// which it does if the source was scanned last time.
func (s *Store) peekAndScan(ctx context.Context, v *visit, scan Scan) error {
	early := (s.remote || len(v.Content) > largePage) && s.scanned.has(v.Source)
	peeked := make(chan error, 1)
	var now glimpse
	first := func() (err error) {
		v.digest = digest(v.Content)
		now, err = s.peek(ctx, v)
		return err
	}
	v.allowed = s.allowed.Load()
	if early {
		go func() { peeked <- first() }()
		v.Result, v.RulesetVersion = scan()
	} else {
		peeked <- first()
	}
	err := <-peeked
	if err == nil && now.allowances != v.allowed.version { // Another replica has changed them, so an early scan is void.
		early = false
		v.allowed, err = s.loadAllowed(ctx)
	}
	if err != nil {
		return err
	}
	v.settings, v.known = now.settings, now.known
	if v.Mode = v.settings.Mode; v.Mode == Off {
		s.scanned.forget(v.Source)
		v.Result, v.RulesetVersion = engine.Result{}, ""
	} else if !early {
		s.scanned.add(v.Source)
		v.Result, v.RulesetVersion = scan()
	}
	return nil
}

// peekSQL reads a source's settings, the allowances' version, and whether any entry bears on a page or is outdated by it.
const peekSQL = `SELECT s.mode, s.auto_purge, allowances_version,
		EXISTS (SELECT 1 FROM entries WHERE page = $2 AND standing > 0) OR
		EXISTS (SELECT 1 FROM entries WHERE page = $2 AND digest = $3)
	FROM totals LEFT JOIN sources s ON s.name = $1`

// A glimpse is what peekSQL reads.
type glimpse struct {
	settings   Source
	allowances int64
	known      bool
}

func (s *Store) peek(ctx context.Context, v *visit) (g glimpse, _ error) {
	args := []any{[]byte(v.Source), v.page, v.digest}
	var row *sql.Row
	if s.remote {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		row = s.readers.QueryRowContext(ctx, peekSQL, args...)
	} else {
		row = s.peekQuery.QueryRow(args...) // Watching a context costs as much as this query does.
	}
	var mode sql.NullString
	var autoPurge sql.NullBool
	err := row.Scan(&mode, &autoPurge, &g.allowances, &g.known)
	g.settings = s.source(v.Source, Mode(mode.String), autoPurge.Bool)
	return g, unavailable(err)
}

// A hintSet is a set of names in fixed memory, which may forget one when it takes another.
type hintSet [1024]atomic.Uint64

var hintSeed = maphash.MakeSeed()

func (h *hintSet) slot(name string) (*atomic.Uint64, uint64) {
	sum := maphash.String(hintSeed, name)
	return &h[sum%uint64(len(h))], sum
}

func (h *hintSet) has(name string) bool {
	slot, sum := h.slot(name)
	return slot.Load() == sum
}

func (h *hintSet) add(name string) {
	slot, sum := h.slot(name)
	slot.Store(sum)
}

func (h *hintSet) forget(name string) {
	slot, sum := h.slot(name)
	slot.CompareAndSwap(sum, 0)
}
