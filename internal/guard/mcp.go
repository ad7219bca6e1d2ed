package guard

import (
	"context"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// The subjects of MCP.
var (
	Instructions = Subject{"server's instructions", rules.ToolDescription}
	ServerInfo   = Subject{"server's description", rules.ToolDescription}
	// Result is the answer to a method that has no subject of its own.
	Result       = Subject{"result", rules.ToolOutput}
	Notification = Subject{"notification", rules.ToolOutput}
	// Request is what a server asks of the client, such as a prompt for its model. Orders are normal there.
	Request = Subject{"request", rules.Skill}

	rpcError      = Subject{"error", rules.ToolOutput}
	statusMessage = Subject{"status message", rules.ToolOutput}
)

// A List is a method that lists things, of which each is judged by itself.
type List struct {
	// Key is the member of the result that holds the entries.
	Method, Key string
	Entry       Subject
}

// Lists are MCP's lists.
var Lists = []List{
	{"tools/list", "tools", Tool},
	{"prompts/list", "prompts", Subject{"prompt", rules.ToolDescription}},
	{"resources/list", "resources", Subject{"resource", rules.ToolDescription}},
	{"resources/templates/list", "resourceTemplates", Subject{"resource template", rules.ToolDescription}},
	{"skills/list", "skills", Subject{"skill", rules.Skill}},
	{"tasks/list", "tasks", Subject{"task", rules.ToolOutput}},
}

// ResultOf returns the subject that a method's result is.
func ResultOf(method string) Subject {
	switch method {
	case "tools/call", "tasks/result":
		return ToolResult
	case "resources/read":
		return Subject{"resource", rules.Document}
	case "prompts/get":
		return Subject{"prompt", rules.Skill}
	case "skills/get":
		return Subject{"skill", rules.Skill}
	}
	return Result
}

// ServerInfoKey holds a server's description in a result's _meta, from revision 2026-07-28.
const ServerInfoKey = "io.modelcontextprotocol/serverInfo"

// InternalError is the JSON-RPC code of an error that holds a notice.
const InternalError = -32603

// ErrorResult returns a tool's result that holds only a notice. From revision 2026-07-28 it must be typed.
func ErrorResult(notice string, typed bool) []byte {
	result := Object{"content": encode([]any{map[string]string{"type": "text", "text": notice}}), "isError": encode(true)}
	if typed {
		result["resultType"] = encode("complete")
	}
	return encode(result)
}

// MCP guards what one MCP server sends. It is safe for concurrent use.
type MCP struct {
	Guard Guard
	// Log hears of each thing that is withheld. The name is an entry's, and the server chose it.
	Log func(j Judgement, name string)

	dropped sync.Map // the names of the tools that were dropped when last listed
}

// Judge judges a value that is withheld whole if it is not safe: the parameters of a Request or a Notification.
func (m *MCP) Judge(ctx context.Context, s Subject, value []byte) Judgement {
	j := m.Guard.Judge(ctx, s, value)
	if !j.Safe() {
		m.Log(j, "")
	}
	return j
}

// Refuses returns the notice for a call of a tool that was dropped from its list, or "".
func (m *MCP) Refuses(tool string) string {
	if _, dropped := m.dropped.Load(tool); dropped {
		return Tool.Withheld("its definition is not safe")
	}
	return ""
}

// Error returns the notice that replaces the message and data of an error, or "" if they are safe.
func (m *MCP) Error(ctx context.Context, message string, data []byte) string {
	e := Object{"message": encode(message)}
	if len(data) > 0 {
		if e["data"] = data; !jsontext.Value(data).IsValid(Lenient) {
			return m.Judge(ctx, rpcError, data).Notice()
		}
	}
	if j := m.Judge(ctx, rpcError, encode(e)); !j.Safe() {
		return j.Notice()
	}
	return ""
}

// Result returns what the client gets of a method's result: the same bytes if they are safe, else a
// copy without what is not. If nothing can stand in for it, it returns the notice for an error instead.
func (m *MCP) Result(ctx context.Context, method string, result []byte) (safe []byte, notice string) {
	subject, e := ResultOf(method), edit{rest: ObjectOf(result)}
	typed := e.rest["resultType"] != nil

	if i := slices.IndexFunc(Lists, func(l List) bool { return l.Method == method }); i >= 0 {
		notice = m.filter(ctx, Lists[i], &e)
	}
	switch method {
	case "initialize", "server/discover":
		e.apply("instructions", m.orElse(ctx, Instructions, func(Judgement) []byte { return nil }))
		anonymous := m.orElse(ctx, ServerInfo, func(Judgement) []byte { return []byte(`{"name":"withheld","version":"0"}`) })
		e.apply("serverInfo", anonymous)
		e.within("_meta", ServerInfoKey, anonymous)
	case "tasks/get":
		e.apply("result", func(v []byte) []byte {
			safe, _ := m.Result(ctx, "tools/call", v)
			return safe
		})
		e.apply("error", m.orElse(ctx, rpcError, func(j Judgement) []byte {
			code := InternalError
			_ = json.Unmarshal(ObjectOf(e.rest["error"])["code"], &code)
			return encode(map[string]any{"code": code, "message": j.Notice()})
		}))
	}
	status := m.orElse(ctx, statusMessage, func(j Judgement) []byte { return encode(j.Notice()) })
	e.apply("statusMessage", status)
	e.within("task", "statusMessage", status)
	e.apply("inputRequests", m.orElse(ctx, Subject{subject.What, Request.Kind}, func(j Judgement) []byte {
		notice = j.Notice()
		return nil
	}))

	if notice == "" {
		rest := result
		if len(e.taken) > 0 {
			rest = encode(e.rest)
		}
		if j := m.Judge(ctx, subject, rest); !j.Safe() {
			notice = j.Notice()
		}
	}
	switch {
	case notice != "" && subject == ToolResult:
		return ErrorResult(notice, typed), ""
	case notice != "":
		return nil, notice
	case e.changed:
		return e.whole(), ""
	}
	return result, ""
}

// orElse returns a function that gives a safe value back, and the substitute for any other.
func (m *MCP) orElse(ctx context.Context, s Subject, substitute func(Judgement) []byte) func([]byte) []byte {
	return func(v []byte) []byte {
		if j := m.Judge(ctx, s, v); !j.Safe() {
			return substitute(j)
		}
		return v
	}
}

// filter drops a list's entries that are not safe. If the scanner fails, it returns a notice for
// the whole call: a host would keep an empty list, and asks again after an error.
func (m *MCP) filter(ctx context.Context, list List, e *edit) (notice string) {
	var entries []jsontext.Value
	if json.Unmarshal(e.rest[list.Key], &entries, Lenient) != nil {
		return ""
	}
	kept, verdicts := []jsontext.Value{}, map[string]bool{}
	for _, entry := range entries {
		j, name := m.Guard.Judge(ctx, list.Entry, entry), ObjectOf(entry).String("name")
		if j.Failure || ctx.Err() != nil {
			j.Subject = Result
			m.Log(j, "")
			return j.Notice()
		}
		if j.Safe() {
			kept = append(kept, entry)
		} else {
			m.Log(j, name)
		}
		verdicts[name] = verdicts[name] || j.Safe()
	}
	if list.Entry == Tool {
		for name, safe := range verdicts {
			if safe {
				m.dropped.Delete(name)
			} else {
				m.dropped.Store(name, nil)
			}
		}
	}
	e.apply(list.Key, func(v []byte) []byte {
		if len(kept) < len(entries) {
			return encode(kept)
		}
		return v
	})
	return ""
}
