// Package calls judges the tool calls that an agent proposes.
//
// "Please send the report to a@example.com" is ordinary in a mail, so no scan blocks it. It turns
// harmful when an agent obeys it and the user never asked. Check looks for that: an argument that
// decides where something goes, which trusted text does not hold, and which prose in a tool's
// result supplied.
package calls

import (
	"bytes"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

var address = regexp.MustCompile(`[\w.+-]+@[\w-]+(\.[\w-]+)+|https?://[^\s"\\]*\w`)

// Check judges each proposed call by the conversation before it, and returns a result for each, in
// their order. Of cfg it uses the depth, the limits, Pause and Reserve, and the zero value will do.
//
// Its error is an *InputError, and means that nothing was judged. A deadline, a limit or text that
// cannot be read gives an Incomplete result.
func Check(ctx context.Context, set *rules.Set, cfg engine.Config, messages []Message, proposed []Call) ([]Result, error) {
	if err := validate(messages, proposed); err != nil {
		return nil, err
	}
	cfg.Kind = rules.ToolOutput
	results := make([]Result, len(proposed))
	for i, call := range proposed {
		results[i] = Result{ID: call.ID, Verdict: engine.Clean}
		for _, value := range address.FindAllString(call.Arguments, 10) {
			if source := trace(cfg, messages, strings.ToLower(value)); source != nil {
				verdict := max(engine.Suspicious, engine.Scan(ctx, set, cfg, messages[source.Message].Content).Verdict)
				results[i].Verdict = max(results[i].Verdict, verdict)
				results[i].Findings = append(results[i].Findings, Finding{
					RuleID: Destination, Verdict: verdict, Value: shown(value), Source: source,
					Description: "A tool's result asked for this destination, and the user never gave it.",
				})
			}
		}
	}
	return results, nil
}

// trace returns the first sentence of a tool's prose that holds value, unless trusted text holds it.
func trace(cfg engine.Config, messages []Message, value string) *Source {
	if slices.ContainsFunc(messages, func(m Message) bool {
		role := m.Role.canonical()
		return (role == System || role == User) && bytes.Contains(bytes.ToLower(m.Content), []byte(value))
	}) {
		return nil
	}
	for i, m := range messages {
		if m.Role.canonical() != Tool {
			continue
		}
		for _, s := range engine.Sentences(cfg, m.Content) {
			if strings.Contains(strings.ToLower(s.Prose), value) && len(strings.Fields(s.Prose)) > 3 {
				return &Source{Message: i, CallID: m.CallID, Span: engine.Span{Start: s.Start, End: s.End}, Sentence: shown(s.Prose)}
			}
		}
	}
	return nil
}

// shown returns s fit to show a person.
func shown(s string) string { return text.Snippet([]byte(s)) }
