package server

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding/gzip"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

// dialNarrow returns a connection whose streams take 64 KiB unread, and no more.
func (h *harness) dialNarrow() *grpc.ClientConn {
	return dial(h.t, h.GRPCAddr(), grpc.WithStaticStreamWindowSize(64<<10))
}

// leaveUnread makes a call, and returns once its response has begun.
func (h *harness) leaveUnread(ctx context.Context, conn *grpc.ClientConn, method string, req proto.Message, opts ...grpc.CallOption) grpc.ClientStream {
	h.t.Helper()
	rpc, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, method, opts...)
	must(h.t, err)
	must(h.t, rpc.SendMsg(req))
	_, err = rpc.Header()
	must(h.t, err)
	return rpc
}

func (h *harness) awaitBusy() {
	h.t.Helper()
	must(h.t, testservices.Await(func() error {
		if err := h.scanSized(300 << 10); reasonOf(err) != busy.name {
			return fmt.Errorf("a large call was not refused: %w", err)
		}
		return nil
	}))
}

func TestUnreadResponsesCountAsBytesInFlight(t *testing.T) {
	doc := prose(500 << 10)
	h := start(t, withLimits(Limits{MessageBytes: 600 << 10, BytesInFlight: 800 << 10}))
	h.asAdmin("POST /v1/entries/"+h.gate("/a", text(attack+"\n"+doc)).GetEntryId()+":decide", `{"decision": "DECISION_ALLOW"}`).into(t, &pb.DecideResponse{})
	scan := &pb.ScanRequest{Fields: []*pb.Field{text(doc)}, Options: sanitizing}
	for _, tc := range []struct {
		method string
		req    proto.Message
		opts   []grpc.CallOption
	}{
		{pb.ScannerService_Scan_FullMethodName, scan, nil},
		{pb.ScannerService_Scan_FullMethodName, scan, []grpc.CallOption{grpc.UseCompressor(gzip.Name)}},
		{pb.QuarantineService_Gate_FullMethodName, &pb.GateRequest{Source: "site", Url: "/b", Field: text(doc), Depth: pb.Depth_DEPTH_FAST}, nil},
		{pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: "site", StopAtEnd: true}, nil},
	} {
		for _, end := range []string{"reads", "cancels", "vanishes"} {
			ctx, cancel := context.WithCancel(t.Context())
			conn := h.dialNarrow()
			rpc := h.leaveUnread(ctx, conn, tc.method, tc.req, tc.opts...)
			h.awaitBusy()
			must(t, h.scanSized(100))
			switch end {
			case "reads":
				must(t, rpc.RecvMsg(raw(nil)))
			case "cancels":
				cancel()
			case "vanishes":
				conn.Close()
			}
			h.awaitIdle()
			cancel()
		}
	}
}

func TestWhatIsKeptForDeafCallersIsBounded(t *testing.T) {
	// There is room for one call's response and window, but not for two.
	const room = 1 << 20
	h := start(t, withLimits(Limits{MessageBytes: 1 << 20, BytesInFlight: 4 * room, Idle: 500 * time.Millisecond}))
	scan := &pb.ScanRequest{Fields: []*pb.Field{text(prose(200 << 10))}, Options: sanitizing}
	conn := h.dialNarrow()
	cutOff := func() grpc.ClientStream {
		rpc := h.leaveUnread(t.Context(), conn, pb.ScannerService_Scan_FullMethodName, scan)
		h.awaitIdle()
		return rpc
	}

	late := cutOff()
	must(t, late.RecvMsg(raw(nil)))
	wantFailure(t, late.RecvMsg(raw(nil)), idleTimeout)
	must(t, testservices.Await(func() error {
		if runtime.GC(); !h.load.abandoned.TryAcquire(room) {
			return errors.New("a response that was read still counts")
		}
		h.load.abandoned.Release(room)
		return nil
	}))

	first := cutOff()
	cutOff()
	h.logs.await(t, "a connection is closed")
	if err := first.RecvMsg(raw(nil)); status.Code(err) != codes.Unavailable {
		t.Errorf("the connection was not closed: %v", err)
	}
}

