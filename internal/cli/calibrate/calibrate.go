// Package calibrate fits the models' thresholds to a false-alarm budget.
//
// The simple algorithm scans every text under every candidate, and takes the loosest that meets the
// budget. That is dear, and it sets each threshold just above some sample, where it fails on new text.
// So each text (texts.go) is scanned once at each depth under loose thresholds, and the judge's sums
// are kept, from which its verdict under any stricter ones can be replayed (sample.go). The kinds are
// grouped (group.go), the tail of each group's honest texts is estimated (tail.go), and the budget is
// shared out (fit.go). Then the texts whose replay leaves a doubt are scanned under the result, so
// that every count is one of real verdicts (verify.go).
package calibrate

import (
	"context"
	"errors"
	"iter"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Options say what to fit.
type Options struct {
	// Rules holds the rules, and the thresholds to start from.
	Rules  *rules.Set
	Depths []engine.Depth
	Budget eval.Budget
	// Margin is how many standard errors are kept in hand for new text.
	Margin float64
}

// Thresholds holds one model's thresholds for each kind.
type Thresholds [rules.NumKinds]rules.Thresholds

// Result is the outcome of a calibration.
type Result struct {
	// Rules is the set that was given, with the new thresholds.
	Rules *rules.Set
	// Honest and Attacks count the texts, and Pages those of the honest ones that were plain files.
	Honest, Attacks, Pages int
	// Unread counts the files that were left out, as binaries or as unreadable.
	Unread int
	Fits   []*Fit
}

// Fit is the outcome at one depth.
type Fit struct {
	Depth         engine.Depth
	Before, After Thresholds
	// HeldBy names the limit that keeps each kind's block threshold from going lower, if one does.
	HeldBy [rules.NumKinds]string
	// Honest and Attacks count each kind's verdicts under the new thresholds, as do Lines and MeanRecall.
	Honest, Attacks [rules.NumKinds]eval.Tally
	Lines           []eval.Line
	MeanRecall      float64
	// Rescans counts the scans under the new thresholds.
	Rescans int
	// Notes say where the evidence is thin, and what no threshold can mend.
	Notes []string
}

// Met reports whether the texts meet every line of the budget under the new thresholds.
func (r *Result) Met() bool {
	for _, fit := range r.Fits {
		for _, line := range fit.Lines {
			if !line.Met {
				return false
			}
		}
	}
	return true
}

// Run fits the thresholds of each depth whose model the rules have not disabled.
func Run(ctx context.Context, texts iter.Seq2[Text, error], o Options) (*Result, error) {
	var runs []*run
	for _, depth := range o.Depths {
		if depth == engine.Full && o.Rules.Signals.Encoder != nil || depth == engine.Fast && o.Rules.Signals.Screen != nil {
			runs = append(runs, newRun(o, depth))
		}
	}
	if len(runs) == 0 {
		return nil, errors.New("the rules disable the model, so there is nothing to fit")
	}
	r := &Result{Rules: o.Rules}
	if err := r.survey(ctx, texts, runs); err != nil {
		return nil, err
	}
	if r.Honest == 0 {
		return nil, errors.New(`no honest texts: name some pages, or records whose "label" is "benign"`)
	}
	for _, run := range runs {
		run.group()
		run.fit()
		if err := run.verify(ctx); err != nil {
			return nil, err
		}
		run.summarise()
		r.Rules, r.Fits = withThresholds(r.Rules, run.Depth, run.After), append(r.Fits, &run.Fit)
	}
	return r, nil
}

// A run is the calibration of one depth.
type run struct {
	Fit
	Options
	// loosest are the thresholds of the first scan, under which surveyed scans. None is fitted below them.
	loosest  Thresholds
	surveyed *rules.Set

	samples []*sample
	groups  []*group
	limits  []limit
	// honest counts those samples, and attacks the others in each set.
	honest  int
	attacks map[string]int
}

const (
	// reach is how far, in logits, one calibration may lower a suspicious threshold. The first scan is
	// that much looser, and the looser it is, the more the encoder reads.
	reach = 2.0
	// minGap and maxGap bound the distance between a kind's two thresholds. Opinions count from one
	// gap under the suspicious threshold, so a wide one slows scans and lets a faint opinion block beside a rule.
	minGap, maxGap = 0.5, 4.0
)

func newRun(o Options, depth engine.Depth) *run {
	r := &run{Options: o, Fit: Fit{Depth: depth}}
	for kind, profile := range o.Rules.Profiles {
		t := *thresholdsAt(&profile, depth)
		least := round(t.Suspicious - reach)
		r.Before[kind], r.loosest[kind] = t, rules.Thresholds{Suspicious: least, Block: least + maxGap}
	}
	r.After, r.surveyed = r.Before, withThresholds(o.Rules, depth, r.loosest)
	return r
}

func thresholdsAt(p *rules.Profile, depth engine.Depth) *rules.Thresholds {
	if depth == engine.Fast {
		return &p.Screen
	}
	return &p.Encoder
}

func withThresholds(set *rules.Set, depth engine.Depth, t Thresholds) *rules.Set {
	changed := *set
	for kind := range changed.Profiles {
		*thresholdsAt(&changed.Profiles[kind], depth) = t[kind]
	}
	return &changed
}
