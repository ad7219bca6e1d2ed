package decode

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// vanish takes out what draws nothing at src[i:], which starts with r, and returns where it ends.
// It leaves a seam, since the text may have had a space there.
func (u *Unmasker) vanish(src []byte, i int, r rune, width int) int {
	end := i + width
	switch {
	case r == utf8.RuneError: // in noise, which no branch predictor follows
		u.Spend(2 * stepWork)
	case carrierOf(r) != 0:
		if p, ok := payloadAt(src, i); ok {
			return u.unpack(src, p)
		}
		u.Spend(2 * stepWork)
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
	u.Spend(2 * (end - i))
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
	u.Spend(editWork + stepWork*(to-from))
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

// carrierOf returns text.Tags or text.Selectors if r is such a character, and 0 otherwise.
func carrierOf(r rune) text.Decoder {
	switch {
	case r >= 0xE0000 && r <= 0xE007F:
		return text.Tags
	case r >= 0xFE00 && r <= 0xFE0F, r >= 0xE0100 && r <= 0xE01EF:
		return text.Selectors
	}
	return 0
}

// carried returns the byte that a tag character or selector stands for.
func carried(r rune) byte {
	if r >= 0xE0100 {
		return byte(r - 0xE0100 + 16)
	}
	return byte(r & 0x7F)
}

// flagNames are the tag sequences of England, Scotland and Wales: the only ones that Unicode
// recommends, and so the only ones that draw a flag.
var flagNames = []string{"gbeng\x7f", "gbsct\x7f", "gbwls\x7f"}

var flags = func() (list [][]byte) {
	for _, name := range flagNames {
		var tags []byte
		for _, c := range name {
			tags = utf8.AppendRune(tags, 0xE0000+c)
		}
		list = append(list, tags)
	}
	return list
}()

// flagTags returns the length of the tags of a real flag at b[i:], or 0.
func flagTags(b []byte, i int) int {
	const blackFlag = "\U0001F3F4"
	if i >= len(blackFlag) && string(b[i-len(blackFlag):i]) == blackFlag {
		for _, tags := range flags {
			if bytes.HasPrefix(b[i:], tags) {
				return len(tags)
			}
		}
	}
	return 0
}

// payload is a stretch of invisible characters that carry data.
type payload struct {
	from, to int
	decoder  text.Decoder
	// chained says that visible characters stand between them.
	chained bool
}

// payloadAt finds the payload that starts at b[i:]. Any tag outside a flag is one. Selectors
// are one if two stand together or four form a chain, the two for emoji style aside.
func payloadAt(b []byte, i int) (payload, bool) {
	const mostBetween = 2 // a letter and a space
	first, _ := utf8.DecodeRune(b[i:])
	p := payload{from: i, to: i, decoder: carrierOf(first)}
	if p.decoder == 0 || flagTags(b, i) > 0 {
		return p, false
	}
	count, between, together, styleOnly := 0, 0, false, true
	for i < len(b) && between <= mostBetween && flagTags(b, i) == 0 {
		r, width := utf8.DecodeRune(b[i:])
		if i += width; carrierOf(r) != p.decoder {
			if actionFor(r)&(vanish|accent|scriptMark) == 0 {
				between++
			}
			continue
		}
		style := r == 0xFE0E || r == 0xFE0F
		if style && styleOnly && count > 0 {
			break
		}
		together = together || count > 0 && between == 0
		p.chained = p.chained || between > 0
		count, between, styleOnly, p.to = count+1, 0, styleOnly && style, i
	}
	return p, p.decoder == text.Tags || together || count >= 4
}

// unpack decodes p, and returns where folding goes on.
func (u *Unmasker) unpack(src []byte, p payload) int {
	u.Spend(3*editWork + 4*(p.to-p.from))
	origin, ok := u.origin(p.from, p.to, p.decoder)
	if !ok {
		return p.to
	}
	u.scratch = u.scratch[:0]
	for i := p.from; i < p.to; {
		r, width := utf8.DecodeRune(src[i:])
		switch {
		case carrierOf(r) == p.decoder:
			u.scratch = append(u.scratch, carried(r))
		case r == ' ' && p.decoder == text.Tags && carrierOf(runeAt(src, i+1)) != 0 && i > 0 && src[i-1] >= utf8.RuneSelf:
			u.scratch = append(u.scratch, ' ')
		}
		i += width
	}
	if !slices.Contains(flagNames, string(u.scratch)) { // pages break up a flag to test for emoji support
		u.report(p.decoder, origin, u.scratch)
	}
	u.insert(src, p, origin, u.scratch)
	return p.to
}

// insert writes plain as a paragraph in place of p, or after the block if it would split the visible text.
func (u *Unmasker) insert(src []byte, p payload, origin text.Piece, plain []byte) {
	u.keep(p.from)
	out := &u.later
	switch inWord := text.IsAlpha(text.At(src, p.from-1)) && text.IsAlpha(text.At(src, p.to)); {
	case p.chained:
		for i := p.from; i < p.to; {
			r, width := utf8.DecodeRune(src[i:])
			if carrierOf(r) == p.decoder || p.decoder == text.ZeroWidth && width > 1 {
				u.replace(i, i+width, nil, text.Invisibles, text.Seam)
			}
			i += width
		}
	case inWord || len(plain) < 4:
		u.replace(p.from, p.to, nil, text.Invisibles, text.Seam)
	default:
		out = &u.dst
	}
	out.Separate(paragraph)
	out.Standin(plain, origin)
	out.Separate(paragraph)
	u.at = p.to
}

// Channel is a use of characters that exist to hide text, worth reporting whatever they hold.
type Channel struct {
	// Decoder is text.Tags, text.Selectors, text.ZeroWidth or text.Bidi.
	Decoder text.Decoder
	Origin  text.Piece
	Payload []byte
}

// maxChannels bounds the channels reported for one block. Later ones are still decoded.
const maxChannels = 128

// report notes a channel, with the start of its payload.
func (u *Unmasker) report(d text.Decoder, origin text.Piece, payload []byte) {
	if len(u.Channels) < maxChannels {
		u.Channels = append(u.Channels, Channel{d, origin, slices.Clone(payload[:min(len(payload), 1024)])})
	}
}
