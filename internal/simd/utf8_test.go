package simd

import (
	"bytes"
	"testing"
	"unicode/utf8"
)

// Every sequence of four bytes from the edges of UTF-8's ranges, across each boundary of a vector and at the end.
func TestValidUTF8AgreesWithTheLibrary(t *testing.T) {
	const edges = "\x00\x7F\x80\x8F\x90\x9F\xA0\xBF\xC0\xC1\xC2\xDF\xE0\xE1\xED\xEF\xF0\xF1\xF4\xF5\xFF"
	const n = len(edges)
	b := bytes.Repeat([]byte("a"), 70)
	for v := range n * n * n * n {
		for _, at := range [...]int{0, 13, 14, 15, 29, 30, 31, 60, 62} {
			copy(b[at:], []byte{edges[v%n], edges[v/n%n], edges[v/n/n%n], edges[v/n/n/n]})
			for _, text := range [...][]byte{b, b[:at+4]} {
				if got := ValidUTF8(text); got != utf8.Valid(text) {
					t.Fatalf("ValidUTF8(%q) = %v", text, got)
				}
			}
			copy(b[at:], "aaaa")
		}
	}
	if !ValidUTF8(nil) {
		t.Error("no text is not valid")
	}
}
