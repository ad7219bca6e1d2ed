package wire

import (
	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
)

// CallRequest converts a conversation and its proposed calls. It shares the messages' content.
func CallRequest(messages []calls.Message, proposed []calls.Call) *pb.CheckCallRequest {
	req := &pb.CheckCallRequest{Calls: toolCalls(proposed)}
	for _, m := range messages {
		req.Messages = append(req.Messages, &pb.ChatMessage{
			Role: Valid(string(m.Role)), Content: &pb.ChatMessage_Data{Data: m.Content}, MediaType: Valid(m.MediaType),
			ToolCalls: toolCalls(m.Calls), ToolCallId: Valid(m.CallID),
		})
	}
	return req
}

func toolCalls(list []calls.Call) (out []*pb.ToolCall) {
	for _, c := range list {
		out = append(out, &pb.ToolCall{Id: Valid(c.ID), Name: Valid(c.Name), Arguments: Valid(c.Arguments)})
	}
	return out
}

// Conversation is the inverse of CallRequest.
func Conversation(req *pb.CheckCallRequest) (messages []calls.Message, proposed []calls.Call) {
	for _, m := range req.GetMessages() {
		content := m.GetData()
		if content == nil {
			content = []byte(m.GetText())
		}
		messages = append(messages, calls.Message{
			Role: calls.Role(m.GetRole()), Content: content, MediaType: m.GetMediaType(),
			Calls: engineCalls(m.GetToolCalls()), CallID: m.GetToolCallId(),
		})
	}
	return messages, engineCalls(req.GetCalls())
}

func engineCalls(list []*pb.ToolCall) (out []calls.Call) {
	for _, c := range list {
		out = append(out, calls.Call{ID: c.GetId(), Name: c.GetName(), Arguments: c.GetArguments()})
	}
	return out
}

// CallResult converts the result for one proposed call.
func CallResult(r calls.Result) *pb.CallResult {
	out := &pb.CallResult{Id: Valid(r.ID), Verdict: Verdict(r.Verdict), Reason: r.Reason()}
	for _, f := range r.Findings {
		finding := &pb.CallFinding{
			RuleId: f.RuleID, Verdict: Verdict(f.Verdict), Description: f.Description, JsonPointer: Valid(f.Pointer), Value: f.Value,
		}
		if s := f.Source; s != nil {
			finding.Source = &pb.CallSource{
				Message: int32(s.Message), ToolCallId: Valid(s.CallID), Tool: Valid(s.Tool), Part: Valid(s.Part),
				Span:     &pb.Span{Start: s.Span.Start, End: s.Span.End, Line: s.Span.Line, Column: s.Span.Column},
				Sentence: s.Sentence, Decoders: s.Decoders,
			}
		}
		out.Findings = append(out.Findings, finding)
	}
	return out
}

// EngineCallResult is the inverse of CallResult.
func EngineCallResult(r *pb.CallResult) calls.Result {
	out := calls.Result{ID: r.GetId(), Verdict: EngineVerdict(r.GetVerdict())}
	for _, f := range r.GetFindings() {
		finding := calls.Finding{
			RuleID: f.GetRuleId(), Verdict: EngineVerdict(f.GetVerdict()), Description: f.GetDescription(),
			Pointer: f.GetJsonPointer(), Value: f.GetValue(),
		}
		if s := f.GetSource(); s != nil {
			span := s.GetSpan()
			finding.Source = &calls.Source{
				Message: int(s.GetMessage()), CallID: s.GetToolCallId(), Tool: s.GetTool(), Part: s.GetPart(),
				Span:     engine.Span{Start: span.GetStart(), End: span.GetEnd(), Line: span.GetLine(), Column: span.GetColumn()},
				Sentence: s.GetSentence(), Decoders: s.GetDecoders(),
			}
		}
		out.Findings = append(out.Findings, finding)
	}
	return out
}
