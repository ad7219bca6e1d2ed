package server

import (
	"errors"
	"io"
	"slices"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// A response holds at most this much, to stay well under the 4 MiB that clients accept by default.
const (
	responseBytes    = 1 << 20
	responseFindings = 500
)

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
	cfg, err := wire.Config(start, start.GetOptions())
	if err != nil {
		return badSubject(err, "start", "start.options")
	}
	cfg.Limits = s.cfg.Limits.Engine

	set, c := s.rules.set(), callOf(ctx)
	out := responder{rpc, set.Version}
	stream := engine.NewStream(ctx, set, cfg)
	err = s.feed(stream, out)
	var r engine.Result
	c.claim.inTurn(ctx, func() { r = stream.Close() })
	if err != nil {
		return err
	}
	s.record(c, set, cfg, r)
	return out.send(nil, r.Sanitized, wire.Result(cfg.Name, r, wire.Nowhere))
}

// feed scans the caller's chunks until they end, or until the engine can go no further.
func (s *Server) feed(stream *engine.Stream, out responder) error {
	var total int64
	for {
		req, err := out.rpc.Recv()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch req.GetPart().(type) {
		case *pb.ScanStreamRequest_Start:
			return badField("start", "only the first message of a stream may be start")
		case nil:
			return badField("chunk", "every message after start must be a chunk")
		}
		total += int64(len(req.GetChunk()))
		if limit := s.cfg.Limits.StreamBytes; total > limit {
			return streamTooLarge.errorf("the stream is over the limit of %s (--max-stream-size)", size(limit))
		}
		for piece := range slices.Chunk(req.GetChunk(), turnBytes) {
			if !writeInTurn(out.rpc.Context(), stream, piece) {
				return nil
			}
			findings, sanitized := stream.Take()
			if err := out.send(findings, sanitized, nil); err != nil {
				return err
			}
		}
	}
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
