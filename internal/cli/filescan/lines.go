package filescan

import (
	"bytes"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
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
	passed := c.text[c.offset:offset]
	if c.offset == 0 {
		passed = bytes.TrimPrefix(passed, []byte("\uFEFF"))
	} else if c.text[c.offset-1] == '\r' {
		passed = bytes.TrimPrefix(passed, []byte("\n"))
	}
	lines := bytes.Count(passed, []byte("\n"))
	if returns := bytes.Count(passed, []byte("\r")); returns > 0 {
		lines += returns - bytes.Count(passed, []byte("\r\n"))
	}
	if lines > 0 {
		c.at, passed = Position{c.at.Line + int64(lines), 1}, passed[bytes.LastIndexAny(passed, "\r\n")+1:]
	}
	c.at.Column += int64(utf8.RuneCount(passed))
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
	for line := range wanted {
		if line <= int64(len(hashes)) {
			counts[hashes[line-1]] = 0
		}
	}
	f.LineHashes = map[int64]string{}
	for i, hash := range hashes {
		if n, counted := counts[hash]; counted {
			if counts[hash] = n + 1; wanted[int64(i+1)] {
				f.LineHashes[int64(i+1)] = fmt.Sprintf("%x:%d", hash, n+1)
			}
		}
	}
}

// lineHashes returns, for each line, the hundred UTF-16 units from its start read as one
// number in base 37. Spaces and tabs do not count, every line ends in LF, and the text in FFFF and zeros.
func lineHashes(raw []byte) (hashes []uint64) {
	const width, base = 100, 37
	units := make([]uint16, 0, len(raw)+1+width)
	for i, r := range string(raw) {
		switch r {
		case ' ', '\t':
		case '\r':
			if i+1 == len(raw) || raw[i+1] != '\n' {
				units = append(units, '\n')
			}
		default:
			units = utf16.AppendRune(units, r)
		}
	}
	units = append(append(units, 0xFFFF), make([]uint16, width)...)
	hash, carry := uint64(0), uint64(1)
	for _, u := range units[:width] {
		hash, carry = hash*base+uint64(u), carry*base
	}
	for i, next := range units[width:] {
		if i == 0 || units[i-1] == '\n' {
			hashes = append(hashes, hash)
		}
		hash = hash*base + (uint64(next) - carry*uint64(units[i]))
	}
	return hashes
}
