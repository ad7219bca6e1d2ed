package markup

import "github.com/promptsieve/promptsieve/internal/text"

// gap is what the syntax dropped since the last text amounts to. Only the strongest counts,
// so that layout never looks like padding.
type gap uint8

const (
	noGap   gap = iota
	seamGap     // an inline tag, which may be inside a word
	spaceGap
	lineGap
	paragraphGap
)

// write puts the gap in dst, before text from offset at, and clears it.
func (g *gap) write(dst *text.Buffer, at int64) {
	switch *g {
	case noGap:
		return
	case seamGap:
		if last := text.At(dst.Text, len(dst.Text)-1); last > ' ' || len(dst.Text) == 0 {
			dst.Standin(nil, text.SeamAt(at))
		}
	default:
		separator := [...]string{spaceGap: " ", lineGap: "\n", paragraphGap: paragraph}[*g]
		if len(dst.Pieces) == 0 {
			dst.Pieces = append(dst.Pieces, text.Piece{Src: at})
		}
		dst.Separate(separator)
	}
	*g = noGap
}
