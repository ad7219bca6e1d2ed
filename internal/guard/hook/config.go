package hook

import (
	"runtime"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// margin is how much longer the host waits than the hook does.
const margin = 10 * time.Second

// Config returns the host's settings that run command, whose own deadline is timeout, round every tool.
func (h *Host) Config(command []string, timeout time.Duration) []byte {
	hooks := map[string]any{}
	for _, name := range []string{h.before, h.after, h.failed} {
		if name != "" {
			handler := h.handler(command, timeout+margin)
			handler["type"] = "command"
			hooks[name] = []any{map[string]any{"matcher": ".*", "hooks": []any{handler}}}
		}
	}
	out, _ := json.Marshal(map[string]any{"hooks": hooks}, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return append(out, '\n')
}

// shellLine joins a command for a host that gives it to a shell: sh, or on Windows PowerShell.
func shellLine(command []string) string {
	quote, words := `'\''`, []string{}
	if runtime.GOOS == "windows" {
		quote, words = `''`, []string{"&"}
	}
	for _, word := range command {
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:=") != "" || word == "" {
			word = "'" + strings.ReplaceAll(word, "'", quote) + "'"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
