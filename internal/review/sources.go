package review

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

func (s *Site) showSources(r *request) error {
	q := r.URL.Query()
	sources, err := s.store.Sources(r.Context(), q.Get("after"), sourcesShown+1)
	if err != nil {
		return err
	}
	var next string
	if len(sources) > sourcesShown {
		sources, next = sources[:sourcesShown], sources[sourcesShown-1].Name
	}
	return r.render(http.StatusOK, "sources", "Sources", struct {
		Sources     []quarantine.Source
		Default     quarantine.Mode
		Modes       []quarantine.Mode
		After, Next string
		Saved       bool
	}{
		append(sources, quarantine.Source{}), // The last row adds one.
		s.store.DefaultMode(), []quarantine.Mode{quarantine.On, quarantine.Shadow, quarantine.Off}, q.Get("after"), next, q.Has("saved"),
	})
}

// updateSource finds a known source's name in the address, where any bytes survive, and a new one's in the form.
func (s *Site) updateSource(r *request) error {
	name := cmp.Or(r.URL.Query().Get("source"), strings.TrimSpace(r.PostForm.Get("source")))
	_, err := s.store.UpdateSource(r.Context(), name, new(quarantine.Mode(r.PostForm.Get("mode"))), new(r.PostForm.Has("auto_purge")))
	if err != nil {
		return err
	}
	return r.redirect(link("/sources", "after", r.Form.Get("after"), "saved", "1"))
}
