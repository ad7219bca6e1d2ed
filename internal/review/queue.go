package review

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// The tabs that are not states: the pending entries by passage, and the entries of every state.
const (
	byPassage = "passages"
	allStates = "all"
)

var tabs = []string{byPassage, string(quarantine.Pending), string(quarantine.Allowed), string(quarantine.Purged), string(quarantine.Superseded), allStates}

// A filter is the reviewer's place in the queue. It travels in every address, so it survives a decision.
type filter struct{ State, Source, Rule, Search, Passage, Mixed, Excused, Before string }

func readFilter(r *request) filter {
	q := r.URL.Query()
	return filter{q.Get("state"), q.Get("source"), q.Get("rule"), strings.TrimSpace(q.Get("search")), q.Get("passage"), q.Get("mixed"), q.Get("excused"), q.Get("before")}
}

// Link returns the address of a route under the filter, with further names and values.
func (f filter) Link(route string, pairs ...string) string {
	return link(route, append([]string{
		"state", f.State, "source", f.Source, "rule", f.Rule, "search", f.Search, "passage", f.Passage, "mixed", f.Mixed, "excused", f.Excused, "before", f.Before,
	}, pairs...)...)
}

// Entry returns the address of an entry under the filter.
func (f filter) Entry(id quarantine.ID, pairs ...string) string {
	return f.Link("/entries/"+id.String(), pairs...)
}

// TabLink returns the address of a tab, under as much of the filter as applies to it.
func (f filter) TabLink(tab string) string {
	if tab == byPassage {
		return link("", "source", f.Source)
	}
	return f.Link("", "state", tab, "passage", "", "mixed", "", "before", "")
}

// Narrow reports whether the filter selects among the pages of a source.
func (f filter) Narrow() bool { return f.Rule+f.Search+f.Passage+f.Excused != "" }

// Tab returns the tab that the filter selects.
func (f filter) Tab() string {
	switch {
	case f.State != "" && f.State != byPassage:
		return f.State
	case f.Narrow():
		return string(quarantine.Pending)
	}
	return byPassage
}

func (f filter) query() quarantine.Query {
	q := quarantine.Query{Source: f.Source, Rule: f.Rule, Search: f.Search, Passage: f.Passage, Mixed: f.Mixed != "", Excused: f.Excused, Before: quarantine.ParseID(f.Before)}
	if tab := f.Tab(); tab == byPassage {
		q.State = quarantine.Pending
	} else if tab != allStates && slices.Contains(tabs, tab) {
		q.State = quarantine.State(tab)
	}
	return q
}

// A toolbar holds the tabs and filters above either form of the queue.
type toolbar struct {
	Filter filter
	Tabs   []string
	Source sourceChoice
	// About describes each rule.
	About map[string]string
}

func (s *Site) ruleDescriptions() map[string]string {
	about := map[string]string{engine.CombinedEvidence: "Several findings add up to an attack.", engine.ScannerError: "Some of the text was not judged."}
	for _, rule := range s.host.Rules().Rules {
		about[rule.ID] = rule.Description
	}
	return about
}

func (s *Site) showQueue(r *request) (err error) {
	bar := toolbar{Filter: readFilter(r), Tabs: tabs, About: s.ruleDescriptions()}
	if !slices.Contains(tabs, bar.Filter.Tab()) {
		return problem{http.StatusBadRequest, "There is no such state."}
	}
	if rule := bar.Filter.Rule; rule != "" && bar.About[rule] == "" {
		bar.About[rule] = "It is not in the rule set."
	}
	if bar.Source, err = s.sourceChoice(r, bar.Filter.Source); err != nil {
		return err
	}
	if bar.Filter.Tab() == byPassage {
		return s.showGroups(r, bar)
	}
	return s.showEntries(r, bar)
}

func (s *Site) showGroups(r *request, bar toolbar) error {
	grouping, err := s.store.Groups(r.Context(), bar.Filter.Source, bar.Filter.Before, 0)
	if err != nil {
		return err
	}
	return r.render("groups", "Queue", struct {
		quarantine.Grouping
		toolbar
	}{grouping, bar})
}

// A quote is a passage in a row. Rare says that fewer of the rows have it than have another of this row's.
type quote struct {
	quarantine.Group
	Rare bool
}

// quotes returns each row's passages, rarest first, so that an attack stands out from a false alarm of any length.
func quotes(listing quarantine.Listing) map[quarantine.ID][]quote {
	shared, all := passageCounts{}, map[quarantine.ID][]quote{}
	shared.add(listing)
	for id, passages := range listing.Passages {
		var most int64
		for _, p := range passages {
			most = max(most, shared[p.Key].Pages)
		}
		for _, p := range passages {
			pages := shared[p.Key].Pages
			all[id] = append(all[id], quote{quarantine.Group{Passage: p, Pages: pages}, pages < most})
		}
		slices.SortStableFunc(all[id], func(a, b quote) int { return cmp.Compare(a.Pages, b.Pages) })
	}
	return all
}

// passageCounts groups some entries by their passages' keys.
type passageCounts map[string]quarantine.Group

func (c passageCounts) add(listing quarantine.Listing) {
	for id, passages := range listing.Passages {
		for _, p := range passages {
			c[p.Key] = quarantine.Group{Passage: p, Pages: c[p.Key].Pages + 1, Sample: id}
		}
	}
}

func (s *Site) showEntries(r *request, bar toolbar) error {
	q := bar.Filter.query()
	q.Passages, q.Count = true, true
	listing, err := s.store.List(r.Context(), q)
	if err != nil {
		return err
	}
	var groups []quarantine.Group
	if q.Passage != "" {
		if groups, err = s.store.Group(r.Context(), q.Passage); err != nil {
			return err
		}
	}
	ticked := map[string]bool{}
	for _, entry := range r.typed().List("entry") {
		ticked[entry] = true
	}
	return r.render("queue", "Queue", struct {
		quarantine.Listing
		toolbar
		Quotes map[quarantine.ID][]quote
		// Group holds the group that the filter selects, if it does.
		Group  []quarantine.Group
		Ticked map[string]bool
		// More says that there are matches beyond this screen, and that it is the first.
		More bool
	}{listing, bar, quotes(listing), groups[:min(len(groups), 1)], ticked, listing.Next != 0 && q.Before == 0})
}
