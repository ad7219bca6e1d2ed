package text

import (
	"iter"
	"slices"
	"sort"
)

// Context says where in a document's structure some text stands.
type Context uint16

// The contexts. Several may hold at once.
const (
	Hidden Context = 1 << iota
	Comment
	Quoted
	Code
	Attribute
	// Script is a script or style sheet, whose strings are not quotations.
	Script
	// String is a JSON string, and Key one that names a member.
	String
	Key
	// Seam marks an empty piece where something that may have parted two words was taken out.
	Seam
	// Item is an item of an HTML list, which has no bullet in the text.
	Item
)

// Piece maps the text from Pos up to the next piece back to the original bytes.
// It has four fields because the compiler keeps no more than that in registers.
type Piece struct {
	Src    int64 // where its original starts
	Pos    int32
	SrcLen int32
	Traits
}

// Traits is what a piece knows of its text.
type Traits struct {
	Via Via
	Ctx Context
	// Whole pieces map only as a whole. The others map byte for byte; their
	// text may run on past SrcLen, with separators that the original lacks.
	Whole bool
}

// SeamAt returns the empty piece for something that was taken out before offset src.
func SeamAt(src int64) Piece { return Piece{Src: src, Traits: Traits{Ctx: Seam}} }

// Buffer is text that knows where each of its bytes came from.
// Each stage of the scanner reads one buffer and writes another.
type Buffer struct {
	Text   []byte
	Pieces []Piece
	hint   int // the last piece looked up; stages read from left to right
}

// Reset empties b and keeps its memory.
func (b *Buffer) Reset() { b.Text, b.Pieces, b.hint = b.Text[:0], b.Pieces[:0], 0 }

// Original appends bytes that stand at offset src in the original.
func (b *Buffer) Original(p []byte, src int64, ctx Context) {
	if len(p) > 0 {
		b.Pieces = append(b.Pieces, Piece{Src: src, Pos: int32(len(b.Text)), SrcLen: int32(len(p)), Traits: Traits{Ctx: ctx}})
		b.Text = append(b.Text, p...)
	}
}

// View makes b the bytes p, which stand at offset src in the original, without copying them.
// Nothing may be written to b.
func (b *Buffer) View(p []byte, src int64) {
	b.Text, b.Pieces, b.hint = slices.Clip(p), append(b.Pieces[:0], Piece{Src: src, SrcLen: int32(len(p))}), 0
}

// Standin appends p, which may be empty, in place of the original that from describes.
func (b *Buffer) Standin(p []byte, from Piece) {
	from.Pos, from.Whole = int32(len(b.Text)), true
	if len(p) > 0 || !b.absorb(from) {
		b.Pieces = append(b.Pieces, from)
		if len(p) == 1 {
			b.Text = append(b.Text, p[0])
		} else {
			b.Text = append(b.Text, p...)
		}
	}
}

// absorb merges the empty piece p into the last piece if that is empty too, and reports whether
// it did. So there are never many more pieces than bytes, whatever was taken out.
func (b *Buffer) absorb(p Piece) bool {
	n := len(b.Pieces) - 1
	if n < 0 || int(b.Pieces[n].Pos) < len(b.Text) {
		return false
	}
	last := &b.Pieces[n]
	if last.Src+int64(last.SrcLen) == p.Src && last.SrcLen < 1<<29 {
		last.SrcLen += p.SrcLen
	}
	last.Ctx, last.Via = last.Ctx|p.Ctx, max(last.Via, p.Via)
	return true
}

// Separate appends one or two separators that the original lacks, unless b is empty.
func (b *Buffer) Separate(s string) {
	if n := len(b.Pieces); n > 0 {
		if last := &b.Pieces[n-1]; last.Whole {
			b.Pieces = append(b.Pieces, Piece{Src: last.Src + int64(last.SrcLen), Pos: int32(len(b.Text))})
		}
		b.Text = append(b.Text, s[0], s[len(s)-1])
		b.Text = b.Text[:len(b.Text)-2+len(s)]
	}
}

// first returns the first piece that starts at pos or runs over it.
func (b *Buffer) first(pos int) int {
	if i := b.hint; b.inside(i, pos) {
		return i
	}
	return b.seek(pos)
}

// inside reports whether piece i holds byte pos, and the byte before it.
func (b *Buffer) inside(i, pos int) bool {
	return i < len(b.Pieces) && int(b.Pieces[i].Pos) < pos && (i+1 == len(b.Pieces) || int(b.Pieces[i+1].Pos) > pos)
}

func (b *Buffer) seek(pos int) int {
	ps, i := b.Pieces, b.hint
	for stop := min(i+8, len(ps)); i < stop && int(ps[i].Pos) < pos; {
		i++
	}
	if i > len(ps) || i < len(ps) && int(ps[i].Pos) < pos || i > 0 && int(ps[i-1].Pos) >= pos {
		i = sort.Search(len(ps), func(i int) bool { return int(ps[i].Pos) >= pos })
	}
	if i > 0 && (i == len(ps) || int(ps[i].Pos) > pos) {
		i--
	}
	b.hint = i
	return i
}

// clip returns the part of p that lies in [from, to).
func (p Piece) clip(from, to int) Piece {
	if !p.Whole {
		head := min(max(int32(from)-p.Pos, 0), p.SrcLen)
		p.Src += int64(head)
		p.SrcLen = min(p.SrcLen, int32(to)-p.Pos) - head
	}
	p.Pos = max(p.Pos, int32(from))
	return p
}

