package parallel

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"
)

func TestOrderHoldsWhenLaterWorkFinishesFirst(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	want, lastDone := []int{0, 1, 2, 3}, make(chan struct{})
	var got []int
	err := Map(t.Context(), 4, Values(want), func(_ context.Context, i int) (int, error) {
		switch i {
		case 0:
			<-lastDone
		case 3:
			close(lastDone)
		}
		return i, nil
	}, func(i int) error { got = append(got, i); return nil })
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestAnErrorFollowsTheResultsBeforeIt(t *testing.T) {
	broken, release := errors.New("broken"), make(chan struct{})
	defer close(release)
	items := func(yield func(int, error) bool) {
		_ = yield(0, nil) && yield(1, nil) && yield(2, broken)
		<-release // A read that blocks must not hold the error back.
	}
	var got []int
	err := Map(t.Context(), 1, items, func(_ context.Context, i int) (int, error) { return i, nil },
		func(i int) error { got = append(got, i); return nil })
	if !errors.Is(err, broken) || !slices.Equal(got, []int{0, 1}) {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestCancellationIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := Map(ctx, 1, Values(make([]int, 100)), func(context.Context, int) (int, error) { return 0, nil },
		func(int) error { cancel(); return nil })
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
}
