package quarantine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

func TestPassingPagesLeaveNoTrace(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		want(t, "text", string(r.gate("/a", "pl~ain", ReasonPassed).Text), "plain")
		want(t, "entry", r.gate("/b", "ODD:a", ReasonPassed).Entry, 0)
		r.gate("/empty", "", ReasonPassed)
		for _, content := range []string{"FAIL:a", "STOP", "BLOCK:a STOP"} {
			r.gate("/c", content, ReasonIncomplete)
		}
		r.wantRows(0, 0)
	})
}

func TestAResultThatWasNeverFilledInIsRefused(t *testing.T) {
	r := open(t, backends["sqlite"](t))
	a, err := r.Gate(t.Context(), Page{Source: site, URL: "/a"}, func() (engine.Result, string) { return engine.Result{}, "" })
	must(t, err)
	want(t, "reason", a.Reason, ReasonIncomplete)
}

func TestTheSameContentIsAskedAboutOnce(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		id := r.hold("/a", "BLOCK:a x~y")
		first := r.get(id)
		want(t, "entry", r.hold("/a", "BLOCK:a x~y"), id)
		again := r.get(id)
		want(t, "last seen moved", again.LastSeen.After(first.LastSeen), true)
		want(t, "first seen", again.FirstSeen, first.FirstSeen)
		want(t, "version", again.Version, first.Version)
		r.wantRows(1, 1)

		r.decide(id, Allowed)
		want(t, "text", string(r.gate("/a", "BLOCK:a x~y", ReasonAllowed).Text), "BLOCK:a xy")
		want(t, "audit trail", string(r.get(id).Content), "BLOCK:a x~y")
		r.decide(id, Purged)
		r.gate("/a", "BLOCK:a x~y", ReasonPurged)
		r.wantRows(1, 0)
		want(t, "history", r.history(id), "held allowed purged")
		if got := r.get(id); !got.Erased || got.Content != nil || got.Result.Findings != nil {
			t.Errorf("the tombstone has text: %+v", got)
		}
	})
}

func TestADecisionKeepsToItsSourceAndURL(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.decide(r.hold("/a", "BLOCK:a"), Allowed)
		for _, at := range [][2]string{{site, "/b"}, {"other", "/a"}, {site + "/", "a"}} {
			a, err := r.try(at[0], at[1], "BLOCK:a")
			must(t, err)
			want(t, "reason", a.Reason, ReasonHeld)
		}
	})
}

func TestAnEntryHoldsWhenTheRulesChange(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		id := r.hold("/a", "BLOCK:a")
		for _, reason := range []Reason{ReasonHeld, ReasonPurged} {
			a, err := r.Gate(t.Context(), Page{Source: site, URL: "/a", Content: []byte("BLOCK:a")}, judge("a clean"))
			must(t, err)
			want(t, "reason", a.Reason, reason)
			r.decide(id, Purged)
		}
	})
}

func TestAllowedPassagesVouchForANewVersion(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		for content, reason := range map[string]Reason{
			"BLOCK:a WORSE:b ODD:c Tuesday": ReasonPassagesAllowed,
			"WORSE:b BLOCK:a":               ReasonPassagesAllowed,
			"BLOCK:b":                       ReasonPassagesAllowed,
			"WORSE:a":                       ReasonHeld,
			"HIDDEN:a":                      ReasonHeld,
			"BLOCK:c":                       ReasonHeld,
			"BLOCK:a BLOCK:new":             ReasonHeld,
			"BLOCK:a ODD:new":               ReasonHeld,
			"BLOCK:a CUT":                   ReasonHeld,
			"BLOCK:a FAIL:d":                ReasonHeld,
		} {
			url := "/" + content
			id := r.hold(url, "BLOCK:a WORSE:b ODD:c FAIL:d Monday")
			r.decide(id, Allowed)
			want(t, "rests on the allowed entry", r.gate(url, content, reason).Entry == id, reason != ReasonHeld)
		}
	})
}

func TestOnlyAllowedEntriesVouch(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.hold("/a", "BLOCK:a 1")
		a := r.hold("/a", "BLOCK:a 2")
		r.decide(a, Allowed)
		r.gate("/a", "BLOCK:a 1", ReasonPassagesAllowed) // The superseded version is not asked about again.
		r.decide(r.hold("/a", "BLOCK:b"), Allowed)
		r.gate("/a", "BLOCK:a BLOCK:b", ReasonPassagesAllowed)

		r.decide(a, Purged)
		notices := r.notices("")
		want(t, "the purge spares the version that it vouched for", notices[len(notices)-1].Superseded, false)
		r.hold("/a", "BLOCK:a BLOCK:b")
	})
}

