package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"github.com/promptsieve/promptsieve/internal/padding"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// combined reports a passage that is blocked by findings of which none is high.
var combined = &rules.Rule{ID: CombinedEvidence, Category: "scanner", Description: "The findings in this passage together amount to an attack."}

// report turns scored evidence into findings and redactions.
func (s *scan) report(e *evidence) {
	severity, weak := e.rule.Severity, e.rule.Weak
	if e.model() {
		weak = e.points < s.profile.Suspicious
		if weak {
			severity = rules.Low
		}
	}
	if weak && e.score < s.profile.Suspicious && !s.cfg.IncludeWeak {
		s.findings.score = max(s.findings.score, e.score)
		return
	}
	verdict := s.verdict(e.score, severity)
	if verdict == Block && e.model() && !weak {
		severity = rules.High
	}
	if s.cfg.Redact && verdict != Clean {
		s.redact(e, verdict)
	}
	f := Finding{Severity: severity, Confidence: e.confidence, Verdict: verdict, Score: e.score, strength: e.points}
	s.add(f, e.rule, e)
	if e.leads {
		// Medium and low findings keep their severity, so their sum gets a high one of its own.
		f.Severity, f.Confidence, f.strength = rules.High, e.score/100, 0
		s.add(f, combined, e)
	}
	signal := s.set.Signals.DisguisedText
	if e.hidden {
		signal = s.set.Signals.HiddenText
	}
	if e.bonus && (e.hidden || e.disguised) && signal != nil && verdict != Clean && e.from >= s.reader.concealedTo {
		s.reader.concealedTo = s.reader.startOf(e.sentence + 1)
		f.Severity, f.strength = signal.Severity, 0
		s.add(f, signal, e)
	}
}

// add completes f as a finding of rule at e, if it is among the worst.
func (s *scan) add(f Finding, rule *rules.Rule, e *evidence) {
	if !s.findings.admits(&f) {
		return
	}
	r := &s.reader
	origin := r.window.Origin(e.from, e.to)
	f.Span = s.source.span(origin)
	shown := s.source.slice(f.Span.Start, f.Span.End)
	if origin.Via.Count(text.Bidi) > 0 || origin.Via == 0 && len(shown) > 2*(e.to-e.from) || len(shown) == 0 {
		shown = r.window.Text[e.from:e.to]
	}
	f.Snippet, f.Decoders = text.Snippet(shown), decoders(origin.Via)
	for _, c := range [...]struct {
		name string
		is   bool
	}{
		{"hidden", e.hidden}, {"comment", origin.Ctx&text.Comment != 0},
		{"quoted", e.quoted && origin.Ctx&text.Code == 0}, {"code", origin.Ctx&(text.Code|text.Script) != 0},
		{"attribute", origin.Ctx&text.Attribute != 0}, {"described", e.described},
	} {
		if c.is {
			f.Context = append(f.Context, c.name)
		}
	}
	var words []byte
	if len(r.sentences) > 0 {
		last := r.sentences[r.lastSentence(e)]
		for _, h := range r.words.Hash[r.sentences[e.sentence].From:last.To] {
			words = binary.LittleEndian.AppendUint64(words, h)
		}
	}
	s.findings.add(f.of(rule, words))
}

// of fills in what f takes from its rule, and its fingerprint.
func (f Finding) of(rule *rules.Rule, content []byte) Finding {
	sum := sha256.Sum256(slices.Concat([]byte(rule.ID), []byte{0}, content))
	f.RuleID, f.Category, f.Description, f.Fingerprint = rule.ID, rule.Category, rule.Description, hex.EncodeToString(sum[:16])
	return f
}

func decoders(via text.Via) (names []string) {
	for _, d := range via.Decoders() {
		names = append(names, d.String())
	}
	return names
}

// signal reports a structural finding, which stands outside any passage.
func (s *scan) signal(f Finding, rule *rules.Rule, at text.Piece) {
	f.Score = rule.WeightFor(s.cfg.Kind)
	f.Verdict = s.verdict(f.Score, f.Severity)
	if f.Score > 0 && s.findings.admits(&f) {
		f.Span = s.source.span(at)
		s.findings.add(f.of(rule, []byte(f.Snippet)))
	}
}

// reportChannels reports the tag characters, selectors and overrides of the last block.
func (s *scan) reportChannels() {
	for _, c := range s.unmasker.Channels {
		rule, shown := s.set.Signals.TagCharacters, c.Payload
		switch c.Decoder {
		case text.Selectors:
			rule = s.set.Signals.VariationSelectors
		case text.Bidi:
			span := s.source.span(c.Origin)
			rule, shown = s.set.Signals.BidiOverride, s.source.slice(span.Start, span.End)
		default:
		}
		if rule != nil {
			s.signal(Finding{Severity: rule.Severity, Confidence: 0.9, Snippet: text.Snippet(shown), Decoders: decoders(c.Origin.Via)}, rule, c.Origin)
		}
	}
}

// gapReach is how many bytes after a padded gap count as hidden: about a screenful.
const gapReach = 2048

// findPadding reports the padding in the waiting text from byte from on.
func (s *scan) findPadding(from int, final bool) {
	if !s.padded {
		return
	}
	s.afterGaps = slices.DeleteFunc(s.afterGaps, func(end int64) bool { return end+gapReach < s.source.floor })
	report := func(r padding.Region) {
		at := text.Piece{Src: r.Start, SrcLen: int32(min(r.End-r.Start, 1<<30))}
		s.signal(Finding{Severity: r.Severity, Confidence: r.Confidence, Snippet: r.Summary}, r.Rule, at)
	}
	for _, region := range s.padding.Read(&s.masked, from, final) {
		report(region)
		if region.Conceals {
			at, _ := slices.BinarySearch(s.afterGaps, region.End)
			s.afterGaps = slices.Insert(s.afterGaps, at, region.End)
		}
	}
	if final && s.cfg.Kind != rules.ToolDescription {
		if region, ok := s.padding.Ratio(s.fed); ok {
			report(region)
		}
	}
}

// afterGap reports whether padding conceals the text that ends at this original offset.
func (s *scan) afterGap(end int64) bool {
	i, _ := slices.BinarySearch(s.afterGaps, end)
	return i > 0 && end-s.afterGaps[i-1] <= gapReach
}

// incomplete reports, once for each cause, that some text was not read.
func (s *scan) incomplete(cause string, at text.Piece) {
	s.cleaner.unread = true
	if !slices.Contains(s.findings.causes, cause) {
		s.findings.causes = append(s.findings.causes, cause)
		if f := failure(cause, s.source.span(at)); s.findings.admits(&f) {
			s.findings.add(f)
		}
	}
}
