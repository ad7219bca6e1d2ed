package decode

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	escapeStarts = simd.SetOf(`\&%`)
	// active bytes can be part of a further escape, or need folding.
	active = simd.SetFunc(func(c byte) bool { return text.IsAlnum(c) || text.OneOf(c, `\&%#;`) || unusual.Has(c) })
)

// escapes lists where the source may have one.
func (w *rewriter) escapes() []int32 {
	if len(w.escapeMask) == 0 {
		w.escapeMask = simd.Mask(w.escapeMask, w.src.Text, escapeStarts)
		w.escapePlaces = simd.Places(w.escapePlaces, w.escapeMask)
	}
	return w.escapePlaces
}

// unescape decodes backslash escapes, HTML entities and percent escapes, each by itself,
// so that a malformed one cancels nothing. Hex digits and the letters x and u may be
// rotated by 13, as they are when ROT13 is the outer layer.
func (u *Unmasker) unescape(src []byte) (again bool) {
	next, malformed := 0, -longestWord
	for _, place := range u.escapes() {
		i := int(place)
		if i < next {
			continue
		}
		if !u.Afford(stepWork) {
			break
		}
		var d text.Decoder
		var n int
		switch src[i] {
		case '\\':
			d = text.Escape
			u.scratch, n = u.backslashes(u.scratch[:0], src[i:])
		case '&':
			d = text.Entity
			u.scratch, n = u.entity(u.scratch[:0], src[i:])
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
			again = again || u.at > i && mayHideMore(src[i:i+n], u.scratch)
		}
		// A negative n is how far there is nothing to decode.
		next = i + max(n, -n)
		u.Spend(2 * (next - i))
	}
	return again
}

// mayHideMore reports whether what an escape stands for calls for another round.
func mayHideMore(escape, out []byte) bool {
	if r, _ := utf8.DecodeRune(out); r >= utf8.RuneSelf {
		return actionFor(r)&(leave|foreign) == 0
	}
	// After &amp;, entity has already looked for more.
	return active.Has(out[0]) && string(escape) != "&amp;"
}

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
func (u *Unmasker) entity(dst, b []byte) ([]byte, int) {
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
		if s := u.named(b[i:end]); s != "" {
			return append(dst, s...), end + 1
		}
	}
	if i > 1 {
		return append(dst, '&'), i
	}
	return dst, 0
}
