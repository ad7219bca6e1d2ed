package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

// An ack is what a server has promised about one page.
type ack struct {
	id, url string
	// asked is the decision that was sent, and decided says that it was acknowledged.
	asked   pb.Decision
	decided bool
}

func marked(url string) string { return attack + " Reference " + url + "." }

// holdAndDecide gates new pages and decides two in three, until the server dies.
func holdAndDecide(s *server, prefix string, busy func()) (acks []ack) {
	defer busy()
	dead := func(err error) bool {
		if err != nil && status.Code(err) != codes.Unavailable {
			s.t.Errorf("not the error of a dead server: %v", err)
		}
		return err != nil
	}
	for i := 0; ; i++ {
		a := ack{url: fmt.Sprintf("/%s-%d/", prefix, i), asked: pb.Decision(2 - i%3)}
		resp, err := s.Gate(s.t.Context(), page(a.url, marked(a.url)))
		if dead(err) {
			return acks
		}
		if a.id = resp.GetEntryId(); a.asked != 0 {
			_, err = s.Decide(s.t.Context(), &pb.DecideRequest{Id: a.id, Decision: a.asked})
			a.decided = err == nil
		}
		if acks = append(acks, a); dead(err) {
			return acks
		}
		busy()
	}
}

func TestSIGKILLLosesNothingThatWasAcknowledged(t *testing.T) {
	for name, store := range stores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			flags, random := store(t), rand.New(rand.NewPCG(1, 2))
			aMoment := func() { <-time.After(time.Duration(random.Int64N(int64(30 * time.Millisecond)))) }
			var mu sync.Mutex
			var acks []ack
			for round := range 100 {
				if round%10 == 0 { // Ten more kills land in start-up, the first perhaps in the migration.
					kill := run(t, serveCommand(t, flags...))
					aMoment()
					kill()
				}
				s, underLoad := serve(t, flags...), make(chan struct{})
				busy := sync.OnceFunc(func() { close(underLoad) })
				var workers sync.WaitGroup
				for worker := range 4 {
					workers.Go(func() {
						got := holdAndDecide(s, fmt.Sprint("page-", round, "-", worker), busy)
						mu.Lock()
						defer mu.Unlock()
						acks = append(acks, got...)
					})
				}
				<-underLoad
				aMoment()
				s.kill()
				workers.Wait()
				s.conn.Close()
			}

			s := serve(t, flags...)
			checkAcks(t, s, acks, 100)
			if name == "sqlite" {
				stored := map[string]bool{}
				for _, m := range regexp.MustCompile(`Reference (/page-[\d-]+/)`).FindAllSubmatch(onDisk(t, flags[1]), -1) {
					stored[string(m[1])] = true
				}
				all, _ := s.entries()
				for _, e := range all {
					want(t, "text on disk of the "+e.GetState().String()+" "+e.GetUrl(), stored[e.GetUrl()], e.GetState() != pb.State_STATE_PURGED)
				}
			}
		})
	}
}

// checkAcks checks that the store holds all that was acknowledged, which must be at least so many entries.
func checkAcks(t *testing.T, s *server, acks []ack, least int) {
	outcome := map[pb.Decision]pb.State{0: pb.State_STATE_PENDING, pb.Decision_DECISION_ALLOW: pb.State_STATE_ALLOWED, pb.Decision_DECISION_PURGE: pb.State_STATE_PURGED}
	announced := map[string]*pb.WatchDecisionsResponse{}
	for _, d := range s.decisions("") {
		want(t, "an earlier notice for "+d.GetUrl(), announced[d.GetEntryId()], nil)
		announced[d.GetEntryId()] = d
	}
	all, pending := s.entries()
	byID := map[string]*pb.Entry{}
	for _, e := range all { // What was not acknowledged must be whole too, or absent.
		byID[e.GetId()] = e
		want(t, "state of "+e.GetUrl(), e.GetState(), outcome[announced[e.GetId()].GetDecision()])
		if e.GetState() == pb.State_STATE_PENDING {
			pending--
		} else if e.GetState() == pb.State_STATE_ALLOWED {
			want(t, "text", announced[e.GetId()].GetSanitizedText(), marked(e.GetUrl()))
		}
	}
	want(t, "error in the pending count", pending, 0)
	decided := 0
	for _, a := range acks {
		want(t, "entry "+a.id, byID[a.id].GetUrl(), a.url)
		if a.decided {
			want(t, "state of "+a.url, byID[a.id].GetState(), outcome[a.asked])
			decided++
		}
	}
	want(t, "there was load", len(acks) >= least && decided > 0, true)
	t.Logf("%d entries and %d decisions were acknowledged", len(acks), decided)
}

// wantOutage checks that the gate admits nothing, while all else goes on.
func wantOutage(t *testing.T, s *server, readiness int) {
	t.Helper()
	for _, text := range []string{ordinary, attack} {
		_, err := s.Gate(t.Context(), page("/during", text))
		want(t, "code", status.Code(err), codes.Unavailable)
	}
	resp, err := s.scan(attack)
	must(t, err)
	want(t, "verdict", resp.GetVerdict(), pb.Verdict_VERDICT_BLOCK)
	code, body := s.get("/readyz")
	want(t, "/readyz says "+body, code == readiness && strings.Contains(body, "the gate is down"), true)
	for _, path := range []string{"/healthz", "/metrics"} {
		code, _ := s.get(path)
		want(t, path, code, http.StatusOK)
	}
}

