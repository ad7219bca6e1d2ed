package layout

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// rejoin takes out the line breaks that fall inside words: those of a terminal or of fold,
// which cut at a column, and those after a typesetter's hyphen. r.feeds must be b's.
func (r *Reader) rejoin(b *text.Buffer) {
	src, at := b.Text, 0
	r.out.Reset()
	r.ends = simd.Places(r.ends, r.feeds)
	start, above, column := 0, 0, false
	for n, place := range r.ends {
		feed, below := int(place), 0
		if n+1 < len(r.ends) {
			below = int(r.ends[n+1]) - feed - 1
		}
		end, next, width := feed, feed+1, feed-start
		if text.At(src, end-1) == '\r' {
			end--
		}
		// Lines that are cut at a column are equally long. One alone is cut at a round number.
		column = width == above && (column || width == below) || width > above && (width == below || (end-start)%10 == 0)
		cut := column
		if text.At(src, end-1) == '-' {
			end, next, cut = end-1, skipBlanks(src, next), true
		}
		if cut && r.isOneWord(src, end, next) {
			r.out.Copy(b, at, end, 0)
			at = next
		}
		start, above = feed+1, width
	}
	if at > 0 {
		r.out.Copy(b, at, len(src), 0)
		*b, r.out = r.out, *b
	}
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
