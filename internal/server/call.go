package server

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// A method is an endpoint on one port, with what every call to it shares.
type method struct {
	endpoint
	// name is the RPC's full name without its first slash, or else the route.
	name      string
	transport string
	info      *grpc.UnaryServerInfo
	// succeeded labels the metrics of a call that did not fail.
	succeeded metric.MeasurementOption
}

func newMethod(e endpoint, transport string) *method {
	m := &method{endpoint: e, name: e.route, transport: transport}
	if e.rpc != "" {
		m.name = e.rpc[1:]
	}
	m.info = &grpc.UnaryServerInfo{FullMethod: "/" + m.name}
	m.succeeded = m.labels("OK")
	return m
}

func (m *method) labels(code string) metric.MeasurementOption {
	return metric.WithAttributeSet(attribute.NewSet(
		attribute.String("method", m.name), attribute.String("transport", m.transport), attribute.String("code", code)))
}

// A call is one request, on either port, from its headers to its end. Only its own goroutine uses it.
type call struct {
	*method
	headers propagation.TextMapCarrier
	// caller is the name of the call's token.
	caller string
	// claim is the call's share of the server's capacity.
	claim claim
	// err carries an error out of the gateway, whose handlers return none.
	err error

	// What has been scanned so far.
	verdict        engine.Verdict
	fields         int
	bytes          int64
	rulesetVersion string
}

type callKey struct{}

// callOf returns the call that ctx belongs to, or nil outside one.
func callOf(ctx context.Context) *call {
	c, _ := ctx.Value(callKey{}).(*call)
	return c
}

// intercept runs serve as a call to m. Every RPC, stream and route goes through it, and does so
// before the request's body is read, so that a refusal costs next to nothing. The error is a *failure.
func (s *Server) intercept(ctx context.Context, m *method, headers propagation.TextMapCarrier, serve func(context.Context, *call) error) error {
	c := &call{method: m, headers: headers, claim: claim{load: s.load}}
	defer c.claim.release()
	ctx = context.WithValue(ctx, callKey{}, c)
	start := time.Now()

	var span trace.Span
	if s.telemetry.tracer != nil && !m.quiet {
		ctx, span = s.telemetry.tracer.Start(traceContext.Extract(ctx, headers), m.name, trace.WithSpanKind(trace.SpanKindServer))
		defer span.End()
	}

	var failed *failure
	run := func(ctx context.Context, _ any) (any, error) {
		_, err := s.recovery(ctx, nil, m.info, func(ctx context.Context, _ any) (any, error) {
			if err := s.access.check(c); err != nil {
				return nil, err
			}
			return nil, serve(ctx, c)
		})
		if err == nil {
			return nil, nil
		}
		failed = classify(ctx, err)
		return nil, failed
	}
	var err error
	if !m.quiet && s.log.Enabled(ctx, slog.LevelDebug) {
		_, err = s.logging(ctx, nil, m.info, run)
	} else {
		_, err = run(ctx, nil)
	}

	s.telemetry.metrics.called(m, failed, time.Since(start))
	if failed != nil && failed.cause != nil {
		s.log.ErrorContext(ctx, "call failed", "method", m.name, "error", failed.cause)
	}
	if span != nil && span.IsRecording() {
		c.describe(span, failed)
	}
	return err
}

// describe puts the call's outcome on its span. A failure gives its reason, but not
// its message, which may name things that the caller sent.
func (c *call) describe(span trace.Span, failed *failure) {
	span.SetAttributes(
		attribute.String("rpc.system.name", c.transport),
		attribute.String("rpc.method", c.name),
		attribute.String("rpc.response.status_code", codeName(failed)),
		attribute.String("promptsieve.caller", c.caller),
	)
	if c.fields > 0 {
		span.SetAttributes(
			attribute.String("promptsieve.verdict", c.verdict.String()),
			attribute.Int("promptsieve.fields", c.fields),
			attribute.Int64("promptsieve.bytes", c.bytes),
			attribute.String("promptsieve.ruleset_version", c.rulesetVersion),
		)
	}
	if failed != nil {
		span.SetAttributes(attribute.String("error.type", failed.name))
		if failed.http >= 500 {
			span.SetStatus(codes.Error, failed.name)
		}
	}
}

// token returns the token that the caller sent, or "". LiteLLM sends its own in x-api-key.
func (c *call) token() string {
	scheme, token, _ := strings.Cut(c.headers.Get("authorization"), " ")
	if !strings.EqualFold(scheme, "bearer") {
		token = c.headers.Get("x-api-key")
	}
	return strings.TrimSpace(token)
}

// newRecovery turns a panic into an error that holds its stack. It drops any value
// but the runtime's own, because that might be made of scanned text.
func newRecovery() grpc.UnaryServerInterceptor {
	return recovery.UnaryServerInterceptor(recovery.WithRecoveryHandler(func(p any) error {
		if _, ok := p.(runtime.Error); !ok {
			p = fmt.Sprintf("a value of type %T", p)
		}
		return fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}))
}
