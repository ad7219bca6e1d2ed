package server

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// settleTime is how long the rules folder must be still before it is read: an editor saves in several steps.
const settleTime = 100 * time.Millisecond

// A source is a group of files that the server reads again when they change.
type source struct {
	read   func() ([]rules.File, error)
	reload func(ctx context.Context, trigger string)
	// seen digests the files as last read, good or bad, so that a fault is reported once.
	seen [sha256.Size]byte
}

// changed reports whether the files differ from those at the last call.
func (src *source) changed() bool {
	h := sha256.New()
	files, err := src.read()
	fmt.Fprintln(h, err)
	for _, f := range files {
		fmt.Fprintf(h, "%q %d\n", f.Name, len(f.Content))
		h.Write(f.Content)
	}
	before := src.seen
	h.Sum(src.seen[:0])
	return src.seen != before
}

// newSources notes the files as they are now. It comes before their first load,
// so that a change in between is not missed.
func (s *Server) newSources() []*source {
	var sources []*source
	if dir := s.cfg.RulesDir; dir != "" {
		sources = append(sources, &source{
			read: func() ([]rules.File, error) { return rules.ReadDir(dir) },
			reload: func(ctx context.Context, trigger string) {
				_, _ = s.rules.reload(ctx, reload{trigger: trigger}) // It logs its own outcome.
			},
		})
	}
	if s.cfg.TokensFile != "" {
		sources = append(sources, s.secretSource("tokens", func() error { return s.access.reload() }, s.cfg.TokensFile))
	}
	if s.cfg.TLSCert != "" {
		sources = append(sources, s.secretSource("certificates", func() error { return s.certs.reload() }, s.cfg.TLSCert, s.cfg.TLSKey, s.cfg.TLSClientCA))
	}
	for _, src := range sources {
		src.changed()
	}
	return sources
}

func (s *Server) secretSource(what string, load func() error, paths ...string) *source {
	return &source{
		read: func() (files []rules.File, _ error) {
			for _, path := range paths {
				content, err := os.ReadFile(path)
				files = append(files, rules.File{Name: fmt.Sprint(path, err), Content: content})
			}
			return files, nil
		},
		reload: func(ctx context.Context, trigger string) {
			if err := load(); err != nil {
				s.log.WarnContext(ctx, what+" refused; the old ones stay", "trigger", trigger, "error", err)
			} else {
				s.log.InfoContext(ctx, what+" reloaded", "trigger", trigger)
			}
		},
	}
}

// Reload has a serving Server read its rules folder, tokens and certificates again. It does not wait.
func (s *Server) Reload() {
	select {
	case s.reloadAsked <- struct{}{}:
	default: // One is due already.
	}
}

// watch reloads what changes, until ctx ends. Events from the rules folder make that quick.
// Polling catches what sends none: network mounts, subfolders and replaced folders.
func (s *Server) watch(ctx context.Context) {
	var poll, settled <-chan time.Time
	folder := &fsnotify.Watcher{}
	if s.cfg.PollInterval > 0 {
		poll = time.Tick(s.cfg.PollInterval)
		if w, err := watchFolder(s.cfg.RulesDir); err != nil {
			s.log.WarnContext(ctx, "the rules folder cannot be watched, so it is only polled", "error", err)
		} else if w != nil {
			folder = w
			defer w.Close()
		}
	}
	check := func(trigger string, always bool) {
		for _, src := range s.sources {
			if src.changed() || always {
				src.reload(ctx, trigger)
			}
		}
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-folder.Events:
			settled = time.After(settleTime)
		case <-folder.Errors: // Events were lost.
			settled = time.After(settleTime)
		case <-settled:
			check("watch", false)
		case <-poll:
			check("watch", false)
		case <-s.reloadAsked:
			check("signal", true)
		}
	}
}

// watchFolder returns nil if there is no folder.
func watchFolder(dir string) (*fsnotify.Watcher, error) {
	if dir == "" {
		return nil, nil
	}
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := w.Add(dir); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}
