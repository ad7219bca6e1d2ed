package document

import (
	"bytes"
	"compress/zlib"
	"encoding/hex"
	"strings"
)

// readPDFSource reads what PDFium does not list: custom properties, XMP, alt text, scripts and
// comments. They are the strings among the file's objects, and the words among its bytes.
func (r *reader) readPDFSource(f file) {
	b := r.newBuilder(f, "strings", Raw)
	raw := [][]byte{f.data}
	for rest := f.data; len(rest) > 0 && r.proceed(); {
		var objects, stream []byte
		objects, rest, _ = bytes.Cut(rest, []byte("stream"))
		if hasPrefix(rest, "\n", "\r") {
			stream, rest, _ = bytes.Cut(rest, []byte("endstream"))
		}
		readStrings(b, objects)
		dictionary := objects[max(bytes.LastIndex(objects, []byte(" obj")), 0):]
		packed, metadata := bytes.Contains(dictionary, []byte("/ObjStm")), bytes.Contains(dictionary, []byte("/XML"))
		if !packed && !metadata || !r.admit(f) {
			continue
		}
		if in, err := zlib.NewReader(bytes.NewReader(bytes.TrimLeft(stream, "\r\n"))); err == nil {
			if data, _ := r.unpack(in, len(stream), 4*len(stream), ""); packed {
				readStrings(b, data)
			} else {
				raw = append(raw, data)
			}
		}
	}
	b.flush()
	r.raw(f, raw...)
}

// readStrings writes the strings of PDF objects that could be a phrase.
func readStrings(out *builder, b []byte) {
	const shortest = 16
	for {
		i := bytes.IndexAny(b, "(<")
		if i < 0 {
			return
		}
		var s []byte
		if b[i] == '(' {
			s, b = literalString(b[i+1:])
		} else {
			n := i + 1
			for n < len(b) && strings.IndexByte("0123456789abcdefABCDEF \r\n", b[n]) >= 0 {
				n++
			}
			s, _ = hex.AppendDecode(nil, bytes.Join(bytes.Fields(b[i+1:n]), nil))
			b = b[n:]
		}
		if len(s) < shortest {
			continue
		}
		if s, _, _ = decode("", s); !hasControl(s) && Foreign(s) < 0 {
			out.line(s, false)
		}
	}
}

// literalString reads a string from after its opening parenthesis.
func literalString(b []byte) (s, rest []byte) {
	for i, depth := 0, 1; i < len(b); i++ {
		c := b[i]
		switch {
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return s, b[i+1:]
			}
		case c == '\\' && i+1 < len(b):
			i++
			c = b[i]
			if n := strings.IndexByte("nrtbf", c); n >= 0 {
				c = "\n\r\t\b\f"[n]
			} else if c == '\n' || c == '\r' {
				continue
			} else if c >= '0' && c <= '7' {
				c -= '0'
				for end := min(i+3, len(b)); i+1 < end && b[i+1] >= '0' && b[i+1] <= '7'; i++ {
					c = c<<3 | (b[i+1] - '0')
				}
			}
		}
		s = append(s, c)
	}
	return s, nil
}
