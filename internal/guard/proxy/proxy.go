// Package proxy stands between an MCP host and a server. It applies guard.MCP to all that the server
// sends, and relays the rest untouched.
//
// It relays raw JSON-RPC messages and holds no session of its own, so the two ends agree on a revision
// between themselves, and a method that is not known here still works. Every call gets one answer,
// even if the server dies, stalls or sends what cannot be read.
package proxy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// MaxMessage is the size of the largest message, as in the SDK.
	MaxMessage = mcp.DefaultMaxLineLength
	// scanTimeout bounds the scan of one message, which those behind it wait for.
	scanTimeout = 30 * time.Second
	// drainTimeout is how long calls may still be answered after the host has closed its side.
	drainTimeout = 5 * time.Second
	// backlog is how many messages may wait for a server that is not reading.
	backlog = 1024
)

// A Server is the connection to an MCP server. Close ends the server too, if it is our process.
type Server interface {
	// Read returns the next message. After an *unreadable error it can be called again.
	Read(ctx context.Context) (jsonrpc.Message, error)
	// Write sends a message. For a call, ctx lasts until it is answered or given up.
	// Calls of Write do not overlap.
	Write(ctx context.Context, msg jsonrpc.Message) error
	Close() error
}

// unreadable is a message that may have been an answer. Its id is not valid if it cannot be told.
type unreadable struct {
	id    jsonrpc.ID
	cause string
}

func (u *unreadable) Error() string { return u.cause }

// A failure says in our own words why a call has no answer, so it is fit for a notice.
type failure string

func (f failure) Error() string { return string(f) }

// Proxy holds the settings of a relay.
type Proxy struct {
	Guard guard.Guard
	// Timeout is how long a call may go without an answer or progress. Zero is for ever.
	Timeout time.Duration
	// Log takes a line for each thing that is withheld.
	Log io.Writer
}

type outgoing struct {
	ctx context.Context
	msg jsonrpc.Message
}

type relay struct {
	Proxy
	policy *guard.MCP
	host   mcp.Connection
	server Server
	queue  chan outgoing

	mu    sync.Mutex
	calls map[jsonrpc.ID]*call
	asked map[jsonrpc.ID]bool // the server's requests that the host has yet to answer
	// unanswered counts the calls, less subscriptions, whose answer is not yet written.
	unanswered sync.WaitGroup
}

// Run relays until the host closes in, the server ends or ctx is done. It closes the server.
func (p Proxy) Run(ctx context.Context, in io.Reader, out io.Writer, server Server) error {
	defer server.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	host, err := (&mcp.IOTransport{Reader: io.NopCloser(in), Writer: keepOpen{out}}).Connect(ctx)
	if err != nil {
		return err
	}
	defer host.Close()
	r := &relay{
		Proxy: p, host: host, server: server, queue: make(chan outgoing, backlog),
		calls: map[jsonrpc.ID]*call{}, asked: map[jsonrpc.ID]bool{},
	}
	r.policy = &guard.MCP{Guard: p.Guard, Log: r.withheld}

	ended := make(chan error, 2)
	go r.send(ctx)
	go func() { ended <- r.readHost(ctx) }()
	go func() { ended <- r.readServer(ctx) }()
	select {
	case err = <-ended:
	case <-ctx.Done():
	}
	if ctx.Err() != nil { // A signal is how many hosts say goodbye.
		return nil
	}
	return err
}

type keepOpen struct{ io.Writer }

func (keepOpen) Close() error { return nil }

func (r *relay) logf(format string, args ...any) {
	fmt.Fprintln(r.Log, "promptsieve:", text.Spell(fmt.Appendf(nil, format, args...)))
}

func (r *relay) withheld(j guard.Judgement, name string) {
	if name != "" {
		name = fmt.Sprintf(" %.64q", name)
	}
	r.logf("withheld the %s%s: %s (%s)", j.What, name, j.Verdict, j.Why)
}

func (r *relay) readHost(ctx context.Context) error {
	for {
		msg, err := r.host.Read(ctx)
		if errors.Is(err, io.EOF) {
			r.drain(ctx)
			return nil
		} else if err != nil {
			return fmt.Errorf("the host sent what is not an MCP message of at most %d MiB: %w", MaxMessage>>20, err)
		}
		r.fromHost(ctx, msg)
	}
}

func (r *relay) drain(ctx context.Context) {
	drained := make(chan struct{})
	go func() { r.unanswered.Wait(); close(drained) }()
	select {
	case <-drained:
	case <-ctx.Done():
	case <-time.After(drainTimeout):
	}
	r.failAll(ctx, "the host closed the connection before the server answered", true)
}

