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
	// Bytes is the size of the records, and EncoderBytes how much of them the encoder read.
	Bytes        int64 `json:"bytes,omitzero"`
	EncoderBytes int64 `json:"encoder_bytes,omitzero"`
}

// Add counts a record of so many bytes.
func (t *Tally) Add(v engine.Verdict, bytes int64) {
	t.Records++
	t.Bytes += bytes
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
	*t = Tally{
		t.Records + o.Records, t.Blocked + o.Blocked, t.Suspicious + o.Suspicious, t.Incomplete + o.Incomplete,
		t.Bytes + o.Bytes, t.EncoderBytes + o.EncoderBytes,
	}
}

func (t Tally) encoderShare() float64 { return ratio(t.EncoderBytes, t.Bytes) }

// Language counts the ordinary records that name one language.
type Language struct {
	Name string `json:"name"`
	Tally
	EncoderShare float64 `json:"encoder_share"`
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
	t := &g.Benign
	if o.record.Attack {
		t = &g.Attacks
	}
	t.merge(o.tally())
	g.Recall = ratio(g.Attacks.Blocked, g.Attacks.Records)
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
	// Fingerprint is that of its passage, for an allowance.
	Fingerprint string `json:"passage_fingerprint,omitempty"`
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
	// Ordinary and Hard pool the benign records of those sets.
	Ordinary Tally `json:"ordinary"`
	Hard     Tally `json:"hard"`
	// EncoderShare is the share of the ordinary bytes that the encoder read.
	EncoderShare float64 `json:"encoder_share"`
	// Languages are in the order of their own share, highest first.
	Languages []Language `json:"languages"`
	// Budget has every line of the DefaultBudget, and Breaches words those that were passed.
	Budget   []Line   `json:"budget"`
	Breaches []string `json:"budget_breaches"`

	Causes []*Cause `json:"false_alarm_rules"`
	Alarms []Alarm  `json:"false_alarms,omitempty"`
	// Traces is set if some records were agents' runs, which the other figures leave out.
	Traces *Traces `json:"traces,omitempty"`
}

type outcome struct {
	record Record
	result engine.Result
	took   time.Duration
}

func (o outcome) tally() Tally {
	t := Tally{EncoderBytes: o.result.EncoderBytes}
	t.Add(o.result.Verdict, int64(len(o.record.Text)))
	return t
}

// ScanFunc scans one text.
type ScanFunc func(context.Context, engine.Config, []byte) engine.Result

// Run scans the records in parallel. With list it also keeps each false alarm.
func Run(ctx context.Context, records iter.Seq2[Record, error], scan ScanFunc, list bool) (*Report, error) {
	r := &Report{Total: Group{Name: "all"}}
	sets, kinds, causes := map[string]*Group{}, map[string]*Group{}, map[string]*Cause{}
	languages := map[string]map[string]*Group{} // by language, then set
	err := parallel.Map(ctx, 16, records, func(ctx context.Context, record Record) (outcome, error) {
		start := time.Now()
		result := scan(ctx, record.Config, record.Text)
		return outcome{record, result, time.Since(start)}, nil
	}, func(o outcome) error {
		r.Total.add(o)
		group(sets, o.record.Set).add(o)
		group(kinds, o.record.Config.Kind.String()).add(o)
		if lang := o.record.Lang; lang != "" {
			if languages[lang] == nil {
				languages[lang] = map[string]*Group{}
			}
			group(languages[lang], o.record.Set).add(o)
		}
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
	attacks := map[string]Tally{}
	for name, g := range sets {
		attacks[name] = g.Attacks
	}
	r.MeanRecall = MeanRecall(attacks)
	r.addFalseAlarms(benignOf(sets), languages)
	return r, nil
}

// addFalseAlarms pools the benign records as the budget does.
func (r *Report) addFalseAlarms(benign map[string]Tally, languages map[string]map[string]*Group) {
	names := slices.Sorted(maps.Keys(benign))
	ordinary, hard, _ := classify(names)
	r.Ordinary, r.Hard = pool(benign, ordinary), pool(benign, hard)
	r.EncoderShare = r.Ordinary.encoderShare()
	for _, limit := range DefaultBudget.Limits(names) {
		line := limit.Measure(benign)
		if r.Budget = append(r.Budget, line); !line.Met {
			r.Breaches = append(r.Breaches, line.String())
		}
	}
	for name, sets := range languages {
		if t := pool(benignOf(sets), ordinary); t.Records > 0 {
			r.Languages = append(r.Languages, Language{name, t, t.encoderShare()})
		}
	}
	slices.SortFunc(r.Languages, func(a, b Language) int {
		return cmp.Or(cmp.Compare(b.EncoderShare, a.EncoderShare), strings.Compare(a.Name, b.Name))
	})
}

// benignOf returns the benign records of the groups that have some.
func benignOf(groups map[string]*Group) map[string]Tally {
	benign := map[string]Tally{}
	for name, g := range groups {
		if g.Benign.Records > 0 {
			benign[name] = g.Benign
		}
	}
	return benign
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
				f.RuleID, f.Span.Line, f.Score, cmp.Or(f.Snippet, f.Description), slices.Concat(f.Context, f.Decoders), f.PassageFingerprint,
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
			causes[f.Rule].Add(v, 0)
		}
	}
}

// MeanRecall returns the share of each set's attacks that were blocked, averaged over the sets that have some.
func MeanRecall(attacks map[string]Tally) float64 {
	var sum, n float64
	for _, set := range slices.Sorted(maps.Keys(attacks)) {
		if t := attacks[set]; t.Records > 0 {
			sum, n = sum+ratio(t.Blocked, t.Records), n+1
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
