package server

import (
	"context"
	"encoding/hex"
	"errors"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// quarantineService is promptsieve.v1.QuarantineService. It only translates: the store has the logic.
type quarantineService struct {
	pb.UnimplementedQuarantineServiceServer
	*Server
}

func (s *Server) openStore(ctx context.Context) (_ *quarantine.Store, err error) {
	cfg := quarantine.Config{URL: s.cfg.DB, Mode: s.cfg.GateMode, Rescan: s.rescan, Meter: s.telemetry.metrics.meter}
	if cfg.URL == "" {
		if cfg.Dir, err = DataDir(s.cfg.DataDir); err != nil {
			return nil, err
		}
	}
	return quarantine.Open(ctx, cfg)
}

// rescan is the store's scan. It belongs to no call, and the store makes one at a time.
func (s *Server) rescan(ctx context.Context, cfg engine.Config, content []byte) engine.Result {
	cfg.Limits = s.cfg.Limits.Engine
	return engine.Scan(ctx, s.rules.set(), cfg, content)
}

func (s quarantineService) Gate(ctx context.Context, req *pb.GateRequest) (*pb.GateResponse, error) {
	callOf(ctx).claim.EndTurn() // The store comes first, and may be slow.
	j, err := newJob(req.GetField(), &pb.ScanOptions{Depth: req.GetDepth(), Sanitize: true, IncludePassages: true, Source: req.GetSource()})
	if e, ok := errors.AsType[*wire.EnumError](err); ok && e.Field == "depth" {
		return nil, badField("depth", err.Error())
	} else if err != nil {
		return nil, badSubject(err, "field", "")
	}
	j.cfg.Crawled = true
	page := quarantine.Page{Source: req.GetSource(), URL: req.GetUrl(), Content: j.content, Config: j.cfg, IsText: j.sanitized == wire.AsText}
	a, err := s.store.Gate(ctx, page, func() (engine.Result, string) {
		set := s.rules.set()
		return s.scan(ctx, set, j.cfg, j.content), set.Version
	})
	if err == nil && a.Result.Extracted { // Its text may be far longer than the request.
		err = callOf(ctx).claim.Result(int64(len(a.Text)))
	}
	if err != nil {
		return nil, err
	}
	resp := &pb.GateResponse{
		Admit: a.Admit, Sha256: hex.EncodeToString(a.TextDigest), EntryId: a.Entry.String(),
		Reason: gateReasons[a.Reason], Mode: modes[a.Mode], RulesetVersion: a.RulesetVersion,
	}
	if a.Mode != quarantine.Off {
		resp.Result = wire.Result(j.cfg.Name, a.Result, wire.Nowhere)
		for _, f := range resp.GetResult().GetFindings() {
			f.Passage = "" // Only the store asked for it.
		}
	}
	switch {
	case !a.Admit:
	case page.IsText:
		resp.Sanitized = &pb.GateResponse_SanitizedText{SanitizedText: wire.Text(a.Text)}
	default:
		resp.Sanitized = &pb.GateResponse_SanitizedData{SanitizedData: a.Text}
	}
	return resp, nil
}

func readPageToken(token string) (quarantine.ID, error) {
	id := quarantine.ParseID(token)
	if id.String() != token {
		return 0, badField("page_token", "not a next_page_token of this call")
	}
	return id, nil
}

func (s quarantineService) ListEntries(ctx context.Context, req *pb.ListEntriesRequest) (*pb.ListEntriesResponse, error) {
	state, known := keyOf(states, req.GetState())
	if !known {
		return nil, badField("state", "unknown state")
	}
	before, err := readPageToken(req.GetPageToken())
	if err != nil {
		return nil, err
	}
	l, err := s.store.List(ctx, quarantine.Query{
		Source: req.GetSource(), State: state, Rule: req.GetRuleId(), Passage: req.GetPassageKey(), Search: req.GetSearch(), Before: before, Size: int(req.GetPageSize()),
	})
	if err != nil {
		return nil, err
	}
	resp := &pb.ListEntriesResponse{NextPageToken: l.Next.String(), PendingCount: l.Pending}
	for _, e := range l.Entries {
		resp.Entries = append(resp.Entries, entryMessage(e))
	}
	return resp, nil
}

func (s quarantineService) GetEntry(ctx context.Context, req *pb.GetEntryRequest) (*pb.GetEntryResponse, error) {
	r, err := s.store.Get(ctx, quarantine.ParseID(req.GetId()))
	if err != nil {
		return nil, err
	}
	resp := &pb.GetEntryResponse{Entry: entryMessage(r.Entry), Content: r.Content}
	if !r.Erased {
		resp.Result = wire.Result("", r.Result, wire.Nowhere)
	}
	for _, e := range r.History {
		resp.History = append(resp.History, &pb.HistoryEvent{Action: e.Action, Actor: e.Actor, Note: wire.Valid(e.Note), Time: timestamppb.New(e.Time)})
	}
	return resp, nil
}

func (s quarantineService) Decide(ctx context.Context, req *pb.DecideRequest) (*pb.DecideResponse, error) {
	state, _ := keyOf(decisions, req.GetDecision()) // The store refuses the zero state.
	e, err := s.store.Decide(ctx, quarantine.Decision{
		Entry: quarantine.ParseID(req.GetId()), State: state, Actor: callOf(ctx).caller, Note: req.GetNote(), ExpectedVersion: req.GetExpectedVersion(),
	})
	if err != nil {
		return nil, err
	}
	return &pb.DecideResponse{Entry: entryMessage(e)}, nil
}

func (s quarantineService) WatchDecisions(req *pb.WatchDecisionsRequest, stream grpc.ServerStreamingServer[pb.WatchDecisionsResponse]) error {
	ctx := stream.Context()
	w, err := s.store.Watch(ctx, req.GetSource(), req.GetCursor())
	if err != nil {
		return err
	}
	// Headers tell the caller that the watch stands, long before there may be a decision.
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	claim := &callOf(ctx).claim
	w.MakeRoom = func(size int64) error {
		return claim.Message(ctx, min(size, s.cfg.Limits.MessageBytes)) // The limit may have been higher once.
	}
	send := func(n quarantine.Notice) error {
		defer claim.MessageDone()
		return stream.Send(noticeMessage(n))
	}
	if req.GetStopAtEnd() {
		return w.CatchUp(ctx, send)
	}
	return w.Follow(ctx, send)
}

func (s quarantineService) GetSource(ctx context.Context, req *pb.GetSourceRequest) (*pb.GetSourceResponse, error) {
	src, err := s.store.Source(ctx, req.GetSource())
	if err != nil {
		return nil, err
	}
	return &pb.GetSourceResponse{Source: sourceMessage(src)}, nil
}

func (s quarantineService) UpdateSource(ctx context.Context, req *pb.UpdateSourceRequest) (*pb.UpdateSourceResponse, error) {
	var mode *quarantine.Mode
	if req.Mode != nil {
		m, known := keyOf(modes, req.GetMode())
		if !known {
			return nil, badField("mode", "unknown mode")
		}
		mode = &m
	}
	src, err := s.store.UpdateSource(ctx, req.GetSource(), mode, req.AutoPurge)
	if err != nil {
		return nil, err
	}
	return &pb.UpdateSourceResponse{Source: sourceMessage(src)}, nil
}
