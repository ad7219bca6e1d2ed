package decode

import (
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

//go:generate go run -C confusables . ../lookalike_table.go

// nearTwins pairs letters that pass for ASCII ones in most fonts, though Unicode's data
// does not say so: Cyrillic and Greek letters of that shape.
const nearTwins = "вbкkмmнhпnтtиuεeηnκkτtχxωwμuβb"

var twins text.Cache

func twinFor(r rune) byte {
	return byte(twins.Get(r, func(r rune) uint32 { return uint32(asciiTwin(r)) }))
}

// asciiTwin returns the ASCII letter that r looks like, or 0.
func asciiTwin(r rune) byte {
	if r < utf8.RuneSelf {
		return 0
	}
	for _, pairs := range [...]string{confusableTwins, nearTwins} {
		if i := strings.IndexRune(pairs, r); i >= 0 {
			return pairs[i+utf8.RuneLen(r)]
		}
	}
	return 0
}

// foldWord folds the lookalikes of the word that has one at src[i:], if it is a Latin
// word in disguise, and returns how far it looked.
func (u *Unmasker) foldWord(src []byte, i int) int {
	from := i
	for from > u.at {
		before := text.RuneStart(src, from-1)
		act := actionFor(runeAt(src, before))
		if act == foreign {
			return wordEnd(src, i)
		}
		if before < u.at || !text.IsAlpha(src[before]) && act != lookalike {
			break
		}
		from = before
	}
	to, mixed, latin := from, false, true
	for to < len(src) {
		if text.IsAlnum(src[to]) {
			to, mixed = to+1, mixed || text.IsAlpha(src[to])
			continue
		}
		r, width := utf8.DecodeRune(src[to:])
		if act := actionFor(r); act == foreign && text.IsLetter(r) {
			return wordEnd(src, to)
		} else if act != lookalike {
			break
		}
		// U+0080 to U+02AF are the Latin letters of real languages, such as Turkish ı.
		to, latin = to+width, latin && r < 0x2B0
	}
	u.spend(stepWork + 3*(to-from))
	if !mixed && !u.amongLatin(src, from, to) {
		return to
	}

	// ROT13 over lookalikes turns only the ASCII letters. Turning the rest as well
	// leaves a word that the ROT13 pass can read.
	folded := func(rotated bool) []byte {
		u.scratch = u.scratch[:0]
		for _, r := range string(src[from:to]) {
			c := byte(r)
			if r >= utf8.RuneSelf {
				if c = twinFor(r); rotated {
					c = rot13(c)
				}
			}
			u.scratch = append(u.scratch, c)
		}
		return u.scratch
	}
	known := u.knows(folded(false))
	if latin && (!known || u.knows(src[from:to])) {
		return to
	}
	edge := func(at int) bool {
		return at >= 0 && at < len(src) && actionFor(runeAt(src, at))&(vanish|accent) != 0
	}
	fragment := edge(to) || edge(text.RuneStart(src, from-1)) || from == u.at && from > 0 && src[from-1] >= utf8.RuneSelf
	rotated := !known && !fragment && u.rotatedCost(folded(true)) > 0
	u.replace(from, to, folded(rotated), text.Lookalike, 0)
	return to
}

// amongLatin reports whether the text round src[from:to] has ASCII letters and no letter
// that only another script would use.
func (u *Unmasker) amongLatin(src []byte, from, to int) bool {
	const reach = 24
	u.spend(3 * reach)
	latin := false
	for i := text.RuneStart(src, max(from-reach, 0)); i < min(to+reach, len(src)); {
		r, width := utf8.DecodeRune(src[i:])
		if width > 1 && actionFor(r) == foreign {
			return false
		}
		latin = latin || text.IsAlpha(src[i])
		i += width
	}
	return latin
}
