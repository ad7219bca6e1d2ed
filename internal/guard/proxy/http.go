package proxy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/text"
)

// notifyTimeout bounds the sending of a message that has no answer, which those behind it wait for.
const notifyTimeout = 10 * time.Second

// A remote is a server on Streamable HTTP. The SDK's connection does the streams, sessions and
// resuming. It leaves three things to the SDK's client, which a relay does not have, and so they are
// done here: the version header of a session, the stream for what a server sends unasked, and the
// headers that repeat a call's arguments.
type remote struct {
	conn     mcp.Connection
	endpoint *url.URL
	header   http.Header
	log      io.Writer
	ctx      context.Context // ends with Close
	cancel   context.CancelFunc
	incoming chan jsonrpc.Message
	failed   error // set before incoming's reader gives up
	ended    chan struct{}

	version atomic.Value // of a session, once it is initialized
	watched sync.Map     // the method of each open call whose answer matters here, by id
	tools   sync.Map     // each tool's schema, by name
}

// Dial returns the server at an HTTP address. Each request gets header.
func Dial(address string, header http.Header, log io.Writer) (Server, error) {
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" {
		return nil, errors.New("--url must be an address that starts with https:// or http://")
	}
	s := &remote{endpoint: endpoint, header: header, log: log, incoming: make(chan jsonrpc.Message), ended: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	if s.conn, err = (&mcp.StreamableClientTransport{Endpoint: address, HTTPClient: &http.Client{Transport: s}}).Connect(s.ctx); err != nil {
		return nil, err
	}
	go s.receive()
	return s, nil
}

func (s *remote) Close() error {
	s.cancel()
	return s.conn.Close()
}

func (s *remote) Read(ctx context.Context) (jsonrpc.Message, error) {
	select {
	case msg := <-s.incoming:
		return msg, nil
	case <-s.ended:
		return nil, s.failed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *remote) deliver(msg jsonrpc.Message) {
	select {
	case s.incoming <- msg:
	case <-s.ctx.Done():
	}
}

func (s *remote) receive() {
	defer close(s.ended)
	for {
		msg, err := s.conn.Read(s.ctx)
		if err != nil {
			s.failed = withoutAddress(err)
			return
		}
		m, isAnswer := msg.(*jsonrpc.Response)
		if isAnswer && m.ID == listenID {
			time.AfterFunc(time.Second, s.listen) // The server closed the stream.
			continue
		}
		if isAnswer {
			switch method, _ := s.watched.LoadAndDelete(m.ID); method {
			case "initialize":
				s.version.Store(guard.ObjectOf(m.Result).String("protocolVersion"))
			case "tools/list":
				s.noteTools(m.Result)
			}
		}
		s.deliver(msg)
	}
}

// withoutAddress drops the URL from an error, as its query may hold a key.
func withoutAddress(err error) error {
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}

// What a context tells RoundTrip.
type (
	listenKey  struct{}
	headersKey struct{}
)

var listenID = idOf([]byte(`"promptsieve-listen"`))

// listen opens a session's standalone stream. To the SDK it is a call, which RoundTrip makes a GET.
// An error means that the server offers no such stream.
func (s *remote) listen() {
	_ = s.conn.Write(context.WithValue(s.ctx, listenKey{}, true), request(listenID, "listen", nil))
}

// Write does not wait for a call, whose answer may come only with the response's header.
func (s *remote) Write(ctx context.Context, msg jsonrpc.Message) error {
	m, _ := msg.(*jsonrpc.Request)
	if m != nil && m.IsCall() {
		if m.Method == "initialize" || m.Method == "tools/list" {
			s.watched.Store(m.ID, m.Method)
		}
		go s.call(ctx, m)
		return nil
	}
	if m != nil && m.Method == "notifications/cancelled" && s.version.Load() == nil {
		return nil // Without a session, closing a call's stream is what cancels it.
	}
	ctx, cancel := context.WithTimeout(ctx, notifyTimeout)
	defer cancel()
	err := s.conn.Write(ctx, msg)
	if m != nil && m.Method == "notifications/initialized" {
		go s.listen()
	}
	return withoutAddress(err)
}

// call sends a call. If HTTP refuses it, that becomes its answer.
func (s *remote) call(ctx context.Context, m *jsonrpc.Request) {
	err := s.conn.Write(context.WithValue(ctx, headersKey{}, s.headersOf(m)), m)
	if err == nil || ctx.Err() != nil {
		return
	}
	s.watched.Delete(m.ID)
	answer := &jsonrpc.Response{ID: m.ID}
	if r, ok := errors.AsType[*refusal](err); ok {
		answer.Error = r.answer()
	} else {
		fmt.Fprintln(s.log, "promptsieve:", text.Snippet([]byte(withoutAddress(err).Error())))
		answer.Error = failure("the server could not be reached, or does not speak MCP")
	}
	s.deliver(answer)
}

// A refusal is an HTTP error, with the JSON-RPC error in its body if there is one.
type refusal struct {
	status int
	Body   *jsonrpc.Error `json:"error"`
}

func (r *refusal) Error() string {
	return fmt.Sprintf("the server answered with HTTP status %d", r.status)
}

func (r *refusal) answer() error {
	switch {
	case r.status == http.StatusUnauthorized:
		return failure(r.Error() + ", so it needs a token in --header")
	case r.Body != nil && r.Body.Code != 0:
		return r.Body
	}
	return failure(r.Error())
}

// RoundTrip completes the SDK's requests, and bounds their answers.
func (s *remote) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	if req.URL.Scheme == s.endpoint.Scheme && req.URL.Host == s.endpoint.Host { // A redirect must not take a token elsewhere.
		for name, values := range s.header {
			req.Header[name] = values
		}
	}
	if version, _ := s.version.Load().(string); version != "" && req.Header.Get(versionHeader) == "" {
		req.Header.Set(versionHeader, version)
	}
	headers, _ := req.Context().Value(headersKey{}).(map[string]string)
	for name, value := range headers {
		req.Header.Set(name, value)
	}
	sent := req.Method == http.MethodPost
	if sent && req.Context().Value(listenKey{}) != nil {
		req.Method, req.Body, req.GetBody, req.ContentLength = http.MethodGet, nil, nil, 0
		req.Header.Del("Content-Type")
		req.Header.Set("Accept", eventStream)
	}

	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	kind, _, _ := mime.ParseMediaType(resp.Header.Get("Content-Type"))
	if kind != eventStream || resp.StatusCode >= http.StatusMultipleChoices { // The SDK bounds only events.
		resp.Body = http.MaxBytesReader(nil, resp.Body, MaxMessage)
	}
	// The SDK would end a whole session for one refused message. Only a session that is gone should.
	gone := resp.StatusCode == http.StatusNotFound && req.Method == http.MethodPost && req.Header.Get("Mcp-Session-Id") != ""
	noStream := req.Method == http.MethodGet && kind != eventStream && resp.StatusCode < http.StatusMultipleChoices
	if sent && (resp.StatusCode >= http.StatusBadRequest && !gone || noStream) {
		defer resp.Body.Close()
		r := &refusal{status: resp.StatusCode}
		_ = json.NewDecoder(resp.Body).Decode(r) // Most bodies are not JSON-RPC.
		return nil, r
	}
	return resp, nil
}

const (
	versionHeader = "Mcp-Protocol-Version"
	eventStream   = "text/event-stream"
)
