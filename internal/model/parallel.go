package model

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// each calls do for the items until ctx is done, on one core for every perCore of them.
// If any call panics, so does each.
func each[T any](ctx context.Context, items []T, perCore int, do func(*T)) {
	if len(items) == 0 {
		return
	}
	var next atomic.Int64
	var failed atomic.Bool
	work := func() {
		defer func() {
			if recover() != nil {
				failed.Store(true)
			}
		}()
		for i := next.Add(1) - 1; i < int64(len(items)) && ctx.Err() == nil; i = next.Add(1) - 1 {
			do(&items[i])
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)/perCore) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	if failed.Load() {
		panic("a model failed")
	}
}
