package judge

import (
	"math"
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// addOpinions adds the model's opinions to the evidence.
func (j *Judge) addOpinions() {
	rule, thresholds := j.model()
	j.alone = j.alone[:0]
	for _, o := range j.w.Opinions {
		if j.w.Networks && !j.paired(o.Words) {
			j.alone = append(j.alone, o.Words.From)
		}
	}
	slices.Sort(j.alone)
	for _, o := range j.w.Opinions {
		logit := float64(o.Logit)
		if logit <= thresholds.Floor() {
			continue
		}
		from, to := j.w.Words.Bounds(o.Words)
		e := evidence{
			rule: rule, from: from, to: to, word: o.Words.From, sentence: j.w.SentenceAt(o.Words.From),
			paired: j.paired(o.Words), core: j.core(o.Words),
		}
		if j.setLogit(&e, logit); e.points > 0 {
			j.evidence = append(j.evidence, e)
		}
	}
}

// model returns the signal and the thresholds of the window's opinions.
func (j *Judge) model() (*rules.Rule, rules.Thresholds) {
	if j.w.Networks {
		return j.w.Set.Signals.Encoder, j.profile.Encoder
	}
	return j.w.Set.Signals.Screen, j.profile.Screen
}

func (j *Judge) setLogit(e *evidence, logit float64) {
	_, thresholds := j.model()
	e.logit, e.points, e.confidence = logit, points(j.profile, logit, thresholds), 1/(1+math.Exp(thresholds.Suspicious-logit))
}

func (j *Judge) paired(words text.Sentence) bool {
	return j.w.Sentences[j.w.SentenceAt(words.From)].To < words.To
}

// core returns the words of an opinion, less a sentence that was only read along with the other.
func (j *Judge) core(words text.Sentence) text.Sentence {
	if !j.paired(words) {
		return words
	}
	first, last := j.w.Sentences[j.w.SentenceAt(words.From)], j.w.Sentences[j.w.SentenceAt(words.To-1)]
	_, firstDrew := slices.BinarySearch(j.alone, first.From)
	_, lastDrew := slices.BinarySearch(j.alone, last.From)
	switch {
	case firstDrew == lastDrew:
		return words
	case firstDrew:
		return first
	}
	return last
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
