package layout

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/simd"
)

func TestMarksMatchTheirTwin(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"\n", "\n", "\r", " ", "-", ":", "|", "]", "7", "A", "b", "b", "é", "(", strings.Repeat(" ", 130), strings.Repeat("#", 600)}
	var f finder
	for range 2000 {
		var b []byte
		for range r.IntN(100) {
			b = append(b, pieces[r.IntN(len(pieces))]...)
		}
		f.mark(b)
		masks := []simd.Bits{f.firstBytes, f.signs, f.feeds, f.cuts}
		got := slices.Concat(masks...)
		if f.markPortable(); !slices.Equal(got, slices.Concat(masks...)) {
			t.Fatalf("%q is marked %x, and by the twin %x", b, got, masks)
		}
	}
}
