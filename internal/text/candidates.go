package text

// This file is a fast path for findBreaks. The plain algorithm asks about the gap before every word:
//
//	for i := 1; i < w.Len(); i++ {
//		if w.Gap(i) >= GapLine { ... }
//	}
//
// Most gaps cannot be a break, and most of the rest plainly are one, or plainly wrap a line.
// Masks, with a bit for each byte, sort them 64 bytes at a time:
//
//  1. Mark the bytes that tell, by their class and that of the bytes before.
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

// A candidate is a word before which Gap may be GapLine or more: its number, and then three flags.
type candidate int32

const (
	// breaksPlainly: the gap is more than GapLine, or its line ends as code does.
	breaksPlainly candidate = 1 << iota
	// wrapsPlainly: the gap is one line break and blanks, and a small letter follows.
	wrapsPlainly
	// onlyLine: the gap is GapLine.
	onlyLine
	flagBits = iota
)

func (c candidate) word() int { return int(c >> flagBits) }

// A stretch has the flags of the words that start in 64 bytes.
type stretch struct {
	breaksPlainly, wrapsPlainly, onlyLine uint64
	before                                int // words that start earlier
}

var punctuation = simd.ClassesOf(
	simd.SetOf("\r"), simd.SetOf("\n"), simd.SetFunc(IsSpace), marks, closers, simd.SetOf(",:"), smallStarts, codeEnds)

// The classes of punctuation.
const (
	isReturn = iota
	isLineFeed
	isSpace
	isMark
	isCloser
	isCommaOrColon
	isSmall
	isCodeEnd
)

// candidates lists each candidate, in order. It sets w.lineEnds and w.spaces.
func (w *Words) candidates() []int32 {
	w.blocks = simd.Classify(w.blocks, w.Text, punctuation)
	n := len(w.blocks)
	w.lineEnds, w.spaces, w.stretches = slices.Grow(w.lineEnds[:0], n)[:n], slices.Grow(w.spaces[:0], n)[:n], slices.Grow(w.stretches[:0], n+7)[:n]
	w.markGaps()
	w.edges = simd.Places(w.edges, w.scratch)
	text, list, starts, stretches, ends := w.Text, w.edges, w.starts, w.stretches, w.End
	for j, at := range list {
		s, bit := &stretches[at>>6], at&63
		i := s.before + bits.OnesCount64(starts[at>>6]&(1<<bit-1))
		flags := s.breaksPlainly>>bit&1 | s.wrapsPlainly>>bit&1<<1 | s.onlyLine>>bit&1<<2
		if marks.Has(At(text, int(ends[i]))) { // as in "one. word. at. a. time."
			flags &^= uint64(breaksPlainly)
		}
		list[j] = int32(i<<flagBits) | int32(flags)
	}
	return list
}

// markGapsPortable marks the first byte of each candidate in w.scratch, and fills w.stretches.
func (w *Words) markGapsPortable() {
	n := len(w.blocks)
	blocks, inWord, allStarts, stops := w.blocks[:n], w.inWord[:n], w.starts[:n], w.stops[:n]
	lineEnds, spaces, found, stretches := w.lineEnds[:n], w.spaces[:n], w.scratch[:n], w.stretches[:n]

	var carry struct{ line, stop, sure, marked uint64 }
	var lastLong, lastStarts uint64
	last, before := new(simd.Block), 0
	for k := range blocks {
		b, gaps, starts := &blocks[k], ^inWord[k], allStarts[k]
		behind := func(class int) uint64 { return b[class]<<1 | last[class]>>63 }
		ends := b[isReturn] | b[isLineFeed]&^behind(isReturn)
		// A word's third letter and those after it: a full stop there follows no initial, and no "Dr".
		long := ^gaps &^ starts &^ (starts<<1 | lastStarts>>63)

		var line, stop, sure, marked uint64
		line, carry.line = bits.Add64(gaps, ends, carry.line)
		// A full stop that no word follows at once, or the comma or colon after a string.
		stop, carry.stop = bits.Add64(gaps, stops[k]|behind(isMark)&gaps|b[isCommaOrColon]&behind(isCloser), carry.stop)
		// A sum keeps each mark of a gap but the first, so line&ends are the ends of blank lines.
		sure, carry.sure = bits.Add64(gaps, ends&(line|behind(isCodeEnd))|b[isSpace]&behind(isMark)&(long<<2|lastLong>>62), carry.sure)
		marked, carry.marked = bits.Add64(gaps, gaps&^b[isSpace], carry.marked)

		only := line &^ (stop | sure)
		stretches[k] = stretch{sure, only &^ marked & b[isSmall], only, before}
		lineEnds[k], spaces[k], found[k] = b[isReturn]|b[isLineFeed], b[isSpace], (line|stop)&starts
		last, lastLong, lastStarts, before = b, long, starts, before+bits.OnesCount64(starts)
	}
}
