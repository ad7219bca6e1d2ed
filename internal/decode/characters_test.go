package decode

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func TestSyllableAgreesWithTheLibrary(t *testing.T) {
	for r := rune(0xAC00); r <= 0xD7A3; r++ {
		if got := syllable([]byte(norm.NFD.String(string(r)))); got != r {
			t.Fatalf("the jamo of %U give %U", r, got)
		}
	}
	for _, s := range []string{"\u1100", "\u1113\u1161", "\u1100\u1176", "\u1100\u1161\u11a7", "\u1100\u1161\u11a8\u11a8", "は\u3099"} {
		if got := syllable([]byte(s)); got != 0 {
			t.Errorf("%+q gives %U", s, got)
		}
	}
}

// The text round each character is dense enough to take the short cuts of commonScripts.
func TestSurveyMissesNothingThatFolds(t *testing.T) {
	var s surveyor
	for r := rune(utf8.RuneSelf); r <= 0xFFFF; r++ {
		before := strings.Repeat(" ", int(r%3)) + strings.Repeat("жب语", 6+int(r%7))
		places := s.survey([]byte(before + string(r) + "жب语"))
		if listed := len(places) > 0 && int(places[0]) == len(before); listed != (actionFor(r)&mayStay == 0) && actionFor(r)&(lookalike|scriptMark) == 0 {
			t.Fatalf("%U has action %d, and the survey lists %v after %d bytes", r, actionFor(r), places, len(before))
		}
	}
}
