package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetricgrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlpmetric/otlpmetrichttp"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	otelprom "go.opentelemetry.io/otel/exporters/prometheus"
	"go.opentelemetry.io/otel/propagation"
	sdkmetric "go.opentelemetry.io/otel/sdk/metric"
	"go.opentelemetry.io/otel/sdk/metric/exemplar"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

const instrumentationScope = "github.com/promptsieve/promptsieve/internal/server"

// traceContext reads the W3C traceparent and tracestate headers.
var traceContext propagation.TraceContext

// telemetry is the server's metrics and traces. It sets no globals, and dials out only where
// the standard OTEL_* variables ask for OTLP.
type telemetry struct {
	metrics *metrics
	meters  *sdkmetric.MeterProvider
	page    http.Handler
	// traces is nil when tracing is off.
	traces *sdktrace.TracerProvider
}

func newTelemetry(ctx context.Context, version string) (*telemetry, error) {
	metricsProtocol, err1 := otlpProtocol("METRICS")
	tracesProtocol, err2 := otlpProtocol("TRACES")
	res, err3 := resource.New(ctx, resource.WithTelemetrySDK(),
		resource.WithAttributes(attribute.String("service.name", "promptsieve"), attribute.String("service.version", version)),
		resource.WithFromEnv())
	if err := cmp.Or(err1, err2, err3); err != nil {
		return nil, err
	}
	t := &telemetry{}
	if err := t.startMetrics(ctx, res, metricsProtocol); err != nil {
		return nil, errors.Join(err, t.shutdown(ctx))
	}
	if err := t.startTraces(ctx, res, tracesProtocol); err != nil {
		return nil, errors.Join(err, t.shutdown(ctx))
	}
	return t, nil
}

// The OTLP protocols.
const (
	otlpGRPC = "grpc"
	otlpHTTP = "http/protobuf"
)

// otlpProtocol returns how the variables ask for a signal to be sent, or "" if they do not.
func otlpProtocol(signal string) (string, error) {
	setting := func(name string) string {
		return cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_"+signal+"_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name))
	}
	wanted := false
	for exporter := range strings.SplitSeq(strings.ToLower(os.Getenv("OTEL_"+signal+"_EXPORTER")), ",") {
		switch strings.TrimSpace(exporter) {
		case "":
			wanted = wanted || setting("ENDPOINT") != ""
		case "otlp":
			wanted = true
		case "none", "prometheus": // /metrics is always served.
		default:
			return "", fmt.Errorf("OTEL_%s_EXPORTER: %q is not supported: use otlp or none", signal, exporter)
		}
	}
	if !wanted || strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") {
		return "", nil
	}
	protocol := cmp.Or(strings.ToLower(setting("PROTOCOL")), otlpHTTP)
	if protocol != otlpGRPC && protocol != otlpHTTP {
		return "", fmt.Errorf("OTEL_EXPORTER_OTLP_PROTOCOL: %q is not supported: use %s or %s", protocol, otlpGRPC, otlpHTTP)
	}
	return protocol, nil
}

func (t *telemetry) startMetrics(ctx context.Context, res *resource.Resource, protocol string) error {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	t.page = promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	scraped, err := otelprom.New(otelprom.WithRegisterer(registry), otelprom.WithoutScopeInfo())
	if err != nil {
		return err
	}
	opts := []sdkmetric.Option{sdkmetric.WithResource(res), sdkmetric.WithReader(scraped), sdkmetric.WithExemplarFilter(exemplar.AlwaysOffFilter)}

	var pushed sdkmetric.Exporter
	switch protocol {
	case otlpGRPC:
		pushed, err = otlpmetricgrpc.New(ctx)
	case otlpHTTP:
		pushed, err = otlpmetrichttp.New(ctx)
	}
	if err != nil {
		return err
	} else if pushed != nil {
		opts = append(opts, sdkmetric.WithReader(sdkmetric.NewPeriodicReader(pushed)))
	}
	t.meters = sdkmetric.NewMeterProvider(opts...)
	t.metrics, err = newMetrics(t.meters.Meter(instrumentationScope))
	return err
}

func (t *telemetry) startTraces(ctx context.Context, res *resource.Resource, protocol string) (err error) {
	var exporter sdktrace.SpanExporter
	switch protocol {
	case otlpGRPC:
		exporter, err = otlptracegrpc.New(ctx)
	case otlpHTTP:
		exporter, err = otlptracehttp.New(ctx)
	}
	if err != nil || exporter == nil {
		return err
	}
	t.traces = sdktrace.NewTracerProvider(sdktrace.WithResource(res), sdktrace.WithBatcher(exporter))
	return nil
}

func (t *telemetry) serveMetrics(w http.ResponseWriter, r *http.Request) error {
	t.page.ServeHTTP(w, r)
	return nil
}

// shutdown sends what has not been sent.
func (t *telemetry) shutdown(ctx context.Context) (err error) {
	if t.traces != nil {
		err = t.traces.Shutdown(ctx)
	}
	if t.meters != nil {
		err = errors.Join(err, t.meters.Shutdown(ctx))
	}
	return err
}
