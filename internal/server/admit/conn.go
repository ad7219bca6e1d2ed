package admit

import (
	"cmp"
	"log/slog"
	"maps"
	"net"
	"slices"
	"sync/atomic"
	"time"
)

// A Conn is a gRPC connection that knows about how much its caller has left unread. grpc-go keeps a response
// until then, and does not tell when that is. Nor can it drop one, except by closing the connection.
type Conn struct {
	net.Conn
	load   *Load
	inflow inflow
	// unread is what was queued less what was written. A response that was cancelled stays in it for good.
	// So what has stayed for a whole period is stale: it no longer counts as in flight, and is left to Guard.
	// least is the low point of this period. Only Guard uses those two.
	unread       atomic.Int64
	stale, least int64
	// calls counts those in progress. active is when one last ended or a byte was written, since epoch.
	calls, active atomic.Int64
	// Resumable says that what is unread may be a stream that its caller must resume or repeat in any case.
	Resumable atomic.Bool
}

var epoch = time.Now()

// Track returns conn as a Conn.
func (l *Load) Track(conn net.Conn) *Conn {
	c := &Conn{Conn: conn, load: l}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns[c] = struct{}{}
	return c
}

// Begin and End bracket a call.
func (c *Conn) Begin() { c.calls.Add(1) }

// End must follow the call's last Queue.
func (c *Conn) End() {
	c.active.Store(int64(time.Since(epoch)))
	c.calls.Add(-1)
}

// Queue notes that grpc-go is given n bytes to send.
func (c *Conn) Queue(n int) {
	if c.unread.Add(int64(n)); n > SmallBytes {
		c.load.unread.Add(int64(n)) // Until the next count.
	}
}

func (c *Conn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.unread.Add(-min(int64(n), c.unread.Load())) // Framing is written, but was not counted.
	c.active.Store(int64(time.Since(epoch)))
	return n, err
}

// Close closes the connection, which fails all its calls.
func (c *Conn) Close() error {
	c.load.mu.Lock()
	delete(c.load.conns, c)
	c.load.mu.Unlock()
	return c.Conn.Close()
}

func (l *Load) connections() []*Conn {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.conns))
}

// countUnread adds up what is unread and not stale.
func (l *Load) countUnread(newPeriod bool) {
	var sum int64
	for _, c := range l.connections() {
		n := c.unread.Load()
		c.stale, c.least = min(c.stale, n), min(c.least, n)
		if newPeriod {
			c.stale, c.least = c.least, n
		}
		sum += n - c.stale
	}
	l.unread.Store(sum)
}

// closeUnread closes connections, worst first, until the rest have left no more than an eighth of the limit unread.
func (l *Load) closeUnread(log *slog.Logger) {
	conns, sum := l.connections(), int64(0)
	slices.SortFunc(conns, func(a, b *Conn) int { return cmp.Compare(a.unread.Load(), b.unread.Load()) })
	for _, c := range conns {
		if sum += c.unread.Load(); sum > l.limits.Memory/8 {
			log.Warn("too many responses are left unread, so a connection is closed", "peer.address", c.RemoteAddr().String())
			c.Close()
		}
	}
}

// CloseResumable closes the resumable connections on which nothing has run or been written for so long.
// A stopping server would otherwise wait until their callers had read all.
func (l *Load) CloseResumable(quiet time.Duration) {
	for _, c := range l.connections() {
		if c.Resumable.Load() && c.calls.Load() == 0 && time.Since(epoch)-time.Duration(c.active.Load()) > quiet {
			c.Close()
		}
	}
}
