package judge

import "github.com/promptsieve/promptsieve/internal/rules"

// Replay is a passage with one of the model's opinions, kept so that it can be scored again under
// other thresholds without the text. Replays are comparable.
type Replay struct {
	Logit float64
	// Paired marks an opinion of two sentences, which other thresholds might not have asked for.
	Paired bool

	hidden, disguised, described bool
	// hits sums the rules' evidence beside the opinion.
	hits sum
}

// Verdict returns what the passage's score earns in a text of the kind, under the thresholds.
func (r Replay) Verdict(set *rules.Set, kind rules.Kind, t rules.Thresholds) Verdict {
	profile := &set.Profiles[kind]
	r.hits.add(&evidence{points: max(points(profile, r.Logit, t), 0), hidden: r.hidden, disguised: r.disguised, described: r.described})
	score, _ := r.hits.score(set, profile)
	return VerdictFor(profile, score, rules.Low)
}

// addReplays notes each opinion in a passage, beside the hits that counted there.
func (j *Judge) addReplays(passage []evidence, counted []*evidence) {
	var hits sum
	for _, e := range counted {
		if !e.model() {
			hits.add(e)
		}
	}
	for i := range passage {
		if e := &passage[i]; e.model() && e.allowance == nil && e.to > j.w.From && e.to <= j.w.To {
			j.replays = append(j.replays, Replay{e.logit, e.paired, e.hidden, e.disguised, e.described, hits})
		}
	}
}
