package quarantine

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// maxVouchers is how many of a URL's allowed versions, newest first, can vouch for a new one.
const maxVouchers = 32

// vouchers returns the allowed entries at a URL that between them hold every suspicious and blocking
// passage of r, unchanged and no worse. It returns none if any passage is new or was not reported.
// An entry that allowances released vouches for nothing, as no person has seen it.
func (t *tx) vouchers(page []byte, r engine.Result) (ids []ID) {
	if r.Omitted > 0 {
		return nil
	}
	unseen := evidence(r)
	var id ID
	var allowed engine.Result
	t.each(into{&id, storedResult{&allowed}}, func() {
		before := len(unseen)
		unseen = slices.DeleteFunc(unseen, func(f engine.Finding) bool {
			return slices.ContainsFunc(allowed.Findings, func(a engine.Finding) bool { return covers(a, f) })
		})
		if len(unseen) < before {
			ids = append(ids, id)
		}
	}, `SELECT e.id, c.result FROM entries e JOIN contents c ON c.entry = e.id
		WHERE e.page = $1 AND e.state || '' = 'allowed' AND e.basis = '' ORDER BY e.id DESC LIMIT $2`, // The || keeps the planner on the page's index.
		page, maxVouchers)
	if len(unseen) > 0 {
		return nil
	}
	return ids
}

// covers reports whether a reviewer who allowed a has thereby seen f. Unlike a baseline, the store
// has all of a, so f must also score no higher, and be in the same place and disguise.
func covers(a, f engine.Finding) bool {
	return f.Repeats(a) && f.Score <= a.Score && slices.Equal(f.Decoders, a.Decoders) && slices.Equal(f.Context, a.Context)
}