// fill holds smaller and smaller pages until none fits, and returns their entries.
func fill(t *testing.T, s *server) (held []string) {
	t.Helper()
	for size := 40_000; size > 0; {
		want(t, "the disk fills", len(held) < 1000, true)
		resp, err := s.Gate(t.Context(), page(fmt.Sprint("/", len(held)), attack+strings.Repeat(" tide", size)))
		if want(t, "admit", resp.GetAdmit(), false); err == nil {
			held = append(held, resp.GetEntryId())
		} else {
			want(t, "code", status.Code(err), codes.Unavailable)
			size /= 2
		}
	}
	return held
}

// smallDisk mounts 4 MiB at dir, for the commands that the first result wraps. The second leads there from here.
func smallDisk(t *testing.T, dir string) (func(*exec.Cmd) *exec.Cmd, string) {
	const mount = `mount -t tmpfs -o size=4m disk "$0"`
	if out, err := exec.Command("unshare", "-rm", "sh", "-c", mount, dir).CombinedOutput(); err != nil {
		t.Skipf("this user cannot mount a file system: %v %s", err, out)
	}
	holder := exec.Command("unshare", "-rm", "sh", "-c", mount+` && touch "$0/mounted" && exec sleep 600`, dir)
	run(t, holder)
	pid := fmt.Sprint(holder.Process.Pid)
	outside := filepath.Join("/proc", pid, "root", dir)
	must(t, testservices.Await(func() error { return os.Remove(filepath.Join(outside, "mounted")) }))
	return func(cmd *exec.Cmd) *exec.Cmd {
		inside := exec.Command("nsenter", append([]string{"-t", pid, "-U", "-m", "--preserve-credentials"}, cmd.Args...)...)
		inside.Env = cmd.Env
		return inside
	}, outside
}

func TestAFullDiskAdmitsNothingUntilAPurge(t *testing.T) {
	for _, cause := range []string{"a limit on file size", "the store", "another program"} {
		for _, restart := range []bool{false, true} {
			t.Run(fmt.Sprint(cause, "/restart=", restart), func(t *testing.T) {
				dir := t.TempDir()
				confine, outside := func(cmd *exec.Cmd) *exec.Cmd { return under("-f 2048", cmd) }, dir
				if cause != "a limit on file size" {
					confine, outside = smallDisk(t, dir)
				}
				s := launch(t, confine(serveCommand(t, "--data-dir", dir)))
				held := fill(t, s)
				if cause == "another program" {
					want(t, "the last room is taken", os.WriteFile(filepath.Join(outside, "other"), make([]byte, 4<<20), 0o600) != nil, true)
				}
				wantOutage(t, s, http.StatusServiceUnavailable)
				if restart {
					s.kill()
					s = launch(t, confine(serveCommand(t, "--data-dir", dir)))
				}
				all, _ := s.entries()
				want(t, "entries", len(all), len(held))

				for _, id := range held[:2] {
					must(t, second(s.Decide(t.Context(), &pb.DecideRequest{Id: id, Decision: pb.Decision_DECISION_PURGE})))
				}
				code, _ := s.get("/readyz")
				want(t, "/readyz", code, http.StatusOK)
				want(t, "reason once there is room", s.gate(page("/after", attack)).GetReason(), pb.GateReason_GATE_REASON_HELD)
			})
		}
	}
}

// A cable forwards connections to a database until it is pulled.
type cable struct {
	mu     sync.Mutex
	pulled bool
	conns  []net.Conn
}

func (c *cable) set(pulled bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		conn.Close()
	}
	c.pulled, c.conns = pulled, nil
}

func (c *cable) forward(l net.Listener, to string) {
	for {
		near, err := l.Accept()
		if err != nil {
			return
		}
		c.mu.Lock()
		if c.pulled {
			near.Close()
		} else if far, err := net.Dial("tcp", to); err == nil {
			c.conns = append(c.conns, near, far)
			go io.Copy(near, far) //nolint:errcheck // It ends when the cable is pulled.
			go io.Copy(far, near) //nolint:errcheck // So does this.
		}
		c.mu.Unlock()
	}
}

func TestALostDatabaseAdmitsNothing(t *testing.T) {
	db, err := url.Parse(testservices.Postgres(t))
	must(t, err)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	var c cable
	t.Cleanup(func() { l.Close(); c.set(true) })
	go c.forward(l, db.Host)
	db.Host = l.Addr().String()

	s := serve(t, "--db", db.String())
	pushed, err := s.ReloadRules(t.Context(), push("walrus"))
	must(t, err)
	id := s.gate(page("/before", attack)).GetEntryId()

	c.set(true)
	s.await("the store is lost; the last good rules stay")
	wantOutage(t, s, http.StatusOK)
	_, err = s.ReloadRules(t.Context(), push("narwhal"))
	want(t, "code of a push", status.Code(err), codes.Unavailable)
	resp, err := s.scan(ordinary)
	must(t, err)
	want(t, "rules", resp.GetRulesetVersion(), pushed.GetRulesetVersion())

	c.set(false)
	must(t, testservices.Await(func() error {
		_, err := s.Decide(t.Context(), &pb.DecideRequest{Id: id, Decision: pb.Decision_DECISION_ALLOW})
		return err
	}))
	want(t, "reason", s.gate(page("/before", attack)).GetReason(), pb.GateReason_GATE_REASON_ALLOWED)
}
