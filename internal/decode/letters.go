package decode

import (
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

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
