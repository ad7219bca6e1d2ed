package admit

import (
	"errors"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// endless is a connection that fills every read.
type endless struct{ net.Conn }

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func carry(c *Conn, n int) {
	for frame := make([]byte, 16<<10); n > 0; n -= len(frame) {
		_, _ = c.Read(frame) // It cannot fail.
	}
	time.Sleep(2 * lastChance)
}

// expect starts a receive. The result ends it with a message of so many bytes, unless it has failed.
func expect(c *Conn, counted bool) (arrive func(size int) error) {
	sized, done := make(chan int, 1), make(chan error)
	go func() { done <- c.Receive(nil, counted, func() (int, error) { return <-sized, nil }) }()
	synctest.Wait()
	return func(size int) error {
		sized <- size
		return <-done
	}
}

func TestArrivalsTakeRoomOldestFirst(t *testing.T) {
	const mib = 1 << 20
	for name, c := range map[string]struct {
		// Ten calls wait on one connection, which has room for 12 MiB.
		traffic func(*Load, *Conn)
		pass    int
	}{
		"all fit":  {func(_ *Load, c *Conn) { carry(c, 10*mib) }, 10},
		"too many": {func(_ *Load, c *Conn) { carry(c, 14*mib) }, 9},
		"small ones": {func(l *Load, c *Conn) {
			l.unread.Store(12 * mib)
			carry(c, 9*SmallBytes)
			carry(l.Track(endless{}), mib)
		}, 10},
		"no room at all":  {func(l *Load, c *Conn) { l.unread.Store(13 * mib); carry(c, mib) }, 1},
		"others' traffic": {func(l *Load, _ *Conn) { carry(l.Track(endless{}), 100*mib) }, 10},
		"admitted calls": {func(l *Load, c *Conn) {
			_ = new(l.Claim(nil)).Message(t.Context(), 11*mib+mib/2) // It fits.
			carry(c, mib)
		}, 6},
		"whole messages between": {func(_ *Load, c *Conn) {
			for i := range 100 {
				arrive := expect(c, i%2 == 0)
				carry(c, mib)
				_ = arrive(mib) // There is room.
			}
		}, 10},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := New(Limits{Scans: 8, Bytes: 16 * mib, Message: 8 * mib, Idle: time.Hour})
			conn, calls := l.Track(endless{}), []func(int) error{}
			for range 10 {
				calls = append(calls, expect(conn, true))
			}
			c.traffic(l, conn)
			var refused []bool
			for _, arrive := range calls {
				refused = append(refused, errors.Is(arrive(0), ErrBusy))
			}
			if want := append(make([]bool, c.pass), slices.Repeat([]bool{true}, 10-c.pass)...); !slices.Equal(refused, want) {
				t.Errorf("%s: refused %v, want %v", name, refused, want)
			}
			if l.arrivals.waiting.Len() != 0 || conn.inflow != (inflow{}) {
				t.Errorf("%s: %+v is left", name, conn.inflow)
			}
		})
	}
}
