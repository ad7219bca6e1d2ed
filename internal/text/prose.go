package text

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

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
