package proxy

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/promptsieve/promptsieve/internal/guard"
)

// A call is the host's, and waits for the server's answer. Whoever takes it from the table answers it.
type call struct {
	method string
	// typed says that results need a resultType, as from revision 2026-07-28.
	typed    bool
	progress []byte // its progress token
	timer    *time.Timer
	cancel   context.CancelFunc
}

// listens reports whether the call is a subscription, whose answer is its end.
func (c *call) listens() bool { return c.method == "subscriptions/listen" }

// withhold returns the answer that gives a notice.
func (c *call) withhold(id jsonrpc.ID, notice string) *jsonrpc.Response {
	if guard.ResultOf(c.method) == guard.ToolResult {
		return &jsonrpc.Response{ID: id, Result: guard.ErrorResult(notice, c.typed)}
	}
	return errorResponse(id, notice)
}

// open records a call, and returns the context that lasts until it is finished.
func (r *relay) open(ctx context.Context, m *jsonrpc.Request, params guard.Object) context.Context {
	if old := r.take(m.ID); old != nil { // The host has used an id twice.
		r.finish(old)
	}
	meta := guard.ObjectOf(params["_meta"])
	callCtx, cancel := context.WithCancel(ctx)
	c := &call{method: m.Method, typed: meta[mcp.MetaKeyProtocolVersion] != nil, progress: meta["progressToken"], cancel: cancel}

	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls[m.ID] = c
	if !c.listens() {
		r.unanswered.Add(1)
		if r.Timeout > 0 && m.Method != "tasks/result" { // That waits for as long as its task runs.
			c.timer = time.AfterFunc(r.Timeout, func() { r.expire(ctx, m.ID, c) })
		}
	}
	return callCtx
}

// expire gives up on a call, unless the server is waiting for the host, and so perhaps for a person.
func (r *relay) expire(ctx context.Context, id jsonrpc.ID, c *call) {
	r.mu.Lock()
	open, waiting := r.calls[id] == c, len(r.asked) > 0
	if open && waiting {
		c.timer.Reset(r.Timeout)
	}
	r.mu.Unlock()
	if open && !waiting {
		r.failFor(ctx, id, fmt.Sprintf("the server did not answer within %s", r.Timeout))
		r.enqueue(ctx, request(jsonrpc.ID{}, "notifications/cancelled", map[string]any{"requestId": id.Raw(), "reason": "timeout"}))
	}
}

// observe notes what a server's request or notification says about its being alive.
func (r *relay) observe(m *jsonrpc.Request) {
	switch {
	case m.IsCall():
		r.setAsked(m.ID, true)
	case m.Method == "notifications/cancelled":
		r.setAsked(idOf(guard.ObjectOf(m.Params)["requestId"]), false)
	case m.Method == "notifications/progress":
		token := guard.ObjectOf(m.Params)["progressToken"]
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, c := range r.calls {
			if c.timer != nil && token != nil && bytes.Equal(c.progress, token) {
				c.timer.Reset(r.Timeout)
			}
		}
	}
}

func (r *relay) setAsked(id jsonrpc.ID, open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if open {
		r.asked[id] = true
	} else {
		delete(r.asked, id)
	}
}

// take removes a call from the table, or returns nil. The caller must finish it.
func (r *relay) take(id jsonrpc.ID) *call {
	r.mu.Lock()
	defer r.mu.Unlock()
	c := r.calls[id]
	delete(r.calls, id)
	return c
}

func (r *relay) finish(c *call) {
	c.cancel()
	if c.timer != nil {
		c.timer.Stop()
	}
	if !c.listens() {
		r.unanswered.Done()
	}
}

// fail answers a call with a notice, unless it has been answered.
func (r *relay) fail(ctx context.Context, id jsonrpc.ID, notice func(*call) string) {
	if c := r.take(id); c != nil {
		r.toHost(ctx, c.withhold(id, notice(c)))
		r.finish(c)
	}
}

func (r *relay) failFor(ctx context.Context, id jsonrpc.ID, cause string) {
	r.fail(ctx, id, func(c *call) string { return r.notice(c, cause) })
}

// failAll fails every open call, and subscriptions too if asked to.
func (r *relay) failAll(ctx context.Context, cause string, subscriptions bool) {
	var ids []jsonrpc.ID
	r.mu.Lock()
	for id, c := range r.calls {
		if subscriptions || !c.listens() {
			ids = append(ids, id)
		}
	}
	r.mu.Unlock()
	for _, id := range ids {
		r.failFor(ctx, id, cause)
	}
}

// notice logs why a call has no answer to give, and returns the notice.
func (r *relay) notice(c *call, cause string) string {
	r.logf("%.64s failed: %s", c.method, cause)
	return guard.ResultOf(c.method).Withheld(cause)
}
