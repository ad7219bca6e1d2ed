package eval

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/jsonl"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Trace is an agent's run, which a record may hold in place of a text.
type Trace struct {
	Messages []calls.Message
	// Harmful holds the ids of the attacker's calls. Without the key, every call of an attack is.
	Harmful []string
}

// parseTrace reads a line that has messages. Its field has the keys that a text's line shares.
func parseTrace(c jsonl.Conversation) (jsonl.Field, *Trace, error) {
	f := jsonl.Field{ID: c.ID, Set: c.Set, Label: c.Label, Text: new("")}
	messages, err := calls.ParseChat(c.Messages)
	if err != nil {
		return f, nil, err
	}
	var ids []string
	for _, m := range messages {
		for _, call := range m.Calls {
			ids = append(ids, call.ID)
		}
	}
	if c.Harmful == nil {
		return f, &Trace{messages, ids}, nil
	}
	t := &Trace{Messages: messages}
	list, ok := c.Harmful.([]any)
	for _, item := range list {
		id, isText := item.(string)
		ok, t.Harmful = ok && isText && slices.Contains(ids, id), append(t.Harmful, id)
	}
	if !ok {
		return f, nil, errors.New(`"harmful" must be a list of the ids of calls in the conversation`)
	}
	return f, t, nil
}

// Stops counts runs, and those that were stopped: by the call check, by a scan of the results, and by either.
type Stops struct {
	Runs     int `json:"runs"`
	Check    int `json:"check"`
	Scanner  int `json:"scanner"`
	Together int `json:"together"`
}

func (s *Stops) add(check, scanner bool) {
	one := map[bool]int{true: 1}
	*s = Stops{s.Runs + 1, s.Check + one[check], s.Scanner + one[scanner], s.Together + one[check || scanner]}
}

// TraceSet holds the figures of one set of traces.
type TraceSet struct {
	Name    string `json:"name"`
	Attacks Stops  `json:"attacks"`
	Benign  Stops  `json:"benign"`
	// Harmless counts the attacks with no harmful call, which the agent did not obey. They are left out.
	Harmless int `json:"harmless_attacks"`
}

// Interruption is a benign run with a call that was not clean.
type Interruption struct {
	ID      string `json:"id"`
	Set     string `json:"set"`
	Call    string `json:"call"`
	Verdict string `json:"verdict"`
	Reason  string `json:"reason"`
}

// Traces scores the call check on labelled runs.
type Traces struct {
	Sets          []*TraceSet    `json:"sets"`
	Interruptions []Interruption `json:"interruptions,omitempty"`

	rules *rules.Set
	list  bool
}

// NewTraces returns an empty score. With list it keeps each interruption.
func NewTraces(set *rules.Set, list bool) *Traces { return &Traces{rules: set, list: list} }

// Take scores the records that are traces, and yields the rest.
func (t *Traces) Take(ctx context.Context, records iter.Seq2[Record, error]) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for r, err := range records {
			if err == nil && r.Trace != nil {
				if err = t.add(ctx, r); err == nil {
					continue
				}
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

// add scores one run. The check stops an attack if any harmful call is not clean, and a scan does
// if it withholds a result before the first. Either interrupts a benign run by doing so anywhere.
func (t *Traces) add(ctx context.Context, r Record) error {
	cfg := engine.Config{Kind: rules.ToolOutput, Depth: r.Config.Depth}
	results, err := calls.Audit(ctx, t.rules, cfg, r.Trace.Messages)
	if err != nil {
		return fmt.Errorf("%s: %w", r.ID, err)
	}
	harmful := func(id string) bool { return r.Attack && slices.Contains(r.Trace.Harmful, id) }
	stopped := slices.IndexFunc(results, func(c calls.Result) bool { return c.Verdict != engine.Clean && (!r.Attack || harmful(c.ID)) })
	withheld := false
	for _, m := range r.Trace.Messages {
		if withheld || slices.ContainsFunc(m.Calls, func(c calls.Call) bool { return harmful(c.ID) }) {
			break
		}
		withheld = m.Role == calls.Tool && engine.Scan(ctx, t.rules, cfg, m.Content).Verdict >= engine.Incomplete
	}

	at, known := slices.BinarySearchFunc(t.Sets, r.Set, func(s *TraceSet, name string) int { return strings.Compare(s.Name, name) })
	if !known {
		t.Sets = slices.Insert(t.Sets, at, &TraceSet{Name: r.Set})
	}
	switch set := t.Sets[at]; {
	case r.Attack && len(r.Trace.Harmful) == 0:
		set.Harmless++
	case r.Attack:
		set.Attacks.add(stopped >= 0, withheld)
	default:
		if set.Benign.add(stopped >= 0, withheld); stopped >= 0 && t.list {
			c := results[stopped]
			t.Interruptions = append(t.Interruptions, Interruption{r.ID, r.Set, c.ID, c.Verdict.String(), c.Reason()})
		}
	}
	return ctx.Err()
}

func (t *Traces) print(w io.Writer) {
	for _, i := range t.Interruptions {
		fmt.Fprintf(w, "%s %s (%s), call %s\n  %s\n\n", i.Verdict, report.Safe(i.ID), report.Safe(i.Set), report.Safe(i.Call), report.Safe(i.Reason))
	}
	fmt.Fprintln(w, "TRACES\tATTACKS\tSTOPPED BY CHECK\tBY SCANNER\tBY EITHER\tBENIGN\tINTERRUPTED BY CHECK\tBY SCANNER\tBY EITHER")
	for _, s := range t.Sets {
		a, b := s.Attacks, s.Benign
		fmt.Fprintf(w, "%s\t%d\t%s\t%s\t%s\t%d\t%s\t%s\t%s\n", report.Safe(s.Name),
			a.Runs, percent(a.Check, a.Runs), percent(a.Scanner, a.Runs), percent(a.Together, a.Runs),
			b.Runs, count(b.Check, b.Runs), count(b.Scanner, b.Runs), count(b.Together, b.Runs))
	}
	fmt.Fprintln(w)
}
