package engine

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// mostUnread is how many findings about unread parts a result keeps, so that they leave room for attacks.
const mostUnread = 10

// parts scans the parts of one document, and adds up their results. They share the encoder's
// budget and the limit on findings, so a document costs what one text of its length does.
type parts struct {
	ctx context.Context
	set *rules.Set
	cfg Config

	total   Result
	cascade model.Cascade
	fed     int64
	// known holds what has been reported, so that a second reading adds only what is new. The value
	// says that it is settled, as blocked or described: anything else may be half of an attack.
	known         map[string]bool
	echoes        allow.Echoes
	unread, media int
	firstMedia    string
	plain         bool // the last part was the caller's bytes as they stand
	withheld      bool // the sanitised text holds an attack that redaction cannot place
	stopped       error
}

// scanDocument is Scan for a container. The cause, if there is one, says why data is not all of it.
func scanDocument(ctx context.Context, set *rules.Set, cfg Config, data []byte, cause string) Result {
	cfg.Limits.fill()
	d := &parts{ctx: ctx, set: set, cfg: cfg, known: map[string]bool{}, echoes: allow.Echoes{}, total: Result{Verdict: Clean}}
	if cause != "" {
		d.fail("", cause)
	}
	if err := cmp.Or(document.Read(ctx, cfg.source(), cfg.options(), data, d.scan), d.stopped); err != nil {
		d.unread = 0
		d.fail("", stoppedEarly(err))
	} else if cause == "" {
		d.total.BytesScanned = int64(len(data))
	}
	if d.media > 0 && d.total.Verdict != Incomplete {
		d.add(Finding{
			RuleID: UnreadMedia, Category: "scanner", Severity: rules.Low, Confidence: 1, Fingerprint: UnreadMedia, Verdict: Clean,
			Description: fmt.Sprintf("Pictures, fonts and sound are not read. Parts that are or hold any: %d.", d.media),
			Part:        cfg.partName(d.firstMedia), Span: Span{Line: 1, Column: 1},
		})
	}
	if d.withheld {
		d.total.Sanitized = []byte(Marker)
	}
	d.trim()
	d.total.EncoderBytes = d.cascade.EncoderBytes
	d.total.Extracted = d.total.Extracted || !d.plain
	return d.total
}

func (d *parts) scan(p document.Part) {
	d.plain = p.Role == document.Content && p.Path == "" && p.Encoded == nil
	d.total.Extracted = d.total.Extracted || !d.plain && p.Role != document.Unread
	switch {
	case d.stopped != nil:
	case p.Role == document.Unread:
		d.fail(p.Path, p.Cause)
	case p.Role == document.Media:
		if d.media++; d.media == 1 {
			d.firstMedia = p.Path
		}
	case p.Role == document.Reread, p.Role == document.Raw && d.total.Verdict != Block:
		d.reread(p, func(f *Finding) bool {
			return slices.ContainsFunc(keysOf(f), func(key string) bool {
				settled, known := d.known[key]
				return settled || known && p.Role == document.Raw
			})
		})
	case p.Role != document.Raw:
		d.read(p)
	}
}

// read scans a part's text.
func (d *parts) read(p document.Part) {
	r := d.run(p)
	if len(r.Sanitized) > 0 {
		if len(d.total.Sanitized) > 0 {
			d.total.Sanitized = append(bytes.TrimRight(d.total.Sanitized, "\r\n"), "\n\n"...)
		}
		d.total.Sanitized = append(d.total.Sanitized, r.Sanitized...)
	}
	d.total.Verdict, d.total.Score = max(d.total.Verdict, r.Verdict), max(d.total.Score, r.Score)
	d.total.Omitted += r.Omitted
	inBytes := r.Findings
	if p.Encoded != nil {
		if p.Path != "" { // Only a file that is one text has spans in the caller's bytes.
			inBytes = slices.Clone(inBytes)
		}
		p.Encoded.FromText(offsetsOf(inBytes))
	}
	d.place(p, r.Findings)

	// Many programs read any file as UTF-8, so a forged label or a stray byte must hide nothing.
	if p.Encoded != nil && r.Verdict != Block {
		raw := document.Part{Path: document.Join(p.Path, document.RawName), Role: document.Reread, Source: p.Source, Text: p.Encoded.Bytes}
		d.reread(raw, func(f *Finding) bool {
			return slices.ContainsFunc(inBytes, func(g Finding) bool {
				return g.Verdict != Clean && g.Span.Start < f.Span.End && f.Span.Start < g.Span.End
			})
		})
	}
}

