package server

import (
	"context"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/quarantine"
)

func (s quarantineService) ListPassages(ctx context.Context, req *pb.ListPassagesRequest) (*pb.ListPassagesResponse, error) {
	g, err := s.store.Groups(ctx, req.GetSource(), req.GetPageToken(), int(req.GetPageSize()))
	if err != nil {
		return nil, err
	}
	resp := &pb.ListPassagesResponse{NextPageToken: g.Next, Backlog: g.Backlog}
	for _, group := range g.Groups {
		resp.Groups = append(resp.Groups, groupMessage(group))
	}
	return resp, nil
}

func (s quarantineService) CreateAllowance(ctx context.Context, req *pb.CreateAllowanceRequest) (*pb.CreateAllowanceResponse, error) {
	a, backlog, err := s.store.Allow(ctx, quarantine.Allowance{
		Passage: req.GetPassage(), Fingerprint: req.GetFingerprint(), Source: req.GetSource(), Reason: req.GetReason(), Actor: callOf(ctx).caller,
	})
	if err != nil {
		return nil, err
	}
	return &pb.CreateAllowanceResponse{Allowance: allowanceMessage(a), Backlog: backlog}, nil
}

func (s quarantineService) ListAllowances(ctx context.Context, req *pb.ListAllowancesRequest) (*pb.ListAllowancesResponse, error) {
	before, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	all, next, err := s.store.Allowances(ctx, quarantine.AllowanceQuery{
		Source: req.GetSource(), Search: req.GetSearch(), Revoked: req.GetRevoked(), Before: before, Size: int(req.GetPageSize()),
	})
	if err != nil {
		return nil, err
	}
	resp := &pb.ListAllowancesResponse{NextPageToken: next.String()}
	for _, a := range all {
		resp.Allowances = append(resp.Allowances, allowanceMessage(a))
	}
	return resp, nil
}

func (s quarantineService) RevokeAllowance(ctx context.Context, req *pb.RevokeAllowanceRequest) (*pb.RevokeAllowanceResponse, error) {
	a, backlog, err := s.store.Revoke(ctx, quarantine.ParseID(req.GetId()), callOf(ctx).caller)
	if err != nil {
		return nil, err
	}
	return &pb.RevokeAllowanceResponse{Allowance: allowanceMessage(a), Backlog: backlog}, nil
}
