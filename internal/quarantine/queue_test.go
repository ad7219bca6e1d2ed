package quarantine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/promptsieve/promptsieve/internal/rules"
)

func TestDecide(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		ctx, id := t.Context(), r.hold("/a", "BLOCK:a")
		_, err := r.Decide(ctx, Decision{Entry: id + 1, State: Allowed})
		wantErr(t, err, ErrNotFound)
		_, err = r.Get(ctx, ParseID("nonsense"))
		wantErr(t, err, ErrNotFound)

		shown := r.get(id).Version
		e, err := r.Decide(ctx, Decision{Entry: id, State: Allowed, Actor: "oncall", Note: "A quotation.", ExpectedVersion: shown})
		must(t, err)
		event := r.get(id).History[1]
		want(t, "event", event, Event{Action: "allowed", Actor: "oncall", Note: "A quotation.", Time: event.Time})
		want(t, "time is after the hold", event.Time.After(e.FirstSeen), true)
		_, err = r.Decide(ctx, Decision{Entry: id, State: Purged, ExpectedVersion: shown})
		wantErr(t, err, ErrStale)
		want(t, "version after a repeat", r.decide(id, Allowed).Version, e.Version)

		r.decide(id, Purged)
		r.decide(id, Purged)
		_, err = r.Decide(ctx, Decision{Entry: id, State: Allowed})
		wantErr(t, err, ErrErased)
		want(t, "history", r.history(id), "held allowed purged")
	})
}

func TestOfTwoReviewersWithOneViewOneDecides(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		id, errs := r.hold("/a", "BLOCK:a"), make(chan error)
		for replica, state := range map[*Store]State{r.Store: Allowed, open(t, r.cfg).Store: Purged} {
			go func() {
				_, err := replica.Decide(t.Context(), Decision{Entry: id, State: state, ExpectedVersion: 1})
				errs <- err
			}()
		}
		wantErr(t, errors.Join(<-errs, <-errs), ErrStale)
		want(t, "decisions", len(r.notices("")), 1)
		r.wantRows(1, 0)
	})
}

func TestListFiltersAndPages(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		var all []Entry
		for i := range 24 {
			a, err := r.try([]string{site, "other"}[i%2], fmt.Sprint("/", i), []string{"BLOCK:a", "BLOCK:b", "ODD:a WORSE:b BLOCK:bb"}[i%3])
			must(t, err)
			if i%4 == 0 {
				r.decide(a.Entry, Allowed)
			}
			all = slices.Insert(all, 0, r.get(a.Entry).Entry)
		}
		for _, q := range []Query{
			{}, {Source: site}, {State: Allowed}, {Rule: "rule_a"}, {Source: site, State: Pending}, {Source: "other", State: Pending, Rule: "rule_b"}, {Source: "none"},
		} {
			var got, wanted []ID
			for _, e := range all {
				if (q.Source == "" || q.Source == e.Source) && (q.State == "" || q.State == e.State) && (q.Rule == "" || slices.Contains(e.Rules(), q.Rule)) {
					wanted = append(wanted, e.ID)
				}
			}
			q.Size, q.Count = 4, true
			for more := true; more; more = q.Before != 0 {
				l := r.list(q)
				want(t, "pending count", l.Pending, 18)
				want(t, "matches", int(l.Matches), len(wanted))
				want(t, "an empty page after a full one", len(l.Entries) == 0 && q.Before != 0, false)
				for _, e := range l.Entries {
					got = append(got, e.ID)
				}
				q.Before = l.Next
			}
			want(t, fmt.Sprintf("%+v", q), fmt.Sprint(got), fmt.Sprint(wanted))
		}
		l := r.list(Query{IDs: []ID{all[0].ID, 999}, Passages: true})
		want(t, "entries by id", len(l.Entries), 1)
		want(t, "finding", l.Passages[all[0].ID][0].Text, "WORSE:b")
	})
}

