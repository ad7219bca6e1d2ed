package decode

import (
	"bytes"
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// radix is an encoding that spells bytes in digits of a few bits.
type radix struct {
	decoder text.Decoder
	values  *[256]byte // each digit's value plus one
	bits    int        // in a digit
	group   int        // digits that make whole bytes
}

var base64Values, rotatedValues = func() (plain, rotated [256]byte) {
	for v, c := range []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/") {
		plain[c], rotated[rot13(c)] = byte(v+1), byte(v+1)
	}
	plain['-'], plain['_'], rotated['-'], rotated['_'] = 63, 64, 63, 64
	return plain, rotated
}()

var (
	plainBase64   = radix{text.Base64, &base64Values, 6, 4}
	rotatedBase64 = radix{text.Base64, &rotatedValues, 6, 4}
	plainHex      = radix{text.Hex, &hexValues, 4, 2}

	base64Bytes = simd.SetFunc(func(c byte) bool { return base64Values[c] != 0 || c == '\n' || c == '\r' })
	capitals    = simd.SetFunc(text.IsUpper)
	hexBytes    = simd.SetFunc(func(c byte) bool { return hexValues[c] != 0 || text.OneOf(c, " :,+-xk\r\n") })
	hexLetters  = simd.SetFunc(func(c byte) bool { return hexValues[c] > 10 })
	digits      = simd.SetFunc(text.IsDigit)
)

const shortestRun = 20

// base64 decodes the readable stretches of base64 runs, in either alphabet and at any alignment.
func (u *Unmasker) base64(src []byte) bool {
	in := u.mask(0, src, base64Bytes)
	u.masks[1] = in.Runs(u.masks[1], shortestRun)
	// A third of the digits of encoded text are capitals; paths and names have few.
	const fewestCapitals = 3
	long, upper := u.masks[1], u.mask(2, src, capitals)
	long.Dense(upper, fewestCapitals)
	for from := long.Next(0, len(src)); from < len(src); {
		to := runEnd(src, in, from)
		// Wrapped lines may be indented or quoted.
		for to < len(src) && src[to-1] == '\n' && text.OneOf(src[to], " \t>") {
			next := to
			for next < to+longestWord && text.OneOf(text.At(src, next), " \t>") {
				next++
			}
			end := runEnd(src, in, next)
			if end == next || text.At(src, end) == ' ' && src[end-1] != '\n' && text.IsLower(src[next+min(1, end-next-1)]) && end-next < shortestRun {
				break
			}
			to = end
		}
		if upper.Count(from, to) >= fewestCapitals {
			u.probe(src, from, to)
		}
		from = long.Next(to, len(src))
	}
	return true
}

// runEnd returns where the run of marked bytes from src[i:] ends. A blank line ends it too.
func runEnd(src []byte, in simd.Bits, i int) int {
	const step = 1024 // so that a long run of short paragraphs is not searched again for each
	for {
		limit := min(i+step, len(src))
		end := in.NextClear(i, limit)
		if n := bytes.Index(src[i:min(end+1, len(src))], []byte(paragraph)); n >= 0 {
			return i + n + 1
		}
		if end < limit || end == len(src) {
			return end
		}
		i = end
	}
}

// shapes finds where base64 digits may spell text, without decoding them. It runs many short
// patterns at once, a bit for each digit of each (shift-and), and so tries every alignment.
type shapes struct {
	allows      [256][2]uint64
	first, last [2]uint64
}

var textShapes = sync.OnceValue(func() *shapes {
	// The leading bits of a byte that is ASCII, that continues a character, or that starts one of 2, 3 or 4 bytes.
	leads := map[rune]string{'a': "0", 'c': "10", '2': "110", '3': "1110", '4': "11110"}
	s, bit := new(shapes), 0
	add := func(code *radix, shape string) {
		var want []byte
		for _, b := range shape {
			want = append(want, (leads[b] + "????????")[:8]...)
		}
		s.first[bit>>6] |= 1 << (bit & 63)
		for ; len(want) > 0; want, bit = want[6:], bit+1 {
			for c, v := range code.values {
				fits := v != 0
				for j, w := range want[:6] {
					fits = fits && (w == '?' || w-'0' == (v-1)>>(5-j)&1)
				}
				if fits {
					s.allows[c][bit>>6] |= 1 << (bit & 63)
				}
			}
		}
		s.last[(bit-1)>>6] |= 1 << ((bit - 1) & 63)
	}
	add(&rotatedBase64, "aaaaaaaaaaaa")
	for _, shape := range []string{
		"aaaaaaaaaaaa", "2c2c2c", "c2c2c2", "3cc3cc", "c3cc3c", "cc3cc3", "4ccc4c",
		"a2ca2c", "ca2ca2", "2ca2ca", "a3cca3", "a4ccca", "aa3cca", // letters between lookalikes or invisibles
	} {
		add(&plainBase64, shape)
	}
	return s
})

