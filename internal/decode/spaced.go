package decode

import (
	"bytes"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// joinSpaced closes up "s p a c e d" and "d.o.t.t.e.d" letters, and leaves seams between them.
func (u *Unmasker) joinSpaced(src []byte) bool {
	m := u.marks()
	for i, lone := m.nextChain(0); i != nowhere && u.afford(6*stepWork); {
		i, lone = m.nextChain(max(u.joinChain(src, i, lone), i+1))
	}
	return false
}

// nextChain returns the first lone letter from i on that three more follow closely, and the
// marks of the lone letters from there on.
func (m marks) nextChain(i int) (int, uint64) {
	k, wanted := i>>6, ^uint64(0)<<(i&63)
	var here, carry uint64
	if k > 0 {
		carry = (letters(&m[k-1]) | m[k-1][highBytes]) >> 63
	}
	// Each turn marks block k, and searches the one before it.
	for ; k < len(m); k++ {
		var next uint64
		if k+1 < len(m) {
			// A lone letter is one byte, or two outside ASCII, with a spacer after it.
			b, after := &m[k], &m[k+1]
			alpha, high := letters(b), b[highBytes]
			next = alpha&ahead(b[spacers], after[spacers], 1) | high&ahead(high, after[highBytes], 1)&ahead(b[spacers], after[spacers], 2)
			next &= wanted &^ ((alpha|high)<<1 | carry)
			carry, wanted = (alpha|high)>>63, ^uint64(0)
		}
		// A chain spans at most 16 bytes.
		if bits.OnesCount64(here)+bits.OnesCount16(uint16(next)) >= 4 {
			if starts := chains(here) | chains(ahead(here, next, 32))<<32; starts != 0 {
				n := bits.TrailingZeros64(starts)
				return (k-1)<<6 + n, ahead(here, next, n)
			}
		}
		here = next
	}
	return nowhere, 0
}

// chains returns the lone letters that three more follow closely.
func chains(lone uint64) uint64 {
	c := lone
	for range 3 {
		c = lone & (c>>2 | c>>3 | c>>4 | c>>5)
	}
	return c
}

// joinChain closes up the lone letters from src[i:], the first of which are marked, and returns where they end.
func (u *Unmasker) joinChain(src []byte, i int, lone uint64) int {
	// The spacer is the shortest of the first gaps; a longer one parts words.
	var spacer []byte
	for at, n := i, 0; n < 3; n++ {
		lone &= lone - 1
		end, next := wordEnd(src, at), i+bits.TrailingZeros64(lone)
		if end == at || end >= next || wordEnd(src, next) == next || bytes.ContainsFunc(src[end:next], text.IsLetter) {
			return i
		}
		if spacer == nil || next-end < len(spacer) {
			spacer = src[end:next]
		}
		at = next
	}
	// The masks take punctuation outside ASCII for a letter, and so miss a lone letter after it.
	if first := i - len(spacer) - 1; first >= u.at && text.IsAlpha(src[first]) && wordStart(src, first, 0) == first && bytes.HasSuffix(src[:i], spacer) {
		i = first
	}
	inWord := func(at int) bool { n := wordRune(src, at); return n > 0 && wordRune(src, at+n) > 0 }
	for others := 0; i < len(src) && others < 4 && !inWord(i) && u.afford(stepWork/2); {
		if others++; wordRune(src, i) > 0 {
			others = 0
		}
		_, width := utf8.DecodeRune(src[i:])
		i += width
		next := i + len(spacer)
		// One space between dotted words, or two between spaced ones, is a character of the text.
		if bytes.HasPrefix(src[i:], spacer) && next < len(src) && !inWord(next) && (src[next] != '\n' || spacer[0] == '\n') {
			u.replace(i, next, nil, text.Spacing, text.Seam)
			i = next
		}
	}
	return i
}
