package review

import (
	"cmp"
	"encoding/hex"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// sourcesShown is how many sources are suggested in a filter, or listed on one page.
const sourcesShown = 100

// keyOf spells a source's name for a form, which would mangle some bytes.
func keyOf(name string) string { return hex.EncodeToString([]byte(name)) }

func nameOf(key string) (name string, ok bool) {
	b, err := hex.DecodeString(key)
	return string(b), err == nil
}

// A sourceChoice is a filter's field for a source.
type sourceChoice struct {
	Name string
	// Known are suggested. If the name is not a source's, Near are those that hold it.
	Known, Near []quarantine.Source
}

func (s *Site) sourceChoice(r *request, name string) (c sourceChoice, err error) {
	c.Name = name
	if c.Known, err = s.store.Sources(r.Context(), "", "", sourcesShown); err != nil || name == "" {
		return c, err
	}
	c.Near, err = s.store.Sources(r.Context(), strings.TrimSpace(name), "", sourcesShown)
	if slices.ContainsFunc(slices.Concat(c.Known, c.Near), func(src quarantine.Source) bool { return src.Name == name }) {
		c.Near = nil
	}
	return c, err
}

// readChange reads the fields of a row that differ from what the row showed, so that an old tab undoes nothing.
// The row that adds a source has the empty key.
func readChange(form typed, key string) (c quarantine.SourceChange) {
	if !form.Has("mode-" + key) {
		return c
	}
	if mode := form.Get("mode-" + key); mode != form.Get("shown-mode-"+key) {
		c.Mode = new(quarantine.Mode(mode))
	}
	if autoPurge := form.Has("purge-" + key); autoPurge != form.Has("shown-purge-"+key) {
		c.AutoPurge = &autoPurge
	}
	c.Remove = form.Has("remove-" + key)
	return c
}

// A sourceRow is a source as it stands, and as the reviewer has edited it.
type sourceRow struct {
	quarantine.Source
	Edited quarantine.Source
	Remove bool
}

func (s *Site) newSourceRow(src quarantine.Source, c quarantine.SourceChange) sourceRow {
	row := sourceRow{src, src, c.Remove}
	if c.Mode != nil {
		row.Edited.OwnMode, row.Edited.Mode = *c.Mode, cmp.Or(*c.Mode, s.store.DefaultMode())
	}
	if c.AutoPurge != nil {
		row.Edited.AutoPurge = *c.AutoPurge
	}
	return row
}

// Erases reports whether the edit turns auto-purge on, or gives it effect.
func (row sourceRow) Erases() bool {
	return !row.Remove && row.Edited.AutoPurge && (!row.AutoPurge || row.Edited.Mode == quarantine.On && row.Mode != quarantine.On)
}

func (s *Site) showSources(r *request) error {
	q := r.URL.Query()
	sources, err := s.store.Sources(r.Context(), strings.TrimSpace(q.Get("search")), q.Get("after"), sourcesShown+1)
	if err != nil {
		return err
	}
	var next string
	if len(sources) > sourcesShown {
		sources, next = sources[:sourcesShown], sources[sourcesShown-1].Name
	}
	var rows []sourceRow
	for _, src := range append(sources, quarantine.Source{}) { // The last row adds one.
		rows = append(rows, s.newSourceRow(src, readChange(r.typed(), keyOf(src.Name))))
	}
	return r.render("sources", "Sources", struct {
		Rows         []sourceRow
		Default      quarantine.Mode
		Modes        []quarantine.Mode
		Search, Next string
		Saved        int
	}{rows, s.store.DefaultMode(), []quarantine.Mode{quarantine.On, quarantine.Shadow, quarantine.Off}, q.Get("search"), next, number(q, "saved")})
}

func readChanges(form typed) (changes []quarantine.SourceChange, _ error) {
	for _, key := range append(form.List("row"), "") {
		name, ok := nameOf(key)
		if !ok {
			return nil, errMalformed
		}
		c := readChange(form, key)
		if c.Name = name; key == "" {
			c.Name = strings.TrimSpace(form.Get("source"))
			c.New = c.Name != ""
		}
		if c.New || c.Remove || c.Mode != nil || c.AutoPurge != nil {
			changes = append(changes, c)
		}
	}
	if len(changes) == 0 {
		return nil, problem{http.StatusBadRequest, "There is no change to save."}
	}
	return changes, nil
}

func (s *Site) changeSources(r *request) error {
	changes, err := readChanges(r.typed())
	if err != nil {
		return err
	}
	var grave []sourceRow
	for _, c := range changes {
		src, err := s.store.Source(r.Context(), c.Name)
		if err != nil {
			return err
		}
		if row := s.newSourceRow(src, c); row.Remove || row.Erases() {
			grave = append(grave, row)
		}
	}
	if len(grave) > 0 && !r.confirmed() {
		return r.render("change", "Sources", grave)
	}
	if err := s.store.ChangeSources(r.Context(), changes...); err != nil {
		return err
	}
	q := r.URL.Query()
	return r.redirect(link("/sources", "search", q.Get("search"), "after", q.Get("after"), "saved", strconv.Itoa(len(changes))) + "#s" + keyOf(changes[0].Name))
}