func (r *relay) fromHost(ctx context.Context, msg jsonrpc.Message) {
	switch m := msg.(type) {
	case *jsonrpc.Response:
		r.setAsked(m.ID, false)
	case *jsonrpc.Request:
		params := guard.ObjectOf(m.Params)
		if m.IsCall() {
			callCtx := r.open(ctx, m, params)
			if notice := r.policy.Refuses(params.String("name")); notice != "" && m.Method == "tools/call" {
				r.fail(ctx, m.ID, func(*call) string { return notice })
			} else if !r.enqueue(callCtx, m) {
				r.failFor(ctx, m.ID, "the server has stopped reading")
			}
			return
		}
		if m.Method == "notifications/cancelled" {
			if c := r.take(idOf(params["requestId"])); c != nil {
				r.finish(c)
			}
		}
	}
	r.enqueue(ctx, msg)
}

func (r *relay) enqueue(ctx context.Context, msg jsonrpc.Message) bool {
	select {
	case r.queue <- outgoing{ctx, msg}:
		return true
	default:
		return false
	}
}

// send writes to the server in order, apart from the readers, so that a full pipe holds up neither.
func (r *relay) send(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case o := <-r.queue:
			err := r.server.Write(o.ctx, o.msg)
			if err == nil || o.ctx.Err() != nil {
				continue
			}
			r.logf("a message did not reach the server: %v", err)
			if m, ok := o.msg.(*jsonrpc.Request); ok && m.IsCall() {
				r.failFor(ctx, m.ID, "the server could not be reached")
			}
		}
	}
}

func (r *relay) readServer(ctx context.Context) error {
	for {
		msg, err := r.server.Read(ctx)
		switch u, skipped := errors.AsType[*unreadable](err); {
		case err == nil:
			r.fromServer(ctx, msg)
		case skipped && u.id.IsValid():
			r.failFor(ctx, u.id, u.cause)
		case skipped:
			r.logf("dropped a message: %s", u.cause)
			r.failAll(ctx, u.cause, false)
		default:
			r.failAll(ctx, "the server ended before it answered", true)
			return fmt.Errorf("the MCP server ended: %w", err)
		}
	}
}

func (r *relay) fromServer(ctx context.Context, msg jsonrpc.Message) {
	scan, cancel := context.WithTimeout(ctx, scanTimeout)
	defer cancel()
	switch m := msg.(type) {
	case *jsonrpc.Response:
		// An answer to no call is dropped: there is no telling what a host would take it for.
		if c := r.take(m.ID); c != nil {
			r.toHost(ctx, r.screen(scan, c, m))
			r.finish(c)
		}
	case *jsonrpc.Request:
		subject := guard.Notification
		if m.IsCall() {
			subject = guard.Request
		}
		r.observe(m)
		if j := r.policy.Judge(scan, subject, m.Params); j.Safe() {
			r.toHost(ctx, m)
		} else if m.IsCall() {
			r.setAsked(m.ID, false)
			r.enqueue(ctx, errorResponse(m.ID, j.Notice()))
		}
	}
}

// screen returns the answer that the host gets.
func (r *relay) screen(ctx context.Context, c *call, m *jsonrpc.Response) *jsonrpc.Response {
	switch e := m.Error.(type) { //nolint:errorlint // A transport's own error may wrap the server's.
	case nil:
		if guard.ObjectOf(m.Result) == nil {
			return c.withhold(m.ID, r.notice(c, causeMalformed))
		}
		result, notice := r.policy.Result(ctx, c.method, m.Result)
		if notice != "" {
			return errorResponse(m.ID, notice)
		}
		return &jsonrpc.Response{ID: m.ID, Result: result}
	case *jsonrpc.Error:
		if notice := r.policy.Error(ctx, e.Message, e.Data); notice != "" {
			e = &jsonrpc.Error{Code: e.Code, Message: notice}
		}
		return &jsonrpc.Response{ID: m.ID, Error: e}
	case failure:
		return c.withhold(m.ID, r.notice(c, string(e)))
	}
	return c.withhold(m.ID, r.notice(c, causeMalformed))
}

const causeMalformed = "the server's answer was malformed"

var causeTooLarge = fmt.Sprintf("the server sent a message of more than %d MiB", MaxMessage>>20)

// toHost ignores a failed write: the host has gone, and its reader ends the relay.
func (r *relay) toHost(ctx context.Context, msg jsonrpc.Message) { _ = r.host.Write(ctx, msg) }

func errorResponse(id jsonrpc.ID, notice string) *jsonrpc.Response {
	return &jsonrpc.Response{ID: id, Error: &jsonrpc.Error{Code: guard.InternalError, Message: notice}}
}

// request returns a message of our own. Without a valid id it is a notification.
func request(id jsonrpc.ID, method string, params map[string]any) *jsonrpc.Request {
	raw, _ := json.Marshal(params) // They hold only strings and numbers.
	return &jsonrpc.Request{ID: id, Method: method, Params: raw}
}

// idOf returns the id that value spells, or one that is not valid.
func idOf(value []byte) jsonrpc.ID {
	var v any
	dec := json.NewDecoder(bytes.NewReader(value))
	dec.UseNumber()
	_ = dec.Decode(&v)
	id, _ := jsonrpc.MakeID(v)
	return id
}
