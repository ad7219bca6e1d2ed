package engine

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A Reading is a window of text as the rules and models meet it: out of its document and markup,
// with its disguises undone. It is valid only during the call that it is passed to.
type Reading struct {
	*text.Window
	// The bytes [From, To) are new. The rest is their context, which the windows round it share.
	From, To int

	scan   *scan
	places *[]*Place
}

// A Place says where some text came from, as a Finding does.
type Place struct {
	Part     string
	Span     Span
	Decoders []string
}

// Place returns the place of the bytes [from, to). It is filled in by the time that Read returns.
func (r *Reading) Place(from, to int) *Place {
	origin := r.Buffer.Origin(from, to)
	p := &Place{Span: r.scan.source.span(origin), Decoders: decoders(origin.Via)}
	*r.places = append(*r.places, p)
	return p
}

// Read takes data through the stages of Scan, and passes each window to visit in place of judging it.
// It returns "", or a sentence that says why some of data was not read.
func Read(ctx context.Context, set *rules.Set, cfg Config, data []byte, visit func(*Reading)) (unread string) {
	var places []*Place
	cfg.Sanitize, cfg.Redact = false, false
	cfg.visit = func(s *scan) {
		visit(&Reading{Window: &s.reader.Window, From: s.reader.judged, To: s.reader.through, scan: s, places: &places})
	}
	note := func(r Result) {
		if i := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Verdict == Incomplete }); i >= 0 {
			unread = cmp.Or(unread, r.Findings[i].Description)
		}
	}
	if document.Sniff(cfg.source(), data).Class != document.Container {
		note(Scan(ctx, set, cfg, data))
		locate(cfg, document.Part{Text: data}, places)
		return unread
	}
	d := &parts{ctx: ctx, set: set, cfg: cfg}
	err := document.Read(ctx, cfg.source(), cfg.options(), data, func(p document.Part) {
		switch {
		case p.Role == document.Unread:
			unread = cmp.Or(unread, p.Cause)
		case p.Role < document.Raw && d.stopped == nil:
			note(d.run(p))
			locate(cfg, p, places)
			places = nil
		}
	})
	if err = cmp.Or(err, d.stopped); err != nil {
		return stoppedEarly(err)
	}
	return unread
}

// locate gives the places in a part their lines, columns and names.
func locate(cfg Config, p document.Part, places []*Place) {
	if len(places) == 0 {
		return
	}
	slices.SortStableFunc(places, func(a, b *Place) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	var lines source
	lines.reset()
	lines.bytes = p.Text
	lines.rewind()
	found := make([]Finding, len(places))
	for i, place := range places {
		found[i] = Finding{Span: place.Span, Verdict: Clean}
		lines.locate(&found[i])
	}
	if p.Encoded != nil && p.Path == "" {
		p.Encoded.FromText(offsetsOf(found))
	}
	cfg.Limits.Findings = math.MaxInt32 / 2
	d := parts{cfg: cfg}
	d.place(p, found)
	for i, f := range d.total.Findings {
		places[i].Part, places[i].Span = f.Part, f.Span
	}
}
