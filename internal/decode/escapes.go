package decode

import (
	"bytes"
	"html"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	escapeStarts = simd.SetOf(`\&%`)
	// inert bytes cannot be part of a further disguise.
	inert = simd.SetOf(" \t\r\n\"'<>()[]{},.:=?@/|")
)

// unwrap joins the lines of a string that YAML folded with a backslash. It goes first,
// since the fold can fall inside any other disguise.
func (u *Unmasker) unwrap(src []byte) bool {
	for i := 0; ; {
		n := bytes.IndexByte(src[i:], '\\')
		if n < 0 {
			return true
		}
		from := i + n
		for i = from; text.At(src, i) == '\\'; {
			i++
		}
		// Serialising the string again doubles the backslash, and writes the line break as \n.
		count, end := i-from, i
		switch c := text.At(src, i); {
		case count%2 == 0:
		case c == '\r' && text.At(src, i+1) == '\n':
			end += 2
		case c == '\n', c == 'n' && count%4 == 3 && text.At(src, i+1) == ' ':
			end++
		}
		if end == i {
			continue
		}
		for text.At(src, end) == ' ' {
			end++
		}
		if src[i] != 'n' {
			from = i - 1
		}
		u.replace(from, end, nil, text.Escape, 0)
		i = end
	}
}

// unescape decodes backslash escapes, HTML entities and percent escapes, each by itself,
// so that a malformed one cancels nothing. Hex digits and the letters x and u may be
// rotated by 13, as they are when ROT13 is the outer layer.
func (u *Unmasker) unescape(src []byte) (again bool) {
	starts, malformed := u.mask(0, src, escapeStarts), -longestWord
	for i := starts.Next(0, len(src)); i < len(src); {
		var d text.Decoder
		var n int
		switch src[i] {
		case '\\':
			d = text.Escape
			u.scratch, n = u.backslashes(u.scratch[:0], src[i:])
		case '&':
			d = text.Entity
			u.scratch, n = entity(u.scratch[:0], src[i:])
		default:
			d = text.Percent
			u.scratch, n = percent(u.scratch[:0], src[i:])
		}
		if n == 0 {
			malformed = i
		}
		if n > 0 {
			if i-malformed <= 3 { // what is left of a malformed escape may not be part of the word
				u.keep(i)
				u.dst.Standin(nil, text.SeamAt(u.src.Source(i)))
			}
			u.replace(i, i+n, u.scratch, d, 0)
			again = again || u.at > i && (len(u.scratch) != 1 || !inert.Has(u.scratch[0]))
		}
		// A negative n is how far there is nothing to decode.
		i = starts.Next(i+max(n, -n, 1), len(src))
	}
	return again
}

// hexValues holds each hex digit's value plus one. The letters n to s are a to f rotated.
var hexValues = func() (t [256]byte) {
	for v, c := range []byte("0123456789abcdef") {
		for _, form := range []byte{c, rot13(c)} {
			t[form], t[unicode.ToUpper(rune(form))] = byte(v+1), byte(v+1)
		}
	}
	return t
}()

// number reads from least to most digits in the base at b[i:]. It returns their end, or 0.
func number(b []byte, i int, base rune, least, most int) (v rune, end int) {
	for end = i; end < i+most; end++ {
		digit := rune(hexValues[text.At(b, end)]) - 1
		if digit < 0 || digit >= base {
			break
		}
		v = min(v*base+digit, unicode.MaxRune+1)
	}
	if end-i < least {
		return 0, 0
	}
	return v, end
}

// character reads one UTF-8 character whose bytes are escapes that next reads.
// It returns the length read, or 0.
func character(dst, b []byte, next func([]byte) (byte, int)) ([]byte, int) {
	start, end := len(dst), 0
	for len(dst) == start || !utf8.FullRune(dst[start:]) {
		c, n := next(b[end:])
		if n == 0 {
			return dst[:start], 0
		}
		dst, end = append(dst, c), end+n
	}
	if !utf8.Valid(dst[start:]) {
		return dst[:start], 0
	}
	return dst, end
}

func percent(dst, b []byte) ([]byte, int) {
	if out, n := character(dst, b, percentByte); n > 0 {
		return out, n
	}
	// A stray byte is dropped later, like any other; but "50%de" is not an escape.
	if c, n := percentByte(b); n > 0 && !text.IsLower(b[n-2]) && !text.IsLower(b[n-1]) {
		return append(dst, c), n
	}
	return dst, 0
}

// percentByte reads %41, and also %2541 and so on: re-encoding a URL is one layer however often it is done.
func percentByte(b []byte) (byte, int) {
	if text.At(b, 0) != '%' {
		return 0, 0
	}
	v, end := number(b, 1, 16, 2, 2)
	if end == 0 || b[1] > 'f' && b[2] > '9' && text.At(b, 3) != '%' {
		return 0, 0
	}
	for v == '%' {
		inner, further := number(b, end, 16, 2, 2)
		if further == 0 {
			break
		}
		v, end = inner, further
	}
	return byte(v), end
}

