package simd

import "math/bits"

// A Sketch is a Filter that fits one cache line. It lets through 0.3% of
// absent keys when it holds 16, and 10% when it holds 100. The zero value is empty.
type Sketch [16]uint32

// Add puts a key in the sketch.
func (s *Sketch) Add(key uint64) { Filter(s[:]).Add(key) }

// A Probe is a key made ready to be sought in many sketches.
type Probe struct{ cell, bits uint32 }

// ProbeFor returns the key's probe.
func ProbeFor(key uint64) Probe { return Probe{uint32(key) >> 15, keyBits(key)} }

// Has reports whether the sketch may hold the probe's key.
func (s *Sketch) Has(p Probe) bool { return p.bits&^s[p.cell%16] == 0 }

// Merge adds the keys of t.
func (s *Sketch) Merge(t *Sketch) {
	for i := range s {
		s[i] |= t[i]
	}
}

// Fill makes the sketch hold every key.
func (s *Sketch) Fill() {
	for i := range s {
		s[i] = 1<<32 - 1
	}
}

// Keep returns the bits i of among for which hashes[i] exists and may be in the sketch.
func (s *Sketch) Keep(among uint64, hashes []uint64) (kept uint64) {
	for among &= 1<<len(hashes) - 1; among != 0; among &= among - 1 {
		i := bits.TrailingZeros64(among)
		kept |= uint64(Filter(s[:]).Test(hashes[i])) << (i & 63)
	}
	return kept
}

// Near is up to three sketches, each with the places round a word at which it is sought.
// The kernel knows its layout.
type Near [3]struct {
	sketch       *Sketch
	from, places int32
}

// NewNear returns a Near that seeks nothing.
func NewNear() (n Near) {
	for i := range n {
		n[i].sketch = &noSketch
	}
	return n
}

var noSketch Sketch

// Seek has sketch number k sought from so many words after a word, up to last. More than sixteen places are not sought.
func (n *Near) Seek(k int, s *Sketch, from, last int32) {
	if last-from < 16 {
		n[k].sketch, n[k].from, n[k].places = s, from, last-from+1
	}
}

// All reports whether each sketch may hold a hash at one of its places round hashes[i].
func (n *Near) All(hashes []uint64, i int) bool { return allNear(n, hashes, i) }

func allNearPortable(n *Near, hashes []uint64, i int) bool {
	for _, sought := range n {
		from := i + int(sought.from)
		near := hashes[min(max(from, 0), len(hashes)):min(max(from+int(sought.places), 0), len(hashes))]
		if sought.places > 0 && sought.sketch.Keep(1<<len(near)-1, near) == 0 {
			return false
		}
	}
	return true
}
