package decode

import (
	"math/bits"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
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

// A table of grades, a protein or a word search is letters with a seam after each, and holds no words.
// The sign of language is the last five letters of a common word, plain or rotated, within signReach.
// Once a field has had mostNoise letters with no such sign, no more of them are searched for words.
const signLetters, signReach, mostNoise = 5, 32, 4096

// withLetter adds an ASCII letter or digit to the last signLetters.
func withLetter(last uint64, c byte) uint64 {
	if text.IsDigit(c) {
		c = digitLetters[c-'0']
	}
	return (last<<5 | uint64(c&31)) & (1<<(5*signLetters) - 1)
}

// signs is roomy, since each key that it passes by mistake starts a search of 2*signReach letters.
var signs = sync.OnceValue(func() simd.Filter {
	f := simd.NewFilter(1 << 17)
	var key []byte
	for _, word := range text.CommonWords() {
		if key = text.AppendKey(key[:0], word); len(key) < signLetters || key[len(key)-1] >= utf8.RuneSelf {
			continue
		}
		var plain, rotated, kinds uint64
		for _, c := range key[len(key)-signLetters:] {
			plain, rotated, kinds = withLetter(plain, c), withLetter(rotated, rot13(c)), kinds|1<<(c&31)
		}
		// Any column of yes and no would soon spell an ending that has only two kinds of letter.
		if bits.OnesCount64(kinds) > 2 {
			f.Add(prepend(plain, 0))
			f.Add(prepend(rotated, 0))
		}
	}
	return f
})

// nextSign returns the first offset from i on at which a sign of language ends in key, or nowhere.
// A letter outside ASCII counts as one.
func nextSign(key []byte, i int) int {
	f := signs()
	var last uint64
	for at := max(i-signLetters, 0); at < len(key); at++ {
		if last = withLetter(last, key[at]); at+1 >= i && (key[at] >= utf8.RuneSelf || f.Test(prepend(last, 0)) != 0) {
			return at + 1
		}
	}
	return nowhere
}
