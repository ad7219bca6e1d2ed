package server

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	// smallBytes is the most that a small call sends. Every stream is large.
	smallBytes = 64 << 10
	// turnBytes is the most that a large call scans in one turn: tens of milliseconds at full depth.
	turnBytes = 512 << 10
)

// largeShare is how much of a capacity large calls may hold. The rest is kept for small ones.
func largeShare(capacity int64) int64 { return capacity - capacity/4 }

// load bounds the work in flight, and keeps large calls from starving small ones in two ways.
// They cannot take the last quarter of the capacity, and they take turns at the processors,
// so that a small call competes with one of them for each, however many there are.
type load struct {
	scans, bytes capacity
	turns        *semaphore.Weighted
}

func newLoad(l Limits) *load {
	return &load{
		scans: newCapacity(l.Scans),
		bytes: newCapacity(l.BytesInFlight),
		turns: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0))),
	}
}

// A capacity is drawn on by all calls. Large ones draw on their share of it as well.
type capacity struct{ all, large *semaphore.Weighted }

func newCapacity(n int64) capacity {
	return capacity{semaphore.NewWeighted(n), semaphore.NewWeighted(largeShare(n))}
}

// A share is the part of a capacity that one call holds.
type share struct {
	n     int64
	large bool
}

// try replaces what s holds with n, or with nothing if that is not free now.
func (c capacity) try(s *share, n int64, large bool) bool {
	c.release(s)
	if large && !c.large.TryAcquire(n) {
		return false
	}
	if !c.all.TryAcquire(n) {
		if large {
			c.large.Release(n)
		}
		return false
	}
	*s = share{n, large}
	return true
}

// wait replaces what s holds with a large share of n, once that is free.
func (c capacity) wait(ctx context.Context, s *share, n int64) error {
	c.release(s)
	if err := c.large.Acquire(ctx, n); err != nil {
		return err
	}
	if err := c.all.Acquire(ctx, n); err != nil {
		c.large.Release(n)
		return err
	}
	*s = share{n, true}
	return nil
}

func (c capacity) release(s *share) {
	if s.n == 0 {
		return
	}
	c.all.Release(s.n)
	if s.large {
		c.large.Release(s.n)
	}
	*s = share{}
}

// A claim is what one call holds of the load.
type claim struct {
	load        *load
	scan, bytes share
	streaming   bool
}

// openStream claims a place for a stream, or refuses at once.
func (c *claim) openStream() error {
	if !c.load.scans.try(&c.scan, 1, true) {
		return errBusy
	}
	c.streaming = true
	return nil
}

// message claims room for a message of n bytes, in place of the one before. A single call is
// refused at once if there is none. An open stream waits, which slows its sender.
func (c *claim) message(ctx context.Context, n int64) error {
	if c.streaming {
		return c.load.bytes.wait(ctx, &c.bytes, n)
	}
	large := n > smallBytes
	if !c.load.scans.try(&c.scan, 1, large) || !c.load.bytes.try(&c.bytes, n, large) {
		c.release()
		return errBusy
	}
	return nil
}

// messageDone gives back the room of a stream's last message.
func (c *claim) messageDone() { c.load.bytes.release(&c.bytes) }

func (c *claim) release() {
	c.load.bytes.release(&c.bytes)
	c.load.scans.release(&c.scan)
}

// inTurn runs work, at once for a small call and in its turn for a large one.
// It also runs it if ctx ends first, so that the engine can report that.
func (c *claim) inTurn(ctx context.Context, work func()) {
	if c.scan.large && c.load.turns.Acquire(ctx, 1) == nil {
		defer c.load.turns.Release(1)
	}
	work()
}
