package text

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// AppendProse appends s as the encoder reads it: on one line, without margins or emphasis marks,
// with spaces where punctuation stood in for them, and with very long tokens shortened.
func (w *Words) AppendProse(dst []byte, s Sentence) []byte {
	const longestWord, longestForeign, longestGap = 32, 512, 12
	const longestMark = 2 // "//" is a margin, but "###" may forge a heading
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
		before := w.Text[from:w.Start[i]]
		if i == s.From {
			if w.startsLine(i) && marginEnd(before) <= longestMark {
				before = before[marginEnd(before):]
			}
		} else if end := lineEnd(before); end >= 0 {
			// Han has no spaces for a line break to replace, and nor has a word with a hyphen.
			if gap(before[:end]); !unspaced(w.Word(i-1)) && !unspaced(w.Word(i)) && string(before[:end]) != "-" {
				gap(before[end : end+1])
			}
			before = before[marginEnd(before):]
		}
		gap(before)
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

// startsLine reports whether word i is the first on its line.
func (w *Words) startsLine(i int) bool { return i == 0 || lineEnd(w.Text[w.End[i-1]:w.Start[i]]) >= 0 }

// lineEnd returns the offset of the first CR or LF in a gap, or -1.
func lineEnd(gap []byte) int {
	return slices.IndexFunc(gap, func(c byte) bool { return c == '\n' || c == '\r' })
}

// unspaced reports whether word is a character of Han or kana.
func unspaced(word []byte) bool { return word[0] >= 0xE3 && word[0] < 0xEA }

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
