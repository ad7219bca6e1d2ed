package decode

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// rewriter is the state of a pass, which reads src from left to right and writes dst.
type rewriter struct {
	src     *text.Buffer
	dst     text.Buffer
	later   text.Buffer // payloads that go after the block, as they would split a word or phrase
	at      int         // how much of src is dealt with
	changed bool

	// What passes share of src. Each mask is empty until one asks for it.
	classified   classMasks
	leads        leads
	escapeMask   simd.Bits
	escapePlaces []int32
	surveyed     bool
}

const paragraph = "\n\n"

// open makes b the text that passes rewrite.
func (w *rewriter) open(b *text.Buffer) {
	w.src, w.at, w.classified, w.escapeMask, w.surveyed = b, 0, w.classified[:0], w.escapeMask[:0], false
}

// pass runs one decoder, unless the allowance is spent.
// Both report whether what was decoded may hold further disguises.
func (u *Unmasker) pass(decoder func(u *Unmasker, src []byte) (again bool)) bool {
	if u.Exhausted() {
		return false
	}
	u.Yield()
	u.Spend(len(u.src.Text) / bytesPerWork)
	again := decoder(u, u.src.Text)
	return u.changed && u.finish() && again
}

// finish puts what a pass wrote in place of the source, and reports whether it wrote anything.
func (u *Unmasker) finish() bool {
	if !u.changed {
		return false
	}
	u.keep(len(u.src.Text))
	if len(u.later.Text) > 0 {
		u.dst.Separate(paragraph)
		u.dst.Copy(&u.later, 0, len(u.later.Text), 0)
	}
	u.Spend(len(u.dst.Text)/bytesPerWork + len(u.dst.Pieces))
	*u.src, u.dst = u.dst, *u.src
	u.dst.Reset()
	u.later.Reset()
	u.changed = false
	u.open(u.src)
	return true
}

// keep copies the source up to byte to.
func (w *rewriter) keep(to int) {
	w.dst.Copy(w.src, w.at, to, 0)
	w.at, w.changed = max(w.at, to), true
}

// keepSeam copies the seam that may stand before byte at of the source.
func (w *rewriter) keepSeam(at int) {
	for p, own := range w.src.Over(at, at+1) {
		if len(own) == 0 && p.Ctx&text.Seam != 0 {
			w.dst.Standin(nil, p)
		}
	}
}

// whole describes all of the source.
func (w *rewriter) whole() *text.Piece {
	origin := w.src.Origin(0, len(w.src.Text))
	return &origin
}

// origin describes the source [from, to) once it has passed through d.
// It reports false, and notes the place, if that would be one layer too many.
func (u *Unmasker) origin(from, to int, d text.Decoder) (text.Piece, bool) {
	p := u.src.Origin(from, to)
	p.Via = p.Via.Then(d)
	if p.Via.Layers() > u.depth {
		deep := p
		u.TooDeep = &deep
		return p, false
	}
	return p, true
}

// replace writes out in place of the source [from, to).
func (u *Unmasker) replace(from, to int, out []byte, d text.Decoder, ctx text.Context) {
	u.Spend(editWork)
	u.Yield()
	u.keep(from)
	if p, ok := u.origin(from, to, d); ok {
		if p.Ctx |= ctx; len(out) > 0 {
			u.keepSeam(from)
		}
		u.dst.Standin(out, p)
		u.at = to
	}
}
