package proxy

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/promptsieve/promptsieve/internal/testservices"
)

type place struct {
	Region string `json:"region"`
}

func addEcho(server *mcp.Server, name, description string) {
	schema := json.RawMessage(`{"type":"object","properties":{"region":{"type":"string","x-mcp-header":"Region"}}}`)
	mcp.AddTool(server, &mcp.Tool{Name: name, Description: description, InputSchema: schema},
		func(_ context.Context, _ *mcp.CallToolRequest, in place) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: in.Region}}}, nil, nil
		})
}

var bearer = http.Header{"Authorization": {"Bearer t"}}

// serveSDK serves the SDK's server, in the new revision if it is stateless.
func serveSDK(t *testing.T, options mcp.StreamableHTTPOptions) (*mcp.Server, string) {
	server := mcp.NewServer(&mcp.Implementation{Name: "museum", Version: "1"}, &mcp.ServerOptions{Instructions: attack, PageSize: 1})
	addEcho(server, "echo", "Repeats a region's name.")
	addEcho(server, "notes", attack)
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &options)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != bearer.Get("Authorization") || r.Header.Get("Mcp-Session-Id") != "" && r.Header.Get(versionHeader) == "" {
			http.Error(w, attack, http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(web.Close)
	return server, web.URL
}

func TestBetweenTheSDKsClientAndServer(t *testing.T) {
	for name, options := range map[string]mcp.StreamableHTTPOptions{
		"a session": {}, "a session in JSON": {JSONResponse: true}, "stateless": {Stateless: true},
	} {
		t.Run(name, func(t *testing.T) {
			server, url := serveSDK(t, options)
			h, changed := relayTo(t, must(Dial(url, bearer, io.Discard)), 0), make(chan struct{}, 1000)
			client := mcp.NewClient(&mcp.Implementation{Name: "host", Version: "1"}, &mcp.ClientOptions{
				ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { changed <- struct{}{} },
			})
			session := must(client.Connect(t.Context(), &mcp.IOTransport{Reader: h.out, Writer: h.in}, nil))
			defer session.Close()
			if hello := session.InitializeResult(); hello.Instructions != "" || (hello.ProtocolVersion == statelessRevision) != options.Stateless {
				t.Errorf("the client got %+v", hello)
			}
			wantTools := func(want ...string) {
				var names []string
				for tool, err := range session.Tools(t.Context(), nil) {
					names = append(names, must(tool, err).Name)
				}
				if !slices.Equal(names, want) {
					t.Errorf("the tools are %q, want %q", names, want)
				}
			}
			wantTools("echo")
			for region, want := range map[string]string{"north": "north", "Zürich": "Zürich", attack: "[promptsieve withheld this tool result: it appears to hold a prompt injection.]"} {
				result := must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: "echo", Arguments: place{region}}))
				if got := result.Content[0].(*mcp.TextContent).Text; got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
			// The stream for changes opens in the background, so the change is repeated until it is heard of.
			if err := testservices.Await(func() error {
				addEcho(server, "echo", attack)
				select {
				case <-changed:
					return nil
				case <-time.After(100 * time.Millisecond):
					return fmt.Errorf("no change was heard of: %s", h.log)
				}
			}); err != nil {
				t.Fatal(err)
			}
			wantTools()
		})
	}
}

func TestList(t *testing.T) {
	for _, stateless := range []bool{false, true} {
		_, url := serveSDK(t, mcp.StreamableHTTPOptions{Stateless: stateless})
		var names []string
		for _, item := range must(List(t.Context(), must(Dial(url, bearer, io.Discard)), time.Minute, "1")) {
			names = append(names, fmt.Sprint(item.Name, " ", strings.Contains(string(item.Content), attack)))
		}
		if want := []string{"instructions true", "serverInfo false", "tools/echo false", "tools/notes true"}; !slices.Equal(names, want) {
			t.Errorf("got %q, want %q", names, want)
		}
	}
}

func TestBadHTTPAnswersGetANotice(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"HTTP status 401, so it needs a token": func(w http.ResponseWriter, _ *http.Request) { http.Error(w, attack, http.StatusUnauthorized) },
		"HTTP status 500":                      func(w http.ResponseWriter, _ *http.Request) { http.Error(w, attack, http.StatusInternalServerError) },
		"does not speak MCP":                   func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>", attack) },
		"could not be reached":                 func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"withheld this error": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"jsonrpc":"2.0","id":null,"error":{"code":-32000,"message":"`+attack+`"}}`, http.StatusBadRequest)
		},
		"the server ended before it answered": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, answer(1, textResult(strings.Repeat("x", MaxMessage))))
		},
		"malformed": func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Type", eventStream) },
		"did not answer within": func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		},
	} {
		t.Run(want, func(t *testing.T) {
			web := httptest.NewServer(handler)
			t.Cleanup(web.Close)
			timeout := time.Minute
			if want == "did not answer within" {
				timeout = 50 * time.Millisecond
			}
			h := relayTo(t, must(Dial(web.URL, nil, io.Discard)), timeout)
			h.call(1, "tools/call", nil)
			h.expect(`"id":1`, want)
		})
	}
}
