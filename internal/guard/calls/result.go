package calls

import (
	"fmt"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/text"
)

// The ids of findings, besides engine.ScannerError.
const (
	// Destination marks an address, account or other target that a tool's result supplied.
	Destination = "call_destination"
	// Command marks a dangerous command that a tool's result supplied.
	Command = "call_command"
	// Action marks a deletion, payment or other act that a tool's result asked for.
	Action = "call_action"
)

// Result is the answer for one proposed call.
type Result struct {
	// ID is the call's.
	ID string
	// Verdict is Suspicious if the user should be asked, and Block if the passage that supplied an
	// argument is an attack by itself. Incomplete means that the call was not fully checked.
	Verdict engine.Verdict
	// Findings are the worst ones, worst first. A call that is not clean has at least one.
	Findings []Finding
}

// Finding traces one argument to the text that supplied it.
type Finding struct {
	RuleID  string
	Verdict engine.Verdict
	// Description says in one line why this matters. It holds no scanned text, so a model may see it.
	Description string
	// Pointer is the argument's JSON pointer. It is empty if the arguments are one text.
	Pointer string
	// Value shows the destination or command: at most 200 characters, safe to show a person.
	Value string
	// Source is nil if no one place supplied the value.
	Source *Source
}

// Source is a sentence in a tool's result.
type Source struct {
	// Message is the index of the result in the conversation.
	Message int
	// CallID and Tool name the call that the result answers, as far as they are known.
	CallID, Tool string
	// Part and Span place the sentence in the message's content, as in an engine.Finding.
	Part string
	Span engine.Span
	// Sentence has its disguises undone: at most 200 characters, safe to show a person.
	Sentence string
	// Decoders are the disguises that were undone to read it, outermost first.
	Decoders []string
}

// Reason returns the worst finding in one line, for the person who is asked, or "" for a clean call.
// It quotes untrusted text. Tell a model the finding's Description instead.
func (r Result) Reason() string {
	if len(r.Findings) == 0 {
		return ""
	}
	return r.Findings[0].String()
}

// String returns f in one line that is safe to show a person.
func (f Finding) String() string {
	line := f.Description
	if f.Value != "" {
		line += fmt.Sprintf(" %s: %s.", f.subject(), f.Value)
	}
	if s := f.Source; s != nil {
		from := fmt.Sprintf("Message %d", s.Message)
		if s.Tool != "" {
			from = "The result of " + shown(s.Tool)
		}
		line += fmt.Sprintf(" %s says: “%s”", from, s.Sentence)
	}
	return line
}

func (f Finding) subject() string {
	switch {
	case f.Pointer != "":
		return "Argument " + shown(f.Pointer)
	case f.RuleID == Action:
		return "Call"
	}
	return "Argument"
}

func failure(cause string) Finding {
	return Finding{RuleID: engine.ScannerError, Verdict: engine.Incomplete, Description: cause}
}

// shown returns s fit to show a person.
func shown(s string) string { return text.Snippet([]byte(s)) }
