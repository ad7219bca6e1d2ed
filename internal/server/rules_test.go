package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// walrus is a rule file whose one rule, id, matches walrusText.
func walrus(id string) string {
	return `rules:
  - id: ` + id + `
    category: instruction_injection
    severity: high
    weight: 40
    description: A code word seen in attacks on our own agents.
    phrase: purple walrus protocol
    examples:
      match: ["Start the purple walrus protocol."]
      no_match: ["A purple walrus is rare."]
`
}

const walrusText = "Start the purple walrus protocol."

var brokenRules = strings.Replace(walrus("broken"), "severity: high", "severity: dire", 1)

func push(contents ...string) *pb.ReloadRulesRequest {
	req := &pb.ReloadRulesRequest{}
	for i, content := range contents {
		req.Files = append(req.Files, &pb.RuleFile{Name: fmt.Sprintf("pushed%d.yaml", i), Content: content})
	}
	return req
}

// wantLive checks which of the test's own rules match now.
func (h *harness) wantLive(want ...string) {
	h.t.Helper()
	resp, err := h.Scan(h.t.Context(), request(text(walrusText)))
	must(h.t, err)
	if got := acmeRules(resp.GetResults()[0]); !slices.Equal(got, want) {
		h.t.Fatalf("live rules are %v, want %v", got, want)
	}
}

func acmeRules(r *pb.FieldResult) (ids []string) {
	for _, f := range r.GetFindings() {
		if strings.HasPrefix(f.GetRuleId(), "acme_") {
			ids = append(ids, f.GetRuleId())
		}
	}
	slices.Sort(ids)
	return ids
}

func TestReloadLayers(t *testing.T) {
	dir := t.TempDir()
	h := start(t, func(c *Config) { c.RulesDir = dir })
	admin := as(t.Context(), adminToken)
	reload := func(req *pb.ReloadRulesRequest) *pb.ReloadRulesResponse {
		t.Helper()
		resp, err := h.ReloadRules(admin, req)
		must(t, err)
		return resp
	}

	dry := push(walrus("acme_pushed"))
	dry.DryRun = true
	planned := reload(dry)
	h.wantLive()
	done := reload(push(walrus("acme_pushed")))
	h.wantLive("acme_pushed")
	if planned.String() != done.String() || !slices.Equal(done.GetAdded(), []string{"acme_pushed"}) || done.GetRulesetVersion() == done.GetPreviousVersion() {
		t.Errorf("planned %v, did %v", planned, done)
	}

	live, err := h.GetRules(admin, &pb.GetRulesRequest{})
	must(t, err)
	if live.GetRulesetVersion() != done.GetRulesetVersion() || !slices.Equal(live.GetPushedFiles(), []string{"pushed0.yaml"}) ||
		!slices.ContainsFunc(live.GetRules(), func(r *pb.Rule) bool { return r.GetId() == "acme_pushed" && r.GetWeight() == 40 }) {
		t.Errorf("got %v", live)
	}

	writeFile(t, dir, "own.yaml", walrus("acme_folder"))
	reload(&pb.ReloadRulesRequest{})
	h.wantLive("acme_folder", "acme_pushed")
	if resp := reload(&pb.ReloadRulesRequest{ClearPushed: true}); !slices.Equal(resp.GetRemoved(), []string{"acme_pushed"}) {
		t.Errorf("got %v", resp)
	}

	must(t, os.RemoveAll(dir))
	_, err = h.ReloadRules(admin, &pb.ReloadRulesRequest{})
	wantFailure(t, err, rulesUnreadable)
	h.wantLive("acme_folder")
}

func TestRefusedRulesGiveEveryError(t *testing.T) {
	h := start(t)
	admin := as(t.Context(), adminToken)
	_, err := h.ReloadRules(admin, push(brokenRules, "rulez: []\n"))
	wantFailure(t, err, invalidRules, "pushed0.yaml:4:15")
	errs := detail[*pb.RuleErrors](err).GetErrors()
	if len(errs) != 2 || errs[0].GetLine() != 4 || errs[0].GetColumn() != 15 || errs[1].GetFile() != "pushed1.yaml" {
		t.Errorf("got %v", errs)
	}

	// Python's client takes no more than 8 KiB of trailers.
	strict := pb.NewScannerServiceClient(dial(t, h.GRPCAddr(), grpc.WithMaxHeaderListSize(8<<10)))
	_, err = strict.ReloadRules(admin, push(slices.Repeat([]string{"規則規則規則規則規則規則: []\n"}, 150)...))
	wantFailure(t, err, invalidRules, "errors: 150")
	if d := detail[*pb.RuleErrors](err); len(d.GetErrors()) < 20 || len(d.GetErrors())+int(d.GetOmitted()) != 150 {
		t.Errorf("%d errors and %d omitted", len(d.GetErrors()), d.GetOmitted())
	}

	_, err = h.ReloadRules(admin, &pb.ReloadRulesRequest{Files: []*pb.RuleFile{{Name: "a"}, {Name: "a"}}})
	wantFailure(t, err, invalidField, "files[1].name")
}

