package decode

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// sanitizer has an allowance of its own, so that asking for sanitised text changes no verdict.
// While that is spent, every invisible inside an unknown word gives way to a space.
type sanitizer struct {
	dictionary
	surveyor
	scratch []byte
	seams   []int
	feeds   simd.Bits
	run     zeroWidthRun
}

// Sanitize appends src without its smuggling channels: controls other than tab and line
// breaks, tag characters outside real flags, selector and zero-width payloads, bidi overrides, and
// invisibles inside Latin words. Where one stood between two words, a space takes its place.
// Everything else stays byte for byte, and sanitising the result changes nothing.
func (u *Unmasker) Sanitize(dst, src []byte) []byte {
	s := &u.sanitizer
	s.advance(s.offset + int64(len(src)))
	// Taking out one channel can bring the halves of another together. Each round
	// shortens the text, and a second one is rare.
	begin := len(dst)
	for {
		var changed bool
		if dst, changed = s.removeChannels(dst[:begin], src); !changed {
			break
		}
		s.scratch = append(s.scratch[:0], dst[begin:]...)
		src = s.scratch
	}
	out := dst[begin:]
	s.feeds = simd.Mask(s.feeds, out, pageFeeds)
	for i := s.feeds.Next(0, len(out)); i < len(out); i = s.feeds.Next(i+1, len(out)) {
		out[i] = ' '
	}
	return dst
}

// pageFeeds are the controls that are white space, but neither tab nor line break.
var pageFeeds = simd.SetOf("\v\f")

func (s *sanitizer) removeChannels(dst, src []byte) (_ []byte, changed bool) {
	begin, copied := len(dst), 0
	var inPayload payload
	overrides, inRun := 0, false
	s.run.to = 0
	s.seams = s.seams[:0]
	i := 0
	for _, place := range s.survey(src) {
		if int(place) < i {
			continue
		}
		i = int(place)
		r, width := utf8.DecodeRune(src[i:])
		if actionFor(r) != vanish || r == utf8.RuneError {
			i += width
			continue
		}
		if n := flagTags(src, i); n > 0 {
			i += n
			continue
		}
		// The run of invisibles goes whole if it is inside a Latin word; otherwise only its channels go.
		end := i
		for end < len(src) && actionFor(runeAt(src, end)) == vanish && runeAt(src, end) != utf8.RuneError {
			end += utf8.RuneLen(runeAt(src, end))
		}
		before, after := runeAt(src, text.RuneStart(src, i-1)), runeAt(src, end)
		inWord := latin(before) && latin(after)
		for ; i < end; i += width {
			r, width = utf8.DecodeRune(src[i:])
			if i >= inPayload.to {
				if p, ok := payloadAt(src, i); ok {
					inPayload = p
				}
			}
			if i >= s.run.to {
				inRun = width == 3 && s.run.read(src, i)
			}
			drop := inWord || inRun && width == 3 || unicode.IsControl(r) || carrierOf(r) == text.Tags || i < inPayload.to && carrierOf(r) != 0
			switch {
			case isOverride(r):
				drop, overrides = true, overrides+1
			case r == popDirection && overrides > 0:
				drop, overrides = true, overrides-1
			}
			if !drop {
				continue
			}
			dst, copied, changed = append(dst, src[copied:i]...), i+width, true
			switch {
			case i+width < end:
			case inWord:
				s.seams = append(s.seams, len(dst)-begin)
			case mayJoin(before) && mayJoin(after):
				dst = append(dst, ' ')
			}
		}
	}
	dst = append(dst, src[copied:]...)
	return s.partWords(dst, begin), changed
}

func latin(r rune) bool {
	return r < utf8.RuneSelf && text.IsAlnum(byte(r)) || r >= utf8.RuneSelf && unicode.Is(unicode.Latin, r)
}

// mayJoin reports whether r could fuse with a neighbour, as a letter or as half a character.
func mayJoin(r rune) bool { return r == utf8.RuneError || r > 0 && text.IsLetter(r) }

// partWords puts a space at those of s.seams, offsets into b[begin:], that part words.
func (s *sanitizer) partWords(b []byte, begin int) []byte {
	joined, cuts := b[begin:], s.seams[:0]
	for rest := s.seams; len(rest) > 0; {
		from, to := wordStart(joined, rest[0], 0), wordEnd(joined, rest[0])
		n := 1
		for n < len(rest) && rest[n] < to {
			n++
		}
		inside := rest[:n]
		if rest = rest[n:]; inside[0] == from || inside[0] == to {
			continue
		}
		for i := range inside {
			inside[i] -= from
		}
		// No dictionary has every name and number, but "tZ" and "23" show where two of them meet.
		before, after := joined[from+inside[0]-1], joined[from+inside[0]]
		meet := text.IsLower(before) && text.IsUpper(after) || text.IsDigit(before) && text.IsDigit(after)
		if n > 1 || !meet || s.knows(joined[from:to]) {
			inside, _ = s.split(joined[from:to], inside)
		}
		for _, cut := range inside {
			cuts = append(cuts, begin+from+cut)
		}
	}
	end := len(b)
	b = slices.Grow(b, len(cuts))[:end+len(cuts)]
	for i, cut := range slices.Backward(cuts) {
		copy(b[cut+i+1:], b[cut:end])
		b[cut+i], end = ' ', cut
	}
	return b
}
