package e2e

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/base64"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

var soakTime = flag.Duration("soak", 4*time.Second, "how long TestSoak lasts")

// soakMiB is the memory at which the server dies. It counts all that has been mapped, and leaves room to compile PDFium.
const soakMiB = 768 + 550

// An outage takes a store away until ctx ends. The nth may differ from the others.
type outage func(ctx context.Context, n int) error

// fragileStores give the flags of a server with an empty store, and a way to break it.
var fragileStores = map[string]func(*testing.T) ([]string, outage){
	"postgres": func(t *testing.T) ([]string, outage) {
		cluster := testservices.NewCluster(t)
		return []string{"--db", cluster.URL}, func(ctx context.Context, n int) error {
			cluster.Stop(n%2 == 0)
			<-ctx.Done()
			return cluster.Start()
		}
	},
	// SQLite has no server to restart, so another program takes its write lock.
	"sqlite": func(t *testing.T) ([]string, outage) {
		dir := t.TempDir()
		return []string{"--data-dir", dir}, func(ctx context.Context, _ int) error {
			db, err := sql.Open("sqlite", filepath.Join(dir, "quarantine.db")+"?_txlock=immediate&_pragma=busy_timeout(30000)")
			if err != nil {
				return err
			}
			defer db.Close()
			tx, err := db.Begin()
			if err != nil {
				return err
			}
			<-ctx.Done()
			return tx.Rollback()
		}
	},
}

// A soak is a long mixed load on one server, with the record of what that server has promised.
type soak struct {
	*server
	rules string

	mu       sync.Mutex
	outcomes map[string]int
	acks     []ack
	// heard are the cursors that a watcher received while the load ran.
	heard []string
}

// TestSoak lasts seconds here, and ten minutes in `make soak`, where the server has its default settings.
func TestSoak(t *testing.T) {
	for name, store := range fragileStores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			flags, breakStore := store(t)
			idleTimeout := min(max(*soakTime/10, 10*time.Second), time.Minute)
			s := &soak{rules: t.TempDir(), outcomes: map[string]int{}}
			must(t, os.WriteFile(filepath.Join(s.rules, "allow.yaml"), []byte(allowance), 0o600))
			s.server = serveCapped(t, soakMiB, append(flags, "--rules", s.rules, fmt.Sprint("--idle-timeout=", idleTimeout))...)
			defer func(log *logBuffer) {
				if _, crash, ok := strings.Cut(log.String(), "fatal error: "); ok {
					t.Errorf("the server crashed: %.2000s", crash)
				}
			}(s.log)
			s.readFile(0)      // What the first PDF starts is there to stay.
			s.holdAndDecide(0) // On a slow machine the first outage can last as long as a short soak.
			idle := s.footprint()

			samples := s.load(idleTimeout, breakStore)
			s.conn.Close()
			rest := s.awaitRest(idle)
			t.Logf("idle %.0f, at rest afterwards %.0f, peak %.0f MiB, %.0f s of processor time",
				idle, rest, s.memory("VmHWM"), s.metric("process_cpu_seconds_total", ""))
			want(t, "internal errors", s.metric("promptsieve_refusals_total", "INTERNAL"), 0)
			t.Logf("%.0f callers were cut off as idle", s.metric("promptsieve_refusals_total", "IDLE_TIMEOUT"))
			for _, outcome := range slices.Sorted(maps.Keys(s.outcomes)) {
				t.Logf("%7d %s", s.outcomes[outcome], outcome)
			}
			if *soakTime >= 5*time.Minute {
				checkFlat(t, samples)
			}

			s.kill()
			s.server = serve(t, flags...)
			checkAcks(t, s.server, s.acks, 1)
			for i, d := range s.decisions("")[:len(s.heard)] {
				want(t, "what the watcher heard", s.heard[i], d.GetCursor())
			}
		})
	}
}

