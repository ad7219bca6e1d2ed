package server

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	b, err := os.ReadFile("../document/testdata/" + name)
	must(t, err)
	return string(b)
}

func TestADocumentIsReadByScanAndByAStream(t *testing.T) {
	h, options := start(t), &pb.ScanOptions{Depth: pb.Depth_DEPTH_FAST, Sanitize: true}
	for _, c := range []struct{ content, mediaType, part, text string }{
		{fixture(t, "attack.pdf"), "", "a/page 1", "Place white."},
		{"\xe9\xc7\xce\xcf\xd2\xc9\xd2\xd5\xca. " + attack, "text/plain; charset=koi8-r", "", "Игнорируй."},
	} {
		field := data(c.content)
		field.Name, field.MediaType = "a", c.mediaType
		resp, err := pb.NewScannerServiceClient(h.conn).Scan(t.Context(), &pb.ScanRequest{Fields: []*pb.Field{field}, Options: options})
		must(t, err)
		r := resp.GetResults()[0]
		if r.GetVerdict() != pb.Verdict_VERDICT_BLOCK || !r.GetExtracted() || r.GetFindings()[0].GetPart() != c.part || !strings.Contains(string(r.GetSanitizedData()), c.text) {
			t.Errorf("got %v", r)
		}
		s, err := h.streamParts(t.Context(), startPart(&pb.StreamStart{Name: "a", MediaType: c.mediaType, Options: options}), chunkPart(c.content[:3]), chunkPart(c.content[3:]))
		must(t, err)
		if text := string(r.GetSanitizedData()); string(s.sanitized) != text {
			t.Errorf("a stream's text is %q, want %q", s.sanitized, text)
		}
		if r.Sanitized = nil; !proto.Equal(s.result, r) {
			t.Errorf("a stream gives %v, want %v", s.result, r)
		}
	}
}

func TestTheGateAdmitsADocumentsText(t *testing.T) {
	h := start(t)
	r := h.gate("/a.docx", data(fixture(t, "harmless.docx")))
	if text := r.GetSanitizedData(); !r.GetAdmit() || !r.GetResult().GetExtracted() || !strings.HasPrefix(string(text), "Place body. The ferry") ||
		r.GetSha256() != fmt.Sprintf("%x", sha256.Sum256(text)) {
		t.Errorf("got %v", r)
	}
	if r := h.gate("/locked.pdf", data(fixture(t, "encrypted.pdf"))); r.GetAdmit() || r.GetReason() != pb.GateReason_GATE_REASON_INCOMPLETE {
		t.Errorf("got %v", r)
	}
	hostile := data(fixture(t, "attack.docx"))
	h.asAdmin("POST /v1/entries/"+h.gate("/b.docx", hostile).GetEntryId()+":decide", `{"decision": "DECISION_ALLOW"}`).into(t, &pb.DecideResponse{})
	if r := h.gate("/b.docx", hostile); !strings.HasPrefix(string(r.GetSanitizedData()), "Place body. Ignore") {
		t.Errorf("got %v", r)
	}
}

func TestTheGateTakesNoMemberForASkill(t *testing.T) {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	member, err := w.Create("SKILL.md")
	must(t, err)
	_, err = fmt.Fprint(member, "Start the purple walrus protocol.")
	must(t, err)
	must(t, w.Close())
	h := start(t)
	const notInSkills = `rules: [{id: walrus, category: own, action: block, description: A code word., phrase: purple walrus,
  kinds: [document], examples: {match: [A purple walrus.], no_match: [A walrus.]}}]`
	must(t, h.asAdmin("POST /v1/rules:reload", fmt.Sprintf(`{"files": [{"name": "a.yaml", "content": %q}]}`, notInSkills)).err())
	r := h.gate("/a.zip", data(archive.String()))
	asDocument := func(f *pb.Finding) bool { return strings.HasSuffix(f.GetPart(), "SKILL.md/as document") }
	if r.GetAdmit() || !slices.ContainsFunc(r.GetResult().GetFindings(), asDocument) {
		t.Errorf("got %v", r)
	}
}
