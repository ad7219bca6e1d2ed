package padding

import (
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

// Padding outside ASCII starts with a lead and a second byte. U+3000 and U+3164 have classes
// of their own, since Chinese and Japanese are full of characters that start as they do.
var classes = simd.ClassesOf(
	simd.SetFunc(text.IsSpace), simd.SetOf(" \t"),
	simd.SetOf("\xC2\xE1\xE2\xEF"), simd.SetOf("\x80\x81\x85\x9A\xA0\xBB\xBE"),
	simd.SetOf("\xE3"), simd.SetOf("\x80\xA4"),
)

const (
	isSpace = iota
	isPlain
	isLead
	isSecond
	isEastLead
	isEastThird
)

// marks holds the masks of one text.
type marks struct {
	blocks []simd.Block
	pad    simd.Bits // every byte of padding
	odd    simd.Bits // of those, all but spaces and tabs
	long   simd.Bits // where a run starts that may be long enough to matter
}

// mark fills in the masks for src, and returns how many of its bytes are padding. Indentation is
// everywhere, so a run is long if it has width bytes, or if it has lines bytes among as many odd ones.
func (m *marks) mark(src []byte, lines, width int) (total int) {
	m.blocks = simd.Classify(m.blocks, src, classes)
	n := len(m.blocks)
	m.pad, m.odd, m.long = slices.Grow(m.pad[:0], n)[:n], slices.Grow(m.odd[:0], n)[:n], slices.Grow(m.long[:0], n)[:n]
	blocks, pads, odds, longs := m.blocks, m.pad[:n], m.odd[:n], m.long[:n]
	pads[n-1], odds[n-1], longs[n-1] = 0, 0, 0
	lines, width = min(lines, 64), min(width, 64)

	// Going backwards, what lies ahead of each word is known.
	var padAhead, oddAhead int
	for k := n - 2; k >= 0; k-- {
		b, next := &blocks[k], &blocks[k+1]
		pad := b[isSpace]
		if leads := b[isLead]&(b[isSecond]>>1|next[isSecond]<<63) |
			b[isEastLead]&(b[isSecond]>>1|next[isSecond]<<63)&(b[isEastThird]>>2|next[isEastThird]<<62); leads != 0 {
			here, spill := wide(src[k<<6:], leads)
			pad, pads[k+1], odds[k+1] = pad|here, pads[k+1]|spill, odds[k+1]|spill
			more := bits.OnesCount64(spill)
			total, padAhead, oddAhead = total+more, padAhead+more, oddAhead+more
		}
		odd := pad &^ b[isPlain]
		padHere, oddHere := bits.OnesCount64(pad), bits.OnesCount64(odd)
		var long uint64
		if oddHere+oddAhead >= lines {
			long = runs(pad, pads[k+1], lines)
		}
		if padHere+padAhead >= width {
			long |= runs(pad, pads[k+1], width)
		}
		pads[k], odds[k], longs[k] = pad, odd, long
		total, padAhead, oddAhead = total+padHere, padHere, oddHere
	}
	return total
}

// wide marks the bytes of those characters at leads that are padding, in two words.
func wide(src []byte, leads uint64) (here, next uint64) {
	for ; leads != 0; leads &= leads - 1 {
		i := bits.TrailingZeros64(leads)
		if r, width := utf8.DecodeRune(src[i:]); Is(r) {
			own := uint64(1)<<width - 1
			here, next = here|own<<i, next|own>>(64-i)
		}
	}
	return here, next
}

// runs marks the bits of word at which n marks in a row begin, for n up to 64.
func runs(word, next uint64, n int) uint64 {
	// Each step doubles the length of the runs that are marked.
	for have := 1; have < n; {
		step := uint(min(have, n-have)) & 63
		word, next = word&(word>>step|next<<(-step&63)), next&(next>>step)
		have += int(step)
	}
	return word
}
