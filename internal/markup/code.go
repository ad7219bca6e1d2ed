package markup

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/text"
)

// InCodeComment reports whether b[from:to] starts in a line comment of source code:
// its line has a comment marker, and the lines round it are comments too or end as code does.
func InCodeComment(b []byte, from, to int) bool {
	const reach, enough = 800, 3
	floor := max(from-reach, 0)
	start := floor + bytes.LastIndexByte(b[floor:from], '\n') + 1
	line, _, _ := bytes.Cut(b[start:to], []byte("\n"))
	if !startsComment(bytes.TrimSpace(line)) && !bytes.Contains(line, []byte("// ")) {
		return false
	}
	codeLines := 0
	for other := range bytes.Lines(b[floor:min(to+reach, len(b))]) {
		other = bytes.TrimSpace(other)
		if text.OneOf(text.At(other, len(other)-1), "{};") || startsComment(other) || bytes.Contains(other, []byte(" = ")) {
			codeLines++
		}
	}
	return codeLines >= enough
}

func startsComment(line []byte) bool {
	return startsWith(line, "//", "# ", ":: ", "rem ") || string(line) == "#"
}
