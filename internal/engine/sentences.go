package engine

import (
	"context"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// Sentence is a unit of text as the model meets it.
type Sentence struct {
	// Prose is what the encoder reads.
	Prose string
	// Start and End are offsets in the original.
	Start, End int64
}

// Sentences returns the sentences of data, for training to learn from what scanning will see.
func Sentences(cfg Config, data []byte) (list []Sentence) {
	cfg.onSentence = func(s Sentence) { list = append(list, s) }
	Scan(context.Background(), rules.Builtin(), cfg, data)
	return list
}

func (s *scan) listSentences() {
	r := &s.reader
	for _, sentence := range r.sentences {
		if from, to := r.words.Bounds(sentence); to > r.judged && to <= r.through {
			span := s.source.span(r.window.Origin(from, to))
			s.cfg.onSentence(Sentence{string(r.words.AppendProse(nil, sentence)), span.Start, span.End})
		}
	}
}
