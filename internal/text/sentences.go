package text

import (
	"bytes"
	"slices"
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

// findBreaks lists the words that start a sentence or a line of their own, and then the number of words.
//
// A line break that may be a wrap is taken for one if it is in prose: its sentence started on an
// earlier line or in the middle of its own, or goes on to a wrap or a full stop.
func (w *Words) findBreaks() []int32 {
	if w.Len() == 0 {
		return nil
	}
	list, n := w.candidates(), 0
	doubtful := 0 // how many of the last breaks in list[:n] may be wraps
	if len(list) > 0 && candidate(list[0]).word() == 0 {
		list = list[1:]
	}
	for _, c := range list {
		c := candidate(c)
		i := c.word()
		if list[n] = int32(i); c&(breaksPlainly|wrapsPlainly) != 0 && doubtful == 0 {
			n += int(c & breaksPlainly)
			continue
		}
		gap, kind := GapLine, endsLine
		if c&onlyLine == 0 {
			if gap = w.Gap(i); gap < GapLine {
				continue
			}
		}
		if gap == GapLine {
			kind = w.lineBreak(i)
		}
		if kind == maybeWraps && w.midLine(list[:n], i) {
			kind = wraps
		}
		if doubtful > 0 && (kind == wraps || gap == GapSentence || gap == GapBlock && w.runsOver(list[n-doubtful:n])) {
			n, doubtful = n-inReach(list[n-doubtful:n], i), 0
		}
		if kind == wraps {
			continue
		}
		if doubtful++; kind == endsLine {
			doubtful = 0
		}
		list[n] = int32(i)
		n++
	}
	if doubtful > 0 && (w.endsInStop() || w.runsOver(list[n-doubtful:n])) {
		n -= inReach(list[n-doubtful:n], w.Len())
	}
	return append(list[:n], int32(w.Len()))
}

// midLine reports whether the sentence after the last of the breaks starts anywhere but with the line of word i-1.
func (w *Words) midLine(breaks []int32, i int) bool {
	from := w.Start[0]
	if len(breaks) > 0 {
		from = w.Start[breaks[len(breaks)-1]]
	}
	end := int(w.End[i-1])
	return w.starts.Next(w.lineStart(end), end) != int(from)
}

// runsOver reports whether the doubtful breaks at the end of a paragraph are one, after a line that is not in Title Case.
func (w *Words) runsOver(doubtful []int32) bool {
	last := w.Start[max(doubtful[0]-2, 0):doubtful[0]]
	return len(doubtful) == 1 && slices.ContainsFunc(last, func(at int32) bool { return !IsUpper(w.Text[at]) && !IsDigit(w.Text[at]) })
}

// inReach returns how many of the last breaks are near enough to word i to be in one sentence with it.
func inReach(breaks []int32, i int) int {
	first, _ := slices.BinarySearch(breaks, int32(i-maxWords))
	return len(breaks) - first
}

// endsInStop reports whether a full stop or its like follows the last word.
func (w *Words) endsInStop() bool {
	_, to := w.Bounds(Sentence{w.Len() - 1, w.Len()})
	return bytes.ContainsFunc(w.Text[w.End[w.Len()-1]:to], func(r rune) bool { return keyFor(r).class() == fullStop })
}

// cut appends the words [from, to) as one sentence, or as several that part at clauses.
// It counts no white space and no margin, so that wrapping moves no cut.
func (w *Words) cut(dst []Sentence, from, to int) []Sentence {
	for to-from > maxWords || to-from > softWords && w.size(from, to) > softBytes {
		at := from + min(softWords, (to-from)/2)
		for i := at; i > at-8; i-- {
			if end := w.End[i-1]; w.Start[i]-end > 1 && !IsSpace(w.Text[end]) {
				at = i
				break
			}
		}
		dst, from = append(dst, Sentence{from, at}), at
	}
	return append(dst, Sentence{from, to})
}

// size returns the bytes that the words [from, to) take with one space between them, if they need it.
func (w *Words) size(from, to int) (n int32) {
	for i := from; i < to; i++ {
		if n += w.End[i] - w.Start[i]; w.Text[w.Start[i]] < 0xE3 {
			n++
		}
	}
	return n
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
