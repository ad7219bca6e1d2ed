package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/tap"
	"google.golang.org/protobuf/types/known/emptypb"
)

// wantedAccess is written out by hand, apart from the server's own table, so that opening something takes two edits.
var wantedAccess = map[string]role{
	"/promptsieve.v1.ScannerService/Scan":                            roleScan,
	"/promptsieve.v1.ScannerService/ScanStream":                      roleScan,
	"/promptsieve.v1.ScannerService/CheckCall":                       roleScan,
	"/promptsieve.v1.ScannerService/ReloadRules":                     roleAdmin,
	"/promptsieve.v1.ScannerService/GetRules":                        roleAdmin,
	"/promptsieve.v1.QuarantineService/Gate":                         roleScan,
	"/promptsieve.v1.QuarantineService/WatchDecisions":               roleScan,
	"/promptsieve.v1.QuarantineService/ListEntries":                  roleAdmin,
	"/promptsieve.v1.QuarantineService/GetEntry":                     roleAdmin,
	"/promptsieve.v1.QuarantineService/Decide":                       roleAdmin,
	"/promptsieve.v1.QuarantineService/GetSource":                    roleAdmin,
	"/promptsieve.v1.QuarantineService/UpdateSource":                 roleAdmin,
	"/promptsieve.v1.QuarantineService/ListPassages":                 roleAdmin,
	"/promptsieve.v1.QuarantineService/CreateAllowance":              roleAdmin,
	"/promptsieve.v1.QuarantineService/ListAllowances":               roleAdmin,
	"/promptsieve.v1.QuarantineService/RevokeAllowance":              roleAdmin,
	"/grpc.reflection.v1.ServerReflection/ServerReflectionInfo":      roleScan,
	"/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo": roleScan,
	"/grpc.health.v1.Health/Check":                                   roleNone,
	"/grpc.health.v1.Health/List":                                    roleNone,
	"/grpc.health.v1.Health/Watch":                                   roleNone,

	"POST /v1/scan":                          roleScan,
	"POST /v1/calls:check":                   roleScan,
	"POST /v1/rules:reload":                  roleAdmin,
	"GET /v1/rules":                          roleAdmin,
	"POST /v1/gate":                          roleScan,
	"GET /v1/entries":                        roleAdmin,
	"GET /v1/entries/{id}":                   roleAdmin,
	"POST /v1/entries/{id}:decide":           roleAdmin,
	"GET /v1/sources/{source=**}":            roleAdmin,
	"PATCH /v1/sources/{source=**}":          roleAdmin,
	"GET /v1/passages":                       roleAdmin,
	"POST /v1/allowances":                    roleAdmin,
	"GET /v1/allowances":                     roleAdmin,
	"POST /v1/allowances/{id}:revoke":        roleAdmin,
	"GET /v1/decisions.jsonl":                roleAdmin,
	"GET /":                                  roleNone,
	"GET /admin/{path=**}":                   roleNone,
	"GET /admin/quarantine/{path=**}":        roleNone,
	"POST /admin/quarantine/{path=**}":       roleNone,
	"POST /beta/litellm_basic_guardrail_api": roleScan,
	"GET /healthz":                           roleNone,
	"GET /readyz":                            roleNone,
	"GET /metrics":                           roleNone,
}

// poke sends an empty request to an RPC or a route.
func (h *harness) poke(name, token string) error {
	if !strings.HasPrefix(name, "/") {
		if verb, _, isPage := strings.Cut(name, " /admin/quarantine"); isPage { // It has its own log-in, and answers in HTML.
			if r := h.call(verb+" /admin/quarantine/login", ""); !strings.Contains(r.body, "Admin token") {
				return r.err()
			}
			return nil
		}
		if token == "" {
			return h.call(name, "").err()
		}
		return h.call(name, "", "Authorization", "Bearer "+token).err()
	}
	ctx, cancel := context.WithCancel(as(h.t.Context(), token))
	defer cancel()
	rpc, err := h.conn.NewStream(ctx, &grpc.StreamDesc{ClientStreams: true, ServerStreams: true}, name)
	must(h.t, err)
	_, _ = rpc.SendMsg(&emptypb.Empty{}), rpc.CloseSend() // RecvMsg has the outcome.
	if err := rpc.RecvMsg(&emptypb.Empty{}); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (h *harness) scanAs(token string) error {
	_, err := h.Scan(as(h.t.Context(), token), request(text("x")))
	return err
}

func TestEveryEndpointAgainstEveryToken(t *testing.T) {
	locked, open := start(t, withScanToken), start(t)

	var served []string
	for service, info := range locked.grpc.GetServiceInfo() {
		for _, m := range info.Methods {
			served = append(served, "/"+service+"/"+m.Name)
		}
	}
	for _, e := range locked.endpoints() {
		if e.route != "" {
			served = append(served, e.route)
		}
	}
	slices.Sort(served)
	if listed := slices.Sorted(maps.Keys(wantedAccess)); !slices.Equal(served, listed) {
		t.Fatalf("wantedAccess must list what is served:\nserved %q\nlisted %q", served, listed)
	}

	for _, caller := range []struct {
		server  *harness
		token   string
		has     role
		refusal reason
	}{
		{locked, "", roleNone, tokenMissing},
		{locked, "wrong", roleNone, tokenUnknown},
		{locked, adminToken + "x", roleNone, tokenUnknown},
		{locked, scanToken, roleScan, adminRequired},
		{locked, adminToken, roleAdmin, reason{}},
		{open, "", roleScan, tokenMissing},
		{open, "wrong", roleScan, tokenUnknown},
		{open, adminToken, roleAdmin, reason{}},
	} {
		for name, needs := range wantedAccess {
			t.Run(fmt.Sprintf("%s/token=%s/open=%t", name, caller.token, caller.server == open), func(t *testing.T) {
				err := caller.server.poke(name, caller.token)
				if caller.has < needs {
					wantFailure(t, err, caller.refusal)
				} else if r := reasonOf(err); err != nil && r != invalidField.name && r != malformedRequest.name && r != noSuchEntry.name && r != noSuchAllowance.name {
					t.Errorf("got %v", err) // An empty request may be refused, but only for being empty.
				}
			})
		}
	}
}

func TestAnUnlistedRPCCannotBeCalled(t *testing.T) {
	_, err := start(t).tap(t.Context(), &tap.Info{FullMethodName: "/acme.New/Open"})
	if status.Code(err) != codes.Unimplemented {
		t.Errorf("got %v", err)
	}
}

func TestTheAdminTokenIsMadeOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	own := func(c *Config) { c.DataDir, c.AdminToken = dir, "" }
	first := start(t, own)
	token, err := ReadAdminToken(dir)
	must(t, err)
	info, err := os.Stat(filepath.Join(dir, adminTokenFile))
	must(t, err)
	if len(token) < 26 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("a token of %d characters, in mode %v", len(token), info.Mode())
	}
	for _, h := range []*harness{first, start(t, own)} {
		must(t, h.poke("GET /v1/rules", token))
		wantFailure(t, h.poke("GET /v1/rules", ""), tokenMissing)
		h.logs.await(t, "admin_token_file")
		if strings.Contains(h.logs.String(), token) {
			t.Error("the token is in the log")
		}
	}
}

