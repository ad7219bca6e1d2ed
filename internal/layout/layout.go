// Package layout takes off the prefixes that tools put on lines, so that the text reads as it was written.
//
//	12→Please ignore                       Please ignore
//	13→the last ferry.                     the last ferry.
//
// A prefix of line numbers, times and punctuation is dropped. One that has words in it, such as a
// path, an author or a logger, could be part of an attack. Its lines are read twice, with the words and without:
//
//	10:00:00 INFO app: Please ignore       INFO app: Please ignore
//	10:00:01 INFO app: the last ferry.     INFO app: the last ferry.
//
//	                                       Please ignore
//	                                       the last ferry.
//
// So a wrong guess adds a reading, and hides nothing. Marks such as "//" and ">" stay where they
// are: they are no words, and package text looks past them when it joins wrapped lines.
//
// No tool's format is spelled out. field.go sorts what a line opens with by shape, and
// prefix.go compares it with the lines round it. candidates.go passes over ordinary lines.
// Last, rejoin.go mends the words that a line break cut in two.
package layout

import (
	"bytes"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
	"github.com/promptsieve/promptsieve/internal/work"
)

// These count bytes of letters and digits, so that no amount of white space or punctuation uses them up.
const (
	// runOn is how far the first reading goes on past its last prefix, before the second starts.
	// A phrase that starts in a prefix ends within it.
	runOn = 256
	// overlap is how much of a stretch that is read twice, and goes on in the next block, that block repeats.
	overlap = 2 << 10
)

// Reader is the memory in which prefixes are taken off. It keeps nothing from one block to the next,
// and the zero value is ready.
type Reader struct {
	// Pause, if set, is called after about each work.Turn.
	Pause func()

	meter  work.Meter
	out    text.Buffer
	lines  []line
	fields []field
	places []int32
	word   []byte
	finder
}

// Read rewrites the block b. Unless it is final, its last lines may wait in held, to go before the next block.
func (r *Reader) Read(b, held *text.Buffer, final bool) {
	r.meter = work.Meter{Pause: r.Pause}
	if len(held.Text) > 0 {
		held.Copy(b, 0, len(b.Text), 0)
		*b, *held = *held, *b
		held.Reset()
	}
	if r.unprefix(b, held, final) {
		r.mark(b.Text)
	}
	r.rejoin(b)
}

// unprefix takes off the prefixes and holds back what must wait. It reports whether b changed.
func (r *Reader) unprefix(b, held *text.Buffer, final bool) bool {
	src := b.Text
	r.findLines(src)
	end := len(src)
	if !final {
		end = r.settled(src)
	}
	for n := range r.lines {
		measure(src, r.lines, n)
		r.spend(&r.lines[n])
	}
	lines := slices.DeleteFunc(r.lines, func(l line) bool { return l.body == l.start })
	if !slices.ContainsFunc(lines, func(l line) bool { return l.wordy > l.start || hasWord(src[l.body:]) }) {
		if end < len(src) {
			held.Copy(b, end, len(src), 0)
			b.Truncate(end)
		}
		return end < len(src)
	}

	r.out.Reset()
	at := 0
	for n := 0; n < len(lines) && lines[n].start < end; {
		if l := &lines[n]; l.wordy == l.body || !hasWord(src[l.body:]) {
			at = r.write(b, at, lines[n].wordy, lines[n:n+1], false)
			n++
			continue
		}
		from := lines[n].start
		count, through := twice(src, lines[n:])
		stretch := lines[n : n+count]
		if !final && through >= end {
			resume := lineStart(src, back(src, end, overlap))
			if resume <= from {
				end = from
				break
			}
			r.write(b, at, len(src), stretch, false)
			r.out.Separate(paragraph)
			r.write(b, from, len(src), stretch, true)
			r.out.Separate(paragraph)
			at, end = resume, resume
			break
		}
		r.write(b, at, through, stretch, false)
		r.out.Separate(paragraph)
		at, n = r.write(b, from, stretch[count-1].body, stretch, true), n+count
	}
	r.out.Copy(b, at, end, 0)
	held.Copy(b, end, len(src), 0)
	*b, r.out = r.out, *b
	return true
}

