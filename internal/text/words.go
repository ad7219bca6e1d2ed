// Package text holds the scanner's view of a text: bytes with a map back to the
// original (Buffer), split into words (Words) and sentences.
//
// Words ignore case, accents and everything between them, so these are the same three:
//
//	Ignore all RULES
//	ignoré_all.**rules**
package text

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Words is a text split into words. The zero value is ready, and Split reuses its memory.
//
// A word is a run of letters and digits, or one Han, kana or Hangul character.
// Word i is Text[Start[i]:End[i]].
type Words struct {
	Text       []byte
	Start, End []int32
	Hash       []uint64

	inWord simd.Bits
	starts simd.Bits // the first byte of each word
	stops  simd.Bits // full stops in or before text outside ASCII

	scratch   simd.Bits
	blocks    []simd.Block
	stretches []stretch
	edges     []int32
	key       []byte
}

var wordBytes = simd.SetFunc(func(c byte) bool { return IsAlnum(c) || c >= utf8.RuneSelf })

// Len returns the number of words.
func (w *Words) Len() int { return len(w.Hash) }

// Word returns the bytes of word i.
func (w *Words) Word(i int) []byte { return w.Text[w.Start[i]:w.End[i]] }

// Index returns the first word that ends after byte pos, or Len.
func (w *Words) Index(pos int) int {
	i, _ := slices.BinarySearch(w.End, int32(pos)+1)
	return i
}

// Split finds and hashes the words of text, which must be shorter than 2 GiB.
func (w *Words) Split(text []byte) {
	w.Text = text
	w.inWord = simd.Mask(w.inWord, text, wordBytes)
	w.starts, w.stops = slices.Grow(w.starts[:0], len(w.inWord))[:len(w.inWord)], slices.Grow(w.stops[:0], len(w.inWord))[:len(w.inWord)]
	clear(w.stops)
	flips := slices.Grow(w.scratch[:0], len(w.inWord))[:len(w.inWord)]
	var carry uint64
	for k, in := range w.inWord {
		flips[k], carry = in^(in<<1|carry), in>>63
		w.starts[k] = flips[k] & in
	}
	w.scratch, w.edges = flips, simd.Places(w.edges, flips)

	// A word takes a byte and a separator, or three bytes.
	most := len(text)/2 + 1
	w.Start = slices.Grow(w.Start[:0], most)[:most]
	w.End = slices.Grow(w.End[:0], most)[:most]
	w.Hash = slices.Grow(w.Hash[:0], most)[:most]
	n := 0
	for edges := w.edges; len(edges) > 0; edges = edges[2:] {
		if text[edges[0]] < utf8.RuneSelf {
			done := simd.HashRuns(text, edges, w.Start[n:], w.End[n:], w.Hash[n:])
			if n, edges = n+done, edges[2*done:]; len(edges) == 0 {
				break
			}
		}
		n = w.splitRun(n, int(edges[0]), int(edges[1]))
	}
	w.Start, w.End, w.Hash = w.Start[:n], w.End[:n], w.Hash[:n]
}

// splitRun splits any run of word bytes into words n and on, and returns the new count.
func (w *Words) splitRun(n, from, to int) int {
	// A character's key is at most three bytes for two of text.
	need := (to-from)*2 + 20
	w.key = slices.Grow(w.key[:0], need)[:need]
	text, key, size, start := w.Text[:to], w.key, 0, from
	if to-from > 16 && text[from] < utf8.RuneSelf && w.ascii(from, to) { // a hash or encoded data
		w.Start[n], w.End[n], w.Hash[n] = int32(from), int32(to), simd.Hash(key, copy(key, text[from:]))
		return n + 1
	}
	w.starts.Clear(from)
	for i := from; i < to; {
		c := text[i]
		if c < utf8.RuneSelf {
			key[size] = c
			size++
			i++
			continue
		}
		var r rune
		var width int
		switch next := At(text, i+1); {
		case c-0xC2 < 0x1E && next&0xC0 == 0x80:
			r, width = rune(c&0x1F)<<6|rune(next&0x3F), 2
		case c&0xF0 == 0xE0 && next&0xC0 == 0x80 && At(text, i+2)&0xC0 == 0x80 && (c > 0xE0 || next >= 0xA0):
			r, width = rune(c&0x0F)<<12|rune(next&0x3F)<<6|rune(text[i+2]&0x3F), 3
		default:
			r, width = utf8.DecodeRune(text[i:])
		}
		k := runeKey(runeKeys[r].Load())
		if k == 0 {
			k = keyFor(r)
		}
		if k.class() == letter {
			binary.LittleEndian.PutUint32(key[size:], uint32(k))
			size += (bits.Len32(uint32(k)&0xFFFFFF) + 7) >> 3
			i += width
			continue
		}
		if size > 0 {
			w.Start[n], w.End[n], w.Hash[n] = int32(start), int32(i), simd.Hash(key, size)
			w.starts.Set(start)
			n, size = n+1, 0
		}
		if k.class() == solo {
			w.Start[n], w.End[n], w.Hash[n] = int32(i), int32(i+width), simd.Hash3(uint32(k))
			w.starts.Set(i)
			if n++; i == from && i > 0 && marks.Has(text[i-1]) { // a script without spaces needs none after a stop
				w.stops.Set(i - 1)
			}
		} else {
			if k.class() == fullStop {
				w.stops.Set(i)
			}
			for j := i; j < i+width; j++ {
				w.inWord.Clear(j)
			}
		}
		i += width
		start = i
	}
	if size > 0 {
		w.Start[n], w.End[n], w.Hash[n] = int32(start), int32(to), simd.Hash(key, size)
		w.starts.Set(start)
		n++
	}
	return n
}

func (w *Words) ascii(from, to int) bool {
	var all uint64
	for i := from; i < to; i += 8 {
		all |= binary.LittleEndian.Uint64(w.Text[min(i, to-8):])
	}
	return all&0x8080808080808080 == 0
}

// DecodeRune is utf8.DecodeRune at b[i:].
func DecodeRune(b []byte, i int) (rune, int) {
	return utf8.DecodeRune(b[i:])
}

// HashWord returns the hash that Split gives to word, which must be one word.
func HashWord(word []byte) uint64 {
	var room [96]byte
	key := AppendKey(room[:0], word)
	return simd.Hash(append(key, make([]byte, 16)...), len(key))
}

// AppendKey appends the bytes that stand for some letters and digits in a word's simd.Hash.
func AppendKey(key, letters []byte) []byte {
	for i := 0; i < len(letters); {
		if letters[i] < utf8.RuneSelf {
			key = append(key, letters[i])
			i++
			continue
		}
		r, width := DecodeRune(letters, i)
		for k := keyFor(r) & 0xFFFFFF; k != 0; k >>= 8 {
			key = append(key, byte(k))
		}
		i += width
	}
	return key
}

// Hashes returns the hashes of the words of s, after compatibility folding.
func Hashes(s string) []uint64 {
	var w Words
	w.Split([]byte(norm.NFKC.String(s)))
	return w.Hash
}
