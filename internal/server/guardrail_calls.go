package server

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
)

// checkProposed checks the tool calls in a model's response, and returns the reason to block it, or "".
// LiteLLM sends a response without its conversation, so that is kept from the request.
func (s *Server) checkProposed(ctx context.Context, e guard.Engine, req *guardrailRequest) string {
	policy, key := s.cfg.GuardrailCalls, sha256.Sum256([]byte(callOf(ctx).caller+"\x00"+req.CallID))
	if policy != guard.CallsOff && req.InputType == "request" && req.CallID != "" {
		s.conversations.keep(key, req.conversation(), s.cfg.Limits.Memory/conversationShare)
	}
	if policy == guard.CallsOff || req.InputType == "request" || len(req.ToolCalls) == 0 {
		return ""
	}
	conversation, found := s.conversations.find(key)
	if len(req.Messages) > 0 {
		conversation, found = req.conversation(), true
	}
	verdict, rule, why := engine.Incomplete, engine.ScannerError, "This server has not seen its request."
	if found {
		verdict, rule, why = worstCall(ctx, e, conversation, req.ToolCalls)
	}
	if verdict == engine.Clean {
		return ""
	}
	refuse := policy == guard.CallsRefuse
	s.log.WarnContext(ctx, "a tool call needs review", "verdict", verdict.String(), "rule", rule, "why", why, "refused", refuse, "litellm_call_id", clip(req.CallID, 64))
	if !refuse {
		return ""
	}
	return fmt.Sprintf("a tool call was refused (%s). %s", rule, why)
}

// conversation returns the messages as JSON, or nil if only the user and the model have spoken.
func (req *guardrailRequest) conversation() []byte {
	if !slices.ContainsFunc(req.Messages, func(raw jsontext.Value) bool {
		m := guard.ObjectOf(raw)
		return m["content"].Kind() == '[' || !slices.Contains([]string{"system", "developer", "user", "assistant"}, m.String("role"))
	}) {
		return nil
	}
	b, _ := json.Marshal(req.Messages, guard.Lenient) // They were checked as part of the request.
	return b
}

// worstCall returns the worst finding on proposed calls, in words that hold no scanned text.
func worstCall(ctx context.Context, e guard.Engine, conversation []byte, toolCalls []jsontext.Value) (verdict engine.Verdict, rule, why string) {
	if conversation == nil {
		return engine.Clean, "", ""
	}
	turn, _ := json.Marshal([]any{map[string]any{"role": "assistant", "tool_calls": toolCalls}}, guard.Lenient)
	messages, errBefore := calls.ParseChat(conversation)
	proposal, errTurn := calls.ParseChat(turn)
	var results []calls.Result
	err := errors.Join(errBefore, errTurn)
	if err == nil {
		results, err = e.CheckCall(ctx, messages, proposal[0].Calls)
	}
	if err != nil {
		return engine.Incomplete, engine.ScannerError, "It could not be checked: " + err.Error()
	}
	verdict = engine.Clean
	for _, r := range results {
		if r.Verdict > verdict {
			verdict, rule, why = r.Verdict, r.Findings[0].RuleID, r.Findings[0].Description
		}
	}
	return verdict, rule, why
}

const (
	// conversationShare is the part of the server's memory that conversations may take: 64 MiB by default.
	conversationShare = 32
	// conversationAge is LiteLLM's own default limit on a call.
	conversationAge = 10 * time.Minute
	// entryBytes is about what keeping a conversation costs besides its text.
	entryBytes = 256
)

// conversations holds those of recent requests. The oldest go first. The zero value is empty.
type conversations struct {
	mu    sync.Mutex
	byKey map[[sha256.Size]byte]*keptConversation
	order []*keptConversation
	bytes int64
}

type keptConversation struct {
	key   [sha256.Size]byte
	text  []byte
	until time.Time
}

func (c *conversations) keep(key [sha256.Size]byte, text []byte, limit int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byKey == nil {
		c.byKey = map[[sha256.Size]byte]*keptConversation{}
	}
	now := time.Now()
	c.byKey[key] = &keptConversation{key, text, now.Add(conversationAge)}
	c.order, c.bytes = append(c.order, c.byKey[key]), c.bytes+entryBytes+int64(len(text))
	for len(c.order) > 0 && (c.bytes > limit || now.After(c.order[0].until)) {
		old := c.order[0]
		c.order[0] = nil
		c.order, c.bytes = c.order[1:], c.bytes-entryBytes-int64(len(old.text))
		if c.byKey[old.key] == old {
			delete(c.byKey, old.key)
		}
	}
}

func (c *conversations) find(key [sha256.Size]byte) (text []byte, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept := c.byKey[key]; kept != nil {
		return kept.text, true
	}
	return nil, false
}
