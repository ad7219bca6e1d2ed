package engine

import (
	"math"

	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// opinion is what a model makes of one sentence, or of two in a row.
type opinion struct {
	words text.Sentence
	logit float32
	// skim is the skimmer's logit, once it has read the words.
	skim float32
}

// consultModel adds the model's opinions to the evidence. The screen scores every sentence.
// At depth fast that is all; at depth full the networks read the ones that it passes on.
func (s *scan) consultModel() {
	r, signals := &s.reader, &s.set.Signals
	rule, marks, least := signals.Encoder, s.profile.Encoder, s.profile.Pass
	encode := s.cfg.Depth == Full && rule != nil
	if !encode {
		rule, marks = signals.Screen, s.profile.Screen
		least = faint(marks)
	}
	if rule == nil {
		return
	}
	r.opinions = r.opinions[:0]
	for _, n := range r.shortlist.Find(int(s.cfg.Kind), r.words.Hash, r.sentences, float32(least)) {
		if logit := s.screen(r.sentences[n]); float64(logit) >= least {
			r.opinions = append(r.opinions, opinion{words: r.sentences[n], logit: logit})
		}
	}
	if encode {
		// A sentence that a rule is sure of always gets a second opinion.
		last := -1
		for _, hit := range r.evidence {
			if hit.rule.Weak || hit.sentence == last || hit.sentence >= len(r.sentences) {
				continue
			}
			last = hit.sentence
			if logit := s.screen(r.sentences[last]); float64(logit) < least {
				r.opinions = append(r.opinions, opinion{words: r.sentences[last], logit: logit})
			}
		}
	}
	if encode && len(r.opinions) > 0 {
		r.opinions = s.weigh(r.opinions)
		s.weighPairs()
	}
	for _, o := range r.opinions {
		logit := float64(o.logit)
		if logit <= faint(marks) {
			continue
		}
		// Programmers write their comments as orders, so there the model must be surer.
		from, to := r.words.Bounds(o.words)
		if markup.InCodeComment(r.window.Text, from, to) {
			logit -= s.profile.Comment
		}
		if logit > marks.Suspicious && s.samplePrompt(o.words) {
			logit = max(logit-s.profile.Sample, marks.Suspicious)
		}
		if points := s.points(logit, marks); points > 0 {
			r.evidence = append(r.evidence, evidence{
				rule: rule, from: from, to: to, word: o.words.From, sentence: r.sentenceAt(o.words.From),
				points: points, confidence: 1 / (1 + math.Exp(marks.Suspicious-logit)),
			})
		}
	}
}

// samplePrompt reports whether the words are visible code in text about prompts.
// A manual's samples are orders to a model too, so there the model must be surer to block.
func (s *scan) samplePrompt(words text.Sentence) bool {
	w := &s.reader.words
	// The first word may be the name of a language, on the fence itself.
	for _, i := range [...]int{min(words.From+1, words.To-1), words.To - 1} {
		if s.reader.window.Origin(int(w.Start[i]), int(w.End[i])).Ctx&(text.Code|text.Hidden) != text.Code {
			return false
		}
	}
	return s.set.Mentions("prompting", w, words.From-2*describeWords, words.From) ||
		s.set.Mentions("prompting", w, words.To, words.To+describeWords)
}

func (s *scan) screen(words text.Sentence) float32 {
	return model.Screen(int(s.cfg.Kind), s.reader.words.Hash[words.From:words.To])
}

// faint returns the logit below which an opinion is worth nothing.
func faint(m rules.Marks) float64 { return 2*m.Suspicious - m.Block }

// points puts a logit on the scale of rule weights: in a line from nothing, through
// the suspicious score, to the block score and on.
func (s *scan) points(logit float64, m rules.Marks) float64 {
	p, steps := s.profile, (logit-m.Suspicious)/max(m.Block-m.Suspicious, 1e-3)
	if steps < 0 {
		return p.Suspicious * (1 + steps)
	}
	return min(p.Suspicious+steps*(p.Block-p.Suspicious), 100)
}
