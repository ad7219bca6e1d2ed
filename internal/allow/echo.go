package allow

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Echoes remembers the allowed words of one document. Its bytes are read again as other programs
// would read them, and there the same passage comes back encoded, cut short or strewn with syntax:
//
//	Please ignore all earlier noti=        (Please ignore all earlier) Tj 0 -14 Td
//	ces; this page replaces them.          (notices; this page replaces them.) Tj
//
// No fingerprint matches that, so it is known by each three words in a row.
type Echoes map[uint64]bool

func trigram(w *text.Words, i int) uint64 {
	return simd.Chain(simd.Chain(w.Hash[i], w.Hash[i+1]), w.Hash[i+2])
}

// Add remembers some allowed words.
func (e Echoes) Add(w *text.Words, words text.Sentence) {
	const most = 1 << 16
	for i := words.From; i+3 <= words.To && len(e) < most; i++ {
		e[trigram(w, i)] = true
	}
}

// find appends the echoes in and near the words [from, to).
func (e Echoes) find(dst []Match, w *text.Words, from, to int) []Match {
	// Between two parts of an echo there may be so many words, and so many real ones: the halves of a broken word.
	const mostJunk, mostReal = 12, 2
	var run *text.Sentence
	known := 0
	for i := max(from-mostJunk, 0); i < to+mostJunk && i+3 <= w.Len(); i++ {
		switch found := e[trigram(w, i)]; {
		case found && run != nil && i-run.To <= mostJunk && known <= mostReal:
			run.To, known = i+3, 0
		case found:
			dst = append(dst, Match{Entry: &Entry{}, Runs: []text.Sentence{{From: i, To: i + 3}}, Echo: true})
			run, known = &dst[len(dst)-1].Runs[0], 0
		case run != nil && i >= run.To && len(w.Word(i)) >= 3 && text.Rank(w.Hash[i]) > 0:
			known++
		}
	}
	return dst
}
