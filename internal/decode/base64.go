package decode

import (
	"math"

	"github.com/promptsieve/promptsieve/internal/text"
)

var base64Values, rotatedValues = func() (plain, rotated [256]byte) {
	for v, c := range []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") {
		plain[c], rotated[rot13(c)] = byte(v+1), byte(v+1)
	}
	plain['-'], plain['_'], rotated['-'], rotated['_'] = 63, 64, 63, 64
	return plain, rotated
}()

// base64Codes are base64 as it is, and under ROT13.
var base64Codes = []*radix{
	newRadix(&base64Values, 6, 4, base64Text, text.Base64),
	newRadix(&rotatedValues, 6, 4, base64ASCII, text.ROT13, text.Base64),
}

// base64Text is a shapeFinder. Bytes start at bit 0 of one digit, bit 2 of the next and bit 4 of the third.
func base64Text(planes classMasks, i int) uint64 {
	p0, p1, p2 := planes.window(0, i), planes.window(1, i), planes.window(2, i)
	p3, p4, p5 := planes.window(3, i), planes.window(4, i), planes.window(5, i)
	good := wellFormed(kindsOf(p0, p1, p2, p3), kindsOf(p2>>1, p3>>1, p4>>1, p5>>1), kindsOf(p4>>2, p5>>2, p0>>3, p1>>3), 4)
	return fourTimes(good, p0|p1|p2|(p2|p3|p4)>>1|(p4|p5)>>2|p0>>3, 4)
}

// base64ASCII is a shapeFinder for ASCII alone, which chance spells less often.
func base64ASCII(planes classMasks, i int) uint64 {
	return fourTimes(^(planes.window(0, i) | planes.window(2, i)>>1 | planes.window(4, i)>>2), math.MaxUint64, 4)
}

// base64 decodes the readable stretches of base64 runs, in either alphabet and at any alignment.
func (u *Unmasker) base64(src []byte) bool {
	m := u.masks()
	for to := 0; ; {
		from := m.nextRun(u.leads[base64Leads], to, base64Bytes, capitals, fewestCapitals)
		if from == nowhere || !u.Afford(stepWork) {
			return true
		}
		u.run.prefixes, to = prefixedEnd(u.run.prefixes[:0], src, from, wrappedEnd(src, m, from))
		if m.count(capitals, from, to) >= fewestCapitals {
			u.decodeRun(src, from, to, base64Codes, u.run.prefixes...)
		}
	}
}

// A third of the digits of encoded text are capitals; paths and names have few.
const fewestCapitals = 3

// wrappedEnd returns where the base64 from src[i:] ends. Its later lines may be indented or quoted.
func wrappedEnd(src []byte, m classMasks, i int) int {
	const margin = " \t>"
	to := m.runEnd(base64Bytes, i)
	for src[to-1] == '\n' && text.OneOf(text.At(src, to), margin) {
		next := to
		for next < to+longestWord && text.OneOf(text.At(src, next), margin) {
			next++
		}
		end := m.runEnd(base64Bytes, next)
		if end == next || text.At(src, end) == ' ' && src[end-1] != '\n' && text.IsLower(src[min(next+1, end-1)]) && end-next < shortestRun {
			break
		}
		to = end
	}
	return to
}
