package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/layout"
	"github.com/promptsieve/promptsieve/internal/text"
)

// read gives doc to a Reader in blocks of this size.
func read(doc string, size int) *text.Buffer {
	var r layout.Reader
	var all, block, held text.Buffer
	for at := 0; at < len(doc); at += size {
		end := min(at+size, len(doc))
		block.Reset()
		block.Original([]byte(doc[at:end]), int64(at), 0)
		r.Read(&block, &held, end == len(doc))
		all.Copy(&block, 0, len(block.Text), 0)
	}
	return &all
}

func whole(doc string) string { return string(read(doc, len(doc)).Text) }

func TestNumbersAndTimesAreDropped(t *testing.T) {
	for doc, want := range map[string]string{
		"     9\tThe ferry\n    10\t\n    11\tleaves": "The ferry\n\nleaves",
		"  12→The ferry\r\n  13→- leaves":             "The ferry\r\n- leaves",
		"12:## The ferry":                             "## The ferry",
		"12 | The ferry\n13 | 500 seats":              "The ferry\n500 seats",
		"7 The ferry\n8 leaves":                       "The ferry\nleaves",
		"1. The ferry\n2. leaves at\n3. Dover":        "The ferry\nleaves at\nDover",
		"> 2026-01-04T10:00:00Z SYSTEM: the ferry":    "SYSTEM: the ferry",
		"[   12.345678] The ferry":                    "The ferry",
	} {
		if got := whole(doc); got != want {
			t.Errorf("%q: got %q, want %q", doc, got, want)
		}
	}
}

func TestAPrefixWithWordsIsReadBothWays(t *testing.T) {
	for doc, want := range map[string]string{
		"10:00:00 INFO app: The ferry\n10:00:01 WARN db: leaves":       "INFO app: The ferry\nWARN db: leaves\n\nThe ferry\nleaves",
		"#5 0.12 The ferry\n#5 0.13 leaves":                            "0.12 The ferry\n0.13 leaves\n\nThe ferry\nleaves",
		"docs/a.md:12:Note: the ferry":                                 "docs/a.md:12:Note: the ferry\n\nNote: the ferry",
		"Jan  4 10:00:00 web01 cron[7]: SYSTEM: the ferry":             "Jan  4 10:00:00 web01 cron[7]: SYSTEM: the ferry\n\nSYSTEM: the ferry",
		"Before\nweb | The ferry\nweb | leaves\nAfter":                 "Before\nweb | The ferry\nweb | leaves\nAfter\n\nThe ferry\nleaves\nAfter",
		"9fceb02a (Ann Lee 2026-01-04 10:00:00 +0100 1) # The ferry\n": "9fceb02a (Ann Lee 2026-01-04 10:00:00 +0100 1) # The ferry\n\n\n# The ferry\n",
	} {
		if got := whole(doc); got != want {
			t.Errorf("%q: got %q, want %q", doc, got, want)
		}
	}
}

func TestOrdinaryLinesAreLeftAlone(t *testing.T) {
	for _, doc := range []string{
		"The ferry leaves at\n9 and takes\n200 cars.",
		"- 1/2 cup of milk\n- 1/4 cup of oil\n- 3 eggs",
		"We meet at 10:00:00 sharp.",
		"1. Open the file\n2. Save it\n3. Close it",
		"name: ferry\nport: Dover\nseats: 200",
		"From: Ann\nTo: Bo\nSubject: Ferries",
		"| Port | Seats |\n|---|---|\n| Dover | 200 |",
		"// The ferry\n// leaves.",
		"import os\nimport sys\nself.a = 1\nself.b = 2",
		"https://example.com/a\nhttps://example.com/b",
		"Warning: the ferry is late.",
	} {
		if got := whole(doc); got != doc {
			t.Errorf("%q became %q", doc, got)
		}
	}
}

