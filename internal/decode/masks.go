package decode

import (
	"math"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// classMasks says which classes each byte of a text is in. Passes share them until one changes the text,
// and rule out most of what looks like a disguise by arithmetic on 64 bytes at once.
type classMasks []simd.Block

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

// masks returns those of the source, and sets w.leads.
func (w *rewriter) masks() classMasks {
	if len(w.classified) == 0 {
		w.classified = simd.Classify(w.classified, w.src.Text, classes)
		w.leads.find(w.classified)
	}
	return w.classified
}

// nowhere is what a search of the masks returns when it finds nothing.
const nowhere = math.MaxInt

// letters returns the mask of a block's ASCII letters.
func letters(b *simd.Block) uint64 { return b[alphanumerics] &^ b[digits] }

// window returns the mask of the 64 bytes from i on.
func (m classMasks) window(class, i int) uint64 {
	return simd.Ahead(m[i>>6][class], m[i>>6+1][class], i)
}

// count returns how many bytes in [from, to) are in the class.
func (m classMasks) count(class, from, to int) (n int) {
	for ; from < to; from += 64 {
		n += bits.OnesCount64(m.window(class, from) << max(from+64-to, 0))
	}
	return n
}

// nextDigit returns the first digit in [i, end), or end.
func (m classMasks) nextDigit(i, end int) int {
	for ; i < end; i += 64 {
		if in := m.window(digits, i); in != 0 {
			return min(i+bits.TrailingZeros64(in), end)
		}
	}
	return end
}

// runEnd returns where the bytes of the class from i on end. A blank line ends them too.
func (m classMasks) runEnd(class, i int) int {
	for ; ; i += 63 {
		feeds := m.window(lineFeeds, i)
		if stops := ^m.window(class, i) | feeds&(feeds<<1); stops != 0 {
			return i + bits.TrailingZeros64(stops)
		}
	}
}

// shortestRun is the fewest bytes of base64 or hex that are decoded.
const shortestRun = 20
