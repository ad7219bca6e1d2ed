package guard

import (
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A CallPolicy says what becomes of a call that calls.Check does not find clean.
type CallPolicy uint8

// The policies. CallsAsk asks the user where the host can, and elsewhere reports.
const (
	CallsAsk CallPolicy = iota
	CallsReport
	CallsRefuse
	CallsOff
)

var callPolicyNames = []string{"ask", "report", "refuse", "off"}

func (p CallPolicy) String() string { return callPolicyNames[p] }

// UnmarshalText reads a policy's name, in any letter case.
func (p *CallPolicy) UnmarshalText(b []byte) error {
	return rules.ParseName(p, "policy", callPolicyNames, b)
}

// CallNotice returns what a model reads in place of a call that is refused with this verdict.
func CallNotice(v engine.Verdict) string {
	if v == engine.Incomplete {
		return ToolCall.Withheld("it could not be checked in full")
	}
	return ToolCall.Withheld("a tool's result supplied its destination or command, and the user did not")
}
