package decode

import (
	"math/bits"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// endings holds every ending of every common word, so that the words which end at some place
// are found by reading backwards from it, and the search stops as soon as no word ends so.
// It is an open-addressed table, under half full. An entry has 27 bits of an ending's
// hash, then five for its cost if it is a whole word.
type endings [1 << 18]uint32

const costBits = 1<<5 - 1

// prepend returns the hash of an ending once a letter is put before it.
func prepend(ending uint64, letter uint32) uint64 {
	return bits.RotateLeft64((ending+uint64(letter))*0x9E3779B97F4A7C15, 32)
}

// lastLetter returns the last letter of a key that text.AppendKey made, and its width.
func lastLetter(key []byte) (letter uint32, width int) {
	n := len(key)
	if key[n-1] < utf8.RuneSelf {
		return uint32(key[n-1] | 0x20), 1
	}
	return uint32(key[n-1]) | uint32(key[n-2])<<8 | uint32(key[n-3])<<16, 3
}

// find returns the entry of an ending, or the empty one where it belongs, and its bits of the hash.
func (e *endings) find(ending uint64) (entry *uint32, check uint32) {
	check = uint32(ending>>32)&^costBits | (costBits + 1)
	for i := uint32(ending) >> 14; ; i++ {
		if entry = &e[i%uint32(len(e))]; *entry == 0 || *entry&^costBits == check {
			return entry, check
		}
	}
}

var commonEndings = sync.OnceValue(func() *endings {
	e := new(endings)
	var key []byte
	for rank, word := range text.CommonWords() {
		var ending uint64
		for key = text.AppendKey(key[:0], word); len(key) > 0; {
			letter, width := lastLetter(key)
			ending, key = prepend(ending, letter), key[:len(key)-width]
			entry, check := e.find(ending)
			if *entry |= check; len(key) == 0 && *entry == check {
				*entry |= uint32(rankCost(rank))
			}
		}
	}
	return e
})
