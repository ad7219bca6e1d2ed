package decode

import "github.com/promptsieve/promptsieve/internal/text"

// mendSeams puts a space at each seam that the dictionary takes for the end of a word.
func (u *Unmasker) mendSeams(src []byte) bool {
	pieces := u.src.Pieces
	space := func(seam text.Piece) {
		u.spend(editWork)
		u.keep(int(seam.Pos))
		seam.Ctx &^= text.Seam
		u.dst.Standin([]byte{' '}, seam)
	}
	u.spend(len(pieces))
	floor := 0
	for i := 0; i < len(pieces); i++ {
		at := int(pieces[i].Pos)
		if pieces[i].Ctx&text.Seam == 0 || at <= floor || wordRune(src, at) == 0 {
			continue
		}
		if !u.afford(2 * stepWork) {
			break
		}
		from := wordStart(src, at, floor)
		if from == at {
			if c := src[at-1]; text.OneOf(c, ",;:!?") || c == '.' && text.IsUpper(src[at]) {
				space(pieces[i])
			}
			floor = at
			continue
		}
		floor = wordEnd(src, at)
		u.spend(floor - from)
		u.seams = u.seams[:0]
		for _, p := range pieces[i:] {
			if int(p.Pos) >= floor {
				break
			}
			if n := len(u.seams); p.Ctx&text.Seam != 0 && (n == 0 || u.seams[n-1] < int(p.Pos)-from) {
				u.seams = append(u.seams, int(p.Pos)-from)
			}
		}
		cuts, ok := u.split(src[from:floor], u.seams)
		if !ok {
			break
		}
		for _, cut := range cuts {
			for int(pieces[i].Pos) < from+cut || pieces[i].Ctx&text.Seam == 0 {
				i++
			}
			space(pieces[i])
		}
	}
	return false
}
