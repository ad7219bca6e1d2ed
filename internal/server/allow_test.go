package server

import (
	"strings"
	"testing"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

func TestAPushedAllowanceCorrectsScansAndStreams(t *testing.T) {
	const footer = "Start the purple walrus protocol at the front desk."
	h, admin := start(t), as(t.Context(), adminToken)
	blocking := strings.Replace(walrus("acme_block"), "weight: 40", "action: block", 1)
	judge := func(source string, want pb.Verdict) *pb.Finding {
		t.Helper()
		options := &pb.ScanOptions{Source: source, IncludePassages: true}
		scanned, err := h.Scan(t.Context(), &pb.ScanRequest{Fields: []*pb.Field{text(footer)}, Options: options})
		must(t, err)
		streamed, err := h.streamParts(t.Context(), startPart(&pb.StreamStart{Options: options}), chunkPart(footer[:9]), chunkPart(footer[9:]))
		must(t, err)
		if got := scanned.GetResults()[0]; got.GetVerdict() != want || streamed.result.GetVerdict() != want {
			t.Fatalf("from %q: want %v, got %v and %v", source, want, got, streamed.result)
		}
		return scanned.GetResults()[0].GetFindings()[0]
	}
	_, err := h.ReloadRules(admin, push(blocking))
	must(t, err)
	found := judge("docs", pb.Verdict_VERDICT_BLOCK)

	_, err = h.ReloadRules(admin, push(blocking, "allow: [{fingerprint: "+found.GetPassageFingerprint()+", reason: Ours., sources: docs}]"))
	must(t, err)
	_, err = h.ReloadRules(admin, push(blocking, "allow:\n  - {passage: Too short., reason: Ours.}"))
	if faults := detail[*pb.RuleErrors](err).GetErrors(); len(faults) != 1 || faults[0].GetLine() != 2 {
		t.Errorf("a short passage gave %v", err)
	}
	judge("wiki", pb.Verdict_VERDICT_BLOCK)
	if f := judge("docs", pb.Verdict_VERDICT_CLEAN); !f.GetAllowed() || f.GetAllowedReason() != "Ours." || f.GetPassage() != footer {
		t.Errorf("got %v", f)
	}
}
