// Package admit bounds the work and the memory that callers can ask of a server, and keeps
// dear calls from starving cheap ones. Each call holds a Claim on the server's Load.
//
// This file counts places and bytes, turns.go shares out the processors, arrivals.go estimates messages
// that are on their way, conn.go follows unread responses, and memory.go bounds what cannot be counted.
package admit

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// SmallBytes is the most that a small call sends. A stream is large, and so is a call that has worked for smallWork.
	// Size alone cannot tell: some texts cost ten thousand times more a byte than others.
	SmallBytes = 64 << 10
	smallWork  = 8 * slice
	// A call's results may take this much memory uncounted: more than one field's do.
	freeResultBytes = 128 << 10
	// A scan that has paused keeps a MiB or two. So only this many large calls, or four
	// to a processor, take turns with each other, and the rest wait to start in order.
	maxStarted = 64
)

// The ways in which a call is refused or cut off.
var (
	ErrBusy     = errors.New("no place or room is free")
	ErrMemory   = errors.New("memory is short")
	ErrResults  = errors.New("the results could never fit")
	ErrDocument = errors.New("the document needs more memory than the server allows (--max-memory)")
	ErrIdle     = errors.New("the caller took too long")
	ErrStopped  = errors.New("the wait was stopped")
)

// Limits are a server's capacity.
type Limits struct {
	// Scans bounds the scans in flight, and Bytes their messages and results. Memory bounds the process.
	Scans, Bytes, Memory int64
	// Message is the most that grpc-go reads of one message.
	Message int64
	// QueueTime bounds the work that may be waiting for each processor when a large call is let in.
	QueueTime time.Duration
	// Idle is how long a caller may take to send, or to accept, one message.
	Idle time.Duration
}

// LargeShare is how much of a capacity large calls may hold. The rest is kept for small ones.
func LargeShare(capacity int64) int64 { return capacity - capacity/4 }

// A Load is all that is in flight on one server.
type Load struct {
	limits Limits
	// watches counts the streams that scan nothing.
	scans, watches, bytes capacity
	// documents is the memory for unpacking and reading them: half of the limit.
	documents capacity
	turns     scheduler
	// started counts the large calls that are part way through a scan, and unstarted those that wait to be.
	started   *semaphore.Weighted
	unstarted atomic.Int64

	arrivals arrivals
	timers   sync.Pool // of waits for callers
	// unread is the size of the responses that are on their way, which large calls must leave room for.
	unread atomic.Int64
	// short says that the heap is past 3/4 of its limit. shed is closed, and replaced, each time that it is past 7/8.
	short atomic.Bool
	shed  atomic.Pointer[chan struct{}]

	mu    sync.Mutex
	conns map[*Conn]struct{}
}

// New returns an idle load. Memory is bounded only while Guard runs.
func New(l Limits) *Load {
	load := &Load{
		limits: l, scans: newCapacity(l.Scans), watches: newCapacity(l.Scans), bytes: newCapacity(l.Bytes), documents: newCapacity(l.Memory / 2),
		turns: scheduler{width: runtime.GOMAXPROCS(0)}, conns: map[*Conn]struct{}{},
	}
	load.started = semaphore.NewWeighted(int64(max(maxStarted, 4*load.turns.width)))
	load.timers.New = func() any { return time.NewTimer(l.Idle) }
	load.shed.Store(new(make(chan struct{})))
	return load
}

// room returns the bytes that are free for large calls. It is negative if responses have overfilled it.
func (l *Load) room() int64 {
	return LargeShare(l.limits.Bytes) - l.bytes.inLarge.Load() - l.unread.Load()
}

// A Claim is what one call holds of the load. Only the call's own goroutine uses it.
type Claim struct {
	load *Load
	// bytes is for the call's message, and results for what a request of many fields grows into.
	scan, watch, bytes, results share
	// document is docBytes, rounded up.
	document share
	docBytes int64
	// uncounted is the size of the results that are not yet in results.
	uncounted int64
	streaming bool
	started   bool
	turn      turn
	cancel    context.CancelCauseFunc
	refusal   error
}

// Claim starts a call's claim, which must be released. It calls cancel if the call proves too dear to go on.
func (l *Load) Claim(cancel context.CancelCauseFunc) Claim { return Claim{load: l, cancel: cancel} }

// enter claims a place among the scans in flight.
func (c *Claim) enter(large bool) error {
	if large && c.load.turns.backlog(c.load.unstarted.Load()) > c.load.limits.QueueTime || !c.load.scans.try(&c.scan, 1, large) {
		return ErrBusy
	}
	return nil
}

// Stream claims a place for a stream that scans.
func (c *Claim) Stream() error {
	c.streaming = true
	return c.enter(true)
}

