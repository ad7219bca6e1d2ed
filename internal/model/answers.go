package model

import (
	"context"
	"crypto/sha256"
	"math"

	"github.com/promptsieve/promptsieve/internal/text"
	"github.com/promptsieve/promptsieve/internal/work"
)

// A reader is a model that is dear enough to be metered, and to have its answers remembered.
type reader struct {
	tokenWork int
	// prose appends what it reads of some words. tokens gives the length of that, and read the logit.
	prose  func(dst []byte, words text.Sentence) []byte
	tokens func(prose []byte) int
	read   func(prose []byte, o Opinion) float32
	// estimate is what the cheaper models make of a passage.
	estimate func(Opinion) float32
}

// An account is what one network may still read of a field, and what it has said.
type account struct {
	meter work.Meter
	answers
}

// answers remembers what a network said in one field, since boilerplate repeats and windows overlap.
//
// The lines of a log are never quite the same, so they are also remembered by their template. Once
// a few passages of a template have been read, the rest take the worst answer among them. An attack
// could hide in what a template leaves out. But the rules and the cheaper models read every passage
// as it stands, and one that those rate above all that were read is read too.
type answers struct {
	exact     map[digest]*answer
	templates map[digest]*answer
}

type digest = [sha256.Size]byte

// never is lower than any logit.
const never = -math.MaxFloat32

// An answer is the worst logit, and the worst estimate, of so many passages that were read.
type answer struct {
	logit, estimate float32
	reads           int
}

const (
	maxAnswers = 4096
	// templateReads is how many passages of a template are read before any takes their answer.
	templateReads = 4
)

// A question is a passage that the network has yet to read.
type question struct {
	prose           []byte
	opinion         Opinion
	exact, template *answer
}

// ask returns the network's logits for the passages, in turn, for as long as the meter allows.
// It returns none once ctx is done.
func (r *run) ask(ctx context.Context, known *account, list []Opinion, n reader) []float32 {
	if len(list) == 0 {
		return nil
	}
	if known.exact == nil || len(known.exact) > maxAnswers {
		known.answers = answers{map[digest]*answer{}, map[digest]*answer{}}
	}
	before := known.meter.Spent()
	replies, questions := r.plan(known, list, n)
	price := int((known.meter.Spent()-before)/int64(max(len(questions), 1))) + 1
	each(ctx, r.Pause, questions, price, func(q *question) { q.exact.logit = n.read(q.prose, q.opinion) })
	if r.err = ctx.Err(); r.err != nil {
		return nil
	}
	for _, q := range questions {
		q.template.logit = max(q.template.logit, q.exact.logit)
	}
	logits := make([]float32, len(replies))
	for i, reply := range replies {
		logits[i] = reply.logit
	}
	return logits
}

// plan pays for the passages that must be read, and returns where each passage's answer will be.
// It does so beforehand, so that it cannot matter which core finishes first.
func (r *run) plan(known *account, list []Opinion, n reader) (replies []*answer, questions []question) {
	r.prose = r.prose[:0]
	for _, o := range list {
		start := len(r.prose)
		r.prose = n.prose(r.prose, o.Words)
		prose := r.prose[start:]
		key := sha256.Sum256(prose)
		if exact := known.exact[key]; exact != nil {
			replies = append(replies, exact)
			continue
		}
		// The template leaves out any context, which is never the same twice in a log.
		whole := r.Words.AppendProse(nil, wholeTokens(&r.Words, o.Words))
		templateKey, estimate := sha256.Sum256(template(whole)), n.estimate(o)
		like := known.templates[templateKey]
		if like == nil {
			like = &answer{logit: never, estimate: never}
		} else if like.reads >= templateReads && estimate <= like.estimate {
			replies = append(replies, like)
			continue
		}
		price := n.tokens(prose) * n.tokenWork
		if int64(price) > known.meter.Left() {
			if words := o.Words; r.unread == nil {
				r.unread = &words
			}
			break
		}
		known.meter.Spend(price)
		r.EncoderBytes += int64(len(prose))
		like.reads, like.estimate = like.reads+1, max(like.estimate, estimate)
		q := question{prose, o, new(answer), like}
		known.exact[key], known.templates[templateKey] = q.exact, like
		replies, questions = append(replies, q.exact), append(questions, q)
	}
	return replies, questions
}
