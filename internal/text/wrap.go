package text

import (
	"bytes"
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
	diffSigns   = simd.SetOf("+-")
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
	tail := trimBlanks(text[end:above.to])
	if len(tail) > 0 && endsCode(tail) {
		return endsLine
	}
	// Prose goes on in small letters however short its lines are, and so does text with one word to a line.
	open := len(tail) == 0 || len(tail) == 1 && tail[0] == ','
	small := open && smallStarts.Has(text[start])
	if (small || open && w.alone(i)) && len(trimBlanks(text[below.from:start])) == 0 {
		return wraps
	}
	above.from, below.to = w.lineStart(end), w.lineEnds.Next(start, min(start+widestLine, len(text)))
	if !small && !w.full(above, below, start) {
		return endsLine
	}

	first := w.starts.Next(above.from, end)
	mark, ok := sharedMargin(text[above.from:first], text[below.from:start])
	item := len(mark) > 0 && bullets.Has(mark[len(mark)-1]) && At(mark, len(mark)-2) <= ' ' && IsSpace(text[start-1]) &&
		string(text[below.from:start]) != " * " // a block comment
	switch {
	case !ok, small && (item || len(mark) == 0) && !w.full(above, below, start):
		return endsLine
	case small && len(mark) > 0, open && functionWords()[w.Hash[i-1]]:
		return wraps
	// Items start in capitals, and so do the lines of a comment that wrap before a name.
	case item && !smallStarts.Has(text[first]) && (mark[len(mark)-1] == '-' || !open || IsUpper(text[w.Start[i-1]])),
		w.numbered(i), w.labelled(start) && w.labelled(first),
		w.isCode(first, end), w.isCode(start, start+len(trimBlanks(text[start:below.to]))), text[start-1] == '`' && At(text, start-2) == '`':
		return endsLine
	}
	return maybeWraps
}

// full reports whether the word at byte start, the first of the line below, had no room on the line above.
// The lines round it show the width.
func (w *Words) full(above, below line, start int) bool {
	text := w.Text
	next := w.spaces.Next(start, below.to)
	needed, width := above.width()+1+next-start, 0
	switch {
	case above.width() >= widestLine:
		return false
	case text[start] >= 0xE3: // Han breaks anywhere
		needed, width = above.width()+3, below.width()
	case next < below.to: // a single word may overrun any width
		width = below.width()
	}
	// Some wrappers even out their lines, and outside ASCII a column is not a byte.
	if text[start]|text[above.to-1]|text[below.to-1] >= utf8.RuneSelf {
		needed += needed / 2
	} else {
		needed += needed / 9
	}
	end := above.from - 1
	if needed < width || end <= 0 {
		return needed >= width
	}
	if text[end] == '\n' && text[end-1] == '\r' {
		end--
	}
	// The line before counts unless it ends a sentence, is one word, or is too long to have been wrapped with this.
	from := w.lineStart(end)
	return needed >= end-from || end-from >= 3*above.width() || marks.Has(text[end-1]) || w.spaces.Next(w.starts.Next(from, end), end) == end
}

// lineStart returns where the line that holds byte pos starts, or a place widestLine before it.
func (w *Words) lineStart(pos int) int { return w.lineEnds.After(max(pos-widestLine, 0), pos) }

// alone reports whether the word before i is the only one on its line, and word i seems to be so too.
func (w *Words) alone(i int) bool {
	before := At(w.Text, int(w.Start[i-1])-1)
	return (before == '\n' || before == 0) && At(w.Text, int(w.End[i])) != ' ' && !w.numbered(i)
}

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

// isCode reports whether the bytes [from, to) hold an assignment, or the gap between a table's columns.
func (w *Words) isCode(from, to int) bool {
	if i := bytes.IndexByte(w.Text[from:to], '='); i > 0 && w.Text[from+i-1] == ' ' {
		return true
	}
	for ; from < to; from += 62 {
		spaces := simd.Ahead(w.spaces[from>>6], w.spaces[from>>6+1], from) & (1<<min(to-from, 64) - 1)
		if spaces&(spaces>>1)&(spaces>>2) != 0 {
			return true
		}
	}
	return false
}

// margin returns the marks that start a line, given the bytes before its first word: those of
// a comment, a reply, a diff or a list. Quotation marks and brackets that open on the word are not among them.
func margin(lead []byte) []byte {
	return trimBlanks(lead[:marginEnd(lead)])
}

// marginEnd returns where the margin ends in the bytes before a line's first word.
func marginEnd(lead []byte) int {
	end := len(lead)
	for i := end; i > 0 && lead[i-1] > ' '; i-- {
		// "**bold", "--flag" and "/path" are text, but "*", "-" and "//" are margins.
		c := lead[i-1]
		if doubled := At(lead, i) == c; openers.Has(c) || c >= 0xC2 || doubled && (c == '*' || c == '-') || c == '/' && !doubled && At(lead, i-2) != c {
			end = i - 1
		}
	}
	return end
}

// sharedMargin returns the margin of a line that goes on from the one above, given what comes before
// the first word of each. It reports false if the margins show that it does not go on.
func sharedMargin(leadAbove, lead []byte) (mark []byte, ok bool) {
	if mark = margin(lead); bytes.Equal(leadAbove, lead) {
		return mark, true
	}
	above := margin(leadAbove)
	switch {
	case len(mark) == 0: // the first line of an item has a mark, and the rest are indented
		return nil, len(above) == 0 || len(lead) > 0 && lead[0] <= ' '
	case len(above) == 0: // "#1", or a diff's first "+"
		return nil, len(mark) <= 2 && lead[len(lead)-1] > ' '
	case diffSigns.Has(above[0]) && diffSigns.Has(mark[0]):
		return mark, bytes.Contains(above[1:], mark[1:])
	}
	return mark, bytes.Contains(above, mark) // as "/*" holds "*"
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
var functionWords = sync.OnceValue(func() map[uint64]bool {
	set := map[uint64]bool{}
	for _, hash := range Hashes(`
		the an of to and or for with from by at as that which your my our their its is are be must should will not if than into
		der die das den dem ein eine und oder mit von zu für   le les des du un une et ou avec pour dans
		el los las del una con por para que   os um uma não   il gli della che   het een van voor
		и в на с к для или что не`) {
		set[hash] = true
	}
	return set
})
