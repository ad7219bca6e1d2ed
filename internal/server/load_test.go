package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/server/admit"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

// holdHTTP starts a scan of n bytes over HTTP, and returns once the server has admitted it and
// waits for its body. The result sends the body, or not, and reads the answer.
func (h *harness) holdHTTP(n int) func(send bool) reply {
	h.t.Helper()
	conn, err := net.Dial("tcp", h.HTTPAddr())
	must(h.t, err)
	h.t.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "POST /v1/scan HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", n)
	in := bufio.NewReader(conn)
	read := func() reply {
		resp, err := http.ReadResponse(in, nil)
		must(h.t, err)
		defer resp.Body.Close()
		b, err := io.ReadAll(resp.Body)
		must(h.t, err)
		return reply{resp.StatusCode, resp.Header, string(b)}
	}
	if r := read(); r.code != http.StatusContinue {
		h.t.Fatalf("got %v", r)
	}
	return func(send bool) reply {
		if send {
			const body = `{"fields":[{"text":"x"}]}`
			fmt.Fprint(conn, body, strings.Repeat(" ", n-len(body)))
		}
		return read()
	}
}

// awaitFree waits until n calls can each claim what take does.
func (h *harness) awaitFree(n int64, take func(*admit.Claim) error) {
	h.t.Helper()
	must(h.t, testservices.Await(func() error {
		for range n {
			c := h.load.Claim(nil)
			defer c.Release()
			if err := take(&c); err != nil {
				return err
			}
		}
		return nil
	}))
}

// awaitBytes waits until no call holds room for a large message.
func (h *harness) awaitBytes() {
	h.t.Helper()
	h.awaitFree(1, func(c *admit.Claim) error {
		return c.Message(h.t.Context(), admit.LargeShare(h.cfg.Limits.BytesInFlight))
	})
}

// awaitIdle waits until no call holds any of the server's capacity.
func (h *harness) awaitIdle() {
	h.t.Helper()
	h.awaitFree(h.cfg.Limits.Scans, func(c *admit.Claim) error { return c.Message(h.t.Context(), 0) })
	h.awaitFree(h.cfg.Limits.Scans, func(c *admit.Claim) error { return c.Watch(false) })
	// A response that was cancelled on its way still counts for a while.
	h.awaitFree(1, func(c *admit.Claim) error { return c.Message(h.t.Context(), h.cfg.Limits.BytesInFlight/2) })
}

func (h *harness) scanSized(n int) error {
	_, err := h.Scan(h.t.Context(), request(text(prose(n))))
	return err
}

func TestScansInFlightAreBounded(t *testing.T) {
	h := start(t, withLimits(Limits{Scans: 4}))
	ctx, vanish := context.WithCancel(t.Context())
	defer vanish()
	for range 3 {
		h.openStream(ctx)
	}
	_, err := h.streamParts(t.Context(), startPart(&pb.StreamStart{}))
	wantFailure(t, err, busy)
	wantFailure(t, h.scanSized(2*admit.SmallBytes), busy)
	must(t, h.scanSized(100)) // Large calls cannot take the last place.

	release := h.holdHTTP(100)
	err = h.scanSized(100)
	wantFailure(t, err, busy)
	if detail[*errdetails.RetryInfo](err) == nil {
		t.Error("the refusal is not marked as worth retrying")
	}
	wantReply(t, h.call("POST /v1/scan", "{}"), busy)
	must(t, h.poke("GET /v1/rules", adminToken))
	must(t, h.poke("GET /readyz", ""))

	must(t, release(true).err())
	vanish()
	h.awaitIdle()
	must(t, h.scanSized(2*admit.SmallBytes))
}

func TestBytesInFlightAreBounded(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 600 << 10, BytesInFlight: 800 << 10}))
	rpc := h.openStream(t.Context())
	h.awaitBytes()
	release := h.holdHTTP(550 << 10)
	wantFailure(t, h.scanSized(100<<10), busy)
	wantReply(t, h.send("POST /v1/scan", io.MultiReader(strings.NewReader(prose(100<<10)))), busy)
	must(t, h.scanSized(60<<10))

	// An open stream is not refused: it waits for room.
	must(t, rpc.Send(chunkPart(prose(100<<10)+"\n"+attack)))
	must(t, release(true).err())
	got, err := finish(rpc)
	if err != nil || got.result.GetVerdict() != block {
		t.Errorf("got %v, %v", got.result, err)
	}
	h.awaitIdle()
}

// takeTurns holds every processor's turn until the test ends, or until the result is called.
func (h *harness) takeTurns() (release func()) {
	ctx, cancel := context.WithTimeout(h.t.Context(), patience)
	defer cancel()
	claims := make([]admit.Claim, 4*runtime.GOMAXPROCS(0))
	for i := range claims {
		claims[i] = h.load.Claim(nil)
		claims[i].TakeTurn(ctx)
	}
	must(h.t, ctx.Err())
	release = func() {
		for i := range claims {
			claims[i].Release()
		}
	}
	h.t.Cleanup(release)
	return release
}

