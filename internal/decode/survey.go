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

// surveyor holds the memory for survey.
type surveyor struct{ odd, leads, alpha simd.Bits }

// survey marks the characters of src that may need folding, or returns nil if none does. It rules out
// those of two or three bytes together, since in most languages nearly all are left alone.
func (s *surveyor) survey(src []byte) simd.Bits {
	s.odd = simd.Mask(s.odd, src, unusual)
	if s.odd.Next(0, len(src)) == len(src) {
		return nil
	}
	s.leads, s.alpha = simd.Mask(s.leads, src, shortLeads), s.alpha[:0]
	for k, leads := range s.leads {
		if leads == 0 {
			continue
		}
		quiet, long, met := quietOnes(src[k<<6:], leads)
		// A lookalike or a mark matters, but among real foreign letters only beside an ASCII letter.
		switch {
		case met&(lookalike|mark) == 0:
		case met&foreign == 0:
			continue
		default:
			if len(s.alpha) == 0 {
				s.alpha = simd.Mask(s.alpha, src, alphabet)
			}
			quiet &^= s.alpha[k]<<1 | s.alpha.Ahead(k, 2) | long&s.alpha.Ahead(k, 3)
			if text.IsAlpha(text.At(src, k<<6-1)) {
				quiet &^= 1
			}
		}
		long &= quiet
		s.odd[k] &^= quiet | quiet<<1 | long<<2
		s.odd[k+1] &^= quiet>>63 | long>>62
	}
	return s.odd
}

// quietOnes looks up the characters that start at the marked bytes of b. It marks those
// that may be left alone and those of three bytes, and gathers the actions of the former.
func quietOnes(b []byte, leads uint64) (quiet, long uint64, met action) {
	var room [64 + utf8.UTFMax]byte
	chunk := &room
	if len(b) >= len(room) {
		chunk = (*[len(room)]byte)(b)
	} else {
		copy(room[:], b)
	}
	quiet = leads
	for ; leads != 0; leads &= leads - 1 {
		x := binary.LittleEndian.Uint32(chunk[bits.TrailingZeros64(leads)&63:])
		r := utf8.RuneError
		switch {
		case x&0xC020 == 0x8000:
			r = rune(x&0x1F<<6 | x>>8&0x3F)
		case x&0xC0C020 == 0x808020 && x&0x200F != 0:
			r, long = rune(x&0x0F<<12|x>>2&0xFC0|x>>16&0x3F), long|leads&-leads
		}
		act := action(actions[r].Load())
		if act&mayStay == 0 {
			if act = actionFor(r); act&mayStay == 0 {
				quiet &^= leads & -leads
				continue
			}
		}
		met |= act
	}
	return quiet, long, met
}

const mayStay = leave | foreign | lookalike | mark
