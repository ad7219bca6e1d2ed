package calibrate

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/cli/parallel"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// verify gives each sample its verdict under r.After. Where the replays promised too few alarms,
// it raises the thresholds behind them, twice as far each time, and measures again.
func (r *run) verify(ctx context.Context) error {
	for rise := step; ; rise *= 2 {
		if err := r.measure(ctx); err != nil {
			return err
		}
		if rise > step*steps || !r.tighten(rise) {
			return nil
		}
	}
}

// tighten raises the thresholds of the groups that alarm under a limit that is passed, and reports whether there are any.
func (r *run) tighten(rise float64) bool {
	var blocks, flags [rules.NumKinds]bool
	for _, l := range r.limits {
		var byModel []*sample
		for _, s := range l.samples {
			if alarms(s.Verdict, l.Verdict) && !alarms(s.alone, l.Verdict) {
				byModel = append(byModel, s)
			}
		}
		if l.byRules+len(byModel) > l.most() {
			for _, s := range byModel {
				flags[s.Kind], blocks[s.Kind] = true, blocks[s.Kind] || l.Verdict == engine.Block
			}
		}
	}
	before := r.After
	for _, g := range r.groups {
		for _, culprit := range g.kinds {
			if !flags[culprit] {
				continue
			}
			for _, kind := range g.kinds {
				t := &r.After[kind]
				if t.Suspicious = round(before[kind].Suspicious + rise); blocks[culprit] {
					t.Block = round(before[kind].Block + rise)
				}
				t.Block = max(t.Block, round(t.Suspicious+minGap))
			}
		}
	}
	return r.After != before
}

// measure gives each sample its verdict under r.After, by a scan wherever its replays leave a doubt.
func (r *run) measure(ctx context.Context) error {
	set := withThresholds(r.Rules, r.Depth, r.After)
	var doubtful []*sample
	for _, s := range r.samples {
		switch t := r.After[s.Kind]; {
		case s.Scan == nil, s.scannedAt == t:
		case r.doubt(s, t):
			s.scannedAt, doubtful = t, append(doubtful, s)
		default:
			s.Verdict = s.replay(r.Rules, t)
		}
	}
	r.Rescans += len(doubtful)
	return parallel.Map(ctx, lead, parallel.Values(doubtful), func(ctx context.Context, s *sample) (struct{}, error) {
		scanned, err := s.Scan(ctx, set, engine.Config{Depth: r.Depth})
		s.Verdict = scanned.Verdict
		return struct{}{}, err
	}, func(struct{}) error { return nil })
}

// doubt reports whether a scan under t might not give the replayed verdict. Of an attack only a block matters,
// and no false alarm of the model's is taken on trust.
//
// The thresholds also steer the cascade: it pairs a sentence with its neighbours only between bounds that follow
// them. The first scan read more closely than any later one, save for sentences over its block threshold,
// which it did not pair. It also had more opinions, and so took fewer
// quotations for described.
func (r *run) doubt(s *sample, t rules.Thresholds) bool {
	// An opinion is taken to be within slack of its replay, unless it is under sure past the suspicious threshold.
	const slack, sure = 0.5, 3
	least, most := s.alone, s.replay(r.Rules, rules.Thresholds{Suspicious: t.Suspicious - slack, Block: t.Block - slack})
	for _, replay := range s.replays {
		if s.Attack && !replay.Paired && replay.Logit >= t.Suspicious+sure {
			least = max(least, replay.Verdict(r.Rules, s.Kind, rules.Thresholds{Suspicious: t.Suspicious + slack, Block: t.Block + slack}))
		}
		if r.Depth == engine.Full && replay.Logit >= r.loosest[s.Kind].Block {
			most = engine.Block
		}
	}
	return s.partial || least != most && (!s.Attack || most == engine.Block)
}
