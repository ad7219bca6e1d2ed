package model

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A Shortlist spares most sentences the call of Screen. It adds up the weights of all their words in
// one loop with no branch, and bounds the terms that cannot be had from a running sum.
// The zero value is ready. It is not safe for concurrent use.
type Shortlist struct {
	// totals[i] is the weights of the words before i, plus conceptUnit for each that has a concept.
	// It may wrap: only differences are used.
	totals []int32
	found  []int32
}

// conceptUnit is over twice what the weights of a sentence can add up to.
const conceptShift, conceptUnit = 20, 1 << 20

// Find returns the indexes of the sentences for which Screen may return least or more.
// They are valid until the next call. A sentence must have fewer than 128 words.
func (l *Shortlist) Find(kind int, hashes []uint64, sentences []text.Sentence, least float32) []int32 {
	s := embeddedScreen()
	t := &s.groups[screenGroupOf[kind]]
	l.totals, l.found = slices.Grow(l.totals[:0], len(hashes)+1)[:len(hashes)+1], l.found[:0]
	totals := l.totals
	totals[0] = 0
	t.runningSum(totals[1:], hashes)

	const rounding = 1e-3
	least -= s.biases[kind] + rounding
	var before uint64
	for n, sentence := range sentences {
		if sentence.From > 0 {
			before = hashes[sentence.From-1]
		}
		first := hashes[sentence.From]
		total := totals[sentence.To] - totals[sentence.From] - int32(t.pairs[screenPair(before, first)]) + int32(t.pairs[screenPair(0, first)])
		concepts := (total + conceptUnit/2) >> conceptShift
		sum, words := total-concepts*conceptUnit, uint(sentence.To-sentence.From)
		if float32(sum)*t.unit*mostScale[uint32(sum)>>31][words%128]+t.most[min(concepts, ScreenConcepts-1)] >= least {
			l.found = append(l.found, int32(n))
		}
	}
	return l.found
}

// runningSumPortable stores the total after each word.
func (t *screenTables) runningSumPortable(totals []int32, hashes []uint64) {
	words, pairs, totals := t.words[:], t.pairs[:], totals[:len(hashes)]
	var before uint64
	var total int32
	for i, h := range hashes {
		entry := words[screenWord(h)]
		total += int32(int8(entry)) + int32(pairs[screenPair(before, h)]) + conceptCounts[screenTag(uint8(entry>>8), h)]
		totals[i], before = total, h
	}
}

// mostScale holds, by number of words, the scale that makes the most of a positive and of a negative sum.
var mostScale = func() (t [2][128]float32) {
	for words := range t[0] {
		t[0][words], t[1][words] = screenScale(words, words), screenScale(words, 1)
	}
	return t
}()

var conceptCounts = func() (t [256]int32) {
	for tag, bit := range screenConceptBits {
		t[tag] = conceptUnit * int32(min(bit, 1))
	}
	return t
}()

// conceptBounds returns, for each number of concepts, the most that so many can add to a logit.
// A concept brings at most its own weight and half of its best pairs'.
func conceptBounds(weights *[ScreenConcepts * ScreenConcepts]float32) (most [ScreenConcepts]float32) {
	var brings [ScreenConcepts][ScreenConcepts]float32 // [how many others][concept]
	for a := range ScreenConcepts {
		var pairs [ScreenConcepts]float32
		for b := range pairs {
			if b != a {
				pairs[b] = max(weights[screenConceptPair(1<<min(a, b), 1<<max(a, b))]/2, 0)
			}
		}
		slices.Sort(pairs[:])
		sum := weights[screenConceptPair(1<<a, 1<<a)]
		for others := range brings {
			brings[others][a] = max(sum, 0)
			sum += pairs[len(pairs)-1-others]
		}
	}
	for count := 1; count < len(most); count++ {
		best := brings[count-1][:]
		slices.Sort(best)
		for _, v := range best[len(best)-count:] {
			most[count] += v
		}
	}
	return most
}
