// Package guard is the withholding policy: which text on its way to a model is scanned as which
// kind, what is withheld, and the notice that the model reads in its place.
//
// Text that is blocked, scanned in part or not scanned is withheld, and suspicious text passes.
// What has no known shape is scanned whole. The clients hold the same policy, and all are tested
// against conformance/guard.json.
package guard

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A Subject is a thing that is judged: its name in a notice, and the kind that it is scanned as.
type Subject struct {
	What string
	Kind rules.Kind
}

// The subjects that every adapter meets.
var (
	ToolResult = Subject{"tool result", rules.ToolOutput}
	ToolError  = Subject{"tool error", rules.ToolOutput}
	Tool       = Subject{"tool", rules.ToolDescription}
	// ToolCall is what an agent itself wrote for a tool. Orders are normal there, as they are in a skill.
	ToolCall = Subject{"tool call", rules.Skill}
)

// Safe reports whether text with this verdict may reach a model.
func Safe(v engine.Verdict) bool { return v == engine.Clean || v == engine.Suspicious }

// Notice returns what a model reads in place of a subject that is not safe. It never repeats the text.
func (s Subject) Notice(v engine.Verdict) string {
	if v == engine.Block {
		return s.Withheld("it appears to hold a prompt injection")
	}
	return s.Withheld("it could not be scanned in full")
}

// Withheld returns a notice with another cause, which must hold no untrusted text.
func (s Subject) Withheld(cause string) string {
	return fmt.Sprintf("[promptsieve withheld this %s: %s.]", s.What, cause)
}

// Engine is the engine in this process, or a server.
type Engine interface {
	Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error)
	CheckCall(ctx context.Context, messages []calls.Message, proposed []calls.Call) ([]calls.Result, error)
}

// A Judgement is the answer for one subject.
type Judgement struct {
	Subject
	Verdict engine.Verdict
	// Why gives the rules and fingerprints behind a block, or the cause of a failure, for a log. It holds no scanned text.
	Why string
	// Failure says that there was no scan.
	Failure bool
}

// Safe reports whether the subject may reach a model.
func (j Judgement) Safe() bool { return Safe(j.Verdict) }

// Notice returns what a model reads in place of the subject.
func (j Judgement) Notice() string { return j.Subject.Notice(j.Verdict) }

// Failed returns the judgement on a subject that could not be scanned.
func (s Subject) Failed(cause error) Judgement {
	return Judgement{s, engine.Incomplete, text.Spell([]byte(cause.Error())), true}
}

// Guard applies the policy.
type Guard struct {
	Engine Engine
	Depth  engine.Depth
}

// Judge judges a JSON value: a string as its text, and anything else by its parts. No value at all is clean.
func (g Guard) Judge(ctx context.Context, s Subject, value []byte) Judgement {
	// Definitions, arguments and errors are shown as JSON, even where they look like content blocks.
	parts, err := split(value, s.Kind != rules.ToolDescription && s != ToolCall && s != rpcError)
	if err != nil {
		return s.Failed(err)
	}
	return g.judge(ctx, s, parts)
}

// JudgeText judges a text.
func (g Guard) JudgeText(ctx context.Context, s Subject, text []byte) Judgement {
	return g.judge(ctx, s, []part{{content: text}})
}

func (g Guard) judge(ctx context.Context, s Subject, parts []part) Judgement {
	worst := Judgement{Subject: s, Verdict: engine.Clean}
	for _, p := range parts {
		r, err := g.Engine.Scan(ctx, engine.Config{Kind: s.Kind, Format: p.format, Depth: g.Depth}, p.content)
		if err != nil {
			return s.Failed(err)
		}
		if r.Verdict > worst.Verdict {
			worst.Verdict, worst.Why = r.Verdict, why(r)
		}
		if worst.Verdict == engine.Block {
			break
		}
	}
	return worst
}

// why lists the rules behind a block and the first few passages that could be allowed, or says why a result is incomplete.
func why(r engine.Result) string {
	const mostPassages = 3
	var causes, passages []string
	for _, f := range r.Findings {
		switch {
		case f.Verdict != r.Verdict:
		case f.Verdict == engine.Incomplete:
			causes = append(causes, f.Description)
		default:
			causes = append(causes, f.RuleID)
			if p := "; fingerprint " + f.PassageFingerprint; f.PassageFingerprint != "" && len(passages) < mostPassages && !slices.Contains(passages, p) {
				passages = append(passages, p)
			}
		}
	}
	slices.Sort(causes)
	return strings.Join(slices.Compact(causes), ", ") + strings.Join(passages, "")
}
