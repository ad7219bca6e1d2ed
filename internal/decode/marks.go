package decode

import (
	"math"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// marks says which classes each byte of a text is in. Passes share them until one changes the text,
// and rule out most of what looks like a disguise by arithmetic on 64 bytes at once.
type marks []simd.Block

// The classes.
const (
	alphanumerics = iota
	capitals
	digits
	highBytes
	lineFeeds
	spacers     // what may stand between spaced letters
	base64Bytes // digits and line breaks
	hexBytes    // digits and what may stand between them
)

var classes = simd.ClassesOf([]*simd.Set{
	alphanumerics: simd.SetFunc(text.IsAlnum),
	capitals:      simd.SetFunc(text.IsUpper),
	digits:        simd.SetFunc(text.IsDigit),
	highBytes:     simd.SetFunc(func(c byte) bool { return c >= utf8.RuneSelf }),
	lineFeeds:     simd.SetOf("\n"),
	spacers:       simd.SetOf(" .-_/*+~\t\r\n"),
	base64Bytes:   simd.SetFunc(func(c byte) bool { return base64Values[c] != 0 || text.OneOf(c, "\r\n") }),
	hexBytes:      simd.SetFunc(func(c byte) bool { return hexValues[c] != 0 || text.OneOf(c, " :,+-xk\r\n") }),
}...)

// marks returns those of the source.
func (w *rewriter) marks() marks {
	if len(w.classified) == 0 {
		w.classified = simd.Classify(w.classified, w.src.Text, classes)
	}
	return w.classified
}

// nowhere is what a search of marks returns when it finds nothing.
const nowhere = math.MaxInt

// letters returns the marks of a block's ASCII letters.
func letters(b *simd.Block) uint64 { return b[alphanumerics] &^ b[digits] }

// window returns the marks of the 64 bytes from i on.
func (m marks) window(class, i int) uint64 { return simd.Ahead(m[i>>6][class], m[i>>6+1][class], i) }

// count returns how many bytes in [from, to) are in the class.
func (m marks) count(class, from, to int) (n int) {
	for ; from < to; from += 64 {
		n += bits.OnesCount64(m.window(class, from) << max(from+64-to, 0))
	}
	return n
}

// nextDigit returns the first digit in [i, end), or end.
func (m marks) nextDigit(i, end int) int {
	for ; i < end; i += 64 {
		if in := m.window(digits, i); in != 0 {
			return min(i+bits.TrailingZeros64(in), end)
		}
	}
	return end
}

// runEnd returns where the bytes of the class from i on end. A blank line ends them too.
func (m marks) runEnd(class, i int) int {
	for ; ; i += 63 {
		feeds := m.window(lineFeeds, i)
		if stops := ^m.window(class, i) | feeds&(feeds<<1); stops != 0 {
			return i + bits.TrailingZeros64(stops)
		}
	}
}

// shortestRun is the fewest bytes of base64 or hex that are decoded.
const shortestRun = 20

// nextRun returns the first byte from i on where shortestRun bytes of the class begin, with no
// blank line in them. It passes over text where no run can have so many bytes of the class sign.
func (m marks) nextRun(i, class, sign, fewest int) int {
	class, sign = class&7, sign&7
	signs := func(b *simd.Block) int { return bits.OnesCount64(b[sign] & (b[class]<<1 | 1)) }
	runs := func(in, feeds uint64) uint64 {
		in &^= feeds & (feeds >> 1)
		in &= in >> 1
		in &= in >> 2
		in &= in >> 4
		in &= in >> 8
		return in & (in >> (shortestRun - 16))
	}
	count, wanted := signs(&m[i>>6]), ^uint64(0)<<(i&63)
	for k := i>>6 + 1; k < len(m); k, wanted = k+1, ^uint64(0) {
		here, next, before := &m[k-1], &m[k], count
		// A run's first byte follows none of the class, and so is not counted.
		if count = signs(next); before+count+1 < fewest {
			continue
		}
		later := runs(simd.Ahead(here[class], next[class], 32), simd.Ahead(here[lineFeeds], next[lineFeeds], 32))
		if starts := (runs(here[class], here[lineFeeds]) | later<<32) & wanted; starts != 0 {
			return (k-1)<<6 + bits.TrailingZeros64(starts)
		}
	}
	return nowhere
}

// Most texts have few escapes or odd characters. On masks so sparse these two beat simd.Places.

// nextWord returns the first word of b from k on that has a mark, or len(b).
func nextWord(b simd.Bits, k int) int {
	rest := b[k:]
	for len(rest) >= 4 && rest[0]|rest[1]|rest[2]|rest[3] == 0 {
		rest = rest[4:]
	}
	for len(rest) > 0 && rest[0] == 0 {
		rest = rest[1:]
	}
	return len(b) - len(rest)
}

// appendPlaces lists the bytes that word k of a mask marks.
func appendPlaces(dst []int32, k int, word uint64) []int32 {
	for ; word != 0; word &= word - 1 {
		dst = append(dst, int32(k<<6+bits.TrailingZeros64(word)))
	}
	return dst
}
