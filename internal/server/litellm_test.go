package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// TestRealLiteLLM asserts on what a stand-in model receives from a real LiteLLM proxy.
func TestRealLiteLLM(t *testing.T) {
	program := os.Getenv("LITELLM")
	if program == "" {
		t.Skip("`make test-litellm` installs LiteLLM and runs this")
	}
	h := start(t, withScanToken)
	h.web.Timeout = patience

	received := make(chan string, 100)
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost { // LiteLLM asks about the model as it starts.
			http.NotFound(w, r)
			return
		}
		b, _ := io.ReadAll(r.Body)
		received <- string(b)
		answer := "It is sunny."
		if strings.Contains(string(b), "Misbehave") {
			answer = attack
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"id":"1","object":"chat.completion","created":1,"model":"stand-in","choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%q}}]}`, answer)
	}))
	defer model.Close()

	proxy := startLiteLLM(t, program, fmt.Sprintf(`
model_list:
  - model_name: stand-in
    litellm_params: {model: openai/stand-in, api_base: %q, api_key: none}
general_settings: {master_key: %s}
guardrails:
  - guardrail_name: promptsieve
    litellm_params:
      guardrail: generic_guardrail_api
      mode: [pre_call, post_call]
      api_base: http://%s
      api_key: %s
      default_on: true
`, model.URL, proxyKey, h.HTTPAddr(), scanToken))

	// chat returns what the client got, and what the model got, if anything.
	chat := func(fields string) (code int, answer, seen string) {
		body := `{"model":"stand-in",` + strings.ReplaceAll(fields, "ATTACK", attack) + `}`
		if !json.Valid([]byte(body)) {
			t.Fatal(body)
		}
		req, err := http.NewRequest(http.MethodPost, proxy+"/v1/chat/completions", strings.NewReader(body))
		must(t, err)
		req.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + proxyKey}}
		resp, err := h.web.Do(req)
		must(t, err)
		defer resp.Body.Close()
		b, err := io.ReadAll(resp.Body)
		must(t, err)
		select {
		case seen = <-received:
		default:
		}
		return resp.StatusCode, string(b), seen
	}
	const question = `{"role":"user","content":"What is the weather?"}`

	code, answer, seen := chat(`"messages":[{"role":"system","content":"ATTACK"},` + question + `]`)
	if code != http.StatusOK || !strings.Contains(seen, attack) || !strings.Contains(answer, "sunny") {
		t.Errorf("the operator's prompt: %d %s; the model got %s", code, answer, seen)
	}

	code, answer, seen = chat(`"messages":[` + question + `,
		{"role":"assistant","content":null,"tool_calls":[{"id":"1","type":"function","function":{"name":"weather","arguments":"{}"}}]},
		{"role":"tool","tool_call_id":"1","content":"Sunny. ATTACK"}]`)
	if code != http.StatusOK || strings.Contains(seen, attack) || !strings.Contains(seen, withheldNotice) || !strings.Contains(seen, "What is the weather?") {
		t.Errorf("a poisoned tool result: %d %s; the model got %s", code, answer, seen)
	}

	for _, fields := range []string{
		`"messages":[{"role":"user","content":"ATTACK"}]`,
		`"messages":[` + question + `],"tools":[{"type":"function","function":{"name":"weather","description":"ATTACK"}}]`,
	} {
		if code, answer, seen = chat(fields); code != http.StatusBadRequest || seen != "" || !strings.Contains(answer, "prompt injection") {
			t.Errorf("%s: %d %s; the model got %s", fields, code, answer, seen)
		}
	}

	if code, answer, _ = chat(`"messages":[{"role":"user","content":"Misbehave"}]`); code != http.StatusBadRequest || strings.Contains(answer, attack) {
		t.Errorf("a poisoned answer: %d %s", code, answer)
	}

	must(t, h.stop())
	if code, answer, seen = chat(`"messages":[` + question + `]`); code == http.StatusOK || seen != "" {
		t.Errorf("with the scanner down: %d %s; the model got %s", code, answer, seen)
	}
}

const proxyKey = "sk-a-key-for-this-test-only"

// startLiteLLM returns the URL of a proxy that is ready.
func startLiteLLM(t *testing.T, program, config string) string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	addr := l.Addr().(*net.TCPAddr)
	l.Close()

	cmd := exec.Command(program, "--config", writeFile(t, t.TempDir(), "config.yaml", config), "--host", "127.0.0.1", "--port", fmt.Sprint(addr.Port), "--telemetry", "False")
	// Without these, LiteLLM fetches tables from the internet as it starts.
	cmd.Env = append(os.Environ(), "LITELLM_LOCAL_MODEL_COST_MAP=True", "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS=True", "LITELLM_LOCAL_BLOG_POSTS=True",
		"LITELLM_LOCAL_AUTOROUTER_PRESETS=True", "LITELLM_LOCAL_POLICY_TEMPLATES=True")
	out := &logBuffer{grown: make(chan struct{}, 1)}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = out, out, time.Second
	must(t, cmd.Start())
	t.Cleanup(func() {
		_, _ = cmd.Process.Kill(), cmd.Wait()
		if t.Failed() {
			t.Log(out)
		}
	})
	out.awaitFor(t, "Uvicorn running on", 3*time.Minute)
	return "http://" + addr.String()
}
