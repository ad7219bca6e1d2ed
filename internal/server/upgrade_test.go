package server

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

func unpack(t *testing.T, name string) string {
	f, err := os.Open(filepath.Join("testdata", name))
	must(t, err)
	defer f.Close()
	r, err := gzip.NewReader(f)
	must(t, err)
	b, err := io.ReadAll(r)
	must(t, err)
	return string(b)
}

// The first release, commit 7b6b202, wrote this store, and gave these answers to GetEntry. Its pushed
// rules set the profile keys "comment" and "sample", which have since gone. Never make the files again.
func TestAStoreOfTheFirstReleaseOpensWhole(t *testing.T) {
	dir, admin := t.TempDir(), as(t.Context(), adminToken)
	path := writeFile(t, dir, quarantine.File, unpack(t, "store-7b6b202.db.gz"))
	h := start(t, func(c *Config) { c.DataDir = dir })

	h.wantLive("acme_old")
	if live, err := h.GetRules(admin, &pb.GetRulesRequest{}); !slices.Equal(live.GetPushedFiles(), []string{"own.yaml", "profiles.yaml"}) {
		t.Errorf("the pushed files are %q: %v", live.GetPushedFiles(), err)
	}
	var entries []*pb.GetEntryResponse
	for line := range strings.Lines(unpack(t, "entries-7b6b202.jsonl.gz")) {
		then := &pb.GetEntryResponse{}
		must(t, protojson.Unmarshal([]byte(line), then))
		if now, err := h.quarantine().GetEntry(admin, &pb.GetEntryRequest{Id: then.GetEntry().GetId()}); !proto.Equal(now, then) {
			t.Errorf("%v:\n got %.3000v\nwant %.3000v", err, now, then)
		}
		entries = append(entries, then)
	}
	allowed, pending := entries[0], entries[3]
	wantMentions(t, allowed.String(), "A quotation")
	if src, err := h.quarantine().GetSource(admin, &pb.GetSourceRequest{Source: "other"}); src.GetSource().GetMode() != pb.Mode_MODE_SHADOW || !src.GetSource().GetAutoPurge() {
		t.Errorf("got %v, %v", src, err)
	}

	watch, err := h.quarantine().WatchDecisions(t.Context(), &pb.WatchDecisionsRequest{Source: "site", StopAtEnd: true})
	must(t, err)
	for _, text := range []string{"A harbour.\n\n" + attack, ""} {
		if d, err := watch.Recv(); err != nil || d.GetSanitizedText() != text {
			t.Errorf("got %v, %v", d, err)
		}
	}
	for url, tc := range map[string]struct {
		content string
		want    pb.GateReason
	}{
		"/allowed": {string(allowed.GetContent()), pb.GateReason_GATE_REASON_ALLOWED},
		"/purged":  {attack, pb.GateReason_GATE_REASON_PURGED},
		"/pending": {string(pending.GetContent()), pb.GateReason_GATE_REASON_HELD},
	} {
		if got := h.gate(url, text(tc.content)).GetReason(); got != tc.want {
			t.Errorf("%s: got %v, want %v", url, got, tc.want)
		}
	}

	t.Log("What it held is scanned again, and joins the grouped queue.")
	var groups []*pb.PassageGroup
	must(t, testservices.Await(func() error {
		resp, err := h.quarantine().ListPassages(admin, &pb.ListPassagesRequest{Source: "site"})
		if groups = resp.GetGroups(); resp.GetBacklog() > 0 {
			return errors.New("there is still a backlog")
		}
		return err
	}))
	if !slices.ContainsFunc(groups, func(g *pb.PassageGroup) bool {
		return g.GetSampleEntryId() == pending.GetEntry().GetId() && g.GetFingerprint() != "" && strings.Contains(string(pending.GetContent()), g.GetText())
	}) {
		t.Errorf("the groups are %v", groups)
	}

	must(t, h.store.Scrub(t.Context())) // It moves the upgrade from the log into the file.
	before, err := os.Stat(path)
	must(t, err)
	_, err = h.quarantine().Decide(admin, &pb.DecideRequest{Id: pending.GetEntry().GetId(), Decision: pb.Decision_DECISION_PURGE})
	must(t, err)
	if after, err := os.Stat(path); err != nil || after.Size() > before.Size()-pending.GetEntry().GetSizeBytes()/2 {
		t.Errorf("a purge gave no room back: %v", err)
	}
}
