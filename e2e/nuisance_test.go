package e2e

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

// A nuisance is a caller that misbehaves with a text of size bytes until ctx ends, and then vanishes.
type nuisance func(ctx context.Context, s *server, size int)

var nuisances = map[string]nuisance{
	"does not read a scan": func(ctx context.Context, s *server, size int) {
		req := request(prose(size), fast)
		req.Options.Sanitize = true
		s.overWire(ctx, 0, func(c client) { c.leaveUnread(pb.ScannerService_Scan_FullMethodName, req) })
	},
	"does not read a gate": func(ctx context.Context, s *server, size int) {
		s.overWire(ctx, 0, func(c client) { c.leaveUnread(pb.QuarantineService_Gate_FullMethodName, page("/unread", prose(size))) })
	},
	"does not read a watch": func(ctx context.Context, s *server, _ int) {
		s.overWire(ctx, 0, func(c client) {
			c.leaveUnread(pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: source})
		})
	},
	"does not read a stream": func(ctx context.Context, s *server, size int) {
		s.overWire(ctx, 0, func(c client) {
			c.open(s.t.Context(), &pb.StreamStart{Options: &pb.ScanOptions{Depth: fast, Sanitize: true}}).send(prose(size), 256<<10)
		})
	},
	"stops between chunks": func(ctx context.Context, s *server, size int) {
		s.overWire(ctx, 0, func(c client) { c.open(s.t.Context(), &pb.StreamStart{}).send(prose(size), 256<<10) })
	},
	"stops inside a chunk": func(ctx context.Context, s *server, size int) {
		s.overWire(ctx, size/2, func(c client) { c.open(s.t.Context(), &pb.StreamStart{}).send(prose(size), size) })
	},
	"stops inside a gate": func(ctx context.Context, s *server, size int) {
		s.overWire(ctx, size/2, func(c client) { _, _ = c.Gate(s.t.Context(), page("/cut", planted(size))) })
	},
	"sends a body slowly": func(ctx context.Context, s *server, size int) {
		s.overHTTP(ctx, "/v1/scan", size, `{"fields":[{"text":"`, "x")
	},
	"does not read over HTTP": func(ctx context.Context, s *server, size int) {
		body := asJSON(page("/unread", prose(size))).String()
		s.overHTTP(ctx, "/v1/gate", len(body), body, "")
	},
}

func (c client) leaveUnread(method string, req proto.Message) {
	if rpc, err := c.conn.NewStream(c.t.Context(), &grpc.StreamDesc{ServerStreams: true}, method); err == nil {
		_ = rpc.SendMsg(req) // A refusal is as good.
	}
}

// A lossy connection drops all but its first so many bytes.
type lossy struct {
	net.Conn
	left int
}

func (c *lossy) Write(p []byte) (int, error) {
	n := min(len(p), c.left)
	c.left -= n
	_, err := c.Conn.Write(p[:n])
	return len(p), err
}

// overWire runs use on a connection of its own, which carries only so many bytes if that is not zero.
// When ctx ends, the connection is reset without a word.
func (s *server) overWire(ctx context.Context, carries int, use func(client)) {
	conn, err := net.Dial("tcp", s.grpcAddr)
	if err != nil {
		s.t.Error(err)
		return
	}
	wire, dialed := conn, atomic.Bool{}
	if carries > 0 {
		wire = &lossy{conn, carries}
	}
	c := connect(s.t, s.grpcAddr, grpc.WithStaticStreamWindowSize(64<<10), grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) {
		if dialed.Swap(true) {
			return nil, net.ErrClosed
		}
		return wire, nil
	}))
	var using sync.WaitGroup
	using.Go(func() { use(c) })
	<-ctx.Done()
	_ = conn.(*net.TCPConn).SetLinger(0) // The server may have closed it.
	conn.Close()
	c.conn.Close()
	using.Wait()
}

// overHTTP sends part of a body, and then more of it each second.
func (s *server) overHTTP(ctx context.Context, path string, size int, part, more string) {
	conn, err := s.postPart(path, size, part)
	if err != nil {
		s.t.Error(err)
		return
	}
	defer conn.Close()
	every(ctx, time.Second, func(int) { fmt.Fprint(conn, more) })
}

