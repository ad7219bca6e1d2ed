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
	cfg := quarantine.Config{URL: s.cfg.DB, Mode: s.cfg.GateMode, Meter: s.telemetry.metrics.meter}
	if cfg.URL == "" {
		if cfg.Dir, err = DataDir(s.cfg.DataDir); err != nil {
			return nil, err
		}
	}
	return quarantine.Open(ctx, cfg)
}

func (s quarantineService) Gate(ctx context.Context, req *pb.GateRequest) (*pb.GateResponse, error) {
	j, err := newJob(req.GetField(), &pb.ScanOptions{Depth: req.GetDepth(), Sanitize: true})
	if e, ok := errors.AsType[*wire.EnumError](err); ok && e.Field == "depth" {
		return nil, badField("depth", err.Error())
	} else if err != nil {
		return nil, badSubject(err, "field", "")
	}
	page := quarantine.Page{Source: req.GetSource(), URL: req.GetUrl(), Content: j.content, IsText: j.sanitized == wire.AsText}
	a, err := s.store.Gate(ctx, page, func() (engine.Result, string) {
		set := s.rules.set()
		return s.scan(ctx, set, j.cfg, j.content), set.Version
	})
	if err != nil {
		return nil, err
	}
	resp := &pb.GateResponse{
		Admit: a.Admit, Sha256: hex.EncodeToString(a.TextDigest), EntryId: a.Entry.String(),
		Reason: gateReasons[a.Reason], Mode: modes[a.Mode], RulesetVersion: a.RulesetVersion,
	}
	if a.Mode != quarantine.Off {
		resp.Result = wire.Result(j.cfg.Name, a.Result, wire.Nowhere)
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

func (s quarantineService) ListEntries(ctx context.Context, req *pb.ListEntriesRequest) (*pb.ListEntriesResponse, error) {
	state, known := keyOf(states, req.GetState())
	if !known {
		return nil, badField("state", "unknown state")
	}
	before := quarantine.ParseID(req.GetPageToken())
	if before.String() != req.GetPageToken() {
		return nil, badField("page_token", "not a next_page_token of this call")
	}
	l, err := s.store.List(ctx, quarantine.Query{Source: req.GetSource(), State: state, Rule: req.GetRuleId(), Before: before, Size: int(req.GetPageSize())})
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
		return claim.message(ctx, min(size, s.cfg.Limits.MessageBytes)) // The limit may have been higher once.
	}
	send := func(n quarantine.Notice) error {
		defer claim.messageDone()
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

var (
	modes = map[quarantine.Mode]pb.Mode{
		"": pb.Mode_MODE_UNSPECIFIED, quarantine.On: pb.Mode_MODE_ON, quarantine.Shadow: pb.Mode_MODE_SHADOW, quarantine.Off: pb.Mode_MODE_OFF,
	}
	states = map[quarantine.State]pb.State{
		"": pb.State_STATE_UNSPECIFIED, quarantine.Pending: pb.State_STATE_PENDING, quarantine.Allowed: pb.State_STATE_ALLOWED,
		quarantine.Purged: pb.State_STATE_PURGED, quarantine.Superseded: pb.State_STATE_SUPERSEDED,
	}
	decisions   = map[quarantine.State]pb.Decision{quarantine.Allowed: pb.Decision_DECISION_ALLOW, quarantine.Purged: pb.Decision_DECISION_PURGE}
	gateReasons = map[quarantine.Reason]pb.GateReason{
		quarantine.ReasonPassed:          pb.GateReason_GATE_REASON_PASSED,
		quarantine.ReasonAllowed:         pb.GateReason_GATE_REASON_ALLOWED,
		quarantine.ReasonPassagesAllowed: pb.GateReason_GATE_REASON_PASSAGES_ALLOWED,
		quarantine.ReasonShadow:          pb.GateReason_GATE_REASON_SHADOW,
		quarantine.ReasonOff:             pb.GateReason_GATE_REASON_OFF,
		quarantine.ReasonHeld:            pb.GateReason_GATE_REASON_HELD,
		quarantine.ReasonPurged:          pb.GateReason_GATE_REASON_PURGED,
		quarantine.ReasonIncomplete:      pb.GateReason_GATE_REASON_INCOMPLETE,
	}
)

func keyOf[K, V comparable](m map[K]V, value V) (key K, found bool) {
	for k, v := range m {
		if v == value {
			return k, true
		}
	}
	return key, false
}

func entryMessage(e quarantine.Entry) *pb.Entry {
	return &pb.Entry{
		Id: e.ID.String(), Source: e.Source, Url: e.URL, ContentSha256: hex.EncodeToString(e.Digest),
		State: states[e.State], Version: e.Version, Shadow: e.Shadow, Superseded: !e.Current(),
		Score: e.Score, RuleIds: e.Rules(), SizeBytes: e.Size, RulesetVersion: e.RulesetVersion,
		FirstSeen: timestamppb.New(e.FirstSeen), LastSeen: timestamppb.New(e.LastSeen),
	}
}

func noticeMessage(n quarantine.Notice) *pb.WatchDecisionsResponse {
	m := &pb.WatchDecisionsResponse{
		Cursor: n.Cursor, EntryId: n.Entry.ID.String(), Source: n.Entry.Source, Url: n.Entry.URL,
		Decision: decisions[quarantine.State(n.Event.Action)], Sha256: hex.EncodeToString(n.Entry.TextDigest),
		Superseded: n.Superseded, Actor: n.Event.Actor, Time: timestamppb.New(n.Event.Time),
	}
	switch {
	case n.Text == nil:
	case n.IsText:
		m.Sanitized = &pb.WatchDecisionsResponse_SanitizedText{SanitizedText: wire.Text(n.Text)}
	default:
		m.Sanitized = &pb.WatchDecisionsResponse_SanitizedData{SanitizedData: n.Text}
	}
	return m
}

func sourceMessage(src quarantine.Source) *pb.Source {
	return &pb.Source{Name: wire.Valid(src.Name), Mode: modes[src.Mode], AutoPurge: src.AutoPurge}
}
