package admit

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	// slice is how long a call works before it offers its turn to the others.
	slice = time.Millisecond
	// Small calls in their first slice may run this many to a processor, so that
	// a tiny one gets past those that cannot pause, as while they decode a large message.
	firstSliceWidth = 4
	// maxBacklog is the most that one waiting call adds to the backlog, however long it has worked.
	maxBacklog = 100 * slice
	// largeRank is past that of any small call.
	largeRank = SmallBytes + 1
)

// A scheduler lets width calls work at once. Small calls go first, shortest first, until they have worked
// enough to be large. Of large ones, the next is the one that has worked least ("least attained service").
// So a cheap call passes dear ones without anyone knowing beforehand which is which.
// Lest a flood of cheap calls starve the rest, a quarter of one processor goes to the longest waiting.
type scheduler struct {
	width int

	mu      sync.Mutex
	running int
	// waiting is in order of arrival. A walk over thousands costs a hundredth of a slice.
	waiting []*turn
	// overdue is the turn that is running for having waited longest. There is no other before nextOverdue.
	overdue     *turn
	nextOverdue time.Time
}

// A turn is one call's standing with the scheduler.
type turn struct {
	size int64
	work time.Duration
	// rank orders the waiting, lowest first.
	rank    int64
	held    bool
	start   time.Time
	granted chan struct{}
}

// backlog estimates the work that is waiting for each processor: a call will need about as
// much again as it has had, and each of the unstarted about as much as those.
func (s *scheduler) backlog(unstarted int64) (sum time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.waiting {
		sum += min(max(t.work, slice), maxBacklog)
	}
	sum += sum / time.Duration(max(len(s.waiting), 1)) * time.Duration(unstarted)
	return sum / time.Duration(s.width)
}

// take gives up t's turn, if it has one, and waits for the next, or for the end of ctx.
func (s *scheduler) take(ctx context.Context, t *turn, large bool) {
	again := t.held
	s.mu.Lock()
	s.settle(t)
	switch {
	case large:
		t.rank = largeRank + int64(t.work)
	case t.work > 0: // It goes before its like, lest all of them be part way at once.
		t.rank = t.size - 1
	default:
		t.rank = t.size
	}
	s.waiting = append(s.waiting, t)
	s.dispatch()
	if !t.held {
		t.granted = make(chan struct{})
		s.mu.Unlock()
		select {
		case <-t.granted:
		case <-ctx.Done():
		}
		s.mu.Lock()
		if t.granted = nil; !t.held {
			s.waiting = slices.DeleteFunc(s.waiting, func(w *turn) bool { return w == t })
		}
	}
	s.mu.Unlock()
	if again {
		runtime.Gosched() // Or new calls would not get as far as the queue until the runtime preempted this one.
	}
	t.start = time.Now()
}

func (s *scheduler) end(t *turn) {
	if t.held {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.settle(t)
		s.dispatch()
	}
}

// settle ends t's turn. One counts as two slices at most: the rest is likelier a busy machine than a dear call.
func (s *scheduler) settle(t *turn) {
	if !t.held {
		return
	}
	took := time.Since(t.start)
	t.work, t.held = t.work+min(took, 2*slice), false
	if s.running--; t == s.overdue {
		s.overdue, s.nextOverdue = nil, t.start.Add(4*took)
	}
}

// longestWaiting starts no small call while another is part way, or they would pile up.
func (s *scheduler) longestWaiting() int {
	if !slices.ContainsFunc(s.waiting, func(t *turn) bool { return t.rank < largeRank && t.work > 0 }) {
		return 0
	}
	return slices.IndexFunc(s.waiting, func(t *turn) bool { return t.rank >= largeRank || t.work > 0 })
}

// dispatch grants the turns that are free.
func (s *scheduler) dispatch() {
	for len(s.waiting) > 0 {
		next, width := 0, s.width
		for i, t := range s.waiting {
			if t.rank < s.waiting[next].rank {
				next = i
			}
		}
		if t := s.waiting[next]; t.rank < largeRank && t.work < slice {
			width *= firstSliceWidth
		}
		if s.running >= width {
			return
		}
		if next > 0 && s.overdue == nil && time.Now().After(s.nextOverdue) {
			next = s.longestWaiting()
			s.overdue = s.waiting[next]
		}
		t := s.waiting[next]
		s.waiting = slices.Delete(s.waiting, next, next+1)
		s.running++
		if t.held = true; t.granted != nil {
			close(t.granted)
		}
	}
}
