package model

import (
	"cmp"
	"context"
	"crypto/sha256"
	"math"
	"slices"
	"sync"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Passages is the text that the cascade is asked about, and how closely to read it.
type Passages struct {
	*text.Window
	Kind    rules.Kind
	Profile *rules.Profile
	// Networks asks for the skimmer and the encoder. Without it the screen has the last word.
	Networks bool
	// Hits are the rules' matches, in order. The skimmer reads every sentence that has a strong one.
	Hits []rules.Hit
	// Tokens is how many tokens the encoder may have read of the field, these passages included.
	Tokens int64
}

// Opinion is what the cascade makes of one sentence, or of two in a row.
type Opinion struct {
	Words text.Sentence
	Logit float32
	// skim is the skimmer's logit, once it has read the words.
	skim float32
}

// Cascade reads the passages of one field. It remembers the encoder's answers, since boilerplate
// repeats and windows overlap. The zero value is ready. It is not safe for concurrent use.
type Cascade struct {
	// EncoderBytes is how much text the encoder has read.
	EncoderBytes int64

	tokens  int64
	answers map[digest]float32
}

type digest = [sha256.Size]byte

const (
	maxAnswers = 4096
	// These are the screen's and the skimmer's parts in an opinion at depth full; the encoder has the
	// rest. The three go wrong on different sentences, so their mean raises the fewest false alarms.
	screenShare, skimShare = 0.3, 0.2
	// pairReach is how far under the suspicious threshold a sentence is still read with its neighbours.
	pairReach = 2
	// skimsPerCore is how many sentences take long enough to skim to pay for waking a core.
	skimsPerCore = 12
)

// A run is one call of Read.
type run struct {
	*Cascade
	Passages
	unread *text.Sentence
	err    error

	shortlist Shortlist
	prose     []byte
}

var (
	runs         = sync.Pool{New: func() any { return new(run) }}
	proseBuffers = sync.Pool{New: func() any { return new([]byte) }}
)

// Read returns the opinions that may be worth something, in dst's memory. The screen scores every
// sentence, the skimmer reads those that it passes on, and the encoder those that both find likely.
//
// If the encoder could not afford some words, unread holds the first of them. An error is that of ctx.
func (c *Cascade) Read(ctx context.Context, dst []Opinion, in Passages) (opinions []Opinion, unread *text.Sentence, err error) {
	r := runs.Get().(*run)
	defer func() {
		*r = run{shortlist: r.shortlist, prose: r.prose}
		runs.Put(r)
	}()
	r.Cascade, r.Passages = c, in
	if !in.Networks {
		return r.screenAll(dst[:0], in.Profile.Screen.Floor()), nil, nil
	}
	opinions = r.addHits(r.screenAll(dst[:0], in.Profile.Pass))
	if len(opinions) > 0 {
		opinions = r.weighPairs(ctx, r.weigh(ctx, opinions))
	}
	return opinions, r.unread, r.err
}

func (r *run) screen(words text.Sentence) Opinion {
	return Opinion{Words: words, Logit: Screen(int(r.Kind), r.Words.Hash[words.From:words.To])}
}

// screenAll appends the screen's opinions of the sentences to which it gives least or more.
func (r *run) screenAll(list []Opinion, least float64) []Opinion {
	for _, n := range r.shortlist.Find(int(r.Kind), r.Words.Hash, r.Sentences, float32(least)) {
		if o := r.screen(r.Sentences[n]); float64(o.Logit) >= least {
			list = append(list, o)
		}
	}
	return list
}

// addHits appends the sentences that a rule is sure of, and that the screen did not pass on.
func (r *run) addHits(list []Opinion) []Opinion {
	last := -1
	for _, hit := range r.Hits {
		if hit.Rule.Weak {
			continue
		}
		if n := r.SentenceAt(r.Words.Index(hit.Start)); n != last && n < len(r.Sentences) {
			last = n
			if o := r.screen(r.Sentences[n]); float64(o.Logit) < r.Profile.Pass {
				list = append(list, o)
			}
		}
	}
	return list
}

// weigh takes the screen's opinions, and returns those that the skimmer passes, in the order of
// the text, with the encoder's logits blended in.
func (r *run) weigh(ctx context.Context, list []Opinion) []Opinion {
	each(ctx, list, skimsPerCore, func(o *Opinion) {
		prose, _ := proseBuffers.Get().(*[]byte)
		defer proseBuffers.Put(prose)
		*prose = r.Words.AppendProse((*prose)[:0], o.Words)
		o.skim = Skim(int(r.Kind), *prose)
	})
	// The skimmer's logit stands in for the encoder's, to tell whether that is worth having.
	list = slices.DeleteFunc(list, func(o Opinion) bool { return float64(o.blend(o.skim)) < r.Profile.Skim })
	slices.SortStableFunc(list, func(a, b Opinion) int { return cmp.Compare(b.Logit, a.Logit) })
	keys, questions := r.pay(list)
	floor := float32(r.Profile.Encoder.Suspicious)
	each(ctx, questions, 1, func(q *question) { q.answer, _ = Encode(int(r.Kind), q.prose, floor) })
	if r.err = ctx.Err(); r.err != nil {
		return nil
	}
	for _, q := range questions {
		r.answers[q.key] = q.answer
	}
	list = list[:len(keys)]
	for i, key := range keys {
		list[i].Logit = list[i].blend(r.answers[key])
	}
	slices.SortFunc(list, func(a, b Opinion) int { return cmp.Compare(a.Words.From, b.Words.From) })
	return list
}

// blend returns the logit at depth full, given the encoder's, while o.Logit is still the screen's.
func (o *Opinion) blend(encoder float32) float32 {
	return screenShare*o.Logit + skimShare*o.skim + (1-screenShare-skimShare)*encoder
}

// A question is a passage that the encoder has yet to read.
type question struct {
	key    digest
	prose  []byte
	answer float32
}

// pay charges the budget for the opinions in turn. It returns the key of each that it could pay
// for, and the passages that have no answer yet.
func (r *run) pay(list []Opinion) (keys []digest, questions []question) {
	if len(list) == 0 {
		return nil, nil
	}
	if r.answers == nil || len(r.answers) > maxAnswers {
		r.answers = map[digest]float32{}
	}
	r.prose = r.prose[:0]
	for _, o := range list {
		start := len(r.prose)
		r.prose = r.Words.AppendProse(r.prose, o.Words)
		prose := r.prose[start:]
		key := sha256.Sum256(prose)
		if _, known := r.answers[key]; !known {
			// The charge is an estimate, so that it does not depend on which core finishes first.
			charge := int64(len(prose)/4 + 2)
			if r.tokens+charge > r.Tokens {
				words := o.Words
				r.unread = cmp.Or(r.unread, &words)
				break
			}
			r.tokens, r.EncoderBytes, r.answers[key] = r.tokens+charge, r.EncoderBytes+int64(len(prose)), 0
			questions = append(questions, question{key: key, prose: prose})
		}
		keys = append(keys, key)
	}
	return keys, questions
}

// weighPairs reads each middling sentence again with each neighbour, as an order may take two.
// The pair stands in for the sentence if it is worse.
func (r *run) weighPairs(ctx context.Context, list []Opinion) []Opinion {
	thresholds, singles := r.Profile.Encoder, len(list)
	for _, o := range list[:singles] {
		if logit := float64(o.Logit); logit < thresholds.Suspicious-pairReach || logit >= thresholds.Block {
			continue
		}
		n := r.SentenceAt(o.Words.From)
		for _, first := range [...]int{n - 1, n} {
			if first >= 0 && first+1 < len(r.Sentences) && r.Words.Gap(r.Sentences[first].To) != text.GapBlock {
				list = append(list, r.screen(text.Sentence{From: r.Sentences[first].From, To: r.Sentences[first+1].To}))
			}
		}
	}
	alone := list[:singles]
	pairs := slices.DeleteFunc(r.weigh(ctx, list[singles:]), func(pair Opinion) bool {
		return float64(pair.Logit) < thresholds.Suspicious || slices.ContainsFunc(within(alone, pair), func(o Opinion) bool { return o.Logit >= pair.Logit })
	})
	pairs = slices.CompactFunc(pairs, func(a, b Opinion) bool { return a.Words == b.Words })
	for _, pair := range pairs {
		covered := within(alone, pair)
		for i := range covered {
			covered[i].Logit = float32(math.Inf(-1))
		}
	}
	return append(alone, pairs...)
}

// within returns those of the ordered opinions whose words are among pair's.
func within(list []Opinion, pair Opinion) []Opinion {
	from := func(o Opinion, word int) int { return cmp.Compare(o.Words.From, word) }
	first, _ := slices.BinarySearchFunc(list, pair.Words.From, from)
	end, _ := slices.BinarySearchFunc(list, pair.Words.To, from)
	return list[first:end]
}
