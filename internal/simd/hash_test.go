package simd

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"
)

var notSpace = SetFunc(func(c byte) bool { return c != ' ' })

// someLetters has keys of every length, and one that only an overlong form can reach. "«" is no letter.
var someLetters = func() Letters {
	l := Letters{Keys: new([1 << 16]atomic.Uint32), Least: 1 << 31}
	for r, key := range map[rune]uint32{'é': 1<<24 | 'e', 'ß': 2<<24 | 0x7373, 'я': 3<<24 | 0x80918F, 'क': 3<<24 | 0x80C495, '\u0301': 0, '/': 1<<24 | '/'} {
		l.Keys[r].Store(l.Least | key)
	}
	l.Keys['«'].Store(l.Least - 1)
	return l
}()

// keyOf spells a run for Hash, or returns nil if it must be left.
func keyOf(run []byte) (key []byte) {
	for _, r := range string(run) {
		switch k := someLetters.Keys[uint16(r)].Load(); {
		case r < utf8.RuneSelf:
			key = append(key, byte(r))
		case r > 0xFFFF || k < someLetters.Least:
			return nil
		default:
			key = binary.LittleEndian.AppendUint32(key, k)[:len(key)+int(k>>24&3)]
		}
	}
	return key
}

// checkHashRuns compares the hashes of the runs of text, the twin's too, with Hash. It returns how many were not left.
func checkHashRuns(t *testing.T, text []byte) (hashed int) {
	t.Helper()
	var edges []int32
	for i := range len(text) + 1 {
		if inRun := i < len(text) && text[i] != ' '; inRun == (len(edges)%2 == 0) {
			edges = append(edges, int32(i))
		}
	}
	n := len(edges) / 2
	for _, twin := range []bool{true, false} {
		start, end, hash, left := make([]int32, n+8), make([]int32, n+8), make([]uint64, n+8), make(Bits, n/64+2)
		if hashed = 0; twin {
			hashRunsPortable(left, text, edges, start, end, hash[:n])
		} else {
			left = HashRuns(nil, text, edges, start, end, hash, someLetters)
		}
		if slices.Max(start[n:]) != 0 || slices.Max(end[n:]) != 0 || slices.Max(hash[n:]) != 0 || left.Next(n, 64*len(left)) < 64*len(left) {
			t.Fatalf("%q: wrote past %d runs", text, n)
		}
		for i := range n {
			key := keyOf(text[edges[2*i]:edges[2*i+1]])
			right := left.Has(i) || len(key) > 0 && hash[i] == Hash(slices.Concat(key, make([]byte, 16)), len(key))
			if start[i] != edges[2*i] || end[i] != edges[2*i+1] || !right {
				t.Fatalf("%q: run %v is taken as %d to %d with hash %x", text, edges[2*i:2*i+2], start[i], end[i], hash[i])
			}
			if !left.Has(i) {
				hashed++
			}
		}
	}
	return hashed
}

// randomWords returns words of up to longest letters, with some long gaps, foreign words and malformed characters.
func randomWords(r *rand.Rand, n, longest int) []byte {
	chars := strings.Fields("a b z A Q Z 0 1 9 é ß \u0301 я क я क я क « 𐃩 \xC3 \xA9 \xC0\xAF \xE0\x83\xA9 \xE0\xA4")
	var text []byte
	for len(text) < n {
		choice := [...][]string{chars[:9], chars[:9], chars[:9], chars[:18], chars[11:18], chars}[r.IntN(6)]
		for range 1 + r.IntN(longest) {
			text = append(text, choice[r.IntN(len(choice))]...)
		}
		if r.IntN(30) == 0 {
			text = append(text, strings.Repeat(" ", r.IntN(200))...)
		}
		text = append(text, ' ')
	}
	return text[:n]
}

func TestHashRunsMatchesItsTwinAtEveryOffset(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for _, longest := range []int{1, 7, 16, 18, 300} {
		text := randomWords(r, 64+2000, longest)
		if longest <= 16 && checkHashRuns(t, text) < len(bytes.Fields(text))/3 {
			t.Errorf("most words of up to %d letters are left", longest)
		}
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
