package remote

import (
	"context"
	"fmt"
	"strings"

	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Rules returns the server's live rule set.
func (c *Client) Rules(ctx context.Context) (*pb.GetRulesResponse, error) {
	response, err := c.api.GetRules(ctx, &pb.GetRulesRequest{})
	if err != nil {
		return nil, c.failure(err)
	}
	return response, nil
}

// Reload asks the server for a new rule set. If it is refused the error lists each fault on a line.
func (c *Client) Reload(ctx context.Context, request *pb.ReloadRulesRequest) (*pb.ReloadRulesResponse, error) {
	response, err := c.api.ReloadRules(ctx, request)
	if err == nil {
		return response, nil
	}
	for _, detail := range status.Convert(err).Details() {
		if faults, ok := detail.(*pb.RuleErrors); ok {
			return nil, refusal(faults)
		}
	}
	return nil, c.failure(err)
}

func refusal(faults *pb.RuleErrors) error {
	var lines []string
	for _, e := range faults.GetErrors() {
		fault := rules.Error{File: e.GetFile(), Line: int(e.GetLine()), Column: int(e.GetColumn()), Message: e.GetMessage()}
		lines = append(lines, fault.Error())
	}
	if n := faults.GetOmitted(); n > 0 {
		lines = append(lines, fmt.Sprintf("and %d more, which `scanserver rules check` prints", n))
	}
	return fmt.Errorf("the server refused the rules, and keeps its old ones:\n%s", strings.Join(lines, "\n"))
}
