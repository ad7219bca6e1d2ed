package server

import (
	"context"
	"net/http"
	"strings"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"go.opentelemetry.io/otel/propagation"
	"google.golang.org/protobuf/proto"
)

// newRoutes returns the router, with the routes that are not RPCs already on it.
func (s *Server) newRoutes() (*runtime.ServeMux, error) {
	mux := runtime.NewServeMux(
		runtime.WithMiddlewares(s.route),
		runtime.WithMarshalerOption(runtime.MIMEWildcard, newStrictJSON()),
		runtime.WithIncomingHeaderMatcher(func(string) (string, bool) { return "", false }),
		runtime.WithDisablePathLengthFallback(),
		runtime.WithWriteContentLength(),
		runtime.WithForwardResponseOption(func(ctx context.Context, w http.ResponseWriter, _ proto.Message) error {
			callOf(ctx).claim.EndTurn()
			s.limitWrite(w)
			return nil
		}),
		runtime.WithErrorHandler(func(ctx context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, err error) {
			if c := callOf(ctx); c != nil {
				c.err = s.classify(ctx, err)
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
		if e.handler == nil {
			continue
		}
		verb, path, _ := strings.Cut(e.route, " ")
		err := mux.HandlePath(verb, path, func(w http.ResponseWriter, r *http.Request, params map[string]string) {
			for name, value := range params {
				r.SetPathValue(name, value)
			}
			if !e.scans { // Its answer is due at once. A scan sets the limit when it has one.
				s.limitWrite(w)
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

// route takes a matched route through the steps that newGRPC lists for an RPC.
func (s *Server) route(next runtime.HandlerFunc) runtime.HandlerFunc {
	recovering := recovery.UnaryServerInterceptor(hidePanic)
	return func(w http.ResponseWriter, r *http.Request, params map[string]string) {
		pattern, _ := runtime.HTTPPattern(r.Context())
		m := s.methods[r.Method+" "+strings.ReplaceAll(pattern.String(), "=*}", "}")]
		if m == nil {
			s.refuse(w, r, errNoSuchRoute)
			return
		}
		ctx, c := newCall(r.Context(), m, propagation.HeaderCarrier(r.Header))
		err := s.traced(ctx, func(ctx context.Context) error {
			_, err := recovering(ctx, r.WithContext(ctx), nil, func(_ context.Context, req any) (any, error) {
				if c.err = s.access.check(c); c.err == nil && m.rpc != "" {
					c.err = s.readRequest(m, req.(*http.Request))
				}
				if c.err == nil {
					next(w, req.(*http.Request), params)
				}
				return nil, c.err
			})
			return err
		})
		if err != nil {
			s.writeFailure(w, r, s.classify(ctx, err))
		}
	}
}

// readRequest makes the request to an RPC's route ready for the gateway.
func (s *Server) readRequest(m *method, r *http.Request) error {
	if r.Method == http.MethodGet {
		return m.checkQuery(r)
	}
	if r.URL.RawQuery != "" {
		return malformedRequest.errorf("this route takes no query parameters: put them in the JSON body")
	}
	b, err := s.readJSON(r)
	r.Body = &jsonBody{b}
	return err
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
