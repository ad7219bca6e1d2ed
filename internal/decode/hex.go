package decode

import (
	"unicode"

	"github.com/promptsieve/promptsieve/internal/text"
)

// hexValues holds each hex digit's value plus one. The letters n to s are a to f rotated.
var hexValues = func() (t [256]byte) {
	for v, c := range []byte("0123456789abcdef") {
		for _, form := range []byte{c, rot13(c)} {
			t[form], t[unicode.ToUpper(rune(form))] = byte(v+1), byte(v+1)
		}
	}
	return t
}()

var hexCodes = []*radix{newRadix(&hexValues, 4, 2, hexText, text.Hex)}

// hexText is a shapeFinder. The top four bits of a byte are one digit.
func hexText(planes classMasks, i int) uint64 {
	p0, p1, p2, p3 := planes.window(0, i), planes.window(1, i), planes.window(2, i), planes.window(3, i)
	good := wellFormed(kindsOf(p0, p1, p2, p3), kindsOf(p0>>2, p1>>2, p2>>2, p3>>2), kindsOf(p0>>4, p1>>4, p2>>4, p3>>4), 6)
	shown := p0 | p1 | p2
	return fourTimes(good, shown|shown>>2|shown>>4, 6)
}

// hex decodes the readable stretches of hex runs, written plain or as 49 67, 49:67 or 0x49, 0x67.
func (u *Unmasker) hex(src []byte) bool {
	m := u.masks()
	for to := 0; ; {
		from := m.nextRun(u.leads[hexLeads], to, hexBytes, digits, fewestDecimal)
		if from == nowhere || !u.Afford(stepWork) {
			return true
		}
		to = m.runEnd(hexBytes, from)
		all := m.count(alphanumerics, from, to)
		if all < 2*enoughAlone {
			continue
		}
		// Tables of numbers have no letters, and any number of digits.
		if decimal := m.count(digits, from, to); decimal >= fewestDecimal && (decimal < all || inPairs(m, from, to)) {
			u.decodeRun(src, from, to, hexCodes)
		}
	}
}

// Words have no decimal digits.
const fewestDecimal = shortestRun / 2

// inPairs reports whether the digits in [from, to) include a good many that come in pairs.
func inPairs(m classMasks, from, to int) bool {
	paired := 0
	for i := m.nextDigit(from, to); i < to && paired < 2*shortestRun; {
		end := m.runEnd(digits, i)
		if paired += end - i; (end-i)%2 == 1 && end-i < 2*shortestRun {
			paired = 0
		}
		i = m.nextDigit(end, to)
	}
	return paired >= 2*shortestRun
}