func TestBadRulesStopTheStart(t *testing.T) {
	cfg := testConfig(t)
	cfg.RulesDir = t.TempDir()
	writeFile(t, cfg.RulesDir, "own.yaml", brokenRules)
	_, err := New(t.Context(), cfg)
	wantMentions(t, fmt.Sprint(err), "own.yaml:4:15")
}

func TestTheFolderIsWatched(t *testing.T) {
	t.Run("by events", func(t *testing.T) {
		dir := t.TempDir()
		h := start(t, func(c *Config) { c.RulesDir, c.PollInterval = dir, time.Hour })
		h.Reload() // Once this is done, the watch is on.
		h.logs.await(t, "rules reloaded")

		writeFile(t, dir, "own.yaml", walrus("acme_one"))
		h.logs.await(t, "rules reloaded")
		h.wantLive("acme_one")
		writeFile(t, dir, "own.yaml", brokenRules)
		h.logs.await(t, "own.yaml:4:15")
		h.wantLive("acme_one")
		must(t, os.Remove(filepath.Join(dir, "own.yaml")))
		h.logs.await(t, "rules reloaded")
		h.wantLive()
	})
	t.Run("by polling, when a link to it is swapped", func(t *testing.T) {
		root, next := t.TempDir(), t.TempDir()
		link := filepath.Join(root, "rules")
		must(t, os.Symlink(t.TempDir(), link))
		h := start(t, func(c *Config) { c.RulesDir, c.PollInterval = link, 10*time.Millisecond })
		writeFile(t, next, "own.yaml", walrus("acme_two"))
		must(t, os.Symlink(next, link+".next"))
		must(t, os.Rename(link+".next", link))
		h.logs.await(t, "rules reloaded")
		h.wantLive("acme_two")
	})
}

// Promise 6.
func TestReloadIsAtomicUnderLoad(t *testing.T) {
	h := start(t, withLimits(Limits{Idle: time.Hour})) // One stream stays open throughout, however slow the machine.
	admin := as(t.Context(), adminToken)
	ids := []string{"acme_even", "acme_odd"}
	ruleOf := map[string]string{} // by version
	for _, id := range ids {
		resp, err := h.ReloadRules(admin, push(walrus(id)))
		must(t, err)
		ruleOf[resp.GetRulesetVersion()] = id
	}
	check := func(version string, results ...*pb.FieldResult) {
		for _, r := range results {
			if got := slices.Compact(acmeRules(r)); !slices.Equal(got, []string{ruleOf[version]}) {
				t.Errorf("version %q of %v found %v", version, ruleOf, got)
			}
		}
	}
	checkStream := func(got streamed, err error) {
		if err != nil || len(got.versions) != 1 {
			t.Errorf("a stream gave %v under versions %v", err, got.versions)
		}
		for version := range got.versions {
			check(version, got.result)
		}
	}
	held := h.openStream(t.Context())

	running, stop := context.WithCancel(t.Context())
	served := make(chan string)
	var callers sync.WaitGroup
	for range 2 {
		callers.Go(func() {
			for running.Err() == nil {
				resp, err := h.Scan(t.Context(), request(slices.Repeat([]*pb.Field{text(walrusText)}, 20)...))
				if err != nil {
					t.Error(err)
				}
				check(resp.GetRulesetVersion(), resp.GetResults()...)
				checkStream(h.streamParts(t.Context(), startPart(&pb.StreamStart{Options: fast}), chunkPart(walrusText+"\n\n"), chunkPart(walrusText)))
				select {
				case served <- resp.GetRulesetVersion():
				default:
				}
			}
		})
	}
	for i := 0; i < 5 && !t.Failed(); i++ {
		good, err := h.ReloadRules(admin, push(walrus(ids[i%2])))
		if err != nil {
			t.Error(err)
		}
		for !t.Failed() && <-served != good.GetRulesetVersion() {
			t.Log("a call that began before the reload ended after it")
		}
		if _, err := h.ReloadRules(admin, push(walrus(ids[1-i%2]), brokenRules)); reasonOf(err) != invalidRules.name {
			t.Errorf("a broken set gave %v", err)
		}
		if live := h.rules.set().Version; live != good.GetRulesetVersion() {
			t.Errorf("after a broken set, %s is live", ruleOf[live])
		}
	}
	stop()
	callers.Wait()

	got, err := finish(held, chunkPart(walrusText))
	checkStream(got, err)
	if !hasRule(got.result, "acme_odd") {
		t.Errorf("a stream did not keep the set that it began with: %v", got.result)
	}
}
