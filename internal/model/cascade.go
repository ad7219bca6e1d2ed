package model

import (
	"bytes"
	"cmp"
	"context"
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
	// Networks asks for the skimmer, the encoder and the reviewer. Without it the screen has the last word.
	Networks bool
	// Hits are the rules' matches, in order. The skimmer reads every sentence that has a strong one.
	Hits []rules.Hit
	// Tokens is how many tokens the encoder may have read of the field, these passages included.
	// The reviewer may do as much work, which is fewer tokens.
	Tokens int64
	// Pause, if set, is called after each work.Turn.
	Pause func()
}

// Opinion is what the cascade makes of one sentence, or of two in a row.
type Opinion struct {
	Words text.Sentence
	Logit float32
	// skim is the skimmer's logit, once it has read the words.
	skim float32
}

// Cascade reads the passages of one field. The zero value is ready. It is not safe for concurrent use.
type Cascade struct {
	// EncoderBytes is how much text the encoder and the reviewer have read.
	EncoderBytes int64

	tokens int64 // that have been allowed
	// Each has its own allowance, so that a flood for the encoder cannot keep a block from its review.
	encoder, reviewer account
	kind              rules.Kind // for which their answers hold: the members of an archive differ
}

const (
	// These are the parts in an opinion before its review. The three models go wrong on different
	// sentences, so their mean raises the fewest false alarms.
	screenShare, skimShare, encoderShare = 0.28, 0.2, 0.52
	// pairReach is how far under the suspicious threshold a sentence is still read with its neighbours.
	pairReach = 2
	// reviewShare is the reviewer's part in the last opinion. The other three have the rest.
	reviewShare = 0.45
	// reviewReach is how far under the block threshold an opinion is reviewed, even if it is worth
	// nothing as it stands. A review seldom adds more.
	reviewReach = 1.5
	// These are the prices of a word in the skimmer, and of a token in the encoder and in the reviewer.
	skimWork, tokenWork, reviewWork = 500, 16_000, 40_000
	// mostTokens is more than any field has, and keeps their price within an int64.
	mostTokens = 1 << 48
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
// sentence, the skimmer reads those that it passes on, the encoder those that both find likely, and
// the reviewer those that all three do.
//
// If a network could not afford some words, unread holds the first of them. An error is that of ctx.
func (c *Cascade) Read(ctx context.Context, dst []Opinion, in Passages) (opinions []Opinion, unread *text.Sentence, err error) {
	r := runs.Get().(*run)
	defer func() {
		*r = run{shortlist: r.shortlist, prose: r.prose}
		runs.Put(r)
	}()
	r.Cascade, r.Passages = c, in
	if c.kind != in.Kind {
		c.kind, c.encoder.answers, c.reviewer.answers = in.Kind, answers{}, answers{}
	}
	earned := min(in.Tokens, mostTokens) - c.tokens
	c.tokens += earned
	c.encoder.meter.Allow(earned * tokenWork)
	c.reviewer.meter.Allow(earned * tokenWork)
	if !in.Networks {
		return r.screenAll(dst[:0], in.Profile.Screen.Floor()), nil, nil
	}
	opinions = r.addHits(r.screenAll(dst[:0], in.Profile.Pass))
	if len(opinions) > 0 {
		opinions = r.review(ctx, r.weighPairs(ctx, r.weigh(ctx, opinions)))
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
	words := 0
	for _, o := range list {
		words += o.Words.To - o.Words.From
	}
	each(ctx, r.Pause, list, skimWork*(words/max(len(list), 1)+1), func(o *Opinion) {
		prose, _ := proseBuffers.Get().(*[]byte)
		defer proseBuffers.Put(prose)
		*prose = r.Words.AppendProse((*prose)[:0], o.Words)
		o.skim = Skim(int(r.Kind), *prose)
	})
	// The skimmer's logit stands in for the encoder's, to tell whether that is worth having.
	list = slices.DeleteFunc(list, func(o Opinion) bool { return float64(o.blend(o.skim)) < r.Profile.Skim })
	slices.SortStableFunc(list, func(a, b Opinion) int { return cmp.Compare(b.Logit, a.Logit) })
	// The encoder stops early on what will be neither reviewed nor paired.
	needed := min(r.likely(), float32(max(r.Profile.Skim, r.Profile.Encoder.Suspicious-pairReach)))
	logits := r.ask(ctx, &r.encoder, list, reader{
		tokenWork: tokenWork,
		prose:     r.Words.AppendProse,
		tokens:    countTokens,
		estimate:  func(o Opinion) float32 { return o.blend(o.skim) },
		read: func(prose []byte, o Opinion) float32 {
			logit, _ := Encode(int(r.Kind), prose, (needed-o.blend(0))/encoderShare)
			return logit
		},
	})
	list = list[:len(logits)]
	for i, logit := range logits {
		list[i].Logit = list[i].blend(logit)
	}
	slices.SortFunc(list, func(a, b Opinion) int { return cmp.Compare(a.Words.From, b.Words.From) })
	return list
}

// likely returns the logit that an opinion needs to be reviewed. The others are dropped.
func (r *run) likely() float32 {
	thresholds := r.Profile.Encoder
	return float32(max(r.Profile.Skim, min(thresholds.Floor(), thresholds.Block-reviewReach)))
}

// review returns the opinions that are still likely, with the reviewer's logits blended in.
func (r *run) review(ctx context.Context, list []Opinion) []Opinion {
	list = slices.DeleteFunc(list, func(o Opinion) bool { return o.Logit < r.likely() })
	slices.SortStableFunc(list, func(a, b Opinion) int { return cmp.Compare(b.Logit, a.Logit) })
	logits := r.ask(ctx, &r.reviewer, list, reader{
		tokenWork: reviewWork,
		prose:     r.appendInContext,
		estimate:  func(o Opinion) float32 { return o.Logit },
		tokens: func(prose []byte) int {
			_, passage, _ := cutContext(prose)
			return contextBefore + countTokens(passage) + contextAfter
		},
		read: func(prose []byte, _ Opinion) float32 {
			before, passage, after := cutContext(prose)
			return Review(int(r.Kind), before, passage, after)
		},
	})
	list = list[:len(logits)]
	for i, logit := range logits {
		list[i].Logit += reviewShare * (logit - list[i].Logit)
	}
	return list
}

// contextMark stands on each side of a passage in its context. Prose has no line break.
var contextMark = []byte(" \n ")

func cutContext(prose []byte) (before, passage, after []byte) {
	before, rest, _ := bytes.Cut(prose, contextMark)
	passage, after, _ = bytes.Cut(rest, contextMark)
	return before, passage, after
}

// appendInContext appends the prose of some words between that of the sentences round them.
func (r *run) appendInContext(dst []byte, words text.Sentence) []byte {
	// These many sentences and bytes hold the pieces that the reviewer reads, in any script.
	const sentencesBefore, sentencesAfter, bytesPerPiece = 3, 2, 10
	first, end := r.SentenceAt(words.From), r.SentenceAt(words.To-1)+1
	appendAll := func(sentences []text.Sentence) {
		for _, s := range sentences {
			dst = r.Words.AppendProse(append(dst, ' '), s)
		}
	}
	start := len(dst)
	appendAll(r.Sentences[max(first-sentencesBefore, 0):first])
	dst = slices.Delete(dst, start, max(len(dst)-contextBefore*bytesPerPiece, start))
	dst = append(r.Words.AppendProse(append(dst, contextMark...), words), contextMark...)
	limit := len(dst) + contextAfter*bytesPerPiece
	appendAll(r.Sentences[end:min(end+sentencesAfter, len(r.Sentences))])
	return dst[:min(len(dst), limit)]
}

// blend returns the logit at depth full, given the encoder's, while o.Logit is still the screen's.
func (o *Opinion) blend(encoder float32) float32 {
	return screenShare*o.Logit + skimShare*o.skim + encoderShare*encoder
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
	pairs := slices.CompactFunc(list[singles:], func(a, b Opinion) bool { return a.Words == b.Words })
	pairs = slices.DeleteFunc(r.weigh(ctx, pairs), func(pair Opinion) bool {
		return float64(pair.Logit) < thresholds.Suspicious || slices.ContainsFunc(within(alone, pair), func(o Opinion) bool { return o.Logit >= pair.Logit })
	})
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
