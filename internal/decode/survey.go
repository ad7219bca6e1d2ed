package decode

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	unusual    = simd.SetFunc(func(c byte) bool { return c >= 0x7F || c < ' ' && !text.IsSpace(c) })
	shortLeads = simd.SetFunc(func(c byte) bool { return c >= 0xC2 && c < 0xF0 })
	alphabet   = simd.SetFunc(text.IsAlpha)
)

// The plain way to fold is to look at each character outside ASCII. In most languages nearly all of them are
// left alone, so a survey first rules those out, 64 bytes at a time. Without it, a fast scan of
// Russian takes four times as long, and one of Chinese twice.

// surveyor holds the memory for survey.
type surveyor struct {
	odd, leads, alpha simd.Bits
	scripts           classMasks
	places            []int32
	work              int // that the last survey took
}

// unusual is the survey of the source.
func (u *Unmasker) unusual() []int32 {
	s := &u.surveyor
	if !u.surveyed {
		u.surveyed = true
		s.survey(u.src.Text)
		u.Spend(2 * (s.work + len(s.places)))
	}
	return s.places
}

// survey lists the bytes of src at which a character may need folding.
func (s *surveyor) survey(src []byte) []int32 {
	s.odd = simd.Mask(s.odd, src, unusual)
	s.leads, s.alpha, s.scripts, s.work = s.leads[:0], s.alpha[:0], s.scripts[:0], 0
	for k := range s.odd {
		if s.odd[k] != 0 {
			s.settle(src, k)
		}
	}
	s.places = simd.Places(s.places, s.odd)
	return s.places
}

// settle unmarks the characters that start in mask word k and need no folding.
func (s *surveyor) settle(src []byte, k int) {
	const dense = 12
	if len(s.leads) == 0 {
		s.leads = simd.Mask(s.leads, src, shortLeads)
	}
	var all tally
	if len(s.scripts) == 0 && bits.OnesCount64(s.leads[k]) >= dense {
		s.scripts = simd.Classify(s.scripts, src, scriptClasses())
	}
	if len(s.scripts) > 0 {
		all = commonScripts(&s.scripts[k], &s.scripts[k+1])
	}
	if leads := s.leads[k] &^ all.quiet; leads != 0 {
		s.work += bits.OnesCount64(leads)
		all = all.lookUp(src[k<<6:], leads)
	}
	// A lookalike or a mark matters, but among real foreign letters only beside an ASCII letter.
	quiet, long, met := all.quiet, all.long, all.met
	switch {
	case met&(lookalike|scriptMark) == 0:
	case met&foreign == 0:
		return
	default:
		if len(s.alpha) == 0 {
			s.alpha = simd.Mask(s.alpha, src, alphabet)
		}
		quiet &^= s.alpha[k]<<1 | simd.Ahead(s.alpha[k], s.alpha[k+1], 2) | long&simd.Ahead(s.alpha[k], s.alpha[k+1], 3)
		if text.IsAlpha(text.At(src, k<<6-1)) {
			quiet &^= 1
		}
	}
	long &= quiet
	s.odd[k] &^= quiet | quiet<<1 | long<<2
	s.odd[k+1] &^= quiet>>63 | long>>62
}

// tally describes some of the characters that start in one mask word.
type tally struct {
	quiet uint64 // marks those that may be left alone
	long  uint64 // marks those of three bytes
	met   action // gathers the actions of the quiet ones
}

// lookUp adds the characters that start at the marked bytes of b.
func (t tally) lookUp(b []byte, leads uint64) tally {
	if len(b) < len(chunk{}) {
		var room chunk
		copy(room[:], b)
		return t.lookUp(room[:], leads)
	}
	t.quiet |= leads
	for {
		rest, r, long, met := (*chunk)(b).skipQuiet(leads)
		if t.long, t.met = t.long|long, t.met|met; rest == 0 {
			return t
		}
		if act := actionFor(r); act&mayStay != 0 { // met for the first time
			t.met |= act
		} else {
			t.quiet &^= rest & -rest
		}
		leads = rest & (rest - 1)
	}
}

// chunk is the bytes of a mask word, and the rest of its last character.
type chunk [64 + utf8.UTFMax]byte

// skipQuiet clears the leads of the characters that are known to be quiet, up to the first that is not,
// which it returns, as 0 if it is invalid. It calls nothing, so that it all stays in registers.
func (c *chunk) skipQuiet(leads uint64) (rest uint64, r rune, long uint64, met action) {
	for ; leads != 0; leads &= leads - 1 {
		r, width := text.ShortRune(binary.LittleEndian.Uint32(c[bits.TrailingZeros64(leads)&63:]))
		if width == 3 {
			long |= leads & -leads
		}
		act := action(actions[uint16(r)].Load())
		if act&mayStay == 0 {
			return leads, r, long, met
		}
		met |= act
	}
	return 0, 0, long, met
}
