package decode

import (
	"sync"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The plain way for a survey to tell that a character is left alone is to look up its action. Cyrillic, Arabic
// and Han letters are told by their bytes alone, 64 at once, which saves a fifth of a fast scan of Russian.
// A survey looks up whatever this leaves, and what it settles would be left alone anyway.

// The classes of scriptClasses. An alphabet has three: its two lead bytes, and the second
// bytes that make a quiet character, and a foreign letter, after either of them.
const (
	cyrillic, arabic        = 0, 3
	hanLeads, continuations = 6, 7
)

var scriptClasses = sync.OnceValue(func() *simd.Classes {
	var sets []*simd.Set
	for _, lead := range []byte{0xD0, 0xD8} {
		after := func(these action) *simd.Set {
			return simd.SetFunc(func(c byte) bool {
				return actionFor(runeAt([]byte{lead, c}, 0))&these != 0 && actionFor(runeAt([]byte{lead + 1, c}, 0))&these != 0
			})
		}
		sets = append(sets, simd.SetOf(string([]byte{lead, lead + 1})), after(mayStay), after(foreign))
	}
	// These lead U+5000 to U+9FFF, and the Hangul from U+B000 to U+CFFF.
	return simd.ClassesOf(append(sets, simd.SetOf("\xE5\xE6\xE7\xE8\xE9\xEB\xEC"), simd.SetFunc(func(c byte) bool { return !utf8.RuneStart(c) }))...)
})

// commonScripts finds quiet characters in a block of scriptClasses.
func commonScripts(here, next *simd.Block) tally {
	before := func(leads uint64, class, n int) uint64 { return leads & simd.Ahead(here[class], next[class], n) }
	han := before(before(here[hanLeads], continuations, 1), continuations, 2)
	t := tally{quiet: han, long: han}
	// Without a foreign letter among them, it matters just which are lookalikes.
	if before(here[cyrillic], cyrillic+2, 1)|before(here[arabic], arabic+2, 1) != 0 {
		t.quiet |= before(here[cyrillic], cyrillic+1, 1) | before(here[arabic], arabic+1, 1)
		t.met = mayStay
	}
	return t
}
