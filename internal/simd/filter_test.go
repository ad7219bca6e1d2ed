package simd

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomKeys(random *rand.Rand, n int) []uint64 {
	keys := make([]uint64, n)
	for i := range keys {
		keys[i] = random.Uint64()
	}
	return keys
}

func filterOf(keys []uint64) Filter {
	f := NewFilter(len(keys))
	for _, key := range keys {
		f.Add(key)
	}
	return f
}

func TestFilterPassesItsKeysAndFewOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	others := randomKeys(random, 100_000)
	for _, n := range []int{0, 1, 2, 85, 1365, 21845} { // the last three are the fullest of their sizes
		keys := randomKeys(random, n)
		f := filterOf(keys)
		if held, passed := len(f.Sieve(nil, keys)), len(f.Sieve(nil, others)); held != n || passed > len(others)/100 {
			t.Errorf("a filter of %d keys passes %d of them, and %d others", n, held, passed)
		}
	}
}

func TestSievesAgreeWithTest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for n := range 100 {
		hashes, f := randomKeys(random, n), NewFilter(n)
		for i := 1; i < n; i++ {
			f.Add([]uint64{0, hashes[i-1], Chain(hashes[i-1], hashes[i])}[random.IntN(3)])
		}
		var words, pairs []int32
		var previous uint64
		for i, hash := range hashes {
			if f.Test(hash) != 0 {
				words, pairs = append(words, int32(i)), append(pairs, int32(2*i))
			}
			if f.Test(Chain(previous, hash)) != 0 {
				pairs = append(pairs, int32(2*i+1))
			}
			previous = hash
		}
		room := make([]int32, 2*n+1)
		if !slices.Equal(f.Sieve(nil, hashes), words) || !slices.Equal(room[:sievePortable(room, f, hashes)], words) {
			t.Errorf("%d hashes: a sieve differs from %v", n, words)
		}
		if !slices.Equal(f.SievePairs(nil, hashes), pairs) || !slices.Equal(room[:sievePairsPortable(room, f, hashes)], pairs) {
			t.Errorf("%d hashes: a sieve of pairs differs from %v", n, pairs)
		}
	}
}

func TestKeepAgreesWithTest(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for n := range 700 {
		hashes, among := randomKeys(random, n%70), random.Uint64()<<random.IntN(64)>>random.IntN(64)
		var s, half Sketch
		for _, hash := range hashes {
			half.Add(hash * random.Uint64N(2))
		}
		s.Merge(&half)
		var want uint64
		for i, hash := range hashes {
			if half.Has(ProbeFor(hash)) {
				want |= 1 << i & among
			}
		}
		exist := among & (1<<len(hashes) - 1)
		if got := s.Keep(among, hashes); got != want {
			t.Errorf("%d hashes among %b: got %b, want %b", len(hashes), among, got, want)
		}
		if s.Fill(); s.Keep(among, hashes) != exist {
			t.Errorf("%d hashes among %b: a full sketch drops some", len(hashes), among)
		}
	}
}

func BenchmarkSieve(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	f, hashes, room := filterOf(randomKeys(random, 20_000)), randomKeys(random, 1000), make([]int32, 2016)
	for name, run := range map[string]func([]int32, Filter, []uint64) int{
		"words": sieve, "words-portable": sievePortable, "pairs": sievePairs, "pairs-portable": sievePairsPortable,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(room, f, hashes)
			}
		})
	}
}
