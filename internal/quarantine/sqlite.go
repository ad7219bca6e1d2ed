package quarantine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// File is the name of the SQLite database in the data folder.
const File = "quarantine.db"

// sqlitePage is SQLite's default page size.
const sqlitePage = 4096

// How long a statement waits for another process's lock, in milliseconds.
const (
	longWait  = "busy_timeout(10000)"
	shortWait = "busy_timeout(50)"
)

// openSQLite opens the database in dir, which several processes may share.
//
// Three things keep purged text out of its files. secure_delete zeroes the pages that a row frees.
// A page of padding pushes the text out to the row's overflow pages, which move only whole, whereas
// b-tree cells leave copies behind. And scrub empties the write-ahead log.
func openSQLite(ctx context.Context, dir string) (*database, error) {
	path, err := filepath.Abs(filepath.Join(dir, File))
	if err == nil {
		err = createPrivate(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make the quarantine store, so set a writable --data-dir, or --db: %w", err)
	}
	open := func(options string) (*sql.DB, error) {
		name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=" + longWait + "&" + options}
		return sql.Open("sqlite", name.String())
	}
	d := &database{idType: "INTEGER PRIMARY KEY", bytesType: "BLOB", padding: make([]byte, sqlitePage)}
	d.contains, d.lower = "instr(%s, %s) > 0", "CAST(lower(CAST(%s AS TEXT)) AS BLOB)"
	if d.writers, err = open("_txlock=immediate&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=secure_delete(on)&_pragma=foreign_keys(on)"); err != nil {
		return nil, err
	}
	if d.readers, err = open("_pragma=query_only(on)"); err != nil {
		return nil, errors.Join(err, d.writers.Close())
	}
	setPool(d.writers, 1)
	setPool(d.readers, 2*runtime.GOMAXPROCS(0))
	d.disk = &disk{path: path, writer: d.writers}
	d.scrub = func(ctx context.Context, wait time.Duration) error {
		d.refused.Store(0)
		err := d.disk.withReserve(ctx, func() error { return emptyWAL(ctx, d.writers, wait) })
		d.unscrubbed.Store(err != nil)
		return unavailable(err)
	}
	if err := d.disk.withReserve(ctx, func() error { return useWAL(ctx, d.writers) }); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), d.readers.Close(), d.writers.Close())
	}
	shrinkOnPurge(ctx, d.writers, fileSize(path))
	// The last process may have died between a purge and its scrub. If this fails, Run tries again.
	_ = d.scrub(ctx, lockWait)
	return d, nil
}

// createPrivate makes an empty file that only its owner can read, unless it exists.
// SQLite gives its other files the same permissions.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return f.Close()
}

// shrinkOnPurge has a store give the room of purged text back to the disk. To turn that on, SQLite must rewrite
// the file. A store that is too large for that, or has no room, goes on as it was, and reuses the room itself.
func shrinkOnPurge(ctx context.Context, db *sql.DB, size int64) {
	var on bool
	if size <= 1<<30 && db.QueryRowContext(ctx, "SELECT auto_vacuum > 0 FROM pragma_auto_vacuum").Scan(&on) == nil && !on {
		_, _ = db.ExecContext(ctx, "PRAGMA auto_vacuum = FULL; VACUUM")
	}
}

// useWAL lets readers run beside the writer. The switch does not wait for a lock as other statements do.
func useWAL(ctx context.Context, db *sql.DB) error {
	return whileBusy(lockWait, func() (bool, error) {
		_, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		e, ok := errors.AsType[*sqlite.Error](err)
		return ok && e.Code()&0xff == sqlite3.SQLITE_BUSY, err
	})
}

// emptyWAL moves the write-ahead log into the database, and truncates it. It waits only briefly at each
// try, because another process that is waiting to write holds a read lock, and each would wait for the other.
func emptyWAL(ctx context.Context, db *sql.DB, wait time.Duration) error {
	return whileBusy(wait, func() (busy bool, _ error) {
		conn, err := db.Conn(ctx)
		if err != nil {
			return false, err
		}
		defer conn.Close()
		_, before := conn.ExecContext(ctx, "PRAGMA "+shortWait)
		err = conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
		_, after := conn.ExecContext(ctx, "PRAGMA "+longWait)
		if busy {
			err = ErrUnscrubbed
		}
		return busy, cmp.Or(before, err, after)
	})
}

// lockWait is how long a step that needs the database to itself is tried again.
const lockWait = 5 * time.Second

// whileBusy repeats try until it is not busy or wait is over, and returns its last error.
func whileBusy(wait time.Duration, try func() (busy bool, _ error)) error {
	for end := time.Now().Add(wait); ; time.Sleep(20 * time.Millisecond) {
		if busy, err := try(); !busy || time.Now().After(end) {
			return err
		}
	}
}

func setPool(db *sql.DB, size int) {
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
}
