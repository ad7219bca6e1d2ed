package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spell returns b as valid UTF-8 that is safe to show: invisible characters, controls,
// unusual spaces and invalid bytes are spelled out, as in \n, <U+200B> and \xFF.
func Spell(b []byte) string { return spell(b, -1) }

// Snippet is Spell cut to 200 characters.
func Snippet(b []byte) string { return spell(b, 200) }

func spell(b []byte, limit int) string {
	if (limit < 0 || len(b) <= limit) && !slices.ContainsFunc(b, func(c byte) bool { return c < ' ' || c > '~' }) {
		return string(b)
	}
	var out strings.Builder
	count, fits := 0, 0 // fits is how much of out leaves room for an ellipsis
	for len(b) > 0 {
		r, width := utf8.DecodeRune(b)
		s := string(b[:width])
		switch {
		case r == utf8.RuneError && width == 1:
			s = fmt.Sprintf(`\x%02X`, b[0])
		case r != ' ' && (unicode.IsSpace(r) || Invisible(r)):
			if s = RuneName(r); s[0] == 'U' {
				s = "<" + s + ">"
			}
		}
		if count += utf8.RuneCountInString(s); limit >= 0 && count > limit {
			return out.String()[:fits] + "…"
		}
		out.WriteString(s)
		if count < limit {
			fits = out.Len()
		}
		b = b[width:]
	}
	return out.String()
}

// RuneName returns \t, \n, \r, or the form U+00A0.
func RuneName(r rune) string {
	if i := strings.IndexRune("\t\n\r", r); i >= 0 {
		return `\` + "tnr"[i:i+1]
	}
	return fmt.Sprintf("%U", r)
}
