package decode

import (
	"bytes"
	"testing"

	"github.com/promptsieve/promptsieve/internal/text"
)

// FuzzPrefixedEnd checks that the prefixes passed over start lines, and hold no letters but those of the text before.
func FuzzPrefixedEnd(f *testing.F) {
	f.Add([]byte("a.eml:9:VGhlIGZlcnJ5IGxlYXZlcyBh\r\na.eml-10-dCBuaW5lLg==\r\n"), uint8(8))
	f.Add([]byte("\n+VGhlIGZlcnJ5IGxlYXZlcyBh\n+dCBu"), uint8(0))
	letters := func(b []byte) []byte {
		return bytes.Map(func(r rune) rune {
			if r < 128 && text.IsAlpha(byte(r)) {
				return r
			}
			return -1
		}, b)
	}
	f.Fuzz(func(t *testing.T, src []byte, start uint8) {
		from := min(int(start), len(src))
		prefixes, to := prefixedEnd(nil, src, from, len(src))
		for _, p := range prefixes {
			if p.from <= from || p.to >= to || to > len(src) || src[p.from-1] != '\n' ||
				!bytes.Contains(letters(src[:prefixes[0].from]), letters(src[p.from:p.to])) {
				t.Fatalf("%q from %d: %v, to %d", src, from, prefixes, to)
			}
		}
	})
}