func TestANewerVersionSupersedes(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		old, next := r.hold("/a", "BLOCK:a"), r.hold("/a", "BLOCK:b")
		want(t, "state", r.get(old).State, Superseded)
		want(t, "newer", r.get(old).Newer, next)
		r.wantRows(2, 1)
		r.gate("/a", "repaired", ReasonPassed)
		r.wantRows(2, 0)

		r.decide(old, Allowed)
		if n := r.notices("")[0]; n.Text != nil || !n.Superseded {
			t.Errorf("an old version was released: %+v", n)
		}
		want(t, "entry", r.hold("/a", "BLOCK:b"), next)
		want(t, "history", r.history(next), "held superseded returned")
		r.wantRows(2, 1)
		r.gate("/a", "BLOCK:a", ReasonAllowed)
		r.wantRows(2, 0)
	})
}

func TestAPurgeErasesOlderUndecidedVersions(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		kept := r.hold("/a", "BLOCK:kept")
		r.decide(kept, Allowed)
		old, purged, newer := r.hold("/a", "BLOCK:a 1"), r.hold("/a", "BLOCK:a 2"), r.hold("/a", "BLOCK:a 3")
		r.hold("/a", "BLOCK:a 4")
		r.decide(purged, Purged)
		for id, erased := range map[ID]bool{kept: false, old: true, purged: true, newer: false} {
			want(t, "erased "+id.String(), r.get(id).Erased, erased)
		}
		_, err := r.Decide(t.Context(), Decision{Entry: old, State: Allowed})
		wantErr(t, err, ErrErased)
		r.hold("/a", "BLOCK:a 1")
		want(t, "content on its return", string(r.get(old).Content), "BLOCK:a 1")
	})
}

func TestModes(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.set(Shadow, true)
		a := r.gate("/a", "BLOCK:a ~", ReasonShadow)
		want(t, "text", string(a.Text), "BLOCK:a ")
		want(t, "history", r.history(a.Entry), "shadowed")
		want(t, "text after a failed scan", string(r.gate("/b", "STOP here", ReasonShadow).Text), "STOP here")
		r.wantRows(1, 1)

		r.set(On, false)
		want(t, "entry", r.hold("/a", "BLOCK:a ~"), a.Entry)
		want(t, "shadow", r.get(a.Entry).Shadow, false)

		r.set(Off, true)
		off, err := r.Gate(t.Context(), Page{Source: site, URL: "/a", Content: []byte("BLOCK:b ~")}, nil) // A scan would panic.
		must(t, err)
		want(t, "text", string(off.Text), "BLOCK:b ~")
		want(t, "state", r.get(a.Entry).State, Superseded)

		r.set(On, true)
		auto := r.get(r.gate("/c", "BLOCK:c", ReasonPurged).Entry)
		want(t, "erased", auto.Erased, true)
		want(t, "actor", r.notices("")[0].Event.Actor, AutoPurge)
		r.wantRows(2, 0)

		r.set(Shadow, false)
		r.gate("/c", "BLOCK:c", ReasonPurged)
	})
}

func TestAutoPurgeErasesAsAReviewerWould(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		old := r.hold("/a", "BLOCK:a 1")
		r.set(On, true)
		r.gate("/a", "BLOCK:a 2", ReasonPurged)
		want(t, "erased", r.get(old).Erased, true)
		r.gate("/a", "BLOCK:a 1", ReasonPurged)
		want(t, "history", r.history(old), "held superseded erased returned purged")
		r.wantRows(2, 0)
	})
}

func TestPostgresWithoutPreparedStatements(t *testing.T) {
	r := open(t, Config{URL: backends["postgres"](t).URL + "&default_query_exec_mode=exec"})
	r.decide(r.hold("/a", "BLOCK:a \x00"), Allowed)
	r.gate("/a", "BLOCK:a today", ReasonPassagesAllowed)
	want(t, "notices", len(r.notices("")), 1)
	r.wantRows(1, 0)
	var prepared int
	must(t, r.readers.QueryRow(`SELECT COUNT(*) FROM pg_prepared_statements`).Scan(&prepared))
	want(t, "prepared statements", prepared, 0)
}

func TestSourcesFollowTheServerUntilTheyAreSet(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.cfg.Mode = Shadow
		r = open(t, r.cfg)
		r.gate("/a", "BLOCK:a", ReasonShadow)
		src, err := r.UpdateSource(t.Context(), site, nil, new(true))
		must(t, err)
		want(t, "source", src, Source{Name: site, Mode: Shadow, AutoPurge: true})
		src, err = r.UpdateSource(t.Context(), site, new(Off), nil)
		must(t, err)
		want(t, "source", src, Source{Name: site, Mode: Off, OwnMode: Off, AutoPurge: true})
		r.set("", false)
		all, err := r.Sources(t.Context(), "", "", 10)
		must(t, err)
		want(t, "sources", fmt.Sprint(all), fmt.Sprint([]Source{{Name: site, Mode: Shadow}}))

		r.cfg.Mode = "shaddow"
		if _, err := Open(t.Context(), r.cfg); err == nil || !strings.Contains(err.Error(), "use on, shadow or off") {
			t.Errorf("an unknown mode gave %v", err)
		}
	})
}

