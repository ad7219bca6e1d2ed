// Package engine runs the scanner's stages over a text and gives the verdict.
//
//	bytes -> document -> markup -> padding -> decode -> layout -> words -> rules, model -> judge -> findings
//
// Input is taken in blocks of a fixed size, counted from the start of the document, and every
// stage decides what to hold back from what it has seen alone. So how a caller cuts a stream
// cannot matter, and Scan is the same machine given everything at once.
//
// This file feeds the stages, and report.go places what they find. A container goes through
// document.go, which does so for each of its parts. What it is worth is for package judge.
// allow.go does what allowed passages ask of the machine.
package engine

import (
	"context"
	"fmt"
	"sync"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/padding"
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

	fed      int64 // bytes given to the first stage
	parsed   int64 // of those, bytes that it has taken
	padded   bool  // whether padding signals apply
	findings findings
	cleaner  cleaner
	cascade  model.Cascade
	gaps     judge.Gaps
	// anyBytes says that bytes which are not text need no report of their own.
	anyBytes, extracted bool
	// A part of a document has hidden stretches, and earlier parts whose bytes count towards the budget.
	hidden  []document.Range
	earlier int64
	// echoes, if set, collects the allowed words, for the document's second readings.
	echoes allow.Echoes
	// sentences, if set, collects the sentences in place of a verdict.
	sentences *[]Sentence

	stages
}

// stages holds the parts whose memory outlives a scan.
type stages struct {
	source   source
	json     markup.JSON
	tags     markup.Tags
	padding  padding.Detector
	unmasker decode.Unmasker
	reader   reader

	allowances allow.Finder

	// The tag reader takes its text from raw, or from marked if the JSON reader comes first.
	// Text waits in masked before decoding, and in block while it is decoded.
	// Lines wait in unsettled until those after them show what their prefix is.
	raw, marked, masked, block, unsettled text.Buffer
}

var scans = sync.Pool{New: func() any { return new(scan) }}

func newScan(ctx context.Context, set *rules.Set, cfg Config) *scan {
	s := scans.Get().(*scan)
	limits := &cfg.Limits
	limits.fill()

	s.ctx, s.set, s.cfg, s.profile = ctx, set, cfg, &set.Profiles[cfg.Kind]
	s.err, s.fed, s.parsed, s.padded = nil, 0, 0, !padding.Generated(cfg.Name)
	s.findings, s.cleaner, s.cascade, s.gaps = findings{limit: limits.Findings}, cleaner{}, model.Cascade{}, s.gaps[:0]
	s.sentences, s.hidden, s.earlier, s.anyBytes, s.extracted = nil, nil, 0, false, false
	s.echoes = nil
	s.allowances.Reset(cfg.Kind.String(), cfg.Source, set.Allowed, cfg.Allowed)
	s.source.reset()
	s.padding.Reset(&set.Signals)
	s.unmasker.Reset(set, limits.DecodeDepth, cfg.Pause)
	s.unsettled.Reset()
	s.reader.reset(contextWords + s.allowances.Longest())
	s.marked.Reset()
	s.masked.Reset()
	return s
}

// refuse makes a binary incomplete before its bytes are scanned, which can still convict it.
// Sanitising would only mangle it, so it has no text.
func (s *scan) refuse(format document.Format) {
	if format.Class != document.Binary {
		return
	}
	s.incomplete(format.Cause, text.Piece{})
	if s.anyBytes = true; !format.UTF8 {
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
		if s.reader.scratch == nil {
			s.reader.scratch = scratches.Get().(*scratch)
		}
		s.step(min(s.fed+blockSize, s.source.end()), last)
		if last {
			return
		}
	}
}

