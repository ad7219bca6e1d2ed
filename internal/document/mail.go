package document

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// isMail reports whether head starts a mail that needs decoding. Any other mail is text as it stands.
func isMail(src Source, head []byte, more bool) bool {
	head = head[captionLength(src, head):]
	mailbox, addressed := hasPrefix(head, "From "), false
	if !mailbox && fieldName(head) == nil {
		return false
	}
	head = withLineFeeds(head)
	rest, mediaType, encoded := head, "", bytes.IndexByte(head, '?') >= 0
	for f := range fields(&rest) {
		addressed = addressed || f.is("from", "received", "subject", "mime-version")
		switch {
		case mailbox && addressed: // Later messages may need decoding.
			return true
		case f.is("content-transfer-encoding"):
			if !isIdentity(lower(f.value())) {
				return true
			}
		case f.is("content-type"):
			mediaType = f.value()
			if hasPrefixFold([]byte(mediaType), "multipart/", "message/") || parameter(mediaType, "delsp") != "" {
				return true
			}
		case encoded && f.name != nil && hasEncodedWord(f.line):
			return true
		}
	}
	if len(rest) == 0 && more { // The headers go on.
		return addressed || len(head) > 0 && (src.Kind == rules.Email || src.claimsMail())
	}
	// A body that is not plain UTF-8 needs decoding too.
	return addressed && (charsetOf(mediaType, rest, more) != nil || isCalendar(trimStart(rest)) || isPDF(rest, more) || isZip(rest))
}

// captionLength measures a line that stands before a mail's headers: the
// size that Apple Mail writes there, or anything in a file that is said to be mail.
func captionLength(src Source, b []byte) int {
	if !text.IsDigit(text.At(b, 0)) && !src.claimsMail() {
		return 0
	}
	line := b[:lineEnd(b)]
	if i := bytes.IndexByte(line, '\r'); i >= 0 && text.At(line, i+1) != '\n' {
		line = line[:i+1]
	}
	if fieldName(line) != nil || hasPrefix(line, "From ") || len(bytes.Trim(line, "0123456789 \r\n")) > 0 && !src.claimsMail() {
		return 0
	}
	return len(line)
}

func isIdentity(encoding string) bool {
	return slices.Contains([]string{"", "7bit", "8bit", "binary", "7-bit", "8-bit", "7bits", "8bits"}, encoding)
}

func hasEncodedWord(b []byte) bool {
	_, b, found := bytes.Cut(b, []byte("=?"))
	return found && bytes.Count(b, []byte("?")) >= 3 && bytes.Contains(b, []byte("?="))
}

// readMail reads a message, or each one of a mailbox.
func (r *reader) readMail(f file) {
	if r.sentAs == rules.Document {
		r.sentAs = rules.Email
		defer func() { r.sentAs = rules.Document }()
	}
	data := trimStart(f.data)
	caption := data[:captionLength(f.Source, data)]
	defer r.outside(f, caption)
	data = withLineFeeds(data[len(caption):])
	if !hasPrefix(data, "From ") {
		r.readEntity(f, data, 0)
		return
	}
	for from := 0; r.admit(f); {
		i := bytes.Index(data[from:], []byte("\nFrom "))
		if i < 0 {
			r.readEntity(f, data, 0)
			return
		}
		from += i + 1
		next := data[from:]
		if fieldName(next[lineEnd(next):]) != nil && (bytes.HasSuffix(data[:from], []byte("\n\n")) || bytes.HasSuffix(data[:from], []byte("\n\r\n"))) {
			r.readEntity(f, data[:from], 0)
			data, from = next, 0
		}
	}
}

// entity is what the headers of a message, or of one of its parts, say about its body.
type entity struct{ mediaType, encoding, fileName string }

