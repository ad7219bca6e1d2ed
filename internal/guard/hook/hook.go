// Package hook answers the tool hooks of coding agents.
//
// These hosts pass a tool's result on if its hook fails, times out or answers in the wrong form.
// So Answer cannot fail: it keeps its own deadline, and gives every error the reply that withholds.
package hook

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// maxEvent is the size of the largest event. It has room for a PDF of 32 MiB, the most that hosts read.
const maxEvent = 64 << 20

// A Host is one coding agent's contract.
type Host struct {
	// before and after name the events round a tool's run. After a failed run there is failed instead, if it is set.
	before, after, failed string
	// canAsk says that a reply can make the host ask its user.
	canAsk bool
	// shown returns what the model gets of an event's response.
	shown func(*event) []byte
	// withhold returns the reply that replaces an event's response, and decide the one that denies a call or asks about it.
	withhold func(e *event, notice string) reply
	decide   func(decision, reason string) reply
	// transcript reads the conversation so far.
	transcript func(*event) ([]calls.Message, error)
	// handler is a hook in the host's settings, which are in the file named by Settings.
	handler  func(command []string, timeout time.Duration) map[string]any
	Settings string
}

// Hosts are the hosts by name.
var Hosts = map[string]*Host{"claude-code": &claudeCode, "codex": &codex, "gemini": &gemini}

type event struct {
	Name       string         `json:"hook_event_name"`
	Transcript string         `json:"transcript_path"`
	Agent      string         `json:"agent_id"`
	Tool       string         `json:"tool_name"`
	CallID     string         `json:"tool_use_id"`
	Input      jsontext.Value `json:"tool_input"`
	Response   jsontext.Value `json:"tool_response"`
	Error      jsontext.Value `json:"error"`
}

// A reply has the members of every host's. The zero value lets the host go on.
type reply struct {
	Decision   string `json:"decision,omitzero"`
	Reason     string `json:"reason,omitzero"`
	Continue   *bool  `json:"continue,omitzero"`
	StopReason string `json:"stopReason,omitzero"`
	// Message is shown to the user, and not to the model.
	Message  string         `json:"systemMessage,omitzero"`
	Specific map[string]any `json:"hookSpecificOutput,omitzero"`
}

// Hook answers one host's events.
type Hook struct {
	Host *Host
	// Open gives the guard. It is called within the deadline, and its error withholds.
	Open  func() (guard.Guard, error)
	Calls guard.CallPolicy
	// Timeout must be shorter than the host's.
	Timeout time.Duration
}

// Answer reads an event and returns the reply to print.
func (h Hook) Answer(ctx context.Context, in io.Reader) []byte {
	ctx, cancel := context.WithTimeoutCause(ctx, h.Timeout, fmt.Errorf("the hook did not finish within %s", h.Timeout))
	defer cancel()
	var known atomic.Pointer[event] // as much as has been read, for the form of the reply
	known.Store(&event{})
	answered := make(chan reply, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil { // Its value may quote the text.
				answered <- h.fail(known.Load(), fmt.Errorf("internal error (%T)", fault))
			}
		}()
		e, err := readEvent(in)
		known.Store(e)
		var g guard.Guard
		if err == nil {
			g, err = h.Open()
		}
		if err != nil {
			answered <- h.fail(e, err)
		} else {
			answered <- h.answer(ctx, g, e)
		}
	}()
	var r reply
	select {
	case r = <-answered:
	case <-ctx.Done():
		r = h.fail(known.Load(), context.Cause(ctx))
	}
	out, _ := json.Marshal(r, guard.Lenient, json.Deterministic(true)) // It holds only what was decoded.
	return append(out, '\n')
}

// readEvent returns, even with an error, the members that came before it.
func readEvent(in io.Reader) (*event, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxEvent+1))
	e := new(event)
	malformed := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), e, guard.Lenient) != nil
	switch {
	case len(data) > maxEvent:
		_, _ = io.Copy(io.Discard, in) // A host takes a broken pipe for a failed hook.
		return e, fmt.Errorf("the event is larger than %d MiB", maxEvent>>20)
	case err == nil && (malformed || e.Name == ""):
		return e, errors.New("standard input is not a hook's event")
	}
	return e, err
}