// step takes the input up to offset end through every stage.
func (s *scan) step(end int64, final bool) {
	if s.fed == 0 {
		s.chooseFormat(s.source.slice(0, end))
	}
	s.fed = end
	overdue := func(oldest int64) bool { return oldest < end-maxAge }
	raw, seen := s.source.slice(s.parsed, end), len(s.masked.Text)
	if !final {
		raw = raw[:text.RuneStart(raw, len(raw)-1)]
	}
	if !s.anyBytes {
		if at := document.Foreign(raw); at >= 0 {
			s.incomplete(document.CauseCharset, text.Piece{Src: s.parsed + int64(at)})
		}
	}
	if s.source.isJSON {
		s.parsed += int64(s.json.Read(&s.marked, raw, s.parsed, final))
		if !final {
			s.source.note(&s.json, s.parsed)
		}
		s.marked.Drop(s.tags.Read(&s.masked, &s.marked, final || overdue(s.marked.Oldest(end))))
	} else {
		if s.raw.View(raw, s.parsed); len(s.hidden) > 0 && len(raw) > 0 {
			s.markHidden()
		}
		s.parsed += int64(s.tags.Read(&s.masked, &s.raw, final || overdue(s.parsed)))
		s.raw.Text = nil // it is the caller's
	}
	s.findPadding(seen, final)
	s.unmask(final || overdue(s.masked.Oldest(end)))
	s.reader.layout.Pause = s.cfg.Pause
	s.reader.layout.Read(&s.block, &s.unsettled, final || overdue(s.unsettled.Oldest(end)))
	s.reader.add(&s.block)
	s.read(final || overdue(s.reader.oldestUnjudged(end)))
	if s.findings.place(&s.source); s.err != nil {
		return
	}
	if s.cfg.Redact {
		s.redactUnread()
	}

	oldest := end
	if !final {
		s.reader.slide()
		oldest = s.reader.window.Oldest(s.unsettled.Oldest(s.masked.Oldest(s.tags.Oldest(s.marked.Oldest(s.parsed)))))
		oldest = max(s.padding.Oldest(oldest), end-maxAge)
	}
	// No later finding or redaction reaches back before oldest.
	if s.cfg.Sanitize || s.cfg.Redact {
		oldest = s.clean(oldest, final)
	}
	s.source.floor = max(s.source.floor, oldest)
}

func (s *scan) chooseFormat(head []byte) {
	format := s.cfg.format()
	isJSON, page := format == JSON, format == HTML
	if format == Auto {
		isJSON, page = markup.Sniff(s.cfg.Name, head)
	}
	s.source.isJSON = isJSON
	s.json.CopyFrom(&markup.JSON{})
	s.tags.Reset(page)
}

// unmask decodes as much of the waiting text as can stand alone, into s.block.
func (s *scan) unmask(all bool) {
	s.block, s.masked = s.masked, s.block
	s.masked.Reset()
	if !all {
		end, resume := decode.Cut(s.block.Text)
		s.masked.Copy(&s.block, resume, len(s.block.Text), 0)
		s.block.Truncate(end)
		if resume < end {
			s.block.Separate("\n\n")
		}
	}
	s.unmasker.Unmask(&s.block, s.fed)
	s.reportChannels()
	if p := s.unmasker.TooDeep; p != nil {
		s.incomplete(fmt.Sprintf("Text is encoded more than %d layers deep, and was not read.", s.cfg.Limits.DecodeDepth), *p)
	}
	if p := s.unmasker.TooCostly; p != nil {
		s.incomplete("Text is disguised so densely that the allowance for decoding ran out, and was not fully read.", *p)
	}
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
	r.matcher.Pause = s.cfg.Pause
	w.Hits = r.matcher.Match(s.set, s.cfg.Kind, &r.Words)
	if at, skipped := r.matcher.Skipped(); skipped {
		s.incomplete("The text is so crowded with the rules' words that some rules were not tried.", r.Buffer.Origin(at, at+1))
	}
	if w.Networks = s.cfg.Depth == Full && s.set.Signals.Encoder != nil; w.Networks || s.set.Signals.Screen != nil {
		var unread *text.Sentence
		r.opinions, unread, s.err = s.cascade.Read(s.ctx, r.opinions, model.Passages{
			Window: w.Window, Kind: w.Kind, Profile: s.profile, Networks: w.Networks, Hits: w.Hits, Pause: s.cfg.Pause,
			Tokens: int64(s.cfg.Limits.EncoderTokens) + int64(s.cfg.Limits.EncoderTokensPerKiB)*((s.earlier+s.fed)>>10),
		})
		if w.Opinions = r.opinions; unread != nil {
			s.incomplete("So much of the text looks like instructions that the encoder's budget ran out.", r.Buffer.Origin(r.Words.Bounds(*unread)))
		}
	}
	findings, score = r.judge.Weigh(w)
	r.findSpared(w.Joins)
	return findings, score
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
