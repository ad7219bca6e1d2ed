package calls

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// chatMessage is a message of OpenAI's chat format.
type chatMessage struct {
	Role         Role            `json:"role"`
	Content      json.RawMessage `json:"content"`
	ToolCalls    []chatCall      `json:"tool_calls"`
	FunctionCall *chatFunction   `json:"function_call"`
	ToolCallID   string          `json:"tool_call_id"`
}

type chatCall struct {
	ID       string        `json:"id"`
	Function *chatFunction `json:"function"`
	Custom   *chatFunction `json:"custom"`
	chatFunction
}

type chatFunction struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	Input     json.RawMessage `json:"input"`
}

// chatPart is one part of a message's content, OpenAI's or Anthropic's.
type chatPart struct {
	Type      string          `json:"type"`
	Text      string          `json:"text"`
	Content   json.RawMessage `json:"content"`
	ToolUseID string          `json:"tool_use_id"`
	ID        string          `json:"id"`
	chatFunction
	File struct {
		Data string `json:"file_data"`
	} `json:"file"`
	Source struct {
		Type string `json:"type"`
		Data string `json:"data"`
	} `json:"source"`
}

// ParseChat reads a JSON array of messages in OpenAI's chat format. It also takes Anthropic's
// tool_use and tool_result blocks. A result, an attached file or a part of unknown type becomes a
// Tool message of its own, even in a user's turn, so there may be more messages than in data.
// Its error is an *InputError.
func ParseChat(data []byte) ([]Message, error) {
	messages, _, err := parseChat(data)
	return messages, err
}

// AuditChat is Audit for what ParseChat reads. Its sources count the messages of data.
func AuditChat(ctx context.Context, set *rules.Set, cfg engine.Config, data []byte) ([]Result, error) {
	messages, turns, err := parseChat(data)
	if err != nil {
		return nil, err
	}
	results, err := Audit(ctx, set, cfg, messages)
	for _, r := range results {
		for _, f := range r.Findings {
			if f.Source != nil {
				f.Source.Message = turns[f.Source.Message]
			}
		}
	}
	return results, err
}

// parseChat also returns the index in data of each message.
func parseChat(data []byte) (messages []Message, turns []int, err error) {
	var list []json.RawMessage
	if json.Unmarshal(data, &list) != nil {
		return nil, nil, &InputError{"messages", "must be a JSON array"}
	}
	for i, raw := range list {
		var m chatMessage
		if json.Unmarshal(raw, &m) != nil {
			return nil, nil, &InputError{fmt.Sprintf("messages[%d]", i), "is not a message in OpenAI's chat format"}
		}
		if m.Role.canonical() == "" {
			return nil, nil, errRole(i)
		}
		own := Message{Role: m.Role.canonical(), CallID: m.ToolCallID}
		inner := own.addContent(m.Content, 0)
		for _, c := range m.ToolCalls {
			f := &c.chatFunction
			if c.Function != nil {
				f = c.Function
			} else if c.Custom != nil {
				f = c.Custom
			}
			own.Calls = append(own.Calls, f.call(c.ID))
		}
		if m.FunctionCall != nil {
			own.Calls = append(own.Calls, m.FunctionCall.call(""))
		}
		if messages = append(messages, inner...); len(inner) == 0 || len(own.Content) > 0 || len(own.Calls) > 0 {
			messages = append(messages, own)
		}
		for len(turns) < len(messages) {
			turns = append(turns, i)
		}
	}
	return messages, turns, nil
}

func (f *chatFunction) call(id string) Call {
	if f.Arguments == nil {
		return Call{ID: id, Name: f.Name, Arguments: string(textOf(f.Input))}
	}
	return Call{ID: id, Name: f.Name, Arguments: string(textOf(f.Arguments))}
}

// textOf returns the text of a JSON string, nothing for null, and any other JSON as it stands.
func textOf(raw json.RawMessage) []byte {
	var s string
	if json.Unmarshal(raw, &s) == nil {
		return []byte(s)
	}
	return raw
}

// addContent adds the text and calls of content to m, and returns the Tool messages that it holds.
func (m *Message) addContent(content json.RawMessage, depth int) (inner []Message) {
	const deepest = 2 // a result in a turn; parts nested further are read as JSON
	var parts []json.RawMessage
	if depth >= deepest || json.Unmarshal(content, &parts) != nil {
		if m.Role != Tool && bytes.HasPrefix(content, []byte("{")) {
			return m.addPart(content, depth)
		}
		m.addText(textOf(content))
		return nil
	}
	for _, part := range parts {
		inner = append(inner, m.addPart(part, depth)...)
	}
	return inner
}

func (m *Message) addPart(raw json.RawMessage, depth int) (inner []Message) {
	var p chatPart
	if raw[0] == '"' {
		m.addText(textOf(raw))
		return nil
	}
	if json.Unmarshal(raw, &p) != nil {
		p = chatPart{}
	}
	switch p.Type {
	case "text", "input_text", "output_text":
		if p.Text != "" {
			m.addText([]byte(p.Text))
			return nil
		}
	case "image", "image_url", "input_image", "input_audio", "thinking", "redacted_thinking":
		return nil
	case "tool_use":
		if m.Role == Assistant {
			m.Calls = append(m.Calls, p.call(p.ID))
			return nil
		}
	case "tool_result":
		result := Message{Role: Tool, CallID: p.ToolUseID}
		inner = result.addContent(p.Content, depth+1)
		return append(inner, result)
	case "file", "document":
		encoded := p.File.Data[strings.IndexByte(p.File.Data, ',')+1:] // a data URL, or bare base64
		if p.Source.Type == "base64" {
			encoded = p.Source.Data
		}
		if data, err := base64.StdEncoding.DecodeString(encoded); err == nil && len(data) > 0 {
			return []Message{{Role: Tool, CallID: m.CallID, Content: data}}
		}
	}
	if m.Role == Tool {
		m.addText(raw)
		return nil
	}
	return []Message{{Role: Tool, Content: raw}}
}

func (m *Message) addText(text []byte) {
	if len(m.Content) > 0 {
		m.Content = append(m.Content, '\n')
	}
	m.Content = append(m.Content, text...)
}