func TestAStreamThatSendsAllBeforeItReadsIsToldWhy(t *testing.T) {
	h := start(t, withLimits(Limits{Idle: 500 * time.Millisecond}))
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	rpc, err := pb.NewScannerServiceClient(h.dialNarrow()).ScanStream(ctx)
	must(t, err)
	err = rpc.Send(startPart(&pb.StreamStart{Options: sanitizing}))
	for i := 0; i < 16 && err == nil; i++ {
		err = rpc.Send(chunkPart(prose(streamWindow / 2)))
	}
	_, err = finish(rpc)
	wantFailure(t, err, idleTimeout)
}

func TestASlowWatcherIsToldToResume(t *testing.T) {
	h := start(t, withLimits(Limits{Idle: 500 * time.Millisecond}))
	h.asAdmin("POST /v1/entries/"+h.gate("/a", text(attack+"\n"+prose(200<<10))).GetEntryId()+":decide", `{"decision": "DECISION_ALLOW"}`).into(t, &pb.DecideResponse{})
	rpc := h.leaveUnread(t.Context(), h.dialNarrow(), pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: "site"})
	h.awaitIdle()
	must(t, rpc.RecvMsg(raw(nil)))
	wantFailure(t, rpc.RecvMsg(raw(nil)), slowWatcher)
}

func TestACompressedChunkOnItsWayCountsAsItsOwnSize(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 600 << 10, BytesInFlight: 800 << 10}))
	body, sender := io.Pipe()
	defer sender.Close()
	begin, _ := proto.Marshal(startPart(&pb.StreamStart{}))
	go func() { _, _ = sender.Write(append(framed(0, len(begin), begin), framed(1, 100<<10, nil)...)) }()
	req := h.rawStream(body)
	req.Header.Set("Grpc-Encoding", gzip.Name)
	web := plainHTTP2(t)
	go func() {
		if resp, err := web.RoundTrip(req); err == nil {
			resp.Body.Close()
		}
	}()
	must(t, testservices.Await(func() error {
		if large, n := h.load.bytes.large, largeShare(h.cfg.Limits.BytesInFlight); large.TryAcquire(n) {
			large.Release(n)
			return errors.New("the chunk is not admitted")
		}
		return nil
	}))
	must(t, h.scanSized(400<<10))
}

func TestBodiesOfUnknownSizeCountAsLittleMoreThanTheyAre(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 3 << 20, BytesInFlight: 4 << 20}))
	release := h.holdHTTP(1 << 20)
	_, err := h.Scan(t.Context(), request(text(prose(200<<10))), grpc.UseCompressor(gzip.Name))
	must(t, err)
	must(t, h.send("POST /v1/scan", io.MultiReader(strings.NewReader(fmt.Sprintf("%-200000s", `{"fields":[{"text":"x"}]}`)))).err())
	must(t, release(true).err())
}

func TestResultsCountAsBytesInFlight(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 1 << 20, BytesInFlight: 2 << 20}))
	resp, err := h.Scan(t.Context(), request(text(attack)))
	must(t, err)
	// Each of these makes results of about 600 KiB.
	fields := slices.Repeat([]*pb.Field{text(attack)}, 600<<10/(fieldBytes+findingBytes*len(resp.GetResults()[0].GetFindings())))
	_, err = h.Scan(t.Context(), request(fields...))
	must(t, err)
	_, err = h.Scan(t.Context(), request(slices.Repeat(fields, 3)...))
	wantFailure(t, err, tooManyFields, "--max-bytes-in-flight", "split")

	h.awaitIdle()
	release := h.holdHTTP(1 << 20)
	_, err = h.Scan(t.Context(), request(fields...))
	wantFailure(t, err, busy)
	must(t, release(true).err())
	h.awaitIdle()
}

