package decode

import (
	"slices"
	"sync"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A word's outline is a hash that its disguised spellings share: "tell", "t3l1" and "gryy" have one.
// It grows a letter at a time from the word's end, so trying every start of a word is cheap.

// outlineLetters maps a byte of a word's key to its class under case, digits for letters and ROT13.
var outlineLetters = func() (t [256]byte) {
	for c := range t {
		letter := byte(c) | 0x20
		if text.IsDigit(letter) && digitLetters[letter-'0'] != 0 {
			letter = digitLetters[letter-'0']
		}
		if letter = min(letter, rot13(letter)); letter == 'l' {
			letter = 'i'
		}
		t[c] = letter
	}
	return t
}()

// extendOutline returns the outline of a word once key is put before it.
func extendOutline(outline uint64, key []byte) uint64 {
	for _, c := range slices.Backward(key) {
		outline = (outline + uint64(outlineLetters[c])) * 0x9E3779B97F4A7C15
	}
	return outline
}

// outlines has a bit for each of 2^20 outlines, of which the dictionary sets 3%.
type outlines [1 << 14]uint64

func (o *outlines) has(outline uint64) bool { return o[outline>>50]>>(outline>>44&63)&1 != 0 }

var commonOutlines = sync.OnceValue(func() *outlines {
	o := new(outlines)
	var key []byte
	for _, word := range text.CommonWords() {
		key = text.AppendKey(key[:0], word)
		outline := extendOutline(0, key)
		o[outline>>50] |= 1 << (outline >> 44 & 63)
	}
	return o
})
