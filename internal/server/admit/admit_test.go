package admit

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/encoding"
)

// These tests run on synctest's clock, where work is sleep and no timing depends on the machine.

func newLoad(scans int64, queue time.Duration) *Load {
	l := New(Limits{Scans: scans, Bytes: 1 << 30, Memory: 1 << 30, QueueTime: queue})
	l.turns.width = 2
	return l
}

// scan makes a call of size bytes that needs so much work, and returns how long it took.
func scan(l *Load, size int64, work time.Duration) (time.Duration, error) {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	c, began := l.Claim(cancel), time.Now()
	defer c.Release()
	err := c.Message(ctx, size)
	for ; err == nil && work > 0; work -= slice {
		if c.TakeTurn(ctx); ctx.Err() == nil {
			time.Sleep(min(work, slice))
		}
		err = c.Result(0)
	}
	return time.Since(began), err
}

// crowd starts n calls of 50 KB. The result waits for them, and counts those that were refused.
func crowd(l *Load, n int, work time.Duration) func() int64 {
	var calls sync.WaitGroup
	var refused atomic.Int64
	for range n {
		calls.Go(func() {
			if _, err := scan(l, 50_000, work); errors.Is(err, ErrBusy) {
				refused.Add(1)
			}
		})
	}
	return func() int64 {
		calls.Wait()
		return refused.Load()
	}
}

func TestCheapCallsPassDearOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, began := newLoad(2048, 5*time.Second), time.Now()
		wait := crowd(l, 10, time.Second)
		time.Sleep(500 * time.Millisecond)
		for _, work := range []time.Duration{slice / 50, 20 * slice} {
			if took, err := scan(l, 12, work); err != nil || took > 3*work/2 {
				t.Errorf("%v of work took %v: %v", work, took, err)
			}
		}
		if refused, took := wait(), time.Since(began); refused > 0 || took < 4900*time.Millisecond || took > 5100*time.Millisecond {
			t.Errorf("ten seconds of work on two processors took %v, and %d calls were refused", took, refused)
		}
	})
}

func TestCheapCallsDoNotStarveADearOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLoad(2048, 5*time.Second)
		var flood sync.WaitGroup
		for end := time.Now().Add(time.Second); len(l.turns.waiting) < 8; synctest.Wait() {
			flood.Go(func() {
				for time.Now().Before(end) {
					_, _ = scan(l, 12, slice/2) // There are places for all.
				}
			})
		}
		if took, err := scan(l, 50_000, 50*slice); err != nil || took > 500*slice {
			t.Errorf("took %v: %v", took, err)
		}
		flood.Wait()
	})
}

func TestSmallCallsThatProveDearAreAdmittedAsLarge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLoad(8, time.Hour)
		wait := crowd(l, 8, time.Second)
		time.Sleep(100 * time.Millisecond)
		if _, err := scan(l, 50_000, slice); err != nil {
			t.Errorf("dear calls took every place: %v", err)
		}
		if refused := wait(); refused != 2 {
			t.Errorf("%d of 8 were refused, where 6 fit", refused)
		}
	})
}

func TestABacklogRefusesOnlyLargeCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLoad(2048, 2*maxBacklog)
		wait := crowd(l, 10, time.Second)
		time.Sleep(time.Second)
		for _, tc := range []struct {
			size int64
			work time.Duration
			want error
		}{{SmallBytes + 1, slice, ErrBusy}, {100, time.Second, ErrBusy}, {SmallBytes, slice, nil}} {
			if took, err := scan(l, tc.size, tc.work); !errors.Is(err, tc.want) || took > 2*smallWork {
				t.Errorf("%+v: got %v after %v", tc, err, took)
			}
		}
		wait()
		if _, err := scan(l, SmallBytes+1, time.Second); err != nil || l.turns.running != 0 || len(l.turns.waiting) != 0 {
			t.Errorf("after the backlog: %v, with %d turns held and %d wanted", err, l.turns.running, len(l.turns.waiting))
		}
	})
}

func TestFewCallsArePartWayAtOnce(t *testing.T) {
	for _, size := range []int64{50_000, 128 << 10} {
		synctest.Test(t, func(t *testing.T) {
			l := newLoad(2048, time.Hour)
			var calls sync.WaitGroup
			for range 500 {
				calls.Go(func() { _, _ = scan(l, size, 12*slice) }) // Those that are refused hold nothing.
			}
			for range 100 {
				time.Sleep(20 * slice)
				synctest.Wait()
				l.turns.mu.Lock()
				paused := slices.DeleteFunc(slices.Clone(l.turns.waiting), func(t *turn) bool { return t.work == 0 })
				l.turns.mu.Unlock()
				if len(paused) > maxStarted+16 {
					t.Errorf("%d calls of %d bytes have paused", len(paused), size)
					break
				}
			}
			calls.Wait()
		})
	}
}

func TestFewLargeMessagesAreUnpackedAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gzip := fewAtOnce{encoding.GetCompressor("gzip").(fewAtOnce).Compressor, make(chan struct{}, 1)}
		unpack := func(n int) io.Closer {
			var packed bytes.Buffer
			w, _ := gzip.Compress(&packed)
			_, _ = w.Write(make([]byte, n))
			w.Close()
			r, _ := gzip.Decompress(&packed)
			if b, err := io.ReadAll(r); err != nil || len(b) != n {
				t.Errorf("%d bytes came back for %d: %v", len(b), n, err)
			}
			return r.(io.Closer)
		}
		first := unpack(2 * SmallBytes)
		unpack(SmallBytes).Close()
		var second atomic.Bool
		go func() { second.Store(unpack(2*SmallBytes).Close() == nil) }()
		if synctest.Wait(); second.Load() {
			t.Error("two were unpacked at once")
		}
		first.Close()
		if synctest.Wait(); !second.Load() {
			t.Error("the second was never unpacked")
		}
	})
}

func TestDocumentsShareHalfOfTheMemory(t *testing.T) {
	l := newLoad(8, 0)
	claim := func() (*Claim, context.Context) {
		ctx, cancel := context.WithCancelCause(t.Context())
		return new(l.Claim(cancel)), ctx
	}
	first, ctx := claim()
	if err := first.Document(400 << 20); !errors.Is(err, ErrDocument) || ctx.Err() != nil {
		t.Errorf("what could never fit gave %v, and its call %v", err, ctx.Err())
	}
	if err := first.Document(380 << 20); err != nil {
		t.Fatal(err)
	}
	second, ctx := claim()
	if err := second.Document(20 << 20); err != nil {
		t.Errorf("a small document gave %v", err)
	}
	if err := second.Document(100 << 20); !errors.Is(err, ErrBusy) || !errors.Is(context.Cause(ctx), ErrBusy) {
		t.Errorf("what does not fit now gave %v", err)
	}
	second.Release()
	third, _ := claim()
	if err := errors.Join(first.Document(-300<<20), third.Document(300<<20)); err != nil {
		t.Errorf("what was given back is not free: %v", err)
	}
}
