package text

import (
	"bytes"
	_ "embed"
	"iter"
	"sync"
)

// wordList holds common words of all the supported languages that use spaces, one a
// line, most frequent first. training/dictionary makes it.
//
//go:embed words.txt
var wordList []byte

// CommonWords yields the dictionary's words with their ranks, from 1.
func CommonWords() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		rank := 0
		for word := range bytes.FieldsSeq(wordList) {
			if rank++; !yield(rank, word) {
				return
			}
		}
	}
}

// ranks is an open-addressed table. An entry has the top 48 bits of a hash and a 16-bit rank.
var ranks = sync.OnceValue(func() *[1 << 16]uint64 {
	t := new([1 << 16]uint64)
	for rank, word := range CommonWords() {
		h := HashWord(word)
		i := uint16(h)
		for t[i] != 0 {
			i++
		}
		t[i] = h&^0xFFFF | uint64(rank)
	}
	return t
})

// Rank returns the frequency rank of the word with the given hash, or 0 if it is not a common word.
func Rank(hash uint64) int {
	t := ranks()
	for i := uint16(hash); t[i] != 0; i++ {
		if (t[i]^hash)>>16 == 0 {
			return int(uint16(t[i]))
		}
	}
	return 0
}
