package decode

import (
	"bytes"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// joinSpaced closes up "s p a c e d" and "d.o.t.t.e.d" letters, and leaves seams between them.
func (u *Unmasker) joinSpaced(src []byte) bool {
	m := u.masks()
	for i := 0; ; {
		if i = m.nextChain(u.leads[chainLeads], i); i == nowhere || !u.Afford(6*stepWork) {
			return false
		}
		i = max(u.joinChain(src, i, simd.Ahead(m.lone(i>>6), m.lone(i>>6+1), i)), i+1)
	}
}

// lone marks the lone letters of block k: one byte, or two outside ASCII, with a spacer after it.
func (m classMasks) lone(k int) uint64 {
	if k+1 >= len(m) {
		return 0
	}
	b, next := &m[k], &m[k+1]
	alpha, high := letters(b), b[highBytes]
	inWord := (alpha | high) << 1
	if k > 0 {
		inWord |= (letters(&m[k-1]) | m[k-1][highBytes]) >> 63
	}
	return (alpha&simd.Ahead(b[spacers], next[spacers], 1) | high&simd.Ahead(high, next[highBytes], 1)&simd.Ahead(b[spacers], next[spacers], 2)) &^ inWord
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
	joined, apart := i, 0 // where the last spacer ended, and the letters since
	for others := 0; i < len(src) && others < 4 && !inWord(i) && u.Afford(stepWork/2); {
		if others++; wordRune(src, i) > 0 {
			others, apart = 0, apart+1
		}
		if apart == 4 { // they may be a chain with another spacer
			return joined
		}
		_, width := utf8.DecodeRune(src[i:])
		i += width
		next := i + len(spacer)
		// One space between dotted words, or two between spaced ones, is a character of the text.
		if bytes.HasPrefix(src[i:], spacer) && next < len(src) && !inWord(next) && (src[next] != '\n' || spacer[0] == '\n') {
			u.replace(i, next, nil, text.Spacing, text.Seam)
			i, joined, apart = next, next, 0
		}
	}
	return i
}
