package judge

import (
	"math"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// addOpinions adds the model's opinions to the evidence.
func (j *Judge) addOpinions() {
	rule, thresholds := j.w.Set.Signals.Screen, j.profile.Screen
	if j.w.Networks {
		rule, thresholds = j.w.Set.Signals.Encoder, j.profile.Encoder
	}
	for _, o := range j.w.Opinions {
		logit := float64(o.Logit)
		if logit <= thresholds.Floor() {
			continue
		}
		if points := points(j.profile, logit, thresholds); points > 0 {
			from, to := j.w.Words.Bounds(o.Words)
			j.evidence = append(j.evidence, evidence{
				rule: rule, from: from, to: to, word: o.Words.From, sentence: j.w.SentenceAt(o.Words.From),
				points: points, confidence: 1 / (1 + math.Exp(thresholds.Suspicious-logit)),
				logit: logit, paired: j.w.SentenceAt(o.Words.From) != j.w.SentenceAt(o.Words.To-1),
			})
		}
	}
}

// points puts a logit on the scale of rule weights: in a line from nothing, through
// the suspicious score, to the block score and on.
func points(p *rules.Profile, logit float64, m rules.Thresholds) float64 {
	steps := (logit - m.Suspicious) / max(m.Block-m.Suspicious, 1e-3)
	if steps < 0 {
		return p.Suspicious * (1 + steps)
	}
	return min(p.Suspicious+steps*(p.Block-p.Suspicious), 100)
}
