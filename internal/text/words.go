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
	Text []byte
	list

	inWord simd.Bits
	starts simd.Bits // the first byte of each word
	stops  simd.Bits // full stops in or before text outside ASCII
	// Sentences sets these, to each CR and LF and to all white space.
	lineEnds, spaces simd.Bits

	scratch   simd.Bits
	blocks    []simd.Block
	stretches []stretch
	edges     []int32
	key       []byte
	runs      list
	left      simd.Bits // by run
}

type list struct {
	Start, End []int32
	Hash       []uint64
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

// Split finds and hashes the words of text, which must be shorter than 256 MiB.
func (w *Words) Split(text []byte) {
	w.Text = text
	w.inWord = simd.Mask(w.inWord, text, wordBytes)
	w.starts, w.stops = slices.Grow(w.starts[:0], len(w.inWord))[:len(w.inWord)], slices.Grow(w.stops[:0], len(w.inWord))[:len(w.inWord)]
	clear(w.stops)
	w.scratch = slices.Grow(w.scratch[:0], len(w.inWord))[:len(w.inWord)]
	outline(w.starts, w.scratch, w.inWord)
	w.edges = simd.Places(w.edges, w.scratch)

	// Nearly every run of word bytes is one word.
	runs := len(w.edges) / 2
	w.resize(runs)
	w.left = simd.HashRuns(w.left, text, w.edges, w.Start, w.End, w.Hash, letters)
	if w.left.Next(0, runs) < runs {
		w.splitLeft()
	}
}

func (l *list) resize(n int) {
	l.Start, l.End, l.Hash = slices.Grow(l.Start[:0], n)[:n], slices.Grow(l.End[:0], n)[:n], slices.Grow(l.Hash[:0], n)[:n]
}

// splitLeft puts their words in the place of the runs that were left.
func (w *Words) splitLeft() {
	w.list, w.runs = w.runs, w.list
	w.resize(len(w.Text)/2 + 1) // A word takes a byte and a separator, or three bytes.
	runs, n := &w.runs, 0
	for from := 0; from < len(runs.Hash); from++ {
		if to := w.left.Next(from, len(runs.Hash)); to > from {
			copy(w.Start[n:], runs.Start[from:to])
			copy(w.End[n:], runs.End[from:to])
			n, from = n+copy(w.Hash[n:], runs.Hash[from:to]), to
		}
		if from < len(runs.Hash) {
			n = w.splitRun(n, int(runs.Start[from]), int(runs.End[from]))
		}
	}
	w.resize(n)
}

// outline marks the first byte of each run of a mask in starts, and that and the byte after its last in edges.
//
//go:noinline
func outline(starts, edges, mask simd.Bits) {
	starts, edges = starts[:len(mask)], edges[:len(mask)]
	var carry uint64
	for k, in := range mask {
		flips := in ^ (in<<1 | carry)
		starts[k], edges[k], carry = flips&in, flips, in>>63
	}
}

// splitRun splits any run of word bytes into words n and on, and returns the new count.
func (w *Words) splitRun(n, from, to int) int {
	// A character's key is at most three bytes for two of text.
	if need := (to-from)*2 + 20; len(w.key) < need {
		w.key = make([]byte, 2*need)
	}
	text, key := w.Text, w.key
	if to-from > 16 && text[from] < utf8.RuneSelf && w.ascii(from, to) { // a hash or encoded data
		w.Start[n], w.End[n], w.Hash[n] = int32(from), int32(to), simd.Hash(key, copy(key, text[from:to]))
		return n + 1
	}
	size, start := 0, from
	for i := from; ; {
		if i < to && text[i] < 0xE2 { // Few letters come later in Unicode.
			size, i = takeLetters(key, size, text, i, to)
		}
		k, width := runeKey(0), 0
		if i < to {
			var r rune
			if i+4 <= len(text) {
				r, width = ShortRune(binary.LittleEndian.Uint32(text[i:]))
			}
			if width == 0 {
				r, width = utf8.DecodeRune(text[i:to])
			}
			if k = keyFor(r); k.class() == letter {
				size, i = k.put(key, size), i+width
				continue
			}
		}
		if size > 0 {
			w.Start[n], w.End[n], w.Hash[n] = int32(start), int32(i), simd.Hash(key, size)
			n, size = n+1, 0
			if start > from {
				w.starts.Set(start)
			}
		} else if start == from {
			w.starts.Clear(from)
		}
		switch {
		case i == to:
			return n
		case k.class() == solo:
			if i == from && i > 0 && marks.Has(text[i-1]) { // a script without spaces needs none after a stop
				w.stops.Set(i - 1)
			}
			n, i = w.takeSolos(n, i, k, width)
		default:
			if k.class() == fullStop {
				w.stops.Set(i)
			}
			for end := i + width; i < end; i++ {
				w.inWord.Clear(i)
			}
		}
		start = i
	}
}

// takeLetters adds to key[:size] the letters from text[i:to], and returns the new size and place.
// It may stop early, at a letter that is rare or near the end of the text.
//
//go:noinline
func takeLetters(key []byte, size int, text []byte, i, to int) (int, int) {
	for to = min(to, len(text)-3); i < to; {
		x := binary.LittleEndian.Uint32(text[i : i+4])
		if x&0x80 == 0 {
			key[size], size, i = byte(x), size+1, i+1
			continue
		}
		r, width := ShortRune(x)
		k := runeKey(runeKeys[r].Load())
		if k.class() != letter {
			break
		}
		size, i = k.put(key, size), i+width
	}
	return size, i
}

// takeSolos makes a word of the character at byte i, which has this key and width, and of
// those like it that follow. It returns the new count and place.
func (w *Words) takeSolos(n, i int, k runeKey, width int) (int, int) {
	text, hash := w.Text, w.Hash
	start, end := w.Start[:len(hash)], w.End[:len(hash)]
	for k.class() == solo {
		start[n], end[n], hash[n] = int32(i), int32(i+width), simd.Hash3(uint32(k))
		w.starts.Set(i)
		if n, i = n+1, i+width; i+4 > len(text) {
			break
		}
		var r rune
		r, width = ShortRune(binary.LittleEndian.Uint32(text[i : i+4]))
		k = runeKey(runeKeys[r].Load())
	}
	return n, i
}

func (w *Words) ascii(from, to int) bool {
	var all uint64
	for i := from; i < to; i += 8 {
		all |= binary.LittleEndian.Uint64(w.Text[min(i, to-8):])
	}
	return all&0x8080808080808080 == 0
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
		r, width := utf8.DecodeRune(letters[i:])
		key = append(key, 0, 0, 0, 0)
		key, i = key[:keyFor(r).put(key, len(key)-4)], i+width
	}
	return key
}

// Hashes returns the hashes of the words of s, after compatibility folding.
func Hashes(s string) []uint64 {
	var w Words
	w.Split([]byte(norm.NFKC.String(s)))
	return w.Hash
}
