package remote

import (
	"context"
	"fmt"

	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// CheckCall judges proposed calls by the conversation before them, and returns a result for each.
func (c *Client) CheckCall(ctx context.Context, messages []calls.Message, proposed []calls.Call) ([]calls.Result, error) {
	response, err := c.api.CheckCall(ctx, wire.CallRequest(messages, proposed))
	if err != nil {
		return nil, c.failure(err)
	}
	if n := len(response.GetResults()); n != len(proposed) {
		return nil, fmt.Errorf("server %s: %d results for %d calls", c.addr, n, len(proposed))
	}
	c.answeredBy(response.GetRulesetVersion())
	results := make([]calls.Result, len(proposed))
	for i, r := range response.GetResults() {
		results[i] = wire.EngineCallResult(r)
	}
	return results, nil
}
