package server

import (
	"bytes"
	"context"
	"io"
)

// admit decides whether a call may read a message of n bytes.
func (s *Server) admit(ctx context.Context, c *call, n int64) error {
	if limit := s.cfg.Limits.MessageBytes; n > limit {
		return messageTooLarge.errorf("the message is over the limit of %s (--max-message-size): send large text through ScanStream, in smaller chunks", size(limit))
	}
	// An operator and a probe must get through to a busy server. No one else may send much uncounted.
	if !c.scans && (c.needs == roleAdmin || n <= smallBytes) {
		return nil
	}
	return c.claim.message(ctx, n)
}

// readUnsized admits and reads a message whose size is not known until it ends: a compressed
// one, or a chunked HTTP body. One that is not small counts as the largest while it is read.
func (s *Server) readUnsized(ctx context.Context, c *call, r io.Reader) ([]byte, error) {
	limit := s.cfg.Limits.MessageBytes
	var buf bytes.Buffer
	for _, room := range []int64{min(smallBytes, limit), limit} {
		if err := s.admit(ctx, c, room); err != nil {
			return nil, err
		}
		if _, err := buf.ReadFrom(io.LimitReader(r, room+1-int64(buf.Len()))); err != nil {
			return nil, err
		}
		if int64(buf.Len()) <= room {
			break
		}
	}
	return buf.Bytes(), s.admit(ctx, c, int64(buf.Len()))
}

// maxParts bounds the messages nested in a request, which are counted before it is decoded:
// 16 MiB of empty fields would decode to most of a gigabyte. The margin keeps this check
// clear of the exact one on fields, and of requests that hold other things.
func (s *Server) maxParts() int { return s.cfg.Limits.Fields + 100_000 }

func (s *Server) errTooManyFields() error {
	return tooManyFields.errorf("the request is over the limit of %d fields (--max-fields): split it, or send one document through ScanStream", s.cfg.Limits.Fields)
}
