package allow

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// The months are in English, German, French, Spanish, Italian, Portuguese, Dutch and Russian.
const (
	months = `january february march april may june july august september october november december
		jan feb mar apr jun jul aug sep sept oct nov dec
		januar februar märz mai juni juli oktober dezember
		janvier février mars avril juin juillet août septembre octobre novembre décembre
		enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
		gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
		janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
		januari februari maart mei augustus
		января февраля марта апреля мая июня июля августа сентября октября ноября декабря`
	weekdays = `monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thurs fri sat sun`
	joiners  = `of de at am pm 年 月 日`

	copyright = "©"
)

// dateWork is what a look for a date costs, in words.
const dateWork = 32

// dateWords gives, for each word that a date may hold, what stands for it in a shape.
var dateWords = sync.OnceValue(func() map[uint64]string {
	standIns := map[uint64]string{}
	for standIn, words := range map[string]string{"M": months, "W": weekdays} {
		for _, h := range text.Hashes(words) {
			standIns[h] = standIn
		}
	}
	for word := range strings.FieldsSeq(joiners) {
		standIns[text.HashWord([]byte(word))] = word
	}
	return standIns
})

// inDates reports whether a date could hold word i.
func inDates(w *text.Words, i int) bool {
	const longest = 16 // Longer words can be made to have any hash.
	return w.End[i]-w.Start[i] <= longest && (text.IsDigit(w.Text[w.Start[i]]) || dateWords()[w.Hash[i]] != "")
}

const (
	year, month, day = `(19|20)\d\d`, `(1[0-2]|0?[1-9])`, `(3[01]|[12]\d|0?[1-9])`
	ordinal          = day + `(st|nd|rd|th|er)?`
	clock            = `(t|,? (at )?)[012]?\d:[0-5]\d(:[0-5]\d)?(z| ?[ap]m)?`
)

// Numbers are a date only in a shape that no account's has: 12-03-24 may be a bank's sort code, and 2024 anything.
var (
	dateShapes = shapes(`(W\.?,? )?(` + strings.Join([]string{
		year + `[-/.]` + month + `[-/.]` + day,
		day + `[-/.]` + day + `[-/.]` + year,
		day + `/` + day + `/\d\d`,
		day + `-M-` + year,
		ordinal + `\.? (of |de )?M(\.?,? (de )?` + year + `)?`,
		`M\.? ` + ordinal + `(,? ` + year + `)?`,
		`M\.?,? (de )?` + year,
		year + ` ?年 ?` + month + ` ?月( ?` + day + ` ?日)?`,
	}, "|") + `)(` + clock + `)?`)
	copyrightShapes = shapes(year + `([ -]+` + year + `)?`)
)

// shapes returns the pattern that finds the longest match at the start of a shape.
func shapes(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		re := regexp.MustCompile(`^(` + pattern + `)`)
		re.Longest()
		return re
	})
}

// dateEnd returns the word after the date that starts with word i, or else i. It matches the
// words' shape, such as "W, 4th of M 2027". What is part of an address or of a longer number is no date.
func dateEnd(w *text.Words, i int) int {
	const mostWords, longestGap = 12, 80
	pattern := dateShapes
	if afterCopyright(w, i) {
		pattern = copyrightShapes
	} else if i+1 == w.Len() || !inDates(w, i+1) {
		return i
	}
	shape, ends := make([]byte, 0, 64), make([]int, 0, mostWords)
	for k := i; k < min(i+mostWords, w.Len()) && inDates(w, k) && (k == i || len(gapBefore(w, k)) <= longestGap); k++ {
		if k > i {
			gap := gapBefore(w, k)
			if shape = appendGap(shape, gap); bytes.ContainsFunc(gap, unicode.IsSpace) {
				shape = append(shape, ' ')
			} else if string(gap) == "–" {
				shape = append(shape, '-')
			}
		}
		if standIn := dateWords()[w.Hash[k]]; standIn != "" {
			shape = append(shape, standIn...)
		} else {
			shape = appendFolded(shape, w.Word(k))
		}
		ends = append(ends, len(shape))
	}
	end := i + 1 + slices.Index(ends, len(pattern().Find(shape)))
	if end == i || joined(w, i) || joined(w, end) {
		return i
	}
	return end
}

// afterCopyright reports whether word i stands where a year by itself is a date.
func afterCopyright(w *text.Words, i int) bool {
	return bytes.HasSuffix(bytes.TrimSpace(gapBefore(w, i)), []byte(copyright)) || i > 0 && bytes.EqualFold(w.Word(i-1), []byte("copyright"))
}

// joined reports whether word i and the one before are parts of one address or number.
func joined(w *text.Words, i int) bool {
	if i == 0 || i == w.Len() || w.Text[w.End[i-1]-1] >= utf8.RuneSelf || w.Text[w.Start[i]] >= utf8.RuneSelf {
		return false
	}
	return !bytes.ContainsFunc(gapBefore(w, i), func(r rune) bool { return unicode.IsSpace(r) || r >= utf8.RuneSelf })
}
