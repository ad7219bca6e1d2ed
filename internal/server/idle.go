package server

import (
	"context"
	"time"

	"google.golang.org/grpc/tap"
)

// A watchdog ends a gRPC call whose caller keeps it waiting for a message.
type watchdog struct {
	cancel context.CancelCauseFunc
	timer  *time.Timer
}

type watchdogKey struct{}

// watchForIdle gives a new call its watchdog. Only here can the context that
// grpc-go's reads wait on be replaced with one that we can cancel.
func watchForIdle(ctx context.Context, _ *tap.Info) (context.Context, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	return context.WithValue(ctx, watchdogKey{}, &watchdog{cancel: cancel}), nil
}

func watchdogOf(ctx context.Context) *watchdog { return ctx.Value(watchdogKey{}).(*watchdog) }

// arm ends the call after idle, unless the timer is stopped first.
func (w *watchdog) arm(idle time.Duration) *time.Timer {
	if cancel := w.cancel; w.timer == nil {
		w.timer = time.AfterFunc(idle, func() { cancel(errIdle(idle)) })
	} else {
		w.timer.Reset(idle)
	}
	return w.timer
}

func errIdle(idle time.Duration) error {
	return idleTimeout.errorf("the caller took over %s (--idle-timeout) to send or accept a message", idle)
}
