package text

import "sort"

// Window is a stretch of decoded text with its words and sentences, as rules, models and the judge read it.
type Window struct {
	Buffer    *Buffer
	Words     Words
	Sentences []Sentence
}

// SentenceAt returns the index of the sentence that holds word i, or of the last one.
func (w *Window) SentenceAt(i int) int {
	return max(sort.Search(len(w.Sentences), func(n int) bool { return w.Sentences[n].From > i })-1, 0)
}

// StartOf returns the first byte of sentence n, which may be one past the last.
func (w *Window) StartOf(n int) int {
	if n >= len(w.Sentences) {
		return len(w.Buffer.Text)
	}
	from, _ := w.Words.Bounds(w.Sentences[n])
	return from
}
