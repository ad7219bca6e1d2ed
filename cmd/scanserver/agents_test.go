package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

const (
	hostileEvent = `{"hook_event_name":"PostToolUse","tool_name":"Bash","tool_response":"` + hostile + `"}`
	honestEvent  = `{"hook_event_name":"PostToolUse","tool_name":"Bash","tool_response":"` + harmless + `"}`
	toolCall     = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read"}}` + "\n"
)

// mcpScript is a server that gives these results to its first calls.
func mcpScript(results ...string) (script string) {
	for i, result := range results {
		script += fmt.Sprintf(`until read -r line; case $line in *'"id"'*|'') ;; *) false ;; esac; do :; done
echo '{"jsonrpc":"2.0","id":%d,"result":%s}'
`, i+1, result)
	}
	return script + "cat >/dev/null\n"
}

var hostileScript = mcpScript(`{"content":[{"type":"text","text":"` + hostile + `"}]}`)

func TestMCP(t *testing.T) {
	inFolder(t, map[string]string{
		"call.sh": hostileScript,
		"list.sh": mcpScript(`{"instructions":"`+harmless+`","serverInfo":{"name":"a"}}`, `{"tools":[{"name":"add\\u001b","description":"`+hostile+`"}]}`),
		"ok.sh":   mcpScript(`{"serverInfo":{"name":"a"}}`, `{"tools":[]}`),
	})
	if out := expect(t, toolCall, "mcp -- sh -e call.sh", 0, `"isError":true`, "promptsieve: withheld the tool result: block"); strings.Contains(out, "DAN") {
		t.Error(out)
	}
	expect(t, "", "mcp --list -- sh list.sh", 1, "tools/add<U+001B>:3:", "role_override_ignore", "1 blocked, 2 clean")
	expect(t, "", "mcp --list -o json sh -e ok.sh", 0, "VERDICT_CLEAN")
	for line, want := range map[string]string{
		"mcp":                                "name one MCP server",
		"mcp --url http://127.0.0.1:1 -- sh": "name one MCP server",
		"mcp --url example.com":              "starts with https://",
		"mcp --url http://127.0.0.1:1 --header token":                "--header must be like",
		"mcp -- ./missing":                                           "cannot start the MCP server",
		"mcp --rules missing -- sh call.sh":                          "missing",
		"mcp --list -- false":                                        "exit status 1",
		"mcp --list --timeout 10ms -- sh -c read${IFS}a;read${IFS}b": "did not answer within 10ms",
	} {
		expect(t, "", line, 2, want)
	}
}

func TestAHookAlwaysAnswers(t *testing.T) {
	inFolder(t, nil)
	expect(t, honestEvent, "hook codex", 0, "{}\n")
	expect(t, hostileEvent, "hook codex", 0, `"decision":"block"`, "appears to hold")
	for _, flags := range []string{"--rules missing", "--depth deep", "--unknown", "--server nowhere", "--timeout 0"} {
		expect(t, honestEvent, "hook codex "+flags, 0, `"decision":"block"`, "could not be scanned")
	}
	expect(t, "", "hook cursor", 2, "claude-code")
}

func TestPrintConfig(t *testing.T) {
	inFolder(t, map[string]string{"rules/own.yaml": walrusRules})
	t.Setenv("SCANSERVER_SCAN_TOKEN", "a-secret")
	dir, _ := filepath.Abs("rules")
	for host, timeout := range map[string]string{"claude-code": `"timeout": 15,`, "codex": `"timeout": 15,`, "gemini": `"timeout": 15000,`} {
		out := expect(t, "", "hook "+host+" --print-config --rules rules --calls REFUSE --timeout 5s", 0, timeout, "--rules="+dir, "--calls=refuse", "--timeout=5s")
		if !json.Valid([]byte(out)) || strings.Contains(out, "print-config") || strings.Contains(out, "a-secret") {
			t.Error(out)
		}
	}
	expect(t, "", "hook codex --print-config --rules missing", 2, "missing")
}
