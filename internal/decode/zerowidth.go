package decode

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Text can be spelt in characters that draw nothing: U+200B for 0 and U+200C for 1, say. No tool agrees with
// another on the digits, so every likely notation is tried on a sample, and the one that reads best wins.

// zeroWidthDigits are the characters that such tools use, in order. Each takes three bytes.
var zeroWidthDigits = []rune("\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2061\u2062\u2063\u2064\ufeff")

// gap stands, in a list of digits, for visible characters between two of them.
const gap = 0xFF

// zeroWidthRun is a stretch of zero-width digits, with at most two ASCII characters between any two.
// The joiners of Persian, Indic scripts and emoji stand beside other characters, and so make none.
type zeroWidthRun struct {
	to      int
	digits  []byte // indexes into zeroWidthDigits, and gaps
	kinds   []byte // the digits that occur, in order
	count   int    // of digits
	longest int    // stretch without a gap
	inText  bool   // some gap is not white space
}

// read takes the run that starts at src[i:], which may be empty, and reports whether it can hold data.
func (z *zeroWidthRun) read(src []byte, i int) bool {
	const mostBetween, fewest, longestPeriod = 2, 32, 8
	*z = zeroWidthRun{to: i, digits: z.digits[:0], kinds: z.kinds[:0]}
	for together, visible := 0, false; i < len(src) && i-z.to <= mostBetween; {
		if src[i] < utf8.RuneSelf {
			visible = visible || !text.IsSpace(src[i])
			i++
			continue
		}
		digit, ok := slices.BinarySearch(zeroWidthDigits, runeAt(src, i))
		if !ok {
			break
		}
		if i > z.to {
			z.digits, together = append(z.digits, gap), 0
		}
		if at, seen := slices.BinarySearch(z.kinds, byte(digit)); !seen {
			z.kinds = slices.Insert(z.kinds, at, byte(digit))
		}
		i, together = i+3, together+1
		z.digits, z.count, z.to = append(z.digits, byte(digit)), z.count+1, i
		z.longest, z.inText = max(z.longest, together), visible
	}
	if z.count < fewest || len(z.kinds) < 2 {
		return false
	}
	// Mail is often padded with a few such characters, over and over.
	for period := 2; period <= longestPeriod; period++ {
		if slices.Equal(z.digits[period:], z.digits[:len(z.digits)-period]) {
			return false
		}
	}
	return true
}

// zeroWidth decodes text that is spelt in zero-width digits. A long unbroken run is reported even if it cannot be read.
func (u *Unmasker) zeroWidth(src []byte) bool {
	const unbroken = 16
	z := &u.zeroWidthRun
	z.to = 0
	for _, place := range u.unusual() {
		from := int(place)
		if from < z.to || src[from] < 0xE1 {
			continue
		}
		holdsData := z.read(src, from)
		if !u.Afford(2 * (z.to - from)) {
			break
		}
		if !holdsData {
			continue
		}
		plain := u.readZeroWidth(z)
		if plain == nil && z.longest < unbroken {
			continue
		}
		origin, ok := u.origin(from, z.to, text.ZeroWidth)
		if !ok {
			continue
		}
		u.report(text.ZeroWidth, origin, plain)
		if plain != nil {
			u.insert(src, payload{from, z.to, text.ZeroWidth, z.inText}, origin, plain)
		}
	}
	return true
}

// notation is one way to write numbers in zero-width digits.
type notation struct {
	// order holds the digits from 0 up. Any other separates two numbers, if width is 0.
	order []byte
	// width is how many digits make a number, and start is where the first begins.
	width, start int
}

