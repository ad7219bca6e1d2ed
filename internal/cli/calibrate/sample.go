package calibrate

import (
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/cli/parallel"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A sample is what the first scan at one depth left of a text. Its Verdict is the latest known.
type sample struct {
	// Text has no Scan if the model had no opinion, so that it need not stay in memory.
	Text
	Scanned
	// alone is its verdict by the rules alone.
	alone   engine.Verdict
	replays []judge.Replay
	// partial says that the first scan was incomplete, which a stricter one may not be.
	partial bool
	// scannedAt are the thresholds of its last scan after the first.
	scannedAt rules.Thresholds
}

// lead is how many texts a core may run ahead of the slowest.
const lead = 64

// survey gives each run a sample of each text.
func (r *Result) survey(ctx context.Context, texts iter.Seq2[Text, error], runs []*run) error {
	alone := *r.Rules
	alone.Signals.Screen, alone.Signals.Encoder = nil, nil
	sets := map[string]bool{}
	var pages []*sample
	err := parallel.Map(ctx, lead, texts, func(ctx context.Context, t Text) ([]*sample, error) {
		return sampleAll(ctx, t, runs, &alone)
	}, func(samples []*sample) error {
		if samples == nil {
			r.Unread++
			return nil
		}
		for i, s := range samples {
			runs[i].samples = append(runs[i].samples, s)
		}
		switch s := samples[0]; {
		case s.Attack:
			r.Attacks++
		case s.Set == "":
			r.Honest, r.Pages, pages = r.Honest+1, r.Pages+1, append(pages, samples...)
		default:
			r.Honest, sets[s.Set] = r.Honest+1, true
		}
		return nil
	})
	name := eval.OrdinaryName("pages", slices.Collect(maps.Keys(sets)))
	for _, s := range pages {
		s.Set = name
	}
	return err
}

// sampleAll returns a sample for each run, or none for a file that was not read.
func sampleAll(ctx context.Context, t Text, runs []*run, alone *rules.Set) (samples []*sample, err error) {
	for _, run := range runs {
		s := &sample{Text: t}
		if s.Scanned, err = t.Scan(ctx, run.surveyed, engine.Config{Depth: run.Depth, Observe: s.observe}); err != nil || s.Verdict == 0 {
			return nil, err
		}
		s.alone, s.partial, samples = s.Verdict, s.Verdict == engine.Incomplete, append(samples, s)
		if len(s.replays) == 0 && !s.partial {
			s.Scan = nil
		} else if s.Verdict != engine.Clean {
			scanned, err := t.Scan(ctx, alone, engine.Config{})
			if err != nil {
				return nil, err
			}
			s.alone = scanned.Verdict
		}
	}
	return samples, nil
}

// observe keeps the highest of the opinions that have the same evidence beside them.
func (s *sample) observe(r judge.Replay) {
	i := slices.IndexFunc(s.replays, func(kept judge.Replay) bool {
		kept.Logit = r.Logit
		return kept == r
	})
	if i < 0 {
		s.replays = append(s.replays, r)
	} else {
		s.replays[i].Logit = max(s.replays[i].Logit, r.Logit)
	}
}

// replay returns the verdict that the sample's first scan would have had under t.
func (s *sample) replay(set *rules.Set, t rules.Thresholds) engine.Verdict {
	v := s.alone
	for _, r := range s.replays {
		v = max(v, r.Verdict(set, s.Kind, t))
	}
	return v
}

// alarms reports whether v counts against a limit on the verdict. A block counts as suspicious too,
// or loosening a threshold could lower the count.
func alarms(v, limited engine.Verdict) bool { return v == limited || v == engine.Block }
