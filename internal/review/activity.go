package review

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

const (
	chartDays = 30
	day       = 24 * time.Hour
)

// A bar is the new entries of one day or one rule. Its shares are percentages of the chart's scale.
type bar struct {
	Label          string
	Held, Shadowed int64
	// HeldShare and Share are those of Held, and of both.
	HeldShare, Share float64
}

// Total returns the bar's entries, held or not.
func (b bar) Total() int64 { return b.Held + b.Shadowed }

func (b *bar) add(c quarantine.Count) { b.Held, b.Shadowed = b.Held+c.Held, b.Shadowed+c.Shadowed }

type chart struct {
	// Days are oldest first, and Rules busiest first.
	Days, Rules []bar
	All         bar
	// Peak is the top of the days' scale.
	Peak int64
}

func newChart(counts []quarantine.Count, first time.Time) chart {
	c := chart{Days: make([]bar, chartDays)}
	for i := range c.Days {
		c.Days[i].Label = first.Add(time.Duration(i) * day).Format("2 Jan")
	}
	byRule := map[string]bar{}
	for _, count := range counts {
		if count.Rule == "" {
			c.Days[min(int(count.Day.Sub(first)/day), chartDays-1)].add(count) // Another replica's clock may be ahead.
			c.All.add(count)
			continue
		}
		b := byRule[count.Rule]
		b.Label = count.Rule
		b.add(count)
		byRule[count.Rule] = b
	}
	c.Rules = slices.SortedFunc(maps.Values(byRule), func(a, b bar) int {
		return cmp.Or(cmp.Compare(b.Total(), a.Total()), cmp.Compare(a.Label, b.Label))
	})
	c.Peak = scale(c.Days)
	scale(c.Rules)
	return c
}

// scale sets the bars' shares, and returns the total that is 100%.
func scale(bars []bar) (peak int64) {
	for _, b := range bars {
		peak = max(peak, b.Total())
	}
	for i, b := range bars {
		bars[i].HeldShare, bars[i].Share = 100*float64(b.Held)/float64(max(peak, 1)), 100*float64(b.Total())/float64(max(peak, 1))
	}
	return peak
}

func (s *Site) showActivity(r *request) error {
	source := r.URL.Query().Get("source")
	first := time.Now().UTC().Truncate(day).Add(-(chartDays - 1) * day)
	counts, err := s.store.Holds(r.Context(), source, first)
	if err != nil {
		return err
	}
	sources, err := s.store.Sources(r.Context(), "", sourcesShown)
	if err != nil {
		return err
	}
	return r.render(http.StatusOK, "activity", "Activity", struct {
		Chart   chart
		Source  string
		Sources []quarantine.Source
	}{newChart(counts, first), source, sources})
}
