package markup

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/text"
)

// fence is an open Markdown code fence, or none if its length is 0.
type fence struct {
	mark   byte
	length int
}

// fenceMark reads the backticks or tildes at byte i. A fence counts only if it closes in sight.
func (t *Tags) fenceMark(from, i int) (next int, taken bool) {
	const shortest = 3
	src := t.src.Text
	end := t.runEnd(i)
	if end == len(src) && t.wait(i) {
		return i, false
	}
	f := fence{src[i], end - i}
	if f.length < shortest || !t.startsLine(i) {
		return end, false
	}
	opening := t.fence.length == 0
	switch {
	case !opening && (f.mark != t.fence.mark || f.length < t.fence.length):
		return end, false
	case opening && !t.closes(f, end):
		if t.wait(i) {
			return i, false
		}
		return end, false
	}
	t.text(from, end, false)
	if t.fence = f; !opening {
		t.fence = fence{}
	}
	return end, true
}

func (t *Tags) runEnd(i int) int {
	end := i + 1
	for text.At(t.src.Text, end) == t.src.Text[i] {
		end++
	}
	return end
}

// startsLine reports whether only indentation and quotation marks come before byte i on its line.
func (t *Tags) startsLine(i int) bool {
	const deepest = 32
	src := t.src.Text
	for n := 0; n < deepest && i > 0 && text.OneOf(src[i-1], " \t>"); n++ {
		i--
	}
	return i == 0 && t.lineStart || text.OneOf(text.At(src, i-1), "\r\n")
}

// closes reports whether a line after byte i closes f. A failed search settles
// the later fences in sight too, so that a text of openers takes linear time.
func (t *Tags) closes(f fence, i int) bool {
	src, failed := t.src.Text, &t.noFenceEnd[f.mark>>1&1]
	if *failed {
		return false
	}
	for {
		n := bytes.Index(src[i:], []byte{f.mark, f.mark, f.mark})
		if n < 0 {
			*failed = true
			return false
		}
		start := i + n
		if i = t.runEnd(start); i-start >= f.length && t.startsLine(start) {
			return true
		}
	}
}
