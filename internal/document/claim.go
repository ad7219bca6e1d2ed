package document

import (
	"bytes"
	"slices"
)

// Readers of PDF and zip start from a file's end, and allow anything before its signature. A program
// chooses one by the file's name or media type, so a file that claims either is looked at as they would.

// zipTail is how far from its end a zip's last record may start.
const zipTail = 22 + 1<<16

func (s Source) claimsPDF() bool {
	return extension(s.Name) == ".pdf" || s.Base() == "application/pdf"
}

func (s Source) claimsMail() bool {
	return extension(s.Name) == ".eml" || s.Base() == "message/rfc822"
}

func (s Source) claimsZip() bool {
	return slices.Contains([]string{".zip", ".docx", ".docm", ".xlsx", ".xlsm", ".pptx", ".pptm", ".odt", ".ods", ".odp", ".epub", ".skill", ".whl"}, extension(s.Name)) ||
		hasPrefix([]byte(s.Base()), "application/zip", "application/epub", "application/vnd.openxmlformats", "application/vnd.oasis.opendocument")
}

// mayBeAsClaimed reports whether a file that starts as format f may yet be the PDF or zip that src says.
func mayBeAsClaimed(src Source, f Format, head []byte, more bool) bool {
	more = more && (f.Class != Binary || f.media) // Any other binary is unread as it is.
	return src.claimsPDF() && !f.pdf && (more || pdfStream().Match(head)) ||
		src.claimsZip() && !isZip(head) && (more || bytes.Contains(head, []byte("PK\x03\x04")))
}

// readAsClaimed reads such a file. One that is only what it starts as, such as a PDF's extracted text, is read as that.
func (r *reader) readAsClaimed(f file, starts Format) {
	if f.claimsZip() && bytes.Contains(f.data[max(len(f.data)-zipTail, 0):], []byte("PK\x05\x06")) {
		r.readZip(f)
		return
	}
	if f.claimsPDF() && pdfStream().Match(f.data) {
		r.unread(f.path, damaged("a PDF"))
	}
	r.readAs(f, starts)
}
