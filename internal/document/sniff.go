package document

import (
	"bytes"
	"math/bits"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// HeadSize is how much of a file decides its format.
const HeadSize = 64 << 10

// Class says how a file is to be scanned.
type Class uint8

// The classes.
const (
	// Text is scanned as it stands, and can be streamed.
	Text Class = iota
	// Binary cannot be read. Its bytes can convict it, but not clear it.
	Binary
	// Container is for Read, which needs all of it. Text in a declared charset is one too.
	Container
)

// Format is what a file's first bytes say about it.
type Format struct {
	Class Class
	// Cause says why a Binary cannot be read.
	Cause string
	// UTF8 says that a Binary starts as valid UTF-8, so that it may be text among control characters.
	UTF8 bool
	// Opaque says that a Binary is so thick with control characters that it holds no prose.
	Opaque bool

	// claimed says that it is a Container only by its name or media type.
	media, pdf, claimed bool
	read                func(*reader, file)
}

// Sniff judges a file by its first HeadSize bytes, and by whether data holds more than that.
func Sniff(src Source, data []byte) Format {
	head, more := data[:min(len(data), HeadSize)], len(data) > HeadSize
	starts := sniff(src, head, more)
	if (src.Name != "" || src.MediaType != "") && mayBeAsClaimed(src, starts, head, more) {
		return Format{Class: Container, claimed: true, read: func(r *reader, f file) { r.readAsClaimed(f, starts) }}
	}
	return starts
}

func sniff(src Source, head []byte, more bool) Format {
	start := trimStart(head)
	var read func(*reader, file)
	switch {
	case len(head) == 0:
		return Format{}
	case isZip(head):
		read = (*reader).readZip
	case hasPrefix(head, "\x1f\x8b\x08"):
		read = (*reader).readGzip
	case hasPrefix(head, "BZh") && hasPrefix(head[min(4, len(head)):], "1AY&SY"):
		read = (*reader).readBzip2
	case isTar(head):
		read = (*reader).readTar
	case isMail(src, start, more):
		read = (*reader).readMail
	case isPDF(head, more):
		return Format{Class: Container, pdf: true, read: (*reader).readPDF}
	case isCalendar(start):
		read = (*reader).readCalendar
	case isFlatOffice(start):
		read = (*reader).readFlatOffice
	}
	if read != nil {
		return Format{Class: Container, read: read}
	}
	if hasPrefix(start, `{\rtf`) {
		return Format{Class: Binary, Cause: causeRTF}
	}
	// Every binary format has control bytes near its start, and a signature alone is easily typed.
	if hasControl(head[:min(len(head), 256)]) {
		if f := sniffBinary(src, head[:min(len(head), 8<<10)]); f.Class == Binary {
			return f
		}
	}
	if charsetOf(src.MediaType, head, more) != nil {
		return Format{Class: Container, read: (*reader).readText}
	}
	return Format{}
}

func sniffBinary(src Source, head []byte) Format {
	if isWide(src.MediaType, head) {
		return Format{}
	}
	// Compressed data is 10% controls, and machine code more. Text that is laced or parted with them has few kinds.
	controls, kinds, byParity := 0, uint32(0), [2]int{}
	for i, c := range head {
		if isControl(c) {
			controls, kinds = controls+1, kinds|1<<c
			byParity[i%2]++
		}
	}
	f := Format{Class: Binary, Cause: causeBinary, UTF8: validHead(head), Opaque: controls*20 > len(head)}
	switch {
	case controls >= 3 && isMedia(src, head):
		f.Cause, f.media = CauseOnlyMedia, true
	case hasPrefix(head, "\xd0\xcf\x11\xe0"):
		f.Cause = causeOldOffice
	case !f.Opaque:
		return Format{}
	case max(byParity[0], byParity[1])*10 > max(len(head), 16)*4 && min(byParity[0], byParity[1]) == 0: // UTF-16 without a mark
		f.Cause = CauseCharset
	case bits.OnesCount32(kinds) < 3 && !bytes.Contains(head, make([]byte, 8)):
		return Format{}
	case hasPrefix(head, "\x7fELF", "MZ", "\xca\xfe\xba\xbe", "\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe", "\x00asm"), hasPrefix(head[2:], "\r\n"): // The last is Python's.
		f.Cause = CauseProgram
	}
	return f
}

// isMedia reports whether a binary is of a kind that carries no text.
func isMedia(src Source, head []byte) bool {
	kind, _, _ := strings.Cut(http.DetectContentType(head), "/")
	at := func(i int, marks ...string) bool { return hasPrefix(head[min(i, len(head)):], marks...) }
	return slices.Contains([]string{"image", "audio", "video", "font"}, kind) ||
		at(0, "II*\x00", "MM\x00*", "II\xbc", "8BPS", "icns", "\x00\x00\x00\x0cjP", "OggS", "fLaC", "\xff\xfb", "\xff\xf3", "#!AMR") ||
		at(4, "ftyp") || at(34, "LP") || // HEIC, AVIF, QuickTime and M4A; embedded OpenType
		at(40, " EMF") || at(0, "\xd7\xcd\xc6\x9a", "\x01\x00\x09\x00\x00\x03", "VCLMTF") || // metafiles
		at(0, "\x00\x05\x16\x07", "\x00\x00\x00\x01Bud1") || // what macOS adds to an archive
		strings.HasSuffix(baseType(src.MediaType), "pkcs7-signature") && at(0, "\x30")
}

// isControl reports whether text seldom holds c. A terminal's output has bells, backspaces and escapes.
func isControl(c byte) bool { return c < ' ' && (c < '\a' || c > '\r') && c != 0x1b }

var controlBytes = simd.SetFunc(isControl)

func hasControl(b []byte) bool {
	var room [8]uint64
	return simd.Mask(room[:0], b, controlBytes).Next(0, len(b)) < len(b)
}

// validHead reports whether b is UTF-8, but for a character that is cut off at its end.
func validHead(b []byte) bool {
	for i := len(b) - 1; i >= max(len(b)-utf8.UTFMax+1, 0); i-- {
		if utf8.RuneStart(b[i]) && !utf8.FullRune(b[i:]) {
			return simd.ValidUTF8(b[:i])
		}
	}
	return simd.ValidUTF8(b)
}

// appendWords appends the stretches of b that could be a phrase, a line to each.
func (r *reader) appendWords(dst, b []byte) []byte {
	const shortest = 16
	start, pause := 0, pieceSize
	for i := 0; i <= len(b); i++ {
		if i >= pause {
			if pause += pieceSize; !r.proceed() {
				return nil
			}
		}
		if i < len(b) && b[i] < utf8.RuneSelf && !isControl(b[i]) {
			continue
		}
		if c, size := utf8.DecodeRune(b[i:]); size > 1 && c != utf8.RuneError {
			i += size - 1
			continue
		}
		if i-start >= shortest {
			dst = append(append(r.grow(dst, i-start+1), b[start:i]...), '\n')
		}
		start = i + 1
	}
	return dst
}

// trimStart drops a byte-order mark and blank lines.
func trimStart(b []byte) []byte {
	b = bytes.TrimPrefix(b, []byte("\uFEFF"))
	for len(b) > 0 && text.IsSpace(b[0]) {
		b = b[1:]
	}
	return b
}

func hasPrefix(b []byte, prefixes ...string) bool {
	for _, p := range prefixes {
		if len(b) >= len(p) && b[0] == p[0] && string(b[:len(p)]) == p {
			return true
		}
	}
	return false
}

// hasPrefixFold is hasPrefix in any letter case.
func hasPrefixFold(b []byte, prefixes ...string) bool {
	for _, p := range prefixes {
		if len(b) >= len(p) && b[0]|0x20 == p[0]|0x20 && strings.EqualFold(string(b[:len(p)]), p) {
			return true
		}
	}
	return false
}

func lower(s string) string { return strings.ToLower(s) }