// every calls f once a period, or as often as it returns, until ctx ends.
func every(ctx context.Context, period time.Duration, f func(i int)) {
	tick := time.Tick(period)
	for i := 0; ; i++ {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			f(i)
		}
	}
}

// Together the nuisances send twice what the server may hold.
func TestNuisancesLeaveTheServerBoundedAndServing(t *testing.T) {
	s := serveCapped(t, 1024, "--data-dir", t.TempDir())
	idle := s.footprint()
	ctx, vanish := context.WithCancel(t.Context())
	var crowd sync.WaitGroup
	defer crowd.Wait()
	defer vanish()
	for range 6 {
		for _, misbehave := range nuisances {
			crowd.Go(func() { misbehave(ctx, s, 8<<20) })
		}
	}
	must(t, testservices.Await(func() error {
		if s.metric("promptsieve_refusals_total", "BUSY") == 0 {
			return errors.New("the server is not full")
		}
		return nil
	}))
	s.wantEverywhere(1000, "")
	vanish()
	crowd.Wait()
	s.awaitRest(idle)
	s.wantEverywhere(100<<10, "")
	t.Logf("peak memory %.0f MiB", s.memory("VmHWM"))
}

// Each crowd sends more than the cap, in a way of which grpc-go tells the server nothing.
func TestWhatCannotBeCountedIsBounded(t *testing.T) {
	framed := func(compressed byte, declared int, b []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte{compressed}, uint32(declared)), b...)
	}
	var bomb bytes.Buffer
	packer := gzip.NewWriter(&bomb)
	must(t, errors.Join(second(packer.Write(make([]byte, 20<<20))), packer.Close()))
	small := request(prose(60<<10), fast)
	small.Options.Sanitize = true
	encoded, err := proto.Marshal(small)
	must(t, err)

	for name, crowd := range map[string]struct {
		calls int
		body  []byte
		ends  bool
		// sign is in the log once the server has had to act.
		sign string
	}{
		"half-sent messages": {150, framed(0, 8<<20, make([]byte, 4<<20)), false, "BUSY"},
		"gzip bombs":         {40, framed(1, bomb.Len(), bomb.Bytes()), true, "MESSAGE_TOO_LARGE"},
		"unread responses":   {10_000, framed(0, len(encoded), encoded), true, "a connection is closed"},
	} {
		t.Run(name, func(t *testing.T) {
			s := serveCapped(t, 512, "--data-dir", t.TempDir(), "--max-memory=192MiB", "--log-level=debug")
			web := &http.Transport{Protocols: &http.Protocols{}, HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 1 << 10}}
			web.Protocols.SetUnencryptedHTTP2(true)
			defer web.CloseIdleConnections()
			ctx, vanish := context.WithCancel(t.Context())
			defer vanish()
			var callers errgroup.Group
			callers.SetLimit(150)
			for range crowd.calls {
				callers.Go(func() error {
					body, sender := io.Pipe()
					req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+s.grpcAddr+pb.ScannerService_Scan_FullMethodName, body) // It is valid.
					req.Header = http.Header{"Content-Type": {"application/grpc"}, "Grpc-Encoding": {"gzip"}}
					answered := make(chan struct{})
					go func() {
						defer close(answered)
						_, _ = web.RoundTrip(req) //nolint:bodyclose // It is left unread until ctx ends.
						body.Close()
					}()
					if _, _ = sender.Write(crowd.body); crowd.ends {
						sender.Close()
						<-answered
					}
					context.AfterFunc(ctx, func() { sender.Close() })
					return nil
				})
			}
			must(t, callers.Wait())
			must(t, testservices.Await(func() error {
				if !strings.Contains(s.log.String(), crowd.sign) {
					return fmt.Errorf("%q is not logged", crowd.sign)
				}
				return blocked(last(s.scan(attack)))
			}))
			vanish()
			must(t, testservices.Await(func() error { return blocked(last(s.scan(planted(100 << 10)))) }))
			t.Logf("peak memory %.0f MiB", s.memory("VmHWM"))
		})
	}
}
