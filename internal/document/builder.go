package document

import (
	"bytes"
	"slices"
)

// A gap parts two pieces of text. Of several in a row only the widest is written, so layout is never padding.
type gap uint8

const (
	noGap gap = iota
	spaceGap
	cellGap
	lineGap
	paragraphGap
)

var gapText = [...]string{"", " ", "\t", "\n", "\n\n"}

// builder gathers the text of a part.
type builder struct {
	Part
	r    *reader
	file file
	name string
	gap  gap
	full bool // the allowance ran out
}

func (r *reader) newBuilder(f file, name string, role Role) *builder {
	return &builder{Part: Part{Role: role, Source: Source{Kind: f.Kind, MediaType: plainType}}, r: r, file: f, name: name}
}

func (b *builder) separate(g gap) { b.gap = max(b.gap, g) }

func (b *builder) write(s []byte, hidden bool) {
	if len(s) == 0 {
		return
	}
	if b.full = b.full || len(s) > b.r.bytes; b.full {
		return
	}
	end := len(b.Text)
	b.Text = b.r.grow(b.Text, len(s)+2)
	if end > 0 {
		b.Text = append(b.Text, gapText[b.gap]...)
	}
	start := len(b.Text)
	b.Text, b.gap, b.r.bytes = append(b.Text, s...), noGap, b.r.bytes-len(s)
	if n := len(b.Hidden) - 1; hidden && n >= 0 && b.Hidden[n].End == end {
		b.Hidden[n].End = len(b.Text)
	} else if hidden {
		b.Hidden = append(b.Hidden, Range{start, len(b.Text)})
	}
}

// line writes s on a line of its own, unless it is blank.
func (b *builder) line(s []byte, hidden bool) {
	if s = bytes.TrimSpace(s); len(s) > 0 {
		b.separate(lineGap)
		b.write(s, hidden)
		b.separate(lineGap)
	}
}

// section starts a section with what is written next.
func (b *builder) section(name string) {
	const size = 256 // of a section and its path
	b.r.bytes -= size
	if b.full = b.full || b.r.bytes < 0; b.full || !b.r.hold(size) {
		return
	}
	start := len(b.Text)
	if start > 0 {
		start += len(gapText[b.gap])
	}
	b.Sections = append(b.Sections, Section{b.r.pathIn(b.file, name), start})
}

// flush yields the part, if it has any words.
func (b *builder) flush() {
	if len(bytes.TrimSpace(b.Text)) == 0 && !b.full {
		return
	}
	r := b.r
	b.Path = r.pathIn(b.file, b.name)
	r.emit(b.Part)
	if b.full {
		r.unread(b.Path, causeTotal)
	}
	// Hidden words inside a visible phrase break it only for a reader that keeps them.
	if b.Role == Content && slices.ContainsFunc(b.Hidden, func(h Range) bool { return h.Start > 0 && h.End < len(b.Text) }) && r.hold(len(b.Text)) {
		visible, from := make([]byte, 0, len(b.Text)), 0
		for _, h := range b.Hidden {
			visible, from = append(visible, b.Text[from:h.Start]...), h.End
			if len(visible) > 0 && visible[len(visible)-1] <= ' ' {
				from = len(b.Text) - len(bytes.TrimLeft(b.Text[from:], "\n\t"))
			}
		}
		r.emit(Part{Path: r.pathIn(b.file, b.name+" without hidden text"), Role: Reread, Source: b.Source, Text: append(visible, b.Text[from:]...)})
	}
}

// grow returns b with room for n more bytes, and reserves what that takes.
func (r *reader) grow(b []byte, n int) []byte {
	if cap(b)-len(b) >= n {
		return b
	}
	grown := slices.Grow(b, max(n, len(b)/2))
	r.hold(cap(grown) - cap(b))
	return grown
}
