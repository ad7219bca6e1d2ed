package decode

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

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

// payload is a stretch of tag characters or selectors that carry data.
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
			if actionFor(r)&(vanish|accent|mark) == 0 {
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
	u.spend(3*editWork + 4*(p.to-p.from))
	origin, ok := u.origin(p.from, p.to, p.decoder)
	if !ok {
		return p.to
	}
	u.keep(p.from)
	u.scratch = u.scratch[:0]
	for i := p.from; i < p.to; {
		r, width := utf8.DecodeRune(src[i:])
		switch {
		case carrierOf(r) == p.decoder:
			u.scratch = append(u.scratch, carried(r))
			if p.chained {
				u.replace(i, i+width, nil, text.Invisibles, text.Seam)
			}
		case r == ' ' && p.decoder == text.Tags && carrierOf(runeAt(src, i+1)) != 0 && i > 0 && src[i-1] >= utf8.RuneSelf:
			u.scratch = append(u.scratch, ' ')
		}
		i += width
	}
	if !slices.Contains(flagNames, string(u.scratch)) { // pages break up a flag to test for emoji support
		u.report(p.decoder, origin, u.scratch)
	}

	out := &u.dst
	if inWord := text.IsAlpha(text.At(src, p.from-1)) && text.IsAlpha(text.At(src, p.to)); inWord || p.chained || len(u.scratch) < 4 {
		out = &u.later
		if !p.chained {
			u.replace(p.from, p.to, nil, text.Invisibles, text.Seam)
		}
	}
	out.Separate(paragraph)
	out.Standin(u.scratch, origin)
	out.Separate(paragraph)
	u.at = p.to
	return p.to
}
