package proxy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// The revisions that a review speaks: the last with sessions, and the first without.
const sessionRevision, statelessRevision = "2025-11-25", "2026-07-28"

// The limits of a review, which end that of a server whose pages never do.
const maxPages, maxListed = 1000, 4 * MaxMessage

// An Item is one thing that a server tells a host about itself.
type Item struct {
	// Name is like a path: instructions, or tools/NAME. The server chose part of it.
	Name    string
	Kind    rules.Kind
	Content []byte
}

// List returns a server's instructions and description, and the entries of its lists. It calls no
// tool and reads no resource. Each call may take timeout, if that is not zero. It closes the server.
func List(ctx context.Context, server Server, timeout time.Duration, version string) ([]Item, error) {
	defer server.Close()
	c := &client{server: server, timeout: timeout}
	info := map[string]any{"name": "promptsieve", "version": version}
	// A server may keep tools from a client that could not answer their requests.
	capabilities := map[string]any{"sampling": struct{}{}, "elicitation": struct{}{}, "roots": struct{}{}}

	hello, err := c.call(ctx, "initialize", map[string]any{"protocolVersion": sessionRevision, "capabilities": capabilities, "clientInfo": info})
	if err == nil {
		err = server.Write(ctx, request(jsonrpc.ID{}, "notifications/initialized", map[string]any{}))
	} else if _, refused := errors.AsType[*jsonrpc.Error](err); refused {
		c.params = map[string]any{"_meta": map[string]any{
			mcp.MetaKeyProtocolVersion: statelessRevision, mcp.MetaKeyClientInfo: info, mcp.MetaKeyClientCapabilities: capabilities,
		}}
		hello, err = c.call(ctx, "server/discover", map[string]any{})
	}
	if err != nil {
		return nil, err
	}

	var items []Item
	if instructions := hello["instructions"]; instructions != nil {
		items = append(items, Item{"instructions", guard.Instructions.Kind, []byte(cmp.Or(hello.String("instructions"), string(instructions)))})
	}
	description := hello["serverInfo"]
	if description == nil {
		description = guard.ObjectOf(hello["_meta"])[guard.ServerInfoKey]
	}
	items = append(items, Item{"serverInfo", guard.ServerInfo.Kind, indented(description)})
	for _, list := range guard.Lists {
		if !offers(guard.ObjectOf(hello["capabilities"]), list) {
			continue
		}
		if items, err = c.appendList(ctx, items, list); err != nil {
			return nil, err
		}
	}
	return items, nil
}

// offers reports whether a server's capabilities include a list.
func offers(capabilities guard.Object, list guard.List) bool {
	switch list.Key {
	case "tasks": // They are a client's own.
		return false
	case "skills":
		return guard.ObjectOf(capabilities["extensions"])["io.modelcontextprotocol/skills"] != nil
	case "resourceTemplates":
		return capabilities["resources"] != nil
	}
	return list.Key == "tools" || capabilities[list.Key] != nil // Hosts ask for tools in any case.
}

func indented(v jsontext.Value) []byte {
	v = v.Clone()
	_ = v.Indent(jsontext.WithIndent("  ")) // If it cannot be, it is scanned as it stands.
	return v
}

// A client makes one call at a time.
type client struct {
	server        Server
	timeout       time.Duration
	params        map[string]any // what every call carries
	calls, listed int
}

func (c *client) appendList(ctx context.Context, items []Item, list guard.List) ([]Item, error) {
	for params := (map[string]any{}); c.calls < maxPages && c.listed < maxListed; {
		page, err := c.call(ctx, list.Method, params)
		if e, ok := errors.AsType[*jsonrpc.Error](err); ok && e.Code == jsonrpc.CodeMethodNotFound && params["cursor"] == nil {
			return items, nil
		} else if err != nil {
			return nil, err
		}
		var entries []jsontext.Value
		if json.Unmarshal(page[list.Key], &entries, guard.Lenient) != nil {
			return nil, fmt.Errorf("%s: %s", list.Method, causeMalformed)
		}
		for _, entry := range entries {
			o := guard.ObjectOf(entry)
			name := fmt.Sprintf("%s/%.100s", list.Key, cmp.Or(o.String("name"), o.String("uri"), "unnamed"))
			items, c.listed = append(items, Item{name, list.Entry.Kind, indented(entry)}), c.listed+len(entry)
		}
		if params["cursor"] = page.String("nextCursor"); params["cursor"] == "" {
			return items, nil
		}
	}
	return nil, fmt.Errorf("%s: the server lists more than %d pages or %d MiB", list.Method, maxPages, maxListed>>20)
}

func (c *client) call(ctx context.Context, method string, params map[string]any) (guard.Object, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if c.timeout > 0 {
		ctx, cancel = context.WithTimeoutCause(ctx, c.timeout, fmt.Errorf("the server did not answer within %s", c.timeout))
		defer cancel()
	}
	defer context.AfterFunc(ctx, func() { c.server.Close() })() // Nothing else ends a read from a pipe.

	c.calls++
	maps.Copy(params, c.params)
	result, err := c.exchange(ctx, request(idOf([]byte(strconv.Itoa(c.calls))), method, params))
	if e, ok := errors.AsType[*jsonrpc.Error](err); ok {
		e.Message = text.Snippet([]byte(e.Message))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", method, cmp.Or(context.Cause(ctx), err))
	}
	return result, nil
}

func (c *client) exchange(ctx context.Context, call *jsonrpc.Request) (guard.Object, error) {
	_ = c.server.Write(ctx, call) // If the server has gone, Read says how.
	for {
		msg, err := c.server.Read(ctx)
		if _, skipped := errors.AsType[*unreadable](err); skipped {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("the MCP server ended: %w", err)
		}
		switch m := msg.(type) {
		case *jsonrpc.Request:
			if m.IsCall() {
				_ = c.server.Write(ctx, &jsonrpc.Response{ID: m.ID, Error: &jsonrpc.Error{Code: jsonrpc.CodeMethodNotFound, Message: "This client only lists."}})
			}
		case *jsonrpc.Response:
			switch result := guard.ObjectOf(m.Result); {
			case m.ID != call.ID:
			case m.Error == nil && result == nil:
				return nil, failure(causeMalformed)
			default:
				return result, m.Error
			}
		}
	}
}
