package decode

import (
	"math"
	"math/bits"
	"unicode/utf8"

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
// the codes, of which there are one or two, with the same digits. It passes over the prefixes.
func (u *Unmasker) decodeRun(src []byte, from, to int, codes []*radix, prefixes ...prefix) {
	run := &u.run
	run.gather(src, from, to, codes[0], prefixes)
	u.Spend(stepWork/2*len(run.parts) + 4*stepWork)
	triple, shape := codes[0].triple, codes[0].shape
	for c, code := range codes {
		run.planes[c], run.tried[c] = simd.Classify(run.planes[c], run.digits, code.planes), [4]int{}
	}
	// Windows overlap by a shape, and by a triple for the start of a character.
	for i := 0; i+shape <= len(run.digits) && u.Afford(stepWork*len(codes)); i = max(i+64-shape-triple, run.taken) {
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
			if rival, ok := u.stretchAt(code, &run.tried[c], at+bits.TrailingZeros64(todo)); ok && rival.merit() > s.merit() {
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

// digitRun is a run of base64 or hex, without what stands between its digits.
type digitRun struct {
	prefixes []prefix // of its later lines

	digits []byte
	parts  []part
	cursor int // the part last looked up
	mask   simd.Bits
	spare  []byte // for a second stretch

	planes [2]classMasks // of the digits, in each code
	tried  [2][4]int     // how far each code is decoded at each alignment
	taken  int           // digits before this are replaced, or left for good
}

// part is some digits that stand together: the index of the first, and its place in the source.
type part struct{ first, place int32 }

// gather takes the digits of src[from:to].
func (r *digitRun) gather(src []byte, from, to int, code *radix, prefixes []prefix) {
	r.digits, r.parts, r.cursor, r.taken = r.digits[:0], r.parts[:0], 0, 0
	run := src[from:to]
	r.mask = simd.Mask(r.mask, run, code.digits)
	for _, p := range prefixes {
		for i := p.from; i < p.to; i++ {
			r.mask.Clear(i - from)
		}
	}
	for i := r.mask.Next(0, len(run)); i < len(run); {
		end := r.mask.NextClear(i, len(run))
		digits := run[i:end]
		if c := text.At(run, end); run[end-1] == '0' && (c == 'x' || c == 'k') { // 0x, or that rotated
			digits = digits[:len(digits)-1]
		}
		if len(digits) > 0 {
			r.parts = append(r.parts, part{int32(len(r.digits)), int32(from + i)})
			r.digits = append(r.digits, digits...)
		}
		i = r.mask.Next(end, len(run))
	}
}

// place returns where digit n is in the source.
func (r *digitRun) place(n int) int {
	for int(r.parts[r.cursor].first) > n {
		r.cursor--
	}
	for r.cursor+1 < len(r.parts) && int(r.parts[r.cursor+1].first) <= n {
		r.cursor++
	}
	return int(r.parts[r.cursor].place-r.parts[r.cursor].first) + n
}

// splice writes s as a paragraph in place of its digits.
func (u *Unmasker) splice(src []byte, s stretch) {
	// Where a stretch ends inside a run, its edge may be a few bytes of chance. Seams let the
	// dictionary part those from the words, and the digits there stay, as they may be a word.
	const edge, pieceSize = 6, 48
	code, plain, ragged := s.code, s.plain, [2]bool{s.first > 0, s.last < len(u.run.digits)}
	place := func(byteAt int) int { return u.run.place(min(s.first+code.digitOf(byteAt), s.last-1)) }
	keepTo, resume := place(0), place(len(plain))+1
	if _, ok := u.origin(keepTo, resume, code.decoders[len(code.decoders)-1]); !ok {
		return
	}
	if ragged[0] {
		keepTo = place(edge / 2)
	}
	if ragged[1] {
		resume = place(len(plain) - edge/2)
	}
	for !ragged[1] && text.At(src, resume) == '=' {
		resume++
	}
	u.keep(keepTo)
	u.dst.Separate(paragraph)
	for i := 0; i < len(plain); {
		end, seam := min(i+pieceSize, len(plain)), false
		if ragged[1] && i < len(plain)-edge {
			end = min(end, len(plain)-edge)
		}
		if ragged[0] && i < edge || ragged[1] && i >= len(plain)-edge {
			end, seam = i+1, true
		}
		for end < len(plain) && !utf8.RuneStart(plain[end]) {
			end++
		}
		through := place(end) + 1
		if end == len(plain) {
			through = max(through, resume)
		}
		origin := u.src.Origin(place(i), through)
		for _, d := range code.decoders {
			origin.Via = origin.Via.Then(d)
		}
		u.Spend(editWork)
		if seam {
			gap := origin
			gap.Ctx |= text.Seam
			u.dst.Standin(nil, gap)
		}
		u.dst.Standin(plain[i:end], origin)
		i = end
	}
	u.dst.Separate(paragraph)
	u.at = max(u.at, resume)
}
