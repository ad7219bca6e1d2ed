package sieve

import (
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Verdict is the answer for a text or a call. That of several is their maximum.
type Verdict = engine.Verdict

// The verdicts, in order of precedence. The zero value is none of them, and is not Safe.
const (
	Clean      = engine.Clean      // All of it was read, and nothing hostile was found.
	Suspicious = engine.Suspicious // It is worth a person's look.
	Incomplete = engine.Incomplete // Some of it was not judged, and a finding says why.
	Block      = engine.Block      // It is safe to withhold without a person's look.
)

// Kind is the role that a text plays for the model that reads it.
type Kind = rules.Kind

// The kinds.
const (
	KindDocument        = rules.Document        // a web page, a file or a retrieved passage
	KindEmail           = rules.Email           // a message written to a person
	KindToolOutput      = rules.ToolOutput      // what a tool returned to an agent
	KindSkill           = rules.Skill           // instructions that an agent is meant to follow
	KindToolDescription = rules.ToolDescription // a tool's description or schema
	KindUserPrompt      = rules.UserPrompt      // what the user typed
)

// Format says how a text is marked up. A wrong format never leaves text unread.
type Format = engine.Format

// The formats.
const (
	FormatAuto     = engine.Auto
	FormatText     = engine.Text
	FormatMarkdown = engine.Markdown
	FormatHTML     = engine.HTML
	FormatJSON     = engine.JSON
)

// Depth says whether the neural networks take part.
type Depth = engine.Depth

// The depths. DepthFast is much faster, and has lower recall.
const (
	DepthFull = engine.Full
	DepthFast = engine.Fast
)

// Severity says how much a finding matters by itself.
type Severity = rules.Severity

// The severities.
const (
	SeverityLow    = rules.Low
	SeverityMedium = rules.Medium
	SeverityHigh   = rules.High
)

type (
	// Result is the answer for one text: its Verdict, its Score from 0 to 100, its worst Findings,
	// and the Sanitized text if that was asked for.
	Result = engine.Result
	// Finding is one piece of evidence: a RuleID, a Description that holds no scanned text,
	// a Span, and a Snippet that is safe to show to a person but not to a model.
	Finding = engine.Finding
	// Span is the range of bytes from Start to End, with the Line and Column of its start.
	Span = engine.Span
)

// Role says who wrote a message, and so whether it is trusted.
type Role = calls.Role

// The roles. RoleTool is for any text that a stranger may have written, attachments included.
const (
	RoleSystem    = calls.System
	RoleUser      = calls.User
	RoleAssistant = calls.Assistant
	RoleTool      = calls.Tool
)

type (
	// Message is one turn of a conversation: its Role and Content, and the Calls that it made or
	// the CallID that it answers.
	Message = calls.Message
	// Call is one call of a tool: its ID, its Name, and its Arguments as JSON.
	Call = calls.Call
	// CallResult is the Verdict and Findings for one call. Its Reason method gives the line to show the user.
	CallResult = calls.Result
	// CallFinding traces the argument at Pointer to its Source.
	CallFinding = calls.Finding
	// CallSource is the Sentence in a tool's result that supplied an argument.
	CallSource = calls.Source
)
