package decode

import (
	"slices"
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

// foldLookalikes folds the words in which fold met one. It waits until nothing else is left to undo
// round them, or it would take the n of "\nвсе" for the start of a Latin word.
func (u *Unmasker) foldLookalikes(src []byte) bool {
	if !u.metLookalike {
		return false
	}
	tried := 0
	u.notForeign = 0
	for _, place := range u.unusual() {
		if i := int(place); i >= tried && actionFor(runeAt(src, i)) == lookalike && u.Afford(stepWork) {
			tried = u.foldWord(src, i)
		}
	}
	return true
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
	u.Spend(stepWork + 3*(to-from))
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
	// Letter by letter, so that the seams inside the word stay.
	plain := folded(!known && u.rotatedCost(folded(true)) > 0)
	for at := from; at < to; plain = plain[1:] {
		_, width := utf8.DecodeRune(src[at:])
		if width > 1 {
			u.replace(at, at+width, plain[:1], text.Lookalike, 0)
		}
		at += width
	}
	return to
}

// amongLatin reports whether the text round src[from:to] has ASCII letters and no letter
// that only another script would use. Each call must be about a later word than the last.
func (u *Unmasker) amongLatin(src []byte, from, to int) bool {
	const reach = 24
	start, end := text.RuneStart(src, max(from-reach, 0)), min(to+reach, len(src))
	i := max(start, u.notForeign)
	u.Spend(reach + 2*max(end-i, 0))
	for i < end {
		_, width, act := actionAt(src, i)
		if act == foreign {
			break
		}
		i += width
	}
	u.notForeign = i
	return i >= end && slices.ContainsFunc(src[start:end], text.IsAlpha)
}