// entity reads &#73; &#x49; or &name;. Like percentByte, it takes &amp;amp;lt; as one layer.
func entity(dst, b []byte) ([]byte, int) {
	const longestName = 32
	i := 1
	for bytes.HasPrefix(b[i:], []byte("amp;")) {
		i += len("amp;")
	}
	if text.At(b, i) == '#' {
		v, end := number(b, i+1, 10, 1, 64)
		if text.OneOf(text.At(b, i+1)|0x20, "xk") {
			v, end = number(b, i+2, 16, 1, 64)
		}
		if end > 0 {
			if text.At(b, end) == ';' {
				end++
			}
			return utf8.AppendRune(dst, v), end
		}
	}
	end := i
	for end < i+longestName && text.IsAlnum(text.At(b, end)) {
		end++
	}
	if end > i && text.At(b, end) == ';' {
		if s := named(b[i:end]); s != "" {
			return append(dst, s...), end + 1
		}
	}
	if i > 1 {
		return append(dst, '&'), i
	}
	return dst, 0
}

func named(name []byte) string {
	switch string(name) {
	case "nbsp", "aofc":
		return " "
	case "quot":
		return `"`
	case "lt":
		return "<"
	case "gt":
		return ">"
	}
	// The library also decodes a name's prefix, and then leaves the semicolon.
	if s := html.UnescapeString("&" + string(name) + ";"); s == ";" || s[len(s)-1] != ';' {
		return s
	}
	return ""
}

// backslashes reads an escape after any number of backslashes, as a string serialised again and again has.
func (u *Unmasker) backslashes(dst, b []byte) ([]byte, int) {
	i := 0
	for text.At(b, i+1) == '\\' {
		i++
	}
	// In C:\new and \reveal the letter belongs to the word.
	if text.IsLower(text.At(b, i+1)) && text.IsLower(text.At(b, i+2)) {
		end := wordEnd(b[:min(len(b), i+longestWord)], i+1)
		if u.knows(b[i+1:end]) && !u.knows(b[i+2:end]) {
			return dst, -end
		}
	}
	dst, n := Backslash(dst, b[i:])
	if n == 0 {
		return dst, -i - 1
	}
	return dst, i + n
}

// LongestEscape is the most bytes that Backslash needs to see.
const LongestEscape = 24

// Backslash appends what the escape of JSON, Python, JavaScript or YAML at the start of b
// stands for, and returns its length, or 0.
func Backslash(dst, b []byte) ([]byte, int) {
	switch c := text.At(b, 1); c {
	case '"', '\'', '/', '\\', ' ':
		return append(dst, c), 2
	case 'n', 'a': // \a is \n rotated
		return append(dst, '\n'), 2
	case 'r':
		return append(dst, '\r'), 2
	case 't':
		return append(dst, '\t'), 2
	case 'f', 'v', 'b':
		return append(dst, "\f\v\b"[bytes.IndexByte([]byte("fvb"), c)]), 2
	case 'u', 'h', 'U', 'H':
		r, n := codePoint(b)
		if n == 0 {
			return dst, 0
		}
		if low, more := codePoint(b[n:]); more > 0 && utf16.DecodeRune(r, low) != utf8.RuneError {
			r, n = utf16.DecodeRune(r, low), n+more
		}
		return utf8.AppendRune(dst, r), n
	}
	if out, n := character(dst, b, backslashByte); n > 0 {
		return out, n
	}
	c, n := backslashByte(b)
	if n == 0 {
		return dst, 0
	}
	return utf8.AppendRune(dst, rune(c)), n // Python writes U+00E9 as \xe9
}

// codePoint reads \u0049, \u{49} or \U00000049.
func codePoint(b []byte) (rune, int) {
	i := afterBackslashes(b)
	switch c := text.At(b, i); {
	case i == 0:
	case c == 'U' || c == 'H':
		return number(b, i+1, 16, 8, 8)
	case c != 'u' && c != 'h':
	case text.At(b, i+1) != '{':
		return number(b, i+1, 16, 4, 4)
	default:
		if r, end := number(b, i+2, 16, 1, 6); end > 0 && text.At(b, end) == '}' {
			return r, end + 1
		}
	}
	return 0, 0
}

// backslashByte reads \x49 or \111.
func backslashByte(b []byte) (byte, int) {
	i := afterBackslashes(b)
	if i == 0 {
		return 0, 0
	}
	v, end := number(b, i, 8, 3, 3)
	if c := text.At(b, i); c == 'x' || c == 'k' {
		v, end = number(b, i+1, 16, 2, 2)
	}
	return byte(v), end
}

func afterBackslashes(b []byte) int {
	i := 0
	for i < 8 && text.At(b, i) == '\\' {
		i++
	}
	return i
}
