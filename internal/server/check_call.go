package server

import (
	"context"
	"errors"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

func (s scannerService) CheckCall(ctx context.Context, req *pb.CheckCallRequest) (*pb.CheckCallResponse, error) {
	if len(req.GetCalls()) == 0 {
		return nil, badField("calls", "at least one call is required")
	}
	set := s.rules.set()
	messages, proposed := wire.Conversation(req)
	results, err := s.checkCalls(ctx, set, messages, proposed)
	if err != nil {
		return nil, err
	}
	resp := &pb.CheckCallResponse{RulesetVersion: set.Version, Verdict: wire.Verdict(callOf(ctx).verdict)}
	for _, r := range results {
		if err := callOf(ctx).claim.Result(fieldBytes + int64(len(r.Findings))*2*findingBytes); err != nil {
			return nil, err
		}
		resp.Results = append(resp.Results, wire.CallResult(r))
	}
	return resp, nil
}

// checkCalls judges proposed calls for the call in ctx, under the server's limits, and records their verdict.
func (s *Server) checkCalls(ctx context.Context, set *rules.Set, messages []calls.Message, proposed []calls.Call) ([]calls.Result, error) {
	c := callOf(ctx)
	c.claim.TakeTurn(ctx)
	defer c.claim.EndTurn()
	results, err := calls.Check(ctx, set, s.limited(ctx, engine.Config{}), messages, proposed)
	if e, ok := errors.AsType[*calls.InputError](err); ok {
		return nil, badField(e.Field, e.Problem)
	}
	for _, r := range results {
		c.verdict, c.rulesetVersion = max(c.verdict, r.Verdict), set.Version
	}
	return results, err
}

// countCalls counts the fields one level down in an encoded CheckCallRequest, whose messages hold lists of their own.
func countCalls(m proto.Message, b []byte) (count int) {
	for _, ok := m.(*pb.CheckCallRequest); ok && len(b) > 0; {
		_, kind, n := protowire.ConsumeField(b)
		if n < 0 {
			break
		}
		if _, _, tag := protowire.ConsumeTag(b); kind == protowire.BytesType {
			inner, _ := protowire.ConsumeBytes(b[tag:])
			count += countFields(inner)
		}
		b = b[n:]
	}
	return count
}
