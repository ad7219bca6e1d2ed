package decode

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// unwrap joins the lines of a string that YAML folded with a backslash. It goes first,
// since the fold can fall inside any other disguise.
func (u *Unmasker) unwrap(src []byte) bool {
	i := 0
	for _, place := range u.escapes() {
		from := int(place)
		if from < i || src[from] != '\\' {
			continue
		}
		if !u.Afford(stepWork) {
			break
		}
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
	return true
}

// backslashes reads an escape after any number of backslashes, as a string serialised again and again has.
func (u *Unmasker) backslashes(dst, b []byte) ([]byte, int) {
	i := 0
	for text.At(b, i+1) == '\\' {
		i++
	}
	out, n := Backslash(dst, b[i:])
	if n == 0 {
		return dst, -i - 1
	}
	// In C:\new and \reveal the letter belongs to the word.
	if text.IsLower(text.At(b, i+1)) && text.IsLower(text.At(b, i+2)) {
		end := wordEnd(b[:min(len(b), i+longestWord)], i+1)
		if u.knows(b[i+1:end]) && !u.knows(b[i+2:end]) {
			return dst, -end
		}
	}
	return out, i + n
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
