// Package quarantine decides which pages a crawler may index, and remembers what reviewers decided.
//
// Start at Store.Gate (gate.go), then Store.Decide (decide.go) and Store.Watch (watch.go). Pending entries
// are grouped by the passages that hold them (passages.go, groups.go), and allowing a passage (allowances.go)
// has them scanned again (recheck.go). The logic is written once, in SQL that SQLite and PostgreSQL share;
// sqlite.go and postgres.go hold the rest.
//
// On both, writers take turns, so a transaction never meets another's half-done work. A page that
// passes, at a URL where nothing was ever held, costs one read and takes no turn.
package quarantine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/otel/metric"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// Config says where a Store keeps its data, and how it gates by default.
type Config struct {
	// URL names a PostgreSQL database. If it is empty, the store is an SQLite file in Dir.
	URL, Dir string
	// Mode applies to the sources that have none of their own. Empty means On.
	Mode Mode
	// Rescan judges a stored page again, under the live rules. It must heed cfg, and add the server's limits.
	Rescan func(ctx context.Context, cfg engine.Config, content []byte) engine.Result
	// Meter receives the metrics. Nil drops them.
	Meter metric.Meter
}

// A Store is the quarantine of one server, or of all the replicas that share a database.
// It is safe for concurrent use.
type Store struct {
	*database
	mode    Mode
	metrics *metrics
	// peekQuery is prepared once for SQLite, because every call to Gate runs it.
	peekQuery *sql.Stmt
	// scanned holds the sources whose mode was not Off when it was last read.
	scanned hintSet
	lines   lines
	tally   tally
	rescan  func(context.Context, engine.Config, []byte) engine.Result
	// allowed is the allowances as they were last read, which one caller at a time does, under loading.
	allowed atomic.Pointer[allowedSet]
	// rechecking keeps two callers from scanning the same backlog.
	loading, rechecking sync.Mutex
}

// A database is a pool of connections, with all that differs between SQLite and PostgreSQL.
type database struct {
	readers, writers *sql.DB
	// idType and bytesType name column types for the migrations.
	idType, bytesType string
	// contains is the format of the test that some bytes hold others, and lower that of bytes with their ASCII in lower case.
	contains, lower string
	// takeTurn, if set, is the statement by which a transaction waits for other writers.
	takeTurn string
	// remote says that a query may never be answered, and so needs a deadline.
	remote bool
	// timeout bounds each transaction. It is patience, once the tables are up to date.
	timeout time.Duration
	// padding goes before the scanned text in its row.
	padding []byte
	// scrub removes from the disk the text that has been deleted, as far as the database can.
	// It waits so long for other programs, and unscrubbed says that it failed.
	scrub      func(context.Context, time.Duration) error
	unscrubbed atomic.Bool
	disk       *disk
	// unwritable says that a write has failed, and that Writable has not succeeded since.
	// refused is the size of the last page that could not be held, until a purge.
	unwritable atomic.Bool
	refused    atomic.Int64
}

// Open connects to the database, and creates or updates its tables.
func Open(ctx context.Context, cfg Config) (_ *Store, err error) {
	s := &Store{mode: cmp.Or(cfg.Mode, On), rescan: cfg.Rescan}
	if err := s.mode.check(); err != nil {
		return nil, err
	}
	if cfg.URL != "" {
		s.database, err = openPostgres(cfg.URL)
	} else {
		s.database, err = openSQLite(ctx, cfg.Dir)
	}
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()
	if err := s.migrate(ctx, scripts()); err != nil {
		return nil, err
	}
	if !s.remote {
		if s.peekQuery, err = s.readers.PrepareContext(ctx, peekSQL); err != nil {
			return nil, unavailable(err)
		}
		err = s.read(ctx, func(t *tx) error {
			t.get(into{&s.disk.largest}, `SELECT COALESCE(MAX(n), 0) FROM (SELECT SUM(size) AS n FROM entries WHERE state <> 'purged' GROUP BY page)`)
			return nil
		})
		if err != nil {
			return nil, err
		}
		s.unwritable.Store(s.disk.makeRoom(ctx, 0, 0) != nil) // A store that is full must open, to be purged.
	}
	if _, err := s.loadAllowed(ctx); err != nil {
		return nil, err
	}
	if s.metrics, err = newMetrics(cfg.Meter, s.Pending); err != nil {
		return nil, err
	}
	return s, nil
}

// Close waits for the queries in progress, and releases the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writers.Close()) }

// patience bounds a transaction, so that a database that has gone silent gives an error.
const patience = 20 * time.Second

