package decode

import (
	"sync"

	"github.com/promptsieve/promptsieve/internal/simd"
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

// rotatedWords holds what the commonest words become under ROT13, unless that is a word too.
var rotatedWords = sync.OnceValue(func() simd.Filter {
	const commonest = 6000
	f := simd.NewFilter(commonest)
	var turned []byte
	for rank, word := range text.CommonWords() {
		if rank > commonest {
			break
		}
		turned = rotate(turned[:0], word)
		if hash := text.HashWord(turned); text.Rank(hash) == 0 {
			f.Add(hash)
		}
	}
	return f
})

// Rotate undoes ROT13 in b from word first on, and reports whether it found any.
// The words are those of b's text. It needs no hint: "gur" and "naq" are hint enough.
// It never stops for the allowance, since it looks at each word only a few times.
func (u *Unmasker) Rotate(b *text.Buffer, words *text.Words, first int) bool {
	const near = 5
	u.open(b)
	u.rotated = rotatedWords().Sieve(u.rotated, words.Hash)
	for n := 1; n < len(u.rotated); n++ {
		// One such word is chance.
		i := int(u.rotated[n-1])
		if int(u.rotated[n])-i > near || i < first || u.lean(words, i) <= 0 {
			continue
		}
		from, before := u.reach(words, i, -1, first-1)
		to, after := u.reach(words, i, +1, words.Len())
		if letters := before + after + len(words.Word(i)); before+after > 0 && letters >= 10 && 3*letters >= int(words.End[to]-words.Start[from]) {
			for j := from; j <= to; j++ {
				u.scratch = rotate(u.scratch[:0], words.Word(j))
				u.replace(int(words.Start[j]), int(words.End[j]), u.scratch, text.ROT13, 0)
			}
		}
		first = to + 1
	}
	return u.finish()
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
