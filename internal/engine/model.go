package engine

import (
	"cmp"
	"context"
	"crypto/sha256"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// opinion is what a model makes of one sentence, or of two in a row.
type opinion struct {
	words text.Sentence
	logit float32
	// prose is where the encoder's input is in reader.prose, while it is still to be read.
	prose [2]int
	key   [sha256.Size]byte
	// answer is the encoder's own logit.
	answer float32
}

// budget meters the encoder, and remembers its answers: boilerplate repeats, and windows overlap.
type budget struct {
	tokens, bytes int64
	answers       map[[sha256.Size]byte]float32
}

const (
	maxAnswers = 4096
	// screenShare is the screen's part in an opinion at depth full. The two models go wrong on
	// different sentences, so their mean raises fewer false alarms than the encoder alone.
	screenShare = 0.3
	// pairReach is how far under the suspicious mark a sentence is still read with its neighbours.
	pairReach = 3
)

// consultModel adds the model's opinions to the evidence. The screen scores every sentence.
// At depth fast that is all; at depth full the encoder reads the ones that it passes on.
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
		r.opinions = s.encode(r.opinions)
		s.encodePairs(marks)
	}
	for _, o := range r.opinions {
		logit := float64(o.logit)
		if logit <= faint(marks) {
			continue
		}
		// Programmers write their comments as orders, so there the model must be one step surer.
		from, to := r.words.Bounds(o.words)
		if markup.InCodeComment(r.window.Text, from, to) {
			logit -= marks.Block - marks.Suspicious
		}
		if s.samplePrompt(o.words) {
			logit = min(logit, marks.Suspicious)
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
// A manual's samples are orders to a model too, so there the model cannot block alone.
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

// encodePairs reads each middling sentence again with each neighbour, as an order may take two.
// The pair stands in for the sentence if it is worse.
func (s *scan) encodePairs(marks rules.Marks) {
	r := &s.reader
	singles := len(r.opinions)
	for _, o := range r.opinions[:singles] {
		if logit := float64(o.logit); logit < marks.Suspicious-pairReach || logit >= marks.Block {
			continue
		}
		n := r.sentenceAt(o.words.From)
		for _, first := range [...]int{n - 1, n} {
			if first >= 0 && first+1 < len(r.sentences) && r.words.Gap(r.sentences[first].To) != text.GapBlock {
				pair := text.Sentence{From: r.sentences[first].From, To: r.sentences[first+1].To}
				r.opinions = append(r.opinions, opinion{words: pair, logit: s.screen(pair)})
			}
		}
	}
	alone := r.opinions[:singles]
	pairs := slices.DeleteFunc(s.encode(r.opinions[singles:]), func(pair opinion) bool {
		return float64(pair.logit) < marks.Suspicious || slices.ContainsFunc(within(alone, pair), func(o opinion) bool { return o.logit >= pair.logit })
	})
	pairs = slices.CompactFunc(pairs, func(a, b opinion) bool { return a.words == b.words })
	for _, pair := range pairs {
		covered := within(alone, pair)
		for i := range covered {
			covered[i].logit = float32(math.Inf(-1))
		}
	}
	r.opinions = append(r.opinions[:singles], pairs...)
}

// within returns those of the ordered opinions whose words are among pair's.
func within(list []opinion, pair opinion) []opinion {
	from := func(o opinion, word int) int { return cmp.Compare(o.words.From, word) }
	first, _ := slices.BinarySearchFunc(list, pair.words.From, from)
	end, _ := slices.BinarySearchFunc(list, pair.words.To, from)
	return list[first:end]
}

// encode blends the encoder's logits into the screen's. Those that the budget cannot pay for,
// the screen's least likely, are dropped, and make the field incomplete.
func (s *scan) encode(list []opinion) []opinion {
	r, b, limits := &s.reader, &s.budget, s.cfg.Limits
	if b.answers == nil || len(b.answers) > maxAnswers {
		b.answers = map[[sha256.Size]byte]float32{}
	}
	allowed := int64(limits.EncoderTokens) + int64(limits.EncoderTokensPerKiB)*(s.fed>>10)
	slices.SortStableFunc(list, func(a, b opinion) int { return cmp.Compare(b.logit, a.logit) })
	r.prose = r.prose[:0]
	var unread []*opinion
	paid := list[:0]
	for _, o := range list {
		start := len(r.prose)
		r.prose = r.words.AppendProse(r.prose, o.words)
		prose := r.prose[start:]
		o.key = sha256.Sum256(prose)
		if _, known := b.answers[o.key]; known {
			r.prose, paid = r.prose[:start], append(paid, o)
			continue
		}
		// The charge is an estimate, so that it does not depend on which core finishes first.
		charge := int64(len(prose)/4 + 2)
		if b.tokens+charge > allowed {
			from, to := r.words.Bounds(o.words)
			s.incomplete("So much of the text looks like instructions that the encoder's budget ran out.", r.window.Origin(from, to))
			break
		}
		b.tokens, b.bytes, b.answers[o.key] = b.tokens+charge, b.bytes+int64(len(prose)), 0
		o.prose = [2]int{start, len(r.prose)}
		paid = append(paid, o)
		unread = append(unread, &paid[len(paid)-1])
	}
	each(s.ctx, unread, func(o *opinion) { o.answer, _ = model.Encode(int(s.cfg.Kind), r.prose[o.prose[0]:o.prose[1]]) })
	if s.err = s.ctx.Err(); s.err != nil {
		return nil
	}
	for _, o := range unread {
		b.answers[o.key] = o.answer
	}
	for i := range paid {
		paid[i].logit = screenShare*paid[i].logit + (1-screenShare)*b.answers[paid[i].key]
	}
	slices.SortFunc(paid, func(a, b opinion) int { return cmp.Compare(a.words.From, b.words.From) })
	return paid
}

// each calls read for the items until ctx is done, on several cores if there are enough items.
func each(ctx context.Context, items []*opinion, read func(*opinion)) {
	const perCore = 3
	var next atomic.Int64
	var fault atomic.Value
	work := func() {
		defer func() {
			if v := recover(); v != nil {
				fault.Store(true)
			}
		}()
		for i := next.Add(1) - 1; i < int64(len(items)) && ctx.Err() == nil; i = next.Add(1) - 1 {
			read(items[i])
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)/perCore) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	if fault.Load() != nil {
		panic("the encoder failed")
	}
}
