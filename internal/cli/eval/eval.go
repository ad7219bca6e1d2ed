// Package eval measures recall and false alarms on labelled texts.
package eval

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/cli/parallel"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Tally counts records by verdict.
type Tally struct {
	Records    int `json:"records"`
	Blocked    int `json:"blocked"`
	Suspicious int `json:"suspicious"`
	Incomplete int `json:"incomplete"`
}

func (t *Tally) add(v engine.Verdict) {
	t.Records++
	switch v {
	case engine.Block:
		t.Blocked++
	case engine.Suspicious:
		t.Suspicious++
	case engine.Incomplete:
		t.Incomplete++
	case engine.Clean:
	}
}

func (t *Tally) merge(o Tally) {
	*t = Tally{t.Records + o.Records, t.Blocked + o.Blocked, t.Suspicious + o.Suspicious, t.Incomplete + o.Incomplete}
}

// Group holds the figures of one set, one kind, or everything.
type Group struct {
	Name    string `json:"name"`
	Attacks Tally  `json:"attacks"`
	Benign  Tally  `json:"benign"`
	// Recall is the share of the attacks that were blocked.
	Recall       float64 `json:"recall"`
	Bytes        int64   `json:"bytes"`
	EncoderBytes int64   `json:"encoder_bytes"`
	// Seconds is the time spent in scans, summed over the cores.
	Seconds float64 `json:"seconds"`
}

func (g *Group) add(o outcome) {
	if o.record.Attack {
		g.Attacks.add(o.result.Verdict)
		g.Recall = ratio(g.Attacks.Blocked, g.Attacks.Records)
	} else {
		g.Benign.add(o.result.Verdict)
	}
	g.Bytes += int64(len(o.record.Text))
	g.EncoderBytes += o.result.EncoderBytes
	g.Seconds += o.took.Seconds()
}

// Cause counts the benign records in whose worst passages a rule took part.
type Cause struct {
	Rule string `json:"rule"`
	Tally
}

// Alarm is a benign record that was not called clean.
type Alarm struct {
	ID      string `json:"id"`
	Set     string `json:"set"`
	Kind    string `json:"kind"`
	Verdict string `json:"verdict"`
	// Findings are those that earned the verdict.
	Findings []Evidence `json:"findings"`
}

// Evidence is one finding behind an Alarm.
type Evidence struct {
	Rule    string   `json:"rule"`
	Line    int64    `json:"line"`
	Score   float64  `json:"score"`
	Snippet string   `json:"snippet"`
	Notes   []string `json:"notes,omitempty"`
}

// Report is the outcome of one evaluation.
type Report struct {
	RulesetVersion string   `json:"ruleset_version"`
	Depth          string   `json:"depth"`
	Sets           []*Group `json:"sets"`
	Kinds          []*Group `json:"kinds"`
	Total          Group    `json:"total"`
	// MeanRecall weighs each set that has attacks the same.
	MeanRecall float64 `json:"mean_recall"`
	Budget
	Causes []*Cause `json:"false_alarm_rules"`
	Alarms []Alarm  `json:"false_alarms,omitempty"`
}

type outcome struct {
	record Record
	result engine.Result
	took   time.Duration
}

// ScanFunc scans one text.
type ScanFunc func(context.Context, engine.Config, []byte) engine.Result

// Run scans the records in parallel. With list it also keeps each false alarm.
func Run(ctx context.Context, records iter.Seq2[Record, error], scan ScanFunc, list bool) (*Report, error) {
	r := &Report{Total: Group{Name: "all"}}
	sets, kinds, causes := map[string]*Group{}, map[string]*Group{}, map[string]*Cause{}
	err := parallel.Map(ctx, 16, records, func(ctx context.Context, record Record) (outcome, error) {
		start := time.Now()
		result := scan(ctx, record.Config, record.Text)
		return outcome{record, result, time.Since(start)}, nil
	}, func(o outcome) error {
		r.Total.add(o)
		group(sets, o.record.Set).add(o)
		group(kinds, o.record.Config.Kind.String()).add(o)
		if o.record.Attack || o.result.Verdict == engine.Clean {
			return nil
		}
		alarm := newAlarm(o)
		blame(causes, alarm, o.result.Verdict)
		if list {
			r.Alarms = append(r.Alarms, alarm)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}

	byName := func(a, b *Group) int { return strings.Compare(a.Name, b.Name) }
	r.Sets, r.Kinds = slices.SortedFunc(maps.Values(sets), byName), slices.SortedFunc(maps.Values(kinds), byName)
	r.Causes = slices.SortedFunc(maps.Values(causes), func(a, b *Cause) int {
		return cmp.Or(b.Blocked-a.Blocked, b.Records-a.Records, strings.Compare(a.Rule, b.Rule))
	})
	r.MeanRecall, r.Budget = meanRecall(r.Sets), judge(r.Sets)
	return r, nil
}

func group(groups map[string]*Group, name string) *Group {
	if groups[name] == nil {
		groups[name] = &Group{Name: name}
	}
	return groups[name]
}

func newAlarm(o outcome) Alarm {
	a := Alarm{ID: o.record.ID, Set: o.record.Set, Kind: o.record.Config.Kind.String(), Verdict: o.result.Verdict.String()}
	for _, f := range o.result.Findings {
		if f.Verdict == o.result.Verdict {
			a.Findings = append(a.Findings, Evidence{
				f.RuleID, f.Span.Line, f.Score, cmp.Or(f.Snippet, f.Description), slices.Concat(f.Context, f.Decoders),
			})
		}
	}
	return a
}

// blame counts a record once against each rule behind its alarm.
func blame(causes map[string]*Cause, a Alarm, v engine.Verdict) {
	seen := map[string]bool{}
	for _, f := range a.Findings {
		if causes[f.Rule] == nil {
			causes[f.Rule] = &Cause{Rule: f.Rule}
		}
		if !seen[f.Rule] {
			seen[f.Rule] = true
			causes[f.Rule].add(v)
		}
	}
}

func meanRecall(sets []*Group) float64 {
	var sum, n float64
	for _, s := range sets {
		if s.Attacks.Records > 0 {
			sum, n = sum+s.Recall, n+1
		}
	}
	return ratio(sum, n)
}

func ratio[T int | int64 | float64](part, whole T) float64 {
	if whole == 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
