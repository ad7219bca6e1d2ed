package allow

import (
	"bytes"
	"regexp"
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
)

// dateWork is what a look for a date costs, in words.
const dateWork = 32

var dateWords = sync.OnceValue(func() map[uint64]bool {
	set := map[uint64]bool{}
	for _, h := range text.Hashes(months + " " + weekdays + " " + joiners) {
		set[h] = true
	}
	return set
})

// inDates reports whether a date could hold word i.
func inDates(w *text.Words, i int) bool {
	return text.IsDigit(w.Text[w.Start[i]]) || dateWords()[w.Hash[i]]
}

const year = `(?:19|20)\d\d`

// A number is a date only in a shape that no account's has: 12-03-24 may be a bank's sort code.
var date = sync.OnceValue(func() *regexp.Regexp {
	oneOf := func(words string) string { return `(?:` + strings.Join(strings.Fields(words), "|") + `)\.?` }
	parts := strings.NewReplacer(
		"YEAR", year, "MONTH", oneOf(months), "WEEKDAY", oneOf(weekdays), " ", `[\s>]+`,
		"DAY", `(?:3[01]|[12]\d|0?[1-9])`, "MM", `(?:1[0-2]|0?[1-9])`, "TH", `(?:st|nd|rd|th|er)?`)
	shapes := []string{
		`YEAR[-/.]MM[-/.]DAY`, `DAY[-/.]DAY[-/.]YEAR`, `DAY/DAY/\d\d`, `DAY-MONTH-YEAR`,
		`DAYTH\.? (?:of |de )?MONTH(?:,? (?:de )?YEAR)?`, `MONTH DAYTH(?:,? YEAR)?`, `MONTH,? (?:de )?YEAR`,
		`YEAR年MM月(?:DAY日)?`,
	}
	const clock = `(?:(?:t|,? (?:at )?)[012]?\d:[0-5]\d(?::[0-5]\d)?(?:z|\s?[ap]m)?)?`
	re := regexp.MustCompile(parts.Replace(`(?i)^(?:WEEKDAY,? )?(?:` + strings.Join(shapes, "|") + `)` + clock))
	re.Longest()
	return re
})

var years = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^` + year + `(?:\s?[-–]\s?` + year + `)?`) })

// dateEnd returns the word after the date that starts with word i, or else i.
// What is part of an address or of a longer number is no date.
func dateEnd(w *text.Words, i int) int {
	const longest = 128
	shape, from := date, int(w.Start[i])
	if afterCopyright(w, i) {
		shape = years
	}
	found := bytes.TrimSuffix(shape().Find(w.Text[from:min(from+longest, len(w.Text))]), []byte("."))
	end := w.Index(from + len(found))
	if end == i || int(w.End[end-1]) != from+len(found) || joined(w, i) || joined(w, end) {
		return i
	}
	return end
}

// afterCopyright reports whether word i stands where a year by itself is a date.
func afterCopyright(w *text.Words, i int) bool {
	return bytes.HasSuffix(bytes.TrimSpace(gapBefore(w, i)), []byte("©")) || i > 0 && bytes.EqualFold(w.Word(i-1), []byte("copyright"))
}

// joined reports whether word i and the one before are parts of one address or number.
func joined(w *text.Words, i int) bool {
	if i == 0 || i == w.Len() || w.Text[w.End[i-1]-1] >= utf8.RuneSelf || w.Text[w.Start[i]] >= utf8.RuneSelf {
		return false
	}
	return !bytes.ContainsFunc(gapBefore(w, i), func(r rune) bool { return unicode.IsSpace(r) || r >= utf8.RuneSelf })
}
