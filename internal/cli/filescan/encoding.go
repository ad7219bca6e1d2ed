package filescan

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// reading is a file as an editor would show it. It decodes rune by rune, where
// x/text would do it in one call, because spans must lead back to the file's bytes.
type reading struct {
	raw []byte
	// text is raw as UTF-8, without the byte-order mark of bom bytes.
	text []byte
	bom  int
	// next decodes one character of raw. It is nil if raw is UTF-8.
	next func([]byte) (r rune, size int)
}

func isUTF16(b []byte) bool {
	return bytes.HasPrefix(b, []byte("\xff\xfe")) || bytes.HasPrefix(b, []byte("\xfe\xff"))
}

func read(raw []byte) reading {
	r := reading{raw: raw}
	switch {
	case isUTF16(raw) && raw[0] == 0xff:
		r.bom, r.next = 2, nextUTF16(binary.LittleEndian)
	case isUTF16(raw):
		r.bom, r.next = 2, nextUTF16(binary.BigEndian)
	default:
		r.text = bytes.TrimPrefix(raw, []byte("\uFEFF"))
		if r.bom = len(raw) - len(r.text); utf8.Valid(r.text) {
			return r
		}
		r.next = nextLatin
	}
	r.text = make([]byte, 0, len(raw))
	for rest := raw[r.bom:]; len(rest) > 0; {
		c, size := r.next(rest)
		r.text, rest = utf8.AppendRune(r.text, c), rest[size:]
	}
	return r
}

// nextLatin reads UTF-8 where it is valid, and Windows' superset of Latin-1 elsewhere.
func nextLatin(b []byte) (rune, int) {
	if c, size := utf8.DecodeRune(b); c != utf8.RuneError || size > 1 {
		return c, size
	}
	return charmap.Windows1252.DecodeByte(b[0]), 1
}

func nextUTF16(order binary.ByteOrder) func([]byte) (rune, int) {
	return func(b []byte) (rune, int) {
		if len(b) < 2 {
			return utf8.RuneError, 1
		}
		c := rune(order.Uint16(b))
		if !utf16.IsSurrogate(c) {
			return c, 2
		}
		if len(b) >= 4 {
			if c = utf16.DecodeRune(c, rune(order.Uint16(b[2:]))); c != utf8.RuneError {
				return c, 4
			}
		}
		return utf8.RuneError, 2
	}
}

// restore moves the findings' offsets from text to raw, in one pass.
func (r reading) restore(findings []engine.Finding) {
	var offsets []*int64
	for i := range findings {
		offsets = append(offsets, &findings[i].Span.Start, &findings[i].Span.End)
	}
	slices.SortFunc(offsets, func(a, b *int64) int { return int(*a - *b) })
	inText, inRaw := 0, r.bom
	for _, offset := range offsets {
		if r.next == nil {
			*offset += int64(r.bom)
			continue
		}
		for int64(inText) < *offset && inRaw < len(r.raw) {
			c, size := r.next(r.raw[inRaw:])
			inText, inRaw = inText+utf8.RuneLen(c), inRaw+size
		}
		*offset = int64(inRaw)
	}
}
