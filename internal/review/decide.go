package review

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// A tally is the outcome of a form. It reaches the next page as numbers in the address.
type tally struct{ Allowed, Purged, Skipped int }

func readTally(q url.Values) tally {
	number := func(name string) int {
		n, _ := strconv.Atoi(q.Get(name))
		return max(n, 0)
	}
	return tally{number("allowed"), number("purged"), number("skipped")}
}

func (t tally) pairs() (pairs []string) {
	for name, n := range map[string]int{"allowed": t.Allowed, "purged": t.Purged, "skipped": t.Skipped} {
		if n > 0 {
			pairs = append(pairs, name, strconv.Itoa(n))
		}
	}
	return pairs
}

// readDecisions reads a form's decision on each "entry", which is an id, a colon and the version that was shown.
func readDecisions(r *request) ([]quarantine.Decision, error) {
	state, ok := map[string]quarantine.State{"allow": quarantine.Allowed, "purge": quarantine.Purged}[r.PostForm.Get("decision")]
	entries := r.PostForm["entry"]
	switch {
	case len(entries) == 0:
		return nil, problem{http.StatusBadRequest, "Select at least one entry."}
	case !ok || len(entries) > quarantine.MaxPageSize:
		return nil, errMalformed
	}
	note := strings.TrimSpace(strings.ReplaceAll(r.PostForm.Get("note"), "\r\n", "\n"))
	decisions := make([]quarantine.Decision, len(entries))
	for i, entry := range entries {
		id, shown, _ := strings.Cut(entry, ":")
		version, err := strconv.ParseInt(shown, 10, 64)
		if err != nil || version <= 0 {
			return nil, errMalformed
		}
		decisions[i] = quarantine.Decision{Entry: quarantine.ParseID(id), State: state, Actor: r.login.admin.Name, Note: note, ExpectedVersion: version}
	}
	return decisions, nil
}

// decide takes the form of the queue, of an entry ("single"), or of the question before a purge ("confirmed").
func (s *Site) decide(r *request) error {
	decisions, err := readDecisions(r)
	if err != nil {
		return err
	}
	f, single := readFilter(r.URL.Query()), r.PostForm.Has("single")
	if decisions[0].State == quarantine.Purged && !r.PostForm.Has("confirmed") {
		return s.askToPurge(r, f, decisions, single)
	}

	var done tally
	for _, d := range decisions {
		_, err := s.store.Decide(r.Context(), d)
		refused := errors.Is(err, quarantine.ErrStale) || errors.Is(err, quarantine.ErrErased)
		switch {
		case refused && single:
			return s.renderEntry(r, http.StatusConflict, d.Entry, "This entry changed while you were looking at it, so your decision was not recorded. Here it is as it stands now.")
		case refused, !single && errors.Is(err, quarantine.ErrNotFound):
			done.Skipped++
		case err != nil:
			return err
		case d.State == quarantine.Allowed:
			done.Allowed++
		default:
			done.Purged++
		}
	}
	if single && f.Tab() == string(quarantine.Pending) {
		if next, err := s.after(r, f, decisions[0].Entry); err == nil && next != 0 {
			return r.redirect(f.Entry(next, done.pairs()...))
		}
	}
	return r.redirect(f.Link("", done.pairs()...))
}

func (s *Site) askToPurge(r *request, f filter, decisions []quarantine.Decision, single bool) error {
	ids := make([]quarantine.ID, len(decisions))
	for i, d := range decisions {
		ids[i] = d.Entry
	}
	listing, err := s.store.List(r.Context(), quarantine.Query{IDs: ids, Size: len(ids)})
	if err != nil {
		return err
	}
	if len(listing.Entries) == 0 {
		return quarantine.ErrNotFound
	}
	back := f.Link("")
	if single {
		back = f.Entry(ids[0])
	}
	return r.render(http.StatusOK, "purge", "Purge", struct {
		Entries            []quarantine.Entry
		Shown              []string
		Action, Back, Note string
		Single             bool
	}{listing.Entries, r.PostForm["entry"], f.Link("/decide"), back, decisions[0].Note, single})
}
