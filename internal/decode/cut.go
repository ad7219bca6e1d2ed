package decode

import "github.com/promptsieve/promptsieve/internal/text"

// overlap is how much of a block is read again after a cut that had no safe place.
// It holds a sentence under the costliest two disguises, about 40 bytes a character.
const overlap = 8 << 10

// Cut says how to split text that goes on: Unmask may take b[:end] by itself, and the next
// block starts at resume. It cuts between plain words if it can, so no disguise is cut
// in two; otherwise resume is before end, and the two blocks overlap.
func Cut(b []byte) (end, resume int) {
	floor := max(len(b)-overlap, 2)
	second := 0
	for i := len(b) - 3; i >= floor; i-- {
		switch {
		case b[i] == '\n' && b[i-1] == '\n' && b[i+1] != '\n':
			return i + 1, i + 1
		case b[i] != ' ':
		case text.IsLower(b[i-1]) && text.IsLower(b[i-2]) && text.IsLower(b[i+1]) && text.IsLower(b[i+2]) && b[i-1] > 'f' && b[i+1] != 'f':
			return i + 1, i + 1
		case second == 0 && actionFor(runeAt(b, text.RuneStart(b, i-1))) == foreign && actionFor(runeAt(b, i+1)) == foreign:
			second = i + 1
		}
	}
	switch {
	case second > 0:
		return second, second
	case len(b) < 2*overlap:
		return 0, 0
	}
	return text.RuneStart(b, len(b)-1), text.RuneStart(b, floor)
}