// readHeaders yields the headers at the start of *data, and leaves the body there.
func (r *reader) readHeaders(f file, data *[]byte) (e entity) {
	shown, rest := r.newBuilder(f, "headers", Content), r.newBuilder(f, "other headers", Metadata)
	defer rest.flush()
	defer shown.flush()
	for h := range fields(data) {
		if !r.proceed() {
			break
		}
		b := rest
		switch {
		case h.is("from", "to", "cc", "subject", "date"):
			b = shown
		case h.is("content-type"):
			e.mediaType = cmp.Or(e.mediaType, h.value())
			e.fileName = cmp.Or(e.fileName, parameter(h.value(), "name"))
		case h.is("content-transfer-encoding"):
			e.encoding = cmp.Or(e.encoding, lower(h.value()))
		case h.is("content-disposition"):
			e.fileName = cmp.Or(parameter(h.value(), "filename"), e.fileName)
		}
		line, known := decodeHeader(oneLine(h.line))
		b.section(strings.TrimSpace("header " + string(h.name)))
		if b.line(line, false); !known {
			r.unread(f.path, causeUnknownCharset)
		}
	}
	if e.fileName != "" {
		name, _ := decodeHeader([]byte(e.fileName))
		e.fileName = string(name)
		rest.section("file name")
		rest.line(name, false)
	}
	return e
}

// readEntity reads a message, or a part of one that is so many levels down.
func (r *reader) readEntity(f file, body []byte, level int) {
	defer r.release(r.held)
	e := r.readHeaders(f, &body)
	if !r.admit(f) {
		return
	}
	base, boundary := baseType(e.mediaType), strings.TrimSpace(parameter(e.mediaType, "boundary"))
	name := "attachment"
	switch {
	case base == "text/html":
		name = "HTML body"
	case base == "" || base == plainType || strings.HasPrefix(base, "multipart/"):
		name = "body"
	}
	name = cmp.Or(e.fileName, name)

	if strings.HasPrefix(base, "multipart/") && boundary != "" && bytes.Contains(body, []byte("--"+boundary)) {
		r.readMultipart(f, body, boundary, level)
		return
	}
	if strings.HasPrefix(base, "multipart/") && hasStrayParts(body) {
		r.readMultipart(f, body, anyBoundary, level)
		return
	}
	part := r.child(f, name)
	part.MediaType, part.data = e.mediaType, body
	if !isIdentity(e.encoding) && !r.hold(2*len(body)) {
		return
	}
	switch {
	case isIdentity(e.encoding):
	case e.encoding == "base64":
		// The label may be false. Real base64 holds no spaces between words.
		if part.data = decodeBase64(body); bytes.ContainsAny(bytes.TrimSpace(body), " -_.") {
			defer r.raw(part, body)
		}
	case e.encoding == "quoted-printable":
		part.data = decodeQuoted(body)
		if len(part.data) < len(body) {
			defer r.raw(part, body)
		}
	default:
		r.unread(part.path, "Its transfer encoding is not known.")
	}
	if strings.EqualFold(parameter(e.mediaType, "delsp"), "yes") {
		defer r.raw(part, part.data)
		part.data = bytes.ReplaceAll(bytes.ReplaceAll(part.data, []byte(" \r\n"), nil), []byte(" \n"), nil)
	}
	if base == "application/pgp-encrypted" {
		r.unread(f.path, causeEncrypted)
	}
	r.read(part)
}

func (r *reader) readMultipart(f file, body []byte, boundary string, level int) {
	// Each level goes over the body again.
	if r.bytes -= len(body); level >= maxNesting || r.bytes < 0 {
		r.bytes += len(body)
		r.unread(f.path, causeNesting)
		r.raw(f, body)
		return
	}
	if boundary == anyBoundary { // What is taken for one may be text.
		defer r.raw(f, body)
	}
	for piece, isPart := range splitMultipart(body, boundary) {
		switch {
		case r.members < 0 || r.err != nil:
			return
		case isPart:
			r.readEntity(f, piece, level+1)
		case boundary != anyBoundary && hasStrayParts(piece):
			r.readMultipart(f, piece, anyBoundary, level+1)
		default:
			r.outside(f, piece)
		}
	}
}

func (r *reader) outside(f file, piece []byte) {
	if len(bytes.TrimSpace(piece)) > 0 && r.admit(f) {
		b := r.newBuilder(f, "text outside the parts", Metadata)
		b.write(piece, true)
		b.flush()
	}
}
