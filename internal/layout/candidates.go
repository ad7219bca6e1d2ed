package layout

import (
	"encoding/binary"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	lineFeeds = simd.SetOf("\n")
	leadBytes = simd.SetFunc(func(c byte) bool { return c == ' ' || c == '\t' || markBytes.Has(c) })
)

// findLines lists the lines of b that may have a prefix, with their fields.
func (r *Reader) findLines(b []byte) {
	r.lines, r.fields = r.lines[:0], r.fields[:0]
	r.mask = simd.Mask(r.mask, b, lineFeeds)
	r.mask.Set(len(b))
	r.ends = simd.Places(r.ends, r.mask)
	start, above, aboveStart := 0, uint32(0), 0
	for n, place := range r.ends {
		end, i := int(place), start
		for i < end && leadBytes.Has(b[i]) {
			i++
		}
		head := uint32(0)
		if i+4 <= end {
			head = binary.LittleEndian.Uint32(b[i:])
		}
		if head == above && head != 0 {
			if last := len(r.lines) - 1; last < 0 || r.lines[last].number < n-1 {
				r.addLine(b, n-1, aboveStart, start-1)
			}
			r.addLine(b, n, start, end)
		} else if opensOddly(b[i:end]) {
			r.addLine(b, n, start, end)
		}
		start, above, aboveStart = end+1, head, start
	}
}

func (r *Reader) addLine(b []byte, number, start, end int) {
	from := len(r.fields)
	r.fields = appendFields(r.fields, b, start, end)
	r.lines = append(r.lines, line{number: number, start: start, end: end, fields: r.fields[from:]})
}

func opensOddly(b []byte) bool {
	i := 0
	for ; i < len(b) && b[i] > ' '; i++ {
		if c := b[i]; text.IsDigit(c) || c == ':' && text.At(b, i+1) > ' ' || c == ']' {
			return true
		} else if stops.Has(c) || c == '(' {
			return false
		}
	}
	c := text.At(b, skipBlanks(b, i))
	return text.IsDigit(c) || c == '|' || c == '[' || c == '(' || text.At(b, i) == '\t' || i > 2 && text.IsUpper(b[i-2]) || i == 4 && b[3] == ',' || i == 3 && keyword(b[:3]) == date
}
