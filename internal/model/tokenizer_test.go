package model

import (
	"bytes"
	"slices"
	"testing"
)

func splitIDs(text []byte) []uint16 {
	return new(tokenizer).split(&embeddedNetwork().vocabulary, text)
}

func TestTokenizerMatchesPython(t *testing.T) {
	for _, c := range parityCases(t) {
		if got, want := splitIDs([]byte(c.Text)), c.IDs[1:len(c.IDs)-1]; !slices.Equal(got, want) {
			t.Errorf("%q:\n got %v\nwant %v", c.Text, got, want)
		}
	}
}

func TestTokenizerReadsInvalidBytesAsUnknown(t *testing.T) {
	got, want := splitIDs([]byte("the\xff\xe2\x96end")), splitIDs([]byte("the\U0010fffdend"))
	if !slices.Equal(got, want) || !slices.Contains(got, unknownID) {
		t.Errorf("got %v, want %v with an unknown piece", got, want)
	}
}

func TestTokenizerReadsAllOfALongWord(t *testing.T) {
	const repeats = 100_000
	if got := len(splitIDs(bytes.Repeat([]byte("q7/"), repeats))); got < repeats {
		t.Errorf("%d pieces for %d repeats", got, repeats)
	}
}

func FuzzTokenizer(f *testing.F) {
	for _, c := range parityCases(f) {
		f.Add([]byte(c.Text), []byte("\xf0\x9f word\xc2"))
	}
	v := &embeddedNetwork().vocabulary
	var reused tokenizer
	f.Fuzz(func(t *testing.T, first, second []byte) {
		text := slices.Concat(first, []byte(" "), second)
		got := reused.split(v, text)
		if want := append(splitIDs(first), splitIDs(second)...); !slices.Equal(got, want) {
			t.Errorf("together %v, apart %v", got, want)
		}
		if len(got) > len(text)+1 {
			t.Errorf("%d pieces from %d bytes", len(got), len(text))
		}
		for _, id := range got {
			if id < unknownID || int(id) >= len(v.scores) {
				t.Errorf("text gave id %d", id)
			}
		}
	})
}

func BenchmarkTokenizer(b *testing.B) {
	var text []byte
	for _, c := range parityCases(b) {
		text = append(append(text, c.Text...), ' ')
	}
	var t tokenizer
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		t.split(&embeddedNetwork().vocabulary, text)
	}
}
