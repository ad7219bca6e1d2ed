package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/tap"
)

const (
	maxHeaderBytes = 64 << 10
	// streamWindow is how much a caller may send ahead of the reader. It is fixed, because
	// grpc-go would let it grow to 16 MiB a stream, which no limit of ours would count.
	streamWindow = 512 << 10
	connWindow   = 16 << 20
)

func (s *Server) newGRPC() *grpc.Server {
	opts := []grpc.ServerOption{
		grpc.InTapHandle(watchForIdle),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(connWindow),
		grpc.MaxHeaderListSize(maxHeaderBytes),
		// Above the limit on scans, so that a caller past that is refused and not queued.
		grpc.MaxConcurrentStreams(uint32(min(2*s.cfg.Limits.Scans+1024, math.MaxInt32))),
		// A worker keeps its grown stack. When all are taken, a call gets a new goroutine.
		grpc.NumStreamWorkers(uint32(16 * runtime.GOMAXPROCS(0))),
		grpc.ConnectionTimeout(headerTimeout),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 2 * time.Minute}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		grpc.WaitForHandlers(true),
	}
	if s.certs != nil {
		opts = append(opts, grpc.Creds(credentials.NewTLS(s.certs.config())))
	}
	return grpc.NewServer(opts...)
}

// A registrar registers services with each handler inside Server.intercept. It does not use
// grpc-go's interceptors, which see a unary call only after its message is read and decoded.
type registrar struct {
	*grpc.Server
	s   *Server
	err error
}

func (r *registrar) RegisterService(desc *grpc.ServiceDesc, impl any) {
	wrapped := *desc
	wrapped.Methods, wrapped.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, d := range desc.Methods {
		wrapped.Methods[i].Handler = r.s.unary(r.method(desc.ServiceName, d.MethodName), d.Handler)
	}
	for i, d := range desc.Streams {
		wrapped.Streams[i].Handler = r.s.stream(r.method(desc.ServiceName, d.StreamName), d.Handler)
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

func (s *Server) unary(m *method, handler grpc.MethodHandler) grpc.MethodHandler {
	return func(impl any, ctx context.Context, _ func(any) error, _ grpc.UnaryServerInterceptor) (resp any, err error) {
		err = s.intercept(ctx, m, grpcHeaders{ctx}, func(ctx context.Context, c *call) (err error) {
			resp, err = handler(impl, ctx, func(req any) error {
				err := s.receive(ctx, c, req)
				if errors.Is(err, io.EOF) {
					return malformedRequest.errorf("the call has no request message")
				}
				return err
			}, nil)
			return err
		})
		return resp, err
	}
}

func (s *Server) stream(m *method, handler grpc.StreamHandler) grpc.StreamHandler {
	return func(impl any, ss grpc.ServerStream) error {
		return s.intercept(ss.Context(), m, grpcHeaders{ss.Context()}, func(ctx context.Context, c *call) error {
			if !m.scans {
				defer context.AfterFunc(s.draining, func() { watchdogOf(ctx).cancel(errStopping) })()
			} else if err := c.claim.openStream(); err != nil {
				return err
			}
			return handler(impl, &serverStream{ss, ctx, s, c})
		})
	}
}

// A serverStream applies the limits to each message of a stream.
type serverStream struct {
	grpc.ServerStream
	ctx  context.Context
	s    *Server
	call *call
}

func (ss *serverStream) Context() context.Context { return ss.ctx }

func (ss *serverStream) RecvMsg(m any) error { return ss.s.receive(ss.ctx, ss.call, m) }

func (ss *serverStream) SendMsg(m any) error {
	ss.call.claim.endTurn()
	defer watchdogOf(ss.ctx).arm(ss.s.cfg.Limits.Idle).Stop()
	return ss.ServerStream.SendMsg(m)
}

// A watchdog ends a call whose caller keeps it waiting.
type watchdog struct {
	cancel context.CancelCauseFunc
	timer  *time.Timer
}

type watchdogKey struct{}

// watchForIdle gives a new call its watchdog. Only here can the context that
// grpc-go's reads and writes wait on be replaced with one that we can cancel.
func watchForIdle(ctx context.Context, _ *tap.Info) (context.Context, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	return context.WithValue(ctx, watchdogKey{}, &watchdog{cancel: cancel}), nil
}

func watchdogOf(ctx context.Context) *watchdog { return ctx.Value(watchdogKey{}).(*watchdog) }

// arm ends the call after idle, unless the timer is stopped first.
func (w *watchdog) arm(idle time.Duration) *time.Timer {
	if w.timer == nil {
		w.timer = time.AfterFunc(idle, func() { w.cancel(errIdle(idle)) })
	} else {
		w.timer.Reset(idle)
	}
	return w.timer
}

func errIdle(idle time.Duration) error {
	return idleTimeout.errorf("the caller took over %s (--idle-timeout) to send or accept a message", idle)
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
