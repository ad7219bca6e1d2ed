package decode

import (
	"math/bits"
	"sync"

	"github.com/promptsieve/promptsieve/internal/text"
)

func rot13(c byte) byte {
	switch {
	case !text.IsAlpha(c):
		return c
	case c|0x20 < 'n':
		return c + 13
	}
	return c - 13
}

func rotate(dst, b []byte) []byte {
	for _, c := range b {
		dst = append(dst, rot13(c))
	}
	return dst
}

// wordFilter is a Bloom filter of word hashes, a few bits in one of 4,096 words. With 6,000
// entries, few other words pass.
type wordFilter [1 << 12]uint64

func filterBits(hash uint64) uint64 {
	return bits.RotateLeft64(1<<(hash&63)|0x0200000001, int(hash>>6))
}

func (f *wordFilter) has(hash uint64) bool { return ^f[hash>>52]&filterBits(hash) == 0 }

// find returns the index of the first hash that passes, or len(hashes).
//
//go:noinline
func (f *wordFilter) find(hashes []uint64) int {
	for i, hash := range hashes {
		if f.has(hash) {
			return i
		}
	}
	return len(hashes)
}

// rotatedWords holds what the commonest words become under ROT13, unless that is a word too.
var rotatedWords = sync.OnceValue(func() *wordFilter {
	f := new(wordFilter)
	var turned []byte
	for rank, word := range text.CommonWords() {
		if rank > 6000 {
			break
		}
		turned = rotate(turned[:0], word)
		if hash := text.HashWord(turned); text.Rank(hash) == 0 {
			f[hash>>52] |= filterBits(hash)
		}
	}
	return f
})

// Rotate undoes ROT13 in b from word first on, and reports whether it found any.
// The words are those of b's text. It needs no hint: "gur" and "naq" are hint enough.
func (u *Unmasker) Rotate(b *text.Buffer, words *text.Words, first int) bool {
	u.src = b
	return u.pass(func([]byte) bool {
		filter, hashes := rotatedWords(), words.Hash
		for i := first; i < len(hashes); i++ {
			if i += filter.find(hashes[i:]); i == len(hashes) {
				break
			}
			// One such word is chance.
			near := hashes[i+1 : min(i+6, len(hashes))]
			if filter.find(near) == len(near) || u.lean(words, i) <= 0 {
				continue
			}
			from, before := u.reach(words, i, -1, first-1)
			to, after := u.reach(words, i, +1, len(hashes))
			if letters := before + after + len(words.Word(i)); before+after > 0 && letters >= 10 && 3*letters >= int(words.End[to]-words.Start[from]) {
				for j := from; j <= to; j++ {
					u.scratch = rotate(u.scratch[:0], words.Word(j))
					u.replace(int(words.Start[j]), int(words.End[j]), u.scratch, text.ROT13, 0)
				}
			}
			i, first = to, to+1
		}
		return true
	})
}

// lean is positive if word i is known only when rotated, and negative if only as it stands.
func (u *Unmasker) lean(words *text.Words, i int) int {
	word := words.Word(i)
	switch plain, turned := u.cost(words.Hash[i]) > 0, u.rotatedCost(word) > 0; {
	case turned && !plain:
		return 1
	case plain && !turned && len(word) > 2:
		return -1
	}
	return 0
}

// reach walks from word i towards stop while the text stays rotated. It returns the last word
// that is, and the letters in the words that showed it.
func (u *Unmasker) reach(words *text.Words, i, step, stop int) (last, letters int) {
	const mostUnsure = 6
	last = i
	attached := true // no clause has ended since the last rotated word
	for j, unsure := i+step, 0; j != stop && unsure <= mostUnsure; j += step {
		lean := u.lean(words, j)
		attached = attached && words.Gap(max(j, j-step)) == text.GapSpace
		switch {
		case lean < 0:
			return last, letters
		case lean > 0:
			last, letters, unsure, attached = j, letters+len(words.Word(j)), 0, true
		case attached:
			last = j
			fallthrough
		default:
			unsure++
		}
	}
	return last, letters
}