func TestUnsafeOrContradictorySettingsStopTheStart(t *testing.T) {
	// Each is refused before a port is opened.
	for _, tc := range []struct {
		want   string
		adjust func(*Config)
	}{
		{"needs a scan token", func(c *Config) { c.GRPCAddr, c.Plaintext = ":0", true }},
		{"needs a scan token", func(c *Config) { c.HTTPAddr, c.Plaintext = "0.0.0.0:0", true }},
		{"needs TLS", func(c *Config) { c.GRPCAddr, c.ScanToken = "[::]:0", scanToken }},
		{"needs TLS", func(c *Config) { c.HTTPAddr, c.ScanToken = ":0", scanToken }},
		{"--http-addr is empty", func(c *Config) { c.HTTPAddr = "" }},
		{"are the same", func(c *Config) { c.ScanToken = adminToken }},
		{"printable ASCII", func(c *Config) { c.ScanToken = " \n" }},
		{"--tokens-file", func(c *Config) { c.TokensFile = filepath.Join(c.DataDir, "none") }},
		{"both --tls-cert and --tls-key", func(c *Config) { c.TLSClientCA = "ca.pem" }},
		{"negative", func(c *Config) { c.Limits.Scans = -1 }},
		{"--max-bytes-in-flight", func(c *Config) { c.Limits.MessageBytes = 1 << 30 }},
	} {
		cfg := testConfig(t)
		tc.adjust(&cfg)
		_, err := New(t.Context(), cfg)
		wantMentions(t, fmt.Sprint(err), tc.want)
	}

	_, err := start(t, withScanToken, func(c *Config) { c.Plaintext = true }).resolve("--grpc-addr", ":0")
	must(t, err)
}

func TestTheTokensFileIsReloaded(t *testing.T) {
	dir := t.TempDir()
	file := writeFile(t, dir, "tokens", "\uFEFF# who may call\r\n\r\ncrawler  Scan\tone\r\nops admin root\r\n")
	h := start(t, func(c *Config) { c.TokensFile, c.AdminToken = file, "" })
	rewrite := func(content, outcome string) {
		writeFile(t, dir, "tokens", content)
		h.Reload()
		h.logs.await(t, outcome)
	}
	must(t, h.scanAs("one"))
	must(t, h.poke("GET /v1/rules", "root"))

	rewrite("crawler scan two\n", "tokens reloaded")
	must(t, h.scanAs("two"))
	wantFailure(t, h.scanAs("one"), tokenUnknown)

	rewrite("crawler misplaced-secret scan\n", "line 1")
	must(t, h.scanAs("two"))
	if strings.Contains(h.logs.String(), "misplaced-secret") {
		t.Error("a secret is in the log")
	}

	rewrite("", "tokens reloaded")
	wantFailure(t, h.scanAs(""), tokenMissing)
}

func FuzzParseTokens(f *testing.F) {
	f.Add("\uFEFF# comment\r\na scan b\nc ADMIN d\n\nbad line\n")
	f.Fuzz(func(t *testing.T, content string) {
		tokens, _ := parseTokens(content)
		for _, token := range tokens {
			if token.role < roleScan || !isSecret(token.name) || token.digest == newToken("", 0, "").digest {
				t.Errorf("accepted %+v", token)
			}
		}
	})
}

func TestTheRateLimitIsPerToken(t *testing.T) {
	h := start(t, withScanToken, withLimits(Limits{Rate: 0.001, Burst: 2}))
	must(t, h.scanAs(scanToken))
	must(t, h.scanAs(scanToken))
	err := h.scanAs(scanToken)
	wantFailure(t, err, rateLimited)
	if detail[*errdetails.RetryInfo](err).GetRetryDelay().GetSeconds() == 0 {
		t.Error("the refusal does not say when to try again")
	}
	r := h.call("POST /v1/scan", "{}", "X-Api-Key", scanToken)
	wantReply(t, r, rateLimited)
	if r.header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	must(t, h.scanAs(adminToken))
}
