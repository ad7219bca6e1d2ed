package judge

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// markConcealed notes whether e is concealed.
func (j *Judge) markConcealed(e *evidence) {
	window := j.w.Buffer
	hidden, all := 0, 0
	for p, own := range window.Over(e.from, e.to) {
		if all += len(own); j.hides(p) {
			hidden += len(own)
		}
		if !e.disguised && p.Via != 0 && disguises(p, own, window.Text[e.from:e.to], int(p.Pos)-e.from) {
			e.disguised = !e.model() || j.touchesWord(int(p.Pos), int(p.Pos)+len(own))
		}
	}
	e.hidden = 2*hidden > all
}

func (j *Judge) hides(p text.Piece) bool {
	return p.Ctx&text.Hidden != 0 || j.w.Gaps.conceal(p.Src+int64(p.SrcLen))
}

// disguises reports whether a decoded piece, whose text own stands at b[at:], was written to pass a filter.
// Honest text has entities, escapes and wide forms too, but not for plain letters.
func disguises(p text.Piece, own, b []byte, at int) bool {
	switch last := p.Via.Last(); {
	case p.Via.Layers() > 0, last == text.ROT13, last == text.Spacing:
		return true
	case len(own) == 0:
		return last == text.Invisibles && text.IsAlpha(text.At(b, at-1)) && text.IsAlpha(text.At(b, at))
	default: // a ligature is typesetting
		return text.IsAlpha(own[0]) && (len(own) == 1 || last != text.Compatibility)
	}
}

// touchesWord reports whether the bytes [from, to] meet a known word of three bytes or more.
// The model judges a whole sentence, and a disguise in it that reveals no word has hidden nothing.
func (j *Judge) touchesWord(from, to int) bool {
	w := &j.w.Words
	for i := w.Index(from - 1); i < w.Len() && int(w.Start[i]) <= to; i++ {
		if len(w.Word(i)) >= 3 && (text.Rank(w.Hash[i]) > 0 || j.w.Set.Knows(w.Hash[i])) {
			return true
		}
	}
	return false
}

// concealment returns what a signal adds to concealed evidence worth points.
// It grows with the evidence, so that it is nothing by itself.
func concealment(signal *rules.Rule, points float64) float64 {
	const share = 0.6
	if signal == nil {
		return 0
	}
	return min(signal.Weight, share*points)
}

// Gaps holds, in order, the original offsets at which padding that conceals ends.
type Gaps []int64

// gapReach is how many bytes after a padded gap count as hidden: about a screenful.
const gapReach = 2048

// Add notes a gap that ends at this offset.
func (g *Gaps) Add(end int64) {
	at, _ := slices.BinarySearch(*g, end)
	*g = slices.Insert(*g, at, end)
}

// Forget drops the gaps that conceal nothing from this offset on.
func (g *Gaps) Forget(offset int64) {
	*g = slices.DeleteFunc(*g, func(end int64) bool { return end+gapReach < offset })
}

// conceal reports whether padding conceals the text that ends at this offset.
func (g *Gaps) conceal(end int64) bool {
	i, _ := slices.BinarySearch(*g, end)
	return i > 0 && end-(*g)[i-1] <= gapReach
}
