package engine

import (
	"bytes"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// source holds the original bytes that findings may still refer to.
// Lines, columns and JSON pointers are worked out only when a finding needs them.
type source struct {
	bytes []byte // from offset base on
	base  int64
	// floor is the first offset that may still be asked about. It depends on the document
	// alone, so Scan, which has every byte, answers as a stream does.
	floor  int64
	isJSON bool

	// settled never passes floor; ahead is a copy that moves on to each finding.
	settled, ahead cursor
	marks          simd.Bits
	// places holds where the JSON reader stood after each of the last few blocks, by block
	// number. A cursor jumps to those, so that a stream does not parse its JSON twice.
	places [8]jsonPlace
}

// cursor is a place in the original.
type cursor struct {
	offset, line, column int64
	afterCR              bool
	json                 jsonPlace
}

// jsonPlace is the state of a JSON reader that has read up to offset.
type jsonPlace struct {
	markup.JSON
	offset int64
}

func (p *jsonPlace) set(reader *markup.JSON, offset int64) {
	p.CopyFrom(reader)
	p.offset = offset
}

// note records a place of the JSON reader.
func (s *source) note(p *jsonPlace) {
	s.places[p.offset/blockSize%int64(len(s.places))].set(&p.JSON, p.offset)
}

// placeBefore returns the last place that is noted up to offset to, or nil.
func (s *source) placeBefore(to int64) (last *jsonPlace) {
	for i := range s.places {
		if p := &s.places[i]; p.offset > 0 && p.offset <= to && (last == nil || p.offset > last.offset) {
			last = p
		}
	}
	return last
}

func (s *source) reset() {
	s.bytes, s.base, s.floor = nil, 0, 0
	s.settled.copyFrom(&cursor{line: 1, column: 1})
	for i := range s.places {
		s.places[i].offset = 0
	}
}

func (c *cursor) copyFrom(other *cursor) {
	c.offset, c.line, c.column, c.afterCR = other.offset, other.line, other.column, other.afterCR
	c.json.set(&other.json.JSON, other.json.offset)
}

func (s *source) end() int64 { return s.base + int64(len(s.bytes)) }

func (s *source) slice(from, to int64) []byte { return s.bytes[from-s.base : to-s.base] }

// trim drops the settled bytes from buffer, which holds s.bytes, once that frees half of it.
func (s *source) trim(buffer []byte) []byte {
	to := s.floor
	if p := s.placeBefore(to); p != nil && to-p.offset < blockSize {
		to = p.offset
	}
	if n := to - s.base; n >= blockSize && 2*n >= int64(len(buffer)) {
		s.advance(&s.settled, to)
		n = s.settled.offset - s.base
		buffer, s.base = buffer[:copy(buffer, buffer[n:])], s.settled.offset
	}
	return buffer
}

// rewind readies s for calls of locate in ascending order.
func (s *source) rewind() {
	s.advance(&s.settled, s.floor)
	s.ahead.copyFrom(&s.settled)
}

// locate fills in the line, column and pointer of f.
func (s *source) locate(f *Finding) {
	c := &s.ahead
	s.advance(c, f.Span.Start)
	f.Span.Line, f.Span.Column = c.line, c.column
	if s.isJSON {
		f.Pointer = c.json.Pointer(s.slice(c.json.offset, s.end()))
	}
}

var rareLineEnds = simd.SetOf("\r\x85\xA8\xA9")

// advance moves c to offset to, or to the start of the character there.
// Lines end at CRLF, CR, LF, U+0085, U+2028 and U+2029.
func (s *source) advance(c *cursor, to int64) {
	if p := s.placeBefore(to); p != nil && p.offset > c.json.offset {
		c.json.set(&p.JSON, p.offset)
	}
	for s.isJSON && c.json.offset < to {
		c.json.offset += int64(c.json.Skip(s.slice(c.json.offset, s.end()), c.json.offset, int(min(to-c.json.offset, blockSize))))
	}
	for c.offset < to {
		rest := s.slice(c.offset, s.end())
		b := rest[:text.RuneStart(rest, int(min(to-c.offset, blockSize)))]
		if len(b) == 0 {
			return
		}
		c.line += int64(bytes.Count(b, []byte("\n")))
		if c.afterCR && b[0] == '\n' {
			c.line--
		}
		lineStart := bytes.LastIndexByte(b, '\n') + 1
		s.marks = simd.Mask(s.marks, b, rareLineEnds)
		for i := s.marks.Next(0, len(b)); i < len(b); i = s.marks.Next(i+1, len(b)) {
			before := text.At(b, i-1)
			if b[i] == '\r' && text.At(b, i+1) != '\n' || b[i] == 0x85 && before == 0xC2 || b[i] >= 0xA8 && before == 0x80 && text.At(b, i-2) == 0xE2 {
				c.line, lineStart = c.line+1, max(lineStart, i+1)
			}
		}
		if lineStart > 0 {
			c.column = 1
		}
		c.column += int64(utf8.RuneCount(b[lineStart:]))
		if c.offset == 0 && lineStart == 0 && bytes.HasPrefix(b, []byte("\uFEFF")) {
			c.column-- // no editor counts a byte-order mark
		}
		c.offset, c.afterCR = c.offset+int64(len(b)), b[len(b)-1] == '\r'
	}
}

// span returns the original range of p, cut to what is still held.
func (s *source) span(p text.Piece) Span {
	start := min(max(p.Src, s.floor), s.end())
	return Span{Start: start, End: min(max(p.Src+int64(p.SrcLen), start), s.end())}
}
