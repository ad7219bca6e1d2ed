package server

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// smallBytes is the most that a small call sends. Every stream is large.
	smallBytes = 64 << 10
	// A call that has had its turn for turnTime gives it up at the next break in its work.
	// Breaks are at most turnBytes apart: tens of milliseconds at full depth.
	turnTime  = 20 * time.Millisecond
	turnBytes = 512 << 10
)

// largeShare is how much of a capacity large calls may hold. The rest is kept for small ones.
func largeShare(capacity int64) int64 { return capacity - capacity/4 }

// load bounds the work in flight, and keeps large calls from starving small ones in two ways.
// They cannot take the last quarter of the capacity, and they queue for the processors in their
// own lane, so that a small call competes with one of them for each, however many there are.
type load struct {
	scans, bytes capacity
	small, large *lane
	maxWait      time.Duration
}

func newLoad(l Limits) *load {
	return &load{
		scans:   newCapacity(l.Scans),
		bytes:   newCapacity(l.BytesInFlight),
		small:   newLane(4 * runtime.GOMAXPROCS(0)), // Room for a tiny scan to pass a few of 64 KiB.
		large:   newLane(runtime.GOMAXPROCS(0)),
		maxWait: l.QueueTime,
	}
}

func (l *load) lane(large bool) *lane {
	if large {
		return l.large
	}
	return l.small
}

// A lane lets so many calls scan at once, and queues the rest in order.
type lane struct {
	width   int64
	turns   *semaphore.Weighted
	waiting atomic.Int64
	// meanTurn is a moving average, in nanoseconds. An update that is lost in a race does no harm.
	meanTurn atomic.Int64
}

func newLane(width int) *lane {
	return &lane{width: int64(width), turns: semaphore.NewWeighted(int64(width))}
}

// wait estimates how long a new call would queue. Counts and sizes cannot
// tell that: some texts cost a hundred times more a byte than others.
func (l *lane) wait() time.Duration {
	return time.Duration(l.waiting.Load() * l.meanTurn.Load() / l.width)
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
	// turn is the lane in which the call has had a turn since turnStart, or nil.
	turn      *lane
	turnStart time.Time
}

// enter claims a place among the scans in flight.
func (c *claim) enter(large bool) bool {
	return c.load.lane(large).wait() <= c.load.maxWait && c.load.scans.try(&c.scan, 1, large)
}

// openStream claims a place for a stream, or refuses at once.
func (c *claim) openStream() error {
	if !c.enter(true) {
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
	if !c.enter(large) || !c.load.bytes.try(&c.bytes, n, large) {
		c.release()
		return errBusy
	}
	return nil
}

// messageDone gives back what the call held for its last message.
func (c *claim) messageDone() {
	c.endTurn()
	c.load.bytes.release(&c.bytes)
}

func (c *claim) release() {
	c.messageDone()
	c.load.scans.release(&c.scan)
}

// takeTurn comes before each piece of scanning. It keeps a fresh turn, and otherwise queues for
// one. If ctx ends first it returns without, and the engine reports that.
func (c *claim) takeTurn(ctx context.Context) {
	if c.turn != nil && time.Since(c.turnStart) < turnTime {
		return
	}
	c.endTurn()
	l := c.load.lane(c.scan.large)
	l.waiting.Add(1)
	defer l.waiting.Add(-1)
	if l.turns.Acquire(ctx, 1) == nil {
		c.turn, c.turnStart = l, time.Now()
	}
}

// endTurn must come before any wait for the caller or the store.
func (c *claim) endTurn() {
	if l := c.turn; l != nil {
		l.meanTurn.Store((15*l.meanTurn.Load() + int64(time.Since(c.turnStart))) / 16)
		l.turns.Release(1)
		c.turn = nil
	}
}
