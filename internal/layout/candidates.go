package layout

// This file is a fast path. The plain algorithm reads the fields of every line:
//
//	for each line of the block { r.addLine(line) }
//
// Fields are slow to read, and few lines have a prefix. One that does shows it
// in one of three ways, which cost a few instructions to rule out:
//
//   - Its first word starts with a digit, unless it is a quantity, or in a list whose items start in capitals.
//   - It starts as the line above does, up to a mark that can end a prefix.
//   - Its first 64 bytes hold a sign: "2:", "2]", "2|", "O]", "d:T" or " | ", for any digit, capital or letter.

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// finder holds the memory that findLines works in.
type finder struct {
	blocks       []simd.Block
	firstBytes   simd.Bits
	signs, feeds simd.Bits
	// cuts marks the start of each line that may go on with a word from the line above.
	cuts simd.Bits
	// firsts has, for each line, the first byte that is neither a blank nor a mark.
	firsts []int32
}

var classes = simd.ClassesOf(
	simd.SetOf("\n"), simd.SetFunc(func(c byte) bool { return c == ' ' || c == '\t' || markBytes.Has(c) }),
	simd.SetFunc(text.IsDigit), simd.SetFunc(text.IsUpper), letterBytes, simd.SetOf(":"), simd.SetOf("]|"), simd.SetOf("-\r"))

// The classes of bytes.
const (
	isLineFeed = iota
	isLead
	isDigit
	isCapital
	isInWord
	isColon
	isBracketOrPipe
	isHyphenOrReturn
)

// mark fills the masks for b, and finds the first byte of each line after its blanks and marks.
func (f *finder) mark(b []byte) {
	f.blocks = simd.Classify(f.blocks, b, classes)
	n := len(f.blocks)
	sized := func(mask simd.Bits) simd.Bits { return slices.Grow(mask[:0], n)[:n] }
	f.firstBytes, f.signs, f.feeds, f.cuts = sized(f.firstBytes), sized(f.signs), sized(f.feeds), sized(f.cuts)
	f.markBlocks()
	f.firsts = simd.Places(f.firsts, f.firstBytes)
}

func (f *finder) markPortable() {
	n := len(f.blocks)
	blocks, firstBytes, signs, feeds, cuts := f.blocks[:n], f.firstBytes[:n], f.signs[:n], f.feeds[:n], f.cuts[:n]
	last, carry := &simd.Block{isLineFeed: 1 << 63}, uint64(0)
	for k := range blocks {
		here := &blocks[k]
		behind := func(class, by int) uint64 { return here[class]<<by | last[class]>>(64-by) }
		starts, pipes := behind(isLineFeed, 1), here[isBracketOrPipe]&here[isLead]
		// Adding a line's start to the mask of its lead carries the bit to the lead's end.
		var first uint64
		first, carry = bits.Add64(here[isLead], starts, carry)
		firstBytes[k], feeds[k] = first&^here[isLead], here[isLineFeed]
		signs[k] = (here[isColon]|here[isBracketOrPipe])&behind(isDigit, 1) | here[isBracketOrPipe]&^pipes&behind(isCapital, 1) |
			here[isInWord]&behind(isColon, 1) | pipes&behind(isLead, 1)
		cuts[k] = starts & (here[isInWord]&behind(isInWord, 2)&(^here[isCapital]|behind(isCapital, 2)) |
			(here[isInWord]|here[isLead])&behind(isHyphenOrReturn, 2))
		last = here
	}
}

// findLines lists the lines of b that may have a prefix, with their fields.
func (r *Reader) findLines(b []byte) {
	r.lines, r.fields = r.lines[:0], r.fields[:0]
	r.mark(b)
	above := uint32(0)
	for n, place := range r.firsts {
		at, head := int(place), uint32(0)
		if at+4 <= len(b) {
			head = binary.LittleEndian.Uint32(b[at:])
		} else if at < len(b) {
			head = uint32(b[at])
		}
		k := at >> 6
		signs, feeds := simd.Ahead(r.signs[k], r.signs[k+1], at), simd.Ahead(r.feeds[k], r.feeds[k+1], at)
		signs &= (feeds - 1) &^ feeds // those before the line ends
		switch {
		case head == above && n > 0 && repeats(b[at:], b[r.firsts[n-1]:at]):
			r.addLine(b, n-1)
			r.addLine(b, n)
		case text.IsDigit(byte(head)) && (!isQuantity(b, at) || r.counts(b, n)):
			if c := afterItem(b, at); text.IsLower(c) && n > 0 {
				r.addLine(b, n-1)
			} else if c != 0 && !r.listed(n-1) {
				break
			}
			r.addLine(b, n)
		case signs != 0 && signals(b, at, at+bits.TrailingZeros64(signs)):
			r.addLine(b, n)
		}
		above = head
	}
}

