package jsonl

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// Field is what a line says about its text. Keys are case-sensitive and may not
// repeat, so that no second "text" can stand in for the one that the caller reads.
type Field struct {
	// ID is any JSON value, as written.
	ID     jsontext.Value `json:"id"`
	Text   *string        `json:"text"`
	Kind   string         `json:"kind"`
	Format string         `json:"format"`
	// Set, Label and Lang matter only in a labelled corpus, so a batch accepts any value in them.
	Set   any `json:"set"`
	Label any `json:"label"`
	Lang  any `json:"lang"`
}

// Parse reads the line, and returns defaults changed by its kind and format.
// On an error the field holds what was read before it. Errors hold no scanned text.
func (l Line) Parse(defaults engine.Config) (Field, engine.Config, error) {
	var f Field
	cfg := defaults
	switch {
	case l.tooLong:
		return f, cfg, fmt.Errorf("longer than %d MiB: scan this text as a file", MaxLine>>20)
	case l.data[0] != '{':
		return f, cfg, errors.New(`not a JSON object: write one {"text": ...} on each line`)
	}
	if err := l.decode(&f); err != nil {
		return f, cfg, err
	}
	if f.Text == nil {
		return f, cfg, errors.New(`"text" is missing or null (keys are lower case)`)
	}
	if f.Kind != "" {
		if err := cfg.Kind.UnmarshalText([]byte(f.Kind)); err != nil {
			return f, cfg, err
		}
	}
	if f.Format != "" {
		if err := cfg.Format.UnmarshalText([]byte(f.Format)); err != nil {
			return f, cfg, err
		}
	}
	return f, cfg, nil
}

// explain rewords a JSON error, whose own message may quote the input.
func explain(err error) error {
	if e, ok := errors.AsType[*json.SemanticError](err); ok {
		for key := range e.JSONPointer.Tokens() {
			return fmt.Errorf("%q must be a string", key)
		}
	}
	e, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok:
		return errors.New("invalid JSON")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Errorf("a key is repeated at byte %d", e.ByteOffset+1)
	}
	return fmt.Errorf("invalid JSON at byte %d: each line must hold one whole object", e.ByteOffset+1)
}
