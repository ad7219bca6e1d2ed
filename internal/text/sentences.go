package text

import "bytes"

// Sentence is the words [From, To).
type Sentence struct{ From, To int }

const (
	// Lines and strings shorter than minWords are gathered, so that no layout leaves the model single words.
	minWords = 3
	// A sentence is cut once it has softWords words and softBytes bytes, or maxWords words.
	softWords, softBytes = 40, 200
	maxWords               = 72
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
// A line break that may be a wrap is taken for one if it is in prose: the break before or after
// it is a wrap, its line has a full stop in it, or its sentence goes on to one.
func (w *Words) findBreaks() []int32 {
	if w.Len() == 0 {
		return nil
	}
	list, n := w.candidates(), 0
	doubtful := 0  // how many of the last breaks in list[:n] may be wraps
	prose := false // whether this line is known to be prose
	unwrap := func(i int) {
		for ; doubtful > 0 && i-int(list[n-1]) < maxWords; doubtful-- {
			n--
		}
		doubtful = 0
	}
	for _, word := range list {
		i := int(word)
		switch gap := w.Gap(i); {
		case gap < GapLine || i == 0:
			continue
		case gap == GapSentence:
			unwrap(i)
			prose = w.lineEnds.Next(int(w.End[i-1]), int(w.Start[i])) == int(w.Start[i])
		case gap == GapBlock:
			if doubtful == 1 && w.runsOver(int(list[n-1])) {
				n--
			}
			doubtful, prose = 0, false
		default:
			switch kind := w.lineBreak(i); {
			case kind == wraps, kind == maybeWraps && prose:
				unwrap(i)
				prose = kind == wraps || smallStarts.Has(w.Text[w.Start[i]]) || w.Text[w.Start[i]] >= 0xE0
				continue
			case kind == maybeWraps:
				doubtful++
			default:
				doubtful, prose = 0, false
			}
		}
		list[n] = word
		n++
	}
	if doubtful > 0 && w.endsInStop() || doubtful == 1 && w.runsOver(int(list[n-1])) {
		unwrap(w.Len())
	}
	return append(list[:n], int32(w.Len()))
}

// runsOver reports whether word i, which starts the last line of a paragraph, follows one that no title ends in.
func (w *Words) runsOver(i int) bool {
	return !IsUpper(w.Text[w.Start[i-1]]) && !IsDigit(w.Text[w.Start[i-1]])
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