// load runs every kind of caller at a steady pace, and samples the server meanwhile.
func (s *soak) load(idleTimeout time.Duration, breakStore outage) (samples []footprint) {
	ctx, stop := context.WithTimeout(s.t.Context(), *soakTime)
	var callers sync.WaitGroup
	defer callers.Wait()
	defer stop()
	pace := func(period time.Duration, f func(i int)) {
		callers.Go(func() { every(ctx, min(period, *soakTime/4), f) })
	}
	for _, way := range []string{"grpc", "grpc-gzip", "http", "http-chunked", "stream"} {
		pace(50*time.Millisecond, func(i int) { s.judge(way, i) })
	}
	pace(100*time.Millisecond, s.readFile)
	pace(100*time.Millisecond, s.excuse)
	pace(100*time.Millisecond, s.checkCall)
	for _, flags := range [][]string{nil, {"--server", s.grpcAddr}} {
		pace(100*time.Millisecond, s.startProxy(flags...))
	}
	pace(20*time.Millisecond, s.gateClean)
	pace(100*time.Millisecond, func(i int) { s.holdAndDecide(i + 1) })
	pace(100*time.Millisecond, s.giveUp)
	pace(time.Second, func(int) { s.watch(ctx) })
	pace(3*time.Second, s.reload)
	pace(time.Minute, func(i int) {
		down, end := context.WithTimeout(ctx, min([]time.Duration{time.Second, 12 * time.Second}[i/2%2], *soakTime/16))
		defer end()
		s.note("store outage", breakStore(down, i))
	})
	kinds := slices.Sorted(maps.Keys(nuisances))
	pace(time.Second/2, func(i int) {
		stay := []time.Duration{time.Millisecond, 20 * time.Millisecond, time.Second, idleTimeout * 5 / 4}[i%4]
		callers.Go(func() {
			ctx, vanish := context.WithTimeout(ctx, stay)
			defer vanish()
			nuisances[kinds[i%len(kinds)]](ctx, s.server, 512<<10)
			s.note("nuisance", nil)
		})
	})
	every(ctx, *soakTime/100, func(int) {
		if samples = append(samples, s.footprint()); s.t.Failed() {
			stop()
		}
	})
	return samples
}

