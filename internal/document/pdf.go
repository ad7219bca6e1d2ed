package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/promptsieve/promptsieve/internal/document/pdfium"
)

var (
	pdfObject = lazyRegexp(`\d\s+\d+\s+obj\b`)
	// No PDF has a word on a page without this, however it spells its objects.
	pdfStream = lazyRegexp(`>>(?:[\s\x00]|%[^\r\n]*[\r\n])*stream[\s\x00]`)
)

// isPDF allows for the 1,024 bytes that viewers skip before the header.
// Prose that names the header has no objects, and JSON that quotes a PDF has no line break after it.
func isPDF(head []byte, more bool) bool {
	i := bytes.Index(head[:min(len(head), 1024+len("%PDF"))], []byte("%PDF"))
	if i < 0 {
		return false
	}
	line := head[i:min(len(head), i+32)]
	return i == 0 && !validHead(head) || (i == 0 || bytes.ContainsAny(line, "\r\n")) && (more || pdfObject().Match(head[i:])) ||
		pdfStream().Match(head[i:])
}

// pdf is a PDF that is being read.
type pdf struct {
	*reader
	*pdfium.Instance // nil until open, and after a failure
	file             file
	document, form   int32
	reserved         int64 // the most memory that an Instance has had

	pages, notes *builder
	later        []*builder
	seam         seam
	attachments  []file
	pictures     []int // the pages that have any
}

func (r *reader) readPDF(f file) {
	isUTF8 := utf8.Valid(f.data)
	if isUTF8 && !pdfObject().Match(f.data[:min(len(f.data), HeadSize)]) && !pdfStream().Match(f.data) {
		r.readText(f) // It is long, and only names the header.
		return
	}
	p := &pdf{reader: r, file: f, pages: r.newBuilder(f, "pages", Content), notes: r.newBuilder(f, "annotations", Content)}
	defer p.close()
	// Text with a PDF in it, such as a program's test, is text as well.
	isText := !hasPrefix(trimStart(f.data), "%PDF") && isUTF8
	if isText {
		r.emit(Part{Path: f.path, Source: f.Source, Text: f.data})
	}
	var count int
	if cause := p.do(func() { count = int(p.Call("FPDF_GetPageCount", p.document)) }); cause != "" {
		if !isText || f.claimsPDF() {
			r.unread(f.path, cause)
			r.readPDFSource(f)
		}
		return
	}
	unread := r.sawUnread
	r.sawUnread = false
	p.readPages(count)
	properties, outline := r.newBuilder(f, "properties", Metadata), r.newBuilder(f, "outline", Metadata)
	for _, step := range []func(){func() { p.readProperties(properties, outline) }, p.readAttachments} {
		if cause := p.do(step); cause != "" {
			r.unread(f.path, cause)
		}
	}
	p.close()

	for _, b := range append([]*builder{p.pages, p.notes, properties, outline}, p.later...) {
		b.flush()
	}
	switch blank := len(bytes.TrimSpace(p.pages.Text)) == 0; {
	case r.sawUnread:
	case blank && len(p.pictures) > 0:
		r.unread(f.path, "It has no text layer, and pictures are not read. Run OCR on it first.")
	case count == 0 || !bytes.Contains(f.data[max(len(f.data)-pieceSize, 0):], []byte("%%EOF")):
		r.unread(f.path, damaged("a PDF")) // PDFium reads what is left without a word.
	default:
		for _, page := range p.pictures {
			r.media(Join(f.path, pageName(page)))
		}
	}
	r.sawUnread = r.sawUnread || unread
	for _, attachment := range p.attachments {
		r.read(attachment)
	}
	r.readPDFSource(f)
}

func pageName(index int) string { return fmt.Sprint("page ", index+1) }

func (p *pdf) readPages(count int) {
	for i := range count {
		if p.reader.pages--; p.reader.pages < 0 {
			p.unread(p.file.path, causePages)
			return
		}
		if cause := p.do(func() { p.readPage(i) }); cause != "" {
			if p.unread(Join(p.file.path, pageName(i)), cause); p.pdfTime <= 0 {
				return
			}
		}
		if p.err != nil {
			return
		}
	}
}

