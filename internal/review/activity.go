package review

import (
	"cmp"
	"slices"
	"time"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

const day = 24 * time.Hour

// A bar is the refusals of one day or one rule.
type bar struct {
	Label string
	quarantine.Counts
	// Layers are drawn in order, each from the foot of the bar, so that the shorter cover the longer.
	Layers []layer
}

// A layer's share is a percentage of the chart's scale.
type layer struct {
	Class string
	Share float64
}

func (b bar) height() int64 { return b.Held + b.Shadowed + b.Purged + b.Incomplete }

type chart struct {
	// Days are oldest first, and Rules busiest first.
	Days, Rules []bar
	All         quarantine.Counts
	// Peak is the top of the days' scale.
	Peak int64
}

func newChart(a quarantine.Activity) chart {
	c := chart{All: a.All}
	for i, counts := range a.Days {
		c.Days = append(c.Days, bar{Label: a.First.Add(time.Duration(i) * day).Format("2 Jan"), Counts: counts})
	}
	for rule, counts := range a.Rules {
		c.Rules = append(c.Rules, bar{Label: rule, Counts: counts})
	}
	slices.SortFunc(c.Rules, func(a, b bar) int { return cmp.Or(cmp.Compare(b.height(), a.height()), cmp.Compare(a.Label, b.Label)) })
	c.Peak = scale(c.Days)
	scale(c.Rules)
	return c
}

// scale gives the bars their layers, and returns the height that is 100%.
func scale(bars []bar) (peak int64) {
	for _, b := range bars {
		peak = max(peak, b.height())
	}
	share := func(n int64) float64 { return 100 * float64(n) / float64(max(peak, 1)) }
	for i, b := range bars {
		bars[i].Layers = []layer{
			{"incomplete", share(b.height())}, {"purged", share(b.Held + b.Shadowed + b.Purged)}, {"shadowed", share(b.Held + b.Shadowed)}, {"held", share(b.Held)},
		}
	}
	return peak
}

func (s *Site) showActivity(r *request) error {
	source := r.URL.Query().Get("source")
	activity, err := s.store.Activity(r.Context(), source)
	if err != nil {
		return err
	}
	choice, err := s.sourceChoice(r, source)
	if err != nil {
		return err
	}
	return r.render("activity", "Activity", struct {
		Chart  chart
		Source sourceChoice
		About  map[string]string
	}{newChart(activity), choice, s.ruleDescriptions()})
}
