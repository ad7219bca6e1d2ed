package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"go.opentelemetry.io/otel/propagation"
	"google.golang.org/protobuf/proto"
)

// headerTimeout is how long a new connection may take over its handshake and headers.
const headerTimeout = 10 * time.Second

// newRoutes returns the router, with the routes that are not RPCs already on it.
func (s *Server) newRoutes() (*runtime.ServeMux, error) {
	methods := map[string]*method{}
	mux := runtime.NewServeMux(
		runtime.WithMiddlewares(func(next runtime.HandlerFunc) runtime.HandlerFunc { return s.route(methods, next) }),
		runtime.WithMarshalerOption(runtime.MIMEWildcard, newStrictJSON()),
		runtime.WithIncomingHeaderMatcher(func(string) (string, bool) { return "", false }),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithWriteContentLength(),
		runtime.WithForwardResponseOption(func(_ context.Context, w http.ResponseWriter, _ proto.Message) error {
			s.limitWrite(w)
			return nil
		}),
		runtime.WithErrorHandler(func(ctx context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, err error) {
			if c := callOf(ctx); c != nil {
				c.err = classify(ctx, err)
			} else {
				s.refuse(w, r, malformedRequest.errorf("the path is malformed"))
			}
		}),
		runtime.WithRoutingErrorHandler(func(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, code int) {
			if code == http.StatusMethodNotAllowed {
				s.refuse(w, r, wrongMethod.errorf("this path takes another HTTP method"))
			} else {
				s.refuse(w, r, errNoSuchRoute)
			}
		}),
	)
	for _, e := range s.endpoints() {
		if e.route != "" {
			methods[e.route] = newMethod(e, "http")
		}
		if e.handler == nil {
			continue
		}
		verb, path, _ := strings.Cut(e.route, " ")
		err := mux.HandlePath(verb, path, func(w http.ResponseWriter, r *http.Request, params map[string]string) {
			for name, value := range params {
				r.SetPathValue(name, value)
			}
			callOf(r.Context()).err = e.handler(w, r)
		})
		if err != nil {
			return nil, err
		}
	}
	return mux, nil
}

var errNoSuchRoute = noSuchRoute.errorf("no such route: to scan, POST to /v1/scan")

// route runs a matched route's handler inside Server.intercept.
func (s *Server) route(methods map[string]*method, next runtime.HandlerFunc) runtime.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request, params map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		m := methods[r.Method+" "+strings.ReplaceAll(pattern.String(), "=*}", "}")]
		if m == nil {
			s.refuse(w, r, errNoSuchRoute)
			return
		}
		err := s.intercept(r.Context(), m, propagation.HeaderCarrier(r.Header), func(ctx context.Context, c *call) error {
			r := r.WithContext(ctx)
			if m.rpc != "" && r.Method != http.MethodGet {
				if r.URL.RawQuery != "" {
					return malformedRequest.errorf("this route takes no query parameters: put them in the JSON body")
				}
				b, err := s.readJSON(r)
				if err != nil {
					return err
				}
				r.Body = &jsonBody{b}
			} else if m.rpc != "" {
				if err := m.checkQuery(r); err != nil {
					return err
				}
			}
			next(w, r, params)
			return c.err
		})
		if err != nil {
			s.writeFailure(w, r, classify(r.Context(), err))
		}
	}
}

// checkQuery refuses the parameters that the gateway would ignore: a misspelt filter must not match everything.
func (e endpoint) checkQuery(r *http.Request) error {
	for name := range r.URL.Query() {
		if e.query != nil {
			if fields := e.query.ProtoReflect().Descriptor().Fields(); fields.ByTextName(name) != nil || fields.ByJSONName(name) != nil {
				continue
			}
		}
		return malformedRequest.errorf("unknown query parameter %.64q", name)
	}
	return nil
}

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

// readBody admits and reads the body of a call to a route.
func (s *Server) readBody(r *http.Request) (b []byte, err error) {
	ctx := r.Context()
	if c := callOf(ctx); r.ContentLength < 0 {
		b, err = s.readUnsized(ctx, c, r.Body, s.firstRoom(c))
	} else if err = s.admit(ctx, c, r.ContentLength); err == nil {
		b = make([]byte, r.ContentLength)
		_, err = io.ReadFull(r.Body, b)
	}
	switch _, refused := errors.AsType[*failure](err); {
	case err == nil:
		return b, nil
	case refused:
		return nil, err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, errIdle(s.cfg.Limits.Idle)
	default:
		return nil, malformedRequest.errorf("the body ends early or is badly framed")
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
	if r.ProtoMajor > 1 || 0 <= r.ContentLength && r.ContentLength <= smallBytes {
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
