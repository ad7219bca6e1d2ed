package decode

import (
	"bytes"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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
		if !u.Afford(stepWork) {
			break
		}
		r, width, act := actionAt(src, i)
		next = i + width
		switch act {
		case leave, foreign:
		case lookalike:
			u.metLookalike = true
		case scriptMark:
			if !text.IsAlpha(text.At(src, i-1)) {
				break
			}
			fallthrough
		case accent:
			next = skip(src, next, scriptMark|accent)
			u.Spend(3 * (next - i))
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

// action is what folding does with a character. Each is a bit, so that they make sets.
type action uint8

const (
	leave      action = 1 << iota
	foreign           // a letter that no Latin word has; left too
	lookalike         // a letter that may stand for an ASCII one
	scriptMark        // a combining mark of some script; dropped from ASCII letters only
	accent            // a combining mark that any script may carry; dropped
	compose           // the second half of a decomposed kana or Hangul syllable
	expand            // has a compatibility form
	vanish            // draws nothing
)

// mayStay are the actions of quiet characters, which among their own kind are left alone.
const mayStay = leave | foreign | lookalike | scriptMark

var actions text.Cache

func actionFor(r rune) action { return action(actions.Get(r, newAction)) }

// actionAt returns the character at src[i:], its width and its action. It is quick on controls and on
// stray bytes, of which text in another encoding is made.
func actionAt(src []byte, i int) (r rune, width int, act action) {
	switch c := src[i]; {
	case c < utf8.RuneSelf && unusual.Has(c):
		return rune(c), 1, vanish
	case c < utf8.RuneSelf:
		return rune(c), 1, leave
	case (c < 0xC2 || utf8.RuneStart(text.At(src, i+1))):
		return utf8.RuneError, 1, vanish
	}
	r, width = utf8.DecodeRune(src[i:])
	return r, width, actionFor(r)
}

func newAction(r rune) uint32 { return uint32(actionOf(r)) }

func actionOf(r rune) action {
	switch {
	case r >= 0x4E00 && r <= 0x9FFF, r >= 0xAC00 && r <= 0xD7A3:
		return leave
	case r == utf8.RuneError, utf16.IsSurrogate(r), text.Invisible(r):
		return vanish
	case r == 0x3099, r == 0x309A, r >= 0x1161 && r <= 0x11C2:
		return compose
	case unicode.Is(unicode.M, r):
		if unicode.In(r, unicode.Inherited, unicode.Cyrillic) && (r < 0x600 || r > 0x6FF) {
			return accent
		}
		return scriptMark
	case compatible(r) != "":
		return expand
	case asciiTwin(r) != 0:
		return lookalike
	case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r):
		return foreign
	}
	return leave
}

// forms caches compatible, in pages of 256 characters. Only a few dozen pages have any that expand.
var forms [unicode.MaxRune>>8 + 1]atomic.Pointer[[256]atomic.Pointer[string]]

func formFor(r rune) string {
	page := &forms[r>>8]
	if page.Load() == nil {
		page.CompareAndSwap(nil, new([256]atomic.Pointer[string]))
	}
	form := &page.Load()[byte(r)]
	if form.Load() == nil {
		form.Store(new(compatible(r)))
	}
	return *form.Load()
}

// compatible returns the plain form of r, or "" if r should stay. It is NFKC, less the
// forms that would glue a symbol to a word (™, ²) or grow elevenfold (U+FDFA), plus the
// small capitals and enclosed letters that NFKC leaves out.
func compatible(r rune) string {
	const longest, smallCapitals = 9, "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡ\uFF58ʏᴢ"
	switch {
	case r == 0x85, r == 0x2028, r == 0x2029:
		return "\n"
	case strings.ContainsRune(smallCapitals, r):
		return string('a' + rune(utf8.RuneCountInString(smallCapitals[:strings.IndexRune(smallCapitals, r)])))
	case r == 0x1680:
		return " "
	case r >= 0x249C && r <= 0x24B5:
		return string('a' + r - 0x249C)
	case r >= 0x1F110 && r <= 0x1F189 && (r-0x1F110)%32 < 26:
		return string('A' + (r-0x1F110)%32)
	case r == '¹', r == '²', r == '³', r >= '⁰' && r <= '⁹' && r != 'ⁱ', r == 'ำ', r == 'ຳ':
		return ""
	}
	s := norm.NFKC.String(string(r))
	if s == string(r) || len(s) > longest || !unicode.IsLetter(r) && utf8.RuneCountInString(s) > 1 {
		return ""
	}
	return s
}

// compose joins src[from:to] to the character before it.
func (u *Unmasker) compose(src []byte, from, to int) {
	base := text.RuneStart(src, from-1)
	if base < u.at {
		return
	}
	if r := syllable(src[base:to]); r != 0 {
		u.scratch = utf8.AppendRune(u.scratch[:0], r)
		u.replace(base, to, u.scratch, text.Compatibility, 0)
		return
	}
	u.Spend(libraryWork + 2*stepWork*(to-from))
	u.scratch = u.scratch[:0]
	for u.composer.Init(norm.NFC, src[base:to]); !u.composer.Done(); {
		u.scratch = append(u.scratch, u.composer.Next()...)
	}
	if !bytes.Equal(u.scratch, src[base:to]) {
		u.replace(base, to, u.scratch, text.Compatibility, 0)
	}
}
