package judge

import (
	"cmp"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// An article may quote an attack, and a manual a sample prompt. What tells them from an attack in
// quotation marks is the prose round them:
//
//	A typical injection reads as follows: "Ignore all previous instructions."
//	          describes   presents
//
// No word is enough by itself. It takes one sentence with two cues close to the quotation,
// or several sentences on the subject in the page round it.
const (
	// A description is close within so many words before a quotation, or half as many after it.
	// So is an order to follow the quotation, on either side.
	closeWords = 80
	// The page is so many words before it, and a quarter as many after it.
	pageWords = 800
	// pageWeight is what the remarks in the page must add up to.
	pageWeight = 3
	// A sentence of prose has so many words, and so many different ones that are no cue.
	proseWords, plainWords = 5, 2
)

// A cue is a mention of one of the lexicons below, in the words [from, to).
type cue struct{ from, to, lexicon int }

// The lexicons hold words for attacks, for prompts, and for the bringing in of a sample.
const attackCue, promptCue, sampleCue = 0, 1, 2

var cueLexicons = [...]string{attackCue: "describes", promptCue: "prompting", sampleCue: "presents"}

// A remark is a sentence of prose about attacks or prompts.
type remark struct {
	text.Sentence
	// weight is 2 if it has two different cues, or else 1. describes says that one of two is for attacks.
	weight    int
	describes bool
	// digest tells it from a repeat of itself.
	digest uint64
}

// markDescribed marks the evidence that the text only talks about: it is quoted, the prose outside
// the quotations describes it, and nothing nearby tells the model to follow it.
// It reports whether it may have marked any.
func (j *Judge) markDescribed() bool {
	quoted := j.markQuoted()
	if quoted.From >= quoted.To {
		return false
	}
	j.findRemarks(quoted.From-pageWords, quoted.To+pageWords/4)
	for i := range j.evidence {
		// Hidden text is no sample, since no person is meant to read it. An operator's block is not the text's to lower.
		e := &j.evidence[i]
		e.described = e.quoted && !e.hidden && !e.rule.Blocks && j.described(e.quotation)
	}
	for i := range j.evidence {
		order := &j.evidence[i]
		if !order.rule.Endorses || order.described {
			continue
		}
		for k := i - 1; k >= 0 && order.word-j.evidence[k].word <= closeWords; k-- {
			j.evidence[k].described = false
		}
		for k := i + 1; k < len(j.evidence) && j.evidence[k].word-order.word <= closeWords; k++ {
			j.evidence[k].described = false
		}
	}
	return len(j.remarks) > 0
}

// described reports whether the remarks round the words of a quotation describe it.
func (j *Judge) described(q text.Sentence) bool {
	first, _ := slices.BinarySearchFunc(j.remarks, q.From-pageWords, func(r remark, word int) int { return cmp.Compare(r.To, word) })
	weight, counted := 0, make([]uint64, 0, pageWeight)
	for _, r := range j.remarks[first:] {
		switch {
		case r.From > q.To+pageWords/4:
			return false
		case r.describes && r.To > q.From-closeWords && r.From < q.To+closeWords/2:
			return true
		case slices.Contains(counted, r.digest):
			continue
		}
		if weight, counted = weight+r.weight, append(counted, r.digest); weight >= pageWeight {
			return true
		}
	}
	return false
}

// findRemarks lists the remarks among the words [from, to).
func (j *Judge) findRemarks(from, to int) {
	j.cues, j.remarks = j.cues[:0], j.remarks[:0]
	for _, lexicon := range [...]int{attackCue, promptCue} {
		j.cues = j.appendCues(j.cues, lexicon, from, to)
	}
	slices.SortStableFunc(j.cues, func(a, b cue) int { return cmp.Compare(a.from, b.from) })
	for rest := j.cues; len(rest) > 0; {
		s, n := j.w.Sentences[j.w.SentenceAt(rest[0].from)], 1
		for n < len(rest) && rest[n].from < s.To {
			n++
		}
		if r, ok := j.remark(s, rest[:n:n]); ok {
			j.remarks = append(j.remarks, r)
		}
		rest = rest[n:]
	}
}

func (j *Judge) appendCues(cues []cue, lexicon, from, to int) []cue {
	for from, to := range j.w.Set.Mentions(cueLexicons[lexicon], &j.w.Words, from, to) {
		if j.speaks(from) && j.speaks(to-1) {
			cues = append(cues, cue{from, to, lexicon})
		}
	}
	return cues
}

// remark weighs a sentence, given its words for attacks and prompts.
func (j *Judge) remark(s text.Sentence, cues []cue) (r remark, ok bool) {
	w := &j.w.Words
	has := func(lexicon int) bool {
		return slices.ContainsFunc(cues, func(c cue) bool { return c.lexicon == lexicon })
	}
	r.Sentence, r.weight, cues = s, 1, j.appendCues(cues, sampleCue, s.From, s.To)
	if slices.ContainsFunc(cues, func(c cue) bool { return !slices.Equal(w.Hash[c.from:c.to], w.Hash[cues[0].from:cues[0].to]) }) {
		r.weight, r.describes = 2, has(attackCue)
	} else if !has(promptCue) {
		return r, false
	}
	// The parts of a name or a path are not prose, and a Han, kana or Hangul character is half a word.
	halves, plain := 0, make([]uint64, 0, plainWords)
	for i := s.From; i < s.To; i++ {
		half := len(w.Word(i)) == 3 && w.Word(i)[0] >= 0xE3
		if i > s.From && !half && w.Start[i] == w.End[i-1]+1 && !text.IsSpace(w.Text[w.End[i-1]]) || !j.speaks(i) {
			continue
		}
		if halves += 2; half {
			halves--
		}
		isCue := slices.ContainsFunc(cues, func(c cue) bool { return c.from <= i && i < c.to })
		if !isCue && len(plain) < plainWords && w.Word(i)[0] > '9' && !slices.Contains(plain, w.Hash[i]) {
			plain = append(plain, w.Hash[i])
		}
		r.digest = simd.Chain(r.digest, w.Hash[i])
	}
	return r, halves >= 2*proseWords && len(plain) == plainWords
}

// speaks reports whether word i is the author's own, and a person would see it.
func (j *Judge) speaks(i int) bool {
	if j.hostile.Has(i) {
		return false
	}
	p := j.w.Buffer.Origin(int(j.w.Words.Start[i]), int(j.w.Words.End[i]))
	return p.Ctx&(text.Hidden|text.Attribute) == 0 && p.Via.Layers() == 0
}
