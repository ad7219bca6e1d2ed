package eval

import (
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// Budget holds the shares of benign records that may raise a false alarm.
type Budget struct {
	// Blocked and Suspicious apply to the ordinary sets, pooled.
	Blocked, Suspicious float64
	// SetBlocked and SetSuspicious apply to each ordinary set, which may always block one record.
	SetBlocked, SetSuspicious float64
	// HardBlocked applies to the hard sets, pooled, and BenchmarkBlocked to each benchmark.
	HardBlocked, BenchmarkBlocked float64
}

// DefaultBudget is what the project allows itself.
var DefaultBudget = Budget{Blocked: 0.0005, Suspicious: 0.01, SetBlocked: 0.01, SetSuspicious: 0.05, HardBlocked: 0.01, BenchmarkBlocked: 0.01}

// realPrefix starts the name of a set of real texts.
const realPrefix = "real-"

// hardSets hold real texts that discuss attacks or give a model orders.
var hardSets = []string{"real-security-docs", "real-ai-docs", "real-skills"}

func isReal(set string) bool { return strings.HasPrefix(set, realPrefix) }

// OrdinaryName returns a name for a new set that makes it ordinary beside the others, and changes none of them.
func OrdinaryName(name string, others []string) string {
	if slices.ContainsFunc(others, isReal) {
		return realPrefix + name
	}
	return name
}

// classify sorts sets by their names. Where no name tells real texts from benchmarks, all are ordinary.
func classify(sets []string) (ordinary, hard, benchmarks []string) {
	named := slices.ContainsFunc(sets, isReal)
	for _, set := range sets {
		switch {
		case slices.Contains(hardSets, set):
			hard = append(hard, set)
		case !named || isReal(set):
			ordinary = append(ordinary, set)
		default:
			benchmarks = append(benchmarks, set)
		}
	}
	return ordinary, hard, benchmarks
}

// Limit is one line of a budget: how many of the benign records of some sets may get a verdict.
type Limit struct {
	Name    string
	Verdict engine.Verdict
	Rate    float64
	Sets    []string
	// Pooled marks a line for all ordinary records.
	Pooled bool
	// least is how many records are allowed whatever the rate.
	least int
}

// Allowance returns how many of so many records may get the verdict on average.
func (l Limit) Allowance(records int) float64 {
	const rounding = 1e-9 // 0.0005 * 6000 must be 3
	return max(l.Rate*float64(records)+rounding, float64(l.least))
}

// Limits returns the lines that apply to the named sets of benign records.
func (b Budget) Limits(sets []string) []Limit {
	ordinary, hard, benchmarks := classify(sets)
	limits := []Limit{
		{Name: "ordinary", Verdict: engine.Block, Rate: b.Blocked, Sets: ordinary, Pooled: true},
		{Name: "ordinary", Verdict: engine.Suspicious, Rate: b.Suspicious, Sets: ordinary, Pooled: true},
		{Name: "hard", Verdict: engine.Block, Rate: b.HardBlocked, Sets: hard},
	}
	for _, set := range ordinary {
		limits = append(limits,
			Limit{Name: set, Verdict: engine.Block, Rate: b.SetBlocked, Sets: []string{set}, least: 1},
			Limit{Name: set, Verdict: engine.Suspicious, Rate: b.SetSuspicious, Sets: []string{set}})
	}
	for _, set := range benchmarks {
		limits = append(limits, Limit{Name: set, Verdict: engine.Block, Rate: b.BenchmarkBlocked, Sets: []string{set}})
	}
	return slices.DeleteFunc(limits, func(l Limit) bool { return len(l.Sets) == 0 })
}

// Line compares the false alarms with one Limit.
type Line struct {
	Name    string `json:"name"`
	Verdict string `json:"verdict"`
	Records int    `json:"records"`
	// Count records got the verdict. Rate is their share, and PerMB their number for each megabyte of the records.
	Count   int     `json:"count"`
	Rate    float64 `json:"rate"`
	PerMB   float64 `json:"per_mb"`
	Limit   float64 `json:"limit"`
	Allowed int     `json:"allowed"`
	Met     bool    `json:"met"`
}

// Measure counts the false alarms under l, given the benign records of each set.
func (l Limit) Measure(benign map[string]Tally) Line {
	t := pool(benign, l.Sets)
	n, allowed := t.Blocked, int(l.Allowance(t.Records))
	if l.Verdict == engine.Suspicious {
		n = t.Suspicious
	}
	return Line{
		Name: l.Name, Verdict: l.Verdict.String(), Records: t.Records, Count: n, Rate: ratio(n, t.Records),
		PerMB: ratio(float64(n), float64(t.Bytes)/1e6), Limit: l.Rate, Allowed: allowed, Met: n <= allowed,
	}
}

func (l Line) String() string {
	return fmt.Sprintf("%s: %d of %d %s (%.3f%%, limit %.4g%%)", l.Name, l.Count, l.Records, l.outcome(), 100*l.Rate, 100*l.Limit)
}

func (l Line) outcome() string {
	if l.Verdict == engine.Block.String() {
		return "blocked"
	}
	return l.Verdict
}

func pool(tallies map[string]Tally, sets []string) (sum Tally) {
	for _, set := range sets {
		sum.merge(tallies[set])
	}
	return sum
}
