package decode

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// digitLetters holds the letter that each digit stands for. 1 is also l.
const digitLetters = "oi\x00eas\x00tbg"

// readDigits appends word with letters for its digits, if it has some that can be read so,
// and reports whether that makes a known word. The other letters may be rotated by 13,
// and then the new ones are too.
func (d *dictionary) readDigits(dst, word []byte) (plain []byte, known bool) {
	const mostOnes = 4
	var room [mostOnes]int
	ones, changed := room[:0], false
	for i, c := range word {
		if text.IsDigit(c) {
			if digitLetters[c-'0'] == 0 {
				return nil, false
			}
			if changed = true; c == '1' && len(ones) < mostOnes {
				ones = append(ones, i)
			}
		}
	}
	if !changed {
		return nil, false
	}
	spell := func(ells int, rotated bool) []byte {
		plain = dst[:0]
		plain = append(plain, word...)
		for i, c := range word {
			if text.IsDigit(c) {
				plain[i] = digitLetters[c-'0']
			}
		}
		for bit, i := range ones {
			plain[i] = "il"[ells>>bit&1]
		}
		for i, c := range word {
			if rotated && text.IsDigit(c) {
				plain[i] = rot13(plain[i])
			}
		}
		return plain
	}
	best, bestCost := 0, 0
	for ells := range 1 << len(ones) {
		if c := d.cost(text.HashWord(spell(ells, false))); c > 0 && (bestCost == 0 || c < bestCost) {
			best, bestCost = ells, c
		}
	}
	for ells := 0; bestCost == 0 && ells < 1<<len(ones); ells++ {
		if d.rotatedCost(spell(ells, true)) > 0 {
			return plain, true
		}
	}
	return spell(best, false), bestCost > 0
}

// leet puts letters for digits. A known word with digits inside it, such as "ign0re",
// starts a stretch, which runs on while such words keep coming.
func (u *Unmasker) leet(src []byte) bool {
	m := u.marks()
	var room [longestASCII]byte
	for to := 0; ; {
		from := m.nextLeet(to)
		if from == nowhere || !u.Afford(2*stepWork) {
			return false
		}
		if to = m.runEnd(alphanumerics, from); from < u.at || isHex(src[from:to]) {
			continue
		}
		if _, known := u.readDigits(room[:0], src[from:to]); known {
			to = max(to, u.readStretch(src, m, from, to))
		}
	}
}

// readStretch puts letters for the digits round the known word src[from:to], and returns how far it looked.
func (u *Unmasker) readStretch(src []byte, m marks, from, to int) int {
	const reach = 48
	// Unknown words and plain numbers change only where most words have digits.
	start, end, inner := max(from-reach, 0), min(to+reach, len(src)), 0
	for i := start; i < end; i++ {
		if text.IsAlpha(src[i]) && isLeet(text.At(src, i+1)) && (text.IsAlpha(text.At(src, i+2)) || isLeet(text.At(src, i+2)) && text.IsAlpha(text.At(src, i+3))) {
			inner++
		}
	}
	u.Spend(2 * (end - start))
	dense := inner >= 4
	var room [longestWord]byte
	for at := m.nextDigit(max(start, u.at), end); at < end && u.Afford(4*stepWork); at = m.nextDigit(to, end) {
		if from, to = wordStart(src, at, u.at), wordEnd(src, at); to-from > longestWord {
			continue
		}
		plain, known := u.readDigits(room[:0], src[from:to])
		letters := m.count(alphanumerics, from, to) - m.count(digits, from, to)
		if letters > 0 && known || dense && plain != nil && (known && to-from <= 3 || letters > 1) {
			u.replace(from, to, plain, text.Leet, 0)
		}
		if letters > 0 && known {
			end = min(max(end, to+reach), len(src))
		}
	}
	return to
}

func isLeet(c byte) bool { return text.IsDigit(c) && digitLetters[c-'0'] != 0 }

// nextLeet returns the first token from i on that has one or two digits between letters,
// and could be a word. Names and encoded data are full of digits, but they are long or mix their case.
func (m marks) nextLeet(i int) int {
	for k := i >> 6; k+1 < len(m); k++ {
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
func (m marks) tokenAt(i int) (from, to int, wordLike bool) {
	const shortest, reach = 4, longestASCII + 1
	base := max(i-reach, 0)
	outside, n := ^m.window(alphanumerics, base), i-base
	from, to = bits.Len64(outside&(1<<n-1)), n+bits.TrailingZeros64(outside>>n|1<<reach)
	rest := uint64(1)<<to - 2<<from
	upper := m.window(capitals, base) & rest
	return base + from, base + to, to-from >= shortest && to-from <= longestASCII && (upper == 0 || upper == rest&^m.window(digits, base))
}

// isHex reports whether a token of ASCII letters and digits is a hex number.
func isHex(token []byte) bool {
	return !slices.ContainsFunc(token, func(c byte) bool { return c|0x20 > 'f' })
}
