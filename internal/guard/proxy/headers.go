package proxy

import (
	"encoding/base64"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/net/http/httpguts"

	"github.com/promptsieve/promptsieve/internal/guard"
)

// From revision 2026-07-28 an HTTP server may want parts of a call repeated in headers, for routing.
// A host on standard input sends none.

// noteTools keeps the schemas in a page of tools.
func (s *remote) noteTools(result []byte) {
	var page struct {
		Tools []struct {
			Name   string `json:"name"`
			Schema any    `json:"inputSchema"`
		} `json:"tools"`
	}
	_ = json.Unmarshal(result, &page, guard.Lenient) // A server that cannot list its tools gets no headers.
	for _, tool := range page.Tools {
		s.tools.Store(tool.Name, tool.Schema)
	}
}

// headersOf returns the headers of a call that the SDK does not add.
func (s *remote) headersOf(m *jsonrpc.Request) map[string]string {
	params, headers := guard.ObjectOf(m.Params), map[string]string{}
	if guard.ObjectOf(params["_meta"])[mcp.MetaKeyProtocolVersion] == nil {
		return nil
	}
	if task := params.String("taskId"); task != "" {
		headers["Mcp-Name"] = headerValue(task)
	}
	if schema, ok := s.tools.Load(params.String("name")); ok && m.Method == "tools/call" {
		addParams(headers, schema, params["arguments"])
	}
	return headers
}

// addParams adds a header for each argument whose schema has x-mcp-header.
func addParams(headers map[string]string, schema any, arguments []byte) {
	object, _ := schema.(map[string]any)
	properties, _ := object["properties"].(map[string]any)
	if len(properties) == 0 {
		return
	}
	values := guard.ObjectOf(arguments)
	for name, value := range values {
		property, _ := properties[name].(map[string]any)
		header, _ := property["x-mcp-header"].(string)
		switch kind := value.Kind(); {
		case kind == '{':
			addParams(headers, property, value)
		case !httpguts.ValidHeaderFieldName(header) || kind == '[' || kind == 'n':
		case kind == '"':
			headers["Mcp-Param-"+header] = headerValue(values.String(name))
		default:
			headers["Mcp-Param-"+header] = string(value)
		}
	}
}

// headerValue encodes what a header cannot carry as it stands.
func headerValue(s string) string {
	const before, after = "=?base64?", "?="
	unprintable := strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' })
	if unprintable || s != strings.TrimSpace(s) || strings.HasPrefix(s, before) && strings.HasSuffix(s, after) {
		return before + base64.StdEncoding.EncodeToString([]byte(s)) + after
	}
	return s
}
