// Package decode undoes disguises in place, so that one reader sees plain text.
//
//	Ｐlease SWdub3JlIGFsbCBydWxlcw==      as written
//	Please SWdub3JlIGFsbCBydWxlcw==       fold.go
//	Please  Ignore all rules              base64.go
//
// Each decoder is one pass: it finds in a mask the bytes that could start its disguise, and
// rewrites only what it can decode. A pass that finds nothing copies nothing. Passes repeat
// while they uncover more, which is all that nesting needs. The files are:
//
//	characters  fold.go, invisible.go, zerowidth.go, lookalike.go; survey.go finds them
//	escapes     escapes.go, backslash.go
//	encodings   base64.go, hex.go; radix.go and readable.go serve both
//	spelling    spaced.go, seams.go, leet.go, rot13.go; dictionary.go and split.go choose between readings
//	every pass  rewrite.go, masks.go, runs.go, and what work costs in prices.go
//
// To add a decoder, write a pass like unescape, give it a row in decoders, and name it in text/via.go.
// It calls replace for what it decodes, and Afford for each place that it looks at.
package decode

import (
	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/text"
)

// decoders lists the passes, in the order in which they run.
var decoders = []struct {
	phase phase
	pass  func(u *Unmasker, src []byte) (again bool)
}{
	{always, (*Unmasker).zeroWidth},
	{always, (*Unmasker).fold},
	{always, (*Unmasker).unescape},
	{settled, (*Unmasker).foldLookalikes},
	{settled, (*Unmasker).base64},
	{settled, (*Unmasker).hex},
	{last, (*Unmasker).joinSpaced},
	{last, (*Unmasker).mendSeams},
	{last, (*Unmasker).leet},
}

// phase says when a pass runs.
type phase uint8

const (
	always  phase = iota // in every round
	settled              // in a round in which no pass before it has uncovered more
	last                 // once, after the rounds, as it guesses at words
)

// Unmasker holds the settings and scratch space for decoding a field, block by block.
// Reset makes it ready. It is not safe for concurrent use.
type Unmasker struct {
	// Channels, TooDeep and TooCostly describe the last call of Unmask.
	Channels []Channel
	// TooDeep is some text that is still encoded after the most layers allowed, or nil.
	TooDeep *text.Piece
	// TooCostly is text that was not fully decoded because the allowance ran out, or nil.
	TooCostly *text.Piece

	depth int
	dictionary
	rewriter
	surveyor     surveyor
	sanitizer    sanitizer
	composer     norm.Iter
	run          digitRun
	zeroWidthRun zeroWidthRun
	rotated      []int32
	scratch      []byte
	seams        []int
	// notForeign is how far amongLatin has read without meeting a foreign letter.
	notForeign int
	// metLookalike says that the last fold left some for foldLookalikes.
	metLookalike bool
}

// Reset starts a field, in which up to depth layers of encoding are to be undone.
// Dear text calls pause, unless it is nil, after each work.Turn or so.
func (u *Unmasker) Reset(lexicon Lexicon, depth int, pause func()) {
	u.depth = depth
	u.reset(lexicon, pause)
	u.sanitizer.reset(lexicon, pause)
}

// Unmask rewrites b without its disguises, but for ROT13, which takes words to see.
// The block comes from the field's first offset bytes, which set the allowance.
func (u *Unmasker) Unmask(b *text.Buffer, offset int64) {
	u.Channels, u.TooDeep, u.TooCostly = u.Channels[:0], nil, nil
	u.open(b)
	u.advance(offset)
	// Each layer may take two rounds of folding and unescaping, one for lookalikes and one of decoding; plain text takes one round.
	for round := 0; u.peel(); round++ {
		if round == 4*u.depth+4 {
			u.TooDeep = u.whole()
			break
		}
	}
	for _, d := range decoders {
		if d.phase == last {
			u.pass(d.pass)
		}
	}
	if u.Exhausted() && len(b.Text) > 0 {
		u.TooCostly = u.whole()
	}
}

// peel undoes the outermost disguises, and reports whether there may be more under them.
func (u *Unmasker) peel() (again bool) {
	for folds := 0; folds < u.depth && u.pass((*Unmasker).unwrap); {
		folds++
	}
	for _, d := range decoders {
		if d.phase == settled && again {
			break
		}
		if d.phase != last && u.pass(d.pass) {
			again = true
		}
	}
	return again
}