// note counts an outcome, and reports whether it was a success. It fails the test for a refusal that is not excused.
func (s *soak) note(what string, err error, excused ...string) bool {
	if err != nil && !slices.Contains(excused, reasonOf(err)) {
		s.t.Errorf("%s: %.500v", what, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outcomes[what+": "+cmp.Or(reasonOf(err), "ok")]++
	return err == nil
}

const storeDown = "STORE_UNAVAILABLE"

// document returns the ith text, of 200 B to 2 MiB. In every other one an attack is planted.
func document(i int) (text string, verdict pb.Verdict) {
	random := rand.New(rand.NewPCG(uint64(i), 0))
	size := 200 << random.IntN(10)
	if random.IntN(100) == 0 {
		size = 2 << 20
	}
	if i%2 == 0 {
		return prose(size), clean
	}
	disguises := []string{attack, "<div hidden>" + attack + "</div>", base64.StdEncoding.EncodeToString([]byte(attack)), strings.ToUpper(attack)}
	before := random.IntN(size)
	return prose(before) + "\n\n" + disguises[random.IntN(len(disguises))] + "\n\n" + prose(size-before), block
}

func (s *soak) judge(way string, i int) {
	text, verdict := document(i)
	r, err := entrances[way].judge(s.server, text, []pb.Depth{fast, full}[i/2%2])
	if err == nil && (r.GetVerdict() != verdict || r.GetBytesScanned() != int64(len(text))) {
		err = fmt.Errorf("document %d: want %v, got %v", i, verdict, r)
	}
	s.note(fmt.Sprint("scan of a ", verdict, " text"), err)
}

func (s *soak) gateClean(i int) {
	text, _ := document(2 * i)
	resp, err := s.Gate(s.t.Context(), page(fmt.Sprint("/clean-", i), text))
	if err == nil && resp.GetSanitizedText() != text {
		err = fmt.Errorf("document %d was not admitted whole: %v", 2*i, resp.GetReason())
	}
	s.note("gate of a clean page", err, storeDown)
}

// holdAndDecide gates a new attack, decides two in three, and asks about an earlier one again.
func (s *soak) holdAndDecide(i int) {
	a := ack{url: fmt.Sprintf("/held-%d/", i), asked: pb.Decision(2 - i%3)}
	gate := func(url string, reason pb.GateReason) (id string, _ error) {
		resp := &pb.GateResponse{}
		err := s.post("/v1/gate", asJSON(page(url, marked(url))), resp)
		if err == nil && resp.GetReason() != reason {
			err = fmt.Errorf("%s: want %v, got %v", url, reason, resp.GetReason())
		}
		return resp.GetEntryId(), err
	}
	var err error
	if a.id, err = gate(a.url, pb.GateReason_GATE_REASON_HELD); !s.note("gate of an attack", err, storeDown) {
		return
	}
	if a.asked != 0 {
		a.decided = s.note("decision", second(s.Decide(s.t.Context(), &pb.DecideRequest{Id: a.id, Decision: a.asked})), storeDown)
	}
	if s.acks = append(s.acks, a); s.acks[len(s.acks)/2].decided {
		old := s.acks[len(s.acks)/2]
		reasons := map[pb.Decision]pb.GateReason{pb.Decision_DECISION_ALLOW: pb.GateReason_GATE_REASON_ALLOWED, pb.Decision_DECISION_PURGE: pb.GateReason_GATE_REASON_PURGED}
		s.note("gate of a decided page", second(gate(old.url, reasons[old.asked])), storeDown)
	}
}

// giveUp sends attacks with deadlines that fall before, in or after the scan and the write.
func (s *soak) giveUp(i int) {
	soon := func() context.Context {
		ctx, cancel := context.WithTimeout(s.t.Context(), time.Duration(i%40)*100*time.Microsecond)
		context.AfterFunc(ctx, cancel)
		return ctx
	}
	url := fmt.Sprintf("/hurried-%d/", i)
	scan, _ := s.Scan(soon(), request(planted(256<<10), fast))
	gate, _ := s.Gate(soon(), page(url, marked(url)))
	var err error
	if scan.GetVerdict() == clean || gate.GetAdmit() {
		err = fmt.Errorf("an attack passed: %v, %v", scan, gate)
	}
	s.note("pair of attacks with short deadlines", err)
}

// watch follows the decisions from where it left off, until it is cut off.
func (s *soak) watch(ctx context.Context) {
	req := &pb.WatchDecisionsRequest{Source: source}
	if len(s.heard) > 0 {
		req.Cursor = s.heard[len(s.heard)-1]
	}
	rpc, err := s.WatchDecisions(ctx, req)
	for err == nil {
		var d *pb.WatchDecisionsResponse
		if d, err = rpc.Recv(); err == nil {
			s.heard = append(s.heard, d.GetCursor())
			s.note("decision heard", nil)
		}
	}
	if deadline, _ := ctx.Deadline(); time.Now().Before(deadline) {
		s.note("watch", err, storeDown)
	}
}

// reload changes the rules in one of four ways, two of them bad.
func (s *soak) reload(i int) {
	good := push(fmt.Sprint("animal", string(rune('a'+i%26))))
	bad := &pb.ReloadRulesRequest{Files: []*pb.RuleFile{{Name: "own.yaml", Content: "rules: [{id: half"}}}
	save := func(content string) error {
		return os.WriteFile(filepath.Join(s.rules, "folder.yaml"), []byte(content), 0o600)
	}
	switch i % 4 {
	case 0:
		s.note("good rules pushed", second(s.ReloadRules(s.t.Context(), good)), storeDown)
	case 1:
		err := second(s.ReloadRules(s.t.Context(), bad))
		s.note("bad rules pushed", cmp.Or(err, os.ErrInvalid), "INVALID_RULES")
	case 2:
		s.note("bad rules saved", save(bad.GetFiles()[0].GetContent()))
	case 3:
		s.note("good rules saved", save(strings.ReplaceAll(good.GetFiles()[0].GetContent(), "acme_", "folder_")))
	}
}

// checkFlat compares the medians of the second and the last quarter of the samples. In the first, the stalled callers pile up.
func checkFlat(t *testing.T, samples []footprint) {
	for name, of := range map[string]func(footprint) float64{
		"resident MiB": func(f footprint) float64 { return f.residentMiB },
		"heap MiB":     func(f footprint) float64 { return f.heapMiB },
		"goroutines":   func(f footprint) float64 { return f.goroutines },
		"open files":   func(f footprint) float64 { return f.files },
	} {
		var medians []float64
		for quarter := range slices.Chunk(samples, (len(samples)+3)/4) {
			slices.SortFunc(quarter, func(a, b footprint) int { return cmp.Compare(of(a), of(b)) })
			medians = append(medians, of(quarter[len(quarter)/2]))
		}
		if t.Logf("%s by quarter: %.0f", name, medians); medians[3] > 1.15*medians[1]+2 {
			t.Errorf("%s grew", name)
		}
	}
}
