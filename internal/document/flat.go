package document

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"io"
	"strings"
)

// A flat office file is one XML text in place of a zip: .fodt, .fods and .fodp, and Word's two kinds of .xml.

var (
	flatOpenDocument = xml.Name{Space: "urn:oasis:names:tc:opendocument:xmlns:office:1.0", Local: "document"}
	flatPackage      = xml.Name{Space: "http://schemas.microsoft.com/office/2006/xmlPackage", Local: "package"}
	flatWord2003     = xml.Name{Space: "http://schemas.microsoft.com/office/word/2003/wordml", Local: "wordDocument"}
)

// flatRoot returns the root element of a flat office file, and whether start is that of one.
func flatRoot(start []byte) (root xml.Name, ok bool) {
	if !hasPrefix(start, "<?xml", "<?mso", "<office:", "<pkg:", "<w:") {
		return root, false
	}
	d := xml.NewDecoder(bytes.NewReader(start))
	d.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil } // These names are ASCII.
	for {
		token, err := d.Token()
		if el, opened := token.(xml.StartElement); opened || err != nil {
			return el.Name, el.Name == flatOpenDocument || el.Name == flatPackage || el.Name == flatWord2003
		}
	}
}

func isFlatOffice(start []byte) bool {
	_, ok := flatRoot(start)
	return ok
}

func (r *reader) readFlatOffice(f file) {
	o, whole := r.newOffice(f), member{file: f}
	o.flat, whole.Name = true, "other"
	var members []member
	switch root, _ := flatRoot(trimStart(f.data)); root {
	case flatOpenDocument:
		whole.root = "document-content"
	case flatWord2003:
		whole.root = root.Local
	default:
		members, whole.data = o.unpackFlat(f)
	}
	o.readMembers(append(members, whole))
	r.raw(f, f.data)
}

// unpackFlat returns the members of a flat package, and the XML that is left without them.
func (o *office) unpackFlat(f file) (members []member, rest []byte) {
	var c cursor
	from, start := 0, 0
	for e := range o.walk(&c, f.data, inherited{}) {
		if len(c.stack) != outside+3 || c.up(0).name != "xmlData" {
			continue
		}
		if e == opened {
			start = c.at
		}
		if e != closed {
			continue
		}
		if end := start + bytes.LastIndex(c.data[start:c.at], []byte("</")); end > start && o.admit(f) && o.hold(256) {
			m := o.child(f, strings.TrimPrefix(c.up(1).attr("name"), "/"))
			m.data = c.data[start:end]
			members, rest, from = append(members, o.newMember(m)), append(o.grow(rest, start-from), c.data[from:start]...), end
		}
	}
	return members, append(o.grow(rest, len(c.data)-from), c.data[from:]...)
}

// carry keeps the cursor's text for later, if it is a flat file's member in base64, and reports whether it was.
func (o *office) carry(c *cursor) bool {
	el := c.up(0)
	if !o.flat || el.name != "binary-data" && el.name != "binaryData" && el.name != "binData" || !o.hold(2*len(c.text)) || !o.admit(o.file) {
		return false
	}
	m := o.child(o.file, strings.TrimPrefix(cmp.Or(el.attr("name"), c.up(1).attr("name"), "object"), "/"))
	m.data = decodeBase64(c.text)
	o.carried = append(o.carried, m)
	return true
}
