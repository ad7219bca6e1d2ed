package quarantine

import (
	"context"
	"sync"
)

// lines orders the visits to each page within this process. Without it, a large old version could
// be held after a small new one had passed, and an allow would then release it over the new one.
type lines struct {
	mu sync.Mutex
	// last holds, for each page that has visits, a channel that is closed when all have left.
	last map[string]chan struct{}
}

// join returns a channel that is closed when the page's earlier visits have left, or nil if it has none.
func (l *lines) join(page string) (ahead <-chan struct{}, leave func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.last == nil {
		l.last = map[string]chan struct{}{}
	}
	mine := make(chan struct{})
	ahead, l.last[page] = l.last[page], mine
	finish := func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if close(mine); l.last[page] == mine {
			delete(l.last, page)
		}
	}
	if ahead == nil {
		return nil, finish
	}
	return ahead, func() {
		go func() { // A visit that gives up must not let the next one pass those before it.
			<-ahead
			finish()
		}()
	}
}

// awaitEarlier waits for the visits ahead of v, and looks again for entries, which they may have made.
func (s *Store) awaitEarlier(ctx context.Context, v *visit, ahead <-chan struct{}) error {
	if ahead == nil {
		return nil
	}
	select {
	case <-ahead:
		now, err := s.peek(ctx, v)
		v.known = now.known
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
