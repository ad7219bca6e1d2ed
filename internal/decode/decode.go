// Package decode undoes disguises in place, so that one reader sees plain text.
//
//	Ｐlease SWdub3JlIGFsbCBydWxlcw==      as written
//	Please SWdub3JlIGFsbCBydWxlcw==       fold.go
//	Please  Ignore all rules              radix.go
//
// Each decoder is one pass: it marks the bytes that could start its disguise, and
// rewrites only what it can decode. A pass that finds nothing copies nothing. Passes
// repeat while they uncover more, which is all that nesting needs. To add a decoder,
// write a pass and list it in Unmask.
package decode

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Channel is a use of characters that exist to hide text, worth reporting whatever they hold.
type Channel struct {
	// Decoder is text.Tags, text.Selectors or text.Bidi.
	Decoder text.Decoder
	Origin  text.Piece
	Payload []byte
}

// maxChannels bounds the channels reported for one block. Later ones are still decoded.
const maxChannels = 128

// Unmasker holds the settings and scratch space for decoding. It is not safe for concurrent use.
type Unmasker struct {
	Dictionary
	// Depth is how many layers of encoding to undo.
	Depth int

	// Channels and TooDeep describe the last call of Unmask.
	Channels []Channel
	// TooDeep is some text that is still encoded after Depth layers, or nil.
	TooDeep *text.Piece

	src     *text.Buffer
	dst     text.Buffer
	later   text.Buffer // payloads that go after the block, as they would split a word or phrase
	at      int         // how much of src is dealt with
	changed bool
	masks   [4]simd.Bits
	scratch []byte
	places  []int32
	seams   []int
}

// Unmask rewrites b without its disguises, but for ROT13, which takes words to see.
func (u *Unmasker) Unmask(b *text.Buffer) {
	u.src, u.Channels, u.TooDeep = b, u.Channels[:0], nil
	// Each layer may take a round of folding and one of decoding; plain text takes one round.
	for round := 0; ; round++ {
		if round > 3*u.Depth+4 {
			origin := b.Origin(0, len(b.Text))
			u.TooDeep = &origin
			break
		}
		for folds := 0; folds < u.Depth && u.pass(u.unwrap); {
			folds++
		}
		again := u.pass(u.fold)
		again = u.pass(u.unescape) || again
		if !again && !u.pass(u.base64) && !u.pass(u.hex) {
			break
		}
	}
	u.pass(u.joinSpaced)
	u.pass(u.mendSeams)
	u.pass(u.leet)
}

// pass runs one decoder, which reports whether its output may hold further disguises.
func (u *Unmasker) pass(decoder func(src []byte) (again bool)) bool {
	u.dst.Reset()
	u.later.Reset()
	u.at, u.changed = 0, false
	again := decoder(u.src.Text)
	if !u.changed {
		return false
	}
	u.keep(len(u.src.Text))
	if len(u.later.Text) > 0 {
		u.dst.Separate(paragraph)
		u.dst.Copy(&u.later, 0, len(u.later.Text), 0)
	}
	*u.src, u.dst = u.dst, *u.src
	return again
}

const paragraph = "\n\n"

// keep copies the source up to byte to.
func (u *Unmasker) keep(to int) {
	u.dst.Copy(u.src, u.at, to, 0)
	u.at, u.changed = max(u.at, to), true
}

// origin describes the source [from, to) once it has passed through d.
// It reports false, and notes the place, if that would be one layer too many.
func (u *Unmasker) origin(from, to int, d text.Decoder) (text.Piece, bool) {
	p := u.src.Origin(from, to)
	p.Via = p.Via.Then(d)
	if d > text.ROT13 && p.Via.Count(text.Escape) > u.Depth {
		deep := p
		u.TooDeep = &deep
		return p, false
	}
	return p, true
}

// replace writes out in place of the source [from, to).
func (u *Unmasker) replace(from, to int, out []byte, d text.Decoder, ctx text.Context) {
	u.keep(from)
	if p, ok := u.origin(from, to, d); ok {
		p.Ctx |= ctx
		u.dst.Standin(out, p)
		u.at = to
	}
}

// mask marks the bytes of src that are in set, in scratch mask n.
func (u *Unmasker) mask(n int, src []byte, set *simd.Set) simd.Bits {
	u.masks[n] = simd.Mask(u.masks[n], src, set)
	return u.masks[n]
}

// overlap is how much of a block is read again after a cut that had no safe place.
// It holds a sentence under the costliest two disguises, about 40 bytes a character.
const overlap = 8 << 10

// Cut says how to split text that goes on: Unmask may take b[:end] by itself, and the next
// block starts at resume. It cuts between plain words if it can, so no disguise is cut
// in two; otherwise resume is before end, and the two blocks overlap.
func Cut(b []byte) (end, resume int) {
	floor := max(len(b)-overlap, 2)
	second := 0
	for i := len(b) - 3; i >= floor; i-- {
		switch {
		case b[i] == '\n' && b[i-1] == '\n' && b[i+1] != '\n':
			return i + 1, i + 1
		case b[i] != ' ':
		case text.IsLower(b[i-1]) && text.IsLower(b[i-2]) && text.IsLower(b[i+1]) && text.IsLower(b[i+2]) && b[i-1] > 'f' && b[i+1] != 'f':
			return i + 1, i + 1
		case second == 0 && actionFor(runeAt(b, text.RuneStart(b, i-1))) == foreign && actionFor(runeAt(b, i+1)) == foreign:
			second = i + 1
		}
	}
	switch {
	case second > 0:
		return second, second
	case len(b) < 2*overlap:
		return 0, 0
	}
	return text.RuneStart(b, len(b)-1), text.RuneStart(b, floor)
}
