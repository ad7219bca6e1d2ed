package server

import (
	"context"
	"log/slog"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/logging"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
)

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

// newLogging logs one debug line at the end of each call. As on a span, a failure gives only its reason.
func newLogging(log *slog.Logger) grpc.UnaryServerInterceptor {
	logger := logging.LoggerFunc(func(ctx context.Context, level logging.Level, msg string, all ...any) {
		c := callOf(ctx)
		fields := []any{"method", c.name, "transport", c.transport}
		for i := logging.Fields(all).Iterator(); i.Next(); {
			switch key, value := i.At(); key {
			case "grpc.code", "grpc.time_ms", "peer.address", "reason":
				fields = append(fields, key, value)
			}
		}
		if c.fields > 0 {
			fields = append(fields, "verdict", c.verdict.String(), "fields", c.fields, "bytes", c.bytes)
		}
		log.Log(ctx, slog.Level(level), msg, fields...)
	})
	return logging.UnaryServerInterceptor(logger,
		logging.WithLogOnEvents(logging.FinishCall),
		logging.WithLevels(func(codes.Code) logging.Level { return logging.LevelDebug }),
		logging.WithErrorFields(func(err error) logging.Fields {
			return logging.Fields{"reason", classify(context.Background(), err).name}
		}),
	)
}
