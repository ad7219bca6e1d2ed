package padding

import (
	"bytes"
	"math/bits"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Is reports whether r is padding.
func Is(r rune) bool {
	switch r {
	case 0x180E, 0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF, 0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800:
		return true
	}
	return unicode.IsSpace(r)
}

// Padding outside ASCII is told by two or three of its bytes, in three groups,
// so that the letters and stops of Burmese, Vietnamese, Chinese and Japanese never pass.
var classes = simd.ClassesOf(
	simd.SetFunc(text.IsSpace), simd.SetOf(" \t"),
	simd.SetOf("\xC2\xE1"), simd.SetOf("\x85\x9A\xA0"),
	simd.SetOf("\xE2\xEF"), simd.SetOf("\x80\x81\x85\xA0\xBB\xBE"),
	simd.SetOf("\xE3"), simd.SetOf("\x80\xA4"),
)

const (
	isSpace = iota
	isPlain
	isLowLead
	isLowSecond
	isLead
	isSecond
	isEastLead // its second byte is in isSecond
	isEastThird
)

// marks holds the masks of one text.
type marks struct {
	blocks []simd.Block
	pad    simd.Bits // every byte of padding
	long   simd.Bits // where a run starts that may be long enough to matter
}

// mark fills in the masks for src, and returns how many of its bytes are padding. Indentation is
// everywhere, so a run is long if it has width bytes, or if it has lines bytes among as many odd ones.
func (m *marks) mark(src []byte, lines, width int) (total int) {
	m.blocks = simd.Classify(m.blocks, src, classes)
	n := len(m.blocks)
	m.pad, m.long = slices.Grow(m.pad[:0], n)[:n], slices.Grow(m.long[:0], n)[:n]
	clear(m.long)
	lines, width = min(lines, 64), min(width, 64)
	m.markWide(src)

	// The counts in a word and the next rule out nearly all of them.
	blocks, pads := m.blocks, m.pad[:n]
	var padBefore, oddBefore int
	for k := range blocks {
		pad := blocks[k][isSpace]
		padHere, oddHere := bits.OnesCount64(pad), bits.OnesCount64(pad&^blocks[k][isPlain])
		if pads[k] = pad; k > 0 && (oddBefore+oddHere >= lines || padBefore+padHere >= width) {
			shortest := width
			if oddBefore+oddHere >= lines {
				shortest = min(lines, width)
			}
			m.long[k-1] = runs(pads[k-1], pad, shortest)
		}
		total, padBefore, oddBefore = total+padHere, padHere, oddHere
	}
	return total
}

// odd counts the bytes of a run that are not spaces or tabs.
func odd(run []byte) int {
	return len(run) - bytes.Count(run, []byte(" ")) - bytes.Count(run, []byte("\t"))
}

// markWide adds the padding outside ASCII to the class of spaces.
func (m *marks) markWide(src []byte) {
	blocks := m.blocks
	for k := range len(blocks) - 1 {
		b, next := &blocks[k], &blocks[k+1]
		if b[isLowLead]|b[isLead]|b[isEastLead] == 0 {
			continue
		}
		ahead := func(class, n int) uint64 { return simd.Ahead(b[class], next[class], n) }
		leads := (b[isLead]|b[isEastLead]&ahead(isEastThird, 2))&ahead(isSecond, 1) | b[isLowLead]&ahead(isLowSecond, 1)
		for ; leads != 0; leads &= leads - 1 {
			i := bits.TrailingZeros64(leads)
			if r, width := utf8.DecodeRune(src[k<<6+i:]); Is(r) {
				own := uint64(1)<<width - 1
				b[isSpace], next[isSpace] = b[isSpace]|own<<i, next[isSpace]|own>>(64-i)
			}
		}
	}
}

// runs marks the bits of word at which n marks in a row begin, for n up to 64.
func runs(word, next uint64, n int) uint64 {
	// Each step doubles the length of the runs that are marked.
	for have := 1; have < n; {
		step := min(have, n-have)
		word, next = word&simd.Ahead(word, next, step), next&(next>>step)
		have += step
	}
	return word
}
