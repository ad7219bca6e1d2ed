// Package review is the web page on which people decide about quarantined pages.
//
// It is rendered on the server, and works without its script, which adds keys. All that a crawler or
// a reviewer sent reaches the page through html/template, as text and never as a link, with its
// invisible characters spelled out (reveal.go). login.go guards every route but the log-in and the assets.
//
// A form posts to the address of its own page. So whatever keeps it from taking effect, be it a conflict,
// Cancel or an expired log-in, that page can be shown again with what was typed (form.go).
package review

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"net/http"
	"net/url"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Base is the path of the queue. All other routes are under it.
const Base = "/admin/quarantine"

//go:embed templates assets
var files embed.FS

// A Host is the server that the page belongs to.
type Host interface {
	// Admins returns the admin tokens of this moment.
	Admins() []Admin
	// Rules returns the live rule set.
	Rules() *rules.Set
	// Scan judges a text under the live rule set and the stored allowances.
	Scan(ctx context.Context, cfg engine.Config, content []byte) engine.Result
	// Flatten is engine.Flatten, within the host's limits.
	Flatten(ctx context.Context, cfg engine.Config, content []byte, findings []engine.Finding) ([]byte, []engine.Finding)
	// Sentences is engine.Sentences, within the host's limits.
	Sentences(ctx context.Context, cfg engine.Config, content []byte) []engine.Sentence
	// Export answers a request with the decisions as JSON Lines.
	Export(w http.ResponseWriter, r *http.Request) error
}

// A Site serves the page.
type Site struct {
	store *quarantine.Store
	host  Host
	log   *slog.Logger
	mux   *http.ServeMux
}

// New returns the page for a store. The caller must refuse cross-site requests, as log-in has no CSRF token.
func New(store *quarantine.Store, host Host, log *slog.Logger) *Site {
	s := &Site{store: store, host: host, log: log, mux: http.NewServeMux()}
	open := func(pattern string, h handler) { s.mux.Handle(pattern, s.serve(h)) }
	guarded := func(pattern string, h handler) { open(pattern, s.guard(h)) }
	page := func(route string, show, submit handler) {
		guarded("GET "+Base+route, show)
		guarded("POST "+Base+route, s.form(show, submit))
	}
	toQueue := func(r *request) error { return r.redirect(Base) }

	s.mux.HandleFunc("GET "+Base+"/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=300")
		http.ServeFileFS(w, r, files, "assets/"+r.PathValue("name"))
	})
	open("GET "+Base+"/login", s.showLogin)
	open("POST "+Base+"/login", s.logIn)
	page("", s.showQueue, s.decideMany)
	page("/{$}", s.showQueue, s.decideMany)
	page("/entries/{id}", s.showEntry, s.decideOne)
	page("/allow", s.showAllow, s.allow)
	page("/allowances/{id}", s.showAllowance, s.revoke)
	page("/sources", s.showSources, s.changeSources)
	page("/try", s.showTry, s.try)
	page("/scrub", toQueue, s.scrub)
	page("/logout", toQueue, s.logOut)
	guarded("GET "+Base+"/allowances", s.showAllowances)
	guarded("GET "+Base+"/activity", s.showActivity)
	guarded("GET "+Base+"/decisions.jsonl", func(r *request) error { return host.Export(r.w, r.Request) })
	guarded(Base+"/", func(*request) error { return problem{http.StatusNotFound, "There is no such page."} })
	return s
}

// policy lets the page load its own assets and post to itself, and nothing else.
const policy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cache-Control", "no-store") // A purge could not reach a cached copy.
	s.mux.ServeHTTP(w, r)
}

// A request is one call to a handler, with what the guard has learnt of it.
type request struct {
	*http.Request
	w     http.ResponseWriter
	login login
	// resumed says that a form was sent with the log-in that it had to wait for.
	resumed bool
	frame
}

// A handler writes its page, or returns an error before it has written anything.
type handler func(*request) error

// A problem is an error in words for the reviewer.
type problem struct {
	status  int
	Message string
}

var errMalformed = problem{http.StatusBadRequest, "The form is malformed, so nothing was changed."}

func (p problem) Error() string { return p.Message }

func (s *Site) serve(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, hr *http.Request) {
		r := &request{Request: hr, w: w}
		if err := h(r); err != nil {
			if s.refuse(r, err); r.render("problem", http.StatusText(r.Refusal.status), nil) != nil {
				http.Error(w, r.Refusal.Message, r.Refusal.status)
			}
		}
	}
}

// refuse has the page that is rendered next explain an error.
func (s *Site) refuse(r *request, err error) {
	if r.Refusal = explain(err); r.Refusal.status >= http.StatusInternalServerError && r.Context().Err() == nil {
		s.log.ErrorContext(r.Context(), "the review page failed", "error", err)
	}
}

func explain(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	if f, ok := errors.AsType[*quarantine.FieldError](err); ok {
		return problem{http.StatusBadRequest, "Nothing was changed. Check the " + f.Error() + "."}
	}
	switch {
	case errors.Is(err, quarantine.ErrNotFound):
		return problem{http.StatusNotFound, "There is no such entry."}
	case errors.Is(err, quarantine.ErrNoAllowance):
		return problem{http.StatusNotFound, "There is no such allowance."}
	case errors.Is(err, quarantine.ErrStale), errors.Is(err, quarantine.ErrErased):
		return problem{http.StatusConflict, "This entry changed while you were looking at it, so your decision was not recorded. Here it is as it stands now."}
	case errors.Is(err, quarantine.ErrUnavailable):
		return problem{http.StatusServiceUnavailable, "The store is down or full. The server's log has the cause."}
	}
	return problem{http.StatusInternalServerError, "Something went wrong. The server's log has the cause."}
}

// redirect sends the browser on to one of the page's own addresses.
func (r *request) redirect(address string) error {
	http.Redirect(r.w, r.Request, address, http.StatusSeeOther)
	return nil
}

// link returns the address of a route, with those of the names and values whose value is not empty.
func link(route string, pairs ...string) string {
	q := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		if q.Del(pairs[i]); pairs[i+1] != "" {
			q.Set(pairs[i], pairs[i+1])
		}
	}
	return (&url.URL{Path: Base + route, RawQuery: q.Encode()}).String()
}
