package decode

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/text"
)

// compose joins src[from:to] to the character before it.
func (u *Unmasker) compose(src []byte, from, to int) {
	base := text.RuneStart(src, from-1)
	if base < u.at {
		return
	}
	if r := syllable(src[base:to]); r != 0 {
		u.scratch = utf8.AppendRune(u.scratch[:0], r)
		u.replace(base, to, u.scratch, text.Compatibility, 0)
		return
	}
	u.spend(libraryWork + 2*stepWork*(to-from))
	u.scratch = u.scratch[:0]
	for u.composer.Init(norm.NFC, src[base:to]); !u.composer.Done(); {
		u.scratch = append(u.scratch, u.composer.Next()...)
	}
	if !bytes.Equal(u.scratch, src[base:to]) {
		u.replace(base, to, u.scratch, text.Compatibility, 0)
	}
}

// syllable returns the Hangul syllable that two or three jamo spell, or 0. Decomposed Korean
// is all such, and the arithmetic (Unicode, section 3.12) is much quicker than the library.
func syllable(jamo []byte) rune {
	const leads, vowels, tails = 19, 21, 28
	lead, vowel, tail := uint32(runeAt(jamo, 0)-0x1100), uint32(runeAt(jamo, 3)-0x1161), uint32(runeAt(jamo, 6)-0x11A7)
	switch {
	case lead >= leads || vowel >= vowels:
		return 0
	case len(jamo) == 6:
		tail = 0
	case len(jamo) != 9 || tail == 0 || tail >= tails:
		return 0
	}
	return rune(0xAC00 + (lead*vowels+vowel)*tails + tail)
}