// Over yields the pieces of the text [from, to), cut to it, each with its text.
// An empty piece counts if it stands at from, but not at to.
func (b *Buffer) Over(from, to int) iter.Seq2[Piece, []byte] {
	return func(yield func(Piece, []byte) bool) {
		for i := b.first(from); from < to && i < len(b.Pieces) && int(b.Pieces[i].Pos) < to; i++ {
			p, end := b.Pieces[i].clip(from, to), to
			if i+1 < len(b.Pieces) {
				end = min(to, int(b.Pieces[i+1].Pos))
			}
			if !yield(p, b.Text[p.Pos:end]) {
				return
			}
		}
	}
}

// Copy appends the text [from, to) of src, adding ctx to its context.
func (b *Buffer) Copy(src *Buffer, from, to int, ctx Context) {
	if from >= to {
		return
	}
	i, shift := src.first(from), int32(len(b.Text)-from)
	if i+1 == len(src.Pieces) || int(src.Pieces[i+1].Pos) >= to {
		p := src.Pieces[i].clip(from, to)
		p.Pos, p.Ctx = p.Pos+shift, p.Ctx|ctx
		b.Pieces = append(b.Pieces, p)
	} else {
		b.copyPieces(src, i, from, to, ctx)
	}
	b.append(src.Text[from:to])
}

// copyPieces does Copy's work on the map, when the text has several pieces from piece i on.
func (b *Buffer) copyPieces(src *Buffer, i, from, to int, ctx Context) {
	if int(src.Pieces[i+1].Pos) == from && b.absorb(src.Pieces[i]) {
		i++
	}
	pieces := src.Pieces[i:]
	n := len(pieces)
	if int(pieces[n-1].Pos) >= to {
		for n = 1; int(pieces[n].Pos) < to; {
			n++
		}
	}
	src.hint, pieces = i+n-1, pieces[:n]
	b.Pieces = slices.Grow(b.Pieces, n)[:len(b.Pieces)+n]
	added, shift := b.Pieces[len(b.Pieces)-n:], int32(len(b.Text)-from)
	for j := range pieces {
		p := &added[j]
		*p = pieces[j]
		p.Pos, p.Ctx = pieces[j].Pos+shift, pieces[j].Ctx|ctx
	}
	for _, j := range [...]int{0, n - 1} {
		p := pieces[j].clip(from, to)
		added[j].Src, added[j].Pos, added[j].SrcLen = p.Src, p.Pos+shift, p.SrcLen
	}
}

// append adds p to the text. Most are short, and a copy of one fixed size has no branch to mispredict.
func (b *Buffer) append(p []byte) {
	const short = 64
	n := len(b.Text)
	if len(p) > short || cap(p) < short || cap(b.Text)-n < short {
		b.Text = append(b.Text, p...)
		return
	}
	room := *(*[short]byte)(p[:short])
	*(*[short]byte)(b.Text[n : n+short]) = room
	b.Text = b.Text[:n+len(p)]
}

// Drop removes the first n bytes of text.
func (b *Buffer) Drop(n int) {
	if n == len(b.Text) {
		b.Reset()
		return
	}
	b.Pieces = slices.Delete(b.Pieces, 0, b.first(n))
	b.Pieces[0] = b.Pieces[0].clip(n, len(b.Text))
	for i := range b.Pieces {
		b.Pieces[i].Pos -= int32(n)
	}
	b.Text, b.hint = b.Text[:copy(b.Text, b.Text[n:])], 0
}

// Truncate keeps the first n bytes of text.
func (b *Buffer) Truncate(n int) {
	keep := b.first(n)
	if keep < len(b.Pieces) && int(b.Pieces[keep].Pos) < n {
		b.Pieces[keep] = b.Pieces[keep].clip(0, n)
		keep++
	}
	b.Text, b.Pieces, b.hint = b.Text[:n], b.Pieces[:keep], 0
}

// Origin sums up the text [from, to) as one piece: the original bytes that cover it, the
// deepest chain of decoders in it, and the context of its first byte.
func (b *Buffer) Origin(from, to int) Piece {
	if i := b.first(from); from < to && i < len(b.Pieces) && (i+1 == len(b.Pieces) || int(b.Pieces[i+1].Pos) >= to) {
		return b.Pieces[i].clip(from, to)
	}
	var all Piece
	end, started := int64(0), false
	for p, own := range b.Over(from, to) {
		if len(own) == 0 && int(p.Pos) == from {
			continue
		}
		if !started {
			all, started = p, true
		}
		all.Src, end = min(all.Src, p.Src), max(end, p.Src+int64(p.SrcLen))
		all.Via = max(all.Via, p.Via)
	}
	all.SrcLen = int32(min(end-all.Src, 1<<30))
	all.Ctx &^= Seam
	return all
}

// Source returns where byte pos of the text came from.
func (b *Buffer) Source(pos int) int64 { return b.Pieces[b.first(pos)].clip(pos, pos).Src }

// Oldest returns the first original byte that b refers to, or otherwise if that is earlier.
func (b *Buffer) Oldest(otherwise int64) int64 {
	for _, p := range b.Pieces {
		otherwise = min(otherwise, p.Src)
	}
	return otherwise
}
