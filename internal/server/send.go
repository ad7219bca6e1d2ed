package server

import (
	"context"
	"net"
	"runtime"
	"time"

	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/peer"
	"google.golang.org/protobuf/proto"
)

// A unary call does not wait for a response of up to this size to be written. Waiting
// costs a second write to the socket, and a connection's streams are limited.
const unwatchedBytes = 8 << 10

// buffers has room for the usual chunks and their framing. grpc-go's own pool spends 1 MiB on anything over 32 KiB.
var buffers = mem.NewTieredBufferPool(4<<10, 16<<10, 32<<10, 72<<10, 136<<10, 264<<10, 520<<10, 1<<20)

// poolFor returns the pool for a message of n bytes. The largest are left to the collector.
func poolFor(n int) mem.BufferPool {
	if n > 1<<20 {
		return mem.NopBufferPool{}
	}
	return buffers
}

// SendMsg returns once m has been written to the connection. grpc-go's returns once it is
// queued, which would end the call's claim while the response of a stalled caller is still in memory.
func (ss *serverStream) SendMsg(m any) error {
	ss.call.claim.endTurn()
	data, err := encode(m.(proto.Message))
	if err != nil {
		return err
	}
	size := data.Len()
	if size <= unwatchedBytes && !ss.call.claim.streaming {
		return ss.ServerStream.SendMsg(mem.BufferSlice{data})
	}
	written := receipt{done: make(chan struct{})}
	if err := ss.ServerStream.SendMsg(mem.BufferSlice{data, mem.NewBuffer(&nothing, written)}); err != nil {
		return err
	}
	idle := time.NewTimer(ss.s.cfg.Limits.Idle)
	defer idle.Stop()
	select {
	case <-written.done:
		return nil
	case <-ss.ctx.Done():
		return context.Cause(ss.ctx)
	case <-idle.C:
		ss.deaf = true
		ss.abandon(int64(size) + streamWindow)
		return ss.errDeaf()
	}
}

// errDeaf tells a watcher to call again. It has lost nothing, and may well be working through what it was sent.
func (ss *serverStream) errDeaf() error {
	idle := ss.s.cfg.Limits.Idle
	if ss.call.claim.streaming && !ss.call.scans {
		return slowWatcher.errorf("the watcher accepted nothing for %s (--idle-timeout): call again", idle).retry(100 * time.Millisecond)
	}
	return errIdle(idle)
}

func encode(m proto.Message) (mem.Buffer, error) {
	size, options := proto.Size(m), proto.MarshalOptions{UseCachedSize: true}
	if mem.IsBelowBufferPoolingThreshold(size) {
		b, err := options.Marshal(m)
		return mem.SliceBuffer(b), err
	}
	pool := poolFor(size)
	b := pool.Get(size)
	_, err := options.MarshalAppend((*b)[:0], m)
	return mem.NewBuffer(b, pool), err
}

// encoded is the codec for the responses that SendMsg has encoded.
type encoded struct{ encoding.CodecV2 }

func (encoded) Marshal(v any) (mem.BufferSlice, error) { return v.(mem.BufferSlice), nil }

// A receipt is the pool of an empty buffer at the end of a response.
// grpc-go puts that back when it has written, or dropped, all before it.
type receipt struct {
	mem.NopBufferPool
	done chan struct{}
}

func (r receipt) Put(*[]byte) { close(r.done) }

// nothing is empty, but has the capacity that grpc-go thinks worth putting back.
var nothing = make([]byte, 0, 4<<10)

// abandon accounts for the n bytes that grpc-go will keep for a call whose caller does not read. A
// server cannot reset one stream, so they stay until the caller reads or leaves, and the stream is
// collected. When too many do, the connection is closed instead, which fails its other calls too.
func (ss *serverStream) abandon(n int64) {
	if room := ss.s.load.abandoned; room.TryAcquire(n) {
		runtime.AddCleanup(watchdogOf(ss.ctx), room.Release, n)
	} else if p, ok := peer.FromContext(ss.ctx); ok {
		ss.s.log.WarnContext(ss.ctx, "too many responses are left unread, so a connection is closed", "peer.address", p.Addr.String())
		p.AuthInfo.(connection).conn.Close()
	}
}

// closable is credentials that tell each call its connection, as grpc-go does not.
type closable struct {
	credentials.TransportCredentials
}

type connection struct {
	credentials.AuthInfo
	conn net.Conn
}

func (c closable) ServerHandshake(raw net.Conn) (net.Conn, credentials.AuthInfo, error) {
	conn, info, err := c.TransportCredentials.ServerHandshake(raw)
	return conn, connection{info, raw}, err
}
