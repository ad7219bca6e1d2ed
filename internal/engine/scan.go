// Package engine runs the scanner's stages over a text and gives the verdict.
//
//	bytes -> document -> markup -> padding -> decode -> layout -> words -> rules, model -> judge -> findings
//
// Input is taken in blocks of a fixed size, counted from the start of the document, and every
// stage decides what to hold back from what it has seen alone. So how a caller cuts a stream
// cannot matter, and Scan is the same machine given everything at once.
//
// front.go makes plain text of a block, this file has it judged, and report.go places what is found.
// A container goes through document.go, which does so for each of its parts. What it is worth is for package judge.
// allow.go does what allowed passages ask of the machine.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	blockSize = 64 << 10
	// maxAge is how far behind the input any stage may fall before its text is judged as it
	// stands. It bounds the original bytes kept for snippets, positions and sanitising.
	maxAge = 4 * blockSize
)

// Scan scans data, which it neither changes nor keeps. It cannot fail:
// a deadline, a spent budget or a fault gives an Incomplete result.
func Scan(ctx context.Context, set *rules.Set, cfg Config, data []byte) Result {
	format := document.Sniff(cfg.source(), data)
	if format.Class == document.Container {
		return scanDocument(ctx, set, cfg, data, "")
	}
	s := newScan(ctx, set, cfg)
	s.source.bytes = data
	s.refuse(format)
	s.expect(len(data))
	return s.close()
}

// scan is the state of one field.
type scan struct {
	ctx     context.Context
	set     *rules.Set
	cfg     Config
	profile *rules.Profile
	err     error

	fed      int64 // bytes that have been through every stage
	findings findings
	cleaner  cleaner
	cascade  model.Cascade
	gaps     judge.Gaps
	// extracted says that the sanitised text is not a form of the caller's bytes.
	extracted bool
	// A part of a document has earlier parts, whose bytes count towards the budget.
	earlier int64
	// echoes, if set, collects the allowed words, for the document's second readings.
	echoes allow.Echoes
	// sentences, if set, collects the sentences in place of a verdict.
	sentences *[]Sentence

	stages
}

// stages holds the parts whose memory outlives a scan.
type stages struct {
	source source
	front  front
	block  block
	reader reader
	// unmasker undoes ROT13, which takes words to see, and sanitises.
	unmasker   decode.Unmasker
	allowances allow.Finder
}

var scans = sync.Pool{New: func() any { return new(scan) }}

func newScan(ctx context.Context, set *rules.Set, cfg Config) *scan {
	s := scans.Get().(*scan)
	limits := &cfg.Limits
	limits.fill()

	s.ctx, s.set, s.cfg, s.profile = ctx, set, cfg, &set.Profiles[cfg.Kind]
	s.err, s.fed = nil, 0
	s.findings, s.cleaner, s.cascade, s.gaps = findings{limit: limits.Findings}, cleaner{}, model.Cascade{}, s.gaps[:0]
	s.sentences, s.echoes, s.earlier, s.extracted = nil, nil, 0, false
	s.allowances.Reset(cfg.Kind.String(), cfg.Source, set.Allowed, cfg.Allowed)
	s.source.reset()
	s.front.reset(set, &s.cfg)
	s.unmasker.Reset(set, limits.DecodeDepth, cfg.Pause)
	s.reader.reset(contextWords + s.allowances.Longest())
	return s
}

// refuse makes a binary incomplete before its bytes are scanned, which can still convict it.
// Sanitising would only mangle it, so it has no text.
func (s *scan) refuse(format document.Format) {
	if format.Class != document.Binary {
		return
	}
	s.incomplete(format.Cause, text.Piece{})
	if s.front.anyBytes = true; !format.UTF8 {
		s.cfg.Sanitize, s.cfg.Redact, s.extracted = false, false, true
	}
}

// run scans the whole blocks that have arrived, or, if final, everything. The last block waits
// until more follows it, so that a document ends in the same way however it arrived.
func (s *scan) run(final bool) {
	defer func() {
		if fault := recover(); fault != nil {
			// The value of a panic may quote the text.
			s.err = fmt.Errorf("internal error (%T)", fault)
		}
	}()
	var ahead *lookahead
	if final && s.err == nil {
		if ahead = s.lookAhead(); ahead != nil {
			defer ahead.stop()
		}
	}
	for s.err == nil {
		last := s.source.end()-s.fed <= blockSize
		if last && !final {
			return
		}
		if s.cfg.Pause != nil {
			s.cfg.Pause()
		}
		if s.err = s.ctx.Err(); s.err != nil {
			return
		}
		if ahead != nil {
			ahead.next(s.step)
		} else {
			s.front.read(&s.block, &s.source, &s.reader.borrow().layout)
			s.step(&s.block)
		}
		if last {
			return
		}
	}
}

