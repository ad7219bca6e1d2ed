package document

import (
	"bytes"
	"strings"
)

func isCalendar(head []byte) bool {
	return hasPrefixFold(head, "BEGIN:VCALENDAR", "BEGIN:VCARD", "BEGIN:VEVENT", "BEGIN:VTODO")
}

var calendarEscapes = strings.NewReplacer(`\n`, "\n", `\N`, "\n", `\,`, ",", `\;`, ";", `\\`, `\`)

// readCalendar reads iCalendar and vCard, whose lines are NAME;PARAMETERS:VALUE, folded anywhere.
func (r *reader) readCalendar(f file) {
	if !r.hold(len(f.data)) {
		return
	}
	data := withLineFeeds(trimStart(f.data))
	r.readEntries(f, data, r.newBuilder(f, "entries", Content))
	// A space before a fold belongs to the value, unless something has padded every line.
	if first := data[:lineEnd(data)]; trailingBlanks().Match(first) && r.hold(len(data)) {
		r.readEntries(f, trailingBlanks().ReplaceAll(data, []byte("\n")), r.newBuilder(f, "entries without trailing spaces", Reread))
	}
	r.raw(f, f.data)
}

var trailingBlanks = lazyRegexp(`[ \t]+\r?\n`)

func (r *reader) readEntries(f file, data []byte, b *builder) {
	var line []byte
	for rest, lines := data, 0; len(rest) > 0; lines++ {
		if lines%1024 == 0 && !r.proceed() {
			return
		}
		line, rest = unfold(line[:0], rest)
		head, value, _ := bytes.Cut(line, []byte(":"))
		options, mediaType := lower(string(head)), f.MediaType
		if label := parameter(options, "charset"); label != "" {
			mediaType = "; charset=" + label
		}
		_, inline, isData := bytes.Cut(value, []byte(";base64,"))
		switch {
		case strings.Contains(options, "quoted-printable"):
			line = append(line[:len(head)+min(1, len(line)-len(head))], decodeQuoted(value)...)
		case strings.Contains(options, "encoding=b"), strings.Contains(options, ";base64"):
			inline = value
			fallthrough
		case isData && hasPrefix(value, "data:"):
			if b.Role == Content && r.admit(f) {
				attachment := r.child(f, "attachment")
				attachment.data = decodeBase64(inline)
				r.read(attachment)
			}
			line = head
		}
		decoded, _, cause := decode(mediaType, line)
		if cause != "" && b.Role == Content {
			r.unread(f.path, cause)
		}
		b.line([]byte(calendarEscapes.Replace(string(decoded))), false)
	}
	b.flush()
}

// unfold appends the first logical line of b to line.
func unfold(line, b []byte) (unfolded, rest []byte) {
	head, _, _ := bytes.Cut(b[:lineEnd(b)], []byte(":"))
	quoted := strings.Contains(lower(string(head)), "quoted-printable")
	for {
		n := lineEnd(b)
		line, b = append(line, bytes.TrimRight(b[:n], "\r\n")...), b[n:]
		switch {
		case quoted && len(b) > 0 && bytes.HasSuffix(line, []byte("=")):
			line = line[:len(line)-1]
		case hasPrefix(b, " ", "\t"):
			b = b[1:]
		default:
			return line, b
		}
	}
}
