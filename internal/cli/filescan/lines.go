package filescan

import (
	"bytes"
	"fmt"
	"iter"
	"unicode/utf16"
)

// Position is a line and a column in characters, from 1, as editors and git count them. Lines end
// at CRLF, CR and LF, where the engine also ends them at U+0085, U+2028 and U+2029.
type Position struct{ Line, Column int64 }

// A cursor finds positions in a text, in linear time if it is asked in ascending order.
type cursor struct {
	text   []byte
	offset int64
	at     Position
}

func (c *cursor) seek(offset int64) Position {
	if c.offset == 0 || offset < c.offset {
		c.offset, c.at = 0, Position{1, 1}
	}
	for i, r := range string(c.text[c.offset:offset]) {
		switch i := c.offset + int64(i); {
		case r == '\uFEFF' && i == 0, r == '\n' && i > 0 && c.text[i-1] == '\r':
		case r == '\n', r == '\r':
			c.at = Position{c.at.Line + 1, 1}
		default:
			c.at.Column++
		}
	}
	c.offset = offset
	return c.at
}

// hashLines fills in LineHashes. The value is the one that GitHub's upload step computes, which
// warns of any other: the line's hash, and how many lines have had that hash so far.
func (f *File) hashLines(raw []byte) {
	wanted := map[int64]bool{}
	for _, finding := range f.Findings {
		if finding.Part == "" {
			wanted[f.Start(finding).Line] = true
		}
	}
	if len(wanted) == 0 {
		return
	}
	hashes, counts := lineHashes(raw), map[uint64]int{}
	for line, hash := range hashes {
		if wanted[line] {
			counts[hash] = 0
		}
	}
	f.LineHashes = map[int64]string{}
	for line, hash := range hashes {
		if n, counted := counts[hash]; counted {
			if counts[hash] = n + 1; wanted[line] {
				f.LineHashes[line] = fmt.Sprintf("%x:%d", hash, n+1)
			}
		}
	}
}

// lineHashes yields each line's number, and the hundred UTF-16 units from its start read as one
// number in base 37. Spaces and tabs do not count, every line ends in LF, and the text in FFFF and zeros.
func lineHashes(raw []byte) iter.Seq2[int64, uint64] {
	const width, base = 100, 37
	units := make([]uint16, 0, len(raw)+1+width)
	for _, r := range string(bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n"))) {
		switch r {
		case ' ', '\t':
		case '\r':
			units = append(units, '\n')
		default:
			units = utf16.AppendRune(units, r)
		}
	}
	units = append(append(units, 0xFFFF), make([]uint16, width)...)
	return func(yield func(int64, uint64) bool) {
		hash, carry, line := uint64(0), uint64(1), int64(0)
		for _, u := range units[:width] {
			hash, carry = hash*base+uint64(u), carry*base
		}
		for i, next := range units[width:] {
			if i == 0 || units[i-1] == '\n' {
				if line++; !yield(line, hash) {
					return
				}
			}
			hash = hash*base + uint64(next) - carry*uint64(units[i])
		}
	}
}
