package decode

import (
	"bytes"
	"math"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	alphabet      = simd.SetFunc(text.IsAlpha)
	alphanumerics = simd.SetFunc(text.IsAlnum)
	highBytes     = simd.SetFunc(func(c byte) bool { return c >= utf8.RuneSelf })
	spacers       = simd.SetOf(" .-_/*+~\t\r\n")
)

// joinSpaced closes up "s p a c e d" and "d.o.t.t.e.d" letters, and leaves seams between them.
func (u *Unmasker) joinSpaced(src []byte) bool {
	alpha, high, spacer := u.mask(0, src, alphabet), u.mask(1, src, highBytes), u.mask(2, src, spacers)
	// A lone letter is one byte, or two outside ASCII, with a spacer after it.
	var carry uint64
	lone := alpha
	for k := range len(lone) - 1 {
		letters := alpha[k] | high[k]
		lone[k] = (alpha[k]&spacer.Ahead(k, 1) | high[k]&high.Ahead(k, 1)&spacer.Ahead(k, 2)) &^ (letters<<1 | carry)
		carry = letters >> 63
	}
	chain := high
	for k := range len(chain) - 1 {
		// Keep those that start a chain of four. Half a word on is far enough to look.
		chain[k] = 0
		if bits.OnesCount64(lone[k])+bits.OnesCount32(uint32(lone[k+1])) >= 4 {
			chain[k] = chains(lone[k])&math.MaxUint32 | chains(lone.Ahead(k, 32))<<32
		}
	}
	for i := chain.Next(0, len(src)); i < len(src); {
		i = chain.Next(max(u.joinChain(src, i, lone), i+1), len(src))
	}
	return false
}

// chains returns the lone letters that three more follow closely.
func chains(lone uint64) uint64 {
	c := lone
	for range 3 {
		c = lone & (c>>2 | c>>3 | c>>4 | c>>5)
	}
	return c
}

// joinChain closes up the lone letters from src[i:], and returns where they end.
func (u *Unmasker) joinChain(src []byte, i int, lone simd.Bits) int {
	// The spacer is the shortest of the first gaps; a longer one parts words.
	var spacer []byte
	for at, n := i, 0; n < 3; n++ {
		end, next := wordEnd(src, at), lone.Next(at+1, len(src))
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
	for others := 0; i < len(src) && others < 4 && !inWord(i); {
		if others++; wordRune(src, i) > 0 {
			others = 0
		}
		_, width := text.DecodeRune(src, i)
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

// mendSeams puts a space at each seam that the dictionary takes for the end of a word.
func (u *Unmasker) mendSeams(src []byte) bool {
	pieces := u.src.Pieces
	space := func(seam text.Piece) {
		u.keep(int(seam.Pos))
		seam.Ctx &^= text.Seam
		u.dst.Standin([]byte{' '}, seam)
	}
	floor := 0
	for i := 0; i < len(pieces); i++ {
		at := int(pieces[i].Pos)
		if pieces[i].Ctx&text.Seam == 0 || at <= floor || wordRune(src, at) == 0 {
			continue
		}
		from := wordStart(src, at, floor)
		if from == at {
			if c := src[at-1]; text.OneOf(c, ",;:!?") || c == '.' && text.IsUpper(src[at]) {
				space(pieces[i])
			}
			floor = at
			continue
		}
		floor = wordEnd(src, at)
		u.seams = u.seams[:0]
		for _, p := range pieces[i:] {
			if int(p.Pos) >= floor {
				break
			}
			if n := len(u.seams); p.Ctx&text.Seam != 0 && (n == 0 || u.seams[n-1] < int(p.Pos)-from) {
				u.seams = append(u.seams, int(p.Pos)-from)
			}
		}
		for _, cut := range u.split(src[from:floor], u.seams) {
			for int(pieces[i].Pos) < from+cut || pieces[i].Ctx&text.Seam == 0 {
				i++
			}
			space(pieces[i])
		}
	}
	return false
}

// digitLetters holds the letter that each digit stands for. 1 is also l.
const digitLetters = "oi\x00eas\x00tbg"

// readDigits appends word with letters for its digits, if it has some that can be read so,
// and reports whether that makes a known word. The other letters may be rotated by 13,
// and then the new ones are too.
func (d *Dictionary) readDigits(dst, word []byte) (plain []byte, known bool) {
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

var leetDigits = simd.SetFunc(func(c byte) bool { return text.IsDigit(c) && digitLetters[c-'0'] != 0 })

// leet puts letters for digits. A known word with digits inside it, such as "ign0re",
// starts a stretch, which runs on while such words keep coming.
func (u *Unmasker) leet(src []byte) bool {
	const reach, shortest = 48, 4
	inside, alpha := u.mask(0, src, leetDigits), u.mask(1, src, alphabet)
	digit, alnum := u.mask(2, src, digits), u.mask(3, src, alphanumerics)
	for k := range len(inside) - 1 {
		inside[k] = alpha[k] & inside.Ahead(k, 1) & (alpha.Ahead(k, 2) | inside.Ahead(k, 2)&alpha.Ahead(k, 3))
	}
	var room [longestWord]byte
	for i := inside.Next(0, len(src)); i < len(src); i = inside.Next(i, len(src)) {
		// Names and encoded data are full of digits, but they are long or mix their case.
		from, to := i, alnum.NextClear(i, len(src))
		for from > max(u.at, to-longestASCII-1) && alnum.Has(from-1) {
			from--
		}
		if i = to; to-from < shortest || to-from > longestASCII || !wordLike(src[from:to]) {
			continue
		}
		if _, known := u.readDigits(room[:0], src[from:to]); !known {
			continue
		}
		// Unknown words and plain numbers change only where most words have digits.
		lo, hi := max(from-reach, 0), min(to+reach, len(src))
		dense := inside.Count(lo, hi) >= 4
		for at, end := digit.Next(max(lo, u.at), hi), hi; at < end; at = digit.Next(i, end) {
			from, i = wordStart(src, at, u.at), wordEnd(src, at)
			if i-from > longestWord {
				continue
			}
			plain, known := u.readDigits(room[:0], src[from:i])
			letters := alpha.Count(from, i)
			if letters > 0 && known || dense && plain != nil && (known && i-from <= 3 || letters > 1) {
				u.replace(from, i, plain, text.Leet, 0)
			}
			if letters > 0 && known {
				end = min(max(end, i+reach), len(src))
			}
		}
	}
	return false
}

// wordLike reports whether a token is in one case after its first letter, and is not a hex number.
func wordLike(token []byte) bool {
	var upper, lower, beyondHex bool
	for _, c := range token[1:] {
		upper, lower, beyondHex = upper || text.IsUpper(c), lower || text.IsLower(c), beyondHex || c|0x20 > 'f'
	}
	return (!upper || !lower) && (beyondHex || token[0]|0x20 > 'f')
}
