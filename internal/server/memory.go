package server

import (
	"runtime"
	rtmetrics "runtime/metrics"
	"time"

	"golang.org/x/time/rate"
)

// memory is the limit behind the others, which count what callers send. What a stream keeps
// between chunks is bounded, but depends on its text: ten times as much for some as for prose.
type memory struct {
	limit   int64
	collect rate.Sometimes
}

func newMemory(limit int64) *memory {
	return &memory{limit: limit, collect: rate.Sometimes{Interval: time.Second}}
}

// check refuses more work while the live heap leaves the collector less than a quarter of the limit.
func (m *memory) check() error {
	if liveHeap() <= largeShare(m.limit) {
		return nil
	}
	// The figure is from the last collection, and a server that refuses work does not start another.
	if m.collect.Do(runtime.GC); liveHeap() <= largeShare(m.limit) {
		return nil
	}
	return busy.errorf("the server is near its limit of %s (--max-memory): try again", size(m.limit)).retry(time.Second)
}

func liveHeap() int64 {
	sample := []rtmetrics.Sample{{Name: "/gc/heap/live:bytes"}}
	rtmetrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
