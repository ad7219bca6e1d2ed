package server

import (
	"context"
	"errors"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"google.golang.org/genproto/googleapis/rpc/code"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// metrics are the server's instruments. Every label comes from the program or its
// rules, never from a caller, so labels are few and hold no scanned text.
type metrics struct {
	meter                                metric.Meter
	calls, refusals, reloads             metric.Int64Counter
	verdicts, findings, bytes, byEncoder metric.Int64Counter
	duration                             metric.Float64Histogram

	// Label sets are costly to build, so those that a scan uses are built once.
	byVerdict [rules.NumKinds][engine.Block + 1][]metric.AddOption
	byDepth   [engine.Fast + 1][]metric.AddOption
	byRule    sync.Map // ruleLabels to []metric.AddOption
}

type ruleLabels struct {
	id       string
	severity rules.Severity
}

func labels(attrs ...attribute.KeyValue) []metric.AddOption {
	return []metric.AddOption{metric.WithAttributeSet(attribute.NewSet(attrs...))}
}

func newMetrics(meter metric.Meter) (*metrics, error) {
	var errs error
	counter := func(name, unit, description string) metric.Int64Counter {
		c, err := meter.Int64Counter("promptsieve."+name, metric.WithUnit(unit), metric.WithDescription(description))
		errs = errors.Join(errs, err)
		return c
	}
	duration, err := meter.Float64Histogram("promptsieve.call.duration", metric.WithUnit("s"), metric.WithDescription("Time from a call's headers to its end."),
		metric.WithExplicitBucketBoundaries(.0001, .00025, .0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 60))
	m := &metrics{
		meter:     meter,
		duration:  duration,
		calls:     counter("calls", "{call}", "Calls that ended, on either port."),
		refusals:  counter("refusals", "{call}", "Requests that were answered with an error, by its reason."),
		reloads:   counter("reloads", "{reload}", "Attempts to reload the rules, dry runs apart."),
		verdicts:  counter("verdicts", "{field}", "Fields and streams that were judged."),
		findings:  counter("findings", "{finding}", "Findings that were reported."),
		bytes:     counter("scanned", "By", "Text that was scanned."),
		byEncoder: counter("encoder", "By", "Text that the encoder read."),
	}
	for kind := range m.byVerdict {
		for verdict := range m.byVerdict[kind] {
			m.byVerdict[kind][verdict] = labels(attribute.Stringer("kind", rules.Kind(kind)), attribute.Stringer("verdict", engine.Verdict(verdict)))
		}
	}
	for depth := range m.byDepth {
		m.byDepth[depth] = labels(attribute.Stringer("depth", engine.Depth(depth)))
	}
	return m, errors.Join(errs, err)
}

// observeRules reports the live set's size, labelled with its version.
func (m *metrics) observeRules(live func() *rules.Set) error {
	_, err := m.meter.Int64ObservableGauge("promptsieve.rules", metric.WithUnit("{rule}"), metric.WithDescription("Rules in the live set."),
		metric.WithInt64Callback(func(_ context.Context, o metric.Int64Observer) error {
			set := live()
			o.Observe(int64(len(set.Rules)), metric.WithAttributes(attribute.String("version", set.Version)))
			return nil
		}))
	return err
}

// codeName is the gRPC code of a call's outcome, spelt as in "INVALID_ARGUMENT".
func codeName(failed *failure) string {
	if failed == nil {
		return "OK"
	}
	return code.Code(failed.code).String()
}

func (m *metrics) called(method *method, failed *failure, took time.Duration) {
	outcome := method.succeeded
	if failed != nil {
		outcome = method.labels(codeName(failed))
		m.refused(failed)
	}
	m.calls.Add(context.Background(), 1, outcome)
	m.duration.Record(context.Background(), took.Seconds(), outcome)
}

func (m *metrics) refused(f *failure) {
	m.refusals.Add(context.Background(), 1, labels(attribute.String("reason", f.name))...)
}

func (m *metrics) reloaded(trigger, outcome string) {
	m.reloads.Add(context.Background(), 1, labels(attribute.String("trigger", trigger), attribute.String("outcome", outcome))...)
}

func (m *metrics) scanned(cfg engine.Config, r engine.Result) {
	ctx := context.Background()
	m.verdicts.Add(ctx, 1, m.byVerdict[cfg.Kind][r.Verdict]...)
	m.bytes.Add(ctx, r.BytesScanned, m.byDepth[cfg.Depth]...)
	if cfg.Depth == engine.Full {
		m.byEncoder.Add(ctx, r.EncoderBytes)
	}
	for i := range r.Findings {
		key := ruleLabels{r.Findings[i].RuleID, r.Findings[i].Severity}
		set, ok := m.byRule.Load(key)
		if !ok {
			set, _ = m.byRule.LoadOrStore(key, labels(attribute.String("rule", key.id), attribute.Stringer("severity", key.severity)))
		}
		m.findings.Add(ctx, 1, set.([]metric.AddOption)...)
	}
}
