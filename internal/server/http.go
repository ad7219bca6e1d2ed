package server

import (
	"bytes"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/http"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/promptsieve/promptsieve/internal/server/admit"
)

// headerTimeout is how long a new connection may take over its handshake and headers.
const headerTimeout = 10 * time.Second

func (s *Server) newHTTP(routes http.Handler, loopback bool) *http.Server {
	srv := &http.Server{
		Handler:           headAsGet(s.keepBrowsersOut(routes, loopback)),
		ReadHeaderTimeout: min(headerTimeout, s.cfg.Limits.Idle),
		ReadTimeout:       s.cfg.Limits.Idle,
		// Longer than the minute of most proxies and clients, so that they close first.
		IdleTimeout:    5 * time.Minute,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	if s.certs != nil {
		srv.TLSConfig = s.certs.config()
	}
	return srv
}

// headAsGet lets probes use HEAD, which the router does not know. net/http still leaves out the body.
func headAsGet(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead {
			r = r.WithContext(r.Context())
			r.Method = http.MethodGet
		}
		next.ServeHTTP(w, r)
	})
}

// readBody admits and reads the body of a call to a route. One of unknown
// length counts as a small one at first, and as twice that whenever it outgrows it.
func (s *Server) readBody(r *http.Request) ([]byte, error) {
	ctx, c := r.Context(), callOf(r.Context())
	var b []byte
	room, limit := r.ContentLength, s.messageLimit(c)
	if room < 0 {
		room = min(admit.SmallBytes, limit)
	}
	for ; ; room = min(2*room, limit) {
		if err := s.admit(ctx, c, room); err != nil {
			return nil, err
		}
		buf := bytes.NewBuffer(slices.Grow(b, int(room)+bytes.MinRead-len(b)))
		if _, err := buf.ReadFrom(io.LimitReader(r.Body, room+1-int64(len(b)))); errors.Is(err, os.ErrDeadlineExceeded) {
			return nil, admit.ErrIdle
		} else if err != nil {
			return nil, malformedRequest.errorf("the body ends early or is badly framed")
		}
		if b = buf.Bytes(); int64(len(b)) > limit {
			c.claim.MessageDone()
			return nil, s.errTooLarge(c)
		} else if int64(len(b)) <= room {
			return b, nil
		}
	}
}

// limitWrite keeps a caller that does not read its answer from holding its claim for good.
func (s *Server) limitWrite(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(s.cfg.Limits.Idle)) // Fails only once the caller has gone.
}

// refuse answers a request that reached no endpoint.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, f *failure) {
	s.telemetry.metrics.refused(f)
	s.writeFailure(w, r, f)
}

// writeFailure sends f as a google.rpc.Status in JSON.
func (s *Server) writeFailure(w http.ResponseWriter, r *http.Request, f *failure) {
	if f.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(f.retryAfter.Seconds()))))
	}
	if f.http == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	b, _ := jsonOut.Marshal(f.GRPCStatus().Proto()) // Its strings are valid UTF-8, and its types are linked in.
	s.writeRefusal(w, r, f.http, b)
}

// writeRefusal answers a request whose body may be unread. It answers at once, and then takes the rest of a
// large body: many clients read nothing until they have sent everything, and would see a reset.
func (s *Server) writeRefusal(w http.ResponseWriter, r *http.Request, code int, b []byte) {
	if r.ProtoMajor > 1 || 0 <= r.ContentLength && r.ContentLength <= admit.SmallBytes {
		s.writeJSON(w, code, b)
		return
	}
	w.Header().Set("Connection", "close") // Or net/http would wait for some of the body first.
	s.writeJSON(w, code, b)
	if http.NewResponseController(w).Flush() == nil && r.Header.Get("Expect") == "" {
		_, _ = io.CopyN(io.Discard, r.Body, 16*s.cfg.Limits.MessageBytes)
	}
}

func (s *Server) writeJSON(w http.ResponseWriter, code int, b []byte) {
	s.limitWrite(w)
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(b)))
	w.WriteHeader(code)
	_, _ = w.Write(b) // Fails only once the caller has gone.
}
