package decode

import (
	"bytes"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// vanish takes out what draws nothing at src[i:], which starts with r, and returns where it ends.
// It leaves a seam, since the text may have had a space there.
func (u *Unmasker) vanish(src []byte, i int, r rune, width int) int {
	end := i + width
	switch {
	case r == utf8.RuneError: // in noise, which no branch predictor follows
		u.spend(2 * stepWork)
	case carrierOf(r) != 0:
		if p, ok := payloadAt(src, i); ok {
			return u.unpack(src, p)
		}
		u.spend(2 * stepWork)
		end = max(end, i+flagTags(src, i))
	case isOverride(r):
		u.override(src, i, r)
	case r == escape:
		end = max(end, i+terminalCode(src[i:]))
	}
	// One piece serves a whole run, up to a character that needs its own look.
	for end < len(src) && unusual.Has(src[end]) {
		r, width, act := actionAt(src, end)
		if act != vanish || r == escape || isOverride(r) || carrierOf(r) != 0 {
			break
		}
		end += width
	}
	u.spend(2 * (end - i))
	u.replace(i, end, nil, text.Invisibles, text.Seam)
	return end
}

const escape, leftOverride, rightOverride, popDirection = 0x1B, 0x202D, 0x202E, 0x202C

func isOverride(r rune) bool { return r == leftOverride || r == rightOverride }

// terminalCode returns the length of the colour code, such as ESC[1;31m, whose escape starts b, or 0.
func terminalCode(b []byte) int {
	if text.At(b, 1) != '[' {
		return 0
	}
	i := 2
	for i < 24 && (text.IsDigit(text.At(b, i)) || text.At(b, i) == ';') {
		i++
	}
	if i == 2 || text.At(b, i) != 'm' {
		return 0
	}
	return i + 1
}

// override reports the bidi override at src[i:]. Text forced to run from right to left
// displays reversed, so it is read in both orders.
func (u *Unmasker) override(src []byte, i int, r rune) {
	from := i + utf8.RuneLen(r)
	to := len(src)
	if n := bytes.IndexFunc(src[from:], func(c rune) bool { return c == popDirection || isOverride(c) || c == '\n' }); n >= 0 {
		to = from + n
	}
	u.spend(editWork + stepWork*(to-from))
	origin, _ := u.origin(i, to, text.Bidi)
	if r == rightOverride && from < to {
		u.scratch = u.scratch[:0]
		for rest := src[from:to]; len(rest) > 0; {
			c, width := utf8.DecodeLastRune(rest)
			u.scratch, rest = utf8.AppendRune(u.scratch, c), rest[:len(rest)-width]
		}
		u.later.Standin(u.scratch, origin)
		u.later.Separate(paragraph)
	}
	u.report(text.Bidi, origin, nil)
}
