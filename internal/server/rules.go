package server

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// liveRules holds the rule set that new calls use. A call loads the pointer once and keeps that
// set to its end, so a reload never waits for a scan, nor a scan for a reload.
type liveRules struct {
	dir     string
	store   pushStore
	log     *slog.Logger
	metrics *metrics
	// reloading orders reloads. Scans do not take it.
	reloading sync.Mutex
	// tried, under reloading, is the version of the stored files that was last compiled, well or not.
	tried   int64
	current atomic.Pointer[loadedRules]
	// storeLost says that the last look at the store failed.
	storeLost atomic.Bool
}

// A pushStore keeps the rule files that were pushed. *quarantine.Store is one.
type pushStore interface {
	RulesVersion(context.Context) (int64, error)
	PushedRules(context.Context) ([]rules.File, int64, error)
	PushRules(context.Context, []rules.File) (int64, error)
}

// loadedRules is a compiled set, with the pushed files that went into it.
type loadedRules struct {
	set    *rules.Set
	pushed []rules.File
}

func newLiveRules(ctx context.Context, dir string, store pushStore, log *slog.Logger, m *metrics) (*liveRules, error) {
	pushed, version, err := store.PushedRules(ctx)
	if err != nil {
		return nil, err
	}
	l := &liveRules{dir: dir, store: store, log: log, metrics: m, tried: version}
	first, err := l.compile(pushed)
	if err != nil && len(pushed) > 0 {
		// Only a running server can replace them, so they must not keep it from starting.
		log.ErrorContext(ctx, "the stored rules were refused; starting without them", "error", err)
		m.reloaded("store", "refused")
		first, err = l.compile(nil)
	}
	if err != nil {
		return nil, err
	}
	l.current.Store(first)
	return l, m.observeRules(l.set)
}

func (l *liveRules) set() *rules.Set { return l.current.Load().set }

func (l *liveRules) compile(pushed []rules.File) (*loadedRules, error) {
	if l.dir == "" && len(pushed) == 0 {
		return &loadedRules{set: rules.Builtin()}, nil
	}
	var folder []rules.File
	if l.dir != "" {
		var err error
		if folder, err = rules.ReadDir(l.dir); err != nil {
			return nil, rulesUnreadable.errorf("the rules folder cannot be read: %v", err)
		}
	}
	set, err := rules.Load(folder, pushed)
	return &loadedRules{set, pushed}, err
}

// A reload says how to build the next set. The folder is always read again.
type reload struct {
	// trigger is what asked for it, for the log and the metrics.
	trigger string
	// pushed, if not nil, replaces the files pushed before.
	pushed []rules.File
	// share stores the outcome, for restarts and for the other replicas.
	share, dryRun bool
}

// reload compiles a set aside and swaps it in. After an error the old one goes on serving.
func (l *liveRules) reload(ctx context.Context, r reload) (*pb.ReloadRulesResponse, error) {
	l.reloading.Lock()
	defer l.reloading.Unlock()
	old := l.current.Load()
	files, version, err := l.pushedFor(ctx, r)
	if err != nil {
		return nil, err
	}
	if !r.share {
		l.tried = version
	}
	next, err := l.compile(files)
	if err == nil {
		err = ctx.Err() // A caller that has given up must not have its rules go live unbeknown.
	}
	if err == nil && r.share && !r.dryRun {
		err = l.publish(ctx, r.pushed, version)
	}
	if err != nil {
		if !r.dryRun {
			l.metrics.reloaded(r.trigger, "refused")
			facts := []any{"trigger", r.trigger, "ruleset_version", old.set.Version}
			if callOf(ctx) == nil { // A caller is told the errors, which may quote what it sent.
				facts = append(facts, "error", err)
			}
			l.log.WarnContext(ctx, "rules refused; the old set stays", facts...)
		}
		return nil, err
	}
	changes := rules.Diff(old.set, next.set)
	if !r.dryRun {
		l.current.Store(next)
		l.metrics.reloaded(r.trigger, "ok")
		l.log.InfoContext(ctx, "rules reloaded", "trigger", r.trigger, "ruleset_version", next.set.Version,
			"added", len(changes.Added), "changed", len(changes.Changed), "removed", len(changes.Removed))
	}
	return &pb.ReloadRulesResponse{
		RulesetVersion: next.set.Version, PreviousVersion: old.set.Version,
		Added: changes.Added, Changed: changes.Changed, Removed: changes.Removed,
	}, nil
}

func (s scannerService) ReloadRules(ctx context.Context, req *pb.ReloadRulesRequest) (*pb.ReloadRulesResponse, error) {
	r := reload{trigger: "rpc", share: true, dryRun: req.GetDryRun()}
	if req.GetClearPushed() {
		r.pushed = []rules.File{}
	}
	named := map[string]bool{}
	for i, f := range req.GetFiles() {
		if f.GetName() == "" || named[f.GetName()] {
			return nil, badField(fmt.Sprintf("files[%d].name", i), "each file needs a name of its own")
		}
		named[f.GetName()] = true
		r.pushed = append(r.pushed, rules.File{Name: f.GetName(), Content: []byte(f.GetContent())})
	}
	return s.rules.reload(ctx, r)
}

func (s scannerService) GetRules(context.Context, *pb.GetRulesRequest) (*pb.GetRulesResponse, error) {
	live := s.rules.current.Load()
	resp := wire.Rules(live.set)
	for _, f := range live.pushed {
		resp.PushedFiles = append(resp.PushedFiles, f.Name)
	}
	return resp, nil
}

// followInterval is how often a replica asks the store whether rules were pushed to another.
// It leaves most of two seconds for compiling them.
const followInterval = 250 * time.Millisecond

// storeWait is how long a reload waits to read the store, which may be gone for good.
const storeWait = 5 * time.Second

// follow reloads whenever the stored rules change, until ctx ends. Without the store, the live set stays.
func (l *liveRules) follow(ctx context.Context) {
	tick := time.Tick(followInterval)
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		version, err := l.store.RulesVersion(ctx)
		switch lost := l.storeLost.Swap(err != nil); {
		case ctx.Err() != nil:
		case err != nil && !lost:
			l.log.WarnContext(ctx, "the store is lost; the last good rules stay", "error", err)
		case err == nil && lost:
			l.log.InfoContext(ctx, "the store is back")
		}
		if err == nil {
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
