package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

// push asks for a rule about an animal.
func push(animal string) *pb.ReloadRulesRequest {
	return &pb.ReloadRulesRequest{Files: []*pb.RuleFile{{Name: "own.yaml", Content: strings.ReplaceAll(`
rules:
  - id: acme_codeword
    category: instruction_injection
    severity: high
    weight: 40
    description: A code word.
    phrase: purple ANIMAL protocol
    examples:
      match: ["Start the purple ANIMAL protocol."]
      no_match: ["A purple ANIMAL is rare."]
`, "ANIMAL", animal)}}}
}

// A fleet is three replicas behind HAProxy, as deploy/haproxy.cfg has them.
type fleet struct {
	client
	flags    []string
	replicas []*server
}

func startFleet(t testing.TB) fleet {
	haproxy := exec.Command(testservices.Find(t, "haproxy", "/usr/sbin/haproxy"), "-db", "-f", "../deploy/haproxy.cfg")
	addr, err := testservices.FreeAddr()
	must(t, err)
	f := fleet{flags: stores["postgres"](t)}
	haproxy.Env = append(os.Environ(), "LISTEN="+addr)
	for i := range 3 {
		f.replicas = append(f.replicas, serve(t, f.flags...))
		haproxy.Env = append(haproxy.Env, fmt.Sprintf("REPLICA_%d=%s", i+1, f.replicas[i].grpcAddr))
	}
	run(t, haproxy)
	must(t, testservices.Await(func() error {
		f.client = dial(t, addr) // A client that was refused waits a second before it tries again.
		_, err := f.scan(ordinary)
		return err
	}))
	return f
}

// reload pushes through the proxy, and returns how long it took from the call until every replica had the rules.
func (f fleet) reload(req *pb.ReloadRulesRequest) time.Duration {
	start := time.Now()
	pushed, err := f.ReloadRules(f.t.Context(), req)
	must(f.t, err)
	want(f.t, "the rules changed", pushed.GetRulesetVersion() != pushed.GetPreviousVersion(), true)
	for _, r := range f.replicas {
		must(f.t, testservices.Await(func() error {
			resp, err := r.scan(ordinary)
			if err == nil && resp.GetRulesetVersion() != pushed.GetRulesetVersion() {
				err = fmt.Errorf("a replica has rules %s, not %s", resp.GetRulesetVersion(), pushed.GetRulesetVersion())
			}
			return err
		}))
	}
	return time.Since(start)
}

func TestOneReloadReachesEveryReplica(t *testing.T) {
	f := startFleet(t)
	f.reload(push("walrus"))
	f.reload(push("narwhal"))
	f.replicas = append(f.replicas, serve(t, f.flags...))
	for _, r := range f.replicas {
		resp, err := r.scan("Start the purple narwhal protocol.")
		must(t, err)
		want(t, "the rule fires", strings.Contains(resp.String(), "acme_codeword"), true)
	}
	f.reload(&pb.ReloadRulesRequest{ClearPushed: true})
}

func TestKillingAReplicaFailsNoCall(t *testing.T) {
	f := startFleet(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var pages atomic.Int64
	var callers sync.WaitGroup
	for range 6 {
		callers.Go(func() {
			for ctx.Err() == nil {
				url := fmt.Sprint("/", pages.Add(1))
				held, err := f.Gate(t.Context(), page(url, attack))
				if err == nil {
					_, err = f.Decide(t.Context(), &pb.DecideRequest{Id: held.GetEntryId(), Decision: pb.Decision_DECISION_ALLOW})
				}
				if err == nil {
					_, err = f.scan(strings.Repeat(ordinary+" ", 300))
				}
				if err != nil {
					t.Errorf("a call failed: %v", err)
				}
			}
		})
	}
	after := func(more int64) error {
		target := pages.Load() + more
		return testservices.Await(func() error {
			if pages.Load() < target {
				return fmt.Errorf("only %d of %d pages", pages.Load(), target)
			}
			return nil
		})
	}
	before := after(100)
	served := f.replicas[0].metric("promptsieve_calls_total", "Gate")
	f.replicas[0].kill()
	since := after(200)
	stop()
	callers.Wait()
	must(t, before)
	must(t, since)

	want(t, "the victim was taking calls", served > 0, true)
	all, pending := f.entries()
	want(t, "entries", int64(len(all)), pages.Load())
	want(t, "pending", pending, 0)
	want(t, "decisions", int64(len(f.decisions(""))), pages.Load())
	t.Logf("%d calls", 3*pages.Load())
}

func BenchmarkReloadReachesThreeReplicas(b *testing.B) {
	f := startFleet(b)
	var worst time.Duration
	for i := 0; b.Loop(); i++ {
		worst = max(worst, f.reload(push([]string{"walrus", "narwhal"}[i%2])))
	}
	b.ReportMetric(worst.Seconds(), "worst-s")
}
