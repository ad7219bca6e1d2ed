package simd

import "slices"

// Classes is up to eight sets, for a stage that needs all their masks at once.
type Classes struct {
	// member[c] has bit n set if c is in set n.
	member [256]uint8
	sets   []*Set
}

// ClassesOf returns the classes that are these sets, in order.
func ClassesOf(sets ...*Set) *Classes {
	classes := &Classes{sets: sets}
	for n, set := range sets {
		for c, in := range set.member {
			classes.member[c] |= in << n
		}
	}
	return classes
}

// Block holds each class's mask of 64 bytes.
type Block [8]uint64

// Classify marks the bytes of src for every class. Block k of the result holds word k of what
// Mask gives for each set, and zero where there is no set. It reuses dst's memory, and leaves
// room for seven more blocks, so that a kernel can read eight at a time.
func Classify(dst []Block, src []byte, classes *Classes) []Block {
	whole := len(src) >> 6
	dst = slices.Grow(dst[:0], whole+2+7)[:whole+2]
	classify(dst[:whole+1], src, classes)
	dst[whole+1] = Block{}
	return dst
}

// classifyBySets takes the sets in turn, over as much text at a time as stays in the nearest cache.
func classifyBySets(dst []Block, src []byte, classes *Classes) {
	const most = 64
	var words [most + 1]uint64
	clear(dst)
	for at := 0; at < len(dst); at += most {
		blocks := dst[at:min(at+most, len(dst))]
		for n, set := range classes.sets {
			mask(words[:], src[at<<6:min((at+most)<<6, len(src))], set)
			for k := range blocks {
				blocks[k][n&7] = words[k]
			}
		}
	}
}
