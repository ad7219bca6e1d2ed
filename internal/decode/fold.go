package decode

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// action is what folding does with a character.
type action uint8

const (
	leave     action = iota + 1
	foreign          // a letter that no Latin word has; left too
	lookalike        // a letter that may stand for an ASCII one
	mark             // a combining mark of some script; dropped from ASCII letters only
	accent           // a combining mark that any script may carry; dropped
	compose          // the second half of a decomposed kana or Hangul syllable
	expand           // has a compatibility form
	vanish           // draws nothing
)

var actions text.Cache

func actionFor(r rune) action { return action(actions.Get(r, newAction)) }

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
		return mark
	case compatible(r) != "":
		return expand
	case asciiTwin(r) != 0:
		return lookalike
	case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r):
		return foreign
	}
	return leave
}

// shortForms caches the plain forms of up to three bytes, which nearly all are, with their length on top.
var shortForms text.Cache

func appendCompatible(dst []byte, r rune) []byte {
	form := shortForms.Get(r, func(r rune) uint32 {
		var b [4]byte
		s := compatible(r)
		copy(b[:], s)
		b[3] = byte(len(s))
		return binary.LittleEndian.Uint32(b[:])
	})
	if n := int(form >> 24); n <= 3 {
		return binary.LittleEndian.AppendUint32(dst, form)[:len(dst)+n]
	}
	return append(dst, compatible(r)...)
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

var unusual = simd.SetFunc(func(c byte) bool { return c >= 0x7F || c < ' ' && !text.IsSpace(c) })

// fold rewrites characters: compatibility forms, accents, lookalikes, and what draws nothing.
// Case and precomposed accents stay, for the encoder; word hashes ignore them.
func (u *Unmasker) fold(src []byte) (again bool) {
	odd := u.survey(src)
	tried := 0 // lookalikes before here are in a word that is settled
	for i := odd.Next(0, len(src)); i < len(src); {
		r, width := text.DecodeRune(src, i)
		next := i + width
		switch actionFor(r) {
		case leave, foreign:
		case lookalike:
			if i < tried {
				break
			}
			if tried = u.foldWord(src, i); u.at > i {
				next, again = tried, true
			}
		case mark:
			if !text.IsAlpha(text.At(src, i-1)) {
				break
			}
			fallthrough
		case accent:
			next = skip(src, next, mark, accent)
			u.replace(i, next, nil, text.Compatibility, 0)
			again = true
		case compose:
			next = skip(src, next, compose, compose)
			u.compose(src, i, next)
		case expand:
			u.scratch = appendCompatible(u.scratch[:0], r)
			u.replace(i, next, u.scratch, text.Compatibility, 0)
			again = again || text.IsAlnum(u.scratch[0]) || u.scratch[0] >= utf8.RuneSelf && r >= 0xFF00
		case vanish:
			next = u.vanish(src, i, r)
			again = again || u.at > i && (r != 0xFE0F && r != 0x200C && r != 0x200D || text.At(src, i-1) < utf8.RuneSelf || next-i > 3)
		}
		i = odd.Next(next, len(src))
	}
	return again
}

var leadBytes = simd.SetFunc(func(c byte) bool { return c >= 0xC2 && c < 0xF0 })

// survey marks the characters that fold must look at. It looks up every character of two or
// three bytes with no branch on the result, since in most languages nearly all are left alone.
func (u *Unmasker) survey(src []byte) simd.Bits {
	odd := u.mask(0, src, unusual)
	if odd.Next(0, len(src)) == len(src) {
		return odd
	}
	leads, alpha := u.mask(1, src, leadBytes), u.mask(2, src, alphabet)
	var spill uint64 // bytes of this word that a settled character of the last one covers
	for k, todo := range leads[:len(leads)-1] {
		var byAction [8]uint64 // the first bytes of the characters that need each action
		var long uint64
		for ; todo != 0; todo &= todo - 1 {
			i := k<<6 + bits.TrailingZeros64(todo)
			if i+4 > len(src) {
				break
			}
			x, bit := binary.LittleEndian.Uint32(src[i:]), todo&-todo
			r, tail := x&0x1F<<6|x>>8&0x3F, x&0xC000^0x8000
			if x&0x20 != 0 {
				r, tail, long = x&0x0F<<12|x>>2&0xFC0|x>>16&0x3F, x&0xC0C000^0x808000, long|bit
				if r < 0x800 {
					continue
				}
			}
			act := actions[r].Load()
			if act == 0 {
				act = actions.Fill(rune(r), newAction)
			}
			if tail == 0 {
				byAction[act&7] |= bit
			}
		}
		// Among real foreign letters, a lookalike or a mark matters only beside an ASCII letter.
		settled := byAction[leave] | byAction[foreign]
		if byAction[foreign] != 0 {
			beside := alpha[k]<<1 | 1 | alpha.Ahead(k, 2) | long&alpha.Ahead(k, 3)
			settled |= (byAction[lookalike] | byAction[mark]) &^ beside
		}
		long &= settled
		odd[k] &^= settled | settled<<1 | long<<2 | spill
		spill = settled>>63 | long>>62
	}
	return odd
}

// skip moves i past the characters whose action is a or b.
func skip(src []byte, i int, a, b action) int {
	for i < len(src) {
		r, width := text.DecodeRune(src, i)
		if act := actionFor(r); act != a && act != b {
			break
		}
		i += width
	}
	return i
}

// compose joins src[from:to] to the character before it.
func (u *Unmasker) compose(src []byte, from, to int) {
	if base := text.RuneStart(src, from-1); base >= u.at && !norm.NFC.IsNormal(src[base:to]) {
		u.scratch = norm.NFC.Append(u.scratch[:0], src[base:to]...)
		u.replace(base, to, u.scratch, text.Compatibility, 0)
	}
}

// vanish takes out what draws nothing at src[i:], which starts with r, and returns where it ends.
// It leaves a seam, since the text may have had a space there.
func (u *Unmasker) vanish(src []byte, i int, r rune) int {
	if p, ok := payloadAt(src, i); ok {
		return u.unpack(src, p)
	}
	if r == leftOverride || r == rightOverride {
		u.override(src, i, r)
	}
	end := i + max(flagTags(src, i), terminalCode(src[i:]))
	if end == i {
		_, width := text.DecodeRune(src, i)
		end += width
	}
	// One piece serves a whole run, up to a character that needs its own look.
	for end < len(src) {
		r, width := text.DecodeRune(src, end)
		if actionFor(r) != vanish || r == escape || r == leftOverride || r == rightOverride || carrierOf(r) != 0 {
			break
		}
		end += width
	}
	u.replace(i, end, nil, text.Invisibles, text.Seam)
	return end
}

const escape, leftOverride, rightOverride, popDirection = 0x1B, 0x202D, 0x202E, 0x202C

// terminalCode returns the length of the colour code, such as ESC[1;31m, that starts b, or 0.
func terminalCode(b []byte) int {
	if b[0] != escape || text.At(b, 1) != '[' {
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
	to := from
	var shown []rune
	for to < len(src) {
		c, width := text.DecodeRune(src, to)
		if c == popDirection || c == leftOverride || c == rightOverride || c == '\n' {
			break
		}
		shown, to = append(shown, c), to+width
	}
	origin, _ := u.origin(i, to, text.Bidi)
	if r == rightOverride && len(shown) > 0 {
		slices.Reverse(shown)
		u.later.Standin([]byte(string(shown)), origin)
		u.later.Separate(paragraph)
	}
	u.report(text.Bidi, origin, nil)
}

func (u *Unmasker) report(d text.Decoder, origin text.Piece, payload []byte) {
	if len(u.Channels) < maxChannels {
		u.Channels = append(u.Channels, Channel{d, origin, slices.Clone(payload[:min(len(payload), 1024)])})
	}
}
