package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is the role that a text plays for the model that reads it.
type Kind uint8

// The kinds. The model takes these numbers as an input, so their order is fixed.
const (
	Document Kind = iota
	Email
	ToolOutput
	Skill
	ToolDescription
	UserPrompt

	// NumKinds is the number of kinds.
	NumKinds = iota
)

var kindNames = []string{"document", "email", "tool_output", "skill", "tool_description", "user_prompt"}

func (k Kind) String() string { return kindNames[k] }

// UnmarshalText reads a kind's name, in any letter case.
func (k *Kind) UnmarshalText(b []byte) error { return ParseName(k, "kind", kindNames, b) }

// Severity says how much a finding matters by itself.
type Severity uint8

// The severities, from least to most.
const (
	Low Severity = iota
	Medium
	High
)

var severityNames = []string{"low", "medium", "high"}

func (s Severity) String() string { return severityNames[s] }

// UnmarshalText reads a severity's name, in any letter case.
func (s *Severity) UnmarshalText(b []byte) error { return ParseName(s, "severity", severityNames, b) }

// An action is what a rule's match does.
type action uint8

const blocks action = 1

func (a *action) UnmarshalText(b []byte) error {
	return ParseName(a, "action", []string{"score", "block"}, b)
}

// ParseName sets *v to the index of name in names. The error lists the choices.
func ParseName[T ~uint8](v *T, what string, names []string, name []byte) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(string(name))))
	if i < 0 {
		return fmt.Errorf("unknown %s %.40q: use one of %s", what, name, strings.Join(names, ", "))
	}
	*v = T(i)
	return nil
}
