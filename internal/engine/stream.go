package engine

import (
	"context"
	"errors"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// Stream scans a document that arrives in pieces, in bounded memory.
type Stream struct {
	scan   *scan
	buffer []byte
	result Result
}

// NewStream starts a scan. The caller must call Close.
func NewStream(ctx context.Context, set *rules.Set, cfg Config) *Stream {
	s := &Stream{scan: newScan(ctx, set, cfg)}
	s.scan.findings.announce = true
	return s
}

var errClosed = errors.New("engine: write to a closed stream")

// Write scans p, and does not keep it. After an error, Close gives an Incomplete or blocked result.
func (s *Stream) Write(p []byte) (int, error) {
	scan := s.scan
	if scan == nil {
		return 0, errClosed
	}
	n := len(p)
	scan.expect(n)
	for len(p) > 0 && scan.err == nil {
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
	if s.scan != nil {
		s.result, s.scan, s.buffer = s.scan.close(), nil, nil
	}
	return s.result
}
