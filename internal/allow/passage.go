package allow

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Around returns the passage that an entry needs, to allow some sentences of w, and its fingerprint.
// That is the sentences themselves, whole, and with their neighbours if they are too short.
// It reports false, with the sentences alone, if no entry can.
func Around(w *text.Window, sentences text.Sentence) (text.Sentence, Fingerprint, bool) {
	whole := uncut(w, sentences)
	words := whole
	for {
		for !longEnough(&w.Words, words) {
			if !widen(w, &words) {
				return whole, Fingerprint{}, false
			}
		}
		r, err := read(w, words)
		switch {
		case err != nil || len(r.runs) > 1:
			return whole, Fingerprint{}, false
		case r.at == words.To:
			return words, r.fingerprint(anchorAt(&w.Words, words.From)), true
		}
		words.To = w.Sentences[w.SentenceAt(r.at-1)].To // The stop was that of "4. Mai".
	}
}

// uncut adds the rest of a long sentence that was cut for the models, unless it runs on and on.
func uncut(w *text.Window, s text.Sentence) text.Sentence {
	const reach = 100
	from, to := s.From, s.To
	for s.From-from <= reach && w.Words.Gap(from) < text.GapLine {
		from = w.Sentences[w.SentenceAt(from-1)].From
	}
	for to-s.To <= reach && w.Words.Gap(to) < text.GapLine {
		to = w.Sentences[w.SentenceAt(to)].To
	}
	if s.From-from > reach || to-s.To > reach {
		return s
	}
	return text.Sentence{From: from, To: to}
}

// widen adds a sentence to s, from its own paragraph if it can, and reports whether there is one in reach.
func widen(w *text.Window, s *text.Sentence) bool {
	const most = 100
	words := &w.Words
	parted := func(i int) bool { return bytes.Count(gapBefore(words, i), []byte("\n")) > 1 }
	before := s.From > 0 && isAside(w, s.From-1) == isAside(w, s.From)
	after := s.To < words.Len() && isAside(w, s.To) == isAside(w, s.To-1)
	switch {
	case s.To-s.From > most:
		return false
	case after && (!before || !parted(s.To) || parted(s.From)):
		s.To = w.Sentences[w.SentenceAt(s.To)].To
	case before:
		s.From = w.Sentences[w.SentenceAt(s.From-1)].From
	}
	return before || after
}

// Text returns some words of w on one line that is safe to show, cut at 16 KiB.
// As an entry's passage it has their fingerprint, unless it shows what is then taken for markup.
func Text(w *text.Window, words text.Sentence) string {
	const most = 16 << 10
	from, to := w.Words.Bounds(words)
	if bytes.HasSuffix(bytes.TrimSpace(gapBefore(&w.Words, words.From)), []byte(copyright)) {
		from = bytes.LastIndex(w.Words.Text[:w.Words.Start[words.From]], []byte(copyright))
	}
	var line []byte
	for field := range bytes.FieldsSeq(w.Words.Text[from:to]) {
		if line = append(append(line, field[:min(len(field), most+1)]...), ' '); len(line) > most+1 {
			break
		}
	}
	s := text.Spell(bytes.TrimSuffix(line, []byte(" ")))
	if len(s) > most {
		return strings.ToValidUTF8(s[:most-utf8.UTFMax], "") + "…"
	}
	return s
}
