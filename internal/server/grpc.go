package server

import (
	"context"
	"errors"
	"math"
	"net"
	"runtime"
	"slices"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/recovery"
	"go.opentelemetry.io/contrib/instrumentation/google.golang.org/grpc/otelgrpc"
	"go.opentelemetry.io/otel/metric/noop"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/tap"
	"google.golang.org/protobuf/proto"

	"github.com/promptsieve/promptsieve/internal/server/admit"
)

const (
	maxHeaderBytes = 64 << 10
	// streamWindow is how much a caller may send ahead of the reader. It is fixed, because
	// grpc-go would let it grow to 16 MiB a stream, which no limit of ours would count.
	streamWindow = 512 << 10
	// A message this far over the limit is still read, so that it can be refused with
	// a reason and advice. Past that grpc-go refuses it unread, with neither.
	oversizeBytes = 48 << 20
)

func (l Limits) mostRead() int64 { return min(l.MessageBytes+oversizeBytes, math.MaxInt32) }

func (s *Server) newGRPC() *grpc.Server {
	creds := insecure.NewCredentials()
	if s.certs != nil {
		creds = credentials.NewTLS(s.certs.config())
	}
	options := []grpc.ServerOption{
		// The path of a call, in order.
		grpc.Creds(tracked{creds, s.load}),
		grpc.InTapHandle(s.tap),
		grpc.ChainUnaryInterceptor(s.interceptUnary, recovery.UnaryServerInterceptor(hidePanic)),
		grpc.ChainStreamInterceptor(s.interceptStream, recovery.StreamServerInterceptor(hidePanic)),
		grpc.MaxRecvMsgSize(int(s.cfg.Limits.mostRead())),
		grpc.ForceServerCodecV2(codec{}),

		grpc.MaxHeaderListSize(maxHeaderBytes),
		// Above the limit on scans, so that a caller past that is refused and not queued.
		// Not far above, since each may send as much as a small call does before it can be refused.
		grpc.MaxConcurrentStreams(uint32(min(s.cfg.Limits.Scans+256, math.MaxInt32))),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(16 << 20),
		grpc.WriteBufferSize(128 << 10),
		// A worker keeps its grown stack. When all are taken, a call gets a new goroutine.
		grpc.NumStreamWorkers(uint32(16 * runtime.GOMAXPROCS(0))),
		grpc.ConnectionTimeout(headerTimeout),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 2 * time.Minute}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: 5 * time.Second, PermitWithoutStream: true}),
		grpc.WaitForHandlers(true),
	}
	if s.telemetry.traces != nil { // Metrics are counted in call.go, for both ports alike.
		options = append(options, grpc.StatsHandler(otelgrpc.NewServerHandler(
			otelgrpc.WithTracerProvider(s.telemetry.traces), otelgrpc.WithPropagators(traceContext), otelgrpc.WithMeterProvider(noop.MeterProvider{}),
			otelgrpc.WithFilter(func(info *stats.RPCTagInfo) bool { return !s.methods[info.FullMethodName].quiet }))))
	}
	return grpc.NewServer(options...)
}

// tap sees a call's headers before grpc-go gives it a goroutine or a buffer, and checks its token and rate.
func (s *Server) tap(ctx context.Context, info *tap.Info) (context.Context, error) {
	m := s.methods[info.FullMethodName]
	if m == nil {
		return ctx, status.Error(codes.Unimplemented, "no such method")
	}
	ctx, c := newCall(ctx, m, grpcHeaders(info.Header))
	if err := s.access.check(c); err != nil {
		return ctx, s.traced(ctx, func(context.Context) error { return err })
	}
	return ctx, nil
}

func (s *Server) interceptUnary(ctx context.Context, req any, _ *grpc.UnaryServerInfo, next grpc.UnaryHandler) (resp any, err error) {
	conn := beginRPC(ctx)
	defer conn.End()
	err = s.run(ctx, func(ctx context.Context) error {
		if resp, err = next(ctx, req); err == nil {
			conn.Queue(proto.Size(resp.(proto.Message)))
		}
		return err
	})
	return resp, err
}

func (s *Server) interceptStream(impl any, raw grpc.ServerStream, _ *grpc.StreamServerInfo, next grpc.StreamHandler) error {
	conn := beginRPC(raw.Context())
	defer conn.End()
	return s.run(raw.Context(), func(ctx context.Context) (err error) {
		c, stream := callOf(ctx), &serverStream{ServerStream: raw, ctx: ctx, s: s}
		if c.scans {
			err = c.claim.Stream()
		} else { // It might never finish, so the drain ends it.
			err, c.stop = c.claim.Watch(c.needs == roleNone), s.draining.Done()
			defer context.AfterFunc(s.draining, func() { c.cancel(errStopping) })()
		}
		if err == nil {
			err = next(impl, stream)
		}
		if !c.scans || stream.stalled {
			conn.Resumable.Store(true)
		}
		// A caller that sends everything before it reads would wait for good, and never see the error.
		for more := stream.stalled && c.scans && errors.Is(err, admit.ErrIdle); more; more = stream.discard() == nil {
			c.claim.MessageDone()
		}
		return err
	})
}

// beginRPC returns the call's connection, on which the caller must call End.
func beginRPC(ctx context.Context) *admit.Conn {
	_ = grpc.SetSendCompressor(ctx, encoding.Identity) // Responses are never packed. It fails only once the caller has gone.
	p, _ := peer.FromContext(ctx)
	conn := p.AuthInfo.(connInfo).conn
	conn.Begin()
	callOf(ctx).conn = conn
	return conn
}

// tracked is credentials that tell each call its connection.
type tracked struct {
	credentials.TransportCredentials
	load *admit.Load
}

type connInfo struct {
	credentials.AuthInfo
	conn *admit.Conn
}

func (t tracked) ServerHandshake(raw net.Conn) (net.Conn, credentials.AuthInfo, error) {
	conn := t.load.Track(raw)
	secured, info, err := t.TransportCredentials.ServerHandshake(conn)
	if err != nil {
		conn.Close()
	}
	return secured, connInfo{info, conn}, err
}

// A registrar has unary requests read inside the interceptors, as a stream's are. Generated
// handlers read theirs first, where no limit could cut off a slow sender or give a reason.
type registrar struct {
	*grpc.Server
	s *Server
}

func (r registrar) RegisterService(desc *grpc.ServiceDesc, impl any) {
	service := *desc
	service.Methods = slices.Clone(desc.Methods)
	for i, m := range desc.Methods {
		info := &grpc.UnaryServerInfo{Server: impl, FullMethod: "/" + desc.ServiceName + "/" + m.MethodName}
		service.Methods[i].Handler = func(_ any, ctx context.Context, recv func(any) error, chain grpc.UnaryServerInterceptor) (any, error) {
			return chain(ctx, nil, info, func(ctx context.Context, _ any) (any, error) {
				return m.Handler(impl, ctx, func(req any) error { return r.s.receiveInto(ctx, recv, req) }, nil)
			})
		}
	}
	r.Server.RegisterService(&service, impl)
}

type grpcHeaders metadata.MD

func (h grpcHeaders) Get(key string) string {
	if values := h[key]; len(values) > 0 {
		return values[0]
	}
	return ""
}

func (grpcHeaders) Set(string, string) {}

func (grpcHeaders) Keys() []string { return nil }
