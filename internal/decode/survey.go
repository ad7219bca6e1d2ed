package decode

import (
	"encoding/binary"
	"math/bits"
	"sync"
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
type surveyor struct {
	odd, leads, alpha simd.Bits
	scripts           marks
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

// survey lists the bytes of src at which a character may need folding. It rules out those
// of two or three bytes together, since in most languages nearly all are left alone.
func (s *surveyor) survey(src []byte) []int32 {
	s.odd = simd.Mask(s.odd, src, unusual)
	s.leads, s.alpha, s.scripts, s.places, s.work = s.leads[:0], s.alpha[:0], s.scripts[:0], s.places[:0], 0
	for k := nextWord(s.odd, 0); k < len(s.odd); k = nextWord(s.odd, k+1) {
		s.settle(src, k)
		s.places = appendPlaces(s.places, k, s.odd[k])
	}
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
	case met&(lookalike|mark) == 0:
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

// Cyrillic, Arabic and Han letters are told by their bytes alone, 64 at once. This is only
// a short cut: a survey looks up whatever it leaves, and what it settles would be left alone anyway.

// The classes of scriptClasses. An alphabet has three: its two lead bytes, and the second
// bytes that make a quiet character, and a foreign letter, after either of them.
const (
	cyrillic, arabic        = 0, 3
	hanLeads, continuations = 6, 7
)

var scriptClasses = sync.OnceValue(func() *simd.Classes {
	var sets []*simd.Set
	for _, lead := range []byte{0xD0, 0xD8} {
		after := func(these action) *simd.Set {
			return simd.SetFunc(func(c byte) bool {
				return actionFor(runeAt([]byte{lead, c}, 0))&these != 0 && actionFor(runeAt([]byte{lead + 1, c}, 0))&these != 0
			})
		}
		sets = append(sets, simd.SetOf(string([]byte{lead, lead + 1})), after(mayStay), after(foreign))
	}
	// These lead U+5000 to U+9FFF, and the Hangul from U+B000 to U+CFFF.
	return simd.ClassesOf(append(sets, simd.SetOf("\xE5\xE6\xE7\xE8\xE9\xEB\xEC"), simd.SetFunc(func(c byte) bool { return !utf8.RuneStart(c) }))...)
})

// commonScripts finds quiet characters in a block of scriptClasses.
func commonScripts(here, next *simd.Block) tally {
	before := func(leads uint64, class, n int) uint64 { return leads & simd.Ahead(here[class], next[class], n) }
	han := before(before(here[hanLeads], continuations, 1), continuations, 2)
	t := tally{quiet: han, long: han}
	// Without a foreign letter among them, it matters just which are lookalikes.
	if before(here[cyrillic], cyrillic+2, 1)|before(here[arabic], arabic+2, 1) != 0 {
		t.quiet |= before(here[cyrillic], cyrillic+1, 1) | before(here[arabic], arabic+1, 1)
		t.met = mayStay
	}
	return t
}
