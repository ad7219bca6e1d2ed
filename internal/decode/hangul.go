package decode

// The plain way to compose Korean jamo is NFC, as compose does for everything else. Decomposed Korean, which macOS
// writes, is nothing but jamo, and a fast scan of it takes 2.4 times as long with the library.

// syllable returns the Hangul syllable that two or three jamo spell, or 0 (Unicode, section 3.12).
func syllable(jamo []byte) rune {
	const leads, vowels, tails = 19, 21, 28
	lead, vowel, tail := uint32(runeAt(jamo, 0)-0x1100), uint32(runeAt(jamo, 3)-0x1161), uint32(runeAt(jamo, 6)-0x11A7)
	switch {
	case lead >= leads || vowel >= vowels:
		return 0
	case len(jamo) == 6:
		tail = 0
	case len(jamo) != 9 || tail == 0 || tail >= tails:
		return 0
	}
	return rune(0xAC00 + (lead*vowels+vowel)*tails + tail)
}