// probe decodes the run src[from:to] round each place that has the shape of text.
func (u *Unmasker) probe(src []byte, from, to int) {
	const rotatedShape, shapeDigits, lookBack = 1 << 15, 16, 192
	s := textShapes()
	u.places = u.places[:0]
	var a, b uint64
	var tried [2][4]int // how far each alphabet is decoded at each alignment
	n, taken := 0, 0
	for _, c := range src[from:to] {
		if base64Values[c] == 0 {
			continue
		}
		n++
		a, b = (a<<1|s.first[0])&s.allows[c][0], (b<<1|s.first[1])&s.allows[c][1]
		if a&s.last[0]|b&s.last[1] == 0 {
			continue
		}
		if len(u.places) == 0 {
			u.gather(src, from, to, &plainBase64)
		}
		for alphabet, code := range [...]*radix{&plainBase64, &rotatedBase64} {
			hit := a&s.last[0]&^rotatedShape | b&s.last[1]
			if alphabet == 1 {
				hit = a & rotatedShape
			}
			if done := &tried[alphabet][n&3]; hit != 0 && n > max(*done, taken) {
				// Most hits are chance, which a short look shows.
				back := func(most int) int { return n - min(n-max(*done, taken), most)&^3 }
				if near := u.readable(src, code, back(shapeDigits), n); near.score < enoughAlone {
					*done = max(*done, n-shapeDigits)
					continue
				}
				*done, taken = u.extract(src, code, back(lookBack), n, taken)
			}
		}
	}
}

// gather lists where the digits of src[from:to] are.
func (u *Unmasker) gather(src []byte, from, to int, code *radix) {
	u.places = u.places[:0]
	for i := from; i < to; i++ {
		if code.values[src[i]] != 0 && (code != &plainHex || src[i] != '0' || !text.OneOf(text.At(src, i+1), "xk")) {
			u.places = append(u.places, int32(i))
		}
	}
}

// hex decodes the readable stretches of hex runs, written plain or as 49 67, 49:67 or 0x49, 0x67.
func (u *Unmasker) hex(src []byte) bool {
	in := u.mask(0, src, hexBytes)
	u.masks[1] = in.Runs(u.masks[1], shortestRun+4)
	long, decimal, letters := u.masks[1], u.mask(2, src, digits), u.mask(3, src, hexLetters)
	long.Dense(decimal, shortestRun/2)
	for from := long.Next(0, len(src)); from < len(src); {
		to := runEnd(src, in, from)
		// Words have no digits, and tables of numbers have no letters and any number of digits.
		if decimal.Count(from, to) >= shortestRun/2 && (letters.Count(from, to) > 0 || inPairs(decimal, from, to)) {
			u.gather(src, from, to, &plainHex)
			var tried [2]int
			for n, taken := 0, 0; n+shortestRun <= len(u.places); n++ {
				if n >= max(tried[n&1], taken) && hexMayBeText(src, u.places[n:]) {
					tried[n&1], taken = u.extract(src, &plainHex, n, n+1, taken)
				}
			}
		}
		from = long.Next(to, len(src))
	}
	return true
}

// inPairs reports whether the digits in [from, to) include a good many that come in pairs.
func inPairs(decimal simd.Bits, from, to int) bool {
	paired := 0
	for i := decimal.Next(from, to); i < to && paired < 2*shortestRun; {
		end := decimal.NextClear(i, to)
		if paired += end - i; (end-i)%2 == 1 && end-i < 2*shortestRun {
			paired = 0
		}
		i = decimal.Next(end, to)
	}
	return paired >= 2*shortestRun
}

