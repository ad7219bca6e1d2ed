// Package parallel runs work on every core and keeps the results in order.
package parallel

import (
	"context"
	"iter"
	"runtime"
)

// Map calls work on each item, on GOMAXPROCS goroutines, and emit on each
// result in the items' order, on the caller's goroutine. Each core runs at most
// lead items ahead of the oldest result not yet emitted, which bounds memory.
//
// Map returns the first error from items, work or emit in that same order, or
// ctx's. After an error it does not wait for a read in items that blocks.
func Map[In, Out any](
	ctx context.Context, lead int, items iter.Seq2[In, error],
	work func(context.Context, In) (Out, error), emit func(Out) error,
) error {
	type task struct {
		in   In
		out  Out
		err  error
		done chan struct{}
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	cores := runtime.GOMAXPROCS(0)
	todo, order := make(chan *task, cores*lead), make(chan *task, cores*lead)
	go func() {
		defer close(order)
		defer close(todo)
		for in, err := range items {
			t := &task{in: in, err: err, done: make(chan struct{})}
			if !send(ctx, order, t) || !send(ctx, todo, t) {
				return
			}
		}
	}()
	for range cores {
		go func() {
			for t := range todo {
				if t.err == nil && ctx.Err() == nil {
					t.out, t.err = work(ctx, t.in)
				}
				close(t.done)
			}
		}()
	}

	for {
		t, more := receive(ctx, order)
		if !more {
			return ctx.Err()
		}
		receive(ctx, t.done)
		if err := ctx.Err(); err != nil {
			return err
		}
		if t.err != nil {
			return t.err
		}
		if err := emit(t.out); err != nil {
			return err
		}
	}
}

// Values returns the elements of s as items for Map.
func Values[T any](s []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, v := range s {
			if !yield(v, nil) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, c chan<- T, v T) bool {
	select {
	case c <- v:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, c <-chan T) (v T, ok bool) {
	select {
	case v, ok = <-c:
	case <-ctx.Done():
	}
	return v, ok
}
