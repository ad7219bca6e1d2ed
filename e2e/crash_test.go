package e2e

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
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
func wantOutage(t *testing.T, s *server) {
	t.Helper()
	for _, text := range []string{ordinary, attack} {
		_, err := s.Gate(t.Context(), page("/during", text))
		want(t, "code", status.Code(err), codes.Unavailable)
	}
	resp, err := s.scan(attack)
	must(t, err)
	want(t, "verdict", resp.GetVerdict(), pb.Verdict_VERDICT_BLOCK)
	for _, path := range []string{"/readyz", "/metrics"} {
		code, _ := s.get(path)
		want(t, path, code, http.StatusOK)
	}
}

func TestAFullDiskAdmitsNothing(t *testing.T) {
	flags := stores["sqlite"](t)
	s := launch(t, under("-f 2048", serveCommand(t, flags...))) // Writes past this size of file fail, as they would on a full disk.

	held := 0
	for size := 4000; size > 0; held++ { // Smaller and smaller pages use up the last of the room.
		want(t, "the disk fills", held < 1000, true)
		resp, err := s.Gate(t.Context(), page(fmt.Sprint("/", held), attack+strings.Repeat(" tide", size)))
		if want(t, "admit", resp.GetAdmit(), false); err != nil {
			want(t, "code", status.Code(err), codes.Unavailable)
			size, held = size-100, held-1
		}
	}
	wantOutage(t, s)
	s.kill()

	s = serve(t, flags...)
	all, _ := s.entries()
	want(t, "entries", len(all), held)
	want(t, "reason once there is room", s.gate(page("/after", attack)).GetReason(), pb.GateReason_GATE_REASON_HELD)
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
	wantOutage(t, s)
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
