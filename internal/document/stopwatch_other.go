//go:build !linux

package document

import "time"

// threadStopwatch makes do with the clock on the wall.
func threadStopwatch() func() time.Duration { return wallStopwatch() }
