package decode

import (
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// digitRun is a run of base64 or hex, without what stands between its digits.
type digitRun struct {
	digits []byte
	parts  []part
	cursor int // the part last looked up
	mask   simd.Bits
	spare  []byte // for a second stretch

	planes [2]marks  // of the digits, in each code
	tried  [2][4]int // how far each code is decoded at each alignment
	taken  int       // digits before this are replaced, or left for good
}

// part is some digits that stand together: the index of the first, and its place in the source.
type part struct{ first, place int32 }

// gather takes the digits of src[from:to].
func (r *digitRun) gather(src []byte, from, to int, code *radix) {
	r.digits, r.parts, r.cursor, r.taken = r.digits[:0], r.parts[:0], 0, 0
	run := src[from:to]
	r.mask = simd.Mask(r.mask, run, code.digits)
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
