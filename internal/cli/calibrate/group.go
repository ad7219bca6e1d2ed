package calibrate

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A group is some kinds that get the same thresholds.
type group struct {
	kinds           []rules.Kind
	honest, attacks []*sample
	// least are the lowest thresholds that it may get.
	least rules.Thresholds
}

func (g *group) String() string {
	var names []string
	for _, kind := range g.kinds {
		names = append(names, kind.String())
	}
	return strings.Join(names, ", ")
}

// A limit is a line of the budget, with its honest samples.
type limit struct {
	eval.Limit
	samples []*sample
	// byRules counts those that alarm by the rules alone.
	byRules int
}

// modelShare is the part of an allowance that the model keeps however much of it the rules take.
// Switching the model off would cost most of the recall, and mend nothing.
const modelShare = 0.25

// most returns how many samples may alarm.
func (l limit) most() int {
	allowance := l.Allowance(len(l.samples))
	if l.byRules > int(allowance) {
		return l.byRules + int(modelShare*allowance)
	}
	return int(allowance)
}

// sharedHead lists the kinds that the models read alike. They are fitted together, since a tool
// that returned tickets in the samples may return a manual or a mail tomorrow.
var sharedHead = []rules.Kind{rules.Document, rules.Email, rules.ToolOutput}

// fewest is how many honest texts a group needs before its thresholds are lowered: enough to show 1%.
const fewest = 300

// toShow returns how many texts without an alarm show, with 95% confidence, that their rate is under this.
func toShow(rate float64) int { return int(math.Ceil(3/rate - 1e-9)) }

// group sorts the samples into the groups that are to be fitted, and into the budget's limits.
func (r *run) group() {
	var byKind [rules.NumKinds]*group
	for kind := range byKind {
		byKind[kind] = &group{kinds: []rules.Kind{rules.Kind(kind)}}
	}
	bySet := map[string][]*sample{}
	r.attacks = map[string]int{}
	for _, s := range r.samples {
		if g := byKind[s.Kind]; s.Attack {
			g.attacks = append(g.attacks, s)
			r.attacks[s.Set]++
		} else {
			g.honest, bySet[s.Set] = append(g.honest, s), append(bySet[s.Set], s)
			r.honest++
		}
	}
	for _, l := range r.Budget.Limits(slices.Sorted(maps.Keys(bySet))) {
		var samples []*sample
		for _, set := range l.Sets {
			samples = append(samples, bySet[set]...)
		}
		r.limits = append(r.limits, newLimit(l, samples))
	}

	host := byKind[slices.MaxFunc(sharedHead, func(a, b rules.Kind) int { return len(byKind[a].honest) - len(byKind[b].honest) })]
	for _, kind := range sharedHead {
		if g := byKind[kind]; g != host && len(g.honest) > 0 {
			host.kinds, host.honest, host.attacks = append(host.kinds, kind), append(host.honest, g.honest...), append(host.attacks, g.attacks...)
			g.honest = nil
		}
	}
	if slices.Sort(host.kinds); len(host.kinds) > 1 {
		r.note("%s: pooled, as the models read them alike.", host)
	}
	for _, g := range byKind {
		if len(g.honest) > 0 && r.bound(g) {
			r.groups = append(r.groups, g)
		}
	}
}

func newLimit(l eval.Limit, samples []*sample) limit {
	n := 0
	for _, s := range samples {
		if alarms(s.alone, l.Verdict) {
			n++
		}
	}
	return limit{l, samples, n}
}

// bound sets the group's least thresholds, and reports whether there is evidence to fit it on.
func (r *run) bound(g *group) bool {
	thin := len(g.honest) < fewest
	g.least = rules.Thresholds{Suspicious: math.Inf(-1), Block: math.Inf(-1)}
	for _, kind := range g.kinds {
		least := rules.Thresholds{Suspicious: r.loosest[kind].Suspicious, Block: r.loosest[kind].Suspicious + minGap}
		if thin {
			least = r.Before[kind]
		}
		g.least = rules.Thresholds{Suspicious: max(g.least.Suspicious, least.Suspicious), Block: max(g.least.Block, least.Block)}
	}
	if !thin {
		return true
	}
	if slices.ContainsFunc(g.honest, func(s *sample) bool { return s.replay(r.Rules, r.Before[s.Kind]) != s.alone }) {
		r.note("%s: a rough estimate from %d honest texts, some of which alarm. Thresholds are lowered only on %d.", g, len(g.honest), fewest)
		return true
	}
	r.note("%s: kept, as the model raises no false alarm. Lowering takes %d honest texts, and there are %d.", g, fewest, len(g.honest))
	return false
}

const ownRate = "its own rate"

// ownLimit keeps a small group from taking a high rate for itself out of a large pool.
func (r *run) ownLimit(g *group, v engine.Verdict) limit {
	rate := max(r.Budget.SetBlocked, r.Budget.HardBlocked, r.Budget.BenchmarkBlocked)
	if v == engine.Suspicious {
		rate = r.Budget.SetSuspicious
	}
	return newLimit(eval.Limit{Name: ownRate, Verdict: v, Rate: rate}, g.honest)
}

func (r *run) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
