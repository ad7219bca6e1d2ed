package admit

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"time"

	"golang.org/x/time/rate"
)

const (
	// guardInterval is how often the heap is looked at. Loopback carries some 40 MB in that time.
	guardInterval = 20 * time.Millisecond
	// Left alone, the collector lets a heap double. One of large messages is cheap to collect sooner.
	maxGarbage = 64 << 20
	// lastChance is how long a message that is crowded out may still take. It may have arrived, unseen as yet.
	lastChance = 20 * time.Millisecond
)

// Guard keeps the limit on memory until ctx ends. It stands behind the others, for what they cannot count.
// A stream's chunk has no known size until all of it has arrived, a caller may never read its response, and
// what a stream keeps between chunks depends on its text. So Guard watches the live heap. Past 3/4 of the
// limit, large calls are refused, and the connections with most left unread are closed. Past 7/8, calls
// that are waiting for their callers are ended too.
func (l *Load) Guard(ctx context.Context, log *slog.Logger) {
	limit, collect := l.limits.Memory, rate.Sometimes{Interval: time.Second}
	for tick, period := time.Tick(guardInterval), time.Tick(l.limits.Idle); ; {
		select {
		case <-ctx.Done():
			return
		case <-period:
			l.countUnread(true)
		case <-tick:
			l.countUnread(false)
		}
		live, garbage := heap()
		if garbage > max(maxGarbage, live/8) {
			runtime.GC()
			live, _ = heap()
		}
		if l.short.Store(live > LargeShare(limit)); live <= LargeShare(limit) {
			continue
		}
		l.closeUnread(log)
		// The figure is from the last collection, and a server that refuses work does not start another.
		if live > limit-limit/8 {
			close(*l.shed.Swap(new(make(chan struct{}))))
			runtime.GC()
		} else {
			collect.Do(runtime.GC)
		}
	}
}

// heap returns what the last collection kept, and what has been added since.
func heap() (live, garbage int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	live = int64(samples[0].Value.Uint64())
	return live, int64(samples[1].Value.Uint64()) - live
}

// Await runs exchange, which receives or sends one gRPC message, and gives up on it with ErrMemory or ErrIdle,
// or with ErrStopped once stop is closed. The call must then end, which is the only way to end exchange.
func (l *Load) Await(stop <-chan struct{}, exchange func() error) error {
	return l.await(stop, nil, exchange)
}

// await also gives up, with ErrBusy, soon after crowded is closed.
func (l *Load) await(stop, crowded <-chan struct{}, exchange func() error) error {
	done := make(chan error, 1)
	go func() { done <- exchange() }()
	timer := l.timers.Get().(*time.Timer)
	timer.Reset(l.limits.Idle)
	defer l.timers.Put(timer)
	defer timer.Stop()
	// Nothing tells which waits hold memory. So each round ends half of them, but none that has just begun.
	for begun, late := true, ErrIdle; ; {
		select {
		case err := <-done:
			return err
		case <-timer.C:
			if len(done) == 0 {
				return late
			}
		case <-crowded:
			crowded, late = nil, ErrBusy
			timer.Reset(lastChance)
		case <-stop:
			return ErrStopped
		case <-*l.shed.Load():
			if !begun && rand.N(2) == 0 {
				return ErrMemory
			}
			begun = false
		}
	}
}
