package decode

import (
	"encoding/binary"
	"math/bits"
)

// hints has a byte for each block of some marks, which says what searches may find something there.
// It only saves time, about 2% of a scan: a vector kernel gives it, and without one it is empty and all is searched.
// A new decoder needs no hint. A change to a search that has one must be made in asm/main.go too.
type hints []byte

const (
	base64Hint byte = 1 << iota
	hexHint
	chainHint
	leetHint
)

// hintSlack is how many blocks the kernel may overrun.
const hintSlack = 8

// search returns the first place from byte i on that find gives, asking only about blocks that have
// the hint. Find searches m from its byte i up to block end, and returns a place or nowhere.
func (h hints) search(m marks, hint byte, i int, find func(i, end int) int) int {
	if len(h) == 0 {
		return find(i, len(m)-1)
	}
	for k := i >> 6; k < len(h); {
		// Bytes past the end are junk, but within the slack.
		found := binary.LittleEndian.Uint64(h[k:k+8]) & (0x0101010101010101 * uint64(hint))
		if found == 0 {
			k += 8
			continue
		}
		if k += bits.TrailingZeros64(found) >> 3; k >= len(h) {
			break
		}
		if at := find(max(i, k<<6), k+1); at != nowhere {
			return at
		}
		k++
	}
	return nowhere
}