// readZeroWidth returns the text that z spells, or nil.
func (u *Unmasker) readZeroWidth(z *zeroWidthRun) []byte {
	const sampleSize = 320
	skipped := max(len(z.digits)-sampleSize, 0) / 2
	sample := z.digits[skipped:min(skipped+sampleSize, len(z.digits))]
	var best notation
	bestScore := z.count * len(sample) / len(z.digits) / 8 // random digits seldom reach this
	try := func(n notation) {
		u.Spend(stepWork + 2*len(sample))
		var wide bool
		u.scratch, wide = n.decode(u.scratch[:0], sample)
		if score := likeness(u.scratch, wide); score > bestScore {
			best, bestScore = notation{slices.Clone(n.order), n.width, n.start}, score
		}
	}
	eachOrder(z.kinds, func(order []byte) {
		try(notation{order: order})
		for _, width := range widths(len(order)) {
			for start := range width {
				try(notation{order, width, start})
			}
		}
	})
	for i := 0; len(z.kinds) > 2 && i < len(z.kinds); i++ {
		eachOrder(slices.Delete(slices.Clone(z.kinds), i, i+1), func(order []byte) { try(notation{order: order}) })
	}
	if u.Yield(); best.order == nil {
		return nil
	}
	if best.width > 0 {
		before := 0
		for _, d := range z.digits[:skipped] {
			if d != gap {
				before++
			}
		}
		best.start = (best.start + before) % best.width
	}
	u.scratch, _ = best.decode(u.scratch[:0], z.digits)
	return u.scratch
}

// eachOrder calls f with every order of up to four digits, and with only the given order of more.
func eachOrder(digits []byte, f func([]byte)) {
	var permute func(n int)
	permute = func(n int) {
		if n == len(digits) || len(digits) > 4 {
			f(digits)
			return
		}
		for i := n; i < len(digits); i++ {
			digits[n], digits[i] = digits[i], digits[n]
			permute(n + 1)
			digits[n], digits[i] = digits[i], digits[n]
		}
	}
	permute(0)
}

// widths returns how many digits of the base it takes to hold ASCII, a byte and a UTF-16 unit.
func widths(base int) []int {
	var list []int
	width, values := 0, 1
	for _, need := range []int{1 << 7, 1 << 8, 1 << 16} {
		for ; values < need; values *= base {
			width++
		}
		list = append(list, width)
	}
	return slices.Compact(list)
}

// decode appends what the digits spell. A number is a byte of UTF-8 if it fits one, and a character otherwise;
// wide says that there was such a character.
func (n notation) decode(dst, digits []byte) (_ []byte, wide bool) {
	var values [256]int8 // plus one
	for v, d := range n.order {
		values[d] = int8(v + 1)
	}
	number, length, skip := 0, 0, n.start
	flush := func() {
		switch {
		case length == 0:
		case number < 1<<8:
			dst = append(dst, byte(number))
		default:
			dst, wide = utf8.AppendRune(dst, rune(number)), true
		}
		number, length = 0, 0
	}
	for _, d := range digits {
		switch {
		case values[d] == 0:
			if n.width == 0 {
				flush()
			}
		case skip > 0:
			skip--
		default:
			number = min(number*len(n.order)+int(values[d]-1), unicode.MaxRune+1)
			if length++; length == n.width {
				flush()
			}
		}
	}
	if n.width == 0 {
		flush()
	}
	return dst, wide
}

// likeness scores how much b looks like text. Digits read in the wrong order often give printable characters,
// but not the common ones, nor valid UTF-8. If b was read as whole characters, they must keep to one script.
func likeness(b []byte, wide bool) (score int) {
	han := func(r rune) bool { return r >= 0x3000 && r < 0xD800 || r>>8 == 0xFF }
	var last rune
	for i, r := range string(b) {
		switch invalid := r == utf8.RuneError && !bytes.HasPrefix(b[i:], []byte("\ufffd")); {
		case r == 0: // half of UTF-16
		case invalid && (i < 3 || i >= len(b)-3): // a sample may cut a character
		case r == ' ':
			score += 12
		case strings.ContainsRune("etaoinsr", r):
			score += 8
		case strings.ContainsRune("ETAOINSRhldcu0123456789", r):
			score += 6
		case text.IsAlpha(b[i]) && i >= 2 && b[i] == b[i-2]: // the zeros of UTF-16, misread
		case r > ' ' && r <= '~', r == '\n':
			score += 3
		case r < utf8.RuneSelf, invalid:
			score -= 24
		case !wide:
			score += 5 * utf8.RuneLen(r)
		case r>>8 == last>>8 && !han(r) && actionFor(r)&(foreign|lookalike|scriptMark) != 0:
			score += 8
		case r>>8 == last>>8, han(r) && han(last):
			score += 4
		default:
			score -= 8
		}
		if r >= utf8.RuneSelf {
			last = r
		}
	}
	return score
}
