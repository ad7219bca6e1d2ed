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
	// Calls that are in their first slice may run this many to a processor, so that
	// a tiny one gets past those that cannot pause, as while they decode a large message.
	firstSliceWidth = 4
	// maxBacklog is the most that one waiting call adds to the backlog, however long it has worked.
	maxBacklog = 100 * slice
)

// A scheduler lets width calls work at once. The next is the one that has worked least ("least attained
// service"), so a cheap call passes dear ones without anyone knowing beforehand which is which.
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
	work    time.Duration
	held    bool
	start   time.Time
	granted chan struct{}
}

// backlog estimates the work that is waiting for each processor: a call will need about as much again as it has had.
func (s *scheduler) backlog() (sum time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.waiting {
		sum += min(max(t.work, slice), maxBacklog)
	}
	return sum / time.Duration(s.width)
}

// take gives up t's turn, if it has one, and waits for the next, or for the end of ctx.
func (s *scheduler) take(ctx context.Context, t *turn) {
	again := t.held
	s.mu.Lock()
	s.settle(t)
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

// dispatch grants the turns that are free.
func (s *scheduler) dispatch() {
	for len(s.waiting) > 0 {
		next, width := 0, s.width
		for i, t := range s.waiting {
			if t.work < s.waiting[next].work {
				next = i
			}
		}
		if s.waiting[next].work < slice {
			width *= firstSliceWidth
		}
		if s.running >= width {
			return
		}
		if next > 0 && s.overdue == nil && time.Now().After(s.nextOverdue) {
			next, s.overdue = 0, s.waiting[0]
		}
		t := s.waiting[next]
		s.waiting = slices.Delete(s.waiting, next, next+1)
		s.running++
		if t.held = true; t.granted != nil {
			close(t.granted)
		}
	}
}
