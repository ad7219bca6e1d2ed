package layout

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// rejoin takes out the line breaks that fall inside words: those of a terminal or of fold,
// which cut at a column, and those after a typesetter's hyphen. The masks must be b's.
func (r *Reader) rejoin(b *text.Buffer) {
	src, at := b.Text, 0
	r.out.Reset()
	r.places = simd.Places(r.places, r.cuts)
	for _, place := range r.places {
		end, next := int(place)-1, int(place)
		if src[end-1] == '\r' {
			end--
		}
		if text.At(src, end-1) == '-' {
			end, next = end-1, skipBlanks(src, next)
		} else if !r.atColumn(src, end, next-1) {
			continue
		}
		if r.isOneWord(src, end, next) {
			r.out.Copy(b, at, end, 0)
			at = next
		}
	}
	if at > 0 {
		r.out.Copy(b, at, len(src), 0)
		*b, r.out = r.out, *b
	}
}

// atColumn reports whether the line whose text ends at byte end, and whose line feed is at byte feed, was cut at a column.
// Such lines are equally long. One alone is cut at a round number.
func (r *Reader) atColumn(b []byte, end, feed int) bool {
	before := func(start int) int { return max(start-1, 0) - r.feeds.After(0, start-1) } // the width of the line before
	start := r.feeds.After(0, feed)
	width, above := feed-start, before(start)
	if width < above {
		return false
	}
	if width == above && above >= before(start-1-above) || width > above && (end-start)%10 == 0 {
		return true
	}
	below := r.feeds.Next(feed+1, len(b))
	return below < len(b) && below-feed-1 == width
}

// isOneWord reports whether the letters before byte end and those from byte next on
// make a word that is commoner than one of the two alone.
func (r *Reader) isOneWord(b []byte, end, next int) bool {
	const longest = 20
	from, to := end, next
	for end-from < longest && text.IsAlpha(text.At(b, from-1)) {
		from--
	}
	for to-next < longest && text.IsAlpha(text.At(b, to)) {
		to++
	}
	if from == end || to == next || text.IsUpper(b[next]) && !text.IsUpper(b[end-1]) {
		return false
	}
	r.word = append(append(r.word[:0], b[from:end]...), b[next:to]...)
	rank := text.Rank(text.HashWord(r.word))
	rarer := func(half []byte) bool {
		own := text.Rank(text.HashWord(half))
		return own == 0 || own > rank || len(half) == 1 && !text.OneOf(half[0], "aAI")
	}
	return rank > 0 && (rarer(b[from:end]) || rarer(b[next:to]))
}
