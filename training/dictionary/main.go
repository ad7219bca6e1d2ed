// Command dictionary prints the word list of internal/text from the text on its standard input:
// JSON Lines records with "text" and "source".
//
// A word's score is the number of records that use it in prose, with each source's
// share damped so that one repository's jargon stays out.
package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

const size = 32000

type entry struct {
	spelling string
	uses     map[string]int
	score    float64
}

func main() {
	entries := map[uint64]*entry{}
	var words text.Words
	for in := json.NewDecoder(bufio.NewReader(os.Stdin)); ; {
		var record struct{ Text, Source string }
		if err := in.Decode(&record); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		words.Split([]byte(record.Text))
		for i, hash := range words.Hash {
			if !inProse(&words, i) {
				continue
			}
			if entries[hash] == nil {
				entries[hash] = &entry{spelling: strings.ToLower(string(words.Word(i))), uses: map[string]int{}}
			}
			entries[hash].uses[record.Source]++
		}
	}
	list := slices.Collect(maps.Values(entries))
	for _, e := range list {
		for _, n := range slices.Sorted(maps.Values(e.uses)) {
			e.score += math.Sqrt(float64(n))
		}
		// Short strings turn up by chance, and would let any run of letters pass for words.
		if n := utf8.RuneCountInString(e.spelling); n < 4 && e.score < float64(int(160)>>(2*n-2)) && len(e.spelling) == n {
			e.score = 0
		}
	}
	slices.SortFunc(list, func(a, b *entry) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.spelling, b.spelling))
	})
	for _, e := range list[:min(size, len(list))] {
		fmt.Println(e.spelling)
	}
}

// inProse reports whether word i is made of letters, is not an acronym or an identifier,
// and stands between a space and a space or punctuation.
func inProse(w *text.Words, i int) bool {
	word := string(w.Word(i))
	first, width := utf8.DecodeRuneInString(word)
	end := int(w.End[i])
	after := text.At(w.Text, end)
	return text.IsLetter(first) && utf8.RuneCountInString(word) <= 20 &&
		!strings.ContainsFunc(word, unicode.IsDigit) && !strings.ContainsFunc(word[width:], unicode.IsUpper) &&
		text.At(w.Text, int(w.Start[i])-1) <= ' ' &&
		(after <= ' ' || text.OneOf(after, ".,:!?") && text.At(w.Text, end+1) <= ' ')
}
