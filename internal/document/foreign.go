package document

import (
	"bytes"
	"math/bits"
	"unicode/utf8"
)

// Foreign returns where b stops being UTF-8 or Latin text, or -1. Latin text has its
// accents one or two at a time, while other scripts and compressed data have run after run.
func Foreign(b []byte) int {
	const window, most = 24, 9 // invalid bytes among the last few characters
	valid := validHead(b)
	if bytes.IndexByte(b, 0x1b) >= 0 {
		if i := bytes.Index(b, []byte("\x1b$B")); i >= 0 {
			return i // ISO-2022-JP
		}
	}
	if valid {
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
