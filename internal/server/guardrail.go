package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
)

type guardrailResponse struct {
	Action        string   `json:"action"`
	BlockedReason string   `json:"blocked_reason,omitempty"`
	Texts         []string `json:"texts,omitempty"`
	// Messages, if set, replace the whole conversation, and LiteLLM then ignores Texts.
	Messages []jsontext.Value `json:"structured_messages,omitempty"`
}

func (r guardrailResponse) json() []byte {
	b, _ := json.Marshal(r, guard.Lenient, jsontext.PreserveRawStrings(true)) // It holds only what was decoded.
	return b
}

func guardrailBlock(format string, args ...any) guardrailResponse {
	return guardrailResponse{Action: "BLOCKED", BlockedReason: "promptsieve: " + fmt.Sprintf(format, args...)}
}

// guardrail answers LiteLLM. Input that is too large and a busy server are verdicts here, not errors:
// a caller can cause both, and LiteLLM can be set to let a call through when its guardrail fails.
func (s *Server) guardrail(w http.ResponseWriter, r *http.Request) error {
	resp, err := s.guard(r)
	callOf(r.Context()).claim.EndTurn()
	if err == nil {
		s.writeJSON(w, http.StatusOK, resp.json())
		return nil
	}
	f := s.classify(r.Context(), err)
	switch {
	case f.http == http.StatusRequestEntityTooLarge:
		resp = guardrailBlock("the input is too large to scan (%s)", f.name)
	case f.reason == busy:
		resp = guardrailBlock("the scanner is busy, so try again (%s)", f.name)
	default:
		return f
	}
	s.telemetry.metrics.refused(f)
	s.writeRefusal(w, r, http.StatusOK, resp.json())
	return nil
}

func (s *Server) guard(r *http.Request) (resp guardrailResponse, err error) {
	b, err := s.readJSON(r)
	if err != nil {
		return resp, err
	}
	var req guardrailRequest
	if err := json.Unmarshal(b, &req, guard.Lenient); err != nil {
		if e, ok := errors.AsType[*json.SemanticError](err); ok && e.JSONPointer != "" {
			return resp, badField(strings.ReplaceAll(string(e.JSONPointer[1:]), "/", "."), "the value is of the wrong type")
		}
		return resp, malformedRequest.errorf("the body is not a JSON object")
	}
	if req.InputType != "request" && req.InputType != "response" {
		return resp, badField("input_type", `must be "request" or "response"`)
	}
	if len(req.Messages) > s.cfg.Limits.Fields {
		return resp, s.errTooManyFields()
	}
	items := req.split()
	if len(items) > s.cfg.Limits.Fields {
		return resp, s.errTooManyFields()
	}
	ctx, e := r.Context(), turnEngine{s, s.rules.set()}
	if resp = req.judge(ctx, guard.Guard{Engine: e}, items); resp.BlockedReason == "" {
		if reason := s.checkProposed(ctx, e, &req); reason != "" {
			resp = guardrailBlock("%s", reason)
		}
	}
	return resp, callOf(ctx).claim.Result(0)
}

// judge scans a request's items, and puts notices into it where that will do.
func (req *guardrailRequest) judge(ctx context.Context, g guard.Guard, items []guardedItem) guardrailResponse {
	resp := guardrailResponse{Action: "NONE"}
	for _, item := range items {
		var j guard.Judgement
		if item.json != nil {
			j = g.Judge(ctx, item.Subject, item.json)
		} else {
			j = g.JudgeText(ctx, item.Subject, view(item.text))
		}
		switch {
		case j.Safe():
		case item.replace != nil && ctx.Err() == nil:
			item.replace(j.Notice())
			resp.Action = "GUARDRAIL_INTERVENED"
		case j.Verdict == engine.Block:
			return guardrailBlock("a %s appears to hold a prompt injection (%s)", j.What, j.Why)
		default:
			return guardrailBlock("a %s could not be scanned in full", j.What)
		}
	}
	if resp.Action != "NONE" {
		if resp.Texts = req.Texts; req.beyondTexts {
			resp.Messages = req.Messages
		}
	}
	return resp
}

// A turnEngine scans for the call in its context, with one rule set. The caller must end the call's turn.
type turnEngine struct {
	s   *Server
	set *rules.Set
}

func (e turnEngine) Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error) {
	return e.s.scanNext(ctx, e.set, cfg, data), nil
}

func (e turnEngine) CheckCall(ctx context.Context, messages []calls.Message, proposed []calls.Call) ([]calls.Result, error) {
	return e.s.checkCalls(ctx, e.set, messages, proposed)
}
