package server

import (
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	colmetrics "go.opentelemetry.io/proto/otlp/collector/metrics/v1"
	coltrace "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// A collector is an OTLP receiver. It keeps what arrives as protobuf text without white space.
type collector struct{ spans, metrics logBuffer }

func keep(to *logBuffer, m proto.Message) {
	fmt.Fprintln(to, strings.Join(strings.Fields(prototext.Format(m)), ""))
}

type traceCollector struct {
	coltrace.UnimplementedTraceServiceServer
	*collector
}

func (c traceCollector) Export(_ context.Context, req *coltrace.ExportTraceServiceRequest) (*coltrace.ExportTraceServiceResponse, error) {
	keep(&c.spans, req)
	return &coltrace.ExportTraceServiceResponse{}, nil
}

type metricsCollector struct {
	colmetrics.UnimplementedMetricsServiceServer
	*collector
}

func (c metricsCollector) Export(_ context.Context, req *colmetrics.ExportMetricsServiceRequest) (*colmetrics.ExportMetricsServiceResponse, error) {
	keep(&c.metrics, req)
	return &colmetrics.ExportMetricsServiceResponse{}, nil
}

// collect starts a receiver, and points the standard variables at it.
func collect(t *testing.T, protocol string) *collector {
	c := &collector{}
	if protocol == otlpGRPC {
		l, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		s := grpc.NewServer()
		coltrace.RegisterTraceServiceServer(s, traceCollector{collector: c})
		colmetrics.RegisterMetricsServiceServer(s, metricsCollector{collector: c})
		go func() { _ = s.Serve(l) }()
		t.Cleanup(s.Stop)
		t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://"+l.Addr().String())
		t.Setenv("OTEL_EXPORTER_OTLP_PROTOCOL", protocol)
		return c
	}
	s := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		to, m := &c.spans, proto.Message(&coltrace.ExportTraceServiceRequest{})
		if r.URL.Path == "/v1/metrics" {
			to, m = &c.metrics, &colmetrics.ExportMetricsServiceRequest{}
		}
		b, _ := io.ReadAll(r.Body)
		if r.Header.Get("Content-Type") == "application/json" {
			return
		}
		if err := proto.Unmarshal(b, m); err != nil {
			t.Error(err)
		}
		keep(to, m)
	}))
	t.Cleanup(s.Close)
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", s.URL)
	return c
}

// The ids are the bytes of "callers-trace-id" and "a-parent", which protobuf text shows as they are.
const (
	traceID     = "63616c6c6572732d74726163652d6964"
	traceparent = "00-" + traceID + "-612d706172656e74-01"
)

