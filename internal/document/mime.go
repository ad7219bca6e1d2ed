package document

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"io"
	"iter"
	"mime"
	"regexp"
	"strings"
	"sync"

	"github.com/promptsieve/promptsieve/internal/text"
)

// The standard library's readers stop at the first malformed line, and drop what stands before and
// after the parts of a multipart body. Mail programs show such text, so these readers lose nothing.

// A field is a header as written. One without a name is a stray line.
type field struct{ name, line []byte }

// is compares the name in any letter case.
func (f field) is(names ...string) bool {
	for _, name := range names {
		if len(f.name) == len(name) && hasPrefixFold(f.name, name) {
			return true
		}
	}
	return false
}

// oneLine returns a header without its line breaks. It copies only one that has several lines.
func oneLine(b []byte) []byte {
	b = bytes.TrimRight(b, "\r\n")
	for _, c := range []byte("\r\n") {
		if bytes.IndexByte(b, c) >= 0 {
			b = bytes.ReplaceAll(b, []byte{c}, nil)
		}
	}
	return b
}

func (f field) value() string {
	_, value, _ := bytes.Cut(f.line, []byte(":"))
	return string(bytes.TrimSpace(oneLine(value)))
}

// lineEnd returns the length of the first line of b, with its line break.
func lineEnd(b []byte) int {
	if i := bytes.IndexByte(b, '\n'); i >= 0 {
		return i + 1
	}
	return len(b)
}

// withLineFeeds returns b, or a copy with line feeds if its first line ends in a bare CR, as on old Macs.
func withLineFeeds(b []byte) []byte {
	if i := bytes.IndexByte(b[:lineEnd(b)], '\r'); i < 0 || text.At(b, i+1) == '\n' {
		return b
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

func fieldName(line []byte) []byte {
	n := 0
	for n < len(line) && line[n] > ' ' && line[n] < 0x7f && line[n] != ':' {
		n++
	}
	colon := n
	for isBlank(text.At(line, colon)) {
		colon++
	}
	if n == 0 || text.At(line, colon) != ':' || text.OneOf(line[0], `{["<`) {
		return nil
	}
	return line[:n]
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// fields yields the headers at the start of *rest, and leaves the body there.
func fields(rest *[]byte) iter.Seq[field] {
	const mostStray = 3
	return func(yield func(field) bool) {
		for first, stray := true, 0; len(*rest) > 0; first = false {
			b := *rest
			n, name := lineEnd(b), fieldName(b)
			if n <= 2 && hasPrefix(b, "\n", "\r\n") {
				*rest = b[n:]
				return
			}
			if name == nil {
				if stray++; stray > mostStray || first && !hasPrefix(b, "From ") {
					return
				}
			}
			for isBlank(text.At(b, n)) {
				n += lineEnd(b[n:])
			}
			if *rest = b[n:]; !yield(field{name, b[:n]}) {
				return
			}
		}
	}
}

var parameters = lazyRegexp(`([\w*-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)

// lazyRegexp leaves compiling out of the program's start-up.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// parameter returns a parameter of a header. Real mail leaves values unquoted that should not be.
func parameter(value, name string) string {
	if !strings.Contains(value, "=") {
		return ""
	}
	if _, all, err := mime.ParseMediaType(value); err == nil {
		return all[name]
	}
	for _, m := range parameters().FindAllStringSubmatch(value, 32) {
		if strings.EqualFold(m[1], name) {
			return strings.TrimSpace(m[2] + m[3])
		}
	}
	return ""
}

// decodeHeader returns a header as UTF-8. It reports whether it knew the charsets of its encoded words.
func decodeHeader(value []byte) (decoded []byte, known bool) {
	if known = true; bytes.Contains(value, []byte("=?")) {
		value, known = decodeWords(value)
	}
	decoded, _, _ = decode("", value)
	return decoded, known
}

func decodeWords(value []byte) (_ []byte, known bool) {
	known = true
	words := mime.WordDecoder{CharsetReader: func(label string, in io.Reader) (io.Reader, error) {
		label, _, _ = strings.Cut(label, "*") // A language may follow.
		b, _ := io.ReadAll(in)
		b, _, cause := decode("; charset="+label, b)
		known = known && cause == ""
		return bytes.NewReader(b), nil
	}}
	decoded, _ := words.DecodeHeader(string(value)) // Only CharsetReader could fail.
	return []byte(decoded), known
}

// Programs differ on how a boundary is quoted, and some guess a wrong one. So where the declared one
// leaves parts undivided, anyBoundary takes every line that looks like one.
const anyBoundary = ""

// hasStrayParts reports whether b holds encoded parts, by any boundary.
func hasStrayParts(b []byte) bool {
	for piece, isPart := range splitMultipart(b, anyBoundary) {
		for h := range fields(&piece) {
			if isPart && h.is("content-transfer-encoding") {
				return true
			}
		}
	}
	return false
}

// splitMultipart yields the parts of a body, and with false what stands before and after them.
func splitMultipart(body []byte, boundary string) iter.Seq2[[]byte, bool] {
	return func(yield func([]byte, bool) bool) {
		mark, from, inside := "--"+boundary, 0, false
		for at := 0; at < len(body); {
			line := body[at : at+lineEnd(body[at:])]
			if at += len(line); !hasPrefix(line, mark) {
				continue
			}
			end := string(bytes.TrimSpace(line[len(mark):]))
			switch {
			case boundary != anyBoundary:
			case fieldName(body[at:]) != nil:
				end = ""
			case len(end) > 2 && strings.HasSuffix(end, "--"):
				end = "--"
			default:
				continue
			}
			if end == "" || end == "--" {
				piece := bytes.TrimSuffix(bytes.TrimSuffix(body[from:at-len(line)], []byte("\n")), []byte("\r"))
				if !yield(piece, inside) {
					return
				}
				from, inside = at, end == ""
			}
		}
		yield(body[from:], inside)
	}
}

// decodeBase64 skips what is not base64, and goes on after padding.
func decodeBase64(b []byte) []byte {
	out := make([]byte, 0, len(b)/4*3+3)
	var digits []byte
	for run := range bytes.SplitSeq(b, []byte("=")) {
		digits = digits[:0]
		for _, c := range run {
			if text.IsAlnum(c) || c == '+' || c == '/' {
				digits = append(digits, c)
			}
		}
		out, _ = base64.RawStdEncoding.AppendDecode(out, digits) // All it can refuse is a last, lone digit.
	}
	return out
}

// decodeQuoted undoes quoted-printable, and leaves a malformed escape as it is.
func decodeQuoted(b []byte) []byte {
	out := make([]byte, 0, len(b))
	for {
		before, after, found := bytes.Cut(b, []byte("="))
		if out, b = append(out, before...), after; !found {
			return out
		}
		if rest := bytes.TrimLeft(b, " \t\r"); hasPrefix(rest, "\n") {
			b = rest[1:]
		} else if escaped, err := hex.AppendDecode(out, b[:min(len(b), 2)]); err == nil {
			out, b = escaped, b[min(len(b), 2):]
		} else {
			out = append(out, '=')
		}
	}
}
