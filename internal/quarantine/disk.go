package quarantine

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"os"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// rowBytes is more than a write needs beside its text: it touches some twenty pages of 4 KiB.
const rowBytes = 256 << 10

// A disk keeps the room that SQLite needs to get out of a full one. A purge writes as much to the
// write-ahead log as it erases, and frees nothing until that log is moved into the database, which may
// have to grow first. So the gate writes only while a reserve file of that size stands beside the
// database, and any other write that finds the disk full takes the file's room.
//
// A nil disk, as for PostgreSQL, does nothing.
type disk struct {
	path   string
	writer *sql.DB

	mu sync.Mutex
	// largest is the most that one purge may have to erase: all the versions of one page.
	largest int64
}

func (k *disk) reservePath() string { return k.path + "-reserve" }

// makeRoom fails unless a page of size bytes fits beside the reserve. Its other versions take stored bytes.
func (k *disk) makeRoom(ctx context.Context, size, stored int64) error {
	if k == nil {
		return nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	largest := max(k.largest, size+stored)
	err := k.reserve(size, largest)
	if err != nil && emptyWAL(ctx, k.writer, lockWait) == nil {
		err = k.reserve(size, largest)
	}
	if err == nil {
		k.largest = largest
	}
	return unavailable(err)
}

// reserve fills the reserve file, and shows that there is room for the write by filling that too for a moment.
// A page may be stored twice: as sent, and sanitised.
func (k *disk) reserve(size, largest int64) error {
	log, write, limit := fileSize(k.path+"-wal"), 2*size+rowBytes/2, maxFileSize()
	if fileSize(k.path)+log+write > limit {
		return errors.New("the database has reached the limit on the size of a file")
	}
	f, err := os.OpenFile(k.reservePath(), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	need, has := log+2*largest+rowBytes, fileSize(k.reservePath())
	for end := min(need+write, limit); has < end && err == nil; {
		var n int
		n, err = f.WriteAt(noise()[:min(end-has, int64(len(noise())))], has)
		has += int64(n)
	}
	return cmp.Or(err, f.Truncate(min(has, need)), f.Close())
}

// noise fills the reserve. Zeros would take no room on a file system that compresses.
var noise = sync.OnceValue(func() []byte {
	b := make([]byte, 256<<10)
	_, _ = rand.Read(b) // It never fails.
	return b
})

func fileSize(path string) int64 {
	if info, err := os.Stat(path); err == nil {
		return info.Size()
	}
	return 0
}

// withReserve runs write, and if that finds the disk full, runs it again in the reserve's room.
func (k *disk) withReserve(ctx context.Context, write func() error) error {
	err := write()
	e, ok := errors.AsType[*sqlite.Error](err)
	if !ok || e.Code()&0xff != sqlite3.SQLITE_FULL && e.Code()&0xff != sqlite3.SQLITE_IOERR && e.Code()&0xff != sqlite3.SQLITE_CANTOPEN {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	_, _ = os.Remove(k.reservePath()), emptyWAL(ctx, k.writer, lockWait) // The write says whether these helped.
	return write()
}
