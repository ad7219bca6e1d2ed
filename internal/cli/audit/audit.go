// Package audit runs the call check over saved conversations.
package audit

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/promptsieve/promptsieve/internal/cli/jsonl"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// Audit judges every call of some conversations. It may read several inputs, one after the other.
type Audit struct {
	Rules  *rules.Set
	Config engine.Config
	// JSONL answers each conversation with a line of JSON. Otherwise only the calls that are not clean are printed.
	JSONL bool

	mu            sync.Mutex
	conversations int
	unreadable    int
	verdicts      [engine.Block + 1]int // of calls
}

// Has reports whether some call has had the verdict. A conversation that cannot be read is incomplete.
func (a *Audit) Has(v engine.Verdict) bool {
	return a.verdicts[v] > 0 || v == engine.Incomplete && a.unreadable > 0
}

// Run answers the conversations of one input, in order. A file named *.json is one conversation, and any other has one a line.
func (a *Audit) Run(ctx context.Context, name string, in io.Reader, out io.Writer) error {
	lines := jsonl.Lines(in)
	if !a.JSONL && strings.HasSuffix(strings.ToLower(name), ".json") {
		lines = func(yield func(jsonl.Line, error) bool) {
			data, err := io.ReadAll(io.LimitReader(in, jsonl.MaxLine+1))
			yield(jsonl.Whole(data), err)
		}
	}
	return jsonl.Answer(ctx, lines, out, func(ctx context.Context, line jsonl.Line) ([]byte, error) {
		c, err := line.Conversation()
		var results []calls.Result
		if err == nil {
			results, err = calls.AuditChat(ctx, a.Rules, a.Config, c.Messages)
		}
		a.count(results, err)
		if a.JSONL {
			return encode(c.ID, line.Number, results, err)
		}
		where := fmt.Sprintf("%s:%d", name, line.Number)
		if len(c.ID) > 0 {
			where += " " + strings.Trim(string(c.ID), `"`)
		}
		return describe(report.Safe(where), results, err), nil
	})
}

func (a *Audit) count(results []calls.Result, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.conversations++; err != nil {
		a.unreadable++
	}
	for _, r := range results {
		a.verdicts[r.Verdict]++
	}
}

// Empty reports whether the inputs held no conversation at all.
func (a *Audit) Empty() bool { return a.conversations == 0 }

// Summary returns the counts in one line.
func (a *Audit) Summary() string {
	v := a.verdicts
	line := fmt.Sprintf("Conversations: %d. Calls: %d clean, %d suspicious, %d blocked, %d incomplete.",
		a.conversations, v[engine.Clean], v[engine.Suspicious], v[engine.Block], v[engine.Incomplete])
	if a.unreadable > 0 {
		line += fmt.Sprintf(" Conversations that could not be read: %d.", a.unreadable)
	}
	return line
}

func encode(id jsontext.Value, number int, results []calls.Result, failure error) ([]byte, error) {
	answer := struct {
		ID      jsontext.Value   `json:"id"`
		Error   string           `json:"error,omitzero"`
		Verdict string           `json:"verdict"`
		Calls   []jsontext.Value `json:"calls"`
	}{ID: id}
	worst := engine.Clean
	if failure != nil {
		answer.Error, worst = fmt.Sprintf("line %d: %v", number, failure), engine.Incomplete
	}
	for _, r := range results {
		call, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(wire.CallResult(r))
		if err != nil {
			return nil, err
		}
		answer.Calls, worst = append(answer.Calls, call), max(worst, r.Verdict)
	}
	answer.Verdict = wire.Verdict(worst).String()
	line, err := json.Marshal(answer, jsontext.AllowInvalidUTF8(true))
	return append(report.SafeJSON(line), '\n'), err
}

// describe returns the calls that are not clean, for a person. Each line starts with our own words.
func describe(where string, results []calls.Result, failure error) (text []byte) {
	if failure != nil {
		return fmt.Appendf(nil, "incomplete %s\n  %s\n\n", where, report.Safe(failure.Error()))
	}
	for _, r := range results {
		if r.Verdict == engine.Clean {
			continue
		}
		text = fmt.Appendf(text, "%s %s, call %s\n", r.Verdict, where, report.Safe(r.ID))
		for _, f := range r.Findings {
			text = fmt.Appendf(text, "  %s: %s\n", f.RuleID, f.Description)
			if f.Value != "" {
				text = fmt.Appendf(text, "    value  %s\n", report.Safe(strings.TrimPrefix(f.Pointer+" = "+f.Value, " = ")))
			}
			if s := f.Source; s != nil {
				place := strings.Join(strings.Fields(fmt.Sprintf("message %d, %s %s line %d", s.Message, s.Tool, s.Part, s.Span.Line)), " ")
				text = fmt.Appendf(text, "    from   %s: %s\n", report.Safe(place), report.Safe(s.Sentence))
			}
		}
		text = append(text, '\n')
	}
	return text
}