func TestAModeSetOnOneReplicaAppliesToTheNextPageOnAnother(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		other := open(t, r.cfg)
		r.hold("/a", "BLOCK:a")
		other.set(Off, false)
		want(t, "verdict", r.gate("/b", "BLOCK:b ~", ReasonOff).Result.Verdict, 0)
		other.set(On, false)
		r.hold("/b", "BLOCK:b ~")
	})
}

func TestAnyBytesAreKept(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		const odd = "\x00\xff\xc3'\"; -- $1 %s \\"
		url := odd + strings.Repeat("long/", 1600)
		a, err := r.try(odd, url, "BLOCK:a "+odd)
		must(t, err)
		_, err = r.Decide(t.Context(), Decision{Entry: a.Entry, State: Allowed, Note: odd})
		must(t, err)
		got := r.get(a.Entry)
		want(t, "stored", [4]string{got.Source, got.URL, string(got.Content), got.History[1].Note}, [4]string{odd, url, "BLOCK:a " + odd, odd})
		want(t, "by source", len(r.list(Query{Source: odd}).Entries), 1)
		want(t, "by rule", len(r.list(Query{Rule: odd}).Entries), 0)
	})
}

func TestBadArgumentsNameTheirField(t *testing.T) {
	r := open(t, backends["sqlite"](t))
	ctx, long := t.Context(), strings.Repeat("x", MaxURL+1)
	second := func(_ any, err error) error { return err }
	for _, c := range []struct {
		field string
		err   error
	}{
		{"source", second(r.try("", "/a", ""))},
		{"source", second(r.try(long, "/a", ""))},
		{"url", second(r.try(site, "", ""))},
		{"url", second(r.try(site, long, ""))},
		{"decision", second(r.Decide(ctx, Decision{Entry: 1, State: Superseded}))},
		{"note", second(r.Decide(ctx, Decision{Entry: 1, State: Purged, Note: long}))},
		{"page_size", second(r.List(ctx, Query{Size: -1}))},
		{"source", second(r.Watch(ctx, "", ""))},
		{"source", second(r.Source(ctx, ""))},
		{"page_token", second(r.Groups(ctx, "", "x-1", 0))},
		{"mode", second(r.UpdateSource(ctx, site, new(Mode("loud")), nil))},
	} {
		if e, ok := errors.AsType[*FieldError](c.err); !ok || e.Field != c.field {
			t.Errorf("got %v, want an error about %s", c.err, c.field)
		}
	}
}

func TestAScanThatWasCancelledRecordsNothing(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.set(Shadow, false)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		a, err := r.Gate(ctx, Page{Source: site, URL: "/a"}, func() (engine.Result, string) {
			cancel()
			return judge("BLOCK:a")()
		})
		wantErr(t, err, context.Canceled)
		want(t, "admit", a.Admit, false)
		r.wantRows(0, 0)
	})
}

func TestConcurrentGatesOfOnePageMakeOneRow(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		replicas := []rig{r, open(t, r.cfg), open(t, r.cfg)}
		const pages = 5
		for page := range pages {
			var calls sync.WaitGroup
			ids := make([]ID, 12)
			for i := range ids {
				calls.Go(func() {
					a, err := replicas[i%3].try(site, fmt.Sprint("/", page), "BLOCK:a")
					if ids[i] = a.Entry; err != nil || a.Reason != ReasonHeld {
						t.Errorf("got %v, %v", a.Reason, err)
					}
				})
			}
			calls.Wait()
			for _, id := range ids {
				want(t, "entry", id, ids[0])
			}
			want(t, "history", r.history(ids[0]), "held")
		}
		r.wantRows(pages, pages)
	})
}

func TestOverlappingGatesTakeEffectInTheOrderInWhichTheyBegan(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		for _, newer := range []string{"repaired", "BLOCK:new"} {
			url := "/" + newer
			// begin returns once the scan has begun, which then waits for proceed.
			begin := func(ctx context.Context, content string, proceed <-chan struct{}) <-chan Answer {
				scanning, answer := make(chan struct{}), make(chan Answer, 1)
				go func() {
					a, _ := r.Gate(ctx, Page{Source: site, URL: url, Content: []byte(content)}, func() (engine.Result, string) {
						close(scanning)
						<-proceed
						return judge(content)()
					})
					answer <- a
				}()
				<-scanning
				return answer
			}
			slow, quick := make(chan struct{}), make(chan struct{})
			close(quick)
			first := begin(t.Context(), "BLOCK:old", slow)
			ctx, giveUp := context.WithCancel(t.Context())
			between := begin(ctx, "BLOCK:abandoned", quick)
			last := begin(t.Context(), newer, quick)
			giveUp()
			want(t, "answer to a call that gave up", (<-between).Reason, "")
			r.hold("/another"+url, "BLOCK:a") // Other pages do not wait.
			close(slow)

			old := (<-first).Entry
			want(t, "admit", (<-last).Admit, newer == "repaired")
			want(t, "state of the old version", r.get(old).State, Superseded)
			r.decide(old, Allowed)
			if n := r.notices(""); n[len(n)-1].Text != nil {
				t.Errorf("the old version was released over %q", newer)
			}
		}
	})
}
