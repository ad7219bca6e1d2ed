package quarantine

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"
	"time"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// A Page is what a crawler fetched.
type Page struct {
	Source, URL string
	Content     []byte
	// Config is how Content is scanned. Its name, media type, kind, format and depth are kept.
	Config engine.Config
	// IsText says that Content came as text, not as bytes, and should go back so.
	IsText bool
}

// A Scan judges a page's content, with sanitising, passages and Store.Allowed, and names the rule set that it used.
type Scan func() (r engine.Result, rulesetVersion string)

// A Reason says why a page was admitted or refused.
type Reason string

// The reasons. The last three refuse.
const (
	ReasonPassed          Reason = "passed"
	ReasonAllowed         Reason = "allowed"
	ReasonPassagesAllowed Reason = "passages_allowed"
	ReasonShadow          Reason = "shadow"
	ReasonOff             Reason = "off"
	ReasonHeld            Reason = "held"
	ReasonPurged          Reason = "purged"
	ReasonIncomplete      Reason = "incomplete"
)

func (r Reason) refuses() bool { return r == ReasonHeld || r == ReasonPurged || r == ReasonIncomplete }

// An Answer is the gate's. The zero value admits nothing.
type Answer struct {
	Admit  bool
	Reason Reason
	Mode   Mode
	// Entry is the entry that the answer rests on, if any.
	Entry ID
	// Result and RulesetVersion are zero if Mode is Off.
	Result         engine.Result
	RulesetVersion string
	// Text is what to index, and TextDigest its SHA-256. Both are nil unless Admit is set.
	Text, TextDigest []byte
}

// A visit is one call to Gate.
type visit struct {
	Page
	Answer
	settings     Source
	page, digest []byte
	// known says that the URL has entries that the visit bears on.
	known bool
	// allowed is the allowances from just before the scan.
	allowed *allowedSet
	// decided is the decision that the visit made, if any, and erased says that this deleted stored text.
	decided string
	erased  bool
}

// Gate says whether a page may be indexed. It holds no lock while it calls scan.
// Calls for one URL take effect in the order in which they began, however long their scans take.
func (s *Store) Gate(ctx context.Context, p Page, scan Scan) (Answer, error) {
	if err := cmp.Or(checkSource(p.Source), checkRequired("url", p.URL, MaxURL)); err != nil {
		return Answer{}, err
	}
	v := &visit{Page: p, page: pageKey(p.Source, p.URL)}
	ahead, leave := s.lines.join(string(v.page))
	defer leave()
	if err := s.Writable(ctx); err != nil { // A full disk stops the crawl, and not only its hostile pages.
		return Answer{}, err
	}
	if err := s.peekAndScan(ctx, v, scan); err != nil {
		return Answer{}, err
	}
	if bytes.Equal(v.Result.Sanitized, v.Content) { // One copy is enough to wait with.
		v.Result.Sanitized = v.Content
	}
	if err := s.awaitEarlier(ctx, v, ahead); err != nil {
		return Answer{}, err
	}
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	v.Reason = v.byScan()
	if v.known || v.Reason == ReasonHeld {
		var size int64
		if v.Reason == ReasonHeld {
			size = int64(len(v.Content))
		}
		if err := s.writePage(ctx, v.page, size, v.settle); err != nil {
			return Answer{}, err
		}
	}

	s.metrics.decided(v.decided)
	s.tally.add(cell{source: v.Source, day: dayNumber(time.Now()), outcome: v.outcome()}, v.page, v.blockedBy())
	if v.erased {
		if err := s.Scrub(ctx); err != nil {
			return Answer{}, err
		}
	}
	if v.Reason.refuses() {
		shadowed := v.Mode == Shadow && v.Reason != ReasonPurged
		s.metrics.refused(v.Source, v.Reason, shadowed)
		if !shadowed {
			return v.Answer, nil
		}
		v.Reason = ReasonShadow
	}
	v.Admit = true
	v.Text, v.TextDigest = v.text()
	return v.Answer, nil
}

// outcome is what the visit counts as in the activity.
func (v *visit) outcome() Reason {
	switch {
	case !v.Reason.refuses():
		return ReasonPassed
	case v.Reason == ReasonHeld && v.Mode == Shadow:
		return ReasonShadow
	}
	return v.Reason
}

// blockedBy returns the rules that the visit counts under.
func (v *visit) blockedBy() []string {
	if v.Reason != ReasonHeld && v.Reason != ReasonPurged {
		return nil
	}
	return rulesOf(v.Result)
}

// whole reports whether the scan read, and so sanitised, all of the content.
func (v *visit) whole() bool {
	return v.Result.Verdict != 0 && v.Result.BytesScanned >= int64(len(v.Content))
}

// byScan is the answer for a page of which nothing is known.
func (v *visit) byScan() Reason {
	switch {
	case v.Mode == Off:
		return ReasonOff
	case !v.whole() || v.Result.Verdict == engine.Incomplete:
		return ReasonIncomplete
	case v.Result.Verdict == engine.Block:
		return ReasonHeld
	default:
		return ReasonPassed
	}
}

