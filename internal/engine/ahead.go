package engine

// This file is a fast path. The plain algorithm takes each block through all the stages:
//
//	s.front.read(b, ...)
//	s.step(b)
//
// In a large text the front runs a few blocks ahead on another core, with the same result.

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// A lookahead is a front at work on a goroutine of its own.
type lookahead struct {
	blocks *aheadBlocks
	// The front fills the free blocks, and closes ready when it ends. That is early only after stop, or a fault.
	free, ready chan *block
	fault       any
	stopped     atomic.Bool
	running     sync.WaitGroup
}

// aheadBlocks lets the front ride out a few milliseconds without its core.
type aheadBlocks [12]block

// leastAhead is the least text that pays for waking a core.
const leastAhead = 4 * blockSize

var blockSets = sync.Pool{New: func() any { return new(aheadBlocks) }}

// lookAhead starts the front on the rest of the input, or returns nil if that would not pay.
// A scan that takes turns with others keeps to its one core.
func (s *scan) lookAhead() *lookahead {
	if s.source.end()-s.fed < leastAhead || s.cfg.Pause != nil || runtime.GOMAXPROCS(0) == 1 {
		return nil
	}
	a := &lookahead{blocks: blockSets.Get().(*aheadBlocks)}
	a.free, a.ready = make(chan *block, len(a.blocks)), make(chan *block, len(a.blocks))
	for i := range a.blocks {
		a.free <- &a.blocks[i]
	}
	lines := &s.reader.borrow().layout
	a.running.Go(func() {
		defer close(a.ready)
		defer func() { a.fault = recover() }()
		for b := range a.free {
			s.front.read(b, &s.source, lines)
			final := b.final
			if a.ready <- b; final || a.stopped.Load() {
				return
			}
		}
	})
	return a
}

// next passes the next block to step. It panics if the front did.
func (a *lookahead) next(step func(*block)) {
	b, ok := <-a.ready
	if !ok {
		panic(a.fault)
	}
	step(b)
	a.free <- b
}

// stop returns once the front has let go of the input.
func (a *lookahead) stop() {
	a.stopped.Store(true)
	close(a.free)
	a.running.Wait()
	blockSets.Put(a.blocks)
}
