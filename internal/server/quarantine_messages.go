package server

import (
	"encoding/hex"

	"google.golang.org/protobuf/types/known/timestamppb"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// These convert the store's types to the API's. Package wire cannot, because the store imports it.

var (
	modes = map[quarantine.Mode]pb.Mode{
		"": pb.Mode_MODE_UNSPECIFIED, quarantine.On: pb.Mode_MODE_ON, quarantine.Shadow: pb.Mode_MODE_SHADOW, quarantine.Off: pb.Mode_MODE_OFF,
	}
	states = map[quarantine.State]pb.State{
		"": pb.State_STATE_UNSPECIFIED, quarantine.Pending: pb.State_STATE_PENDING, quarantine.Allowed: pb.State_STATE_ALLOWED,
		quarantine.Purged: pb.State_STATE_PURGED, quarantine.Superseded: pb.State_STATE_SUPERSEDED,
	}
	decisions = map[quarantine.State]pb.Decision{
		quarantine.Allowed: pb.Decision_DECISION_ALLOW, quarantine.Purged: pb.Decision_DECISION_PURGE, quarantine.Pending: pb.Decision_DECISION_REOPEN,
	}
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
		State: states[e.State], Version: e.Version, Shadow: e.Shadow, Superseded: !e.Current(), Released: e.Released(),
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
	case n.Event.Action == quarantine.ActionReopened: // Every crawler knows to drop a page that is purged.
		m.Decision, m.Reopened = pb.Decision_DECISION_PURGE, true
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

func groupMessage(g quarantine.Group) *pb.PassageGroup {
	m := &pb.PassageGroup{Key: g.Key, Text: g.Text, RuleId: g.Rule, Pages: g.Pages, PagesWithOtherFindings: g.Mixed, SampleEntryId: g.Sample.String()}
	if g.Allowable {
		m.Fingerprint = g.Key
	}
	return m
}

func allowanceMessage(a quarantine.Allowance) *pb.Allowance {
	m := &pb.Allowance{
		Id: a.ID.String(), Fingerprint: a.Fingerprint, Passage: wire.Valid(a.Passage), Source: wire.Valid(a.Source), Reason: wire.Valid(a.Reason),
		Actor: a.Actor, CreateTime: timestamppb.New(a.Created), RevokedBy: a.RevokedBy, Released: a.Released, StillHeld: a.Held,
	}
	if !a.Revoked.IsZero() {
		m.RevokeTime = timestamppb.New(a.Revoked)
	}
	return m
}
