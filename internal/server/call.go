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
	"google.golang.org/grpc/peer"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/server/admit"
)

// A method is an endpoint on one port, with what every call to it shares.
type method struct {
	endpoint
	// name is the RPC's full name without its first slash, or else the route.
	name      string
	transport string
	// succeeded labels the metrics of a call that did not fail.
	succeeded metric.MeasurementOption
}

func newMethod(e endpoint, transport string) *method {
	m := &method{endpoint: e, name: e.route, transport: transport}
	if e.rpc != "" {
		m.name = e.rpc[1:]
	}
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
	claim  admit.Claim
	cancel context.CancelCauseFunc
	// conn is nil over HTTP. received says that the first message has been waited for on it.
	conn     *admit.Conn
	received bool
	// stop, if not nil, is closed when the call must no longer wait for its caller.
	stop <-chan struct{}
	// err carries an error out of the gateway, whose handlers return none.
	err error

	// What has been scanned so far.
	verdict        engine.Verdict
	fields         int
	bytes          int64
	rulesetVersion string
}

type callKey struct{}

func newCall(ctx context.Context, m *method, headers propagation.TextMapCarrier) (context.Context, *call) {
	c := &call{method: m, headers: headers}
	return context.WithValue(ctx, callKey{}, c), c
}

// callOf returns the call that ctx belongs to, or nil outside one.
func callOf(ctx context.Context) *call {
	c, _ := ctx.Value(callKey{}).(*call)
	return c
}

// run runs serve as the call in ctx, with a claim on the load, and records the outcome.
// Every RPC, stream and route goes through it. The error is a *failure.
func (s *Server) run(ctx context.Context, serve func(context.Context) error) error {
	c, start := callOf(ctx), time.Now()
	ctx, c.cancel = context.WithCancelCause(ctx)
	c.claim = s.load.Claim(c.cancel)
	defer c.cancel(nil)

	var failed *failure
	if err := serve(ctx); err != nil {
		failed = s.classify(ctx, err)
	}
	c.claim.Release()

	took := time.Since(start)
	s.telemetry.metrics.called(c.method, failed, took)
	if span := trace.SpanFromContext(ctx); span.IsRecording() {
		c.describe(span, failed)
	}
	if !c.quiet && s.log.Enabled(ctx, slog.LevelDebug) {
		s.log.DebugContext(ctx, "finished call", c.facts(ctx, failed, took)...)
	}
	if failed == nil {
		return nil
	}
	if failed.cause != nil {
		s.log.ErrorContext(ctx, "call failed", "method", c.name, "error", failed.cause)
	}
	return failed
}

// traced is run with a span, for the calls that gRPC's stats handler does not see.
func (s *Server) traced(ctx context.Context, serve func(context.Context) error) error {
	if c := callOf(ctx); s.telemetry.traces != nil && !c.quiet {
		var span trace.Span
		ctx, span = s.telemetry.traces.Tracer(instrumentationScope).Start(traceContext.Extract(ctx, c.headers), c.name, trace.WithSpanKind(trace.SpanKindServer))
		defer span.End()
	}
	return s.run(ctx, serve)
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

// facts is describe for the log.
func (c *call) facts(ctx context.Context, failed *failure, took time.Duration) []any {
	facts := []any{"method", c.name, "transport", c.transport, "code", codeName(failed), "time_ms", took.Seconds() * 1000}
	if p, ok := peer.FromContext(ctx); ok {
		facts = append(facts, "peer.address", p.Addr.String())
	}
	if c.fields > 0 {
		facts = append(facts, "verdict", c.verdict.String(), "fields", c.fields, "bytes", c.bytes)
	}
	if failed != nil {
		facts = append(facts, "reason", failed.name)
	}
	return facts
}

// token returns the token that the caller sent, or "". LiteLLM sends its own in x-api-key.
func (c *call) token() string {
	scheme, token, _ := strings.Cut(c.headers.Get("authorization"), " ")
	if !strings.EqualFold(scheme, "bearer") {
		token = c.headers.Get("x-api-key")
	}
	return strings.TrimSpace(token)
}

// hidePanic turns a panic into an error that holds its stack. It drops any value
// but the runtime's own, because that might be made of scanned text.
var hidePanic = recovery.WithRecoveryHandler(func(p any) error {
	if _, ok := p.(runtime.Error); !ok {
		p = fmt.Sprintf("a value of type %T", p)
	}
	return fmt.Errorf("panic: %v\n%s", p, debug.Stack())
})

// callHandler adds the caller's name and trace to each line logged during a call.
type callHandler struct{ slog.Handler }

func (h callHandler) Handle(ctx context.Context, r slog.Record) error {
	if c := callOf(ctx); c != nil {
		span := trace.SpanContextFromContext(ctx)
		if !span.IsValid() { // Tracing is off here, but may be on at the caller.
			span = trace.SpanContextFromContext(traceContext.Extract(ctx, c.headers))
		}
		if span.IsValid() {
			r.AddAttrs(slog.String("trace_id", span.TraceID().String()), slog.String("span_id", span.SpanID().String()))
		}
		if c.caller != "" {
			r.AddAttrs(slog.String("caller", c.caller))
		}
	}
	return h.Handler.Handle(ctx, r)
}

func (h callHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return callHandler{h.Handler.WithAttrs(attrs)}
}

func (h callHandler) WithGroup(name string) slog.Handler {
	return callHandler{h.Handler.WithGroup(name)}
}
