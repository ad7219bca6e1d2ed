package server

import (
	"context"
	"errors"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/server/admit"
)

// admit decides whether a call may have a message of n bytes, on either port.
func (s *Server) admit(ctx context.Context, c *call, n int64) error {
	if n > s.messageLimit(c) {
		c.claim.MessageDone()
		return s.errTooLarge(c)
	}
	if !c.scans { // An operator and a probe must get through to a busy server.
		return nil
	}
	return c.claim.Message(ctx, n)
}

// messageLimit is small where a message is neither counted nor from an operator.
func (s *Server) messageLimit(c *call) int64 {
	if c.scans || c.needs == roleAdmin {
		return s.cfg.Limits.MessageBytes
	}
	return min(admit.SmallBytes, s.cfg.Limits.MessageBytes)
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

// startDecoding takes the turn in which a scanning call decodes its message. A message can decode
// to fifty times its size before its fields are counted, so only a few may be decoded at once.
func startDecoding(ctx context.Context) error {
	if c := callOf(ctx); c.scans {
		c.claim.TakeTurn(ctx)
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

// codec leaves a request undecoded, as a *mem.BufferSlice, until it has been admitted.
type codec struct{}

func (codec) Name() string { return "proto" }

func (codec) Unmarshal(frames mem.BufferSlice, v any) error {
	frames.Ref()
	*v.(*mem.BufferSlice) = frames
	return nil
}

// Marshal uses no pool: grpc-go's would keep 1 MiB for each unread response of over 32 KiB.
func (codec) Marshal(v any) (mem.BufferSlice, error) {
	b, err := proto.Marshal(v.(proto.Message))
	return mem.BufferSlice{mem.SliceBuffer(b)}, err
}

// receive returns a call's next gRPC message, admitted but not decoded, or io.EOF. The caller must free it.
func (s *Server) receive(ctx context.Context, recv func(any) error) (mem.BufferSlice, error) {
	c, frames := callOf(ctx), new(mem.BufferSlice)
	c.claim.MessageDone()
	counted := !c.received && c.needs != roleAdmin // An open stream is not refused for want of room, and nor is an operator.
	c.received = true
	err := c.conn.Receive(c.stop, counted, func() (int, error) {
		err := recv(frames)
		return frames.Len(), err
	})
	switch status.Code(err) { // grpc-go has answered these two itself. They are named for the metrics.
	case codes.ResourceExhausted:
		return nil, s.errTooLarge(c)
	case codes.Internal:
		return nil, malformedRequest.errorf("the request is badly framed")
	}
	if err != nil {
		return nil, err
	}
	if err := s.admit(ctx, c, int64(frames.Len())); err != nil {
		frames.Free()
		return nil, err
	}
	return *frames, nil
}

func (s *Server) receiveInto(ctx context.Context, recv func(any) error, m any) error {
	frames, err := s.receive(ctx, recv)
	if err != nil {
		return err
	}
	defer frames.Free()
	return s.decode(ctx, frames, m.(proto.Message))
}

// buffers joins the frames of the usual messages. The largest are left to the collector.
var buffers = mem.NewTieredBufferPool(32<<10, 72<<10, 136<<10, 264<<10, 520<<10, 1<<20)

func (s *Server) decode(ctx context.Context, frames mem.BufferSlice, m proto.Message) error {
	if err := startDecoding(ctx); err != nil {
		return err
	}
	pool := buffers
	if frames.Len() > 1<<20 {
		pool = mem.NopBufferPool{}
	}
	buf := frames.MaterializeToBuffer(pool)
	defer buf.Free()
	b := buf.ReadOnlyData()
	if len(b) > s.maxParts() && countFields(b)+countCalls(m, b) > s.maxParts() {
		return s.errTooManyFields()
	}
	if proto.Unmarshal(b, m) != nil {
		return malformedRequest.errorf("the message is not a valid %s: if text is not UTF-8, send it as data", m.ProtoReflect().Descriptor().Name())
	}
	return nil
}

// countFields counts the top-level fields of an encoded message, up to its first fault.
func countFields(b []byte) (count int) {
	for len(b) > 0 {
		_, _, n := protowire.ConsumeField(b)
		if n < 0 {
			break
		}
		b, count = b[n:], count+1
	}
	return count
}

// A serverStream applies the limits to each message of a stream.
type serverStream struct {
	grpc.ServerStream
	ctx context.Context
	s   *Server
	// stalled says that a response could not be sent.
	stalled bool
}

func (ss *serverStream) Context() context.Context { return ss.ctx }

// RecvMsg leaves the message undecoded if m is a *mem.BufferSlice, which the caller must then free.
func (ss *serverStream) RecvMsg(m any) (err error) {
	if frames, ok := m.(*mem.BufferSlice); ok {
		*frames, err = ss.s.receive(ss.ctx, ss.ServerStream.RecvMsg)
		return err
	}
	return ss.s.receiveInto(ss.ctx, ss.ServerStream.RecvMsg, m)
}

// discard drops the next message.
func (ss *serverStream) discard() error {
	return ss.s.load.Await(nil, func() error { return ss.ServerStream.RecvMsg(new(mem.BufferSlice)) })
}

// SendMsg waits while the caller has not read the response before.
func (ss *serverStream) SendMsg(m any) error {
	c, idle := callOf(ss.ctx), ss.s.cfg.Limits.Idle
	c.claim.EndTurn()
	c.conn.Queue(proto.Size(m.(proto.Message)))
	err := ss.s.load.Await(c.stop, func() error { return ss.ServerStream.SendMsg(m) })
	if !c.scans && errors.Is(err, admit.ErrIdle) {
		// It has lost nothing, and may well be working through what it was sent.
		err = slowWatcher.errorf("the watcher accepted nothing for %s (--idle-timeout): call again", idle).retry(100 * time.Millisecond)
	}
	if ss.stalled = err != nil; ss.stalled {
		c.cancel(err) // A handler may return an error of its own in place of this.
	}
	return err
}