// text returns what to index, with its digest. Only modes that refuse nothing index unscanned content.
func (v *visit) text() (text, textDigest []byte) {
	if !v.whole() || bytes.Equal(v.Result.Sanitized, v.Content) {
		return v.Content, v.digest
	}
	return v.Result.Sanitized, digest(v.Result.Sanitized)
}

// settle corrects the answer by what is known of the URL, and records the visit.
func (v *visit) settle(t *tx) error {
	e := t.entry(`page = $1 AND digest = $2`, v.page, v.digest)
	var vouchers []ID
	if v.Reason == ReasonHeld && (e == nil || e.State == Superseded) {
		vouchers = t.vouchers(v.page, v.Result)
	}
	t.outdate(v.page, v.digest, vouchers)
	switch {
	case len(vouchers) > 0:
		v.Reason, v.Entry = ReasonPassagesAllowed, vouchers[0]
	case e != nil:
		v.revisit(t, e)
	case v.Reason == ReasonHeld:
		v.hold(t)
	}
	if v.Entry != 0 && v.Reason == ReasonHeld && v.outrun(t) {
		t.recheckLater(`id = $1`, int64(v.Entry))
	}
	return nil
}

// outrun reports whether the allowances have changed since the scan began.
func (v *visit) outrun(t *tx) bool {
	return t.allowancesVersion() != v.allowed.version
}

// outdate tells the URL's other entries that a newer version has been seen.
func (t *tx) outdate(page, digest []byte, vouchers []ID) {
	for _, e := range t.entries(`WHERE page = $1 AND standing > 0 AND digest <> $2`, page, digest) {
		if slices.Contains(vouchers, e.ID) {
			continue
		}
		t.change(&e, func() {
			if e.standing = outdated; e.State == Pending {
				e.State = Superseded
				t.log(&e, Event{Action: string(Superseded)})
			}
		})
	}
	for _, id := range vouchers {
		if e := t.entry(`id = $1`, int64(id)); e != nil {
			t.change(e, func() { e.standing = vouching })
		}
	}
}

// revisit answers for content that has an entry. Its state holds, whatever today's rules say,
// unless an allowance has come or gone, as a rule file's may without a word to the store.
func (v *visit) revisit(t *tx, e *Entry) {
	v.Entry = e.ID
	t.change(e, func() {
		e.LastSeen = t.now
		if e.State == Superseded && v.whole() {
			v.enqueue(t, e, ActionReturned)
		}
		if e.State != Superseded {
			e.standing = current
		}
		if e.State == Pending && v.Mode != Off {
			e.Shadow = v.Mode == Shadow
		}
	})
	excused := v.Result.Verdict == engine.Clean && slices.ContainsFunc(v.Result.Findings, func(f engine.Finding) bool { return f.Allowed })
	lapsed := v.Reason == ReasonHeld && e.Released()
	if (lapsed || excused && e.State == Pending && e.basis != takenBack) && !v.outrun(t) {
		v.decided = t.reassess(e, v.Result, v.allowed)
	}
	switch {
	case v.Mode == Off, lapsed:
	case e.State == Purged:
		v.Reason = ReasonPurged
	case e.State == Pending:
		v.Reason = ReasonHeld
	case e.State == Allowed && v.whole():
		v.Reason = ReasonAllowed
	}
}

// hold makes the entry for newly blocked content.
func (v *visit) hold(t *tx) {
	rules := rulesOf(v.Result)
	e := &Entry{Source: v.Source, Shadow: v.Mode == Shadow, LastSeen: t.now, standing: current, page: v.page}
	_, textDigest := v.text()
	t.get(into{&e.ID}, `INSERT INTO entries (page, digest, text_digest, source, url, shadow, score, size,
			first_seen, last_seen, ruleset_version, rules, state, standing, version)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $9, $10, $11, '', 0, 0) RETURNING id`,
		v.page, v.digest, textDigest, []byte(v.Source), []byte(v.URL), e.Shadow, v.Result.Score, len(v.Content),
		t.now.UnixMicro(), v.RulesetVersion, strings.Join(rules, " "))
	v.Entry = e.ID
	for _, rule := range rules {
		t.exec(`INSERT INTO entry_rules (rule, entry) VALUES ($1, $2)`, rule, int64(e.ID))
	}
	t.addSource(v.Source)

	action := ActionHeld
	if e.Shadow {
		action = ActionShadowed
	}
	t.change(e, func() { v.enqueue(t, e, action) })
}

// enqueue makes an entry pending, or purges it if the source asks for that. It runs inside tx.change.
func (v *visit) enqueue(t *tx, e *Entry, action string) {
	t.log(e, Event{Action: action})
	if v.settings.AutoPurge && v.Mode == On && v.Reason == ReasonHeld {
		e.State, v.Reason, v.decided, v.erased = Purged, ReasonPurged, AutoPurge, t.erase(e, AutoPurge)
		t.log(e, Event{Action: string(Purged), Actor: AutoPurge})
		return
	}
	e.State = Pending
	t.keep(e.ID, v.Page, v.Result)
}

func digest(b []byte) []byte {
	sum := sha256.Sum256(b)
	return sum[:]
}

func pageKey(source, url string) []byte {
	b := binary.AppendUvarint(make([]byte, 0, 256), uint64(len(source)))
	return digest(append(append(b, source...), url...))
}