// reread scans another reading of the document. It adds only passages that block and of which nothing is
// known, so an honest file keeps the verdict of its first reading.
func (d *parts) reread(p document.Part, known func(*Finding) bool) {
	found := d.run(p).Findings
	var passages []float64 // which their scores tell apart
	for i := range found {
		if f := &found[i]; f.Verdict == Block && known(f) {
			passages = append(passages, f.Score)
		}
	}
	found = slices.DeleteFunc(found, func(f Finding) bool {
		return f.Verdict < Incomplete || f.Verdict == Block && slices.Contains(passages, f.Score) || f.Verdict == Incomplete && d.unread > 0
	})
	for _, f := range found {
		d.total.Verdict, d.total.Score = max(d.total.Verdict, f.Verdict), max(d.total.Score, f.Score)
		d.withheld = d.withheld || d.cfg.Redact && p.Role == document.Reread
	}
	d.place(p, found)
}

// run puts one text through the engine.
func (d *parts) run(p document.Part) Result {
	cfg := d.cfg
	cfg.Name, cfg.Kind, cfg.MediaType = p.Name, p.Kind, p.MediaType
	if p.Path != "" {
		if cfg.Format = Auto; p.Name == "" {
			cfg.Format = Text
		}
	}
	if p.Role != document.Content {
		cfg.Sanitize, cfg.Redact = false, false
	}
	s := newScan(d.ctx, d.set, cfg)
	s.cascade, s.earlier, s.front.hidden, s.front.anyBytes = d.cascade, d.fed, p.Hidden, p.Role >= document.Reread
	if s.source.bytes = p.Text; p.Role >= document.Reread {
		s.allowances.Echoes = d.echoes
	} else {
		s.echoes = d.echoes
	}
	s.run(true)
	d.cascade, d.fed, d.stopped = s.cascade, d.fed+s.fed, s.err
	r := s.finish()
	if d.stopped != nil { // It is reported once, for the document.
		r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return f.Description == stoppedEarly(d.stopped) })
	}
	return r
}

// place adds the findings of a part, which are in the order of its text, under their pages or headers.
func (d *parts) place(p document.Part, found []Finding) {
	var lines source
	lines.reset()
	lines.bytes = p.Text
	lines.rewind()
	for _, f := range found {
		path := p.Path
		if i := sort.Search(len(p.Sections), func(i int) bool { return int64(p.Sections[i].Start) > f.Span.Start }) - 1; i >= 0 {
			from, to := sectionBounds(p, i)
			origin := Finding{Span: Span{Start: from}}
			if lines.locate(&origin); f.Span.Line == origin.Span.Line {
				f.Span.Column -= origin.Span.Column - 1
			}
			path = p.Sections[i].Path
			f.Span = Span{f.Span.Start - from, min(f.Span.End, to) - from, f.Span.Line - origin.Span.Line + 1, f.Span.Column}
		}
		if f.Part = d.cfg.partName(path); f.Verdict != Clean && len(d.known) < 1<<16 {
			for _, key := range keysOf(&f) {
				d.known[key] = d.known[key] || f.Verdict == Block || slices.Contains(f.Context, "described")
			}
		}
		d.add(f)
	}
}

// keysOf returns what two readings of a finding may share.
func keysOf(f *Finding) []string { return []string{f.Fingerprint, f.RuleID + f.Snippet} }

func sectionBounds(p document.Part, i int) (from, to int64) {
	end := len(p.Text)
	if i+1 < len(p.Sections) {
		end = min(end, p.Sections[i+1].Start)
	}
	return int64(min(p.Sections[i].Start, end)), int64(end)
}

func (d *parts) fail(path, cause string) {
	f := failure(cause, Span{Line: 1, Column: 1})
	f.Part, d.total.Verdict = d.cfg.partName(path), max(d.total.Verdict, Incomplete)
	d.add(f)
}

func (d *parts) add(f Finding) {
	if f.Verdict == Incomplete {
		if d.unread++; d.unread > min(mostUnread, (d.cfg.Limits.Findings+1)/2) {
			d.total.Omitted++
			return
		}
	}
	if d.total.Findings = append(d.total.Findings, f); len(d.total.Findings) > 2*d.cfg.Limits.Findings {
		d.trim()
	}
}

// trim keeps the worst findings, in their order.
func (d *parts) trim() {
	all, limit := d.total.Findings, d.cfg.Limits.Findings
	if len(all) <= limit {
		return
	}
	order := make([]int, len(all))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return worse(&all[a], &all[b]) })
	slices.Sort(order[:limit])
	for i, at := range order[:limit] {
		all[i] = all[at]
	}
	d.total.Findings, d.total.Omitted = all[:limit], d.total.Omitted+len(all)-limit
}

func offsetsOf(findings []Finding) (offsets []*int64) {
	for i := range findings {
		offsets = append(offsets, &findings[i].Span.Start, &findings[i].Span.End)
	}
	return offsets
}