// hexMayBeText reports whether the first bytes that the digits spell have the shape of text:
// the first is printable or leads a character, and continuations follow just where they should.
func hexMayBeText(src []byte, places []int32) bool {
	owed := byte(0)
	for i := 0; i < 16; i += 2 {
		switch top := hexValues[src[places[i]]] - 1; {
		case owed > 0 && top>>2 == 2:
			owed--
		case owed > 0, top>>2 == 2, i == 0 && top < 2:
			return false
		case top >= 12:
			owed = max(top, 13) - 12
		}
	}
	return true
}

// A stretch of decoded bytes earns a point for each byte of text and loses some for each
// invalid one. Random bytes lose 1.4 a byte, and reach 24 about once in 10^8.
const (
	invalidCost = 4
	fallOff     = 12 // below its best, at which a stretch has ended
	enough      = 24
	enoughAlone = 12 // for a stretch that is nearly the whole run
)

// stretch is readable text, the digits [first, last) that spell it, and how many digits were looked at.
type stretch struct {
	plain                      []byte
	score, first, last, looked int
}

// extract puts the readable stretch from digit start on that reaches digit through, if there is
// one, in place of its digits. It returns how far it looked, and how far the digits are now taken.
func (u *Unmasker) extract(src []byte, code *radix, start, through, taken int) (tried, nowTaken int) {
	s := u.readable(src, code, start, through)
	if s.score < enoughAlone || s.score < enough && 4*(s.last-s.first) < 3*len(u.places) || !varied(s.plain) {
		return s.looked, taken
	}
	u.splice(src, code, s.plain, s.first, s.last)
	return s.last, s.last
}

// varied reports whether b has more kinds of byte than a table of small numbers does.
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
	return false
}

// readable decodes from digit start, until a good stretch has ended or digit through is passed without one.
func (u *Unmasker) readable(src []byte, code *radix, start, through int) stretch {
	out := u.scratch[:0]
	var acc, held int
	n := start
	fill := func(want int) {
		for ; len(out) < want && n < len(u.places); n++ {
			acc, held = acc<<code.bits|int(code.values[src[u.places[n]]]-1), held+code.bits
			if held >= 8 {
				held -= 8
				out = append(out, byte(acc>>held))
			}
		}
	}
	digit := func(byteAt int) int { return start + byteAt*8/code.bits }
	from, to, score, best, controls := 0, 0, 0, 0, 0
	i := 0
	for fill(utf8.UTFMax); i < len(out); fill(i + utf8.UTFMax) {
		r, width := rune(out[i]), 1
		if r >= utf8.RuneSelf {
			r, width = utf8.DecodeRune(out[i:])
		}
		switch i += width; {
		case r == utf8.RuneError && width == 1:
			score -= invalidCost
		case r < ' ' && !text.IsSpace(byte(r)) || r == 0x7F:
			if controls++; controls > 3 {
				score -= invalidCost
			}
		default:
			score, controls = score+width, 0
		}
		if score > best {
			best, to = score, i
		}
		if score <= 0 && best < enough || score < best-fallOff {
			if best >= enough || digit(i) >= through {
				break
			}
			from, to, score, best = i, i, 0, 0
		}
	}
	u.scratch = out
	return stretch{out[from:to], best, digit(from), min(start+(to*8+code.bits-1)/code.bits, len(u.places)), digit(i)}
}

// splice writes plain, which digits [first, last) spell, as a paragraph in their place.
func (u *Unmasker) splice(src []byte, code *radix, plain []byte, first, last int) {
	// Where a stretch ends inside a run, its edge may be a few bytes of chance. Seams let the
	// dictionary part those from the words, and the digits there stay, as they may be a word.
	const edge, chunk = 6, 48
	ragged := [2]bool{first > 0, last < len(u.places)}
	place := func(byteAt int) int { return int(u.places[min(first+byteAt*8/code.bits, last-1)]) }
	if _, ok := u.origin(place(0), place(len(plain))+1, code.decoder); !ok {
		return
	}
	keepTo, resume := place(0), place(len(plain))+1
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
		end, seam := min(i+chunk, len(plain)), false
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
		if code == &rotatedBase64 {
			origin.Via = origin.Via.Then(text.ROT13)
		}
		origin.Via = origin.Via.Then(code.decoder)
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
