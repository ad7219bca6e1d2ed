package decode

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The plain way to find leet is to look at each token that has a digit between letters. Encoded data is all
// such tokens, so most are first ruled out on the masks, which saves a fifth of a fast scan of a base64 image.

// nextLeet returns the first token from i on that has one or two digits between letters,
// and could be a word. Names and encoded data are full of digits, but they are long or mix their case.
func (m classMasks) nextLeet(leads simd.Bits, i int) int {
	for k, end := leads.Next(i>>6, len(m)-1), len(m)-1; k < end; k = leads.Next(k+1, end) {
		here, next := &m[k], &m[k+1]
		alpha, nextAlpha := letters(here), letters(next)
		starts := alpha & simd.Ahead(here[digits], next[digits], 1)
		if starts == 0 {
			continue
		}
		starts &= simd.Ahead(alpha, nextAlpha, 2) | simd.Ahead(here[digits], next[digits], 2)&simd.Ahead(alpha, nextAlpha, 3)
		for starts &^= unlikeWords(here); starts != 0; starts &= starts - 1 {
			if at := k<<6 + bits.TrailingZeros64(starts); at >= i {
				from, to, wordLike := m.tokenAt(at)
				if i = to; wordLike {
					return from
				}
			}
		}
	}
	return nowhere
}

// unlikeWords marks the tokens of a block from where they have shown both cases after their
// first letter, or are too long. It rules out most encoded data without a look at each token.
func unlikeWords(b *simd.Block) uint64 {
	alnum, inner := b[alphanumerics], b[alphanumerics]<<1
	onward := func(from uint64) uint64 { return (alnum + from) ^ alnum | from } // a sum carries to the token's end
	long := alnum & inner
	long &= long << 2
	long &= long << 4
	long &= long << 8
	return long | onward(b[capitals]&inner)&onward(letters(b)&^b[capitals]&inner)
}

// tokenAt returns the letters and digits round byte i, as far as a word could reach,
// and reports whether they have a word's length and one case after the first.
func (m classMasks) tokenAt(i int) (from, to int, wordLike bool) {
	const shortest, reach = 4, longestASCII + 1
	base := max(i-reach, 0)
	outside, n := ^m.window(alphanumerics, base), i-base
	from, to = bits.Len64(outside&(1<<n-1)), n+bits.TrailingZeros64(outside>>n|1<<reach)
	rest := uint64(1)<<to - 2<<from
	upper := m.window(capitals, base) & rest
	return base + from, base + to, to-from >= shortest && to-from <= longestASCII && (upper == 0 || upper == rest&^m.window(digits, base))
}
