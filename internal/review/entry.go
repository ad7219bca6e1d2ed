package review

import "github.com/promptsieve/promptsieve/internal/quarantine"

func (s *Site) showEntry(r *request) error {
	record, err := s.store.Get(r.Context(), quarantine.ParseID(r.PathValue("id")))
	if err != nil {
		return err
	}
	f := readFilter(r)
	q := f.query()
	q.Before, q.Size = record.ID, 1
	next, err := s.store.List(r.Context(), q)
	if err != nil {
		return err
	}
	from := atTheWorst
	if r.URL.Query().Has("from") {
		from = number(r.URL.Query(), "from")
	}
	return r.render("entry", "Entry "+record.ID.String(), struct {
		quarantine.Record
		Filter filter
		// Next holds the entry that follows in the filtered queue, if there is one.
		Next     []quarantine.Entry
		Evidence evidence
	}{record, f, next.Entries, s.evidence(r, record.Config, record.Content, record.Result, from)})
}
