package text

import (
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Sentence is the words [From, To).
type Sentence struct{ From, To int }

const (
	// Lines and strings shorter than minWords are gathered, so that no layout leaves the model single words.
	minWords = 3
	// A sentence is cut once it has softWords words and softBytes bytes, or maxWords words.
	softWords, softBytes = 40, 200
	maxWords             = 72
)

// Sentences cuts the words into sentences, which leave no word out. It reuses dst's memory.
func (w *Words) Sentences(dst []Sentence) []Sentence {
	dst = dst[:0]
	from, gathered := 0, softWords // the words of the last sentence, if a short one may join it
	for _, end := range w.findBreaks() {
		to := int(end)
		size := to - from
		if size > softWords {
			dst, from, gathered = w.cut(dst, from, to), to, softWords
			continue
		}
		// Whether lines are short cannot be foreseen, so these conditions only move values.
		if size >= minWords {
			gathered = softWords
		}
		joins := 0
		if gathered+size <= softWords {
			joins = 1
		}
		gathered = gathered*joins + size
		dst = append(dst[:len(dst)-joins], Sentence{to - gathered, to})
		if size >= minWords {
			gathered = softWords
		}
		from = to
	}
	return dst
}

// breaks reports whether word i starts a sentence or a line of its own.
func (w *Words) breaks(i int) bool {
	gap := w.Gap(i)
	return gap > GapLine || gap == GapLine && !w.wrapped(i)
}

// wrapped reports whether word i, the first on its line, goes on with the sentence above: prose does so
// in lower case, and so does text that has one word to a line.
func (w *Words) wrapped(i int) bool {
	start := w.Start[i]
	if !wrapPoints.Has(w.Text[w.End[i-1]]) || !IsSpace(w.Text[start-1]) {
		return false
	}
	return smallStarts.Has(w.Text[start]) || OneOf(At(w.Text, int(w.Start[i-1])-1), "\n\x00") && At(w.Text, int(w.End[i])) != ' '
}

var (
	smallStarts = simd.SetFunc(func(c byte) bool { return IsLower(c) || c >= 0xC3 && c < 0xE0 })
	wrapPoints  = simd.SetFunc(func(c byte) bool { return IsSpace(c) || c == ',' })
	marks       = simd.SetOf(".!?")

	punctuation = simd.ClassesOf(simd.SetOf("\r"), simd.SetOf("\n"), marks, closers, quotes, simd.SetOf(",:"), wrapPoints, smallStarts)
)

// The classes of punctuation.
const (
	isReturn = iota
	isLineFeed
	isMark
	isCloser
	isQuote
	isCommaOrColon
	isWrapPoint
	isSmall
)

// stretch describes the words that start in 64 bytes.
type stretch struct {
	starts, sure uint64
	before       int // words that start earlier
}

// findBreaks lists the words for which breaks is true, and then the number of words.
// The masks settle nearly all of them.
func (w *Words) findBreaks() []int32 {
	w.edges = simd.Places(w.edges, w.markBreaks())
	text, list, n := w.Text, w.edges, 0
	for _, at := range list {
		s := &w.stretches[at>>6]
		i := s.before + bits.OnesCount64(s.starts&(1<<(at&63)-1))
		after := int(w.End[i])
		alone := marks.Has(At(text, after)) && At(text, after+1) <= ' '
		if i > 0 && (s.sure>>(at&63)&1 != 0 && !alone || w.breaks(i)) {
			list[n] = int32(i)
			n++
		}
	}
	if w.Len() == 0 {
		return nil
	}
	return append(list[:n], int32(w.Len()))
}

// markBreaks marks the words at which breaks may be true. It notes in w.stretches
// those at which it is, unless they are sentences of one word.
func (w *Words) markBreaks() simd.Bits {
	w.blocks = simd.Classify(w.blocks, w.Text, punctuation)
	n := len(w.inWord) - 1
	w.stretches, w.scratch = slices.Grow(w.stretches[:0], n)[:n], slices.Grow(w.scratch[:0], n)[:n]
	blocks, inWord, stretches, maybe := w.blocks[:n], w.inWord[:n], w.stretches, w.scratch

	var carry struct{ line, blank, wrap, strings, stop, sureStop uint64 }
	last, lastIn, before := new(simd.Block), uint64(0), 0
	for k := range blocks {
		b, in, starts := &blocks[k], inWord[k], w.starts[k]
		gaps := ^in
		behind := func(class int) uint64 { return b[class]<<1 | last[class]>>63 }
		// Adding a gap's mask to a mark inside it carries the mark to the next word.
		// It also leaves set each mark of a gap but the first.
		var line, blank, wrap, strings, stop, sureStop uint64
		lineEnds := b[isReturn] | b[isLineFeed]&^behind(isReturn)
		line, carry.line = bits.Add64(gaps, lineEnds, carry.line)
		blank, carry.blank = bits.Add64(gaps, line&lineEnds, carry.blank)
		wrap, carry.wrap = bits.Add64(gaps, b[isWrapPoint]&(in<<1|lastIn>>63), carry.wrap)
		wrap &= behind(isWrapPoint) &^ behind(isCommaOrColon)
		strings, carry.strings = bits.Add64(gaps, b[isCommaOrColon]&behind(isCloser), carry.strings)

		space := b[isWrapPoint] &^ b[isCommaOrColon]
		stop, carry.stop = bits.Add64(gaps, w.stops[k]|behind(isMark)&(space|b[isCloser]), carry.stop)
		space &= behind(isMark)
		sureStop, carry.sureStop = bits.Add64(gaps, space&(lineEnds|gaps>>1|in<<2&(b[isSmall]<<3)), carry.sureStop)

		sure := line&^wrap | blank | strings&behind(isQuote) | sureStop
		stretches[k], maybe[k] = stretch{starts, sure, before}, (sure|stop|line&^b[isSmall])&starts
		last, lastIn, before = b, in, before+bits.OnesCount64(starts)
	}
	return maybe
}

// cut appends the words [from, to) as one sentence, or as several that part at clauses.
func (w *Words) cut(dst []Sentence, from, to int) []Sentence {
	for to-from > maxWords || to-from > softWords && w.End[to-1]-w.Start[from] > softBytes {
		at := from + min(softWords, (to-from)/2)
		for i := at; i > at-8; i-- {
			if w.Start[i]-w.End[i-1] > 1 {
				at = i
				break
			}
		}
		dst, from = append(dst, Sentence{from, at}), at
	}
	return append(dst, Sentence{from, to})
}

// Bounds returns the bytes of s, with the punctuation that clings to its ends.
func (w *Words) Bounds(s Sentence) (from, to int) {
	const most = 8
	from, to = int(w.Start[s.From]), int(w.End[s.To-1])
	floor, ceiling := max(from-most, 0), min(to+most, len(w.Text))
	if s.To < len(w.Start) {
		ceiling = min(ceiling, int(w.Start[s.To]))
	}
	for to < ceiling && !IsSpace(w.Text[to]) {
		to++
	}
	// What clings to the word before belongs to its sentence.
	p, before := from, -1
	if s.From > 0 {
		before = int(w.End[s.From-1])
	}
	for p > max(floor, before) && !IsSpace(w.Text[p-1]) {
		p--
	}
	if p > before {
		from = RuneStart(w.Text, p)
	}
	return from, RuneStart(w.Text, to)
}
