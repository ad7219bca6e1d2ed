package decode

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/text"
)

func TestHintsChangeNoSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	kinds := []string{"abcdefghijklmnopqrstuvwxyzABC+\n", "0123abcdefabcdef ,", "ab. ", "a ж ", "abcdefgh1 A", "word  \n\n"}
	var w rewriter
	hits := map[byte]int{}
	for range 3000 {
		var b text.Buffer
		for range r.IntN(30) {
			kind := strings.Split(kinds[r.IntN(len(kinds))], "")
			for range r.IntN(40) {
				b.Text = append(b.Text, kind[r.IntN(len(kind))]...)
			}
		}
		w.open(&b)
		m := w.marks()
		for hint, find := range map[byte]func(i, end int) int{base64Hint: m.nextBase64, hexHint: m.nextHex, chainHint: m.nextChain, leetHint: m.nextLeet} {
			for i := 0; i <= len(b.Text); i += 1 + r.IntN(32) {
				want := find(i, len(m)-1)
				if got := w.hints.search(m, hint, i, find); got != want {
					t.Fatalf("with hint %d, the search from %d gives %d, want %d, in %q", hint, i, got, want, b.Text)
				}
				if want != nowhere {
					hits[hint]++
				}
			}
		}
	}
	if len(hits) < 4 {
		t.Errorf("some search never found anything: %v", hits)
	}
}
