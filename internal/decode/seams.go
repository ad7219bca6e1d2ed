package decode

import (
	"math"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// mendSeams puts a space at each seam that the dictionary takes for the end of a word.
func (u *Unmasker) mendSeams(src []byte) bool {
	pieces := u.src.Pieces
	u.Spend(len(pieces) / 2)
	floor := 0               // seams up to here are dealt with
	laced := math.MinInt / 2 // the last space with a seam on each side
	for i, previous := nextSeam(pieces, 0), -1; i < len(pieces) && u.Afford(1); i = nextSeam(pieces, i+1) {
		at := int(pieces[i].Pos)
		if at-1 == previous && at > 0 && src[at-1] == ' ' {
			laced = at
		}
		if previous = at; at <= floor || wordRune(src, at) == 0 {
			continue
		}
		from := wordStart(src, at, floor)
		if from == at {
			if c := src[at-1]; text.OneOf(c, ",;:!?") || c == '.' && text.IsUpper(src[at]) {
				u.spaceAt(pieces[i])
			}
			floor = at
			continue
		}
		floor = wordEnd(src, at)
		u.Spend(stepWork + floor - from)
		// Two letters are not two words.
		if floor-from <= 2 {
			continue
		}
		u.seams = u.seams[:0]
		for j := i; j < len(pieces) && int(pieces[j].Pos) < floor; j++ {
			if n, seam := len(u.seams), int(pieces[j].Pos)-from; pieces[j].Ctx&text.Seam != 0 && (n == 0 || u.seams[n-1] < seam) {
				u.seams = append(u.seams, seam)
			}
		}
		// Where every character has a seam, spaces too, as in UTF-16, the words are apart already.
		if from-laced <= longestWord && floor-from <= longestASCII && len(u.seams) == floor-from-1 {
			continue
		}
		cuts, ok := u.split(src[from:floor], u.seams)
		if !ok {
			break
		}
		for _, cut := range cuts {
			for int(pieces[i].Pos) < from+cut {
				i = nextSeam(pieces, i+1)
			}
			u.spaceAt(pieces[i])
		}
	}
	return false
}

// nextSeam returns the first seam among the pieces from i on, or their number.
func nextSeam(pieces []text.Piece, i int) int {
	for i < len(pieces) && pieces[i].Ctx&text.Seam == 0 {
		i++
	}
	return i
}

// spaceAt writes a space for a seam.
func (u *Unmasker) spaceAt(seam text.Piece) {
	u.Spend(editWork)
	u.keep(int(seam.Pos))
	seam.Ctx &^= text.Seam
	u.dst.Standin([]byte{' '}, seam)
}

// wordRune returns the width of the letter or digit at b[i:], or 0.
func wordRune(b []byte, i int) int {
	if c := text.At(b, i); c < utf8.RuneSelf {
		if text.IsAlnum(c) {
			return 1
		}
		return 0
	}
	if r, width := utf8.DecodeRune(b[i:]); text.IsLetter(r) {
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
	for {
		for text.IsAlnum(text.At(b, i)) {
			i++
		}
		n := wordRune(b, i)
		if n == 0 {
			return i
		}
		i += n
	}
}

// runeAt returns the character at b[i:], or 0 outside b.
func runeAt(b []byte, i int) rune {
	if i < 0 || i >= len(b) {
		return 0
	}
	r, _ := utf8.DecodeRune(b[i:])
	return r
}
