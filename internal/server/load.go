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
	// A call that has had its turn for turnTime gives it up before the engine's next block.
	turnTime = 20 * time.Millisecond
)

// largeShare is how much of a capacity large calls may hold. The rest is kept for small ones.
func largeShare(capacity int64) int64 { return capacity - capacity/4 }

// load bounds the work in flight, and keeps large calls from starving small ones in two ways.
// They cannot take the last quarter of the capacity, and they queue for the processors in their
// own lane, so that a small call competes with one of them for each, however many there are.
type load struct {
	// watches counts the streams that scan nothing.
	scans, watches, bytes capacity
	// abandoned counts what grpc-go keeps for callers that were cut off: see serverStream.abandon.
	abandoned    *semaphore.Weighted
	small, large *lane
	memory       *memory
	limits       Limits
}

func newLoad(l Limits) *load {
	return &load{
		scans:     newCapacity(l.Scans),
		bytes:     newCapacity(l.BytesInFlight),
		small:     newLane(4 * runtime.GOMAXPROCS(0)), // Room for a tiny scan to pass a few of 64 KiB.
		large:     newLane(runtime.GOMAXPROCS(0)),
		watches:   newCapacity(l.Scans),
		abandoned: semaphore.NewWeighted(l.BytesInFlight / 4),
		memory:    newMemory(l.Memory),
		limits:    l,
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
	s.large = large
	return c.grow(s, n)
}

// grow adds n to what s holds, if that is free now.
func (c capacity) grow(s *share, n int64) bool {
	if s.large && !c.large.TryAcquire(n) {
		return false
	}
	if !c.all.TryAcquire(n) {
		if s.large {
			c.large.Release(n)
		}
		return false
	}
	s.n += n
	return true
}

// wait makes s a large share of n. For more than s holds, it gives that up and waits its turn.
func (c capacity) wait(ctx context.Context, s *share, n int64) error {
	if n <= s.n {
		c.release(&share{s.n - n, true})
		s.n = n
		return nil
	}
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
	s.n = 0
}
