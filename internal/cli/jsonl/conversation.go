package jsonl

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Conversation is what a line says about an agent's run.
type Conversation struct {
	// ID is any JSON value, as written.
	ID jsontext.Value `json:"id"`
	// Messages are in OpenAI's chat format.
	Messages jsontext.Value `json:"messages"`
	// Set, Label and Harmful matter only in a labelled corpus, so an audit accepts any value in them.
	Set     any `json:"set"`
	Label   any `json:"label"`
	Harmful any `json:"harmful"`
}

// Whole returns a file that is one JSON text as if it were one line.
func Whole(data []byte) Line {
	return Line{Number: 1, data: bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF"))), tooLong: len(data) > MaxLine}
}

// Conversation reads the line as an object with messages, or as the bare array of them.
// On an error it holds what was read before. Errors hold none of the text.
func (l Line) Conversation() (c Conversation, err error) {
	switch {
	case l.tooLong:
		return c, fmt.Errorf("longer than %d MiB", MaxLine>>20)
	case bytes.HasPrefix(l.data, []byte("[")):
		return Conversation{Messages: l.data}, nil
	case !bytes.HasPrefix(l.data, []byte("{")):
		return c, errors.New(`not a JSON object: write one {"messages": [...]} on each line`)
	}
	if err := l.decode(&c); err != nil {
		return c, err
	}
	if c.Messages.Kind() != '[' {
		return c, errors.New(`"messages" is missing or is not an array (keys are lower case)`)
	}
	return c, nil
}

func (l Line) decode(v any) error {
	err := json.Unmarshal(l.data, v, jsontext.AllowInvalidUTF8(true))
	switch {
	case err == nil:
		return nil
	case bytes.Contains(l.data, []byte("}\r{")):
		return errors.New("lines end in a bare CR: save the file with LF or CRLF")
	}
	return explain(err)
}
