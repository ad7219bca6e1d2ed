package server

import (
	"context"
	"time"
)

// A call's results may take this much memory uncounted: more than one field's do.
const freeResultBytes = 128 << 10

// A claim is what one call holds of the load.
type claim struct {
	load *load
	// bytes is for the call's message, and results for what a request of many fields grows into.
	scan, watch, bytes, results share
	// uncounted is the size of the results that are not yet in results.
	uncounted int64
	streaming bool
	// turn is the lane in which the call has had a turn since turnStart, or nil.
	turn      *lane
	turnStart time.Time
}

// enter claims a place among the scans in flight.
func (c *claim) enter(large bool) bool {
	return c.load.lane(large).wait() <= c.load.limits.QueueTime && c.load.scans.try(&c.scan, 1, large)
}

// openStream claims a place for a stream, or refuses at once.
// Watchers without a token are large, so that they cannot take every place.
func (c *claim) openStream(e endpoint) error {
	c.streaming = true
	if e.scans && !c.enter(true) || !e.scans && !c.load.watches.try(&c.watch, 1, e.needs == roleNone) {
		return errBusy
	}
	return nil
}

// message claims room for a message of n bytes, in place of the one before. A single call is
// refused at once if there is none. An open stream waits, which slows its sender, but not
// for a small message: that is a fraction of what it may send ahead in any case.
func (c *claim) message(ctx context.Context, n int64) error {
	large := n > smallBytes
	if large || c.streaming {
		if err := c.load.memory.check(); err != nil {
			return err
		}
	}
	if c.streaming {
		if !large {
			n = 0
		}
		return c.load.bytes.wait(ctx, &c.bytes, n)
	}
	if !c.enter(large) || !c.load.bytes.try(&c.bytes, n, large) {
		c.release()
		return errBusy
	}
	return nil
}

// result claims room for n more bytes of results.
func (c *claim) result(n int64) error {
	if c.uncounted += n; c.uncounted <= freeResultBytes {
		return nil
	}
	n, c.uncounted, c.results.large = c.uncounted, 0, true
	if all := c.load.limits.BytesInFlight; c.bytes.n+c.results.n+n > largeShare(all) {
		return tooManyFields.errorf("the results of so many fields do not fit in %s (--max-bytes-in-flight): split the request", size(all))
	}
	if !c.load.bytes.grow(&c.results, n) {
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
	c.load.bytes.release(&c.results)
	c.load.scans.release(&c.scan)
	c.load.watches.release(&c.watch)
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
