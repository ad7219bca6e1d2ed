package decode

import (
	"math/bits"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Most texts have few escapes or odd characters. On masks so sparse these two beat simd.Places.

// nextWord returns the first word of b from k on that has a mark, or len(b).
func nextWord(b simd.Bits, k int) int {
	rest := b[k:]
	for len(rest) >= 4 && rest[0]|rest[1]|rest[2]|rest[3] == 0 {
		rest = rest[4:]
	}
	for len(rest) > 0 && rest[0] == 0 {
		rest = rest[1:]
	}
	return len(b) - len(rest)
}

// appendPlaces lists the bytes that word k of a mask marks.
func appendPlaces(dst []int32, k int, word uint64) []int32 {
	for ; word != 0; word &= word - 1 {
		dst = append(dst, int32(k<<6+bits.TrailingZeros64(word)))
	}
	return dst
}
