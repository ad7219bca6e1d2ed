package allow

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Finder finds the allowed passages in the windows of one text. It is not safe for concurrent use.
type Finder struct {
	// Echoes is set after Reset for a second reading of a document, in which they count as allowed.
	Echoes Echoes

	sets         []*Set
	kind, source string

	form []byte
	// left is the work, in words, that this window may still take.
	left int
}

// Match is an allowed passage in a window.
type Match struct {
	Entry *Entry
	// Runs are its words: one run, unless comments or attributes were put between its paragraphs.
	Runs []text.Sentence
	// Echo says that they only repeat a passage that the document has in the open. Its Entry is empty.
	Echo bool
}

// Reset readies f for a text of the kind and from the source. Any of the sets may be nil.
func (f *Finder) Reset(kind, source string, sets ...*Set) {
	clear(f.sets)
	f.kind, f.source, f.sets, f.Echoes = kind, source, f.sets[:0], nil
	for _, s := range sets {
		if s.Len() > 0 {
			f.sets = append(f.sets, s)
		}
	}
}

// Longest returns the words of the longest passage, or 0 if there is none to find.
func (f *Finder) Longest() (words int) {
	const dates = 32 // A date counts as one word, and may be several.
	for _, s := range f.sets {
		words = max(words, s.longest+dates)
	}
	return words
}

// Open starts on a window. A text that opens passages over and over, and finishes none, could have
// each of its words read a thousand times. So the work is bounded, and past that nothing is allowed.
func (f *Finder) Open(w *text.Window) {
	const readings = 16
	f.left = readings * (w.Words.Len() + MaxWords)
}

// Find appends the passages that start in the words [from, to). They may overlap.
func (f *Finder) Find(dst []Match, w *text.Window, from, to int) []Match {
	if from = max(from, 0); len(f.Echoes) > 0 {
		dst = f.Echoes.find(dst, &w.Words, from, to)
	}
	for _, s := range w.Sentences[w.SentenceAt(from):] {
		if s.From >= to {
			break
		}
		for i := max(s.From, from); i < min(s.To, to); i++ {
			if i > s.From && !partsSentence(&w.Words, i) && !startsValue(&w.Words, i) {
				continue
			}
			anchor := anchorAt(&w.Words, i)
			for _, set := range f.sets {
				if lengths := set.lengths[anchor]; lengths != nil {
					dst = f.try(dst, set, newReader(w, i, f.form), anchor, lengths)
				}
			}
		}
	}
	return dst
}

// try reads on to each of the lengths, and appends what is allowed there.
func (f *Finder) try(dst []Match, set *Set, r reader, anchor uint32, lengths []int) []Match {
	defer func() { f.form, f.left = r.form, f.left-r.work }()
	for _, length := range lengths {
		for r.length < length {
			if r.at == r.w.Words.Len() || r.work > f.left {
				return dst
			}
			r.next()
		}
		if !isEdge(r.w, r.at) {
			continue
		}
		entries := set.entries[r.fingerprint(anchor)]
		if i := slices.IndexFunc(entries, func(e *Entry) bool { return e.applies(f.kind, f.source) }); i >= 0 {
			dst = append(dst, Match{Entry: entries[i], Runs: slices.Clone(r.runs)})
		}
	}
	return dst
}

// isEdge reports whether a passage may start with word i, or end before it. Anywhere else, words were added to it.
func isEdge(w *text.Window, i int) bool {
	return i == w.Words.Len() || w.Sentences[w.SentenceAt(i)].From == i || partsSentence(&w.Words, i)
}

// startsValue reports whether word i opens the value of a field, as in a calendar's "SUMMARY:Please".
func startsValue(w *text.Words, i int) bool {
	return string(gapBefore(w, i)) == ":" && text.IsUpper(w.Text[w.Start[i]])
}

// partsSentence reports whether a reader would see something new start with word i, though the scanner may
// take it for more of one sentence: it gathers short lines, and guesses at wraps and abbreviations.
func partsSentence(w *text.Words, i int) bool {
	gap := gapBefore(w, i)
	if len(gap) == 0 || len(gap) == 1 && gap[0] != '\n' && gap[0] != '\r' {
		return false
	}
	first, _ := utf8.DecodeRune(w.Word(i))
	switch kind := w.Gap(i); {
	case kind >= text.GapBlock:
		return true
	case unicode.IsLower(first):
		return false
	default:
		return kind == text.GapLine || bytes.ContainsAny(gap, ".!?|•·") && bytes.ContainsFunc(gap, unicode.IsSpace)
	}
}
