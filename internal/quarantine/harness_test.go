package quarantine

import (
	"bytes"
	"context"
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/testservices"
)

func TestMain(m *testing.M) {
	code := m.Run()
	testservices.StopPostgres()
	os.Exit(code)
}

// A rig is a store with the means to open more on the same database, as replicas do.
type rig struct {
	*Store
	t   testing.TB
	cfg Config
}

var backends = map[string]func(testing.TB) Config{
	"sqlite":    func(t testing.TB) Config { return Config{Dir: t.TempDir()} },
	"postgres":  func(t testing.TB) Config { return Config{URL: testservices.Postgres(t)} },
	"pgbouncer": func(t testing.TB) Config { return Config{URL: testservices.PgBouncer(t, testservices.Postgres(t))} },
}

// contract runs a test on each database.
func contract(t *testing.T, test func(*testing.T, rig)) {
	for name, config := range backends {
		t.Run(name, func(t *testing.T) { test(t, open(t, config(t))) })
	}
}

func open(t testing.TB, cfg Config) rig {
	t.Helper()
	if cfg.Rescan == nil {
		cfg.Rescan = scanWith(rules.Builtin())
	}
	s, err := Open(t.Context(), cfg)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return rig{s, t, cfg}
}

// scanWith is the real engine.
func scanWith(set *rules.Set) func(context.Context, engine.Config, []byte) engine.Result {
	return func(ctx context.Context, cfg engine.Config, content []byte) engine.Result {
		return engine.Scan(ctx, set, cfg, content)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

func wantErr(t testing.TB, err, target error) {
	t.Helper()
	if !errors.Is(err, target) {
		t.Fatalf("got %v, want %v", err, target)
	}
}

var marker = regexp.MustCompile(`(BLOCK|WORSE|HIDDEN|ODD|FAIL):(\S+)`)

// judge stands in for the engine, so that a test can spell out any result. Each of the
// markers is a passage, CUT overflows the findings, STOP ends the scan early, and "~" is smuggled.
func judge(content string) Scan {
	return func() (engine.Result, string) {
		r := engine.Result{Verdict: engine.Clean, BytesScanned: int64(len(content)), Sanitized: bytes.ReplaceAll([]byte(content), []byte("~"), nil)}
		for _, m := range marker.FindAllStringSubmatch(content, -1) {
			fingerprint, _, _ := strings.Cut(m[2], "=") // A real one holds no text.
			f := engine.Finding{RuleID: "rule_" + m[2][:1], Fingerprint: fingerprint, Snippet: m[0], Verdict: engine.Block, Score: 80}
			switch m[1] {
			case "WORSE":
				f.Score = 90
			case "HIDDEN":
				f.Context = []string{"hidden"}
			case "ODD":
				f.Verdict, f.Score = engine.Suspicious, 40
			case "FAIL":
				f.Verdict, f.Score = engine.Incomplete, 0
			}
			r.Findings, r.Verdict, r.Score = append(r.Findings, f), max(r.Verdict, f.Verdict), max(r.Score, f.Score)
		}
		r.Omitted = strings.Count(content, "CUT")
		if i := strings.Index(content, "STOP"); i >= 0 {
			r.Verdict, r.BytesScanned, r.Sanitized = max(r.Verdict, engine.Incomplete), int64(i), nil
		}
		return r, "rules-1"
	}
}

const site = "site"

func (r rig) try(source, url, content string) (Answer, error) {
	return r.Gate(r.t.Context(), Page{Source: source, URL: url, Content: []byte(content), IsText: true}, judge(content))
}

// gate checks the reason, and that the rest of the answer agrees with it.
func (r rig) gate(url, content string, reason Reason) Answer {
	r.t.Helper()
	a, err := r.try(site, url, content)
	must(r.t, err)
	want(r.t, "reason for "+content, a.Reason, reason)
	want(r.t, "admit", a.Admit, !slices.Contains([]Reason{ReasonHeld, ReasonPurged, ReasonIncomplete}, reason))
	if a.Admit {
		want(r.t, "digest", string(a.TextDigest), string(digest(a.Text)))
	} else if a.Text != nil || a.TextDigest != nil {
		r.t.Fatalf("a refusal has text to index: %+v", a)
	}
	return a
}

func (r rig) hold(url, content string) ID {
	r.t.Helper()
	return r.gate(url, content, ReasonHeld).Entry
}

func (r rig) decide(id ID, state State) Entry {
	r.t.Helper()
	e, err := r.Decide(r.t.Context(), Decision{Entry: id, State: state, Actor: "admin"})
	must(r.t, err)
	return e
}

func (r rig) get(id ID) Record {
	r.t.Helper()
	record, err := r.Get(r.t.Context(), id)
	must(r.t, err)
	return record
}

func (r rig) list(q Query) Listing {
	r.t.Helper()
	l, err := r.List(r.t.Context(), q)
	must(r.t, err)
	return l
}

// wantRows also checks the pending count and the groups against the entries themselves.
func (r rig) wantRows(all, pending int) {
	r.t.Helper()
	l := r.list(Query{Size: MaxPageSize})
	want(r.t, "entries", len(l.Entries), all)
	want(r.t, "pending count", int(l.Pending), pending)
	want(r.t, "pending entries", len(r.list(Query{State: Pending, Size: MaxPageSize}).Entries), pending)
	r.wantSoundGroups()
}

func (r rig) history(id ID) string {
	r.t.Helper()
	var actions []string
	for _, e := range r.get(id).History {
		actions = append(actions, e.Action)
	}
	return strings.Join(actions, " ")
}

func (r rig) set(mode Mode, autoPurge bool) {
	r.t.Helper()
	_, err := r.UpdateSource(r.t.Context(), site, &mode, &autoPurge)
	must(r.t, err)
}

func (r rig) notices(cursor string) (all []Notice) {
	r.t.Helper()
	w, err := r.Watch(r.t.Context(), site, cursor)
	must(r.t, err)
	must(r.t, w.CatchUp(r.t.Context(), func(n Notice) error {
		all = append(all, n)
		return nil
	}))
	return all
}
