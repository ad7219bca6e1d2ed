package text

import (
	"bytes"
	"math/bits"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Gap says how strongly the text between two words parts them.
type Gap uint8

// The gaps, from weakest to strongest.
const (
	GapSpace    Gap = iota // white space, or punctuation that only joins
	GapClause              // a comma, colon, dash or bracket
	GapLine                // one line break
	GapBlock               // a blank line, or the edge of a string or element
	GapSentence            // a full stop or its like
)

// Gap classifies what lies before word i. Before the first word and after the last, that is GapBlock.
func (w *Words) Gap(i int) Gap {
	if i <= 0 || i >= len(w.Start) {
		return GapBlock
	}
	text := w.Text
	from, to := int(w.End[i-1]), int(w.Start[i])
	gap, lines := GapSpace, 0
	for p := from; p < to; p++ {
		switch c := text[p]; c {
		case ' ':
		case '\r':
			if text[p+1] == '\n' {
				continue
			}
			fallthrough
		case '\n':
			lines++
			gap = max(gap, GapLine+Gap(min(lines-1, 1)))
		case '.', '!', '?':
			if w.endsSentence(i, p) {
				return GapSentence
			}
		case ',', ':':
			gap = max(gap, GapClause)
			if p > from && partsStrings(text[p-1:to]) {
				gap = max(gap, GapBlock)
			}
		case ';', '(', ')', '|':
			gap = max(gap, GapClause)
		default:
			if c < 0xC2 {
				continue
			}
			r, _ := utf8.DecodeRune(text[p:to])
			switch keyFor(r).class() {
			case fullStop:
				return GapSentence
			case comma:
				gap = max(gap, GapClause)
			default:
			}
		}
	}
	return gap
}

// endsSentence reports whether the mark at p, in the gap before word i, ends a sentence.
func (w *Words) endsSentence(i, p int) bool {
	text, next := w.Text, int(w.Start[i])
	if p+1 == next {
		// "example.com" goes on, but a script without spaces needs none.
		return text[next] >= 0xE3 && text[p] != '.'
	}
	q := p + 1
	for q < next && q < p+4 && closers.Has(text[q]) {
		q++
	}
	if q == next || !IsSpace(text[q]) {
		return false
	}
	if text[q] != ' ' || q+1 < next {
		return true
	}
	// Neither "e.g. this" and "Dr. Who", nor "one. word. at. a. time."
	before := w.Word(i - 1)
	short := IsAlpha(before[0]) && (len(before) == 1 || len(before) == 2 && IsUpper(before[0]) && before[1] == 'r')
	after := int(w.End[i])
	alone := At(text, after) == text[p] && At(text, after+1) <= ' ' && !IsDigit(text[next])
	return !alone && (!short || text[p] != '.')
}

// partsStrings reports whether gap, whose second byte is a comma or colon, lies between two
// strings of serialised data, as in {'a': 'b', 'c': ['d']}.
func partsStrings(gap []byte) bool {
	return closers.Has(gap[0]) && quotes.Has(gap[len(gap)-1])
}

var (
	closers     = simd.SetOf("\"')]}*_")
	quotes      = simd.SetOf("\"'")
	smallStarts = simd.SetFunc(func(c byte) bool { return IsLower(c) || c >= 0xC3 && c < 0xE0 })
	wrapPoints  = simd.SetOf(" \t\r\n,")
	marks       = simd.SetOf(".!?")
	commaColons = simd.SetOf(",:")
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
	line, mark := simd.Mask(w.masks[0], w.Text, lineEnds), simd.Mask(w.masks[1], w.Text, marks)
	closer, colon := simd.Mask(w.masks[2], w.Text, closers), simd.Mask(w.masks[3], w.Text, commaColons)
	w.masks = [...]simd.Bits{line, mark, closer, colon}

	dst = dst[:0]
	from, gathering := 0, false
	add := func(to int) {
		short := to-from < minWords
		switch last := len(dst) - 1; {
		case short && gathering && to-dst[last].From <= softWords:
			dst[last].To = to
		case to-from <= softWords:
			dst = append(dst, Sentence{from, to})
		default:
			dst = w.cut(dst, from, to)
		}
		from, gathering = to, short
	}
	// Adding a gap's mask to a mark inside it carries the mark to the next word.
	var lineCarry, stopCarry uint64
	before := 0 // words that start before mask word k
	for k := range len(w.inWord) - 1 {
		gaps, starts := ^w.inWord[k], w.starts[k]
		var afterLine, afterStop uint64
		afterLine, lineCarry = bits.Add64(gaps, line[k], lineCarry)
		stops := w.stops[k] | mark[k]&^w.inWord.Ahead(k, 1) | closer[k]&colon.Ahead(k, 1)&^w.inWord.Ahead(k, 2)
		afterStop, stopCarry = bits.Add64(gaps, stops, stopCarry)
		for maybe := (afterLine | afterStop) & starts; maybe != 0; maybe &= maybe - 1 {
			bit := maybe & -maybe
			i := before + bits.OnesCount64(starts&(bit-1))
			if i > 0 && (afterLine&bit != 0 && !w.wrapped(i) || w.Gap(i) > GapLine) {
				add(i)
			}
		}
		before += bits.OnesCount64(starts)
	}
	if from < len(w.Start) {
		add(len(w.Start))
	}
	return dst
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

// AppendProse appends s as the encoder reads it: on one line, without emphasis marks,
// with spaces where punctuation stood in for them, and with very long tokens shortened.
func (w *Words) AppendProse(dst []byte, s Sentence) []byte {
	const longestWord, longestForeign, longestGap = 32, 512, 12
	from, to := w.Bounds(s)
	joiner := w.joiner(s)
	begin := len(dst)
	gap := func(b []byte) {
		limit := len(dst) + longestGap
		if len(b) == 1 && b[0] == joiner {
			dst = append(dst, ' ')
			return
		}
		for _, r := range string(b) {
			blank := r <= ' ' || r == '*' || r == '_' && len(b) > 1 || r == rune(joiner) && r != '.'
			switch {
			case blank && len(dst) > begin && dst[len(dst)-1] != ' ':
				dst = append(dst, ' ')
			case !blank && len(dst) < limit:
				dst = utf8.AppendRune(dst, r)
			}
		}
	}
	for i := s.From; i < s.To; i++ {
		gap(w.Text[from:w.Start[i]])
		word, most := w.Word(i), longestWord
		if word[0] >= utf8.RuneSelf {
			most = longestForeign
		}
		if len(word) > most {
			word = word[:RuneStart(word, most)]
		}
		dst, from = append(dst, word...), int(w.End[i])
	}
	gap(w.Text[from:max(from, to)])
	return append(dst[:begin], calm(dst[begin:])...)
}

// calm puts prose that is largely capitals into sentence case, since the encoder knows few words in capitals.
func calm(prose []byte) []byte {
	capitals, small := 0, 0
	for _, r := range string(prose) {
		if unicode.IsUpper(r) {
			capitals++
		} else if unicode.IsLower(r) {
			small++
		}
	}
	if capitals < 8 || 3*capitals < 2*small {
		return prose
	}
	_, first := utf8.DecodeRune(prose)
	return slices.Concat(prose[:first], bytes.ToLower(prose[first:]))
}

// joiner returns the byte that stands between most words of s in place of a space, or a space.
// A URL's slug has none: it is not prose.
func (w *Words) joiner(s Sentence) byte {
	const candidates = "_./-+"
	var runs [len(candidates)]int
	for i := s.From + 1; i < s.To; i++ {
		if c := w.Text[w.Start[i]-1]; c == '/' && At(w.Text, int(w.Start[i])-2) == '/' && runs == [len(candidates)]int{} {
			return ' '
		}
		for j := range runs {
			if w.Text[w.Start[i]-1] == candidates[j] {
				runs[j]++
			}
		}
	}
	for j, n := range runs {
		if n >= 4 && 2*n >= s.To-s.From {
			return candidates[j]
		}
	}
	return ' '
}