func TestSearch(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		r.hold("/Tides/100%_é", "BLOCK:aÜberweisung")
		r.decide(r.hold("/fees\x00\xffB", "BLOCK:gone"), Purged)
		_, err := r.try("Wiki", "/c", "BLOCK:c")
		must(t, err)
		for search, found := range map[string]int{"tIDES": 1, "%_é": 1, "%": 1, "ÜBERW": 1, "block:": 2, "\x00\xffb": 1, "gone": 0, "wik": 1, `\`: 0} {
			want(t, search, len(r.list(Query{Search: search}).Entries), found)
		}
	})
}

func TestADecisionThatIsSentTwiceIsMadeOnce(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		d := Decision{Entry: r.hold("/a", "BLOCK:a"), State: Allowed, Actor: "first", Note: "Fine.", ExpectedVersion: 1}
		other := Decision{Entry: d.Entry, State: Allowed, Actor: "second", Note: "Agreed.", ExpectedVersion: 1}
		noted := other
		noted.ExpectedVersion = 2
		outcomes, err := r.DecideAll(t.Context(), []Decision{d, d, other, noted, noted, d})
		must(t, err)
		var got string
		for _, o := range outcomes {
			got += fmt.Sprint(o.Already, o.Refusal == nil, "; ")
		}
		want(t, "already, accepted", got, "false true; false true; false false; true true; true true; false true; ")
		want(t, "history", r.history(d.Entry), "held allowed noted")
		want(t, "note", r.get(d.Entry).History[2].Note, "Agreed.")
		want(t, "notices", len(r.notices("")), 1)
	})
}

func TestAnAllowCanBeTakenBack(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		a, b := r.hold("/a", "BLOCK:a"), r.hold("/b", "BLOCK:b Monday")
		r.decide(a, Allowed)
		r.decide(b, Allowed)
		r.gate("/b", "BLOCK:b Tuesday", ReasonPassagesAllowed)
		want(t, "the current version", r.decide(a, Pending).State, Pending)
		want(t, "the version that vouched", r.decide(b, Pending).State, Superseded)
		r.decide(a, Pending)
		r.wantRows(2, 1)
		for i, n := range r.notices("") {
			want(t, "text for a late watcher", n.Text == nil, true)
			want(t, "the crawler must drop it", n.Event.Action == ActionReopened && !n.Superseded, i >= 2)
		}
		want(t, "entry", r.hold("/a", "BLOCK:a"), a)
		r.hold("/b", "BLOCK:b Tuesday")
		r.decide(a, Allowed)
		r.decide(a, Purged)
		_, err := r.Decide(t.Context(), Decision{Entry: a, State: Pending})
		wantErr(t, err, ErrErased)
		want(t, "history", r.history(a), "held allowed reopened allowed purged")
	})
}

func TestActivityCountsEachURLOnce(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		replica := open(t, r.cfg)
		for i := range 40 {
			r.gate(fmt.Sprint("/clean/", i), "", ReasonPassed)
			replica.gate(fmt.Sprint("/clean/", i+5), "", ReasonPassed)
		}
		for i := range 3 {
			r.hold("/changing", fmt.Sprint("BLOCK:a BLOCK:aa BLOCK:b ", i))
		}
		r.gate("/cut", "STOP", ReasonIncomplete)
		r.set(Shadow, false)
		r.gate("/later", "BLOCK:b", ReasonShadow)
		r.set(On, true)
		r.hold("/later", "BLOCK:b")
		r.gate("/auto", "BLOCK:c", ReasonPurged)
		_, err := r.try("other", "/a", "BLOCK:a")
		must(t, errors.Join(err, replica.saveActivity(t.Context())))

		a, err := r.Activity(t.Context(), site)
		must(t, err)
		want(t, "counts", a.All, Counts{Gated: 49, Held: 2, Shadowed: 1, Purged: 1, Incomplete: 1})
		want(t, "today, or if midnight has just passed yesterday", a.Days[ActivityDays-1].Gated+a.Days[ActivityDays-2].Gated >= 49, true)
		want(t, "rules", fmt.Sprint(a.Rules), "map[rule_a:{1 1 0 0 0} rule_b:{2 2 1 0 0} rule_c:{1 0 0 1 0}]")
		a, err = replica.Activity(t.Context(), "")
		must(t, err)
		want(t, "counts of all sources", a.All, Counts{Gated: 50, Held: 3, Shadowed: 1, Purged: 1, Incomplete: 1})

		must(t, r.write(t.Context(), func(t *tx) error {
			t.exec(`DELETE FROM activity`)
			t.countOldEntries()
			return nil
		}))
		a, err = r.Activity(t.Context(), site)
		must(t, err)
		want(t, "what an upgrade knows", a.All, Counts{Gated: 3, Held: 1, Shadowed: 1, Purged: 1})
	})
}

func TestChangeSources(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		names := func(search string) (s string) {
			all, err := r.Sources(t.Context(), search, "", 10)
			must(t, err)
			for _, src := range all {
				s += fmt.Sprint(src.Name, " ", src.Mode, "; ")
			}
			return s
		}
		r.hold("/a", "BLOCK:a")
		_, err := r.try("Clean-only", "/a", "")
		must(t, err)
		typo := SourceChange{Name: "tpyo", Mode: new(Off), New: true}
		for _, refused := range []SourceChange{{Name: "Clean-only", Mode: new(Off), New: true}, {Name: site, Remove: true}} {
			if _, ok := errors.AsType[*FieldError](r.ChangeSources(t.Context(), typo, refused)); !ok {
				t.Errorf("%+v was not refused", refused)
			}
		}
		want(t, "after refusals", names(""), "Clean-only on; site on; ")
		must(t, r.ChangeSources(t.Context(), typo))
		want(t, "found", names("PY")+names("clean"), "tpyo off; Clean-only on; ")
		must(t, r.ChangeSources(t.Context(), SourceChange{Name: "tpyo", Remove: true}))
		want(t, "after a removal", names(""), "Clean-only on; site on; ")
	})
}

func TestNoticesDescribeTheEntryAsItStands(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		a, b := r.hold("/a", "BLOCK:a ~x"), r.hold("/b", "BLOCK:b")
		other, err := r.try("other", "/a", "BLOCK:a")
		must(t, err)
		for _, id := range []ID{a, other.Entry, b} {
			r.decide(id, Allowed)
		}
		show := func(cursor string) (s string) {
			for _, n := range r.notices(cursor) {
				s += fmt.Sprintf("%s %s %q %t; ", n.Event.Action, n.Entry.URL, n.Text, n.Superseded)
			}
			return s
		}
		want(t, "notices", show(""), `allowed /a "BLOCK:a x" false; allowed /b "BLOCK:b" false; `)
		first := r.notices("")[0]
		want(t, "digest", string(first.Entry.TextDigest), string(digest(first.Text)))
		r.decide(b, Purged)
		want(t, "notices", show(first.Cursor), `allowed /b "" false; purged /b "" false; `)
		r.gate("/b", "repaired", ReasonPassed)
		want(t, "notices", show(first.Cursor), `allowed /b "" true; purged /b "" true; `)

		for _, cursor := range []string{"x", "-", "999-0", first.Cursor + "0"} {
			_, err := r.Watch(t.Context(), site, cursor)
			wantErr(t, err, ErrCursor)
		}
		_, err = r.Watch(t.Context(), "other", first.Cursor)
		wantErr(t, err, ErrCursor)
	})
}

func TestAWatcherThatReconnectsMissesNothing(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		const writers, each = 6, 25
		replicas := []rig{r, open(t, r.cfg), open(t, r.cfg)}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		group, ctx := errgroup.WithContext(ctx)
		for w := range writers {
			group.Go(func() (err error) {
				for i := 0; i < each && err == nil; i++ {
					var a Answer
					if a, err = replicas[w%3].try(site, fmt.Sprint(w, "/", i), "BLOCK:a"); err == nil {
						_, err = replicas[w%3].Decide(ctx, Decision{Entry: a.Entry, State: Allowed})
					}
				}
				return err
			})
		}
		// The watcher stays at the head of the log, where a commit out of order would slip behind its cursor.
		var seen []string
		for cursor, i := "", 0; len(seen) < writers*each && ctx.Err() == nil; i++ {
			w, err := replicas[i%3].Watch(ctx, site, cursor)
			if err == nil {
				err = w.CatchUp(ctx, func(n Notice) error {
					cursor, seen = n.Cursor, append(seen, n.Cursor)
					return nil
				})
			}
			if err != nil {
				t.Error(err)
				break
			}
		}
		must(t, group.Wait())
		var all []string
		for _, n := range r.notices("") {
			all = append(all, n.Cursor)
		}
		want(t, "decisions", len(all), writers*each)
		want(t, "seen", fmt.Sprint(seen), fmt.Sprint(all))
	})
}

func TestWritersTakeTurns(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		other, id := open(t, r.cfg), r.hold("/a", "BLOCK:a")
		var decided sync.WaitGroup
		must(t, r.write(t.Context(), func(*tx) error {
			ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
			defer cancel()
			decided.Go(func() { _, _ = other.Decide(t.Context(), Decision{Entry: id, State: Allowed}) }) // Checked below.
			<-ctx.Done()
			other.gate("/b", "a clean page does not wait", ReasonPassed)
			want(t, "decisions during another's turn", len(other.notices("")), 0)
			return nil
		}))
		decided.Wait()
		want(t, "decisions", len(r.notices("")), 1)
	})
}

func TestPushedRulesAreShared(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		other := open(t, r.cfg)
		two := []rules.File{{Name: "z\x00.yaml", Content: []byte("rules: []")}, {Name: "a.yaml"}}
		for i, step := range []struct{ push, stored []rules.File }{{two, two}, {nil, two}, {two[1:], two[1:]}, {[]rules.File{}, nil}} {
			pushed, err := r.PushRules(t.Context(), step.push)
			must(t, err)
			polled, err := other.RulesVersion(t.Context())
			must(t, err)
			files, read, err := other.PushedRules(t.Context())
			must(t, err)
			want(t, "files", fmt.Sprint(files), fmt.Sprint(step.stored))
			want(t, "versions", [3]int64{pushed, polled, read}, [3]int64{int64(i + 1), pushed, pushed})
		}
	})
}

func TestLoginsExpireAndEnd(t *testing.T) {
	contract(t, func(t *testing.T, r rig) {
		ctx, other := t.Context(), open(t, r.cfg)
		must(t, errors.Join(r.LogIn(ctx, "live", time.Hour), r.LogIn(ctx, "ended", time.Hour), r.LogOut(ctx, "ended"), r.LogIn(ctx, "expired", -time.Second)))
		for _, secret := range []string{"live", "ended", "expired", "unknown"} {
			live, err := other.LoggedIn(ctx, secret)
			must(t, err)
			want(t, secret, live, secret == "live")
		}
	})
}
