package server

import (
	"bytes"
	"context"
	"io"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// admit decides whether a call may read a message of n bytes.
func (s *Server) admit(ctx context.Context, c *call, n int64) error {
	if n > s.messageLimit(c) {
		c.claim.messageDone()
		return s.errTooLarge(c)
	}
	if !c.scans { // An operator and a probe must get through to a busy server.
		return nil
	}
	return c.claim.message(ctx, n)
}

func (s *Server) errTooLarge(c *call) error {
	limit, advice := s.messageLimit(c), "send less, or raise it"
	if limit < s.cfg.Limits.MessageBytes {
		return messageTooLarge.errorf("the message is over this method's limit of %s", size(limit))
	}
	if c.rpc == pb.ScannerService_Scan_FullMethodName || c.rpc == pb.ScannerService_ScanStream_FullMethodName {
		advice = "send large text through ScanStream, in smaller chunks"
	}
	return messageTooLarge.errorf("the message is over the limit of %s (--max-message-size): %s", size(limit), advice)
}

// messageLimit is small where a message is neither counted nor from an operator.
func (s *Server) messageLimit(c *call) int64 {
	if c.scans || c.needs == roleAdmin {
		return s.cfg.Limits.MessageBytes
	}
	return min(smallBytes, s.cfg.Limits.MessageBytes)
}

// firstRoom is what a message of unknown size counts as at first. A stream cannot ask for more later:
// it is never refused for room, and streams that waited with half a message each could wait for good.
func (s *Server) firstRoom(c *call) int64 {
	if c.claim.streaming {
		return s.messageLimit(c)
	}
	return min(smallBytes, s.messageLimit(c))
}

// readUnsized admits and reads a message whose size is not known until it ends: a compressed
// one, or a chunked HTTP body. It counts as room bytes, and as twice that whenever it outgrows them.
func (s *Server) readUnsized(ctx context.Context, c *call, r io.Reader, room int64) ([]byte, error) {
	var buf bytes.Buffer
	for limit := s.messageLimit(c); ; room = min(2*room, limit) {
		if err := s.admit(ctx, c, room); err != nil {
			return nil, err
		}
		if _, err := buf.ReadFrom(io.LimitReader(r, room+1-int64(buf.Len()))); err != nil {
			return nil, err
		}
		if n := int64(buf.Len()); n <= room || n > limit {
			return buf.Bytes(), s.admit(ctx, c, n)
		}
	}
}

// startDecoding takes the turn in which a scanning call decodes its message. A message can decode
// to fifty times its size before its fields are counted, so only a few may be decoded at once.
func startDecoding(ctx context.Context) error {
	if c := callOf(ctx); c.scans {
		c.claim.takeTurn(ctx)
	}
	return ctx.Err()
}

// maxParts bounds the messages nested in a request, which are counted before it is decoded:
// 16 MiB of empty fields would decode to most of a gigabyte. The margin keeps this check
// clear of the exact one on fields, and of requests that hold other things.
func (s *Server) maxParts() int { return s.cfg.Limits.Fields + 100_000 }

func (s *Server) errTooManyFields() error {
	return tooManyFields.errorf("the request is over the limit of %d fields (--max-fields): split it, or send one document through ScanStream", s.cfg.Limits.Fields)
}
