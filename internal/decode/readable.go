package decode

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A shapeFinder tells where digits may spell text, at every alignment and without decoding them. It is given
// a mask for each bit of the digits' values, from the top. Of the 64 digits from i on, it marks those that
// start twelve bytes with the shape of UTF-8. Random digits pass about once in a thousand.
type shapeFinder func(planes classMasks, i int) uint64

// byteKinds marks the digits that start a byte of some kind: one that continues a character,
// or leads one of at least two, three or four bytes.
type byteKinds struct{ follows, two, three, four uint64 }

// kindsOf takes the top four bits of the bytes.
func kindsOf(a, b, c, d uint64) byteKinds { return byteKinds{a &^ b, a & b, a & b & c, a & b & c & d} }

// wellFormed marks where the first, second and third of three bytes continue a character
// just if they should. The three bytes before them start n digits earlier.
func wellFormed(a, b, c byteKinds, n int) uint64 {
	return ^((a.follows ^ (c.two|b.three|a.four)<<n) |
		(b.follows ^ (a.two | (c.three|b.four)<<n)) |
		(c.follows ^ (b.two | a.three | c.four<<n)))
}

// fourTimes marks where four good triples of n digits begin. Three must show more than controls, as they do even in UTF-32.
func fourTimes(good, shown uint64, n int) uint64 {
	good &= good >> n & (shown | shown>>n)
	both := shown & (shown >> n)
	return good & (good >> (2 * n)) & (both | both>>(2*n))
}

// A stretch of decoded bytes earns a point for each byte of text, but only one for a character that
// changes script, and loses some for each invalid byte. Random bytes lose 1.4 a byte, and reach 24
// less than once in 10^8.
const (
	invalidCost = 4
	fallOff     = 12 // below its best, at which a stretch has ended
	enough      = 24
	enoughAlone = 12 // for a stretch that is nearly the whole run
)

// stretch is readable text, the digits [first, last) that spell it, and how many digits were looked at.
type stretch struct {
	code                       *radix
	plain                      []byte
	score, first, last, looked int
}

// merit ranks two readings of the same digits. It counts the zeros of UTF-16 as text, which score does not.
func (s stretch) merit() int { return s.score + bytes.Count(s.plain, []byte{0}) }

// readable decodes the run from digit start, until a good stretch has ended or has reached
// the score goal, or digit through is passed without one.
func (u *Unmasker) readable(code *radix, start, through, goal int) stretch {
	out, rest := u.scratch[:0], u.run.digits[start:]
	var from, to, score, best, controls, i, steps int
	var script byte // the top bits of the last character outside ASCII, which its neighbours share in real text
	for best < goal {
		if i+8 > len(out) && len(rest) > 0 {
			// Most looks are short, so each batch is as long as those before it.
			n := min(max(len(out)&^3, 32), 1024, len(rest))
			out, rest = code.decode(out, rest[:n]), rest[n:]
		}
		if i == len(out) {
			break
		}
		steps++
		switch c, n := out[i], printable(out[i:]); {
		case n > 0:
			i, score, controls = i+n, score+n, 0
		case c >= utf8.RuneSelf:
			_, width := utf8.DecodeRune(out[i:])
			switch i += width; {
			case width == 1:
				score -= invalidCost
			case c>>(2*width-2) == script:
				score, controls = score+width, 0
			default:
				score, controls, script = score+1, 0, c>>(2*width-2)
			}
		case c < ' ' && !text.IsSpace(c) || c == 0x7F:
			if i, controls = i+1, controls+1; controls > 3 {
				score -= invalidCost
			}
		default:
			i, score, controls = i+1, score+1, 0
		}
		if score > best {
			best, to = score, i
		}
		if score <= 0 && best < enough || score < best-fallOff {
			if best >= enough || start+code.digitOf(i) >= through {
				break
			}
			from, to, score, best = i, i, 0, 0
		}
	}
	u.scratch = out
	u.Spend(2*stepWork + len(out) + steps*stepWork/2)
	last := min(start+(to*8+code.bits-1)/code.bits, len(u.run.digits))
	return stretch{code, out[from:to], best, start + code.digitOf(from), last, start + code.digitOf(i)}
}

// decode appends the whole bytes that digits spell.
func (code *radix) decode(dst, digits []byte) []byte {
	n, end := len(dst), len(dst)+len(digits)*code.bits/8
	dst = slices.Grow(dst, end-n+4)[:end+4]
	values, base, top, step := code.values, uint32(1)<<code.bits, uint32(1)<<(32-4*code.bits), code.bits/2
	ones := ((base+1)*base+1)*base + 1
	for ; len(digits) >= 4; digits, n = digits[4:], n+step {
		v := (uint32(values[digits[0]])*base+uint32(values[digits[1]]))*(base*base) + uint32(values[digits[2]])*base + uint32(values[digits[3]])
		binary.BigEndian.PutUint32(dst[n:], (v-ones)*top)
	}
	if len(digits) > 0 {
		padded := [4]byte{'0', '0', '0', '0'}
		copy(padded[:], digits)
		dst = code.decode(dst[:n], padded[:])
	}
	return dst[:end]
}

// printable returns how many bytes from space to tilde start b, counting in eights.
func printable(b []byte) (n int) {
	const ones = 0x0101010101010101
	for ; n+8 <= len(b); n += 8 {
		if x := binary.LittleEndian.Uint64(b[n:]); (x|(x+ones)|(x-ones*' '))&(ones*utf8.RuneSelf) != 0 {
			break
		}
	}
	return n
}

// varied reports whether b has more kinds of byte than a table of small numbers does, or holds zero-width digits.
func varied(b []byte) bool {
	const fewest = 6
	var seen [256]bool
	kinds := 0
	for _, c := range b {
		if c > ' ' && !seen[c] {
			if seen[c], kinds = true, kinds+1; kinds == fewest {
				return true
			}
		}
	}
	return bytes.ContainsFunc(b, func(r rune) bool { return r >= utf8.RuneSelf && slices.Contains(zeroWidthDigits, r) })
}
