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
