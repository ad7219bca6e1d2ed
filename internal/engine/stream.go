package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Stream scans a document that arrives in pieces, in bounded memory.
// A container cannot be read in pieces, so it is held until Close, up to document.MaxSize.
type Stream struct {
	scan   *scan
	buffer []byte
	result Result

	sniffed, container bool
	reserved           int64  // for a container
	cut                string // why the buffer is not all of a container
}

// NewStream starts a scan. The caller must call Close.
func NewStream(ctx context.Context, set *rules.Set, cfg Config) *Stream {
	s := &Stream{scan: newScan(ctx, set, cfg)}
	s.scan.findings.announce = true
	return s
}

var (
	errClosed = errors.New("engine: write to a closed stream")
	errCut    = errors.New("engine: the document cannot be held whole")
)

// Write scans p, and does not keep it. After an error, Close gives an Incomplete or blocked result.
func (s *Stream) Write(p []byte) (int, error) {
	scan := s.scan
	if scan == nil {
		return 0, errClosed
	}
	n := len(p)
	if !s.sniffed {
		take := min(len(p), document.HeadSize+1-len(s.buffer))
		if s.buffer, p = append(s.buffer, p[:take]...), p[take:]; len(s.buffer) <= document.HeadSize {
			return n, nil
		}
		s.sniff()
	}
	if s.container {
		return n, s.hold(p)
	}
	scan.expect(n)
	for first := scan.fed == 0; (first || len(p) > 0) && scan.err == nil; first = false {
		take := min(len(p), blockSize)
		s.buffer = append(scan.source.trim(s.buffer), p[:take]...)
		scan.source.bytes, p = s.buffer, p[take:]
		scan.run(false)
	}
	if scan.reader.scratch != nil && scan.err == nil {
		scratches.Put(scan.reader.scratch)
		scan.reader.scratch = nil
	}
	return n - len(p), scan.err
}

// sniff chooses how to go on, from what Scan would see.
func (s *Stream) sniff() {
	format := document.Sniff(s.scan.cfg.source(), s.buffer)
	s.sniffed, s.container, s.scan.source.bytes = true, format.Class == document.Container, s.buffer
	s.scan.refuse(format)
}

// hold adds p to the container.
func (s *Stream) hold(p []byte) error {
	if s.cut == "" && len(s.buffer)+len(p) > document.MaxSize {
		s.cut = document.CauseTooLarge
	}
	if s.cut != "" {
		return errCut
	}
	if need := len(s.buffer) + len(p); need > cap(s.buffer) {
		size := min(need+need/2, document.MaxSize)
		if reserve := s.scan.cfg.Reserve; reserve != nil {
			if err := reserve(int64(size) - s.reserved); err != nil {
				s.cut = stoppedEarly(err)
				return errCut
			}
			s.reserved = int64(size)
		}
		s.buffer = slices.Grow(s.buffer, size-len(s.buffer))
	}
	s.buffer = append(s.buffer, p...)
	return nil
}

// Take returns the findings and the sanitised bytes that are new since it was last called.
// The findings are provisional: worse ones may push them out of the result.
func (s *Stream) Take() (findings []Finding, sanitized []byte) {
	if s.scan == nil {
		return nil, nil
	}
	findings, sanitized = s.scan.findings.fresh, s.scan.cleaner.out
	s.scan.findings.fresh, s.scan.cleaner.out = nil, nil
	return findings, sanitized
}

// Close ends the document and returns its result, again if it is called again.
func (s *Stream) Close() Result {
	scan := s.scan
	if scan == nil {
		return s.result
	}
	if !s.sniffed {
		s.sniff()
	}
	if s.container {
		s.result = scanDocument(scan.ctx, scan.set, scan.cfg, s.buffer, s.cut)
	} else {
		s.result = scan.close()
	}
	if s.reserved > 0 {
		_ = scan.cfg.Reserve(-s.reserved) // Giving back cannot fail.
	}
	s.scan, s.buffer = nil, nil
	return s.result
}
