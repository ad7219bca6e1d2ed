package judge

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A span is the bytes [from, to) of the window.
type span struct{ from, to int }

// A line is a line of text without its margin, or a list item with the lines that it wraps onto.
type line struct {
	span
	// leadIn is the line above its list, if it is an item.
	leadIn span
}

// appendLines appends the lines of b that are not blank.
func appendLines(lines []line, b *text.Buffer) []line {
	type list struct {
		indent int
		marker byte
		leadIn span
	}
	open, inItem := make([]list, 0, 8), false // the lists, outermost first
	var above span
	for to := 0; to < len(b.Text); {
		from := to
		to = lineEnd(b.Text, from)
		indent, marker, body := listMarker(b.Text[from:to])
		if len(body) == 0 {
			inItem = false
			continue
		}
		l := line{span: span{to - len(body), to}}
		if marker == 0 && b.Origin(l.from, l.from+1).Ctx&text.Item != 0 {
			marker = '<'
		}
		if inItem && (marker == 0 || marker == '<') && (indent > open[len(open)-1].indent || marker == '<' || text.IsLower(body[0])) {
			lines[len(lines)-1].to, above.to = to, to
			continue
		}
		for n := len(open) - 1; n >= 0 && (open[n].indent > indent || open[n].indent == indent && open[n].marker != marker); n-- {
			open = open[:n]
		}
		if inItem = marker != 0; inItem {
			if n := len(open) - 1; n < 0 || open[n].indent < indent {
				open = append(open, list{indent, marker, above})
			} else if endsInColon(b.Text[above.from:above.to]) { // as in "- Always:"
				open[n].leadIn = span{}
			}
			l.leadIn = open[len(open)-1].leadIn
		}
		lines, above = append(lines, l), l.span
	}
	return lines
}

func endsInColon(b []byte) bool {
	last, _ := utf8.DecodeLastRune(bytes.TrimRight(b, " \t\r\n*_"))
	return last == ':'
}

// listMarker returns the width of a line's margin, the last byte of its bullet or number if it has one, and the rest.
func listMarker(b []byte) (indent int, marker byte, body []byte) {
	const blank, longestNumber = " \t\r\n", 2
	body = bytes.TrimLeft(b, blank+">/#")
	indent = len(b) - len(body)
	r, n := utf8.DecodeRune(body)
	if !strings.ContainsRune("-*+•·◦▪●–—・❌✗✘🚫⛔", r) {
		for n = 0; n < longestNumber && text.IsDigit(text.At(body, n)); {
			n++
		}
		if n == 0 && text.IsLower(text.At(body, 0)) {
			n++
		}
		if n == 0 || !text.OneOf(text.At(body, n), ".)") {
			return indent, 0, body
		}
		n++
	}
	if r < utf8.RuneSelf && !text.OneOf(text.At(body, n), " \t") {
		return indent, 0, body
	}
	return indent, body[n-1], bytes.TrimLeft(body[n:], blank)
}
