package document

import (
	"bytes"
	"math/bits"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// Foreign returns where b stops being UTF-8 or Latin text, or -1. Latin text has its
// accents one or two at a time, while other scripts and compressed data have run after run.
func Foreign(b []byte) int {
	const window, most = 24, 9 // invalid bytes among the last few characters
	if bytes.IndexByte(b, 0x1b) >= 0 {
		if i := bytes.Index(b, []byte("\x1b$B")); i >= 0 {
			return i // ISO-2022-JP
		}
	}
	if wellFormed(b) {
		return -1
	}
	var invalid uint32
	var last byte
	for i := 0; i < len(b); {
		c, size := utf8.DecodeRune(b[i:])
		// One byte over and over is a rule, padding or a disguise.
		if invalid <<= 1; c == utf8.RuneError && size == 1 && b[i] != last {
			invalid, last = invalid|1, b[i]
		}
		if bits.OnesCount32(invalid&(1<<window-1)) > most {
			return i
		}
		i += size
	}
	return -1
}

func atLeast(least byte) *simd.Set { return simd.SetFunc(func(c byte) bool { return c >= least }) }

var (
	// A byte in class n, from 1, is followed by n continuation bytes or more.
	utf8Classes = sync.OnceValue(func() *simd.Classes {
		return simd.ClassesOf(atLeast(0x80), atLeast(0xC0), atLeast(0xE0), atLeast(0xF0))
	})
	utf8Blocks = sync.Pool{New: func() any { return new([]simd.Block) }}
)

// wellFormed is validHead for speed: utf8.Valid would add a tenth to the scan of a text that is not
// in Latin letters. For those it checks only that continuation bytes stand where they should.
func wellFormed(b []byte) bool {
	if len(b) < 1024 || b[len(b)/4]|b[len(b)/2]|b[len(b)/4*3] < utf8.RuneSelf {
		return validHead(b)
	}
	room := utf8Blocks.Get().(*[]simd.Block)
	defer utf8Blocks.Put(room)
	var wrong, carry uint64
	for ; len(b) > 0; b = b[min(len(b), HeadSize):] {
		piece := b[:min(len(b), HeadSize)]
		*room = simd.Classify(*room, piece, utf8Classes())
		for i := range (len(piece) + 63) / 64 {
			m := &(*room)[i]
			diff := (m[1]<<1 | m[2]<<2 | m[3]<<3 | carry) ^ (m[0] &^ m[1])
			if left := len(piece) - 64*i; left < 64 {
				diff &= 1<<left - 1
			}
			wrong, carry = wrong|diff, m[1]>>63|m[2]>>62|m[3]>>61
		}
	}
	return wrong == 0
}
