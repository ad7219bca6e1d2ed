package server

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// A response holds at most this much, to stay well under the 4 MiB that clients accept by default.
const (
	responseBytes    = 512 << 10
	responseFindings = 100 // each of which may have a passage of 16 KiB
)

// maxStreamName bounds the name that a stream keeps, uncounted, for as long as it is open.
const maxStreamName = 16 << 10

func (s scannerService) ScanStream(rpc pb.ScannerService_ScanStreamServer) error {
	ctx := rpc.Context()
	first, err := rpc.Recv()
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	start := first.GetStart()
	if start == nil {
		return badField("start", "a stream must begin with start")
	}
	if len(start.GetName()) > maxStreamName {
		return badField("start.name", fmt.Sprintf("at most %d bytes are allowed", maxStreamName))
	}
	cfg, err := wire.Config(start, start.GetOptions())
	if err != nil {
		return badSubject(err, "start", "start.options")
	}

	set := s.rules.set()
	out := responder{rpc, set.Version}
	stream := engine.NewStream(ctx, set, s.limited(ctx, cfg))
	err = s.feed(stream, out)
	if err == nil {
		callOf(ctx).claim.TakeTurn(ctx)
	} else {
		callOf(ctx).cancel(err) // What is left need not be scanned.
	}
	r := stream.Close()
	if err == nil && r.Extracted { // A document's text comes all at once.
		err = callOf(ctx).claim.Result(int64(len(r.Sanitized)))
	}
	if err != nil {
		return err
	}
	s.record(callOf(ctx), set, cfg, r)
	return out.send(nil, r.Sanitized, wire.Result(cfg.Name, r, wire.Nowhere))
}

// feed scans the caller's chunks until they end, or until the engine can go no further.
func (s *Server) feed(stream *engine.Stream, out responder) error {
	ctx, left := out.rpc.Context(), s.cfg.Limits.StreamBytes
	scan := func(part []byte) error {
		if left -= int64(len(part)); left < 0 {
			return streamTooLarge.errorf("the stream is over the limit of %s (--max-stream-size)", size(s.cfg.Limits.StreamBytes))
		}
		for piece := range slices.Chunk(part, responseBytes) {
			callOf(ctx).claim.TakeTurn(ctx)
			if _, err := stream.Write(piece); err != nil {
				return io.EOF // The result has the cause.
			}
			findings, sanitized := stream.Take()
			if err := out.send(findings, sanitized, nil); err != nil {
				return err
			}
		}
		return nil
	}
	for {
		if err := s.nextChunk(out.rpc, scan); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// nextChunk passes the stream's next chunk to use, in parts that it must not keep.
// A chunk is read where it lies, in the transport's frames: joining and decoding
// them would copy it twice, which takes a fifth as long as the scan.
func (s *Server) nextChunk(rpc pb.ScannerService_ScanStreamServer, use func([]byte) error) error {
	var frames mem.BufferSlice
	if err := rpc.RecvMsg(&frames); err != nil {
		return err
	}
	defer frames.Free()
	if skip := chunkOffset(frames); skip > 0 {
		for _, frame := range frames {
			n := min(skip, frame.Len())
			skip -= n
			if err := use(frame.ReadOnlyData()[n:]); err != nil {
				return err
			}
		}
		return nil
	}

	var req pb.ScanStreamRequest
	if err := s.decode(rpc.Context(), frames, &req); err != nil {
		return err
	}
	switch req.GetPart().(type) {
	case *pb.ScanStreamRequest_Chunk:
		return use(req.GetChunk())
	case *pb.ScanStreamRequest_Start:
		return badField("start", "only the first message of a stream may be start")
	default:
		return badField("chunk", "every message after start must be a chunk")
	}
}

// chunkOffset returns where the chunk starts in an encoded ScanStreamRequest that holds nothing else, or 0.
func chunkOffset(message mem.BufferSlice) int {
	const chunkTag = 2<<3 | byte(protowire.BytesType)
	var buf [1 + binary.MaxVarintLen32]byte
	head := buf[:message.CopyTo(buf[:])]
	if len(head) == 0 || head[0] != chunkTag {
		return 0
	}
	if length, n := protowire.ConsumeVarint(head[1:]); n > 0 && length == uint64(message.Len()-1-n) {
		return 1 + n
	}
	return 0
}

// A responder writes a stream's responses.
type responder struct {
	rpc     pb.ScannerService_ScanStreamServer
	version string
}

// send uses as many responses as it takes, which may be none. The result goes in the last.
func (r responder) send(findings []engine.Finding, sanitized []byte, result *pb.FieldResult) error {
	for len(findings) > 0 || len(sanitized) > 0 || result != nil {
		f, n := min(len(findings), responseFindings), min(len(sanitized), responseBytes)
		resp := &pb.ScanStreamResponse{RulesetVersion: r.version, Findings: wire.Findings(findings[:f]), SanitizedData: sanitized[:n]}
		findings, sanitized = findings[f:], sanitized[n:]
		if len(findings) == 0 && len(sanitized) == 0 {
			resp.Result, result = result, nil
		}
		if err := r.rpc.Send(resp); err != nil {
			return err
		}
	}
	return nil
}