func debugLog(to *logBuffer) func(*Config) {
	return func(c *Config) {
		c.Log = slog.New(slog.NewJSONHandler(to, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}
}

func TestSpansAndMetricsArriveByOTLP(t *testing.T) {
	for _, protocol := range []string{otlpGRPC, otlpHTTP} {
		t.Run(protocol, func(t *testing.T) {
			c := collect(t, protocol)
			t.Setenv("OTEL_SERVICE_NAME", "sieve-7")
			h := start(t)
			resp, err := h.Scan(metadata.AppendToOutgoingContext(t.Context(), "traceparent", traceparent), request(text(attack)))
			must(t, err)
			must(t, h.call("POST /v1/scan", `{"fields":[{"text":"x"}]}`, "Traceparent", traceparent).err())
			must(t, h.poke("GET /healthz", ""))
			must(t, h.stop())

			spans := c.spans.String()
			wantMentions(t, spans, `"sieve-7"`, `name:"promptsieve.v1.ScannerService/Scan"`,
				`"promptsieve.verdict"value:{string_value:"block"}`,
				fmt.Sprintf(`"promptsieve.bytes"value:{int_value:%d}`, len(attack)),
				`"promptsieve.ruleset_version"value:{string_value:"`+resp.GetRulesetVersion())
			if strings.Count(spans, `trace_id:"callers-trace-id"`) != 2 || strings.Count(spans, `parent_span_id:"a-parent"`) != 2 || strings.Contains(spans, "healthz") {
				t.Errorf("want two spans under the caller's, and none for the probe: %s", spans)
			}
			wantMentions(t, c.metrics.String(), `"promptsieve.calls"`, `"promptsieve.call.duration"`, `"promptsieve.verdicts"`, `"role_override_ignore"`)
		})
	}
}

func TestNothingDialsOutUnlessAsked(t *testing.T) {
	const endpoint = "OTEL_EXPORTER_OTLP_ENDPOINT=http://collector.example.com "
	for env, want := range map[string]string{
		"":                                 "",
		"OTEL_EXPORTER_OTLP_PROTOCOL=grpc": "",
		"OTEL_EXPORTER_OTLP_METRICS_ENDPOINT=http://collector.example.com": "",
		endpoint + "OTEL_TRACES_EXPORTER=none":                             "",
		endpoint + "OTEL_SDK_DISABLED=TRUE":                                "",
		endpoint:                                                           otlpHTTP,
		endpoint + "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=grpc":               otlpGRPC,
		"OTEL_TRACES_EXPORTER=otlp":                                        otlpHTTP,
		"OTEL_TRACES_EXPORTER=zipkin":                                      "",
		endpoint + "OTEL_EXPORTER_OTLP_PROTOCOL=http/json":                 otlpHTTP,
		endpoint + "OTEL_TRACES_EXPORTER=console":                          "",
		"OTEL_TRACES_EXPORTER=console,OTLP,":                               otlpHTTP,
	} {
		t.Run(env, func(t *testing.T) {
			for v := range strings.FieldsSeq(env) {
				name, value, _ := strings.Cut(v, "=")
				t.Setenv(name, value)
			}
			if got := otlpProtocol("TRACES", func(error) {}); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestABadTelemetrySettingIsAWarning(t *testing.T) {
	for env, mention := range map[string]string{
		"OTEL_TRACES_EXPORTER=console":                       "console",
		"OTEL_METRICS_EXPORTER=statsd":                       "statsd",
		"OTEL_TRACES_EXPORTER=zipkin OTEL_SDK_DISABLED=true": "zipkin",
		"OTEL_EXPORTER_OTLP_PROTOCOL=http/json":              "http/json",
		"OTEL_RESOURCE_ATTRIBUTES=team=search,":              "OTEL_RESOURCE_ATTRIBUTES",
	} {
		t.Run(env, func(t *testing.T) {
			c := collect(t, otlpHTTP)
			for v := range strings.FieldsSeq(env) {
				name, value, _ := strings.Cut(v, "=")
				t.Setenv(name, value)
			}
			h := start(t)
			must(t, h.scanSized(100))
			must(t, h.stop())
			wantMentions(t, h.logs.String(), `"WARN"`, mention)
			if strings.Contains(env, "team") { // The good part still counts.
				wantMentions(t, c.spans.String(), `"search"`)
			}
		})
	}
}

func TestARefusedCallHasASpan(t *testing.T) {
	c, h := collect(t, otlpHTTP), start(t, withScanToken)
	wantFailure(t, h.scanAs(""), tokenMissing)
	must(t, h.stop())
	wantMentions(t, c.spans.String(), `name:"promptsieve.v1.ScannerService/Scan"`, tokenMissing.name)
}

func TestMetricsPage(t *testing.T) {
	h := start(t)
	_, err := h.Scan(t.Context(), &pb.ScanRequest{Fields: []*pb.Field{text(attack), text(ordinary)}})
	must(t, err)
	wantFailure(t, h.poke("GET /v1/rules", ""), tokenMissing)
	must(t, h.poke("POST /v1/rules:reload", adminToken))
	wantMentions(t, h.call("GET /metrics", "").body,
		`promptsieve_calls_total{code="OK",method="promptsieve.v1.ScannerService/Scan",transport="grpc"} 1`,
		`promptsieve_calls_total{code="UNAUTHENTICATED",method="promptsieve.v1.ScannerService/GetRules",transport="http"} 1`,
		`promptsieve_call_duration_seconds_count{code="OK",method="promptsieve.v1.ScannerService/Scan",transport="grpc"} 1`,
		fmt.Sprintf(`promptsieve_scanned_bytes_total{depth="full"} %d`, len(attack+ordinary)),
		`promptsieve_encoder_bytes_total `,
		`promptsieve_verdicts_total{kind="document",verdict="block"} 1`,
		`promptsieve_verdicts_total{kind="document",verdict="clean"} 1`,
		`promptsieve_findings_total{rule="role_override_ignore",severity="high"} 1`,
		`promptsieve_refusals_total{reason="TOKEN_MISSING"} 1`,
		`promptsieve_reloads_total{outcome="ok",trigger="rpc"} 1`,
		`promptsieve_rules{version="`+h.rules.set().Version,
		"go_goroutines")
	if strings.Contains(h.logs.String(), "Scan") {
		t.Errorf("a call was logged at the default level: %s", h.logs)
	}
}

func TestLogsCarryTheCallersTrace(t *testing.T) {
	var logs logBuffer
	h := start(t, withScanToken, debugLog(&logs))
	h.call("POST /v1/scan", "{}", "Traceparent", traceparent, "Authorization", "bearer "+scanToken)
	wantMentions(t, logs.String(), `"trace_id":"`+traceID, `"caller":"scan"`, `"reason":"INVALID_FIELD"`, `"transport":"http"`)
}

// Promise 8.
func TestScannedTextStaysPrivate(t *testing.T) {
	const marker = "zq7marker7qz"
	hostile := marker + " " + strings.Replace(attack, "example.com/c", "example.com/"+marker, 1)
	c, logs := collect(t, otlpHTTP), &logBuffer{}
	h := start(t, debugLog(logs), withLimits(Limits{MessageBytes: 4000, StreamBytes: 1000, Fields: 5}))
	ctx := t.Context()

	named := text(`{"` + marker + `":"` + hostile + `"}`)
	named.Name = marker
	resp, err := h.Scan(ctx, &pb.ScanRequest{
		Fields:  []*pb.Field{named, data(hostile), text(base64.StdEncoding.EncodeToString([]byte(hostile)))},
		Options: &pb.ScanOptions{Sanitize: true, IncludeWeak: true},
	})
	must(t, err)
	wantMentions(t, resp.String(), marker)
	begin := startPart(&pb.StreamStart{Name: marker})
	_, err = h.streamParts(ctx, begin, chunkPart(hostile))
	must(t, err)
	must(t, h.call("POST /v1/scan", `{"fields":[{"text":"`+hostile+`"}]}`).err())
	guarded := h.call(guardrailRoute, `{"input_type":"request","texts":["`+hostile+`"],"tools":[{"name":"`+marker+`"}]}`)
	wantMentions(t, guarded.body, "BLOCKED")

	answers := []string{guarded.body}
	fails := func(err error) {
		t.Helper()
		if err == nil {
			t.Error("the call did not fail")
		}
		answers = append(answers, fmt.Sprint(err))
	}
	second := func(_ any, err error) error { return err }
	fails(second(h.Scan(ctx, request(&pb.Field{Name: marker}))))
	fails(second(h.Scan(ctx, request(&pb.Field{Content: named.Content, Kind: 99}))))
	fails(second(h.Scan(ctx, request(named, named, named, named, named, named))))
	fails(second(h.Scan(ctx, request(text(strings.Repeat(marker, 1000))))))
	fails(h.conn.Invoke(ctx, pb.ScannerService_Scan_FullMethodName, raw(nested(1, nested(2, []byte(marker+"\xff")))), resp))
	fails(second(h.streamParts(ctx, chunkPart(hostile))))
	fails(second(h.streamParts(ctx, begin, chunkPart(strings.Repeat(marker, 100)))))
	fails(h.poke("GET /v1/rules", marker))
	fails(h.call("GET /"+marker, "").err())
	fails(h.call("POST /v1/scan?text="+marker, "").err())
	fails(h.call("GET /healthz", "", "Host", marker+".example.com").err())
	for _, body := range []string{
		marker, `"` + marker + `"`, `{"fields":["` + marker + `"]}`, `{"fields":[{"text":` + marker + `}]}`,
		`{"fields":[{"data":"` + marker + `!"}]}`, `{"fields":[{"kind":"` + marker + `"}]}`, `{"fields":[{"text":"\` + marker + `"}]}`,
		`{"` + hostile + `":1}`, `{"input_type":"` + marker + `","texts":"` + marker + `"}`,
	} {
		fails(h.call("POST /v1/scan", body).err())
		fails(h.call(guardrailRoute, body).err())
	}
	live := h.rules.current.Swap(nil) // So that a handler on each port panics.
	fails(h.poke("GET /v1/rules", adminToken))
	fails(h.poke(pb.ScannerService_GetRules_FullMethodName, adminToken))
	h.rules.current.Store(live)
	fails(second(recovery.UnaryServerInterceptor(hidePanic)(ctx, nil, nil, func(context.Context, any) (any, error) { panic(marker) })))

	// These two tell the caller what it sent, as they must. Only what is recorded is checked.
	wantMentions(t, h.call("POST /v1/scan", `{"`+marker+`":1}`).body, marker)
	wantMentions(t, fmt.Sprint(second(h.ReloadRules(as(ctx, adminToken), push(marker+": 1")))), marker)

	page := h.call("GET /metrics", "").body
	must(t, h.stop())
	for what, tc := range map[string]struct{ recorded, proof string }{
		"the log":      {logs.String(), "panic: runtime error"},
		"a span":       {c.spans.String(), malformedRequest.name},
		"OTLP metrics": {c.metrics.String(), streamTooLarge.name},
		"/metrics":     {page, internalError.name},
		"an error":     {strings.Join(answers, "\n"), "internal error"},
	} {
		wantMentions(t, tc.recorded, tc.proof)
		if i := strings.Index(tc.recorded, marker); i >= 0 {
			t.Errorf("the marker is in %s: %.300s", what, tc.recorded[max(i-150, 0):])
		}
	}
}
