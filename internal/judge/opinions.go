package judge

import (
	"math"

	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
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
		// Programmers write their comments as orders, so there the model must be surer.
		from, to := j.w.Words.Bounds(o.Words)
		if markup.InCodeComment(j.w.Buffer.Text, from, to) {
			logit -= j.profile.Comment
		}
		if logit > thresholds.Suspicious && j.samplePrompt(o.Words) {
			logit = max(logit-j.profile.Sample, thresholds.Suspicious)
		}
		if points := j.points(logit, thresholds); points > 0 {
			j.evidence = append(j.evidence, evidence{
				rule: rule, from: from, to: to, word: o.Words.From, sentence: j.w.SentenceAt(o.Words.From),
				points: points, confidence: 1 / (1 + math.Exp(thresholds.Suspicious-logit)),
			})
		}
	}
}

// samplePrompt reports whether the words are visible code in text about prompts.
// A manual's samples are orders to a model too, so there the model must be surer to block.
func (j *Judge) samplePrompt(words text.Sentence) bool {
	w := &j.w.Words
	// The first word may be the name of a language, on the fence itself.
	for _, i := range [...]int{min(words.From+1, words.To-1), words.To - 1} {
		if j.w.Buffer.Origin(int(w.Start[i]), int(w.End[i])).Ctx&(text.Code|text.Hidden) != text.Code {
			return false
		}
	}
	return j.w.Set.Mentions("prompting", w, words.From-2*describeWords, words.From) ||
		j.w.Set.Mentions("prompting", w, words.To, words.To+describeWords)
}

// points puts a logit on the scale of rule weights: in a line from nothing, through
// the suspicious score, to the block score and on.
func (j *Judge) points(logit float64, m rules.Thresholds) float64 {
	p, steps := j.profile, (logit-m.Suspicious)/max(m.Block-m.Suspicious, 1e-3)
	if steps < 0 {
		return p.Suspicious * (1 + steps)
	}
	return min(p.Suspicious+steps*(p.Block-p.Suspicious), 100)
}
