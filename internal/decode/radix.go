package decode

import (
	"math"
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// radix is an encoding that spells bytes in digits of a few bits.
type radix struct {
	values   *[256]byte     // each digit's value plus one
	bits     int            // in a digit
	decoders []text.Decoder // outermost first
	digits   *simd.Set
	// How many digits make whole bytes, three bytes, and the twelve that textAt looks at.
	group, triple, shape int

	// Class n of planes holds the digits in whose value bit n, counted from the top, is set.
	planes *simd.Classes
	textAt shapeFinder
}

func newRadix(values *[256]byte, bits, group int, textAt shapeFinder, decoders ...text.Decoder) *radix {
	code := &radix{values: values, bits: bits, decoders: decoders, textAt: textAt, group: group, triple: 24 / bits, shape: 96 / bits}
	code.digits = simd.SetFunc(func(c byte) bool { return values[c] != 0 })
	var planes []*simd.Set
	for n := range bits {
		planes = append(planes, simd.SetFunc(func(c byte) bool { return values[c] != 0 && (values[c]-1)>>(bits-1-n)&1 != 0 }))
	}
	code.planes = simd.ClassesOf(planes...)
	return code
}

// digitOf returns the digit in which a byte starts.
func (code *radix) digitOf(byteAt int) int { return byteAt * 8 / code.bits }

// decodeRun decodes src[from:to] round each place that has the shape of text in one of
// the codes, of which there are one or two, with the same digits.
func (u *Unmasker) decodeRun(src []byte, from, to int, codes []*radix) {
	run := &u.run
	run.gather(src, from, to, codes[0])
	u.spend(stepWork*len(run.parts) + 4*stepWork)
	triple, shape := codes[0].triple, codes[0].shape
	for c, code := range codes {
		run.planes[c], run.tried[c] = simd.Classify(run.planes[c], run.digits, code.planes), [4]int{}
	}
	// Windows overlap by a shape, and by a triple for the start of a character.
	for i := 0; i+shape <= len(run.digits) && u.afford(stepWork*len(codes)); i = max(i+64-shape-triple, run.taken) {
		var hits [len(run.planes)]uint64
		for c, code := range codes {
			hits[c] = code.textAt(run.planes[c], i)
		}
		for todo := (hits[0] | hits[1]) & (2<<(min(len(run.digits)-i, 64)-shape) - 1); todo != 0; todo &= todo - 1 {
			at := i + bits.TrailingZeros64(todo)
			for c, code := range codes {
				if hits[c]&todo&-todo == 0 {
					continue
				}
				if s, ok := u.stretchAt(code, &run.tried[c], at); ok {
					s = u.bestRival(s, codes, at)
					u.splice(src, s)
					run.taken, run.tried = s.last, [2][4]int{} // a rival may go on from here
				}
			}
		}
	}
}

// bestRival returns s, or a better stretch that starts just after digit at. Text of few kinds
// of byte, such as hex, can look readable for a while at the wrong alignment too.
func (u *Unmasker) bestRival(s stretch, codes []*radix, at int) stretch {
	run := &u.run
	for c, code := range codes {
		for todo := code.textAt(run.planes[c], at) & (1<<min(3*code.triple, len(run.digits)-at-code.shape+1) - 1); todo != 0; todo &= todo - 1 {
			u.scratch, run.spare = run.spare, u.scratch // spare holds s
			if rival, ok := u.stretchAt(code, &run.tried[c], at+bits.TrailingZeros64(todo)); ok && rival.score > s.score {
				s = rival
			} else {
				u.scratch, run.spare = run.spare, u.scratch
			}
		}
	}
	return s
}

// stretchAt returns the readable stretch, if there is one, round the shape of text at digit at.
// It does not go back into what tried says is read at that alignment.
func (u *Unmasker) stretchAt(code *radix, tried *[4]int, at int) (s stretch, ok bool) {
	const lookBack = 192
	run, end := &u.run, at+code.shape
	done := &tried[end&(code.group-1)]
	floor := max(*done, run.taken)
	if at < floor {
		return s, false
	}
	// Most shapes are chance, which a short look shows.
	need := enoughAlone
	if len(run.digits) > lookBack {
		need = enough
	}
	if s = u.readable(code, at, end, need); s.score < need {
		*done = max(at, s.looked-2*code.group) // the next may start in the last group
		return s, false
	}
	s = u.readable(code, at-min(at-floor, lookBack)&-code.group, end, math.MaxInt)
	*done = s.looked
	nearlyAll := s.score >= enoughAlone && 4*(s.last-s.first) >= 3*len(run.digits)
	return s, (s.score >= enough || nearlyAll) && varied(s.plain)
}
