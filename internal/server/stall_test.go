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
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding/gzip"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/server/admit"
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

// allowLargePages makes n decisions that each carry more text than dialNarrow takes.
func (h *harness) allowLargePages(n int) {
	for i := range n {
		id := h.gate(fmt.Sprint("/", i), text(attack+"\n"+prose(200<<10))).GetEntryId()
		h.asAdmin("POST /v1/entries/"+id+":decide", `{"decision": "DECISION_ALLOW"}`).into(h.t, &pb.DecideResponse{})
	}
}

func TestUnreadResponsesCountAsBytesInFlight(t *testing.T) {
	doc := prose(500 << 10)
	limits := Limits{MessageBytes: 600 << 10, BytesInFlight: 800 << 10}
	steady := start(t, withLimits(limits))
	limits.Idle = 500 * time.Millisecond
	hasty := start(t, withLimits(limits))
	for method, req := range map[string]proto.Message{
		pb.ScannerService_Scan_FullMethodName:    &pb.ScanRequest{Fields: []*pb.Field{text(doc)}, Options: sanitizing},
		pb.QuarantineService_Gate_FullMethodName: &pb.GateRequest{Source: "site", Url: "/b", Field: text(doc), Depth: pb.Depth_DEPTH_FAST},
	} {
		for _, end := range []string{"reads", "vanishes"} {
			h, conn := steady, steady.dialNarrow()
			rpc := h.leaveUnread(t.Context(), conn, method, req, grpc.UseCompressor(gzip.Name))
			wantFailure(t, h.scanSized(300<<10), busy)
			must(t, h.scanSized(100))
			if end == "reads" {
				must(t, rpc.RecvMsg(raw(nil)))
			} else {
				conn.Close()
			}
			h.awaitIdle()
		}
		hasty.leaveUnread(t.Context(), hasty.dialNarrow(), method, req)
		hasty.awaitIdle() // It stops counting, as one that was cancelled must.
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
	h.allowLargePages(2)
	rpc := h.leaveUnread(t.Context(), h.dialNarrow(), pb.QuarantineService_WatchDecisions_FullMethodName, &pb.WatchDecisionsRequest{Source: "site"})
	h.awaitIdle()
	must(t, rpc.RecvMsg(raw(nil)))
	wantFailure(t, rpc.RecvMsg(raw(nil)), slowWatcher)
}

func TestChunksOnTheirWayHoldNoRoom(t *testing.T) {
	h := start(t)
	web := plainHTTP2(t)
	begin, _ := proto.Marshal(startPart(&pb.StreamStart{}))
	for i := range 24 {
		body, sender := io.Pipe()
		defer sender.Close()
		req := h.rawCall(pb.ScannerService_ScanStream_FullMethodName, body)
		req.Header.Set("Grpc-Encoding", gzip.Name)
		go func() {
			if resp, err := web.RoundTrip(req); err == nil {
				resp.Body.Close()
			}
		}()
		// This is more than the window, so the server is reading the chunk when it returns.
		_, err := sender.Write(append(framed(0, len(begin), begin), framed(byte(i%2), 16<<20, make([]byte, 3*streamWindow))...))
		must(t, err)
	}
	must(t, h.scanSized(100<<10))
}

func TestRequestsOnTheirWayAreBounded(t *testing.T) {
	const calls, half = 12, 2 << 20
	h := start(t, withLimits(Limits{MessageBytes: 3 * half, BytesInFlight: 4 * half}))
	message, _ := proto.Marshal(request(text(prose(2 * half))))
	message = framed(0, len(message), message)
	reasons, senders := make(chan string, calls), []*io.PipeWriter{}
	for range calls {
		body, sender := io.Pipe()
		defer sender.Close()
		web, req := plainHTTP2(t), h.rawCall(pb.ScannerService_Scan_FullMethodName, body)
		go func() {
			resp, err := web.RoundTrip(req)
			if body.Close(); err != nil {
				reasons <- err.Error()
				return
			}
			defer resp.Body.Close()
			reasons <- resp.Header.Get("Grpc-Message")
		}()
		_, _ = sender.Write(message[:half]) // It fails if the call is refused.
		senders = append(senders, sender)
	}
	for range calls - 4 { // Three fill the room, and a fourth may pass it.
		wantMentions(t, <-reasons, "try again")
	}
	must(t, h.scanSized(admit.SmallBytes/2))

	_, err := senders[0].Write(message[half:])
	must(t, errors.Join(err, senders[0].Close()))
	for reason := <-reasons; reason != ""; reason = <-reasons { // The oldest is answered.
		wantMentions(t, reason, "try again")
	}
	for _, sender := range senders {
		sender.Close()
	}
	h.awaitIdle()
}

func TestAUnaryCallOfTwoMessagesFails(t *testing.T) {
	h := start(t)
	for method, messages := range map[string][]proto.Message{
		pb.ScannerService_Scan_FullMethodName:    {request(text(ordinary)), request(text(attack))},
		pb.QuarantineService_Gate_FullMethodName: {&pb.GateRequest{Source: "site", Url: "/a", Field: text(ordinary)}, &pb.GateRequest{Field: text(attack)}},
	} {
		rpc, err := h.conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true}, method)
		must(t, err)
		must(t, errors.Join(rpc.SendMsg(messages[0]), rpc.SendMsg(messages[1]), rpc.CloseSend()))
		wantMentions(t, fmt.Sprint(rpc.RecvMsg(raw(nil))), "multiple request messages")
	}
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
	must(t, h.scanSized(2*admit.SmallBytes))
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

// rawCall returns a gRPC call whose frames are read from body.
func (h *harness) rawCall(method string, body io.Reader) *http.Request {
	req, err := http.NewRequest(http.MethodPost, "http://"+h.GRPCAddr()+method, body)
	must(h.t, err)
	req.Header.Set("Content-Type", "application/grpc")
	return req
}

func framed(compressed byte, declared int, b []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{compressed}, uint32(declared)), b...)
}

// This sends frames that no gRPC client would.
func TestBrokenFramesNeverGiveAResult(t *testing.T) {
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
		{framed(0, 1<<30, nil), false, "larger than max"},
		{framed(0, len(chunk), chunk[:20]), true, "EOF"},
		{framed(0, len(chunk), nil), true, "EOF"},
		{[]byte{0, 0}, true, "EOF"},
		{framed(1, len(chunk), chunk), true, "compressed flag"},
	} {
		body, sender := io.Pipe()
		go func() {
			if _, _ = sender.Write(append(framed(0, len(begin), begin), tc.after...)); tc.ends {
				sender.Close()
			}
		}()
		resp, err := web.RoundTrip(h.rawCall(pb.ScannerService_ScanStream_FullMethodName, body))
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
