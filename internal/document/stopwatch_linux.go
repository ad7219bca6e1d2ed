package document

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadStopwatch measures the calling thread's processor time. Any thread may read it.
func threadStopwatch() func() time.Duration {
	const perThread, scheduled = 4, 2 // as in pthread_getcpuclockid
	clock, wall := int32(^unix.Gettid()<<3|perThread|scheduled), wallStopwatch()
	var start unix.Timespec
	if unix.ClockGettime(clock, &start) != nil {
		return wall
	}
	return func() time.Duration {
		var now unix.Timespec
		if unix.ClockGettime(clock, &now) != nil {
			return wall()
		}
		return time.Duration(now.Nano() - start.Nano())
	}
}
