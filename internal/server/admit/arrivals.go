package admit

import (
	"container/list"
	"sync"
)

// grpc-go tells a message's size only once all of it has arrived, and a busy client sends thousands at once,
// a frame of each in turn. What they hold meanwhile is estimated from the one thing that can be seen: the bytes
// that a connection reads are shared equally among the calls that are waiting on it. Whenever a message has
// arrived its true size is known, and the difference goes to the others.

// sweepBytes is how much is read between sweeps.
const sweepBytes = 1 << 20

// arrivals are the first messages of calls, while they are on their way.
type arrivals struct {
	mu sync.Mutex
	// waiting holds each *arrival, oldest first.
	waiting list.List
	unswept int
}

// inflow is one connection's part in the arrivals, and is under their lock.
type inflow struct {
	waiting int
	// each is what a call would have been sent if it had always been waiting.
	each float64
}

type arrival struct {
	from *inflow
	// start is from.each when the call began to wait.
	start   float64
	element *list.Element
	// crowded is closed if there is no room for it.
	crowded chan struct{}
	refused bool
}

// size is capped, since bytes that belong to no message gather on a call that waits for long.
func (a *arrival) size(most int64) float64 { return min(a.from.each-a.start, float64(most)) }

// spread shares n bytes, which may be negative, among the calls that are waiting.
func (f *inflow) spread(n float64) {
	if f.waiting == 0 {
		f.each = 0
	} else {
		f.each += n / float64(f.waiting)
	}
}

// Receive is Await for recv, which receives one message and returns its size. A call's first message
// takes room while it arrives if it is counted, and then fails with ErrBusy if it is large and finds none.
func (c *Conn) Receive(stop <-chan struct{}, counted bool, recv func() (int, error)) error {
	all, a := &c.load.arrivals, &arrival{from: &c.inflow}
	if counted {
		a.crowded = make(chan struct{})
		all.mu.Lock()
		a.start, a.element = c.inflow.each, all.waiting.PushBack(a)
		c.inflow.waiting++
		all.mu.Unlock()
	}
	var size int
	err := c.load.await(stop, a.crowded, func() (err error) {
		size, err = recv()
		return err
	})

	all.mu.Lock()
	defer all.mu.Unlock()
	var excess float64
	if counted {
		excess = a.size(c.load.limits.Message)
		all.waiting.Remove(a.element)
		c.inflow.waiting--
	}
	if err == nil {
		excess -= float64(size)
	} else {
		excess = 0 // What it held has gone with it.
	}
	c.inflow.spread(excess)
	return err
}

func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	all := &c.load.arrivals
	all.mu.Lock()
	defer all.mu.Unlock()
	c.inflow.spread(float64(n))
	if all.unswept += n; all.unswept >= sweepBytes {
		all.unswept = 0
		all.sweep(c.load.room(), c.load.limits.Message)
	}
	return n, err
}

// sweep refuses the large arrivals for which older ones leave no room. So some always finish,
// however many begin, and one that is alone is never refused on an estimate.
func (all *arrivals) sweep(room, most int64) {
	var ahead float64
	for e := all.waiting.Front(); e != nil; e = e.Next() {
		a := e.Value.(*arrival)
		switch size := a.size(most); {
		case a.refused || size <= SmallBytes:
		case ahead > float64(max(room, 0)):
			a.refused = true
			close(a.crowded)
		default:
			ahead += size
		}
	}
}
