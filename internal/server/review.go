package server

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/review"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// serveReview hands a request to the review page, which has its own log-in and error pages.
func (s *Server) serveReview(w http.ResponseWriter, r *http.Request) error {
	s.review.ServeHTTP(w, r)
	return nil
}

// leadToReview sends a person who has typed only the server's address on to the review page.
func leadToReview(w http.ResponseWriter, r *http.Request) error {
	http.Redirect(w, r, review.Base, http.StatusFound)
	return nil
}

// reviewURL is where a browser on this machine finds the review page.
func (s *Server) reviewURL() string {
	u := url.URL{Scheme: "http", Host: s.HTTPAddr(), Path: review.Base}
	if s.certs != nil {
		u.Scheme = "https"
	}
	if addr, err := netip.ParseAddrPort(u.Host); err == nil && addr.Addr().IsUnspecified() {
		u.Host = fmt.Sprint("localhost:", addr.Port())
	}
	return u.String()
}

// reviewHost is the server as the review page sees it.
type reviewHost struct{ s *Server }

func (h reviewHost) Admins() (admins []review.Admin) {
	for _, t := range h.s.access.ring.Load().tokens {
		if t.role == roleAdmin {
			admins = append(admins, review.Admin{Name: t.name, Digest: t.digest})
		}
	}
	return admins
}

func (h reviewHost) Rules() *rules.Set { return h.s.rules.set() }

func (h reviewHost) Scan(ctx context.Context, cfg engine.Config, content []byte) engine.Result {
	return h.s.scan(ctx, h.Rules(), cfg, content)
}

func (h reviewHost) Flatten(ctx context.Context, cfg engine.Config, content []byte, findings []engine.Finding) ([]byte, []engine.Finding) {
	defer callOf(ctx).claim.EndTurn()
	return engine.Flatten(ctx, h.s.limited(ctx, cfg), content, findings)
}

func (h reviewHost) Sentences(ctx context.Context, cfg engine.Config, content []byte) []engine.Sentence {
	defer callOf(ctx).claim.EndTurn()
	return engine.Sentences(h.s.limited(ctx, cfg), content)
}

func (h reviewHost) Export(w http.ResponseWriter, r *http.Request) error { return h.s.export(w, r) }
