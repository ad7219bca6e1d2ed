package document

import (
	"context"
	"runtime"
	"time"
)

// withWorkLimit returns a context that ends once the calling goroutine has worked for limit, and a function, for the
// same goroutine, that ends it and returns the work done. Waiting is not work, so a busy machine refuses no honest file.
func withWorkLimit(parent context.Context, limit time.Duration) (ctx context.Context, stop func() time.Duration) {
	runtime.LockOSThread()
	worked := threadStopwatch()
	ctx, cancel := context.WithCancel(parent)
	var check func()
	check = func() {
		if left := limit - worked(); left <= 0 {
			cancel()
		} else if ctx.Err() == nil {
			time.AfterFunc(max(left, time.Millisecond), check)
		}
	}
	first := time.AfterFunc(limit, check)
	return ctx, func() time.Duration {
		defer runtime.UnlockOSThread()
		first.Stop()
		cancel()
		return worked()
	}
}

func wallStopwatch() func() time.Duration {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}
