package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"slices"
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
	warn    func(error)
	// traces is nil when tracing is off.
	traces *sdktrace.TracerProvider
}

// newTelemetry warns of a setting that it cannot use, and goes on without it, as OpenTelemetry's specification asks.
func newTelemetry(ctx context.Context, version string, log *slog.Logger) (*telemetry, error) {
	t := &telemetry{warn: func(err error) { log.WarnContext(ctx, "a telemetry setting is ignored", "error", err) }}
	res, err := resource.New(ctx, resource.WithTelemetrySDK(),
		resource.WithAttributes(attribute.String("service.name", "promptsieve"), attribute.String("service.version", version)),
		resource.WithFromEnv())
	if err != nil { // The resource has the rest.
		t.warn(fmt.Errorf("OTEL_RESOURCE_ATTRIBUTES: %w", err))
	}
	if err := t.startMetrics(ctx, res); err != nil {
		return nil, errors.Join(err, t.shutdown(ctx))
	}
	t.startTraces(ctx, res)
	return t, nil
}

// The OTLP protocols.
const (
	otlpGRPC = "grpc"
	otlpHTTP = "http/protobuf"
)

// otlpProtocol returns how the variables ask for a signal to be sent, or "" if they do not.
// Package autoexport would dial when nothing is set, take no list, and open a port for "prometheus".
func otlpProtocol(signal string, warn func(error)) string {
	setting := func(name string) string {
		return cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_"+signal+"_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name))
	}
	exporters := strings.Fields(strings.ToLower(strings.ReplaceAll(os.Getenv("OTEL_"+signal+"_EXPORTER"), ",", " ")))
	for _, exporter := range exporters {
		if exporter != "otlp" && exporter != "none" && exporter != "prometheus" { // /metrics is always served.
			warn(fmt.Errorf("OTEL_%s_EXPORTER: %q is not supported: use otlp or none", signal, exporter))
		}
	}
	wanted := slices.Contains(exporters, "otlp") || len(exporters) == 0 && setting("ENDPOINT") != ""
	protocol := cmp.Or(strings.ToLower(strings.TrimSpace(setting("PROTOCOL"))), otlpHTTP)
	if protocol != otlpGRPC && protocol != otlpHTTP {
		if protocol != "http/json" || signal != "TRACES" { // That exporter reads the variable itself.
			warn(fmt.Errorf("OTEL_EXPORTER_OTLP_PROTOCOL: %q is not supported for %s, so %s is used", protocol, strings.ToLower(signal), otlpHTTP))
		}
		protocol = otlpHTTP
	}
	if !wanted || strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") {
		return ""
	}
	return protocol
}

func (t *telemetry) startMetrics(ctx context.Context, res *resource.Resource) error {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	t.page = promhttp.HandlerFor(registry, promhttp.HandlerOpts{})
	scraped, err := otelprom.New(otelprom.WithRegisterer(registry), otelprom.WithoutScopeInfo())
	if err != nil {
		return err
	}
	opts := []sdkmetric.Option{sdkmetric.WithResource(res), sdkmetric.WithReader(scraped), sdkmetric.WithExemplarFilter(exemplar.AlwaysOffFilter)}

	var pushed sdkmetric.Exporter
	switch otlpProtocol("METRICS", t.warn) {
	case otlpGRPC:
		pushed, err = otlpmetricgrpc.New(ctx)
	case otlpHTTP:
		pushed, err = otlpmetrichttp.New(ctx)
	}
	if err != nil {
		t.warn(err)
	} else if pushed != nil {
		opts = append(opts, sdkmetric.WithReader(sdkmetric.NewPeriodicReader(pushed)))
	}
	t.meters = sdkmetric.NewMeterProvider(opts...)
	t.metrics, err = newMetrics(t.meters.Meter(instrumentationScope))
	return err
}

func (t *telemetry) startTraces(ctx context.Context, res *resource.Resource) {
	var err error
	var exporter sdktrace.SpanExporter
	switch otlpProtocol("TRACES", t.warn) {
	case otlpGRPC:
		exporter, err = otlptracegrpc.New(ctx)
	case otlpHTTP:
		exporter, err = otlptracehttp.New(ctx)
	}
	if err != nil {
		t.warn(err)
	} else if exporter != nil {
		t.traces = sdktrace.NewTracerProvider(sdktrace.WithResource(res), sdktrace.WithBatcher(exporter))
	}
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
