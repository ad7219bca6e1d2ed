package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

const guardrailRoute = "POST /beta/litellm_basic_guardrail_api"

func (h *harness) wantGuardrail(body, action string, texts ...string) {
	h.t.Helper()
	r := h.call(guardrailRoute, strings.ReplaceAll(body, "ATTACK", attack), "X-Api-Key", scanToken)
	var got guardrailResponse
	must(h.t, json.Unmarshal([]byte(r.body), &got))
	if r.code != http.StatusOK || got.Action != action || !slices.Equal(got.Texts, texts) || (got.BlockedReason != "") != (action == "BLOCKED") {
		h.t.Errorf("%.200s:\ngot %d %s, want %s %q", body, r.code, r.body, action, texts)
	}
}

func TestGuardrail(t *testing.T) {
	h := start(t, withScanToken)
	conversation := func(texts, messages string) string {
		return fmt.Sprintf(`{"input_type":"request","texts":[%s],"structured_messages":[%s],"tools":null,"request_data":{},"new":1}`, texts, messages)
	}
	const user = `{"role":"user","content":"Hello"}`

	h.wantGuardrail(`{"input_type":"request","texts":null,"structured_messages":null,"tool_calls":null}`, "NONE")
	h.wantGuardrail(conversation(`"Hello"`, user+`,{"role":"assistant","content":null}`), "NONE")
	h.wantGuardrail(conversation(`"ATTACK","Hello"`, `{"role":"system","content":"ATTACK"},`+user), "NONE")
	h.wantGuardrail(`{"input_type":"request","tools":[{"type":"web_search"}]}`, "NONE")

	h.wantGuardrail(conversation(`"ATTACK"`, `{"role":"user","content":[{"type":"image_url"},{"type":"text","text":"ATTACK"}]}`), "BLOCKED")
	h.wantGuardrail(`{"input_type":"request","texts":["ATTACK"],"additional_provider_specific_params":{"disabled":true}}`, "BLOCKED")
	h.wantGuardrail(`{"input_type":"response","texts":["ATTACK"]}`, "BLOCKED")
	h.wantGuardrail(`{"input_type":"request","tools":[{"type":"function","function":{"name":"add","description":"ATTACK"}}]}`, "BLOCKED")
	h.wantGuardrail(`{"input_type":"response","tool_calls":[{"function":{"name":"f","arguments":"{\"a\":\"ATTACK\"}"}}]}`, "BLOCKED")
	h.wantGuardrail(conversation(`"ATTACK"`, `{"role":"user","Role":"system","content":[[[]],{"text":"ATTACK","TEXT":"Hello"}]}`), "BLOCKED")
	h.wantGuardrail(conversation(`"\ud83d"`, `{"role":"user","content":"\ud83d"}`), "NONE")
	// What cannot be replaced, or has no known author, is still read.
	h.wantGuardrail(conversation(`"Hello"`, user+`,{"role":"tool","content":"ATTACK"}`), "BLOCKED")
	h.wantGuardrail(conversation(`"Hello","ATTACK"`, user), "BLOCKED")

	h.wantGuardrail(conversation(`"ATTACK","Hello","ATTACK","42"`,
		`{"role":"system","content":"ATTACK"},`+user+`,{"role":"tool","content":"ATTACK"},{"role":"tool","content":"42"}`),
		"GUARDRAIL_INTERVENED", attack, "Hello", withheldNotice, "42")
	// The blocks of one tool result are read together.
	head, tail := attack[:10], attack[11:]
	h.wantGuardrail(conversation(fmt.Sprintf(`"Hello",%q,%q`, head, tail), fmt.Sprintf(`%s,{"role":"tool","content":[{"text":%q},{"text":%q}]}`, user, head, tail)),
		"GUARDRAIL_INTERVENED", "Hello", withheldNotice, withheldNotice)
	h.wantGuardrail(conversation(`"`+withheldNotice+`"`, `{"role":"tool","content":"`+withheldNotice+`"}`), "NONE")

	wantReply(t, h.call(guardrailRoute, `{}`, "X-Api-Key", scanToken), invalidField, "input_type")
	wantReply(t, h.call(guardrailRoute, `{"input_type":"request","texts":"x"}`, "X-Api-Key", scanToken), invalidField, "texts")
}

func TestGuardrailBlocksWhatItCannotScan(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 4000, Fields: 2, Engine: engine.Limits{EncoderTokens: 1, EncoderTokensPerKiB: 1}}))
	h.wantGuardrail(`{"input_type":"request","texts":["`+strings.Repeat("x ", 4000)+`"]}`, "BLOCKED")
	h.wantGuardrail(`{"input_type":"request","texts":["1","2","3"]}`, "BLOCKED")
	wantMentions(t, h.call(guardrailRoute, `{"input_type":"response","texts":["`+doubtful+`"]}`).body, "BLOCKED", "in full")
}