// A tx is a transaction that keeps its first error. After that it runs nothing, finds
// nothing and cannot commit, so the logic reads straight through and checks once.
type tx struct {
	*database
	ctx context.Context
	sql *sql.Tx
	err error
	now time.Time
}

// read runs f on one snapshot.
func (d *database) read(ctx context.Context, f func(*tx) error) error {
	return d.transact(ctx, d.readers, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, f)
}

// write runs f while no other writer runs, in any process. If it returns nil, f's changes are durable.
// On a full disk it may run f twice.
func (d *database) write(ctx context.Context, f func(*tx) error) error {
	return d.disk.withReserve(ctx, func() error { return d.writeOnce(ctx, f) })
}

// writePage is write for the gate, which must leave the reserve alone. It may store size bytes of a page.
func (d *database) writePage(ctx context.Context, page []byte, size int64, f func(*tx) error) (err error) {
	var stored int64
	if d.disk != nil && size > 0 {
		err = d.read(ctx, func(t *tx) error {
			t.get(into{&stored}, `SELECT COALESCE(SUM(size), 0) FROM entries WHERE page = $1 AND state <> 'purged'`, page)
			return nil
		})
	}
	if err == nil {
		err = d.disk.makeRoom(ctx, size, stored)
	}
	if err == nil {
		err = d.writeOnce(ctx, f)
	}
	if errors.Is(err, ErrUnavailable) && ctx.Err() == nil {
		d.refused.Store(size)
		d.unwritable.Store(true)
	}
	return err
}

// writeSpare is write for work that can wait, and so leaves the reserve alone too.
func (d *database) writeSpare(ctx context.Context, f func(*tx) error) error {
	if err := d.disk.makeRoom(ctx, 0, 0); err != nil {
		return err
	}
	return d.writeOnce(ctx, f)
}

func (d *database) writeOnce(ctx context.Context, f func(*tx) error) error {
	err := d.transact(ctx, d.writers, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, func(t *tx) error {
		if d.takeTurn != "" {
			t.exec(d.takeTurn)
		}
		t.now = time.Now().UTC().Truncate(time.Microsecond)
		return f(t)
	})
	if errors.Is(err, ErrUnavailable) && ctx.Err() == nil {
		d.unwritable.Store(true)
	}
	return err
}

// Writable fails for as long as the gate's writes do, and costs nothing until one has.
func (d *database) Writable(ctx context.Context) error {
	if !d.unwritable.Load() {
		return nil
	}
	err := d.writePage(ctx, []byte{}, d.refused.Load(), func(t *tx) error {
		t.exec(`UPDATE totals SET recoveries = recoveries + 1`)
		return nil
	})
	d.unwritable.Store(err != nil)
	return err
}

func (d *database) transact(ctx context.Context, pool *sql.DB, opts *sql.TxOptions, f func(*tx) error) error {
	ctx, cancel := context.WithTimeout(ctx, d.timeout)
	defer cancel()
	sqlTx, err := pool.BeginTx(ctx, opts)
	if err != nil {
		return unavailable(err)
	}
	defer sqlTx.Rollback() //nolint:errcheck // It fails after a commit, or on a connection that is then dropped.
	t := &tx{database: d, ctx: ctx, sql: sqlTx}
	refusal := f(t)
	switch {
	case t.err != nil: // Whatever f concluded, it did so from rows that it could not read.
		return unavailable(t.err)
	case refusal != nil:
		return refusal
	}
	return unavailable(sqlTx.Commit())
}

func unavailable(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

func (t *tx) exec(query string, args ...any) {
	if t.err == nil {
		_, t.err = t.sql.ExecContext(t.ctx, query, args...)
	}
}

// into is the destinations of a row's columns.
type into []any

// each fills dest from each row of the query in turn, and calls f, which must not use t.
func (t *tx) each(dest into, f func(), query string, args ...any) {
	if t.err != nil {
		return
	}
	rows, err := t.sql.QueryContext(t.ctx, query, args...)
	if err != nil {
		t.err = err
		return
	}
	defer rows.Close()
	for t.err == nil && rows.Next() {
		if t.err = rows.Scan(dest...); t.err == nil {
			f()
		}
	}
	t.err = cmp.Or(t.err, rows.Err())
}

// get fills dest from the query's only row, and reports whether there was one.
func (t *tx) get(dest into, query string, args ...any) (found bool) {
	t.each(dest, func() { found = true }, query, args...)
	return found && t.err == nil
}

// micros reads a column of microseconds into a time.
type micros struct{ *time.Time }

func (m micros) Scan(v any) error {
	n, ok := v.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", v)
	}
	*m.Time = time.UnixMicro(n).UTC()
	return nil
}
