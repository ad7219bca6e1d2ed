package simd

import (
	"math/rand/v2"
	"testing"
)

func TestNearAgreesWithALookAtEachPlace(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for range 20_000 {
		all := make([]uint64, 120)
		for i := range all {
			all[i] = r.Uint64()
		}
		hashes := all[40 : 41+r.IntN(40)]
		near, i, want := NewNear(), r.IntN(len(hashes)), true
		for k := range r.IntN(len(near) + 1) {
			from := r.IntN(40) - 24
			last, sketch, found := from+r.IntN(18), new(Sketch), false
			sketch.Add(all[40+i+from+r.IntN(last-from+2)-r.IntN(2)])
			near.Seek(k, sketch, int32(from), int32(last))
			for j := max(i+from, 0); j <= min(i+last, len(hashes)-1); j++ {
				found = found || sketch.Has(ProbeFor(hashes[j]))
			}
			want = want && (found || last-from >= 16)
		}
		if got, twin := near.All(hashes, i), allNearPortable(&near, hashes, i); got != want || twin != want {
			t.Fatalf("word %d of %d, %v: got %v, and the twin %v", i, len(hashes), near, got, twin)
		}
	}
}