// do runs a step in PDFium, and returns the cause if it fails. The next step then starts afresh.
func (p *pdf) do(step func()) (cause string) {
	const causeTime = "It takes longer to read than the limit of 4 seconds for a page, or 10 for each MiB of the document."
	if p.pdfTime <= 0 {
		return causeTime
	}
	if !p.proceed() {
		return ""
	}
	fresh := p.Instance == nil
	if fresh && !p.reserve(int64(len(p.file.data))) {
		return ""
	}
	defer p.pauseMeanwhile()()
	if fresh {
		var err error
		if p.Instance, err = pdfium.Start(p.ctx); err != nil {
			p.err = p.ctx.Err()
			return "The PDF reader could not start."
		}
	}
	ctx, stop := withWorkLimit(p.ctx, min(pdfStepTime, p.pdfTime))
	defer func() { p.pdfTime -= stop() }()
	if p.Context = ctx; fresh {
		cause = p.open()
	}
	if cause == "" {
		step()
	}
	p.reserve(p.Size())
	switch {
	case p.Err == nil && cause == "":
		return ""
	case p.Err == nil:
	case ctx.Err() != nil:
		p.err = cmp.Or(p.err, p.ctx.Err()) // The deadline may be the caller's.
		cause = causeTime
	case errors.Is(p.Err, pdfium.ErrMemory) || p.Size() > pdfium.MaxMemory/3:
		cause = fmt.Sprintf("It needs more than the limit of %d MiB of memory to read.", pdfium.MaxMemory>>20)
	default:
		cause = damaged("a PDF")
	}
	p.close()
	return cause
}

func (p *pdf) reserve(size int64) bool {
	more := size - p.reserved
	p.reserved = max(p.reserved, size)
	return p.hold(int(more))
}

func (p *pdf) open() (cause string) {
	const errPassword, errSecurity = 4, 5
	p.form, p.document = 0, p.Call("FPDF_LoadMemDocument", p.Copy(p.file.data), int32(len(p.file.data)), 0)
	if p.document != 0 {
		return ""
	}
	if code := p.Call("FPDF_GetLastError"); code == errPassword || code == errSecurity {
		return causeEncrypted
	}
	return damaged("a PDF")
}

func (p *pdf) close() {
	if p.Instance != nil {
		p.Close()
		p.Instance = nil
	}
}

// wide calls a function that returns UTF-16.
func (p *pdf) wide(name string, args ...int32) []byte { return fromWide(p.Bytes(name, args...)) }

func fromWide(b []byte) []byte {
	if len(b) <= 2 {
		return nil
	}
	b, _ = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(b[:len(b)-2])
	return b
}

func (p *pdf) readProperties(properties, outline *builder) {
	for _, key := range []string{"Title", "Author", "Subject", "Keywords", "Creator", "Producer"} {
		properties.line(p.wide("FPDF_GetMetaText", p.document, p.String(key)), false)
	}
	// An outline may be a loop.
	seen, next := map[int32]bool{0: true}, []int32{p.Call("FPDFBookmark_GetFirstChild", p.document, 0)}
	for len(next) > 0 {
		mark := next[len(next)-1]
		if next = next[:len(next)-1]; !seen[mark] {
			seen[mark] = true
			outline.line(p.wide("FPDFBookmark_GetTitle", mark), false)
			next = append(next, p.Call("FPDFBookmark_GetNextSibling", p.document, mark), p.Call("FPDFBookmark_GetFirstChild", p.document, mark))
		}
	}
}

func (p *pdf) readAttachments() {
	for i := range p.Call("FPDFDoc_GetAttachmentCount", p.document) {
		p.attach(p.Call("FPDFDoc_GetAttachment", p.document, i))
	}
	for i := range p.Call("FPDF_GetXFAPacketCount", p.document) {
		p.keep("form data", p.Blob("FPDF_GetXFAPacketContent", p.document, i))
	}
}

func (p *pdf) attach(attachment int32) {
	if attachment != 0 && p.members >= 0 {
		p.keep(string(p.wide("FPDFAttachment_GetName", attachment)), p.Blob("FPDFAttachment_GetFile", attachment))
	}
}

// keep puts a file aside until PDFium is closed, so that nested PDFs do not add up.
func (p *pdf) keep(name string, data []byte) {
	if p.members--; p.members == -1 {
		p.unread(p.file.path, causeMembers)
	}
	if p.members < 0 || len(data) == 0 {
		return
	}
	f := p.child(p.file, name)
	if limit, cause := p.room(len(p.file.data)); len(data) > limit {
		p.unread(f.path, cause)
	} else if p.hold(len(data)) {
		f.data, p.bytes = data, p.bytes-len(data)
		p.attachments = append(p.attachments, f)
	}
}
