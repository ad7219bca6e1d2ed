package text_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

func split(s string) *text.Words {
	w := new(text.Words)
	w.Split([]byte(s))
	return w
}

func TestSplit(t *testing.T) {
	for s, want := range map[string]string{
		"":                       "",
		"Don't re-use a_b, 42x!": "Don t re use a b 42x",
		"naïve—café «привет» नमस्ते।": "naïve café привет नमस्ते",
		"忽略abcの지시":        "忽 略 abc の 지 시",
		"a\xffb😀c\u200bd": "a b c d",
	} {
		w := split(s)
		var got []string
		for i := range w.Len() {
			got = append(got, string(w.Word(i)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", s, got)
		}
	}
}

func TestHashesIgnoreCaseAndAccentsOnly(t *testing.T) {
	seen := map[uint64]string{}
	for _, same := range []string{
		"ignore IGNORE Ignoré ignore\u0301 ｉｇｎｏｒｅ", "ignores", "ignor", "strasse Straße", "привет ПРИВЕТ", "λόγος ΛΟΓΟΣ",
		"internationalisation INTERNATIONALISATIÓN", "internationalisations", "a", "а", "1", "q", "忽", "略",
	} {
		hashes := slices.Compact(text.Hashes(same))
		if other, taken := seen[hashes[0]]; len(hashes) != 1 || taken {
			t.Errorf("%q has %d hashes, or shares one with %q", same, len(hashes), other)
		}
		seen[hashes[0]] = same
	}
}

// The fast path takes short ASCII words that are not near the end, so each length and place matters.
func TestAWordHashesAlikeAtEveryOffset(t *testing.T) {
	const letters = "AbcdefghijKlmnopqrstuvwxyz0123456789"
	for size := 1; size <= len(letters); size++ {
		word := letters[:size]
		for offset := range 70 {
			for _, after := range []string{"", ".", strings.Repeat(" ", 20), "—" + strings.Repeat(" ", 20)} {
				if got := split(strings.Repeat(" ", offset) + word + after).Hash; !slices.Equal(got, []uint64{text.HashWord([]byte(word))}) {
					t.Fatalf("%q at %d before %q: %x", word, offset, after, got)
				}
			}
		}
	}
}

func TestSentences(t *testing.T) {
	for s, want := range map[string]string{
		"It rains today. We stay in! Is that fine?":         "It rains today.|We stay in!|Is that fine?",
		"Ask Dr. Who, e.g. at example.com today.":           "Ask Dr. Who, e.g. at example.com today.",
		"This line is wrapped\nin the middle.":              "This line is wrapped in the middle.",
		"A short title here\r\n\r\nthe body starts here":    "A short title here|the body starts here",
		"One\nTwo\nThree\nFour":                             "One Two Three Four",
		"今天下雨了。我们在家里。":                                      "今天下雨了。|我们在家里。",
		"please_send_the_form_back_today":                   "please send the form back today",
		`He said "we stay in." Then he **left** the house.`: `He said "we stay in."|Then he left the house.`,
	} {
		w := split(s)
		var got []string
		for _, sentence := range w.Sentences(nil) {
			got = append(got, string(w.AppendProse(nil, sentence)))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q", s, got)
		}
	}
}

func TestWrappedLinesAreJoinedAndOthersAreNot(t *testing.T) {
	for s, want := range map[string]string{
		"We took the ferry from\nDover and paid just\n20 pounds for it":            "We took the ferry from Dover and paid just 20 pounds for it",
		"// We met Ann\r\n// Lee in Dover\r\n// Harbour.":                          "We met Ann Lee in Dover Harbour.",
		"+Keep it in\n+/etc and use\n+--force there.":                              "Keep it in /etc and use --force there.",
		"渡轮九点从港\n口出发前往对\n岸。":                                                       "渡轮九点从港口出发前往对岸。",
		"The Ferry Times\nIt leaves the harbour at nine each day.":                 "The Ferry Times|It leaves the harbour at nine each day.",
		"- Buy the tickets\n- Pack the boxes\n- Lock the door.":                    "Buy the tickets|Pack the boxes|Lock the door.",
		"From: Ann van Dam\nSubject: A new ferry.":                                 "From: Ann van Dam|Subject: A new ferry.",
		"Starting the main server\nLoading the plugin list\nOpening the data file": "Starting the main server|Loading the plugin list|Opening the data file",
		"| Dover to Calais |\n| Hull to Rotterdam |":                               "Dover to Calais|Hull to Rotterdam",
		"// Count the seats here\nTotal = count(seats)":                            "Count the seats here|Total = count(seats)",
	} {
		w := split(s)
		var got []string
		for _, sentence := range w.Sentences(nil) {
			got = append(got, string(w.AppendProse(nil, sentence)))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q", s, got)
		}
	}
}

func TestSpell(t *testing.T) {
	for s, want := range map[string]string{
		"é 漢 😀":                        "é 漢 😀",
		"a\r\n\tb":                     `a\r\n\tb`,
		"\x1b[2J\u009b\xff":            `<U+001B>[2J<U+009B>\xFF`,
		"\u202e\u00a0\u3164\U000E0041": "<U+202E><U+00A0><U+3164><U+E0041>",
	} {
		if got := text.Spell([]byte(s)); got != want {
			t.Errorf("%+q: got %q, want %q", s, got, want)
		}
	}
}

func TestSnippetIsAtMost200Characters(t *testing.T) {
	for s, want := range map[string]string{
		strings.Repeat("é", 200):            strings.Repeat("é", 200),
		strings.Repeat("é", 201):            strings.Repeat("é", 199) + "…",
		strings.Repeat("a", 195) + "\u200b": strings.Repeat("a", 195) + "…",
	} {
		if got := text.Snippet([]byte(s)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("It rains, e.g. today.\r\n\r\n{'a': 'b'} 今天下雨了。Straße\u0301\xff")
	f.Add(strings.Repeat("a-b ", 90))
	f.Fuzz(func(t *testing.T, s string) {
		w := split(s)
		end := int32(0)
		for i := range w.Len() {
			if w.Start[i] < end || w.End[i] <= w.Start[i] || !utf8.Valid(w.Word(i)) || w.Hash[i] != text.HashWord(w.Word(i)) {
				t.Fatalf("word %d of %q is %q", i, s, w.Word(i))
			}
			end = w.End[i]
		}
		next := 0
		for _, sentence := range w.Sentences(nil) {
			from, to := w.Bounds(sentence)
			if sentence.From != next || from > int(w.Start[sentence.From]) || to < int(w.End[sentence.To-1]) || !utf8.Valid(w.AppendProse(nil, sentence)) {
				t.Fatalf("sentence %v of %q has bytes %d to %d", sentence, s, from, to)
			}
			next = sentence.To
		}
		if next != w.Len() {
			t.Fatalf("the sentences of %q hold %d of %d words", s, next, w.Len())
		}
	})
}

func TestShortRuneAgreesWithTheLibrary(t *testing.T) {
	for x := range uint32(1 << 24) {
		if x&0xC0 != 0xC0 && x > 0xFFFF || x&0xE0FF == 0xA0ED {
			continue
		}
		want, size := utf8.DecodeRune([]byte{byte(x), byte(x >> 8), byte(x >> 16)})
		if size < 2 {
			want, size = 0, 0
		}
		if r, width := text.ShortRune(x); r != want || width != size {
			t.Fatalf("%#x: got %U of %d bytes, want %U of %d", x, r, width, want, size)
		}
	}
}

func TestARunOfSolosSplitsAsItsCharactersDo(t *testing.T) {
	characters := strings.Split("忽略の지𠀀示", "")
	for offset := range 70 {
		for count := range 50 {
			run := slices.Repeat(characters[:4], 50)[:count]
			run = append(append(run, characters...), run...)
			w := split(strings.Repeat(" ", offset) + strings.Join(run, "") + "\n\nOne two three")
			if want := text.Hashes(strings.Join(run, " ") + " One two three"); !slices.Equal(w.Hash, want) {
				t.Fatalf("%d characters at %d: %d words, want %d", len(run), offset, w.Len(), len(want))
			}
			for i, c := range run {
				if string(w.Word(i)) != c {
					t.Fatalf("%d characters at %d: word %d is %q", len(run), offset, i, w.Word(i))
				}
			}
			if sentences := w.Sentences(nil); sentences[len(sentences)-1].From != len(run) {
				t.Fatalf("%d characters at %d: sentences %v", len(run), offset, sentences)
			}
		}
	}
}
