package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// withheldNotice is what a model reads in place of a blocked text.
const withheldNotice = "[Withheld by promptsieve: this content appears to hold a prompt injection.]"

// A guardrailRequest is the part that we read of a call from LiteLLM's generic guardrail.
// It takes no policy from the request, which the end user partly controls.
type guardrailRequest struct {
	InputType string `json:"input_type"`
	// Texts are what LiteLLM lets us replace. Only Messages say who wrote each.
	Texts     []string         `json:"texts"`
	Messages  []chatMessage    `json:"structured_messages"`
	Tools     []jsontext.Value `json:"tools"`
	ToolCalls []jsontext.Value `json:"tool_calls"`
}

type chatMessage struct {
	Role string `json:"role"`
	// Content is a string, or a list of parts of which some have text. Only that is decoded:
	// nested lists would take twenty times their size.
	Content jsontext.Value `json:"content"`
}

// asPython takes the lone surrogates that Python's strings may hold.
var asPython = jsontext.AllowInvalidUTF8(true)

func (m chatMessage) texts() (texts []string) {
	parts := []jsontext.Value{m.Content}
	if m.Content.Kind() == '[' {
		_ = json.Unmarshal(m.Content, &parts, asPython) // It was checked as part of the request, like all below.
	}
	for _, value := range parts {
		var part struct {
			Text jsontext.Value `json:"text"`
		}
		if value.Kind() == '{' && json.Unmarshal(value, &part, asPython) == nil {
			value = part.Text
		}
		var text string
		if value.Kind() == '"' && json.Unmarshal(value, &text, asPython) == nil {
			texts = append(texts, text)
		}
	}
	return texts
}

type guardrailResponse struct {
	Action        string   `json:"action"`
	BlockedReason string   `json:"blocked_reason,omitempty"`
	Texts         []string `json:"texts,omitempty"`
}

func (r guardrailResponse) json() []byte {
	b, _ := json.Marshal(r) // Its strings are valid UTF-8.
	return b
}

func guardrailBlock(format string, args ...any) guardrailResponse {
	return guardrailResponse{Action: "BLOCKED", BlockedReason: "promptsieve: " + fmt.Sprintf(format, args...)}
}

// A guardedText is one thing to scan in a guardrail request.
type guardedText struct {
	what, text string
	kind       rules.Kind
	// replace lists the entries of Texts that a notice replaces if this is blocked.
	// If it is empty, the whole call is blocked instead.
	replace []int
}

// split lists what must be scanned: everything but the operator's own prompt.
func (req *guardrailRequest) split() (out []guardedText) {
	// Texts are matched to messages by content and order, as LiteLLM may leave some of either out.
	unclaimed := map[string][]int{}
	for i, text := range req.Texts {
		unclaimed[text] = append(unclaimed[text], i)
	}
	claimed := make([]bool, len(req.Texts))
	for _, m := range req.Messages {
		texts := m.texts()
		var places []int
		for _, text := range texts {
			if free := unclaimed[text]; len(free) > 0 {
				places, unclaimed[text], claimed[free[0]] = append(places, free[0]), free[1:], true
			}
		}
		t := guardedText{what: "a message", text: strings.Join(texts, "\n"), kind: rules.ToolOutput}
		switch strings.ToLower(m.Role) {
		case "system", "developer":
			continue
		case "user":
			t.what, t.kind = "a user message", rules.UserPrompt
		default:
			// Tool results and the model's turns come back in every later request,
			// so failing the call would end the conversation for good.
			if req.InputType == "request" && len(places) == len(texts) {
				t.replace = places
			}
		}
		out = append(out, t)
	}

	rest := guardedText{what: "a text", kind: rules.Document}
	if req.InputType == "response" {
		rest = guardedText{what: "the response", kind: rules.ToolOutput}
	} else if len(req.Messages) == 0 {
		rest.kind = rules.UserPrompt
	}
	for i, text := range req.Texts {
		if !claimed[i] {
			rest.text = text
			out = append(out, rest)
		}
	}
	for _, tool := range req.Tools {
		out = append(out, guardedText{what: "a tool definition", text: string(tool), kind: rules.ToolDescription})
	}
	for _, call := range req.ToolCalls {
		out = append(out, guardedText{what: "a tool call", text: string(call), kind: rules.ToolOutput})
	}
	return out
}

// guardrail answers LiteLLM. Input that is too large is a verdict here, not an error,
// because LiteLLM can be set to let a call through when its guardrail fails.
func (s *Server) guardrail(w http.ResponseWriter, r *http.Request) error {
	resp, err := s.guard(r)
	callOf(r.Context()).claim.EndTurn()
	f, refused := errors.AsType[*failure](err)
	switch {
	case err == nil:
		s.writeJSON(w, http.StatusOK, resp.json())
	case refused && f.http == http.StatusRequestEntityTooLarge:
		s.telemetry.metrics.refused(f)
		s.writeRefusal(w, r, http.StatusOK, guardrailBlock("the input is too large to scan (%s)", f.name).json())
	default:
		return err
	}
	return nil
}

func (s *Server) guard(r *http.Request) (resp guardrailResponse, err error) {
	b, err := s.readJSON(r)
	if err != nil {
		return resp, err
	}
	var req guardrailRequest
	if err := json.Unmarshal(b, &req, asPython); err != nil {
		if e, ok := errors.AsType[*json.SemanticError](err); ok && e.JSONPointer != "" {
			return resp, badField(strings.ReplaceAll(string(e.JSONPointer[1:]), "/", "."), "the value is of the wrong type")
		}
		return resp, malformedRequest.errorf("the body is not a JSON object")
	}
	if req.InputType != "request" && req.InputType != "response" {
		return resp, badField("input_type", `must be "request" or "response"`)
	}
	texts := req.split()
	if len(texts) > s.cfg.Limits.Fields {
		return resp, s.errTooManyFields()
	}
	resp = s.judge(r.Context(), texts, req.Texts)
	return resp, callOf(r.Context()).claim.Result(0)
}

// judge scans texts, and puts notices into replaceable where that will do.
func (s *Server) judge(ctx context.Context, texts []guardedText, replaceable []string) guardrailResponse {
	set, resp := s.rules.set(), guardrailResponse{Action: "NONE"}
	for _, t := range texts {
		switch r := s.scanNext(ctx, set, engine.Config{Kind: t.kind}, view(t.text)); {
		case r.Verdict == engine.Clean || r.Verdict == engine.Suspicious:
		case r.Verdict != engine.Block:
			return guardrailBlock("%s could not be scanned in full", t.what)
		case len(t.replace) == 0:
			return guardrailBlock("%s appears to hold a prompt injection (%s)", t.what, ruleIDs(r.Findings))
		default:
			for _, i := range t.replace {
				replaceable[i] = withheldNotice
			}
			resp = guardrailResponse{Action: "GUARDRAIL_INTERVENED", Texts: replaceable}
		}
	}
	return resp
}

// ruleIDs lists the rules behind a block.
func ruleIDs(findings []engine.Finding) string {
	var ids []string
	for _, f := range findings {
		if f.Verdict == engine.Block {
			ids = append(ids, f.RuleID)
		}
	}
	slices.Sort(ids)
	return strings.Join(slices.Compact(ids), ", ")
}
