package decode

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
)

// digitLetters holds the letter that each digit stands for. 1 is also l.
const digitLetters = "oi\x00eas\x00tbg"

// readDigits appends word with letters for its digits, if it has some that can be read so,
// and reports whether that makes a known word. The other letters may be rotated by 13,
// and then the new ones are too.
func (d *dictionary) readDigits(dst, word []byte) (plain []byte, known bool) {
	const mostOnes = 4
	var room [mostOnes]int
	ones, changed := room[:0], false
	for i, c := range word {
		if text.IsDigit(c) {
			if digitLetters[c-'0'] == 0 {
				return nil, false
			}
			if changed = true; c == '1' && len(ones) < mostOnes {
				ones = append(ones, i)
			}
		}
	}
	if !changed {
		return nil, false
	}
	spell := func(ells int, rotated bool) []byte {
		plain = dst[:0]
		plain = append(plain, word...)
		for i, c := range word {
			if text.IsDigit(c) {
				plain[i] = digitLetters[c-'0']
			}
		}
		for bit, i := range ones {
			plain[i] = "il"[ells>>bit&1]
		}
		for i, c := range word {
			if rotated && text.IsDigit(c) {
				plain[i] = rot13(plain[i])
			}
		}
		return plain
	}
	best, bestCost := 0, 0
	for ells := range 1 << len(ones) {
		if c := d.cost(text.HashWord(spell(ells, false))); c > 0 && (bestCost == 0 || c < bestCost) {
			best, bestCost = ells, c
		}
	}
	for ells := 0; bestCost == 0 && ells < 1<<len(ones); ells++ {
		if d.rotatedCost(spell(ells, true)) > 0 {
			return plain, true
		}
	}
	return spell(best, false), bestCost > 0
}

// leet puts letters for digits. A known word with digits inside it, such as "ign0re",
// starts a stretch, which runs on while such words keep coming.
func (u *Unmasker) leet(src []byte) bool {
	m := u.masks()
	var room [longestASCII]byte
	for to := 0; ; {
		from := m.nextLeet(u.leads[leetLeads], to)
		if from == nowhere || !u.Afford(2*stepWork) {
			return false
		}
		if to = m.runEnd(alphanumerics, from); from < u.at || isHex(src[from:to]) {
			continue
		}
		if _, known := u.readDigits(room[:0], src[from:to]); known {
			to = max(to, u.readStretch(src, m, from, to))
		}
	}
}

// readStretch puts letters for the digits round the known word src[from:to], and returns how far it looked.
func (u *Unmasker) readStretch(src []byte, m classMasks, from, to int) int {
	const reach = 48
	// Unknown words and plain numbers change only where most words have digits.
	start, end, inner := max(from-reach, 0), min(to+reach, len(src)), 0
	for i := start; i < end; i++ {
		if text.IsAlpha(src[i]) && isLeet(text.At(src, i+1)) && (text.IsAlpha(text.At(src, i+2)) || isLeet(text.At(src, i+2)) && text.IsAlpha(text.At(src, i+3))) {
			inner++
		}
	}
	u.Spend(2 * (end - start))
	dense := inner >= 4
	var room [longestWord]byte
	for at := m.nextDigit(max(start, u.at), end); at < end && u.Afford(4*stepWork); at = m.nextDigit(to, end) {
		if from, to = wordStart(src, at, u.at), wordEnd(src, at); to-from > longestWord {
			continue
		}
		plain, known := u.readDigits(room[:0], src[from:to])
		letters := m.count(alphanumerics, from, to) - m.count(digits, from, to)
		if letters > 0 && known || dense && plain != nil && (known && to-from <= 3 || letters > 1) {
			u.replace(from, to, plain, text.Leet, 0)
		}
		if letters > 0 && known {
			end = min(max(end, to+reach), len(src))
		}
	}
	return to
}

func isLeet(c byte) bool { return text.IsDigit(c) && digitLetters[c-'0'] != 0 }

// isHex reports whether a token of ASCII letters and digits is a hex number.
func isHex(token []byte) bool {
	return !slices.ContainsFunc(token, func(c byte) bool { return c|0x20 > 'f' })
}