// step takes a block through the stages after the front.
func (s *scan) step(b *block) {
	if s.fed, s.source.isJSON = b.end, b.isJSON; b.isJSON && !b.final {
		s.source.note(&b.json)
	}
	s.reportFront(b)
	s.reader.add(&b.Buffer)
	s.read(b.final || b.overdue(s.reader.oldestUnjudged(b.end)))
	if s.findings.place(&s.source); s.err != nil {
		return
	}
	if s.cfg.Redact {
		s.redactUnread()
	}

	oldest := b.end
	if !b.final {
		s.reader.slide()
		oldest = max(s.reader.window.Oldest(b.oldest), b.end-maxAge)
	}
	// No later finding or redaction reaches back before oldest.
	if s.cfg.Sanitize || s.cfg.Redact {
		oldest = s.clean(oldest, b.final)
	}
	s.source.floor = max(s.source.floor, oldest)
}

// read puts the window before the rules and the models, and reports what the judge makes of their answers.
func (s *scan) read(all bool) {
	r := &s.reader
	r.Buffer = &r.window
	r.Words.Split(r.window.Text)
	if s.unmasker.Rotate(&r.window, &r.Words, r.Words.Index(r.judged)) {
		r.Words.Split(r.window.Text)
	}
	r.Sentences = r.Words.Sentences(r.Sentences)
	r.holdBack(all)
	if s.cfg.visit != nil {
		s.cfg.visit(s)
		return
	}
	if s.sentences != nil {
		s.listSentences()
		return
	}

	findings, score := s.weigh(r.scratch, judge.Window{From: r.judged, To: r.through, Observe: s.cfg.Observe})
	s.findings.score = max(s.findings.score, score)
	for i := range findings {
		s.report(r.scratch, &findings[i])
	}
	if allowed := r.judge.Allowed(); len(allowed) > 0 {
		s.noteEchoes(allowed)
		s.readWithout(allowed, findings)
	}
}

// weigh has the rules, the models and the judge read the text of r. w says which part of it to report.
func (s *scan) weigh(r *scratch, w judge.Window) (findings []judge.Finding, score float64) {
	w.Window, w.Set, w.Kind, w.IncludeWeak, w.Gaps = &r.Window, s.set, s.cfg.Kind, s.cfg.IncludeWeak, s.gaps
	if s.allowances.Longest() > 0 {
		w.Allowances = &s.allowances
	}
	w.Networks, w.Reader = s.networks(), s
	var unread *text.Sentence
	w.Hits, w.Opinions, unread = s.consult(r)
	if at, skipped := r.matcher.Skipped(); skipped {
		s.incomplete("The text is so crowded with the rules' words that some rules were not tried.", r.Buffer.Origin(at, at+1))
	}
	if unread != nil {
		s.incomplete("So much of the text looks like instructions that the encoder's budget ran out.", r.Buffer.Origin(r.Words.Bounds(*unread)))
	}
	findings, score = r.judge.Weigh(w)
	r.findSpared(w.Joins)
	return findings, score
}

func (s *scan) networks() bool { return s.cfg.Depth == Full && s.set.Signals.Encoder != nil }

// consult returns what the rules and the models find in r, and the first words that a network could not afford.
func (s *scan) consult(r *scratch) (hits []rules.Hit, opinions []model.Opinion, unread *text.Sentence) {
	r.matcher.Pause = s.cfg.Pause
	hits = r.matcher.Match(s.set, s.cfg.Kind, &r.Words)
	if !s.networks() && s.set.Signals.Screen == nil {
		return hits, nil, nil
	}
	var err error
	r.opinions, unread, err = s.cascade.Read(s.ctx, r.opinions, model.Passages{
		Window: &r.Window, Kind: s.cfg.Kind, Profile: s.profile, Networks: s.networks(), Hits: hits, Pause: s.cfg.Pause,
		Tokens: int64(s.cfg.Limits.EncoderTokens) + int64(s.cfg.Limits.EncoderTokensPerKiB)*((s.earlier+s.fed)>>10),
	})
	s.err = cmp.Or(s.err, err)
	return hits, r.opinions, unread
}

// Reread implements judge.Reader.
func (s *scan) Reread(b []byte) (hits []rules.Hit, opinions []model.Opinion, whole bool) {
	r := scratches.Get().(*scratch)
	defer scratches.Put(r)
	r.Buffer = new(text.Buffer)
	r.Buffer.View(b, 0)
	r.Words.Split(b)
	r.Sentences = r.Words.Sentences(r.Sentences)
	hits, opinions, unread := s.consult(r)
	_, skipped := r.matcher.Skipped()
	return slices.Clone(hits), slices.Clone(opinions), !skipped && unread == nil && s.err == nil
}

func (s *scan) close() Result {
	s.run(true)
	return s.finish()
}

func stoppedEarly(err error) string { return "The scan stopped early: " + err.Error() + "." }

func (s *scan) finish() Result {
	if s.err != nil {
		s.incomplete(stoppedEarly(s.err), text.Piece{Src: s.source.floor})
		s.findings.place(&s.source)
	}
	result := s.findings.result()
	result.BytesScanned, result.EncoderBytes, result.Sanitized = s.fed, s.cascade.EncoderBytes, s.cleaner.out
	if result.Extracted = s.extracted; s.err == nil {
		s.ctx, s.cfg, s.source.bytes, s.findings, s.cleaner = nil, Config{}, nil, findings{}, cleaner{}
		scans.Put(s)
	} else {
		result.BytesScanned = s.source.floor
	}
	return result
}
