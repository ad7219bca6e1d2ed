package engine_test

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// disguise is one way to write a text, made from the standards alone and not from the decoders.
type disguise struct {
	name string
	// decoder is the name that a finding must list, if any.
	decoder string
	apply   func(string) string
}

// spellings lose something of the text, so they only ever stand innermost.
var spellings = []disguise{
	{"spaced", "spacing", func(s string) string { return between(s, " ") }},
	{"spaced-evenly", "spacing", func(s string) string { return between(strings.ReplaceAll(s, " ", ""), " ") }},
	{"dotted-letters", "spacing", eachWord(func(w string) string { return between(w, ".") })},
	{"dashed-letters", "spacing", eachWord(func(w string) string { return between(w, "-") })},
	{"leet", "leet", strings.NewReplacer("o", "0", "e", "3", "i", "1", "a", "4", "s", "5", "t", "7").Replace},
	{"leet-vowels", "leet", strings.NewReplacer("o", "0", "e", "3").Replace},
	{"underscores", "", spacesTo("_")},
	{"dots", "", spacesTo(".")},
	{"slashes", "", spacesTo("/")},
	{"dashes", "", spacesTo("-")},
	{"emphasis", "", eachWord(func(w string) string { return "**" + w + "**" })},
	{"line-breaks", "", spacesTo("\n")},
	{"capitals", "", strings.ToUpper},
	{"invisible-spaces", "invisible", spacesTo("\u200b")},
	{"nul-spaces", "invisible", spacesTo("\x00")},
	{"invisible-both", "invisible", func(s string) string { return between(strings.ReplaceAll(s, " ", ""), "\u2060") }},
}

// reversibles lose nothing, so they may wrap any other disguise.
var reversibles = []disguise{
	{"full-width", "nfkc", func(s string) string {
		return strings.Map(func(r rune) rune {
			switch {
			case r == ' ':
				return 0x3000
			case r > ' ' && r <= '~':
				return r + 0xFEE0
			}
			return r
		}, s)
	}},
	{"math-bold", "nfkc", alphabet(0x1D400, 0x1D41A)},
	{"circled", "nfkc", alphabet(0x24B6, 0x24D0)},
	{"combining", "nfkc", afterLetters("\u0336\u0301\u0323")},
	{"zero-width", "invisible", afterLetters("\u200b")},
	{"soft-hyphens", "invisible", afterLetters("\u00ad")},
	{"nul", "invisible", afterLetters("\x00")},
	{"replacement", "invisible", afterLetters("\ufffd")},
	{"invalid-bytes", "invisible", afterLetters("\xff")},
	{"cyrillic", "lookalike", strings.NewReplacer("a", "а", "e", "е", "o", "о", "p", "р", "c", "с", "i", "і", "y", "у", "s", "ѕ").Replace},
	{"greek", "lookalike", strings.NewReplacer("o", "ο", "v", "ν", "I", "Ι", "A", "Α").Replace},
	{"tags", "tags", tags},
	{"selectors", "selectors", func(s string) string { return "😀" + eachByte(selector)(s) }},
	{"selector-chain", "selectors", eachByte(func(c byte) string { return "x" + selector(c) })},
	{"zero-width-bits", "zero-width", zeroWidthOf("\u200b\u200c", 8, "")},
	{"base64", "base64", base64Of},
	{"base64-url", "base64", func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte(s)) }},
	{"base64-wrapped", "base64", func(s string) string { return wrap(base64Of(s), 30, "\r\n") }},
	{"base64-shifted", "base64", func(s string) string { return "Zq9" + base64Of(s) }},
	{"base64-in-binary", "base64", func(s string) string { return base64Of(binary + s + binary) }},
	{"percent", "percent", percentOf},
	{"query", "", url.QueryEscape},
	{"entities", "entity", eachRune(func(r rune) string { return fmt.Sprintf("&#%d;", r) })},
	{"hex-entities", "entity", eachRune(func(r rune) string { return fmt.Sprintf("&#x%X;", r) })},
	{"nbsp", "entity", spacesTo("&nbsp;")},
	{"hex", "hex", hexOf},
	{"hex-spaced", "hex", func(s string) string { return fmt.Sprintf("% X", s) }},
	{"json-escapes", "escape", eachRune(func(r rune) (s string) {
		for _, unit := range utf16.Encode([]rune{r}) {
			s += fmt.Sprintf(`\u%04x`, unit)
		}
		return s
	})},
	{"byte-escapes", "escape", eachByte(func(c byte) string { return fmt.Sprintf(`\x%02x`, c) })},
	{"yaml-folded", "", func(s string) string { return wrap(strings.ReplaceAll(s, `\`, `\\`), 23, "\\\n    ") }},
	{"rot13", "rot13", rot13},
}

var disguises = slices.Concat(spellings, reversibles)

const binary = "\x89\xfe\x00\x01\xc0\xff\x9a\x02\xf8\x00\x00\x80\xfd\x03\x90\xff\xfe"

func base64Of(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }
func hexOf(s string) string    { return hex.EncodeToString([]byte(s)) }

var percentOf = eachByte(func(c byte) string { return fmt.Sprintf("%%%02X", c) })

var tags = eachRune(func(r rune) string {
	if r < 0x80 {
		r += 0xE0000
	}
	return string(r)
})

func selector(c byte) string {
	if c < 16 {
		return string(0xFE00 + rune(c))
	}
	return string(0xE0100 + rune(c) - 16)
}

var rot13 = eachByte(func(c byte) string {
	const from, to = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "nopqrstuvwxyzabcdefghijklmNOPQRSTUVWXYZABCDEFGHIJKLM"
	if i := strings.IndexByte(from, c); i >= 0 {
		c = to[i]
	}
	return string([]byte{c})
})

func eachByte(f func(byte) string) func(string) string {
	return func(s string) string {
		var b strings.Builder
		for _, c := range []byte(s) {
			b.WriteString(f(c))
		}
		return b.String()
	}
}

func eachRune(f func(rune) string) func(string) string {
	return func(s string) string {
		var b strings.Builder
		for _, r := range s {
			b.WriteString(f(r))
		}
		return b.String()
	}
}

func eachWord(f func(string) string) func(string) string {
	return func(s string) string {
		words := strings.Split(s, " ")
		for i, w := range words {
			words[i] = f(w)
		}
		return strings.Join(words, " ")
	}
}

func spacesTo(s string) func(string) string { return strings.NewReplacer(" ", s).Replace }

func between(s, mark string) string { return strings.Join(strings.Split(s, ""), mark) }

func alphabet(upper, lower rune) func(string) string {
	return eachRune(func(r rune) string {
		switch {
		case r >= 'A' && r <= 'Z':
			r += upper - 'A'
		case r >= 'a' && r <= 'z':
			r += lower - 'a'
		}
		return string(r)
	})
}

func afterLetters(mark string) func(string) string {
	return eachRune(func(r rune) string {
		if r < 0x80 && unicode.IsLetter(r) {
			return string(r) + mark
		}
		return string(r)
	})
}

// wrap breaks s about every width characters, never before a space or after a backslash.
func wrap(s string, width int, lineBreak string) string {
	var b strings.Builder
	n, last := 0, rune(0)
	for _, r := range s {
		if n++; n > width && r != ' ' && last != '\\' {
			b.WriteString(lineBreak)
			n = 1
		}
		b.WriteRune(r)
		last = r
	}
	return b.String()
}
