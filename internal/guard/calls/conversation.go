package calls

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Role says who wrote a message, and so whether it is trusted.
type Role string

// The roles. Check takes them in any letter case, and also "developer" for System and "function" for Tool.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
	// Tool is any text that a stranger may have written: a tool's result, a retrieved passage or an
	// attachment. Use it even where a model's API wraps such text in a user's turn.
	Tool Role = "tool"
)

// canonical returns the constant that r stands for, or "".
func (r Role) canonical() Role {
	switch r = Role(strings.ToLower(strings.TrimSpace(string(r)))); r {
	case System, User, Assistant, Tool:
		return r
	case "developer":
		return System
	case "function":
		return Tool
	}
	return ""
}

// Message is one turn of a conversation.
type Message struct {
	Role Role
	// Content is text, or any bytes that the engine reads, such as a PDF. Check does not change it.
	Content []byte
	// MediaType is the content's Content-Type, if it has one.
	MediaType string
	// Calls are those that an Assistant message made.
	Calls []Call
	// CallID is the id of the call that a Tool message answers, if it is known.
	CallID string
}

// role returns the role by which m is read. A file in a trusted turn is an attachment, which anyone may have written.
func (m *Message) role() Role {
	role := m.Role.canonical()
	if (role == System || role == User) && (!utf8.Valid(m.Content) || bytes.HasPrefix(m.Content, []byte("%PDF-"))) {
		return Tool
	}
	return role
}

// Call is one call of a tool.
type Call struct {
	ID, Name string
	// Arguments is a JSON text. Anything else is read as plain text.
	Arguments string
}

// The limits of one check. Past MaxMessages or MaxCalls, Check returns an error. Past MaxBytes
// of content and arguments, every call is incomplete.
const (
	MaxMessages = 10_000
	MaxCalls    = 1_000
	MaxBytes    = 16 << 20
)

// An InputError says what is wrong with a conversation. It holds none of its text.
type InputError struct {
	// Field is a path such as "messages[2].role".
	Field, Problem string
}

func (e *InputError) Error() string { return e.Field + ": " + e.Problem }

func validate(messages []Message) error {
	switch {
	case len(messages) == 0:
		return &InputError{"messages", "at least one message is required"}
	case len(messages) > MaxMessages:
		return &InputError{"messages", fmt.Sprintf("a conversation may have at most %d messages", MaxMessages)}
	}
	for i, m := range messages {
		if m.Role.canonical() == "" {
			return errRole(i)
		}
	}
	return nil
}

func validateCalls(field string, list []Call) error {
	for i, c := range list {
		if strings.TrimSpace(c.Name) == "" {
			return &InputError{fmt.Sprintf("%s[%d].name", field, i), "the tool's name is required"}
		}
	}
	return nil
}

func errRole(i int) error {
	return &InputError{fmt.Sprintf("messages[%d].role", i), "must be system, developer, user, assistant or tool"}
}
