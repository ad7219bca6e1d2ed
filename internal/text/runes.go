package text

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Cache remembers a property of runes, one other than zero. Working it out when a rune is first
// met costs start-up nothing, and a global Cache takes only the pages that are touched.
type Cache [unicode.MaxRune + 1]atomic.Uint32

// Get returns of(r).
func (c *Cache) Get(r rune, of func(rune) uint32) uint32 {
	if v := c[r].Load(); v != 0 {
		return v
	}
	return c.Fill(r, of)
}

// Fill is the slow half of Get, for loops that load the cache themselves.
//
//go:noinline
func (c *Cache) Fill(r rune, of func(rune) uint32) uint32 {
	v := of(r)
	c[r].Store(v)
	return v
}

// class is the part that a rune plays in splitting words.
type class uint8

const (
	separator class = iota + 1
	comma           // ends a clause
	fullStop        // ends a sentence
	solo            // a word by itself: Han, kana and Hangul
	letter
)

// runeKey holds a rune's class in its top four bits. Below them are a count from zero to three,
// and that many bytes, which stand for the rune in a word's hash.
type runeKey uint32

func (k runeKey) class() class { return class(k >> 28) }

// put writes k's bytes, and junk up to four, at key[size:]. It returns the new size.
func (k runeKey) put(key []byte, size int) int {
	binary.LittleEndian.PutUint32(key[size:size+4], uint32(k))
	return size + int(k>>24&3)
}

var (
	runeKeys Cache
	// letters has those that keyFor has met.
	letters = simd.Letters{Keys: (*[1 << 16]atomic.Uint32)(runeKeys[:]), Least: uint32(letter) << 28}
)

func keyFor(r rune) runeKey { return runeKey(runeKeys.Get(r, newKey)) }

func newKey(r rune) uint32 {
	c := classOf(r)
	if c < solo {
		return uint32(c) << 28
	}
	key := keyOf(r, c)
	return uint32(c)<<28 | uint32(bits.Len32(key)+7)>>3<<24 | key
}

func classOf(r rune) class {
	switch {
	case r >= 0x4E00 && r <= 0x9FFF, r >= 0xAC00 && r <= 0xD7A3:
		return solo
	case unicode.Is(unicode.Sentence_Terminal, r):
		return fullStop
	case unicode.Is(unicode.Terminal_Punctuation, r), r == '—', r == '…':
		return comma
	case !unicode.In(r, unicode.L, unicode.Nd, unicode.Mn, unicode.Mc), Invisible(r):
		return separator
	case r == 'ー', unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return solo
	}
	return letter
}

// keyOf drops case and accents. The hash sets bit 5 of every byte to fold ASCII
// case, so a letter outside ASCII is spread over the other bits.
func keyOf(r rune, c class) uint32 {
	if c == letter {
		const tatweel, nukta = 0x640, 0x93C
		if r == tatweel || r == nukta || unicode.Is(unicode.Inherited, r) {
			return 0
		}
		r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		r = unicode.ToLower(unicode.ToUpper(r))
	}
	switch {
	case r < utf8.RuneSelf:
		return uint32(r)
	case r == 'ß':
		return 's' | 's'<<8
	case r == 'œ':
		return 'o' | 'e'<<8
	}
	six := func(v rune) uint32 { return 0x80 | uint32(v&31) | uint32(v&32)<<1 }
	return six(r) | six(r>>6)<<8 | six(r>>12)<<16
}

// IsLetter reports whether r is part of a word in a script that is written with spaces.
func IsLetter(r rune) bool { return keyFor(r).class() == letter }

// Invisible reports whether r draws nothing: a control other than white space,
// a format character, a selector, or a filler.
func Invisible(r rune) bool {
	if r < 0xA0 {
		return unicode.IsControl(r) && !unicode.IsSpace(r)
	}
	if unicode.Is(unicode.Prepended_Concatenation_Mark, r) {
		return false
	}
	return r == 0x2800 || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// IsAlpha reports whether c is an ASCII letter.
func IsAlpha(c byte) bool { return c|0x20-'a' < 26 }

// IsLower reports whether c is a small ASCII letter.
func IsLower(c byte) bool { return c-'a' < 26 }

// IsUpper reports whether c is a capital ASCII letter.
func IsUpper(c byte) bool { return c-'A' < 26 }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsAlnum reports whether c is an ASCII letter or digit.
func IsAlnum(c byte) bool { return IsAlpha(c) || IsDigit(c) }

// IsSpace reports whether c is ASCII white space.
func IsSpace(c byte) bool { return c == ' ' || c-'\t' < 5 }

// At returns b[i], or 0 outside b.
func At(b []byte, i int) byte {
	if uint(i) < uint(len(b)) {
		return b[i]
	}
	return 0
}

// OneOf reports whether c is one of the bytes of set.
func OneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// ShortRune decodes a character of two or three bytes from four bytes loaded in little-endian order,
// and returns zeros for anything else. Unlike utf8.DecodeRune it is inlined, and it lets surrogates pass.
func ShortRune(x uint32) (r rune, width int) {
	if x&0xC0E0 == 0x80C0 && x&0x1E != 0 {
		return rune(x&0x1F<<6 | x>>8&0x3F), 2
	}
	if x&0xC0C0F0 == 0x8080E0 && x&0x200F != 0 {
		return rune(x&0x0F<<12 | x>>2&0xFC0 | x>>16&0x3F), 3
	}
	return 0, 0
}

// RuneStart moves i back to the start of the character that holds it, if it is inside one.
func RuneStart(b []byte, i int) int {
	for j := i; j > i-utf8.UTFMax && j >= 0; j-- {
		if utf8.RuneStart(At(b, j)) {
			return j
		}
	}
	return i
}
