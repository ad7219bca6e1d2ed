package decode

import (
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// splice writes s as a paragraph in place of its digits.
func (u *Unmasker) splice(src []byte, s stretch) {
	// Where a stretch ends inside a run, its edge may be a few bytes of chance. Seams let the
	// dictionary part those from the words, and the digits there stay, as they may be a word.
	const edge, pieceSize = 6, 48
	code, plain, ragged := s.code, s.plain, [2]bool{s.first > 0, s.last < len(u.run.digits)}
	place := func(byteAt int) int { return u.run.place(min(s.first+code.digitOf(byteAt), s.last-1)) }
	keepTo, resume := place(0), place(len(plain))+1
	if _, ok := u.origin(keepTo, resume, code.decoders[len(code.decoders)-1]); !ok {
		return
	}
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
		end, seam := min(i+pieceSize, len(plain)), false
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
		for _, d := range code.decoders {
			origin.Via = origin.Via.Then(d)
		}
		u.spend(editWork)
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
