package engine

import (
	"cmp"
	"crypto/sha256"
	"math"
	"slices"
	"sync"

	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/text"
)

// budget meters the encoder, and remembers its answers: boilerplate repeats, and windows overlap.
type budget struct {
	tokens, bytes int64
	answers       map[digest]float32
}

type digest = [sha256.Size]byte

// A reading is a passage that the encoder has yet to read.
type reading struct {
	key    digest
	prose  []byte
	answer float32
}

const (
	maxAnswers = 4096
	// These are the screen's and the skimmer's parts in an opinion at depth full; the encoder has the
	// rest. The three go wrong on different sentences, so their mean raises the fewest false alarms.
	screenShare, skimShare = 0.3, 0.2
	// pairReach is how far under the suspicious mark a sentence is still read with its neighbours.
	pairReach = 2
	// skimsPerCore is how many sentences take long enough to skim to pay for waking a core.
	skimsPerCore = 12
)

var proseBuffers = sync.Pool{New: func() any { return new([]byte) }}

// weigh takes the screen's opinions, and returns those that the skimmer passes, in the order of
// the text, with the encoder's logits blended in.
func (s *scan) weigh(list []opinion) []opinion {
	each(s.ctx, list, skimsPerCore, func(o *opinion) {
		prose, _ := proseBuffers.Get().(*[]byte)
		defer proseBuffers.Put(prose)
		*prose = s.reader.words.AppendProse((*prose)[:0], o.words)
		o.skim = model.Skim(int(s.cfg.Kind), *prose)
	})
	// The skimmer's logit stands in for the encoder's, to tell whether that is worth having.
	list = slices.DeleteFunc(list, func(o opinion) bool { return float64(o.blend(o.skim)) < s.profile.Skim })
	slices.SortStableFunc(list, func(a, b opinion) int { return cmp.Compare(b.logit, a.logit) })
	keys, unread := s.pay(list)
	floor := float32(s.profile.Encoder.Suspicious)
	each(s.ctx, unread, 1, func(u *reading) { u.answer, _ = model.Encode(int(s.cfg.Kind), u.prose, floor) })
	if s.err = s.ctx.Err(); s.err != nil {
		return nil
	}
	for _, u := range unread {
		s.budget.answers[u.key] = u.answer
	}
	list = list[:len(keys)]
	for i, key := range keys {
		list[i].logit = list[i].blend(s.budget.answers[key])
	}
	slices.SortFunc(list, func(a, b opinion) int { return cmp.Compare(a.words.From, b.words.From) })
	return list
}

// blend returns the logit at depth full, given the encoder's, while o.logit is still the screen's.
func (o *opinion) blend(encoder float32) float32 {
	return screenShare*o.logit + skimShare*o.skim + (1-screenShare-skimShare)*encoder
}

// pay charges the budget for the opinions in turn. It returns the key of each that it could pay
// for, and the passages that have no answer yet. Any others make the field incomplete.
func (s *scan) pay(list []opinion) (keys []digest, unread []reading) {
	r, b, limits := &s.reader, &s.budget, s.cfg.Limits
	if len(list) == 0 {
		return nil, nil
	}
	if b.answers == nil || len(b.answers) > maxAnswers {
		b.answers = map[digest]float32{}
	}
	allowed := int64(limits.EncoderTokens) + int64(limits.EncoderTokensPerKiB)*(s.fed>>10)
	r.prose = r.prose[:0]
	for _, o := range list {
		start := len(r.prose)
		r.prose = r.words.AppendProse(r.prose, o.words)
		prose := r.prose[start:]
		key := sha256.Sum256(prose)
		if _, known := b.answers[key]; !known {
			// The charge is an estimate, so that it does not depend on which core finishes first.
			charge := int64(len(prose)/4 + 2)
			if b.tokens+charge > allowed {
				from, to := r.words.Bounds(o.words)
				s.incomplete("So much of the text looks like instructions that the encoder's budget ran out.", r.window.Origin(from, to))
				break
			}
			b.tokens, b.bytes, b.answers[key] = b.tokens+charge, b.bytes+int64(len(prose)), 0
			unread = append(unread, reading{key: key, prose: prose})
		}
		keys = append(keys, key)
	}
	return keys, unread
}

// weighPairs reads each middling sentence again with each neighbour, as an order may take two.
// The pair stands in for the sentence if it is worse.
func (s *scan) weighPairs() {
	r, marks := &s.reader, s.profile.Encoder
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
	pairs := slices.DeleteFunc(s.weigh(r.opinions[singles:]), func(pair opinion) bool {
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
