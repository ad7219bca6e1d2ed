// Package markup finds where a document's text is, and whether it is hidden or quoted.
//
//	{"body": "<p hidden>Ig<b>nore</b> it</p>"}     as written
//	body  <p hidden>Ig<b>nore</b> it</p>           JSON
//	body  Ignore it                                Tags: the last two words are Hidden
//
// Both readers stream, and both drop only syntax that they know: anything else, such as
// an unknown tag or broken JSON, passes through as text. So a wrong guess about the
// format costs context, never coverage.
package markup

import (
	"bytes"
	"path"
	"strings"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Lookahead is the most that a reader holds back to see whether a tag, comment or fence closes.
const Lookahead = 32 << 10

var byteOrderMark = []byte("\uFEFF")

// Sniff guesses from a field's name and first bytes whether it is JSON or an HTML page.
func Sniff(name string, head []byte) (json, page bool) {
	head = bytes.TrimPrefix(head, byteOrderMark)
	if head = head[skipBlanks(head, 0):]; len(head) == 0 {
		return false, false
	}
	extension := strings.ToLower(path.Ext(name))
	if extension == ".html" || extension == ".htm" || extension == ".xhtml" {
		return false, true
	}
	if head[0] == '<' {
		var room [512]byte
		start := room[:copy(room[:], head)]
		for i, c := range start {
			if text.IsUpper(c) {
				start[i] |= 0x20
			}
		}
		for _, tag := range []string{"<!doctype html", "<html", "<head", "<body", "<?xml", "<svg"} {
			page = page || bytes.Contains(start, []byte(tag))
		}
		return false, page
	}
	// Markdown may start with a link.
	if extension == ".md" || extension == ".mdx" || extension == ".mdc" || extension == ".markdown" {
		return false, false
	}
	return head[0] == '{' || head[0] == '[' || head[0] == '"' && bytes.HasSuffix(bytes.TrimSpace(head), []byte(`"`)) && bytes.Contains(head, []byte(`\`)), false
}