func (h Hook) answer(ctx context.Context, g guard.Guard, e *event) reply {
	var j guard.Judgement
	switch {
	case e.Name == h.Host.before && e.Tool == "":
		return h.fail(e, errors.New("the event names no tool"))
	case e.Name == h.Host.before:
		if j = g.Judge(ctx, guard.ToolCall, e.Input); j.Safe() {
			return h.checkCall(ctx, g, e)
		}
	case e.Name == h.Host.failed:
		j = g.Judge(ctx, guard.ToolError, e.Error)
	case e.Response != nil:
		j = g.Judge(ctx, resultOf(e), h.Host.shown(e))
	case e.Name == h.Host.after:
		return h.fail(e, errors.New("the event holds no tool_response"))
	default: // To block an event such as Stop would keep the agent running.
		return reply{Message: fmt.Sprintf("promptsieve did not scan this event: its hook is for %s and %s.", h.Host.before, h.Host.after)}
	}
	if j.Safe() {
		return reply{}
	}
	return h.refuse(e, j)
}

// resultOf returns the subject of a tool's result. Orders are normal in a file of instructions, such as a SKILL.md.
func resultOf(e *event) guard.Subject {
	subject := guard.ToolResult
	if path := guard.ObjectOf(e.Input).String("file_path"); path != "" && document.Named(path, nil).Kind == rules.Skill {
		subject.Kind = rules.Skill
	}
	return subject
}

func (h Hook) fail(e *event, err error) reply {
	if e.Name == h.Host.before {
		return h.refuse(e, guard.ToolCall.Failed(err))
	}
	return h.refuse(e, guard.ToolResult.Failed(err))
}

// refuse does the most that the host allows against what is not safe, and tells the user what that was.
func (h Hook) refuse(e *event, j guard.Judgement) (r reply) {
	did := "withheld"
	switch {
	case e.Name == h.Host.before:
		r = h.Host.decide("deny", j.Notice())
	case e.Name == h.Host.failed && e.Name != "":
		r, did = warnOfFailure(j), "cannot withhold, and warned the model of,"
	default:
		if r = h.Host.withhold(e, j.Notice()); r.Continue != nil {
			did = "stopped the agent for"
		}
	}
	tool := text.Snippet([]byte(cmp.Or(e.Tool, "a tool")))
	r.Message = fmt.Sprintf("promptsieve %s the %s of %s: %s (%s)", did, j.What, tool, j.Verdict, j.Why)
	return r
}

// checkCall looks for a destination or command that a tool's result supplied and the user never gave.
func (h Hook) checkCall(ctx context.Context, g guard.Guard, e *event) reply {
	if h.Calls == guard.CallsOff {
		return reply{}
	}
	var results []calls.Result
	messages, err := h.Host.transcript(e)
	if err == nil {
		results, err = g.Engine.CheckCall(ctx, messages, []calls.Call{{ID: e.CallID, Name: e.Tool, Arguments: string(e.Input)}})
	}
	if err == nil && results[0].Verdict == engine.Clean {
		return reply{}
	}
	// With no user to ask, a host gives the question to the model. So only the message quotes the tool's result.
	var message string
	verdict, question := engine.Incomplete, "This call could not be checked."
	if err != nil {
		message = "This call could not be checked: " + text.Spell([]byte(err.Error()))
	} else if verdict, message = results[0].Verdict, results[0].Reason(); len(results[0].Findings) > 0 {
		finding := results[0].Findings[0]
		finding.Source = nil
		question = finding.String()
	}
	var r reply
	switch {
	case h.Calls == guard.CallsRefuse:
		r = h.Host.decide("deny", guard.CallNotice(verdict))
	case h.Calls == guard.CallsAsk && h.Host.canAsk && !errors.Is(err, errNoTranscript): // Else every call of such a session would ask.
		r = h.Host.decide("ask", "promptsieve: "+question)
	}
	r.Message = "promptsieve: " + message
	return r
}
