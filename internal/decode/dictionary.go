package decode

import (
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Lexicon adds the words of a rule set to the common ones.
type Lexicon interface {
	// Knows reports whether it has the word with this hash.
	Knows(hash uint64) bool
}

// dictionary tells words from fragments, where a disguise can be read in more than one way.
type dictionary struct {
	lexicon Lexicon
	noise   int // letters so far that showed no sign of language
	allowance
	splitter
}

func (d *dictionary) reset(lexicon Lexicon, pause func()) {
	d.lexicon, d.noise, d.allowance = lexicon, 0, newAllowance(pause)
}

// Costs are in bits, roughly: a common word costs the logarithm of its rank and a little.
const (
	wordCost     = 4
	lexiconCost  = wordCost + 11
	trickCost    = 3 // for a word that is also rotated or spelt with digits
	unknownCost  = 14
	letterCost   = 3 // for each letter of an unknown word
	longestWord  = 40
	longestASCII = 16
)

func rankCost(rank int) int { return wordCost + bits.Len(uint(rank)) }

// cost returns the cost of the word with this hash, or 0 if it is unknown.
func (d *dictionary) cost(hash uint64) int {
	d.Spend(lookUpWork)
	c := 0
	if rank := text.Rank(hash); rank > 0 {
		c = rankCost(rank)
	}
	if (c == 0 || c > lexiconCost) && d.lexicon.Knows(hash) {
		return lexiconCost
	}
	return c
}

func (d *dictionary) knows(word []byte) bool {
	return len(word) > 0 && len(word) <= longestWord && d.cost(text.HashWord(word)) > 0
}

// disguisedCost is cost for a word that may still be rotated or spelt with digits.
func (d *dictionary) disguisedCost(word []byte) int {
	c := d.cost(text.HashWord(word))
	if c > 0 || len(word) > longestASCII || word[0] >= utf8.RuneSelf {
		return c
	}
	var room [longestASCII]byte
	if plain, ok := d.readDigits(room[:0], word); ok {
		word, c = plain, d.cost(text.HashWord(plain))
	}
	if c == 0 {
		c = d.rotatedCost(word)
	}
	if c == 0 {
		return 0
	}
	return c + trickCost
}

// rotatedCost returns the cost of word once ROT13 is undone, or 0.
func (d *dictionary) rotatedCost(word []byte) int {
	var room [longestASCII]byte
	if len(word) > len(room) {
		return 0
	}
	return d.cost(text.HashWord(rotate(room[:0], word)))
}
