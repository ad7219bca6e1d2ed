package hook

import (
	"cmp"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
)

// Codex takes a reply that asks for a failed hook, and runs the call.
var codex = Host{
	before: preToolUse, after: postToolUse,
	shown:    func(e *event) []byte { return e.Response },
	withhold: func(_ *event, notice string) reply { return reply{Decision: "block", Reason: notice} },
	decide:   permissionDecision, transcript: codexTranscript,
	Settings: ".codex/hooks.json",
	handler: func(command []string, timeout time.Duration) map[string]any {
		return map[string]any{"command": shellLine(command), "timeout": int(timeout.Seconds())}
	},
}

// A codexRecord of type response_item holds an item of OpenAI's Responses API.
type codexRecord struct {
	Type    string         `json:"type"`
	Payload jsontext.Value `json:"payload"`
}

func codexTranscript(e *event) ([]calls.Message, error) {
	var c conversation
	err := readLines(e.Transcript, func(r *codexRecord) error {
		if r.Type == "compacted" {
			c.compact()
			return c.add(calls.Tool, "", guard.ObjectOf(r.Payload)["message"])
		} else if r.Type != "response_item" {
			return nil
		}
		switch item := guard.ObjectOf(r.Payload); {
		case item["output"] != nil:
			return c.add(calls.Tool, item.String("call_id"), item["output"])
		case item["role"] != nil:
			return c.add(calls.Role(item.String("role")), "", item["content"])
		case item["name"] != nil:
			call := calls.Call{ID: item.String("call_id"), Name: item.String("name"), Arguments: cmp.Or(item.String("arguments"), item.String("input"))}
			c = append(c, calls.Message{Role: calls.Assistant, Calls: []calls.Call{call}})
		}
		return nil
	})
	return c.result(err)
}