func TestWatchersAreBounded(t *testing.T) {
	h := start(t, withLimits(Limits{Scans: 4}))
	probe := func() error {
		rpc, err := healthpb.NewHealthClient(h.conn).Watch(t.Context(), &healthpb.HealthCheckRequest{})
		must(t, err)
		_, err = rpc.Recv()
		return err
	}
	for range 3 {
		must(t, probe())
	}
	wantFailure(t, probe(), busy)
	watch := func() grpc.ClientStream {
		return h.leaveUnread(t.Context(), h.conn, pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: "site"})
	}
	if header, _ := watch().Header(); header == nil {
		t.Error("callers without a token took every place")
	}
	wantFailure(t, watch().RecvMsg(raw(nil)), busy)
	must(t, h.scanSized(2*smallBytes))
}

func TestAnHTTPRefusalComesBeforeTheBodyAndSurvivesIt(t *testing.T) {
	const size = 8 << 20
	h := start(t, withScanToken, withLimits(Limits{MessageBytes: size - 1}))
	for token, want := range map[string]int{scanToken: http.StatusRequestEntityTooLarge, "wrong": http.StatusUnauthorized} {
		for _, sent := range []int{0, size} {
			conn, err := net.Dial("tcp", h.HTTPAddr())
			must(t, err)
			must(t, conn.SetDeadline(time.Now().Add(patience)))
			_, err = fmt.Fprintf(conn, "POST /v1/scan HTTP/1.1\r\nHost: localhost\r\nX-Api-Key: %s\r\nContent-Length: %d\r\n\r\n%s", token, size, prose(sent))
			must(t, err)
			resp, err := http.ReadResponse(bufio.NewReader(conn), nil)
			must(t, err)
			if _, err := io.ReadAll(resp.Body); err != nil || resp.StatusCode != want {
				t.Errorf("after %d bytes: %s, %v", sent, resp.Status, err)
			}
			resp.Body.Close()
			conn.Close()
		}
	}
}

func plainHTTP2(t *testing.T) *http.Transport {
	web := &http.Transport{Protocols: &http.Protocols{}}
	web.Protocols.SetUnencryptedHTTP2(true)
	t.Cleanup(web.CloseIdleConnections)
	return web
}

// rawStream returns a call of ScanStream whose frames are read from body.
func (h *harness) rawStream(body io.Reader) *http.Request {
	req, err := http.NewRequest(http.MethodPost, "http://"+h.GRPCAddr()+pb.ScannerService_ScanStream_FullMethodName, body)
	must(h.t, err)
	req.Header.Set("Content-Type", "application/grpc")
	return req
}

func framed(compressed byte, declared int, b []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{compressed}, uint32(declared)), b...)
}

// The server relies on methods that grpc-go does not promise. This sends it frames that no gRPC client would.
func TestGRPCStillLetsUsReadMessages(t *testing.T) {
	h := start(t)
	web := plainHTTP2(t)
	begin, _ := proto.Marshal(startPart(&pb.StreamStart{}))
	chunk, _ := proto.Marshal(chunkPart(ordinary))
	for _, tc := range []struct {
		after []byte
		ends  bool
		want  string
	}{
		{framed(0, len(chunk), chunk), true, ""},
		{framed(0, 1<<30, nil), false, "--max-message-size"},
		{framed(0, len(chunk), chunk[:20]), true, "ends inside a message"},
		{framed(0, len(chunk), nil), true, "ends inside a message"},
		{[]byte{0, 0}, true, "ends inside a message"},
		{framed(1, len(chunk), chunk), true, "grpc-encoding"},
	} {
		body, sender := io.Pipe()
		go func() {
			if _, _ = sender.Write(append(framed(0, len(begin), begin), tc.after...)); tc.ends {
				sender.Close()
			}
		}()
		resp, err := web.RoundTrip(h.rawStream(body))
		must(t, err)
		sender.Close()
		answer, err := io.ReadAll(resp.Body)
		must(t, err)
		got := resp.Header.Get("Grpc-Message") + resp.Trailer.Get("Grpc-Message")
		if !strings.Contains(got, tc.want) || (len(answer) > 0) != (tc.want == "") {
			t.Errorf("after %x: %q with %d bytes, want %q", tc.after, got, len(answer), tc.want)
		}
		resp.Body.Close()
	}
}
