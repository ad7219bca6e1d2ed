//go:build !purego

package decode

import (
	"slices"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C asm . -out ../kernel_amd64.s -stubs ../kernel_amd64.go -pkg decode

var hasAVX512 = cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasAVX512DQ

// hintsFor fills the empty dst for all but the last block of m, if there is a kernel for that.
// The kernel reads up to hintSlack blocks past the end of m, which must be within its capacity.
func hintsFor(dst hints, m marks) hints {
	if !hasAVX512 {
		return dst
	}
	dst = slices.Grow(dst, len(m)+hintSlack)
	hintAVX512(&dst[:1][0], (*[8]uint64)(&m[:len(m)+hintSlack][0]), len(m)-1)
	return dst[:len(m)-1]
}
