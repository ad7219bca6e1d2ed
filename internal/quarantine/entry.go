package quarantine

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// An ID names an entry or an allowance. Zero names none.
type ID int64

// ParseID is the inverse of ID.String. What is not an id names no entry.
func ParseID(s string) ID {
	n, _ := strconv.ParseInt(s, 10, 64)
	if id := ID(n); id > 0 && id.String() == s {
		return id
	}
	return 0
}

func (id ID) String() string {
	if id == 0 {
		return ""
	}
	return strconv.FormatInt(int64(id), 10)
}

// A State says where an entry stands.
type State string

// The states. An entry is Superseded if it was Pending when its URL changed.
const (
	Pending    State = "pending"
	Allowed    State = "allowed"
	Purged     State = "purged"
	Superseded State = "superseded"
)

// A standing relates an entry to the version of its URL that the gate saw last.
type standing int

const (
	// outdated: that version has nothing to do with the entry.
	outdated standing = iota
	// vouching: that version was admitted because the entry's passages were allowed.
	vouching
	// current: that version is the entry.
	current
)

// A basis says why an entry is in its state, where that is not just the gate's or a reviewer's word.
type basis string

const (
	// byPassages: it is allowed for as long as allowances excuse all that held it.
	byPassages basis = "passages"
	// takenBack: a person took back its allow, so no allowance releases it.
	takenBack basis = "taken_back"
)

// An Entry is one blocked version of one page, without its text.
type Entry struct {
	ID          ID
	Source, URL string
	// Digest is the SHA-256 of the content as sent, and TextDigest that of its sanitised text.
	Digest, TextDigest []byte
	State              State
	// Version grows with each change but that of LastSeen.
	Version int64
	// Shadow says that shadow mode admitted the page when it was last seen undecided.
	Shadow              bool
	Score               float64
	Size                int64
	RulesetVersion      string
	FirstSeen, LastSeen time.Time

	page     []byte
	rules    string
	standing standing
	basis    basis
}

// Rules returns the ids of the rules that fired in the entry's suspicious and blocking passages.
func (e Entry) Rules() []string { return strings.Fields(e.rules) }

// Current reports whether the entry is what the gate last saw at its URL.
func (e Entry) Current() bool { return e.standing == current }

// Released reports whether the entry is allowed by its passages, and not by a decision about itself.
func (e Entry) Released() bool { return e.basis == byPassages }

const entryColumns = `e.id, e.source, e.url, e.digest, e.text_digest, e.state, e.version, e.shadow, e.score,
	e.size, e.ruleset_version, e.first_seen, e.last_seen, e.page, e.rules, e.standing, e.basis`

func (e *Entry) columns() into {
	return into{&e.ID, &e.Source, &e.URL, &e.Digest, &e.TextDigest, &e.State, &e.Version, &e.Shadow, &e.Score,
		&e.Size, &e.RulesetVersion, micros{&e.FirstSeen}, micros{&e.LastSeen}, &e.page, &e.rules, &e.standing, &e.basis}
}

// entries returns the entries, named e, that the end of a query selects.
func (t *tx) entries(tail string, args ...any) (all []Entry) {
	var e Entry
	t.each(e.columns(), func() { all = append(all, e) }, `SELECT `+entryColumns+` FROM entries e `+tail, args...)
	return all
}

// entry returns the one entry that the condition selects, or nil.
func (t *tx) entry(where string, args ...any) *Entry {
	if all := t.entries(`WHERE `+where, args...); len(all) > 0 {
		return &all[0]
	}
	return nil
}

