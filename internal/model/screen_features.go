package model

import "math/bits"

// ScreenTags maps words to concepts for training. The weight file keeps a copy.
type ScreenTags [1 << screenWordBits]uint8

// Add gives a word a concept, from 1 to ScreenConcepts-1, unless an earlier word took its slot.
func (t *ScreenTags) Add(hash uint64, concept int) {
	if slot := &t[screenWord(hash)]; *slot == 0 {
		*slot = uint8(concept)<<screenCheckBits | uint8(hash)&(1<<screenCheckBits-1)
	}
}

// ScreenFeature is one term of the screen's sum: the weight numbered Index, times Value.
type ScreenFeature struct {
	Index uint32
	Value float32
}

// AppendFeatures appends the terms that [Screen] adds up for a sentence, given these tags.
func (t *ScreenTags) AppendFeatures(dst []ScreenFeature, hashes []uint64) []ScreenFeature {
	var before, variety uint64
	for _, h := range hashes {
		variety |= screenVariety(h)
	}
	scale := screenScale(len(hashes), bits.OnesCount64(variety))
	var seen uint32
	for _, h := range hashes {
		dst = append(dst, ScreenFeature{screenWord(h), scale}, ScreenFeature{screenPairBase + screenPair(before, h), scale})
		seen |= screenConcept(t[screenWord(h)], h)
		before = h
	}
	for a := seen; a != 0; a &= a - 1 {
		for b := a; b != 0; b &= b - 1 {
			dst = append(dst, ScreenFeature{uint32(screenConceptBase + screenConceptPair(a, b)), 1})
		}
	}
	return dst
}
