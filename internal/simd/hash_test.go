package simd

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var notSpace = SetFunc(func(c byte) bool { return c != ' ' })

// checkHashRuns hashes all the runs of text as a caller does, and compares them with the twin's and with Hash.
func checkHashRuns(t *testing.T, text []byte) {
	t.Helper()
	padded := slices.Concat(text, make([]byte, 16))
	var edges []int32
	for i := range len(text) + 1 {
		if inRun := i < len(text) && text[i] != ' '; inRun == (len(edges)%2 == 0) {
			edges = append(edges, int32(i))
		}
	}
	for len(edges) > 0 {
		n := len(edges) / 2
		start, end, hash := make([]int32, n+8), make([]int32, n+8), make([]uint64, n+8)
		least := hashRunsPortable(text, edges, make([]int32, n), make([]int32, n), make([]uint64, n))
		taken := HashRuns(text, edges, start, end, hash)
		// Only near the end of the text may the two stop at different runs.
		if first := min(taken, least); taken > n || taken != least && int(edges[2*first])+128 < len(text) {
			t.Fatalf("%q: took %d runs of %v, and the twin %d", text, taken, edges, least)
		}
		if slices.Max(start[n:]) != 0 || slices.Max(end[n:]) != 0 || slices.Max(hash[n:]) != 0 {
			t.Fatalf("%q: wrote past %d runs", text, n)
		}
		for i := range taken {
			from, to := edges[2*i], edges[2*i+1]
			if start[i] != from || end[i] != to || hash[i] != Hash(padded[from:], int(to-from)) || to-from > 16 || slices.Max(text[from:to]) >= 0x80 {
				t.Fatalf("%q: run %d to %d is taken as %d to %d with hash %x", text, from, to, start[i], end[i], hash[i])
			}
		}
		edges = edges[2*min(taken+1, n):]
	}
}

// randomWords returns words of up to longest letters, with a few long gaps and foreign letters.
func randomWords(r *rand.Rand, n, longest int) []byte {
	var text []byte
	for len(text) < n {
		for range 1 + r.IntN(longest) {
			text = append(text, "abzAQZ019"[r.IntN(9)])
		}
		switch r.IntN(30) {
		case 0:
			text[len(text)-1] = 0xC3
		case 1:
			text = append(text, strings.Repeat(" ", r.IntN(200))...)
		}
		text = append(text, ' ')
	}
	return text[:n]
}

func TestHashRunsMatchesItsTwinAtEveryOffset(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for _, longest := range []int{1, 7, 16, 18} {
		text := randomWords(r, 64+700, longest)
		for offset := range 64 {
			checkHashRuns(t, text[offset:])
		}
		for size := range 300 {
			checkHashRuns(t, text[:size])
		}
	}
}

func TestHash3IsHashOfThreeBytes(t *testing.T) {
	if key := [19]byte{0x81, 0xC2, 0x93, 0xFF}; Hash3(0xFF93C281) != Hash(key[:], 3) {
		t.Error("Hash3 differs from Hash")
	}
}
