package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
)

const (
	maxHeaderBytes = 64 << 10
	// streamWindow is how much a caller may send ahead of the reader. It is fixed, because
	// grpc-go would let it grow to 16 MiB a stream, which no limit of ours would count.
	streamWindow = 512 << 10
	connWindow   = 16 << 20
	// socketBytes is the most for one system call, in a buffer that idle connections do not hold.
	socketBytes = 128 << 10
)

func (s *Server) newGRPC() *grpc.Server {
	creds, readBytes := insecure.NewCredentials(), socketBytes
	if s.certs != nil { // It reads a record at a time, into a buffer that the connection keeps.
		creds, readBytes = credentials.NewTLS(s.certs.config()), 32<<10
	}
	return grpc.NewServer(
		grpc.Creds(closable{creds}),
		grpc.ForceServerCodecV2(encoded{encoding.GetCodecV2(proto.Name)}),
		grpc.InTapHandle(watchForIdle),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(connWindow),
		grpc.ReadBufferSize(readBytes),
		grpc.WriteBufferSize(socketBytes),
		grpc.MaxHeaderListSize(maxHeaderBytes),
		// Above the limit on scans, so that a caller past that is refused and not queued.
		grpc.MaxConcurrentStreams(uint32(min(2*s.cfg.Limits.Scans+1024, math.MaxInt32))),
		// A worker keeps its grown stack. When all are taken, a call gets a new goroutine.
		grpc.NumStreamWorkers(uint32(16*runtime.GOMAXPROCS(0))),
		grpc.ConnectionTimeout(headerTimeout),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 2 * time.Minute}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		grpc.WaitForHandlers(true),
	)
}

// A registrar registers services with each handler inside Server.intercept. It does not use
// grpc-go's interceptors, which see a unary call only after its message is read and decoded, and
// leave it before its response is sent. For that, a unary method is a stream of one response here.
type registrar struct {
	*grpc.Server
	s   *Server
	err error
}

func (r *registrar) RegisterService(desc *grpc.ServiceDesc, impl any) {
	wrapped := *desc
	wrapped.Methods, wrapped.Streams = nil, nil
	for _, d := range desc.Methods {
		handler := r.s.handle(r.method(desc.ServiceName, d.MethodName), func(ss *serverStream) error { return ss.unary(impl, d.Handler) })
		wrapped.Streams = append(wrapped.Streams, grpc.StreamDesc{StreamName: d.MethodName, ServerStreams: true, Handler: handler})
	}
	for _, d := range desc.Streams {
		handler := d.Handler
		d.Handler = r.s.handle(r.method(desc.ServiceName, d.StreamName), func(ss *serverStream) error { return ss.stream(impl, handler) })
		wrapped.Streams = append(wrapped.Streams, d)
	}
	r.Server.RegisterService(&wrapped, impl)
}

func (r *registrar) method(service, name string) *method {
	rpc := "/" + service + "/" + name
	for _, e := range r.s.endpoints() {
		if e.rpc == rpc {
			return newMethod(e, "grpc")
		}
	}
	r.err = errors.Join(r.err, fmt.Errorf("%s is not in the table of endpoints", rpc))
	return nil
}

func (s *Server) handle(m *method, serve func(*serverStream) error) grpc.StreamHandler {
	return func(_ any, raw grpc.ServerStream) error {
		return s.intercept(raw.Context(), m, grpcHeaders{raw.Context()}, func(ctx context.Context, c *call) error {
			if transportOf(ctx).RecvCompress() != "" { // Or grpc-go would answer with a copy that SendMsg cannot follow.
				if err := grpc.SetSendCompressor(ctx, encoding.Identity); err != nil {
					return err
				}
			}
			return serve(&serverStream{ServerStream: raw, ctx: ctx, s: s, call: c})
		})
	}
}

// A serverStream applies the limits to each message of a call: see receive.go and send.go.
type serverStream struct {
	grpc.ServerStream
	ctx  context.Context
	s    *Server
	call *call
	// deaf says that the caller did not accept a response in time.
	deaf bool
}

func (ss *serverStream) Context() context.Context { return ss.ctx }

func (ss *serverStream) unary(impl any, handler grpc.MethodHandler) error {
	resp, err := handler(impl, ss.ctx, func(req any) error {
		err := ss.RecvMsg(req)
		if errors.Is(err, io.EOF) {
			return malformedRequest.errorf("the call has no request message")
		}
		return err
	}, nil)
	if err != nil {
		return err
	}
	return ss.SendMsg(resp)
}

func (ss *serverStream) stream(impl any, handler grpc.StreamHandler) error {
	if err := ss.call.claim.openStream(ss.call.endpoint); err != nil {
		return err
	}
	if !ss.call.scans {
		watchdog := watchdogOf(ss.ctx)
		defer context.AfterFunc(ss.s.draining, func() { watchdog.cancel(errStopping) })()
	}
	err := handler(impl, ss)
	// A caller that sends everything before it reads would wait for good, and never see the error.
	for ss.deaf {
		frames, err := ss.s.readMessage(ss.ctx, ss.call)
		frames.Free()
		ss.deaf = err == nil
	}
	return err
}

// grpcHeaders reads a call's metadata without copying it.
type grpcHeaders struct{ ctx context.Context }

func (h grpcHeaders) Get(key string) string {
	if values := metadata.ValueFromIncomingContext(h.ctx, key); len(values) > 0 {
		return values[0]
	}
	return ""
}

func (grpcHeaders) Set(string, string) {}

func (grpcHeaders) Keys() []string { return nil }
