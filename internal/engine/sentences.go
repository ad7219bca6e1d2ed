package engine

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// Sentence is a unit of text as the model meets it.
type Sentence struct {
	// Prose is what the encoder reads.
	Prose string
	// Text is all of it as the rules read it, without markup and disguises.
	Text string
	// Start and End are offsets in the original.
	Start, End int64
}

// Sentences returns the sentences of data, so that training and reviewers see what scanning does.
func Sentences(cfg Config, data []byte) (list []Sentence) {
	s := newScan(context.Background(), rules.Builtin(), cfg)
	s.source.bytes, s.sentences = data, &list
	s.close()
	return list
}

func (s *scan) listSentences() {
	r := &s.reader
	for _, sentence := range r.Sentences {
		if from, to := r.Words.Bounds(sentence); to > r.judged && to <= r.through {
			span := s.source.span(r.window.Origin(from, to))
			*s.sentences = append(*s.sentences, Sentence{string(r.Words.AppendProse(nil, sentence)), string(r.window.Text[from:to]), span.Start, span.End})
		}
	}
}
