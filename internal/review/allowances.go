package review

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/quarantine"
)

// An offer is the form that allows a passage.
type offer struct {
	Fingerprint, Text string
	// Scopes are the passage's groups in each source, and lastly in all. Source is the one that is chosen.
	Scopes               []quarantine.Group
	Source, Reason, CSRF string
}

// newOffer chooses the given source or else, as the narrowest, that in which the passage holds most.
func (s *Site) newOffer(r *request, p quarantine.Passage, source string) (offer, error) {
	groups, err := s.store.Group(r.Context(), p.Key)
	everywhere := quarantine.Group{Passage: p}
	if len(groups) > 0 {
		everywhere, groups = groups[0], groups[1:]
	}
	if source != "" && !slices.ContainsFunc(groups, func(g quarantine.Group) bool { return g.Source == source }) {
		groups = append(groups, quarantine.Group{Source: source})
	}
	o := offer{Fingerprint: p.Key, Scopes: append(groups, everywhere), CSRF: r.login.csrf()}
	if o.Source = cmp.Or(source, o.Scopes[0].Source); everywhere.Allowable {
		o.Text = everywhere.Text
	}
	return o, err
}

func (s *Site) showAllow(r *request) error {
	q, form := r.URL.Query(), r.typed()
	source, _ := nameOf(form.Get("scope"))
	o, err := s.newOffer(r, quarantine.Passage{Key: q.Get("passage"), Text: form.Get("passage"), Allowable: true}, cmp.Or(source, q.Get("source")))
	if err != nil {
		return err
	} else if o.Text == "" {
		return problem{http.StatusNotFound, "That passage holds no page now, or cannot be allowed."}
	}
	if o.Reason = form.Get("reason"); form.Has("scope") {
		o.Source = source
	}
	return r.render("allow", "Allow a passage", o)
}

func (s *Site) allow(r *request) error {
	form := r.typed()
	source, ok := nameOf(form.Get("scope"))
	if !ok || !form.Has("scope") || r.URL.Query().Get("passage") == "" {
		return errMalformed
	}
	a, waiting, err := s.store.Allow(r.Context(), quarantine.Allowance{
		Fingerprint: r.URL.Query().Get("passage"), Passage: form.Get("passage"), Source: source, Reason: form.Get("reason"), Actor: r.login.admin.Name,
	})
	if err == nil && a.Reason != strings.TrimSpace(form.Get("reason")) {
		err = problem{http.StatusConflict, "This passage was already allowed there, by " + a.Actor + ", so your reason was not recorded."}
	}
	if err != nil {
		return err
	}
	return r.redirect(allowanceLink(a.ID, waiting))
}

// allowanceLink leads to an allowance that has just changed.
func allowanceLink(id quarantine.ID, waiting int64) string {
	return link("/allowances/"+id.String(), "saved", "1", "waiting", strconv.FormatInt(waiting, 10))
}

func (s *Site) showAllowance(r *request) error {
	a, err := s.store.Allowance(r.Context(), quarantine.ParseID(r.PathValue("id")))
	if err != nil {
		return err
	}
	return r.render("allowance", "Allowance "+a.ID.String(), struct {
		quarantine.Allowance
		Saved   bool
		Waiting int64
	}{a, r.URL.Query().Has("saved"), int64(number(r.URL.Query(), "waiting"))})
}

func (s *Site) revoke(r *request) error {
	id := quarantine.ParseID(r.PathValue("id"))
	if !r.confirmed() {
		a, err := s.store.Allowance(r.Context(), id)
		if err != nil {
			return err
		}
		return r.render("revoke", "Revoke", a)
	}
	_, waiting, err := s.store.Revoke(r.Context(), id, r.login.admin.Name)
	if err != nil {
		return err
	}
	return r.redirect(allowanceLink(id, waiting))
}

func (s *Site) showAllowances(r *request) error {
	f := readFilter(r)
	q := quarantine.AllowanceQuery{Source: f.Source, Search: f.Search, Revoked: f.State == "revoked", Before: quarantine.ParseID(f.Before)}
	all, next, err := s.store.Allowances(r.Context(), q)
	if err != nil {
		return err
	}
	choice, err := s.sourceChoice(r, f.Source)
	if err != nil {
		return err
	}
	return r.render("allowances", "Allowances", struct {
		Allowances []quarantine.Allowance
		Next       quarantine.ID
		Filter     filter
		Source     sourceChoice
		Revoked    bool
	}{all, next, f, choice, q.Revoked})
}