func TestDecodingWaitsForATurn(t *testing.T) {
	h := start(t)
	h.openStream(t.Context()) // A caller that the server waits for holds none.
	release := h.takeTurns()
	refusals := make(chan error, 2)
	go func() {
		refusals <- h.conn.Invoke(t.Context(), pb.ScannerService_Scan_FullMethodName, raw([]byte{0xff}), raw(nil))
	}()
	go func() { refusals <- h.call("POST /v1/scan", "{").err() }()
	select {
	case err := <-refusals:
		t.Fatalf("a message was decoded: %v", err)
	case <-time.After(200 * time.Millisecond):
	}
	release()
	wantFailure(t, <-refusals, malformedRequest)
	wantFailure(t, <-refusals, malformedRequest)
}

func TestASmallCallThatProvesDearIsRefusedLikeALargeOne(t *testing.T) {
	h := start(t, withLimits(Limits{Scans: 4, Fields: 12_000}))
	for range 3 {
		h.openStream(t.Context())
	}
	req := &pb.ScanRequest{Fields: slices.Repeat([]*pb.Field{text("a")}, 12_000)} // 60 KB, and each field is a scan.
	_, err := h.Scan(t.Context(), req)
	wantFailure(t, err, busy)
	must(t, h.scanSized(60_000))
}

func TestIdleCallersAreCutOff(t *testing.T) {
	h := start(t, withLimits(Limits{Idle: 300 * time.Millisecond}))
	body := h.holdHTTP(100)

	silent, err := h.ScanStream(t.Context())
	must(t, err)
	must(t, silent.Send(startPart(&pb.StreamStart{})))

	unsent, err := h.conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true}, pb.ScannerService_Scan_FullMethodName)
	must(t, err)

	// This one sends but never reads, so the server's sends come to block.
	deaf, err := pb.NewScannerServiceClient(h.dialNarrow()).ScanStream(t.Context())
	must(t, err)
	must(t, deaf.Send(startPart(&pb.StreamStart{Options: sanitizing})))
	must(t, deaf.Send(chunkPart(prose(4*responseBytes))))

	_, err = silent.Recv()
	wantFailure(t, err, idleTimeout, "--idle-timeout")
	wantFailure(t, unsent.RecvMsg(&pb.ScanResponse{}), idleTimeout)
	wantReply(t, body(false), idleTimeout)
	h.awaitIdle()
	if got, err := finish(deaf); err == nil {
		t.Errorf("a stream that was cut off gave %v", got.result)
	}
}

func TestDrain(t *testing.T) {
	t.Run("finishes what was accepted", func(t *testing.T) {
		h := start(t)
		rpc, body := h.openStream(t.Context()), h.holdHTTP(100)
		watch, err := healthpb.NewHealthClient(h.conn).Watch(t.Context(), &healthpb.HealthCheckRequest{Service: "promptsieve.v1.ScannerService"})
		must(t, err)
		_, err = watch.Recv()
		must(t, err)

		h.cancel()
		for err == nil { // A watch would never end by itself.
			_, err = watch.Recv()
		}
		wantFailure(t, err, stopping)
		must(t, body(true).err())
		got, err := finish(rpc, chunkPart(attack))
		if err != nil || got.result.GetVerdict() != block {
			t.Errorf("got %v, %v", got.result, err)
		}
		must(t, h.stop())
	})
	t.Run("does not wait for a watcher to read", func(t *testing.T) {
		for _, decisions := range []int{1, 3} { // With one, the server's send has returned. With more it is blocked.
			h := start(t)
			h.allowLargePages(decisions)
			h.leaveUnread(t.Context(), h.dialNarrow(), pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: "site"})
			time.Sleep(100 * time.Millisecond)
			must(t, h.stop())
		}
	})
	t.Run("waits for a scan's response to be read", func(t *testing.T) {
		h := start(t)
		rpc := h.leaveUnread(t.Context(), h.dialNarrow(), pb.ScannerService_Scan_FullMethodName, &pb.ScanRequest{Fields: []*pb.Field{text(prose(200 << 10))}, Options: sanitizing})
		h.cancel()
		time.Sleep(3 * resumeWait)
		must(t, rpc.RecvMsg(raw(nil)))
		must(t, h.stop())
	})
	t.Run("turns readiness off while it still serves", func(t *testing.T) {
		h := start(t)
		must(t, h.poke("GET /readyz", ""))
		h.health.Shutdown() // The drain's first step, without the delay's clock.
		wantReply(t, h.call("GET /readyz", ""), stopping)
		must(t, h.poke("GET /healthz", ""))
		must(t, h.scanSized(100))
	})
	t.Run("gives up at its timeout, and says so", func(t *testing.T) {
		h := start(t, func(c *Config) { c.DrainTimeout = time.Millisecond })
		rpc := h.openStream(t.Context())
		h.holdHTTP(100)
		wantMentions(t, fmt.Sprint(h.stop()), "--drain-timeout")
		if got, err := finish(rpc); err == nil {
			t.Errorf("a stream that was cut off gave %v", got.result)
		}
		if h.ready(nil, &http.Request{}) == nil {
			t.Error("a stopped server is ready")
		}
	})
}
