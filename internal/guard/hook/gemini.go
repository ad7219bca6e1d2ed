package hook

import (
	"cmp"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
)

var gemini = Host{
	before: "BeforeTool", after: "AfterTool", canAsk: true,
	shown:      geminiShown,
	withhold:   func(_ *event, notice string) reply { return reply{Decision: "deny", Reason: notice} },
	decide:     func(decision, reason string) reply { return reply{Decision: decision, Reason: reason} },
	transcript: geminiTranscript,
	Settings:   ".gemini/settings.json",
	handler: func(command []string, timeout time.Duration) map[string]any {
		return map[string]any{"name": "promptsieve", "command": shellLine(command), "timeout": timeout.Milliseconds()}
	},
}

// geminiShown leaves out what is only drawn for the user.
func geminiShown(e *event) []byte {
	response := guard.ObjectOf(e.Response)
	if response["llmContent"] == nil {
		return e.Response
	}
	if delete(response, "returnDisplay"); len(response) == 1 {
		return response["llmContent"]
	}
	return response.JSON()
}

// A geminiRecord is a message, which is written again whenever it grows, or sets all the messages anew.
type geminiRecord struct {
	ID      string         `json:"id"`
	Type    string         `json:"type"`
	Content jsontext.Value `json:"content"`
	Calls   []struct {
		ID     string         `json:"id"`
		Name   string         `json:"name"`
		Args   jsontext.Value `json:"args"`
		Result jsontext.Value `json:"result"`
	} `json:"toolCalls"`
	Set struct {
		Messages []*geminiRecord `json:"messages"`
	} `json:"$set"`
}

func geminiTranscript(e *event) ([]calls.Message, error) {
	var records []*geminiRecord
	places := map[string]int{}
	err := readLines(e.Transcript, func(line *geminiRecord) error {
		for _, r := range append(line.Set.Messages, line) {
			if r == nil || r.ID == "" {
				continue
			}
			if i, seen := places[r.ID]; seen {
				records[i] = r
			} else {
				places[r.ID], records = len(records), append(records, r)
			}
		}
		return nil
	})
	var c conversation
	answered := map[string]bool{}
	for _, r := range records {
		if role, ok := map[string]calls.Role{"user": calls.User, "gemini": calls.Assistant}[r.Type]; ok {
			c.addGemini(role, r.Content, answered)
		}
		for _, call := range r.Calls {
			c = append(c, calls.Message{Role: calls.Assistant, Calls: []calls.Call{{ID: call.ID, Name: call.Name, Arguments: string(call.Args)}}})
			c.addGemini(calls.Tool, call.Result, answered)
		}
	}
	return c.result(err)
}

// addGemini adds a text, or the parts of Gemini's API. A result is filed both with its call and as a user's turn.
func (c *conversation) addGemini(role calls.Role, content jsontext.Value, answered map[string]bool) {
	var parts []jsontext.Value
	if json.Unmarshal(content, &parts, guard.Lenient) != nil {
		parts = []jsontext.Value{content}
	}
	for _, raw := range parts {
		part := guard.ObjectOf(raw)
		if part == nil {
			part = guard.Object{"text": raw}
		}
		if result := guard.ObjectOf(part["functionResponse"]); result != nil {
			id, output := result.String("id"), guard.ObjectOf(result["response"]).String("output")
			if id == "" || !answered[id] {
				*c = append(*c, calls.Message{Role: calls.Tool, CallID: id, Content: []byte(cmp.Or(output, string(result["response"])))})
			}
			answered[id], role = true, calls.Tool
		} else if text := part.String("text"); text != "" {
			if text == "\n--- Content from referenced files ---" { // What follows is the files that the user mentioned.
				role = calls.Tool
			}
			*c = append(*c, calls.Message{Role: role, Content: []byte(text)})
		}
	}
}
