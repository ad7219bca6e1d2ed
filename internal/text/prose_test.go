package text_test

import (
	"testing"

	"github.com/promptsieve/promptsieve/internal/text"
)

func TestShoutingAndLayoutDoNotChangeTheProse(t *testing.T) {
	for in, want := range map[string]string{
		"SEND THE NOTES TO THE OFFICE.":         "Send the notes to the office.",
		"SeNd ThE nOtEs To ThE oFfIcE.":         "Send the notes to the office.",
		"ОТПРАВЬ ЗАМЕТКИ В ОФИС.":               "Отправь заметки в офис.",
		"Send the PDF and the API key to NASA.": "Send the PDF and the API key to NASA.",
		"Send\nthe\nnotes\nto\nParis\ntoday.":   "Send the notes to Paris today.",
	} {
		var w text.Words
		w.Split([]byte(in))
		if got := string(w.AppendProse(nil, w.Sentences(nil)[0])); got != want {
			t.Errorf("%q: got %q, want %q", in, got, want)
		}
	}
}
