package document

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"
)

const (
	// MaxSize is the size of the largest container, and of the largest member once unpacked.
	MaxSize = 128 << 20
	// A member may unpack to freeSize plus maxRatio times its packed size. Logs and spreadsheets
	// reach about 50 times, and deflate's best is 1,032.
	maxRatio, freeSize = 200, 8 << 20
	// maxUnpacked bounds all members and extracted text together, which may be twice what one member may.
	maxUnpacked = 512 << 20
	maxMembers  = 50_000
	maxPages    = 10_000
	// maxDepth counts containers: a DOCX in a tar.gz in a forwarded mail is five deep.
	maxDepth = 10
	// maxNesting bounds XML elements, multipart bodies and PDF forms.
	maxNesting = 256

	// PDFium's work cannot be counted, so its processor time is limited. A page of a real file takes milliseconds.
	// All the PDFs of a document get pdfTime, and as much again for each MiB of the document.
	pdfStepTime, pdfTime = 4 * time.Second, 10 * time.Second

	// pieceSize is how many bytes are worked on between pauses.
	pieceSize = 256 << 10
)

// The causes that callers tell apart.
const (
	CauseProgram   = "It is a compiled program, which cannot be read as text."
	CauseOnlyMedia = "It holds only pictures, fonts or sound, which are not read."
	CauseTooLarge  = "It is over the limit of 128 MiB for a document or a member."
	CauseCharset   = "Some of it is neither UTF-8 nor Latin text. Declare its charset in the media type, or send it as UTF-8."
)

const (
	causeBinary         = "It is binary data of an unknown format. If it is text, declare its charset in the media type."
	causeUnknownCharset = "It declares a charset that is not read, such as UTF-7. Send it as UTF-8."
	causeRTF            = "It is RTF, which is not read. Save it as DOCX or PDF."
	causeOldOffice      = "It is an encrypted Office file, or one in an old binary format, which is not read."
	causeEncrypted      = "It is encrypted."
)

var (
	causeRatio   = fmt.Sprintf("It unpacks to over the limit of %d times its size.", maxRatio)
	causeTotal   = fmt.Sprintf("The document unpacks to over the limit of %d times its size, or %d MiB.", 2*maxRatio, maxUnpacked>>20)
	causeMembers = fmt.Sprintf("The document is over the limit of %d members.", maxMembers)
	causePages   = fmt.Sprintf("The document is over the limit of %d pages.", maxPages)
	causeTooDeep = fmt.Sprintf("It is nested deeper than the limit of %d containers.", maxDepth)
	causeNesting = fmt.Sprintf("Its structure is nested deeper than the limit of %d levels.", maxNesting)
)

func damaged(format string) string {
	return "It is damaged or cut short, and cannot be read as " + format + "."
}

// allowance is what a whole document may still spend, however its parts are nested.
type allowance struct {
	bytes, members, pages int
	pdfTime               time.Duration
	held                  int64 // memory reserved
}

func allowanceFor(size int) allowance {
	return allowance{
		bytes: int(min(2*unpackedLimit(size), maxUnpacked)), members: maxMembers, pages: maxPages,
		pdfTime: pdfTime + pdfTime*time.Duration(size>>10)/1024,
	}
}

func unpackedLimit(packed int) int64 { return freeSize + maxRatio*int64(packed) }

// proceed lets others run, and reports whether to go on.
func (r *reader) proceed() bool {
	if r.err == nil && r.opts.Pause != nil {
		r.opts.Pause()
	}
	if r.err == nil {
		r.err = r.ctx.Err()
	}
	return r.err == nil
}

// pauseMeanwhile offers the caller's turn to others until stop is called, for work that cannot stop to do so.
func (r *reader) pauseMeanwhile() (stop func()) {
	const every = 20 * time.Millisecond
	if r.opts.Pause == nil {
		return func() {}
	}
	var timer *time.Timer
	r.calls.Lock()
	defer r.calls.Unlock()
	timer = time.AfterFunc(every, func() {
		r.calls.Lock()
		defer r.calls.Unlock()
		if timer != nil {
			r.opts.Pause()
			timer.Reset(every)
		}
	})
	return func() {
		r.calls.Lock()
		defer r.calls.Unlock()
		timer.Stop()
		timer = nil
	}
}

// hold reserves n bytes until the file that is being read is done, and reports whether to go on.
func (r *reader) hold(n int) bool {
	if r.err == nil && r.opts.Reserve != nil && n > 0 {
		r.calls.Lock()
		defer r.calls.Unlock()
		if r.err = r.opts.Reserve(int64(n)); r.err == nil {
			r.held += int64(n)
		}
	}
	return r.err == nil
}

// release gives back all but keep bytes.
func (r *reader) release(keep int64) {
	if r.held > keep {
		_ = r.opts.Reserve(keep - r.held) // Giving back cannot fail.
		r.held = keep
	}
}

// admit counts a member of f, and reports whether to read it.
func (r *reader) admit(f file) bool {
	if r.members--; r.members == -1 {
		r.unread(f.path, causeMembers)
	}
	return r.members >= 0 && r.proceed()
}

// room returns the size to which so many packed bytes may unpack, and the cause for going past it.
func (r *reader) room(packed int) (limit int, cause string) {
	limit, cause = MaxSize, CauseTooLarge
	if n := unpackedLimit(packed); n < int64(limit) {
		limit, cause = int(n), causeRatio
	}
	if r.bytes < limit {
		limit, cause = max(r.bytes, 0), causeTotal
	}
	return limit, cause
}

// unpack reads from in, which expects to give size bytes. If it cannot have them all, it returns those that it has and a cause.
func (r *reader) unpack(in io.Reader, packed, size int, format string) (data []byte, cause string) {
	limit, cause := r.room(packed)
	for {
		if len(data) == cap(data) {
			more := min(max(size+1-len(data), len(data), 512), limit+1-len(data))
			if !r.hold(more) {
				return nil, ""
			}
			data = slices.Grow(data, more)
		}
		from := len(data)
		n, err := in.Read(data[from:min(cap(data), from+pieceSize)])
		data, r.bytes = data[:from+n], r.bytes-n
		switch {
		case len(data) > limit:
			return data[:limit], cause
		case errors.Is(err, io.EOF):
			return data, ""
		case err != nil:
			return data, damaged(format)
		case from/pieceSize != len(data)/pieceSize && !r.proceed():
			return nil, ""
		}
	}
}
