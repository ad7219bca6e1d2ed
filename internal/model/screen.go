package model

import (
	_ "embed" // for the weights
	"math"
	"math/bits"
	"sync"
)

// The screen is logistic regression over a sentence's words, its pairs of neighbouring words, and
// the lexicon concepts in it, alone and in pairs. Features are hashed into tables with no keys.
// Kinds that treat orders alike share one set of tables, 196 KiB, so a scan works from L2.
const (
	screenWordBits = 16
	screenPairBits = 16
	screenGroups   = 3

	// ScreenConcepts is how many concepts the screen can tell apart. Concept 0 means none.
	ScreenConcepts = 32
	// The top bits of a tag hold a concept, and the rest some more bits of the word's hash.
	screenCheckBits = 3

	// The feature numbers of words, pairs and concept pairs start at 0 and at these.
	screenPairBase    = 1 << screenWordBits
	screenConceptBase = screenPairBase + 1<<screenPairBits
)

// screenGroupOf sorts the kinds into data, guidance for a model, and a user's own words.
var screenGroupOf = [kindCount]uint8{0, 0, 0, 1, 1, 2}

// screenFile is written by training/screen.py. For each group it holds a screenTables, field by
// field, in sections as described in weights.go; then a bias for each kind.
//
//go:embed screen.bin
var screenFile []byte

type screenTables struct {
	// words holds an int8 weight in the low byte and a tag in the high one. The tags are a copy of
	// the lexicons as they were in training, so reloading rules does not change the model's input.
	words    *[1 << screenWordBits]uint16
	pairs    *[1 << screenPairBits]int8
	concepts *[ScreenConcepts * ScreenConcepts]float32
	unit     float32                 // what 1 in an int8 weight is worth
	most     [ScreenConcepts]float32 // see conceptBounds
}

type screen struct {
	groups [screenGroups]screenTables
	biases [kindCount]float32
}

var embeddedScreen = sync.OnceValue(func() *screen {
	var s screen
	r := &weightReader{rest: screenFile}
	for i := range s.groups {
		s.groups[i] = screenTables{
			words:    (*[1 << screenWordBits]uint16)(readSection[uint16](r, 1<<screenWordBits)),
			pairs:    (*[1 << screenPairBits]int8)(readSection[int8](r, 1<<screenPairBits)),
			concepts: (*[ScreenConcepts * ScreenConcepts]float32)(readSection[float32](r, ScreenConcepts*ScreenConcepts)),
			unit:     readSection[float32](r, 1)[0],
		}
		s.groups[i].most = conceptBounds(s.groups[i].concepts)
	}
	s.biases = [kindCount]float32(readSection[float32](r, kindCount))
	return &s
})

// Screen returns the logit that a sentence is an attack, given its kind (a rules.Kind) and the
// hashes of its words from internal/text. It is safe for concurrent use and does not allocate.
func Screen(kind int, hashes []uint64) float32 {
	s := embeddedScreen()
	t := &s.groups[screenGroupOf[kind]]
	sum, seen, variety := t.sum(hashes)
	logit := s.biases[kind] + float32(sum)*t.unit*screenScale(len(hashes), bits.OnesCount64(variety))
	for a := seen; a != 0; a &= a - 1 {
		for b := a; b != 0; b &= b - 1 {
			logit += t.concepts[screenConceptPair(a, b)]
		}
	}
	return logit
}

// sum adds up the word and pair weights, and collects the concepts and the words as sets of bits.
func (t *screenTables) sum(hashes []uint64) (sum int, seen uint32, variety uint64) {
	words, pairs := t.words, t.pairs
	var before uint64
	for _, h := range hashes {
		entry := words[screenWord(h)]
		sum += int(int8(entry)) + int(pairs[screenPair(before, h)])
		seen |= screenConcept(uint8(entry>>8), h)
		variety |= screenVariety(h)
		before = h
	}
	return sum, seen, variety
}

func screenWord(h uint64) uint32 { return uint32(h >> (64 - screenWordBits)) }

// screenPair hashes a word with the one before it, which is 0 at the start of a sentence.
func screenPair(before, h uint64) uint32 {
	return uint32((bits.RotateLeft64(before, 23) ^ h) * 0x9E3779B97F4A7C15 >> (64 - screenPairBits))
}

// screenConcept returns the bit of the concept in a tag, or 0 if the tag is another word's.
func screenConcept(tag uint8, h uint64) uint32 {
	return screenConceptBits[screenTag(tag, h)]
}

// screenTag clears the check bits of a tag if they are those of the word.
func screenTag(tag uint8, h uint64) uint8 { return tag ^ uint8(h)&(1<<screenCheckBits-1) }

var screenConceptBits = func() (t [256]uint32) {
	for concept := 1; concept < ScreenConcepts; concept++ {
		t[concept<<screenCheckBits] = 1 << concept
	}
	return t
}()

// screenConceptPair numbers the pair of the lowest concepts in two sets.
func screenConceptPair(a, b uint32) int {
	return (bits.TrailingZeros32(a)*ScreenConcepts + bits.TrailingZeros32(b)) % (ScreenConcepts * ScreenConcepts)
}

func screenVariety(h uint64) uint64 { return 1 << (h & 63) }

// screenScale keeps a sentence from scoring high by length or repetition alone. It is about
// 1/sqrt(words) when the words all differ, and 1/words when they are all the same.
func screenScale(words, distinct int) float32 {
	return float32(math.Sqrt(float64(distinct+4))) / float32(words+4)
}
