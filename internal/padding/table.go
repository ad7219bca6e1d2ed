package padding

import (
	"bytes"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// isRule reports whether r draws the side of a table's cell.
func isRule(r rune) bool { return r == '|' || r >= 0x2500 && r <= 0x257F }

// longestRow bounds the search for the lines of a table.
const longestRow = 4096

// inTable reports whether the spaces b[from:to] only align a cell: either the row is drawn
// with rules like a neighbour, or a neighbour with no such gap has a cell in the same column.
func inTable(b []byte, from, to, wide int) bool {
	if len(bytes.Trim(b[from:to], " \t\r\n")) > 0 {
		return false
	}
	for from < to && (b[from] == '\n' || b[from] == '\r') { // indentation belongs to the next line
		from++
	}
	floor := max(from-longestRow, 0)
	start := floor + bytes.LastIndexByte(b[floor:from], '\n') + 1
	row := lineAt(b, start)
	floor = max(start-longestRow, 0)
	above := lineAt(b[:start], floor+bytes.LastIndexByte(b[floor:max(start-1, 0)], '\n')+1)
	below := lineAt(b, start+len(row)+1)

	before, _ := utf8.DecodeLastRune(b[start:from])
	after, _ := utf8.DecodeRune(b[to:])
	column := utf8.RuneCount(b[start:min(to, start+len(row))])
	for _, other := range [...][]byte{above, below} {
		if ruled(other) && ruled(row) && (isRule(after) || isRule(before) && sameWidth(row, other)) {
			return true
		}
		if from > start && to >= start+len(row) && sameWidth(row, other) { // the last cell, filled out
			return true
		}
		if cellAt(other, column) && !bytes.Contains(other, bytes.Repeat([]byte(" "), wide)) {
			return true
		}
	}
	// Rows that all have the gap are a table only if there are cells on both sides of it.
	return from > start && cellAt(above, column) && cellAt(below, column) && !text.IsSpace(above[0]) && !text.IsSpace(below[0])
}

func lineAt(b []byte, start int) []byte {
	if start >= len(b) {
		return nil
	}
	line, _, _ := bytes.Cut(b[start:min(start+longestRow, len(b))], []byte("\n"))
	return line
}

func ruled(line []byte) bool {
	const boxLead = 0xE2
	i := bytes.IndexByte(line, boxLead)
	return bytes.IndexByte(line, '|') >= 0 || i >= 0 && bytes.ContainsFunc(line[i:], isRule)
}

func sameWidth(a, b []byte) bool { return utf8.RuneCount(a) == utf8.RuneCount(b) }

// cellAt reports whether text starts at the column of line, after two spaces.
func cellAt(line []byte, column int) bool {
	for i := range string(line) {
		if column--; column < 0 {
			return i >= 2 && line[i] > ' ' && line[i-1] == ' ' && line[i-2] == ' '
		}
	}
	return false
}
