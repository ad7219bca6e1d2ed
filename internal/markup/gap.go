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

var separators = [...]string{spaceGap: " ", lineGap: "\n", paragraphGap: paragraph}

// separate writes the gap if it is white space after some text, and reports whether it did.
func (g gap) separate(dst *text.Buffer) bool {
	if g < spaceGap || len(dst.Pieces) == 0 {
		return false
	}
	dst.Separate(separators[g])
	return true
}

// write puts the gap in dst, before text from offset at, and clears it.
func (g *gap) write(dst *text.Buffer, at int64) {
	switch {
	case *g == seamGap && (len(dst.Text) == 0 || dst.Text[len(dst.Text)-1] > ' '):
		dst.Standin(nil, text.SeamAt(at))
	case *g > seamGap && len(dst.Pieces) == 0:
		dst.Pieces = append(dst.Pieces, text.Piece{Src: at})
	}
	g.separate(dst)
	*g = noGap
}
