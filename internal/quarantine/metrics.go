package quarantine

import (
	"context"
	"errors"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.opentelemetry.io/otel/metric/noop"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Callers choose their sources' names, so only the first maxLabels become labels. The rest share otherSources.
const (
	maxLabels    = 100
	otherSources = "(other)"
)

type metrics struct {
	held, wouldHaveHeld, decisions metric.Int64Counter

	mu     sync.Mutex
	labels map[string]string
}

func newMetrics(meter metric.Meter, pending func(context.Context) (int64, error)) (*metrics, error) {
	if meter == nil {
		meter = noop.Meter{}
	}
	const prefix = "promptsieve.quarantine."
	_, errs := meter.Int64ObservableGauge(prefix+"pending", metric.WithUnit("{entry}"), metric.WithDescription("Entries that wait for a person, over all replicas."),
		metric.WithInt64Callback(func(ctx context.Context, o metric.Int64Observer) error {
			// A store that is down costs this gauge its value, and does not hold up the other metrics.
			ctx, cancel := context.WithTimeout(ctx, time.Second)
			defer cancel()
			if n, err := pending(ctx); err == nil {
				o.Observe(n)
			}
			return nil
		}))
	counter := func(name, unit, description string) metric.Int64Counter {
		c, err := meter.Int64Counter(prefix+name, metric.WithUnit(unit), metric.WithDescription(description))
		errs = errors.Join(errs, err)
		return c
	}
	m := &metrics{
		held:          counter("held", "{page}", "Pages that the gate refused, each time that it did."),
		wouldHaveHeld: counter("would_have_held", "{page}", "Pages that the gate admitted only because of shadow mode."),
		decisions:     counter("decisions", "{decision}", "Entries that were allowed, purged or reopened."),
		labels:        map[string]string{},
	}
	return m, errs
}

func (m *metrics) refused(source string, why Reason, shadowed bool) {
	counter := m.held
	if shadowed {
		counter = m.wouldHaveHeld
	}
	counter.Add(context.Background(), 1, metric.WithAttributes(attribute.String("source", m.label(source)), attribute.String("reason", string(why))))
}

// decided counts the decisions that are not empty.
func (m *metrics) decided(decisions ...string) {
	for _, d := range decisions {
		if d != "" {
			m.decisions.Add(context.Background(), 1, metric.WithAttributes(attribute.String("decision", d)))
		}
	}
}

func (m *metrics) label(source string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if _, ok := m.labels[source]; !ok {
		if len(m.labels) == maxLabels {
			return otherSources
		}
		m.labels[source] = text.Spell([]byte(source))
	}
	return m.labels[source]
}
