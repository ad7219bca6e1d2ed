package review

import (
	"net/http"
	"strconv"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
)

func (s *Site) showEntry(r *request) error {
	return s.renderEntry(r, http.StatusOK, quarantine.ParseID(r.PathValue("id")), "")
}

// renderEntry shows an entry, and why a decision on it was refused, if one was.
func (s *Site) renderEntry(r *request, status int, id quarantine.ID, refusal string) error {
	record, err := s.store.Get(r.Context(), id)
	if err != nil {
		return err
	}
	f := readFilter(r.URL.Query())
	next, err := s.after(r, f, id)
	if err != nil {
		return err
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from"))
	shown := s.evidence(r, engine.Config{Name: record.Name, MediaType: record.MediaType}, record.Content, record.Result, from, shownBytes)
	return r.render(status, "entry", "Entry "+id.String(), struct {
		quarantine.Record
		Filter        filter
		Next          quarantine.ID
		Evidence      evidence
		Refusal, Note string
	}{record, f, next, shown, refusal, r.PostForm.Get("note")})
}

// after returns the entry that follows id in the filtered queue, or zero.
func (s *Site) after(r *request, f filter, id quarantine.ID) (quarantine.ID, error) {
	q := f.query()
	q.Before, q.Size = id, 1
	listing, err := s.store.List(r.Context(), q)
	if err != nil || len(listing.Entries) == 0 {
		return 0, err
	}
	return listing.Entries[0].ID, nil
}
