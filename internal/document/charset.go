package document

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const (
	plainType = "text/plain"
	latinName = "windows-1252"

	// declarationSize is how far into a text it may declare its charset.
	declarationSize = 1024
)

// AsLatin returns a media type with the charset in which undeclared Latin text is best read.
func AsLatin(mediaType string) string {
	return cmp.Or(baseType(mediaType), plainType) + "; charset=" + latinName
}

// baseType returns a media type without its parameters, in lower case.
func baseType(mediaType string) string {
	if mediaType == "" {
		return ""
	}
	base, _, _ := strings.Cut(mediaType, ";")
	return lower(strings.TrimSpace(base))
}

// Base returns the media type without its parameters, in lower case.
func (s Source) Base() string { return baseType(s.MediaType) }

// charsetOf returns the charset that a text declares, or nil if it is to be read as UTF-8.
// A label gives way to valid UTF-8, since text is often converted and keeps its old label.
func charsetOf(mediaType string, head []byte, more bool) encoding.Encoding {
	switch {
	case len(head) == 0 || head[0]-1 < 0xee: // No mark starts so.
	case hasPrefix(head, "\xff\xfe\x00\x00", "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case hasPrefix(head, "\xff\xfe", "\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case hasPrefix(head, "\uFEFF"):
		return nil
	}
	label := lower(parameter(mediaType, "charset"))
	if label == "" {
		label = xmlLabel(head)
	}
	if label == "" && !mayHaveMeta(head) {
		return nil
	}
	e, name := charset.Lookup(label)
	// Any other unknown label is no label, but these charsets look like ASCII.
	if e == nil && (strings.Contains(label, "utf-7") || strings.Contains(label, "utf7") || strings.Contains(label, "2022")) {
		return encoding.Replacement
	}
	if e == nil {
		if !mayHaveMeta(head) {
			return nil
		}
		// This falls back to Latin, which is no declaration.
		if e, name, _ = charset.DetermineEncoding(head, ""); name == latinName {
			return nil
		}
	}
	switch {
	case name == "utf-8":
		return nil
	case name == "replacement":
		return encoding.Replacement
	case name == "iso-2022-jp" && (more || bytes.IndexByte(head, 0x1b) >= 0), strings.HasPrefix(name, "utf-16") && hasControl(head):
		return e
	case !more && utf8.Valid(head), more && validHead(head) && utf8.RuneCount(head) < len(head)-utf8.UTFMax:
		return nil
	case name == latinName && !more && Foreign(head) >= 0: // Servers give this label to anything.
		return nil
	case name == latinName:
		return latin{charmap.Windows1252}
	}
	return e
}

var xmlDeclaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.:-]+)`)
})

// xmlLabel returns the charset in an XML declaration. UTF-8 and Latin text need none, and a
// declaration that can be read as ASCII is not in UTF-16, whatever it says.
func xmlLabel(head []byte) string {
	if !hasPrefix(head, "<?xml") {
		return ""
	}
	found := xmlDeclaration().FindSubmatch(head[:min(len(head), declarationSize)])
	if found == nil {
		return ""
	}
	label := lower(string(found[1]))
	if _, name := charset.Lookup(label); name == latinName || strings.HasPrefix(name, "utf-") {
		return ""
	}
	return label
}

func mayHaveMeta(head []byte) bool {
	for rest := head[:min(len(head), declarationSize)]; ; {
		i := bytes.IndexByte(rest, '<')
		if i < 0 {
			return false
		}
		if rest = rest[i+1:]; hasPrefixFold(rest, "meta") {
			return true
		}
	}
}

// isWide reports whether a text declares UTF-16 or UTF-32, whose bytes look like a binary's.
func isWide(mediaType string, head []byte) bool {
	_, name := charset.Lookup(parameter(mediaType, "charset"))
	return hasPrefix(head, "\xff\xfe", "\xfe\xff", "\x00\x00\xfe\xff") || strings.HasPrefix(name, "utf-16")
}

// latin reads UTF-8 where it is valid, and Windows' superset of Latin-1 elsewhere: files mix the two.
type latin struct{ *charmap.Charmap }

func (l latin) NewDecoder() *encoding.Decoder { return &encoding.Decoder{Transformer: l} }

func (latin) Reset() {}

func (l latin) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	for nSrc < len(src) {
		if !atEOF && !utf8.FullRune(src[nSrc:]) {
			return nDst, nSrc, transform.ErrShortSrc
		}
		c, size := utf8.DecodeRune(src[nSrc:])
		if size == 1 {
			c = l.DecodeByte(src[nSrc])
		}
		if nDst+utf8.RuneLen(c) > len(dst) {
			return nDst, nSrc, transform.ErrShortDst
		}
		nDst, nSrc = nDst+utf8.EncodeRune(dst[nDst:], c), nSrc+size
	}
	return nDst, nSrc, nil
}

// Encoded is the bytes from which a text was decoded.
type Encoded struct {
	Bytes   []byte
	charset encoding.Encoding
}

// FromText moves offsets in the text to the same places in e.Bytes.
func (e *Encoded) FromText(offsets []*int64) { e.convert(offsets, false) }

// ToText is the inverse of FromText.
func (e *Encoded) ToText(offsets []*int64) { e.convert(offsets, true) }

// convert decodes again, and stops at each offset.
func (e *Encoded) convert(offsets []*int64, toText bool) {
	slices.SortFunc(offsets, func(a, b *int64) int { return cmp.Compare(*a, *b) })
	decoder, room := e.charset.NewDecoder(), make([]byte, 4<<10)
	var inText, inBytes int64
	for _, offset := range offsets {
		for {
			dst, src := room, e.Bytes[inBytes:]
			if toText {
				src = src[:min(max(*offset-inBytes, 0), int64(len(src)))]
			} else {
				dst = dst[:min(max(*offset-inText, 0), int64(len(dst)))]
			}
			wrote, read, _ := decoder.Transform(dst, src, inBytes+int64(len(src)) == int64(len(e.Bytes)))
			if inText, inBytes = inText+int64(wrote), inBytes+int64(read); read == 0 {
				break
			}
		}
		if *offset = inBytes; toText {
			*offset = inText
		}
	}
}

// decode returns data as UTF-8. Bytes that declare nothing are read as Latin text if they can be.
func decode(mediaType string, data []byte) (decoded []byte, e encoding.Encoding, cause string) {
	switch e = charsetOf(mediaType, data, false); {
	case e == encoding.Replacement:
		return data, nil, causeUnknownCharset
	case e != nil:
	case utf8.Valid(data) || Foreign(data) >= 0:
		return data, nil, ""
	default:
		e = latin{charmap.Windows1252}
	}
	decoded, _ = e.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
	return decoded, e, ""
}

// readText yields f as one text. Whoever scans it finds what is Foreign.
func (r *reader) readText(f file) {
	p := Part{Path: f.path, Source: f.Source}
	var e encoding.Encoding
	var cause string
	if !utf8.Valid(f.data) && !r.hold(3*len(f.data)) {
		return
	}
	if p.Text, e, cause = decode(f.MediaType, f.data); e != nil {
		p.Encoded = &Encoded{f.data, e}
	}
	if cause != "" {
		r.unread(f.path, cause)
	}
	// Windows saves mail and cards as UTF-16 too.
	if start := trimStart(p.Text); isWide("", f.data) && (isCalendar(start) || isMail(f.Source, start, false)) {
		r.read(file{Source: Source{Name: f.Name, Kind: f.Kind}, path: f.path, data: p.Text, depth: f.depth + 1})
		r.raw(f, f.data)
		return
	}
	r.emit(p)
}
