package server

import (
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

func TestHTTPAnswersAsGRPCDoes(t *testing.T) {
	h := start(t)
	req := &pb.ScanRequest{Fields: []*pb.Field{text(attack), data("\xff" + prose(100<<10))}, Options: &pb.ScanOptions{Sanitize: true, IncludeWeak: true}}
	want, err := h.Scan(t.Context(), req)
	must(t, err)
	for name, body := range map[string]io.Reader{
		"plain":       strings.NewReader(protojson.Format(req)),
		"snake case":  strings.NewReader(protojson.MarshalOptions{UseProtoNames: true}.Format(req)),
		"BOM, CRLF":   strings.NewReader("\uFEFF" + strings.ReplaceAll(protojson.Format(req), "\n", "\r\n") + "\r\n"),
		"size untold": io.MultiReader(strings.NewReader(protojson.Format(req))),
	} {
		r, got := h.send("POST /v1/scan", body, "Content-Type", "application/x-www-form-urlencoded"), &pb.ScanResponse{}
		if err := protojson.Unmarshal([]byte(r.body), got); err != nil || !proto.Equal(got, want) || r.header.Get("Content-Type") != "application/json" {
			t.Errorf("%s: %v %.500v", name, err, r)
		}
	}
}

func TestBadJSONIsExplained(t *testing.T) {
	h := start(t, withLimits(Limits{MessageBytes: 1000}))
	for body, want := range map[string]string{
		`{"feilds":[]}`:                                `unknown field "feilds"`,
		`{"fields":[{"txet":"x"}]}`:                    `unknown field "txet"`,
		`{"fields":[{"text":"x"}],"sanitize":true}`:    `unknown field "sanitize"`,
		`{"fields":[{"text":"x","text":"y"}]}`:         `duplicate field "text"`,
		`{"fields":[{"text":"x","data":"eA=="}]}`:      `already set`,
		`{"fields":[{"text":"x","kind":"email"}]}`:     `field kind: write it in full`,
		`{"fields":[{"text":7}]}`:                      `field text`,
		`{"fields":[{"data":"not base64!"}]}`:          `field data`,
		`{"fields":[{"text":"` + "\xff" + `"}]}`:       `invalid UTF-8`,
		`{"fields":[{"text":"x"}]} {"fields":[]}`:      `line 1:27`,
		`{"fields":[{"text":"the body stops in a word`: `ends early`,
	} {
		wantReply(t, h.call("POST /v1/scan", body), malformedRequest, want)
	}
	wantReply(t, h.call("POST /v1/scan", ""), invalidField, "fields:")
	wantReply(t, h.call("POST /v1/scan", `{"fields":[{"text":null}]}`), invalidField, "fields[0]:")
	wantReply(t, h.call("POST /v1/rules:reload?dry_run=true", "{}", "X-Api-Key", adminToken), malformedRequest, "query")
	wantReply(t, h.call("POST /v1/scan", prose(1001)), messageTooLarge, "ScanStream")
	wantReply(t, h.send("POST /v1/scan", io.MultiReader(strings.NewReader(prose(1001)))), messageTooLarge)
	wantReply(t, h.call("GET /v1/scan", ""), wrongMethod)
	wantReply(t, h.call("GET /v2/scan", ""), noSuchRoute)
	wantReply(t, h.call("POST /healthz", "", "Content-Type", "application/x-www-form-urlencoded", "X-HTTP-Method-Override", "GET"), wrongMethod)
	must(t, h.call("HEAD /healthz", "").err())
}

func FuzzCountCommas(f *testing.F) {
	f.Add([]byte(`{"a":[1,2,"x,\\",",\""],"b":{}}`))
	f.Fuzz(func(t *testing.T, b []byte) {
		got := countCommas(b)
		var items []json.RawMessage
		if json.Unmarshal(b, &items) == nil && got < len(items)-1 {
			t.Errorf("%d commas between %d items", got, len(items))
		}
		if quoted, _ := json.Marshal(string(b)); countCommas(quoted) != 0 {
			t.Errorf("commas were counted inside %s", quoted)
		}
	})
}

func TestWebPagesCannotReachTheServer(t *testing.T) {
	h := start(t, func(c *Config) { c.AllowedHosts = []string{"Scanner.example.com"} })
	scan := func(headers ...string) reply { return h.call("POST /v1/scan", `{"fields":[{"text":"x"}]}`, headers...) }

	for _, host := range []string{"rebound.example.com:8080", "localhost.example.com", "127.0.0.1.example.com", "0.0.0.0:8080"} {
		wantReply(t, scan("Host", host, "Sec-Fetch-Site", "same-origin"), hostNotAllowed, "--allowed-hosts")
		wantReply(t, h.call("GET /metrics", "", "Host", host), hostNotAllowed)
	}
	for _, host := range []string{"localhost:8080", "LOCALHOST.", "127.0.0.1", "[::1]:8080", "scanner.example.com:443"} {
		must(t, scan("Host", host).err())
	}

	for _, headers := range [][]string{
		{"Sec-Fetch-Site", "cross-site", "Content-Type", "text/plain"},
		{"Sec-Fetch-Site", "same-site"},
		{"Origin", "https://example.com"},
		{"Origin", "null"},
	} {
		wantReply(t, scan(headers...), crossSite)
		wantReply(t, scan(append(headers, "Sec-Fetch-Dest", "document")...), crossSite)
		wantReply(t, h.call("OPTIONS /v1/scan", "", headers...), crossSite)
		wantReply(t, h.call("GET /metrics", "", headers...), crossSite)
	}
	must(t, scan("Sec-Fetch-Site", "same-origin", "Origin", "http://"+h.HTTPAddr()).err())
	must(t, h.call("GET /healthz", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document").err())
}

func TestOpenAPIDescribesTheRoutesOfRPCs(t *testing.T) {
	b, err := os.ReadFile("../../gen/promptsieve.swagger.json")
	must(t, err)
	var spec struct{ Paths map[string]map[string]any }
	must(t, json.Unmarshal(b, &spec))
	var described, served []string
	for path, verbs := range spec.Paths {
		for verb := range verbs {
			described = append(described, strings.ToUpper(verb)+" "+path)
		}
	}
	for _, e := range start(t).endpoints() {
		if e.rpc != "" && e.route != "" {
			served = append(served, strings.ReplaceAll(e.route, "=**", ""))
		}
	}
	slices.Sort(described)
	if slices.Sort(served); !slices.Equal(described, served) {
		t.Errorf("described %q, served %q", described, served)
	}
}

func TestTheDocsListEveryReason(t *testing.T) {
	source, err := os.ReadFile("errors.go")
	must(t, err)
	docs, err := os.ReadFile("../../docs/api.md")
	must(t, err)
	for _, rest := range strings.Split(string(source), `= reason{"`)[1:] {
		name, _, _ := strings.Cut(rest, `"`)
		if !strings.Contains(string(docs), "`"+name+"`") {
			t.Errorf("docs/api.md does not list %s", name)
		}
	}
}