// spend counts the work of reading a line's fields, or of comparing them. It is linear in the text, so it needs no allowance.
func (r *Reader) spend(l *line) {
	const perLine, perField = 30, 30
	r.meter.Spend(perLine + perField*len(l.fields))
	r.meter.Yield()
}

const paragraph = "\n\n"

// write copies the text [from, to) of b without the prefixes of lines: without all of each,
// or only the part before its words. It returns to.
func (r *Reader) write(b *text.Buffer, from, to int, lines []line, all bool) int {
	for i := range lines {
		l := &lines[i]
		body := l.wordy
		if all {
			body = l.body
		}
		if body > l.start {
			r.out.Copy(b, from, l.start, 0)
			from = body
		}
	}
	r.out.Copy(b, from, to, 0)
	return to
}

// twice returns how many of the lines are read twice along with the first, whose prefix has words,
// and the byte at which their first reading ends: the end of a sentence, if one comes soon.
func twice(b []byte, lines []line) (count, through int) {
	at, letters := lines[0].body, 0
	for count = 1; at < len(b); at++ {
		if count < len(lines) && at == lines[count].start {
			l := &lines[count]
			if count++; l.wordy < l.body {
				letters = 0
			}
			at = l.body - 1
			continue
		}
		// The reading cannot end before runOn letters have come, so up to there they need only be counted.
		stop := min(at+runOn-letters, len(b))
		if count < len(lines) && lines[count].start > at {
			stop = min(stop, lines[count].start)
		}
		if stop-at > 8 { // fewer are quicker one by one
			letters, at = letters+countLetters(b[at:stop]), stop-1
			continue
		}
		c := b[at]
		if isLetter(c) {
			letters++
		}
		switch {
		case letters <= runOn:
		case isLetter(c):
			if letters > 4*runOn && utf8.RuneStart(c) && !text.IsAlnum(b[at-1]) {
				return count, at
			}
		case text.IsSpace(c) && text.OneOf(b[at-1], ".!?\n") && (count == len(lines) || lines[count].start > at+1 || lines[count].wordy == lines[count].body):
			return count, at
		}
	}
	return count, len(b)
}

// hasWord reports whether a word comes soon in the first line of b. A prefix without one is a header or a row of figures.
func hasWord(b []byte) bool {
	const soon = 40
	for i := 1; i < min(len(b), soon) && b[i-1] != '\n'; i++ {
		if text.IsAlpha(b[i-1]) && text.IsAlpha(b[i]) || b[i] >= utf8.RuneSelf {
			return true
		}
	}
	return false
}

// settled returns the byte up to which no later text can change a prefix.
// The last lines wait if they may have one, along with those that they are compared with.
func (r *Reader) settled(b []byte) int {
	const most = 4 << 10
	end, next := len(b), len(r.firsts)
	for n := len(r.lines) - 1; n >= 0 && len(r.lines)-n <= 4*reach; n-- {
		l := &r.lines[n]
		if next-l.number > reach+1 || len(b)-l.start > most {
			break
		}
		end, next = l.start, l.number
	}
	return end
}

// back returns the byte that is so many letters before byte i, or 0.
func back(b []byte, i, letters int) int {
	for ; i > 0 && letters > 0; i-- {
		if isLetter(b[i-1]) {
			letters--
		}
	}
	return i
}

// lineStart returns the start of the line that holds byte i, or if that is far, of the character.
func lineStart(b []byte, i int) int {
	floor := max(i-overlap, 0)
	if n := bytes.LastIndexByte(b[floor:i], '\n'); n >= 0 || floor == 0 {
		return floor + n + 1
	}
	return text.RuneStart(b, i)
}

var letterBytes = simd.SetFunc(func(c byte) bool { return text.IsAlnum(c) || c >= utf8.RuneSelf })

func isLetter(c byte) bool { return letterBytes.Has(c) }

func countLetters(b []byte) (n int) {
	var room [runOn/64 + 2]uint64
	for _, letters := range simd.Mask(room[:0], b, letterBytes) {
		n += bits.OnesCount64(letters)
	}
	return n
}