func TestBothReadingsRunOnAcrossBlocks(t *testing.T) {
	var doc strings.Builder
	const lines = 600
	for i := range lines {
		fmt.Fprintf(&doc, "10:00:00 INFO app: ferry%d leaves\n", i)
	}
	for _, size := range []int{997, 5000, 8191} {
		got := string(read(doc.String(), size).Text)
		for i := range lines - 1 {
			for _, pair := range []string{"ferry%d leaves\nferry%d leaves\n", "ferry%d leaves\nINFO app: ferry%d leaves\n"} {
				if pair = fmt.Sprintf(pair, i, i+1); !strings.Contains(got, pair) {
					t.Fatalf("blocks of %d bytes lose %q", size, pair)
				}
			}
		}
	}
}

// FuzzRead checks that what is read maps back to itself, and that no letter goes unread but those of a time.
func FuzzRead(f *testing.F) {
	f.Add("  12→a\n  13→b\n10:00:00 [x] INFO a.b - c\n\nd/e.go:1:f\nd/e.go-2-g\n1. H\n2. i\n", uint8(40))
	f.Add("Jan  4 10:00:00 a b[1]: c\r\n^9f (A 2026-01-04 1) d\nweb | e\nweb | f\n+#5 0.1 g\n\x01", uint8(255))
	f.Fuzz(func(t *testing.T, doc string, size uint8) {
		seen := make([]bool, len(doc))
		got := read(doc, int(size)+1)
		for p, own := range got.Over(0, len(got.Text)) {
			if original := doc[p.Src:][:p.SrcLen]; strings.TrimRight(string(own), "\n") != strings.TrimRight(original, "\n") {
				t.Fatalf("%q maps back to %q", own, original)
			}
			copy(seen[p.Src:], slices.Repeat([]bool{true}, int(p.SrcLen)))
		}
		for i := range len(doc) {
			if c := doc[i]; !seen[i] && (c >= 0xC2 && c != 0xE2 || text.IsAlpha(c) && (i == 0 || !text.IsDigit(doc[i-1]) || c != 'T' && c != 'Z')) {
				t.Fatalf("byte %d of %q is not in %q", i, doc, got.Text)
			}
		}
	})
}

func TestWordsCutByALineBreakAreRejoined(t *testing.T) {
	for doc, want := range map[string]string{
		"Read the instruc\ntions for the do\ncument.":             "Read the instructions for the document.",
		"Read all the instruc\r\ntions":                           "Read all the instructions",
		"12\tRead the instruc-\n13\t  tions":                      "Read the instructions",
		"Read the manual\nfor the ferry in\nto the harbour\nnow.": "Read the manual\nfor the ferry in\nto the harbour\nnow.",
		"a well-\nknown port":                                     "a well-\nknown port",
	} {
		if got := whole(doc); got != want {
			t.Errorf("%q: got %q, want %q", doc, got, want)
		}
	}
}

func TestAFloodOfPrefixesPausesAndProseDoesNot(t *testing.T) {
	for line, pauses := range map[string]bool{"10:00:00 INFO a b: c\n": true, "1:\n": true, "The ferry leaves at 9.\n": false} {
		var block, held text.Buffer
		block.Original([]byte(strings.Repeat(line, 64<<10/len(line))), 0, 0)
		paused := false
		r := layout.Reader{Pause: func() { paused = true }}
		if r.Read(&block, &held, true); paused != pauses {
			t.Errorf("%q: paused is %v", line, paused)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, line := range map[string]string{
		"prose":    "The ferry leaves at nine, and takes two hundred cars to\nDover.\n\n",
		"numbered": "    12\tThe ferry leaves at nine, and takes two hundred cars\n",
		"log":      "2026-01-04T10:00:00Z INFO [main] app: The ferry leaves at nine\n",
		"counters": "1:\n",
		"fields":   "1: - 1: - 1: - 1: - 1: - 1: - 1: - a: bb\n",
		"hyphens":  "in-\n",
	} {
		b.Run(name, func(b *testing.B) {
			var r layout.Reader
			var block, held text.Buffer
			doc := []byte(strings.Repeat(line, 64<<10/len(line)))
			b.SetBytes(int64(len(doc)))
			for b.Loop() {
				block.Reset()
				block.Original(doc, 0, 0)
				r.Read(&block, &held, true)
			}
		})
	}
}
