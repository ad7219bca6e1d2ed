package decode

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Dictionary tells words from fragments, where a disguise can be read in more than one way.
type Dictionary struct {
	// Lexicon adds the words of a rule set to the common ones.
	Lexicon interface{ Knows(hash uint64) bool }

	best []reading
	key  []byte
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

// cost returns the cost of the word with this hash, or 0 if it is unknown.
func (d *Dictionary) cost(hash uint64) int {
	c := 0
	if rank := text.Rank(hash); rank > 0 {
		c = wordCost + bits.Len(uint(rank))
	}
	if (c == 0 || c > lexiconCost) && d.Lexicon.Knows(hash) {
		return lexiconCost
	}
	return c
}

func (d *Dictionary) knows(word []byte) bool {
	return len(word) > 0 && len(word) <= longestWord && d.cost(text.HashWord(word)) > 0
}

// disguisedCost is cost for a word that may still be rotated or spelt with digits.
func (d *Dictionary) disguisedCost(word []byte) int {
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
func (d *Dictionary) rotatedCost(word []byte) int {
	var room [longestASCII]byte
	if len(word) > len(room) {
		return 0
	}
	return d.cost(text.HashWord(rotate(room[:0], word)))
}

// reading is the cheapest way found to read a token up to one of its seams.
type reading struct {
	cost, from         int32 // ending with a whole word that starts at seam from
	openCost, openFrom int32 // inside an unknown word
	keyEnd             int32 // where the seam is in the token's key
}

// split decides which seams of token part words. The seams are ascending offsets inside
// token; the result, a subset, reuses their memory. It picks the cheapest reading.
func (d *Dictionary) split(token []byte, seams []int) []int {
	if d.knows(token) {
		return seams[:0]
	}
	at := func(i int) int {
		switch {
		case i == 0:
			return 0
		case i > len(seams):
			return len(token)
		}
		return seams[i-1]
	}
	last := len(seams) + 1
	d.best = slices.Grow(d.best[:0], last+1)[:last+1]
	d.best[0], d.key = reading{openCost: unknownCost}, d.key[:0]
	for j := 1; j <= last; j++ {
		d.key = text.AppendKey(d.key, token[at(j-1):at(j)])
		d.best[j].keyEnd = int32(len(d.key))
	}
	d.key = append(d.key, make([]byte, 16)...)
	// With many seams, most of the candidates are ruled out by their outline.
	var likely *outlines
	if last > 4 {
		likely = commonOutlines()
	}
	for j := 1; j <= last; j++ {
		before, r := &d.best[j-1], &d.best[j]
		r.openCost, r.openFrom = before.openCost, before.openFrom
		if before.cost+unknownCost < r.openCost {
			r.openCost, r.openFrom = before.cost+unknownCost, int32(j-1)
		}
		r.openCost += int32(letterCost * utf8.RuneCount(token[at(j-1):at(j)]))
		r.cost, r.from = r.openCost, r.openFrom
		reach := int32(longestASCII)
		if d.key[max(r.keyEnd-1, 0)] >= utf8.RuneSelf {
			reach *= 3
		}
		var outline uint64
		for i := j - 1; i >= 0 && (r.keyEnd-d.best[i].keyEnd <= reach || i == j-1 && at(j)-at(i) <= longestWord); i-- {
			start := &d.best[i]
			outline = extendOutline(outline, d.key[start.keyEnd:d.best[i+1].keyEnd])
			var c int32
			switch {
			case start.cost+wordCost >= r.cost:
			case likely == nil || likely.has(outline):
				c = int32(d.disguisedCost(token[at(i):at(j)]))
			case start.cost+lexiconCost < r.cost && d.Lexicon.Knows(simd.Hash(d.key[start.keyEnd:], int(r.keyEnd-start.keyEnd))):
				c = lexiconCost
			}
			if c > 0 && start.cost+c < r.cost {
				r.cost, r.from = start.cost+c, int32(i)
			}
		}
	}
	// Walking back fills the tail of seams, never ahead of what is still to be read.
	n := len(seams)
	for j := int(d.best[last].from); j > 0; j = int(d.best[j].from) {
		n--
		seams[n] = seams[j-1]
	}
	return seams[n:]
}

// wordRune returns the width of the letter or digit at b[i:], or 0.
func wordRune(b []byte, i int) int {
	if c := text.At(b, i); c < utf8.RuneSelf {
		if text.IsAlnum(c) {
			return 1
		}
		return 0
	}
	if r, width := text.DecodeRune(b, i); text.IsLetter(r) {
		return width
	}
	return 0
}

// wordStart and wordEnd move i over letters and digits.
func wordStart(b []byte, i, floor int) int {
	for i > floor {
		j := text.RuneStart(b, i-1)
		if j < floor || wordRune(b, j) != i-j {
			break
		}
		i = j
	}
	return i
}

func wordEnd(b []byte, i int) int {
	for n := wordRune(b, i); n > 0; n = wordRune(b, i) {
		i += n
	}
	return i
}
