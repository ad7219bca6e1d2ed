package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

type object = map[string]any

// A toolCall is one turn of a mock model.
type toolCall struct {
	name      string
	arguments object
}

// A mockModel speaks the APIs of Anthropic, OpenAI and Gemini. It makes its calls one by one, and then says that it is done.
type mockModel struct {
	url   string
	mu    sync.Mutex
	calls []toolCall
	// requests are all that it received, and last is the latest of the agent's own turns.
	requests []string
	last     string
	turns    int
}

func startModel(t *testing.T, calls []toolCall) *mockModel {
	m := &mockModel{calls: calls}
	web := httptest.NewServer(m)
	t.Cleanup(web.Close)
	m.url = web.URL
	return m
}

// next returns the call for a request, if there is one, and its id.
func (m *mockModel) next(body string) (*toolCall, string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.requests = append(m.requests, body); len(m.calls) == 0 || !strings.Contains(body, `"name":"`+m.calls[0].name+`"`) {
		return nil, "" // A host also asks for titles and the like, without tools.
	}
	if m.last, m.turns = body, m.turns+1; m.turns > len(m.calls) {
		return nil, ""
	}
	time.Sleep(300 * time.Millisecond) // A host writes its transcript while a real model thinks.
	return &m.calls[m.turns-1], fmt.Sprint("call_", m.turns)
}

func (m *mockModel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var events func(call *toolCall, id string) []object
	switch path := r.URL.Path; {
	case r.Method != http.MethodPost || r.URL.Host != "": // It is also the hosts' HTTP proxy, which lets nothing out.
	case strings.HasSuffix(path, "/messages"):
		events = anthropicEvents
	case strings.HasSuffix(path, "/responses"):
		events = openAIEvents
	case strings.HasSuffix(path, ":streamGenerateContent"):
		events = geminiEvents
	}
	if events == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, e := range events(m.next(string(body))) {
		if name, ok := e["type"]; ok {
			fmt.Fprintf(w, "event: %s\n", name)
		}
		fmt.Fprintf(w, "data: %s\n\n", jsonText(e))
	}
}

func jsonText(v any) string {
	b, _ := json.Marshal(v)
	return string(b)
}

func anthropicEvents(call *toolCall, id string) []object {
	block, delta, stop := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": "Done."}, "end_turn"
	if call != nil {
		block, stop = object{"type": "tool_use", "id": id, "name": call.name, "input": object{}}, "tool_use"
		delta = object{"type": "input_json_delta", "partial_json": jsonText(call.arguments)}
	}
	usage := object{"input_tokens": 1, "output_tokens": 1}
	return []object{
		{"type": "message_start", "message": object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "mock", "content": []any{}, "usage": usage}},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	}
}

func openAIEvents(call *toolCall, id string) []object {
	item := object{"type": "message", "role": "assistant", "content": []object{{"type": "output_text", "text": "Done."}}}
	if call != nil {
		item = object{"type": "function_call", "call_id": id, "name": call.name, "arguments": jsonText(call.arguments)}
	}
	response := object{"id": "resp_" + id}
	return []object{
		{"type": "response.created", "response": response},
		{"type": "response.output_item.done", "item": item},
		{"type": "response.completed", "response": response},
	}
}

func geminiEvents(call *toolCall, id string) []object {
	part := object{"text": "Done."}
	if call != nil {
		part = object{"functionCall": object{"id": id, "name": call.name, "args": call.arguments}}
	}
	return []object{{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}}}}
}
