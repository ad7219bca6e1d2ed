package report

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/promptsieve/promptsieve/internal/text"
)

// CI runners take a line of a log for a command if it starts with "::", or has one of these anywhere.
var (
	spellCommands  = strings.NewReplacer("##[", "#<U+0023>[", "##vso[", "#<U+0023>vso[")
	escapeCommands = strings.NewReplacer("##[", `#\u0023[`, "##vso[", `#\u0023vso[`)
)

// Safe returns s in a form that can drive neither a terminal nor a CI runner.
func Safe(s string) string { return spellCommands.Replace(text.Spell([]byte(s))) }

// SafeJSON is Safe for JSON in valid UTF-8, whose value it keeps. JSON itself allows
// C1 controls and bidi overrides as they are.
func SafeJSON(data []byte) []byte {
	s, from := escapeCommands.Replace(string(data)), 0
	safe := make([]byte, 0, len(s)+1)
	for i, r := range s {
		if r < 0x7f || !text.Invisible(r) && r > 0x9f {
			continue
		}
		safe = append(safe, s[from:i]...)
		for _, unit := range utf16.AppendRune(nil, r) {
			safe = fmt.Appendf(safe, `\u%04x`, unit)
		}
		from = i + utf8.RuneLen(r)
	}
	return append(safe, s[from:]...)
}

// path is Safe for a name at the start of a line.
func path(name string) string {
	if strings.HasPrefix(strings.TrimSpace(name), "::") {
		name = "./" + name
	}
	return Safe(name)
}

func plural(n int, noun string) string { return english.Plural(n, noun, "") }

// Table aligns the tab-separated cells that fill writes.
func Table(out io.Writer, fill func(w io.Writer)) error {
	var buf bytes.Buffer
	w := tabwriter.NewWriter(&buf, 0, 0, 2, ' ', 0)
	fill(w)
	if err := w.Flush(); err != nil {
		return err
	}
	_, err := buf.WriteTo(out)
	return err
}
