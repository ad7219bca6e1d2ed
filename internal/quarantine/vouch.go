package quarantine

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// maxVouchers is how many of a URL's allowed versions, newest first, can vouch for a new one.
const maxVouchers = 32

// vouchers returns the allowed entries at a URL that between them hold every suspicious and blocking
// passage of r, unchanged and no worse. It returns none if any passage is new or was not reported.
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
		WHERE e.page = $1 AND e.state || '' = 'allowed' ORDER BY e.id DESC LIMIT $2`, // The || keeps the planner on the page's index.
		page, maxVouchers)
	if len(unseen) > 0 {
		return nil
	}
	return ids
}

// covers reports whether a reviewer who allowed a has thereby seen f.
// Text that the scanner failed to judge has no passage to compare.
func covers(a, f engine.Finding) bool {
	return f.Verdict != engine.Incomplete && f.RuleID == a.RuleID && f.Fingerprint == a.Fingerprint &&
		f.Verdict <= a.Verdict && f.Score <= a.Score &&
		slices.Equal(f.Decoders, a.Decoders) && slices.Equal(f.Context, a.Context)
}
