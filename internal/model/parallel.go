package model

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/promptsieve/promptsieve/internal/work"
)

// wakeWork is the work that pays for waking a core.
const wakeWork = 60_000

// each calls do for the items until ctx is done, on as many cores as pay. An item costs about price.
// The caller's goroutine calls pause, unless it is nil, after each turn, and the other cores wait for it.
// If any call panics, so does each.
func each[T any](ctx context.Context, pause func(), items []T, price int, do func(*T)) {
	if len(items) == 0 {
		return
	}
	var next atomic.Int64
	var failed atomic.Bool
	var paused sync.RWMutex
	run := func(after func()) {
		defer func() {
			if recover() != nil {
				failed.Store(true)
			}
		}()
		for i := next.Add(1) - 1; i < int64(len(items)) && ctx.Err() == nil; i = next.Add(1) - 1 {
			do(&items[i])
			after()
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)/(wakeWork/price+1)) - 1 {
		helpers.Go(func() { run(func() { paused.RLock(); defer paused.RUnlock() }) })
	}
	meter := work.Meter{Pause: func() {
		paused.Lock()
		defer paused.Unlock()
		pause()
	}}
	run(func() {
		if meter.Spend(price); pause != nil {
			meter.Yield()
		}
	})
	helpers.Wait()
	if failed.Load() {
		panic("a model failed")
	}
}