// Watch claims a place for a stream that does not. Anonymous ones cannot take every place.
func (c *Claim) Watch(anonymous bool) error {
	if c.streaming = true; !c.load.watches.try(&c.watch, 1, anonymous) {
		return ErrBusy
	}
	return nil
}

// Message claims room for a message of n bytes, in place of the one before. A single call is
// refused at once if there is none. An open stream waits, which slows its sender, but not
// for a small message: that is a fraction of what it may send ahead in any case.
func (c *Claim) Message(ctx context.Context, n int64) error {
	large := n > SmallBytes
	switch {
	case (large || c.streaming) && c.load.short.Load():
		return ErrMemory
	case c.streaming && large:
		return c.load.bytes.wait(ctx, &c.bytes, n)
	case c.streaming:
		return nil
	}
	if c.enter(large) != nil || !c.load.bytes.try(&c.bytes, n, large) || large && c.load.room() < 0 {
		c.Release()
		return ErrBusy
	}
	c.turn.size = n
	return nil
}

// Result claims room for n more bytes of results. It also fails if the call has been refused meanwhile.
func (c *Claim) Result(n int64) error {
	if c.uncounted += n; c.uncounted <= freeResultBytes || c.refusal != nil {
		return c.refusal
	}
	n, c.uncounted, c.results.large = c.uncounted, 0, true
	if c.bytes.n+c.results.n+n > LargeShare(c.load.limits.Bytes) {
		return ErrResults
	}
	if !c.load.bytes.grow(&c.results, n) {
		return ErrBusy
	}
	return nil
}

// Document claims n more bytes of memory for reading a document, or gives back -n. If they could never
// be free, only that document fails. If they are taken for now, the call is refused.
func (c *Claim) Document(n int64) error {
	const unit, small = 1 << 20, 32 << 20 // A PDF of a few pages is small.
	want := (c.docBytes + n + unit - 1) / unit * unit
	switch large := want > small; {
	case n > 0 && want > LargeShare(c.load.limits.Memory/2):
		return ErrDocument
	case n < 0 || want <= c.document.n:
		c.load.documents.shrink(&c.document, want)
	case large && c.load.short.Load(), !c.load.documents.try(&c.document, want, large):
		c.refusal = ErrBusy
		c.cancel(c.refusal)
		return c.refusal
	}
	c.docBytes += n
	return nil
}

// TakeTurn comes before and during all scanning. It keeps a fresh turn, and otherwise queues for one.
// It returns without one if ctx ends, which it does if a small call proves large and cannot be let in as that.
func (c *Claim) TakeTurn(ctx context.Context) {
	if c.turn.held && time.Since(c.turn.start) < slice {
		return
	}
	switch {
	case c.scan.n > 0 && !c.scan.large && c.turn.work >= smallWork:
		// It is part way already, so it cannot wait to start.
		if c.started = c.enter(true) == nil && c.load.started.TryAcquire(1); !c.started {
			c.refusal = ErrBusy
			c.cancel(ErrBusy)
		}
	case c.scan.large && !c.started:
		c.load.unstarted.Add(1)
		c.started = c.load.started.Acquire(ctx, 1) == nil
		c.load.unstarted.Add(-1)
	}
	if ctx.Err() == nil {
		c.load.turns.take(ctx, &c.turn, c.scan.large || c.turn.work >= smallWork)
	}
}

// EndTurn must come before any wait for the caller or the store.
func (c *Claim) EndTurn() {
	if c.load.turns.end(&c.turn); c.started {
		c.load.started.Release(1)
		c.started = false
	}
}

// MessageDone gives back what the call held for its last message.
func (c *Claim) MessageDone() {
	c.EndTurn()
	c.load.bytes.release(&c.bytes)
}

// Release gives back everything.
func (c *Claim) Release() {
	c.MessageDone()
	c.load.bytes.release(&c.results)
	c.load.documents.release(&c.document)
	c.load.scans.release(&c.scan)
	c.load.watches.release(&c.watch)
}

// A capacity is drawn on by all calls. Large ones draw on their share of it as well.
type capacity struct {
	all, large *semaphore.Weighted
	// inLarge is what large calls hold, which a semaphore does not tell.
	inLarge *atomic.Int64
}

func newCapacity(n int64) capacity {
	return capacity{semaphore.NewWeighted(n), semaphore.NewWeighted(LargeShare(n)), new(atomic.Int64)}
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
	if s.n += n; s.large {
		c.inLarge.Add(n)
	}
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
	c.inLarge.Add(n)
	return nil
}

func (c capacity) release(s *share) { c.shrink(s, 0) }

// shrink gives back all but n of what s holds.
func (c capacity) shrink(s *share, n int64) {
	if s.n <= n {
		return
	}
	c.all.Release(s.n - n)
	if s.large {
		c.inLarge.Add(n - s.n)
		c.large.Release(s.n - n)
	}
	s.n = n
}
