package review

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// A verb is a decision, in the words of the forms and notices.
type verb struct {
	Name, Do, Did, Already string
	state                  quarantine.State
}

var verbs = map[string]verb{
	"allow":  {"allow", "Allow", "Allowed", "already allowed", quarantine.Allowed},
	"purge":  {"purge", "Purge", "Purged", "already purged", quarantine.Purged},
	"reopen": {"reopen", "Take back", "Took back the allow of", "not allowed in the first place", quarantine.Pending},
}

// shown is how a form names an entry: by its id, and the version that the reviewer saw.
func shown(e quarantine.Entry) string { return fmt.Sprint(e.ID, ":", e.Version) }

// readDecisions reads a form's decision on each "entry".
func readDecisions(r *request) (verb, []quarantine.Decision, error) {
	verb, known := verbs[r.PostForm.Get("decision")]
	entries := r.typed().List("entry")
	switch {
	case len(entries) == 0:
		return verb, nil, problem{http.StatusBadRequest, "Select at least one page."}
	case !known || len(entries) > quarantine.MaxCount:
		return verb, nil, errMalformed
	}
	decisions, note := make([]quarantine.Decision, len(entries)), strings.TrimSpace(r.typed().Text("note"))
	for i, entry := range entries {
		id, seen, _ := strings.Cut(entry, ":")
		version, err := strconv.ParseInt(seen, 10, 64)
		if err != nil || version <= 0 {
			return verb, nil, errMalformed
		}
		decisions[i] = quarantine.Decision{Entry: quarantine.ParseID(id), State: verb.state, Actor: r.login.admin.Name, Note: note, ExpectedVersion: version}
	}
	return verb, decisions, nil
}

// decideOne leads back to the same entry. If it led to the next, the second click of two would decide that one unseen.
func (s *Site) decideOne(r *request) error {
	verb, decisions, err := readDecisions(r)
	switch id := quarantine.ParseID(r.PathValue("id")); {
	case err != nil:
		return err
	case len(decisions) > 1 || decisions[0].Entry != id:
		return errMalformed
	case verb.state == quarantine.Purged && !r.confirmed():
		q, err := s.question(r, verb, decisions)
		if err != nil {
			return err
		}
		return q.ask(r)
	}
	if refusals, err := s.record(r, verb, decisions); err != nil || len(refusals) > 0 {
		return cmp.Or(append(refusals, err)...)
	}
	return r.redirect(readFilter(r).Entry(decisions[0].Entry, r.Done.pairs()...))
}

// decideMany takes the form of the queue.
func (s *Site) decideMany(r *request) error {
	everything := r.PostForm.Has("through") && !r.confirmed()
	if everything {
		if err := s.selectMatches(r); err != nil {
			return err
		}
	}
	verb, decisions, err := readDecisions(r)
	if err != nil {
		return err
	}
	if always := everything || verb.state == quarantine.Purged; !r.confirmed() && (always || verb.state == quarantine.Allowed) {
		if q, err := s.question(r, verb, decisions); err != nil {
			return err
		} else if always || !q.Alike { // One of them may hide an attack behind the false alarm that they share.
			return q.ask(r)
		}
	}
	refusals, err := s.record(r, verb, decisions)
	if err != nil {
		return err
	} else if len(refusals) > 0 {
		r.PostForm.Del("through") // What changed must be chosen again.
		return problem{http.StatusConflict, "Skipped " + plural(len(refusals), "page") + " that had changed since you looked."}
	}
	return r.redirect(readFilter(r).Link("", r.Done.pairs()...) + "#e" + decisions[0].Entry.String())
}

// selectMatches puts in the form the first entries that match the filter, but none newer than the reviewer's screen.
func (s *Site) selectMatches(r *request) error {
	q := readFilter(r).query()
	q.Before, q.Size = quarantine.ParseID(r.PostForm.Get("through"))+1, quarantine.MaxPageSize
	var entries []string
	for q.Before != 0 && len(entries) < quarantine.MaxCount {
		listing, err := s.store.List(r.Context(), q)
		if err != nil {
			return err
		}
		for _, e := range listing.Entries {
			entries = append(entries, shown(e))
		}
		q.Before = listing.Next
	}
	r.PostForm.Set("entry", strings.Join(entries, " "))
	return nil
}

// record makes the decisions, tallies them in r.Done, and returns the refusals.
func (s *Site) record(r *request, verb verb, decisions []quarantine.Decision) (refusals []error, _ error) {
	outcomes, err := s.store.DecideAll(r.Context(), decisions)
	r.Done = tally{Verb: verb}
	for _, o := range outcomes {
		if o.Refusal != nil {
			refusals = append(refusals, o.Refusal)
		} else {
			r.Done.add(o)
		}
	}
	if err != nil && len(outcomes) == len(decisions) { // Only the scrub failed, which every page now says.
		s.log.WarnContext(r.Context(), "purged text is still on the disk", "error", err)
		err = nil
	}
	return refusals, err
}

func (s *Site) scrub(r *request) error {
	if err := s.store.Scrub(r.Context()); err != nil {
		s.log.WarnContext(r.Context(), "purged text is still on the disk", "error", err)
	}
	return r.redirect(Base)
}

// A question shows what is about to be decided.
type question struct {
	Verb  verb
	Count int
	// Entries are the first of them, and Passages all that hold them, rarest first.
	Entries  []quarantine.Entry
	Passages []quarantine.Group
	// Alike says that the same passages hold each.
	Alike bool
}

func (q question) ask(r *request) error { return r.render("decide", q.Verb.Do, q) }

func (s *Site) question(r *request, verb verb, decisions []quarantine.Decision) (question, error) {
	q, groups := question{Verb: verb}, passageCounts{}
	for batch := range slices.Chunk(decisions, quarantine.MaxPageSize) {
		query := quarantine.Query{Size: len(batch), Passages: true}
		for _, d := range batch {
			query.IDs = append(query.IDs, d.Entry)
		}
		listing, err := s.store.List(r.Context(), query)
		if err != nil {
			return q, err
		}
		if q.Count += len(listing.Entries); q.Entries == nil {
			q.Entries = listing.Entries
		}
		groups.add(listing)
	}
	q.Passages = slices.SortedFunc(maps.Values(groups), func(a, b quarantine.Group) int {
		return cmp.Or(cmp.Compare(a.Pages, b.Pages), cmp.Compare(b.Score, a.Score), cmp.Compare(a.Key, b.Key))
	})
	if q.Alike = len(q.Passages) == 0 || q.Passages[0].Pages >= int64(q.Count); q.Count == 0 {
		return q, quarantine.ErrNotFound
	}
	return q, nil
}
