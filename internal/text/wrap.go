package text

import (
	"bytes"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// This file tells a line break that only wraps a sentence from one that ends a heading, a list item,
// a row or a statement. A wrapped line is full: the next word would not have fitted on it.
//
//	> Send the notes to         full, and ends in "to": wraps
//	> Ann Lee in Dover          full, but so are rows of a list: maybeWraps
//	> Harbour.
//	> Thanks                    had room for more: endsLine

// A lineBreak is what one line break says of itself, before its neighbours are heard.
type lineBreak uint8

const (
	endsLine lineBreak = iota
	maybeWraps
	wraps
)

// widestLine is the most bytes that anything wraps at: 200 columns of Cyrillic or Han.
const widestLine = 400

var (
	// Letters of two bytes count as small: most are, and Arabic and Hebrew have no capitals.
	smallStarts = simd.SetFunc(func(c byte) bool { return IsLower(c) || c >= 0xC3 && c < 0xE0 })
	codeEnds    = simd.SetOf("{}[<>|=\\(")
	bullets     = simd.SetOf("-*+")
	// openers may cling to the first word of a line without being part of its margin.
	openers = simd.SetOf("\"'`([{<_$@\\.~")
)

// line is the bytes [from, to) of one line, without its line break.
type line struct{ from, to int }

func (l line) width() int { return l.to - l.from }

// lineBreak classifies the one line break before word i.
func (w *Words) lineBreak(i int) lineBreak {
	text, end, start := w.Text, int(w.End[i-1]), int(w.Start[i])
	above := line{to: w.lineEnds.Next(end, start)}
	below := line{from: above.to + 1}
	if text[above.to] == '\r' && text[below.from] == '\n' {
		below.from++
	}
	tail, mark := trimBlanks(text[end:above.to]), margin(text[below.from:start])
	small, open := smallStarts.Has(text[start]), len(tail) == 0 || len(tail) == 1 && tail[0] == ','
	label := w.labelled(start)
	if open && len(mark) == 0 && text[start-1] <= ' ' && (small && !label || w.alone(i-1) && At(text, int(w.End[i])) != ' ') {
		return wraps
	}
	if len(tail) > 0 && endsCode(tail) || w.numbered(i) {
		return endsLine
	}

	above.from, below.to = w.lineStart(end), w.lineEnds.Next(start, min(start+widestLine, len(text)))
	first := w.starts.Next(above.from, end)
	markAbove := margin(text[above.from:first])
	if len(mark) > 0 && !sameMargin(markAbove, mark) && !(text[above.from] == ' ' && text[below.from] == '+' && len(mark) == 1) || label && w.labelled(first) {
		return endsLine
	}
	item := len(mark) > 0 && bullets.Has(mark[len(mark)-1]) && At(mark, len(mark)-2) <= ' ' && IsSpace(text[start-1])
	switch {
	case small && open && !item && len(mark) > 0:
		return wraps
	case !w.full(above, below, start), len(mark) == 0 && len(markAbove) > 0 && text[below.from] > ' ':
		return endsLine
	case open && (small && item || isFunctionWord(w.Hash[i-1])):
		return wraps
	case isCode(text[first:end]) || isCode(text[start:below.to]) || text[start-1] == '`' && At(text, start-2) == '`':
		return endsLine
	case item && !smallStarts.Has(text[first]) && (mark[len(mark)-1] == '-' || !open || IsUpper(text[w.Start[i-1]])):
		return endsLine
	}
	return maybeWraps
}

// full reports whether the word at byte start, the first of the line below, had no room on the line above.
// The lines round it show the width.
func (w *Words) full(above, below line, start int) bool {
	text := w.Text
	if above.width() >= widestLine {
		return false
	}
	next := start
	for next < below.to && text[next] > ' ' && (text[next] < 0xE3 || next == start) {
		next++
	}
	needed, width := above.width()+1+next-start, 0
	if next < below.to { // a single word may overrun any width
		width = below.width()
	}
	if end := above.from - 1; end > 0 {
		if text[end] == '\n' && text[end-1] == '\r' {
			end--
		}
		// A much longer line is not of this paragraph, or was not wrapped with it.
		if before := end - w.lineStart(end); before < 3*above.width() && end > 0 && !marks.Has(text[end-1]) &&
			bytes.IndexByte(trimBlanks(text[end-before:end]), ' ') >= 0 {
			width = max(width, before)
		}
	}
	// Some wrappers even out their lines, and outside ASCII a column is not a byte.
	if text[start]|text[above.to-1]|text[below.to-1] >= utf8.RuneSelf {
		return 3*needed > 2*width
	}
	return 10*needed > 9*width
}

// lineStart returns where the line that holds byte pos starts, or a place widestLine before it.
func (w *Words) lineStart(pos int) int { return w.lineEnds.After(max(pos-widestLine, 0), pos) }

// alone reports whether word i starts in the first column.
func (w *Words) alone(i int) bool { return OneOf(At(w.Text, int(w.Start[i])-1), "\n\x00") }

// labelled reports whether a name and a colon stand at byte at, as in a mail header or YAML.
func (w *Words) labelled(at int) bool {
	const longest = 32
	for end := min(at+longest, len(w.Text)); at < end; at++ {
		at = w.inWord.NextClear(at, end)
		if c := At(w.Text, at); c != '-' && c != '_' && (c != ' ' || !IsUpper(At(w.Text, at+1))) {
			break
		}
	}
	return At(w.Text, at) == ':' && At(w.Text, at+1) <= ' '
}

// numbered reports whether word i is the number of a list item.
func (w *Words) numbered(i int) bool {
	start, end := int(w.Start[i]), int(w.End[i])
	return IsDigit(w.Text[start]) && end-start <= 2 && OneOf(At(w.Text, end), ".)") && At(w.Text, end+1) == ' '
}

// endsCode reports whether the punctuation after a line's last word ends a statement, a tag or a row.
func endsCode(tail []byte) bool {
	last := tail[len(tail)-1]
	return codeEnds.Has(last) || len(tail) > 1 && (last == ';' || last == ':' && tail[len(tail)-2] == ')' || tail[0] == '(')
}

// isCode reports whether a line holds an assignment, or the columns of a table.
func isCode(line []byte) bool {
	return bytes.Contains(line, []byte(" = ")) || bytes.Contains(trimBlanks(line), []byte("   "))
}

// margin returns the marks that start a line, given the bytes before its first word: those of
// a comment, a reply, a diff or a list. Quotation marks and brackets that open on the word are not among them.
func margin(lead []byte) []byte {
	return trimBlanks(lead[:marginEnd(lead)])
}

func marginEnd(lead []byte) int {
	end := len(lead)
	for i := end; i > 0 && lead[i-1] > ' '; i-- {
		if c := lead[i-1]; openers.Has(c) || c >= 0xC2 || c == '*' && At(lead, i) == '*' {
			end = i - 1
		}
	}
	return end
}

// sameMargin reports whether a line with the margin below can go on from one with the margin above.
// The first line of a comment or an item has more marks than the rest, and a diff changes its sign.
func sameMargin(above, below []byte) bool {
	if len(above) > 0 && OneOf(above[0], "+-") && OneOf(below[0], "+-") {
		above, below = above[1:], below[1:]
	}
	return bytes.Contains(above, below)
}

func trimBlanks(b []byte) []byte {
	for len(b) > 0 && b[0] <= ' ' {
		b = b[1:]
	}
	for len(b) > 0 && b[len(b)-1] <= ' ' {
		b = b[:len(b)-1]
	}
	return b
}

// functionWords are articles, prepositions, conjunctions and the like, with which no heading or item ends.
var functionWords = sync.OnceValue(func() []uint64 {
	return slices.Sorted(slices.Values(Hashes(`
		the an of to and or for with from by at as that which your my our their its is are be must should will not if than into
		der die das den dem ein eine und oder mit von zu für   le les des du un une et ou avec pour dans
		el los las del una con por para que   os um uma não   il gli della che   het een van voor
		и в на с к для или что не`)))
})

func isFunctionWord(hash uint64) bool {
	_, found := slices.BinarySearch(functionWords(), hash)
	return found
}