// repeats reports whether two lines start alike up to a mark that can end a prefix, or to a word's last capital.
func repeats(a, b []byte) bool {
	for i := range min(len(a), len(b), longestField) {
		switch c := a[i]; {
		case (c == '-' || c == ':') && text.IsDigit(text.At(a, i+1)) && text.IsDigit(text.At(b, i+1)): // a path and a line number
			return true
		case c != b[i]:
			return false
		case c == ':' && text.At(a, i+1) != '/', c == ']' && i > 2, c == '>', c == '\t', c == ' ' && i > 2 && text.IsUpper(a[i-1]):
			return true
		case stops.Has(c), c == '(', c == '<':
			return false
		}
	}
	return false
}

// signals reports whether the sign at byte sign can be in the prefix of a line whose first word is at byte first.
// It cannot be in a table's row, after a quotation mark, or far into a sentence.
func signals(b []byte, first, sign int) bool {
	words, most := 0, 0
	switch c := b[sign]; {
	case c == '|':
		if most = 1; text.At(b, first-1) == '|' || text.At(b, first-2) == '|' {
			return false
		}
	case c == ']':
		return b[first] == '['
	case b[first] == '<' || b[first] == '[' && !isLetter(b[first+1]):
		return false
	case c == ':' && (text.At(b, sign+3) == ':' || b[first] == '['): // a time, which may follow a date or a name
		most = 2 * mostWords
	case c == ':' && text.IsUpper(b[first]): // Line 12:
		most = 1
	}
	for i := first; i < sign; i++ {
		if c := b[i]; stops.Has(c) {
			return false
		} else if c == ' ' && b[i+1] != ' ' {
			words++
		}
	}
	return words <= most
}

// isQuantity reports whether b[i:] is like "3 eggs", "1/2 cup" or "58th", and not like "1234 INFO".
func isQuantity(b []byte, i int) bool {
	if i = skipDigits(b, i); text.OneOf(text.At(b, i), "/-") && text.IsDigit(text.At(b, i+1)) {
		i = skipDigits(b, i+1)
	}
	if text.At(b, i) == ' ' {
		i++
	}
	c := text.At(b, i)
	return isLetter(c) && !text.IsDigit(c) && barAt(b, i) == 0 && !text.IsUpper(text.At(b, i+1))
}

// counts reports whether the number that starts line n is in step with that of a line near it.
func (f *finder) counts(b []byte, n int) bool {
	number := func(n int) int { return value(b[f.firsts[n]:skipDigits(b, int(f.firsts[n]))]) }
	own := number(n)
	for j := max(n-reach, 0); j <= min(n+reach, len(f.firsts)-1); j++ {
		if j != n && text.IsDigit(text.At(b, int(f.firsts[j]))) && number(j)-own == j-n {
			return true
		}
	}
	return false
}

// afterItem returns the byte after a number such as "12. " at b[i:], or 0 if there is none.
func afterItem(b []byte, i int) byte {
	i = skipDigits(b, i)
	if c := text.At(b, i); c != '.' && c != ')' || !text.IsSpace(text.At(b, i+1)) {
		return 0
	}
	return text.At(b, i+2)
}

func (r *Reader) listed(n int) bool { return len(r.lines) > 0 && r.lines[len(r.lines)-1].number == n }

// addLine reads the fields of line n, unless that is done.
func (r *Reader) addLine(b []byte, n int) {
	if r.listed(n) {
		return
	}
	first, from := int(r.firsts[n]), len(r.fields)
	start := r.feeds.After(0, first)
	r.fields = appendFields(r.fields, b, start, r.feeds.Next(first, min(len(b), first+maxFields*longestField)))
	r.lines = append(r.lines, line{number: n, start: start, fields: r.fields[from:]})
	r.spend(&r.lines[len(r.lines)-1])
}
