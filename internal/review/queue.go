package review

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// allStates is the filter for no state in particular. Without one, the queue shows what is pending.
const allStates = "all"

var tabs = []string{string(quarantine.Pending), string(quarantine.Allowed), string(quarantine.Purged), string(quarantine.Superseded), allStates}

// A filter is the reviewer's place in the queue. It travels in every address, so it survives a decision.
type filter struct{ State, Source, Rule, Before string }

func readFilter(q url.Values) filter {
	return filter{q.Get("state"), q.Get("source"), q.Get("rule"), q.Get("before")}
}

// Link returns the address of a route under the filter, with further names and values.
func (f filter) Link(route string, pairs ...string) string {
	return link(route, append([]string{"state", f.State, "source", f.Source, "rule", f.Rule, "before", f.Before}, pairs...)...)
}

// Entry returns the address of an entry under the filter.
func (f filter) Entry(id quarantine.ID, pairs ...string) string {
	return f.Link("/entries/"+id.String(), pairs...)
}

// Tab returns the tab that the filter selects.
func (f filter) Tab() string { return cmp.Or(f.State, tabs[0]) }

func (f filter) query() quarantine.Query {
	q := quarantine.Query{Source: f.Source, Rule: f.Rule, Before: quarantine.ParseID(f.Before)}
	if f.Tab() != allStates {
		q.State = quarantine.State(f.Tab())
	}
	return q
}

// sourcesShown is how many sources are suggested in a filter, or listed on one page.
const sourcesShown = 100

// A gist is what a row says of a scan.
type gist struct {
	// Finding is the one in the worst passage that quotes the most.
	engine.Finding
	// Rules are the most severe few.
	Rules []string
}

const gistRules = 3

func newGist(r engine.Result) (g gist) {
	for _, f := range slices.SortedStableFunc(slices.Values(r.Findings), func(a, b engine.Finding) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.Severity, a.Severity))
	}) {
		if f.Score >= g.Score && len(f.Snippet) > len(g.Snippet) {
			g.Finding = f
		}
		if len(g.Rules) < gistRules && !slices.Contains(g.Rules, f.RuleID) {
			g.Rules = append(g.Rules, f.RuleID)
		}
	}
	return g
}

func (s *Site) showQueue(r *request) error {
	f := readFilter(r.URL.Query())
	if !slices.Contains(tabs, f.Tab()) {
		return problem{http.StatusBadRequest, "There is no such state."}
	}
	q := f.query()
	q.Results = true
	listing, err := s.store.List(r.Context(), q)
	if err != nil {
		return err
	}
	sources, err := s.store.Sources(r.Context(), "", sourcesShown)
	if err != nil {
		return err
	}
	rules := []string{f.Rule} // It may have left the rule set.
	for _, rule := range s.host.Rules().Rules {
		rules = append(rules, rule.ID)
	}
	slices.Sort(rules)
	return r.render(http.StatusOK, "queue", "Queue", struct {
		quarantine.Listing
		Filter      filter
		Tabs, Rules []string
		Sources     []quarantine.Source
	}{listing, f, tabs, slices.Compact(rules), sources})
}
