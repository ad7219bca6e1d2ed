// Package review is the web page on which people decide about quarantined pages.
//
// It is rendered on the server, and works without its script, which adds keys. All that a crawler or
// a reviewer sent reaches the page through html/template, as text and never as a link, with its
// invisible characters spelled out (reveal.go). login.go guards every route but the log-in and the assets.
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
	// Scan judges a text under the live rule set.
	Scan(ctx context.Context, cfg engine.Config, content []byte) engine.Result
	// Flatten is engine.Flatten, within the host's limits.
	Flatten(ctx context.Context, cfg engine.Config, content []byte, findings []engine.Finding) ([]byte, []engine.Finding)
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

	s.mux.HandleFunc("GET "+Base+"/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=300")
		http.ServeFileFS(w, r, files, "assets/"+r.PathValue("name"))
	})
	open("GET "+Base+"/login", s.showLogin)
	open("POST "+Base+"/login", s.logIn)
	guarded("POST "+Base+"/logout", s.logOut)
	guarded("GET "+Base, s.showQueue)
	guarded("GET "+Base+"/{$}", s.showQueue)
	guarded("GET "+Base+"/entries/{id}", s.showEntry)
	guarded("POST "+Base+"/decide", s.decide)
	guarded("GET "+Base+"/activity", s.showActivity)
	guarded("GET "+Base+"/sources", s.showSources)
	guarded("POST "+Base+"/sources", s.updateSource)
	guarded("GET "+Base+"/try", s.try)
	guarded("POST "+Base+"/try", s.try)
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
	w       http.ResponseWriter
	login   login
	pending int64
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
		err := h(r)
		if err == nil {
			return
		}
		p := explain(err)
		if p.status >= http.StatusInternalServerError && r.Context().Err() == nil {
			s.log.ErrorContext(r.Context(), "the review page failed", "error", err)
		}
		if r.render(p.status, "problem", http.StatusText(p.status), p) != nil {
			http.Error(w, p.Message, p.status)
		}
	}
}

func explain(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	if f, ok := errors.AsType[*quarantine.FieldError](err); ok {
		return problem{http.StatusBadRequest, "Check the " + f.Error() + "."}
	}
	switch {
	case errors.Is(err, quarantine.ErrNotFound):
		return problem{http.StatusNotFound, "There is no such entry."}
	case errors.Is(err, quarantine.ErrUnavailable):
		return problem{http.StatusServiceUnavailable, "The store is down or full, and the gate admits nothing. The server's log has the cause."}
	}
	return problem{http.StatusInternalServerError, "Something went wrong. The server's log has the cause."}
}

// readForm reads a posted form of at most limit bytes.
func (r *request) readForm(limit int64) error {
	r.Body = http.MaxBytesReader(r.w, r.Body, limit)
	err := r.ParseForm()
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem{http.StatusRequestEntityTooLarge, "That is too much text for a form. Scan large files with \"scanserver scan\"."}
	} else if err != nil {
		return errMalformed
	}
	return nil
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
