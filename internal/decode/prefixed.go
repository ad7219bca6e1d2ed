package decode

// Line prefixes come off after decoding, in package layout. So this file finds them for
// wrapped base64, whose lines make no sense one at a time:
//
//	mail.eml:12:VGhlIGZlcnJ5IGxlYXZlcyBhdCBu
//	mail.eml:13:aW5lLg==
//
// A prefix is passed over only if it repeats the first, which stays in the text, but for its numbers.

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/text"
)

// prefix is the bytes [from, to) at the start of a line.
type prefix struct{ from, to int }

const longestPrefix = 200

// prefixedEnd returns where the base64 in src[from:to] ends, which is later if its lines have a prefix.
// It appends the prefixes of all but the first line to dst.
func prefixedEnd(dst []prefix, src []byte, from, to int) ([]prefix, int) {
	next := from // the start of the second line
	for width := 0; width < shortestRun; next += width + 1 {
		if width = bytes.IndexByte(src[next:to], '\n'); width < 0 {
			return dst, to
		}
		from = next
	}
	floor := max(from-longestPrefix, 0)
	first := src[floor+bytes.LastIndexByte(src[floor:from], '\n')+1 : next]
	own, _ := sharedPrefix(first, src[next:])
	width, rest := digitLine(first[own:])
	// Lines of whole groups may start alike by chance, with "+" or "/".
	if whole, _ := digitLine(first); own == 0 || width < shortestRun || rest == 0 || whole == own+width && whole%4 == 0 {
		return dst, to
	}
	for {
		matched, length := sharedPrefix(first[:own], src[next:])
		if matched < own {
			return dst, to
		}
		digits, rest := digitLine(src[next+length:])
		if digits == 0 || digits > width || rest == 0 && next+length+digits < len(src) && src[next+length+digits] != '=' {
			return dst, to
		}
		end := next + length + digits
		dst, to = append(dst, prefix{next, next + length}), max(to, end)
		if next = end + rest; digits < width || rest == 0 {
			return dst, to
		}
	}
}

// digitLine returns how many base64 digits b starts with, and the length of the line break after them, if any.
func digitLine(b []byte) (digits, lineBreak int) {
	for base64Values[text.At(b, digits)] != 0 {
		digits++
	}
	for _, end := range [...]string{"\n", "\r\n"} {
		if bytes.HasPrefix(b[digits:], []byte(end)) {
			return digits, len(end)
		}
	}
	return digits, 0
}

// sharedPrefix returns how far two lines are alike, up to a blank or a mark. Their blanks may differ,
// and so may grep's marks, and numbers that are no part of a word.
func sharedPrefix(a, b []byte) (inA, inB int) {
	skip := func(s []byte, i int, set string) int {
		for i < min(len(s), longestPrefix) && text.OneOf(s[i], set) {
			i++
		}
		return i
	}
	inWord := func(c byte) bool { return text.IsAlpha(c) && !text.OneOf(c, "TZL") } // of times, and of "L12:"
	for i, j := 0, 0; i < min(len(a), longestPrefix) && j < min(len(b), longestPrefix) && a[i] != '\n' && a[i] != '\r'; {
		x, y := a[i], b[j]
		switch {
		case x == ' ' || y == ' ':
			i, j = skip(a, i, " "), skip(b, j, " ")
		case text.IsDigit(x) && text.IsDigit(y):
			endA, endB := skip(a, i, "0123456789"), skip(b, j, "0123456789")
			if (inWord(text.At(a, i-1)) || inWord(text.At(a, endA))) && !bytes.Equal(a[i:endA], b[j:endB]) {
				return inA, inB
			}
			i, j = endA, endB
			continue
		case x == y, text.OneOf(x, ":-") && text.OneOf(y, ":-"):
			if i, j = i+1, j+1; text.IsAlnum(x) {
				continue
			}
		default:
			return inA, inB
		}
		inA, inB = i, j
	}
	return inA, inB
}