// change applies edit to e and stores the result. It alone keeps versions, groups and the pending count.
func (t *tx) change(e *Entry, edit func()) {
	old := *e
	edit()
	if e.State != old.State || e.standing != old.standing || e.Shadow != old.Shadow {
		e.Version++
	} else if e.LastSeen.Equal(old.LastSeen) {
		return
	}
	t.exec(`UPDATE entries SET state = $1, standing = $2, shadow = $3, version = $4, last_seen = $5, basis = $6 WHERE id = $7`,
		string(e.State), int(e.standing), e.Shadow, e.Version, e.LastSeen.UnixMicro(), string(e.basis), int64(e.ID))
	switch {
	case e.State == old.State:
	case e.State == Pending:
		t.exec(`UPDATE totals SET queued = queued + 1`)
		t.group(e)
	case old.State == Pending:
		t.exec(`UPDATE totals SET queued = queued - 1`)
		t.ungroup(e)
	}
}

// An Event is one step in an entry's history.
type Event struct {
	// Action is a State that the entry entered, or one of the Action constants.
	Action string
	// Actor is empty for the gate's own steps.
	Actor, Note string
	Time        time.Time
}

// The actions that are not states.
const (
	ActionHeld     = "held"
	ActionShadowed = "shadowed"
	ActionReturned = "returned"
	ActionReopened = "reopened"
	ActionNoted    = "noted"
	ActionErased   = "erased"
)

// The actors of the decisions that no person made. ByAllowance stands for a rule file's allowances, and for the end of any.
const (
	AutoPurge   = "auto-purge"
	ByAllowance = "allowance"
)

func (t *tx) log(e *Entry, event Event) {
	t.exec(`INSERT INTO events (entry, source, action, actor, note, at) VALUES ($1, $2, $3, $4, $5, $6)`,
		int64(e.ID), []byte(e.Source), event.Action, event.Actor, []byte(event.Note), t.now.UnixMicro())
}

// evidence returns the findings in suspicious and blocking passages.
func evidence(r engine.Result) []engine.Finding {
	return slices.DeleteFunc(slices.Clone(r.Findings), func(f engine.Finding) bool { return f.Verdict < engine.Suspicious })
}

// rulesOf returns the ids of the rules in the evidence, in order.
func rulesOf(r engine.Result) (ids []string) {
	for _, f := range evidence(r) {
		ids = append(ids, f.RuleID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// keep stores the text of an entry, unless it is there, and its passages.
func (t *tx) keep(id ID, p Page, r engine.Result) {
	result, err := proto.Marshal(wire.Result("", r, wire.Nowhere))
	if t.err == nil {
		t.err = err
	}
	sanitized, unchanged := r.Sanitized, bytes.Equal(r.Sanitized, p.Content)
	if unchanged {
		sanitized = nil
	}
	t.exec(`INSERT INTO contents (entry, is_text, unchanged, padding, result, content, sanitized, name, media_type, kind, format, depth)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) ON CONFLICT DO NOTHING`,
		int64(id), p.IsText, unchanged, t.padding, result, notNull(p.Content), notNull(sanitized),
		notNull([]byte(p.Config.Name)), notNull([]byte(p.Config.MediaType)), int(p.Config.Kind), int(p.Config.Format), int(p.Config.Depth))
	t.quote(id, Passages(r))
}

// Contents is what a purge erases.
type Contents struct {
	Content []byte
	// Config is as in Page, and Result is the scan that held it.
	Config engine.Config
	Result engine.Result
}

func (t *tx) contents(id ID) (c Contents, kept bool) {
	kept = t.get(into{&c.Content, storedResult{&c.Result}, &c.Config.Name, &c.Config.MediaType, &c.Config.Kind, &c.Config.Format, &c.Config.Depth},
		`SELECT content, result, name, media_type, kind, format, depth FROM contents WHERE entry = $1`, int64(id))
	c.Config.Crawled = true
	return c, kept
}

func notNull(b []byte) []byte {
	if b == nil {
		return []byte{}
	}
	return b
}

// storedResult reads the result column. A NULL leaves the zero Result.
type storedResult struct{ *engine.Result }

func (s storedResult) Scan(v any) error {
	*s.Result = engine.Result{}
	b, ok := v.([]byte)
	if !ok {
		return nil
	}
	var r pb.FieldResult
	err := proto.Unmarshal(b, &r)
	*s.Result = wire.EngineResult(&r)
	return err
}
