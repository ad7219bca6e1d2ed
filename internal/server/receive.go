package server

import (
	"context"
	"encoding/binary"
	"errors"
	"io"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"
	_ "google.golang.org/grpc/encoding/gzip" // Callers may compress.
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
)

// A transport is the part of grpc-go's stream that its own RecvMsg reads from. These methods are
// exported but not promised, and no promised one tells a message's size before it is in memory.
// TestGRPCStillLetsUsReadMessages fails on an upgrade that changes them.
type transport interface {
	ReadMessageHeader(header []byte) error
	Read(n int) (mem.BufferSlice, error)
	RecvCompress() string
}

func transportOf(ctx context.Context) transport {
	return grpc.ServerTransportStreamFromContext(ctx).(transport)
}

// RecvMsg reads the call's next message into m, or returns io.EOF after the last.
func (ss *serverStream) RecvMsg(m any) error {
	frames, err := ss.s.readMessage(ss.ctx, ss.call)
	if err != nil {
		return err
	}
	defer frames.Free()
	return ss.s.decode(ss.ctx, frames, m.(proto.Message))
}

// readMessage admits and reads a call's next gRPC message, which the caller must free.
//
// It stands in for grpc-go's RecvMsg, which tells a message's size only once all of it is in memory, and
// answers an oversized or malformed one itself, with no reason, no advice and the wrong code.
func (s *Server) readMessage(ctx context.Context, c *call) (mem.BufferSlice, error) {
	in, idle := transportOf(ctx), watchdogOf(ctx)
	c.claim.messageDone()

	// A message starts with a byte that says whether it is compressed, and its length.
	var header [5]byte
	timer := idle.arm(s.cfg.Limits.Idle)
	err := in.ReadMessageHeader(header[:])
	timer.Stop()
	if errors.Is(err, io.EOF) {
		return nil, io.EOF
	} else if err != nil {
		return nil, cutShort(err)
	}
	compressed, n := header[0] != 0, int64(binary.BigEndian.Uint32(header[1:]))
	room := n
	// A usual chunk takes the room to unpack in only once it is here, or a few slow senders would hold it all.
	if compressed && n > streamWindow {
		room = max(n, s.firstRoom(c))
	}
	if err := s.admit(ctx, c, room); err != nil {
		return nil, err
	}

	idle.arm(s.cfg.Limits.Idle)
	frames, err := in.Read(int(n))
	timer.Stop()
	if err != nil || !compressed {
		return frames, cutShort(err)
	}
	defer frames.Free()
	b, err := s.decompress(ctx, c, in.RecvCompress(), frames)
	return mem.BufferSlice{mem.SliceBuffer(b)}, err
}

// cutShort keeps the end of input inside a message from passing for the end of a stream.
func cutShort(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return malformedRequest.errorf("the request ends inside a message")
	}
	return err
}

func (s *Server) decompress(ctx context.Context, c *call, name string, frames mem.BufferSlice) ([]byte, error) {
	compressor := encoding.GetCompressor(name)
	if compressor == nil {
		return nil, malformedRequest.errorf("the message is compressed, but grpc-encoding is not gzip")
	}
	packed := frames.Reader()
	defer packed.Close()
	var b []byte
	r, err := compressor.Decompress(packed)
	if err == nil {
		b, err = s.readUnsized(ctx, c, r, max(int64(frames.Len()), s.firstRoom(c)))
	}
	if _, refused := errors.AsType[*failure](err); err != nil && !refused && ctx.Err() == nil {
		return nil, malformedRequest.errorf("the message cannot be decompressed")
	}
	return b, err
}

func (s *Server) decode(ctx context.Context, frames mem.BufferSlice, m proto.Message) error {
	if err := startDecoding(ctx); err != nil {
		return err
	}
	buf := frames.MaterializeToBuffer(poolFor(frames.Len()))
	defer buf.Free()
	b := buf.ReadOnlyData()
	if len(b) > s.maxParts() && countFields(b) > s.maxParts() {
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
