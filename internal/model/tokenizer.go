package model

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	startID   = 0
	endID     = 2
	unknownID = 3

	// wordMark opens every word, so that pieces can tell the start of a word from its middle.
	wordMark = '▁'

	// maxPieceBytes bounds the walk from each character, which keeps splitting linear.
	maxPieceBytes = 64
)

// A vocabulary is a SentencePiece Unigram model, with its pieces in a double-array trie over bytes.
//
// Slot 0 is the root. A slot's edge is base<<8 | label: the child for byte c is slot base+c, if
// that slot's label is c. No two parents share a base, and a free slot has label 0, which no word
// holds.
type vocabulary struct {
	edges  []uint32
	ids    []uint16  // the piece that ends at each slot, or 0
	scores []float32 // each piece's log-probability
}

// A tokenizer splits text into pieces. It holds only reusable memory.
type tokenizer struct {
	ids   []uint16
	word  []byte
	paths []piecePath
}

// A piecePath is the likeliest split found for a prefix of a word, by its last piece.
type piecePath struct {
	score float64
	id    uint16
	size  uint8 // bytes in the last piece; 0 while no split is known
}

// split returns the ids of text's pieces, valid until the next call. Words end at white space and
// control characters. A run of unknown characters or invalid bytes is one unknownID.
func (t *tokenizer) split(v *vocabulary, text []byte) []uint16 {
	t.ids = t.ids[:0]
	start := 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if endsWord(r) {
			t.addWord(v, text[start:i])
			start = i + size
		}
		i += size
	}
	t.addWord(v, text[start:])
	return t.ids
}

func endsWord(r rune) bool {
	return r == wordMark || unicode.IsSpace(r) || unicode.IsControl(r)
}

// addWord appends the split of word whose scores have the highest sum.
func (t *tokenizer) addWord(v *vocabulary, word []byte) {
	if len(word) == 0 {
		return
	}
	t.word = append(utf8.AppendRune(t.word[:0], wordMark), word...)
	t.paths = slices.Grow(t.paths[:0], len(t.word)+1)[:len(t.word)+1]
	clear(t.paths)
	for at := 0; at < len(t.word); {
		_, size := utf8.DecodeRune(t.word[at:])
		v.extend(t.paths[at:], t.word[at:], size)
		at += size
	}

	first := len(t.ids)
	previous := uint16(startID)
	for at := len(t.word); at > 0; at -= int(t.paths[at].size) {
		id := t.paths[at].id
		if id != unknownID || previous != unknownID {
			t.ids = append(t.ids, id)
		}
		previous = id
	}
	slices.Reverse(t.ids[first:])
}

// extend continues paths[0] with every piece that starts rest, whose first character has charSize
// bytes. It always reaches the next character, and stays in bounds whatever the trie holds.
func (v *vocabulary) extend(paths []piecePath, rest []byte, charSize int) {
	offer := func(id uint16, size int) {
		score := paths[0].score + float64(v.scores[id])
		if best := &paths[size]; best.size == 0 || score > best.score {
			*best = piecePath{score, id, uint8(size)}
		}
	}
	known := false
	edge := v.edges[0]
	for i, c := range rest[:min(len(rest), maxPieceBytes)] {
		slot := int(edge>>8) + int(c)
		if slot >= len(v.edges) || v.edges[slot]&0xff != uint32(c) {
			break
		}
		edge = v.edges[slot]
		if id := v.ids[slot]; id != 0 && int(id) < len(v.scores) {
			offer(id, i+1)
			known = known || i+1 == charSize
		}
	}
	if !known {
		offer(unknownID, charSize)
	}
}
