package text

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

var (
	marks     = simd.SetOf(".!?")
	lineBytes = simd.SetOf("\r\n")

	punctuation = simd.ClassesOf(lineBytes, marks, closers, simd.SetOf(",:"))
)

// The classes of punctuation.
const (
	isLineEnd = iota
	isMark
	isCloser
	isCommaOrColon
)

// candidates lists the words before which Gap may be GapLine or more. It sets w.lineEnds.
func (w *Words) candidates() []int32 {
	w.blocks = simd.Classify(w.blocks, w.Text, punctuation)
	n := len(w.inWord)
	w.lineEnds, w.scratch, w.counts = slices.Grow(w.lineEnds[:0], n)[:n], slices.Grow(w.scratch[:0], n)[:n], slices.Grow(w.counts[:0], n)[:n]
	blocks, inWord := w.blocks[:n], w.inWord[:n]

	var carry, found uint64
	last, before := new(simd.Block), 0
	for k := range blocks {
		b, gaps := &blocks[k], ^inWord[k]
		behind := func(class int) uint64 { return b[class]<<1 | last[class]>>63 }
		signs := b[isLineEnd] | w.stops[k] | behind(isMark)&gaps | b[isCommaOrColon]&behind(isCloser)
		found, carry = bits.Add64(gaps, signs, carry)
		w.lineEnds[k], w.scratch[k], w.counts[k] = b[isLineEnd], found&w.starts[k], int32(before)
		last, before = b, before+bits.OnesCount64(w.starts[k])
	}
	w.edges = simd.Places(w.edges, w.scratch)
	for j, at := range w.edges {
		w.edges[j] = w.counts[at>>6] + int32(bits.OnesCount64(w.starts[at>>6]&(1<<(at&63)-1)))
	}
	return w.edges
}
