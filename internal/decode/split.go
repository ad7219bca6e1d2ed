package decode

import (
	"math"
	"math/bits"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// splitter holds the memory for split.
type splitter struct {
	key    []byte    // of the token
	seamAt []int32   // for each offset in key, the seam there, or -1
	best   []reading // for the token's start, each seam, and its end
}

// reading is the cheapest way found to read a token up to one of its seams.
type reading struct {
	cost   int32
	from   int32 // the seam where its last word starts
	keyEnd int32 // where the seam is in the token's key
}

// consider takes a last word of this cost from seam i, if that is cheaper.
func (s *splitter) consider(r *reading, i, cost int32) {
	if cost += s.best[i].cost; cost < r.cost {
		r.cost, r.from = cost, i
	}
}

// split decides which seams of token part words, by the cheapest reading. The seams are ascending
// offsets inside token; the result, a subset, reuses their memory. If the allowance
// runs out, it returns them all, and false.
func (d *dictionary) split(token []byte, seams []int) (cuts []int, ok bool) {
	if d.knows(token) {
		return seams[:0], true
	}
	d.Spend(2 * lookUpWork)
	part := func(j int32) []byte {
		from, to := 0, len(token)
		if j > 1 {
			from = seams[j-2]
		}
		if int(j) <= len(seams) {
			to = seams[j-1]
		}
		return token[from:to]
	}
	last := int32(len(seams) + 1)
	d.key, d.seamAt, d.best = d.key[:0], append(d.seamAt[:0], 0), append(d.best[:0], reading{})
	for j := int32(1); j <= last; j++ {
		for d.key = text.AppendKey(d.key, part(j)); len(d.seamAt) <= len(d.key); {
			d.seamAt = append(d.seamAt, -1)
		}
		d.seamAt[len(d.key)], d.best = j, append(d.best, reading{keyEnd: int32(len(d.key))})
	}
	size := len(d.key)
	d.key = append(d.key, make([]byte, 16)...) // simd.Hash reads that far

	common := commonEndings()
	unknown := reading{cost: unknownCost} // the cheapest reading that is inside an unknown word
	var script rune
	var scriptStart int32
	letterByLetter, sign := 2*len(seams) >= len(token), math.MinInt
	for j := int32(1); j <= last; j++ {
		if d.Yield(); !d.Afford(stepWork + len(part(j))) {
			return seams, false
		}
		r, letters := &d.best[j], part(j)
		d.consider(&unknown, j-1, unknownCost)
		unknown.cost += int32(letterCost * utf8.RuneCount(letters))
		r.cost, r.from = unknown.cost, unknown.from
		if s := scriptOf(letters); s != script {
			script, scriptStart = s, j-1
		}
		if letterByLetter {
			end := int(r.keyEnd)
			if sign < end-signReach {
				sign = nextSign(d.key[:size], max(end-signReach, 0))
			}
			if sign > end+signReach {
				if d.noise++; d.noise > mostNoise {
					continue
				}
			}
		}
		d.commonWords(common, r, int(r.keyEnd), 0, false, 0)
		if script == 0 {
			d.commonWords(common, r, int(r.keyEnd), 0, true, trickCost)
		}
		d.lexiconWords(j, scriptStart, letters)
	}
	// Walking back fills the tail of seams, never ahead of what is still to be read.
	n := len(seams)
	for j := d.best[last].from; j > 0; j = d.best[j].from {
		n--
		seams[n] = seams[j-1]
	}
	return seams[n:], true
}

// scriptOf returns a number that the letters of one word share, 0 if they are Latin, for the first of some.
func scriptOf(letters []byte) rune {
	if r, _ := utf8.DecodeRune(letters); r >= 0x300 && r>>8 != 0x1E {
		return r >> 8
	}
	return 0
}

// commonWords considers the common words that end at r, reading back from offset at of the key,
// after which they have this ending. Digits stand for letters, and then the word costs extra.
func (d *dictionary) commonWords(common *endings, r *reading, at int, ending uint64, rotated bool, extra int32) {
	for at > 0 {
		letter, width := lastLetter(d.key[:at])
		switch c := byte(letter); {
		case width > 1:
		case text.IsDigit(c):
			letter, extra = uint32(digitLetters[c-'0']), trickCost
			if other := prepend(ending, 'l'); c == '1' && d.isEnding(common, r, at-1, other, extra) {
				d.commonWords(common, r, at-1, other, rotated, extra)
			}
		case rotated:
			letter = uint32(rot13(c))
		}
		if ending, at = prepend(ending, letter), at-width; letter == 0 || !d.isEnding(common, r, at, ending, extra) {
			return
		}
	}
}

// isEnding reports whether a common word has this ending, and considers it if it is whole and starts at a seam.
func (d *dictionary) isEnding(common *endings, r *reading, at int, ending uint64, extra int32) bool {
	d.Spend(stepWork)
	entry, _ := common.find(ending)
	if cost, i := int32(*entry&costBits), d.seamAt[at]; cost > 0 && i >= 0 {
		d.consider(r, i, cost+extra)
	}
	return *entry != 0
}

// lexiconWords considers the lexicon's words that end at seam j and start no earlier than seam first.
// Only their hashes are known, so each start is tried, and disguises only on the last letters, which have no seam.
func (d *dictionary) lexiconWords(j, first int32, letters []byte) {
	const shortest = 4
	r := &d.best[j]
	if len(letters) >= shortest && len(letters) <= longestWord {
		if cost := d.disguisedCost(letters); cost > 0 {
			d.consider(r, j-1, int32(cost))
		}
	}
	reach := int32(longestASCII)
	if letters[0] >= utf8.RuneSelf {
		reach *= 3
	}
	for i := j - 1; i >= first && r.keyEnd-d.best[i].keyEnd <= reach; i-- {
		if start := &d.best[i]; start.cost+lexiconCost < r.cost {
			if d.Spend(stepWork); d.lexicon.Knows(simd.Hash(d.key[start.keyEnd:], int(r.keyEnd-start.keyEnd))) {
				d.consider(r, i, lexiconCost)
			}
		}
	}
}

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
