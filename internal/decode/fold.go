package decode

import (
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// fold rewrites characters: compatibility forms, accents, and what draws nothing. It only notes lookalikes.
// Case and precomposed accents stay, for the encoder; word hashes ignore them.
func (u *Unmasker) fold(src []byte) (again bool) {
	next := 0
	u.metLookalike = false
	for _, place := range u.unusual() {
		i := int(place)
		if i < next {
			continue
		}
		if !u.afford(stepWork) {
			break
		}
		r, width, act := actionAt(src, i)
		next = i + width
		switch act {
		case leave, foreign:
		case lookalike:
			u.metLookalike = true
		case mark:
			if !text.IsAlpha(text.At(src, i-1)) {
				break
			}
			fallthrough
		case accent:
			next = skip(src, next, mark|accent)
			u.spend(3 * (next - i))
			u.replace(i, next, nil, text.Compatibility, 0)
			again = true
		case compose:
			next = skip(src, next, compose)
			u.compose(src, i, next)
		case expand:
			u.scratch = append(u.scratch[:0], formFor(r)...)
			u.replace(i, next, u.scratch, text.Compatibility, 0)
			again = again || text.IsAlnum(u.scratch[0]) || u.scratch[0] >= utf8.RuneSelf && r >= 0xFF00
		case vanish:
			next = u.vanish(src, i, r, width)
			again = again || u.at > i && (r != 0xFE0F && r != 0x200C && r != 0x200D || text.At(src, i-1) < utf8.RuneSelf || next-i > 3)
		}
	}
	return again
}

// skip moves i past the characters whose action is one of these.
func skip(src []byte, i int, these action) int {
	for i < len(src) {
		_, width, act := actionAt(src, i)
		if act&these == 0 {
			break
		}
		i += width
	}
	return i
}
