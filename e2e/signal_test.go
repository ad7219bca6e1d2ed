package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"google.golang.org/grpc/codes"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

func TestSIGHUPReloads(t *testing.T) {
	dir := t.TempDir()
	cmd := serveCommand(t, "--data-dir", t.TempDir())
	cmd.Env = append(cmd.Env, "SCANSERVER_RULES="+dir, "SCANSERVER_POLL_INTERVAL=0") // Flags are variables too.
	s := launch(t, cmd)
	must(t, os.WriteFile(filepath.Join(dir, "own.yaml"), []byte(push("walrus").GetFiles()[0].GetContent()), 0o600))
	must(t, s.cmd.Process.Signal(syscall.SIGHUP))
	line := s.await("rules reloaded")
	resp, err := s.scan("x")
	if err != nil || line["added"] != 1.0 || line["trigger"] != "signal" || resp.GetRulesetVersion() != line["ruleset_version"] {
		t.Errorf("after %v: %v, %v", line, resp, err)
	}
}

func TestAServerIsNotReadyButServesDuringTheDrainDelay(t *testing.T) {
	s := serve(t, "--data-dir", t.TempDir(), "--drain-delay=1h")
	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	s.await("draining")
	health, err := healthpb.NewHealthClient(s.conn).Check(t.Context(), &healthpb.HealthCheckRequest{})
	must(t, err)
	ready, _ := s.get("/readyz")
	alive, _ := s.get("/healthz")
	if ready != http.StatusServiceUnavailable || alive != http.StatusOK || health.GetStatus() != healthpb.HealthCheckResponse_NOT_SERVING {
		t.Errorf("/readyz %d, /healthz %d, health %v", ready, alive, health)
	}
	_, err = s.scan("x")
	must(t, err)
}

func TestSIGTERMLosesNoAcceptedCall(t *testing.T) {
	s := serve(t, "--data-dir", t.TempDir(), "--log-level=debug") // At this level it logs each call that it accepted.
	rpc := s.open(t.Context(), &pb.StreamStart{Options: &pb.ScanOptions{Sanitize: true}})
	rpc.send(prose(200<<10), 200<<10)
	_, err := rpc.Recv()
	must(t, err)

	var answered atomic.Int64
	var callers sync.WaitGroup
	for i := range 16 {
		callers.Go(func() {
			for {
				resp, err := s.scan(prose(100 + 10_000*i))
				if status.Code(err) == codes.Unavailable {
					return
				} else if resp.GetVerdict() != clean {
					t.Errorf("got %v, %v", resp, err)
					return
				}
				if answered.Add(1) == 50 {
					_ = s.cmd.Process.Signal(syscall.SIGTERM) // Wait says if it is dead already.
				}
			}
		})
	}
	callers.Wait()
	result, err := rpc.finish("\n\n"+attack, 1000)
	must(t, err)
	want(t, "verdict", result.GetVerdict(), block)
	must(t, s.cmd.Wait())
	want(t, "calls accepted", int64(strings.Count(s.log.String(), `ScannerService/Scan"`)), answered.Load())
}
