package server

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A guardrailRequest is the part that we read of a call from LiteLLM's generic guardrail.
// It takes no policy from the request, which the end user partly controls.
type guardrailRequest struct {
	InputType string `json:"input_type"`
	// CallID is the same for a request and its response.
	CallID string `json:"litellm_call_id"`
	// Texts are what LiteLLM can replace in place. Only Messages say who wrote each.
	Texts []string `json:"texts"`
	// Messages are in OpenAI's chat format, whatever the API. They stay encoded: nested lists would take twenty times their size.
	Messages  []jsontext.Value `json:"structured_messages"`
	Tools     []jsontext.Value `json:"tools"`
	ToolCalls []jsontext.Value `json:"tool_calls"`

	// beyondTexts says that a notice went where Texts do not reach, such as a Responses API result.
	beyondTexts bool
}

// A guardedItem is one thing to judge: JSON if that is set, and else a text.
type guardedItem struct {
	guard.Subject
	text string
	json []byte
	// replace puts a notice in its place. If it is nil, the whole call is blocked instead.
	replace func(notice string)
}

// split lists what must be judged: everything but the operator's own prompt.
func (req *guardrailRequest) split() (items []guardedItem) {
	// Texts are matched to messages by content and order, as LiteLLM may leave some of either out.
	unclaimed := map[string][]int{}
	for i, text := range req.Texts {
		unclaimed[text] = append(unclaimed[text], i)
	}
	claimed, inHistory := make([]bool, len(req.Texts)), map[string]bool{}
	for row, raw := range req.Messages {
		m := guard.ObjectOf(raw)
		if m == nil {
			items = append(items, guardedItem{Subject: guard.Subject{What: "message", Kind: rules.ToolOutput}, json: raw})
			continue
		}
		texts, others := contentOf(m["content"])
		var places []int
		for _, text := range texts {
			if free := unclaimed[text]; len(free) > 0 {
				places, unclaimed[text], claimed[free[0]] = append(places, free[0]), free[1:], true
			}
		}
		// Tool results and the model's turns come back in every later request,
		// so failing the call would end the conversation for good.
		replace := func(inTexts bool) func(string) {
			return req.replacer(row, m, func(notice string) {
				m["content"], req.beyondTexts = quoted(notice), req.beyondTexts || !inTexts
				for _, i := range places {
					req.Texts[i] = notice
				}
			})
		}
		text := guardedItem{Subject: guard.ToolResult, text: strings.Join(texts, "\n"), replace: replace(len(places) == len(texts))}
		other := guardedItem{Subject: guard.ToolResult, json: others, replace: replace(false)}
		switch strings.ToLower(m.String("role")) {
		case "system", "developer":
			continue
		case "user":
			text.Subject, text.replace = guard.Subject{What: "user message", Kind: rules.UserPrompt}, nil
			other.Subject, other.replace = guard.Subject{What: "file in a user message", Kind: rules.Document}, nil
		case "assistant":
			text.What, other.What = "message", "message"
		}
		if items = append(items, text); others != nil {
			items = append(items, other)
		}
		items = append(items, req.oldCalls(row, m, inHistory)...)
	}

	rest := guard.Subject{What: "text", Kind: rules.Document}
	if req.InputType == "response" {
		rest = guard.Subject{What: "response", Kind: rules.ToolOutput}
	} else if len(req.Messages) == 0 {
		rest.Kind = rules.UserPrompt
	}
	for i, text := range req.Texts {
		if !claimed[i] {
			items = append(items, guardedItem{Subject: rest, text: text})
		}
	}
	for _, tool := range req.Tools {
		items = append(items, guardedItem{Subject: guard.Subject{What: "tool definition", Kind: guard.Tool.Kind}, json: tool})
	}
	for _, call := range req.ToolCalls {
		if id := guard.ObjectOf(call).String("id"); id == "" || !inHistory[id] || req.InputType == "response" {
			items = append(items, guardedItem{Subject: guard.ToolCall, json: call})
		}
	}
	return items
}

// oldCalls lists the calls that a message made, and notes their ids.
func (req *guardrailRequest) oldCalls(row int, m guard.Object, ids map[string]bool) (items []guardedItem) {
	var list []jsontext.Value
	_ = json.Unmarshal(m["tool_calls"], &list, guard.Lenient) // Most messages have none.
	for i, raw := range list {
		call, item := guard.ObjectOf(raw), guardedItem{Subject: guard.ToolCall, json: raw}
		if function := guard.ObjectOf(call["function"]); function != nil {
			item.replace = req.replacer(row, m, func(notice string) {
				function["arguments"] = quoted(string(guard.Object{"notice": quoted(notice)}.JSON()))
				call["function"], req.beyondTexts = function.JSON(), true
				list[i] = call.JSON()
				m["tool_calls"], _ = json.Marshal(list, guard.Lenient)
			})
		}
		items, ids[call.String("id")] = append(items, item), true
	}
	return items
}

// replacer returns a function that lets change edit a message, and stores it. Only a request can be edited.
func (req *guardrailRequest) replacer(row int, m guard.Object, change func(notice string)) func(string) {
	if req.InputType != "request" {
		return nil
	}
	return func(notice string) {
		change(notice)
		req.Messages[row] = m.JSON()
	}
}

// contentOf returns the texts of a message's content, and its other parts as a JSON array, if it has any.
func contentOf(content jsontext.Value) (texts []string, others []byte) {
	parts := []jsontext.Value{content}
	if content.Kind() == '[' {
		_ = json.Unmarshal(content, &parts, guard.Lenient) // It was checked as part of the request.
	}
	var rest []jsontext.Value
	for _, part := range parts {
		o := guard.ObjectOf(part)
		if part.Kind() == '"' {
			o = guard.Object{"text": part}
		}
		if o["text"].Kind() == '"' {
			texts = append(texts, o.String("text"))
		} else if len(part) > 0 && part.Kind() != 'n' {
			rest = append(rest, part)
		}
	}
	if len(rest) > 0 {
		others, _ = json.Marshal(rest, guard.Lenient)
	}
	return texts, others
}

func quoted(s string) jsontext.Value {
	b, _ := jsontext.AppendQuote(nil, s) // A notice is valid UTF-8.
	return b
}
