package text

// This file is a fast path for findBreaks. The plain algorithm asks about the gap before every word:
//
//	for i := 1; i < w.Len(); i++ {
//		if w.Gap(i) >= GapLine { ... }
//	}
//
// Most gaps cannot be a break, and asking about them all would add a sixth to a fast scan.
// So masks, with a bit for each byte, pick out the others, 64 bytes at a time:
//
//  1. Mark the bytes that could make a gap a break, by their class and that of the byte before.
//  2. Move each mark to the next word, by adding the mask of the gaps: the carry runs to the gap's end.
//  3. Turn the marked bytes into word numbers, by counting the words that start before each.
//
// With the lowest bit on the left:
//
//	text   we go.  Then
//	gaps   001001110000
//	marks  000000100000   a gap goes on after a full stop
//	sum    001001001000   of which only bits on a word's first byte are kept

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

var punctuation = simd.ClassesOf(simd.SetOf("\r\n"), simd.SetFunc(IsSpace), marks, closers, simd.SetOf(",:"))

// The classes of punctuation.
const (
	isLineEnd = iota
	isSpace
	isMark
	isCloser
	isCommaOrColon
)

// candidates lists the words before which Gap may be GapLine or more. It sets w.lineEnds and w.spaces.
func (w *Words) candidates() []int32 {
	w.blocks = simd.Classify(w.blocks, w.Text, punctuation)
	n := len(w.inWord)
	w.lineEnds, w.spaces, w.counts = slices.Grow(w.lineEnds[:0], n)[:n], slices.Grow(w.spaces[:0], n)[:n], slices.Grow(w.counts[:0], n)[:n]
	blocks, inWord, lineEnds, spaces, found, counts := w.blocks[:n], w.inWord[:n], w.lineEnds[:n], w.spaces[:n], w.scratch[:n], w.counts[:n]

	var sum, carry uint64
	last, before := new(simd.Block), 0
	for k := range blocks {
		b, gaps, starts := &blocks[k], ^inWord[k], w.starts[k]
		behind := func(class int) uint64 { return b[class]<<1 | last[class]>>63 }
		// A line end, a full stop that no word follows at once, or the comma or colon after a string.
		sum, carry = bits.Add64(gaps, b[isLineEnd]|w.stops[k]|behind(isMark)&gaps|b[isCommaOrColon]&behind(isCloser), carry)
		lineEnds[k], spaces[k], found[k], counts[k] = b[isLineEnd], b[isSpace], sum&starts, int32(before)
		last, before = b, before+bits.OnesCount64(starts)
	}
	w.edges = simd.Places(w.edges, found)
	for j, at := range w.edges {
		w.edges[j] = counts[at>>6] + int32(bits.OnesCount64(w.starts[at>>6]&(1<<(at&63)-1)))
	}
	return w.edges
}
