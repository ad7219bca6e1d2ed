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
)

// Piece maps the text from Pos up to the next piece back to the original bytes.
type Piece struct {
	Src    int64 // where its original starts
	Pos    int32
	SrcLen int32
	Via    Via
	Ctx    Context
	// Whole pieces map only as a whole. The others map byte for byte; their
	// text may run on past SrcLen, with separators that the original lacks.
	Whole bool
}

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
		b.Pieces = append(b.Pieces, Piece{Src: src, Pos: int32(len(b.Text)), SrcLen: int32(len(p)), Ctx: ctx})
		b.Text = append(b.Text, p...)
	}
}

// Standin appends p, which may be empty, in place of the original that from describes.
func (b *Buffer) Standin(p []byte, from Piece) {
	from.Pos, from.Whole = int32(len(b.Text)), true
	if len(p) > 0 || !b.absorb(from) {
		b.Pieces = append(b.Pieces, from)
		b.Text = append(b.Text, p...)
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

// Separate appends separators that the original lacks, unless b is empty.
func (b *Buffer) Separate(s string) {
	if n := len(b.Pieces); n > 0 {
		if last := b.Pieces[n-1]; last.Whole {
			b.Pieces = append(b.Pieces, Piece{Src: last.Src + int64(last.SrcLen), Pos: int32(len(b.Text))})
		}
		b.Text = append(b.Text, s...)
	}
}

// first returns the first piece that starts at pos or runs over it.
func (b *Buffer) first(pos int) int {
	ps, i := b.Pieces, b.hint
	if i < len(ps) && int(ps[i].Pos) < pos {
		for stop := min(i+8, len(ps)); i < stop && int(ps[i].Pos) < pos; {
			i++
		}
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

// clip cuts p to the part that lies in [from, to).
func (p *Piece) clip(from, to int) {
	if !p.Whole {
		head := min(max(int32(from)-p.Pos, 0), p.SrcLen)
		p.Src += int64(head)
		p.SrcLen = min(p.SrcLen, int32(to)-p.Pos) - head
	}
	p.Pos = max(p.Pos, int32(from))
}

// Over yields the pieces of the text [from, to), cut to it, each with its text.
// An empty piece counts if it stands at from, but not at to.
func (b *Buffer) Over(from, to int) iter.Seq2[Piece, []byte] {
	return func(yield func(Piece, []byte) bool) {
		for i := b.first(from); from < to && i < len(b.Pieces) && int(b.Pieces[i].Pos) < to; i++ {
			p, end := b.Pieces[i], to
			p.clip(from, to)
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
	shift := int32(len(b.Text) - from)
	pieces, i := src.Pieces, src.hint
	// Most copies take up in the piece where the last one stopped.
	if i >= len(pieces) || int(pieces[i].Pos) >= from || i+1 < len(pieces) && int(pieces[i+1].Pos) <= from {
		i = src.first(from)
	}
	if i+1 < len(pieces) && int(pieces[i+1].Pos) == from && b.absorb(pieces[i]) {
		i++
	}
	out, first := b.Pieces, len(b.Pieces)
	for ; i < len(pieces) && int(pieces[i].Pos) < to; i++ {
		out = append(out, pieces[i])
	}
	added := out[first:]
	added[0].clip(from, to)
	added[len(added)-1].clip(from, to)
	for j := range added {
		added[j].Pos += shift
		added[j].Ctx |= ctx
	}
	b.Pieces, src.hint = out, i-1
	b.Text = append(b.Text, src.Text[from:to]...)
}

// Drop removes the first n bytes of text.
func (b *Buffer) Drop(n int) {
	if n == len(b.Text) {
		b.Reset()
		return
	}
	b.Pieces = slices.Delete(b.Pieces, 0, b.first(n))
	b.Pieces[0].clip(n, len(b.Text))
	for i := range b.Pieces {
		b.Pieces[i].Pos -= int32(n)
	}
	b.Text, b.hint = b.Text[:copy(b.Text, b.Text[n:])], 0
}

// Truncate keeps the first n bytes of text.
func (b *Buffer) Truncate(n int) {
	keep := b.first(n)
	if keep < len(b.Pieces) && int(b.Pieces[keep].Pos) < n {
		b.Pieces[keep].clip(0, n)
		keep++
	}
	b.Text, b.Pieces, b.hint = b.Text[:n], b.Pieces[:keep], 0
}

// Origin sums up the text [from, to) as one piece: the original bytes that cover it, the
// deepest chain of decoders in it, and the context of its first byte.
func (b *Buffer) Origin(from, to int) Piece {
	if i := b.first(from); from < to && i < len(b.Pieces) && (i+1 == len(b.Pieces) || int(b.Pieces[i+1].Pos) >= to) {
		only := b.Pieces[i]
		only.clip(from, to)
		return only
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
func (b *Buffer) Source(pos int) int64 {
	p := b.Pieces[b.first(pos)]
	p.clip(pos, pos)
	return p.Src
}

// Oldest returns the first original byte that b refers to, or otherwise if that is earlier.
func (b *Buffer) Oldest(otherwise int64) int64 {
	for _, p := range b.Pieces {
		otherwise = min(otherwise, p.Src)
	}
	return otherwise
}
