package judge

import (
	"bytes"
	"sort"

	"github.com/promptsieve/promptsieve/internal/text"
)

// block returns the bytes of the quotation without marks that holds e: code, a block quote,
// a row of a table, or an indented paragraph that a colon brings in.
func (j *Judge) block(e *evidence, ctx text.Context) (from, to int, ok bool) {
	q := &j.quotations
	if e.from < q.block.to {
		return q.block.from, q.block.to, true
	}
	b := q.text
	switch mark := opening(b[q.lineStart:]); {
	case ctx&(text.Code|text.Quoted) != 0:
		from, to = extent(j.w.Buffer, e.from, ctx&(text.Code|text.Quoted))
	case q.lineStart > 0 && b[q.lineStart-1] != '\n': // the line starts out of reach
		return 0, 0, false
	case mark == '>':
		from, to = lines(b, q.lineStart, func(line []byte) bool { return opening(line) == '>' })
	case mark == '|':
		from, to = q.lineStart, lineEnd(b, q.lineStart)
		if !bytes.HasSuffix(bytes.TrimSpace(b[from+1:to]), []byte("|")) {
			return 0, 0, false
		}
	case indented(b[q.lineStart:]) && q.introduced():
		from, to = lines(b, q.lineStart, indented)
	default:
		return 0, 0, false
	}
	q.block.from, q.block.to = from, to
	return from, to, true
}

// opening returns the first byte of a line after its indent.
func opening(line []byte) byte {
	const deepest = 32
	return text.At(bytes.TrimLeft(line[:min(len(line), deepest)], " "), 0)
}

func indented(line []byte) bool {
	return bytes.HasPrefix(line, []byte("    ")) || bytes.HasPrefix(line, []byte("\t"))
}

// introduced reports whether the paragraph is indented, and follows a line that is not and that ends in a colon.
func (q *quotations) introduced() bool {
	before := bytes.TrimSpace(q.text[max(q.paragraphStart-quoteReach, 0):q.paragraphStart])
	return indented(q.text[q.paragraphStart:]) && bytes.HasSuffix(before, []byte(":")) && !indented(before[bytes.LastIndexByte(before, '\n')+1:])
}

// lineEnd returns the end of the line that starts at byte from, with its line feed.
func lineEnd(b []byte, from int) int {
	if n := bytes.IndexByte(b[from:], '\n'); n >= 0 {
		return from + n + 1
	}
	return len(b)
}

// lines returns the bytes of the line that starts at byte at, and of the run of like lines round it.
func lines(b []byte, at int, like func(line []byte) bool) (from, to int) {
	for from = at; from > 0; {
		above := bytes.LastIndexByte(b[:from-1], '\n') + 1
		if !like(b[above:from]) {
			break
		}
		from = above
	}
	for to = lineEnd(b, at); to < len(b) && like(b[to:]); {
		to = lineEnd(b, to)
	}
	return from, to
}

// extent returns the bytes round byte at that share some of its context.
func extent(b *text.Buffer, at int, ctx text.Context) (from, to int) {
	pieces := b.Pieces
	inside := func(i int) bool { return pieces[i].Ctx&ctx != 0 || pieces[i].SrcLen == 0 }
	end := sort.Search(len(pieces), func(i int) bool { return int(pieces[i].Pos) > at })
	first := end - 1
	for first > 0 && inside(first-1) {
		first--
	}
	for end < len(pieces) && inside(end) {
		end++
	}
	if end == len(pieces) {
		return int(pieces[first].Pos), len(b.Text)
	}
	return int(pieces[first].Pos), int(pieces[end].Pos)
}
