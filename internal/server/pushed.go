package server

import (
	"context"
	"time"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// followInterval is how often a replica asks the store whether rules were pushed to another.
// It leaves most of two seconds for compiling them.
const followInterval = 250 * time.Millisecond

// storeWait is how long a reload waits to read the store, which may be gone for good.
const storeWait = 5 * time.Second

// follow reloads whenever the stored rules change, until ctx ends. Without the store, the live set stays.
func (l *liveRules) follow(ctx context.Context) {
	tick, lost := time.Tick(followInterval), false
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		version, err := l.store.RulesVersion(ctx)
		switch {
		case ctx.Err() != nil:
		case err != nil && !lost:
			l.log.WarnContext(ctx, "the store is lost; the last good rules stay", "error", err)
		case err == nil && lost:
			l.log.InfoContext(ctx, "the store is back")
		}
		if lost = err != nil; !lost {
			l.catchUp(ctx, version)
		}
	}
}

// catchUp reloads unless this version of the stored rules has been tried.
func (l *liveRules) catchUp(ctx context.Context, version int64) {
	l.reloading.Lock()
	tried := version == l.tried
	l.reloading.Unlock()
	if !tried {
		_, _ = l.reload(ctx, reload{trigger: "store"}) // It logs its own outcome.
	}
}

// pushedFor returns the pushed files that a reload uses: its own, or else the stored ones and their
// version. If the store cannot say, a reload that is this replica's own affair keeps the live ones.
func (l *liveRules) pushedFor(ctx context.Context, r reload) ([]rules.File, int64, error) {
	if r.pushed != nil {
		return r.pushed, 0, nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeWait)
	defer cancel()
	files, version, err := l.store.PushedRules(ctx)
	if err != nil && !r.share {
		return l.current.Load().pushed, l.tried, nil
	}
	return files, version, err
}

// publish stores files, and has every other replica reload. Nil keeps those that were read at version read.
func (l *liveRules) publish(ctx context.Context, files []rules.File, read int64) error {
	version, err := l.store.PushRules(context.WithoutCancel(ctx), files)
	if err == nil && (files != nil || version == read+1) { // Else another push came between, which follow will see.
		l.tried = version
	}
	return err
}
