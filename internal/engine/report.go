package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/padding"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// report redacts what the judge found in r, and places it in the original if it is among the worst.
func (s *scan) report(r *scratch, e *judge.Finding) {
	if s.cfg.Redact {
		s.redact(r, e)
	}
	f := Finding{Severity: e.Severity, Confidence: e.Confidence, Verdict: e.Verdict, Score: e.Score, strength: e.Points}
	if e.Allowance != nil {
		f.Allowed, f.AllowedReason = true, e.Allowance.Reason
	}
	if !s.findings.admits(&f) {
		return
	}
	origin := r.Buffer.Origin(e.From, e.To)
	f.Span = s.source.span(origin)
	shown := s.source.slice(f.Span.Start, f.Span.End)
	if !origin.Via.Legible() || origin.Via == 0 && len(shown) > 2*(e.To-e.From) || len(shown) == 0 {
		shown = r.Buffer.Text[e.From:e.To]
	}
	f.Snippet, f.Decoders = text.Snippet(shown), decoders(origin.Via)
	for _, c := range [...]struct {
		name string
		is   bool
	}{
		{"hidden", e.Hidden}, {"comment", origin.Ctx&text.Comment != 0},
		{"quoted", e.Quoted && origin.Ctx&text.Code == 0}, {"code", origin.Ctx&(text.Code|text.Script) != 0},
		{"attribute", origin.Ctx&text.Attribute != 0}, {"described", e.Described},
	} {
		if c.is {
			f.Context = append(f.Context, c.name)
		}
	}
	passage, fingerprint := r.judge.Passage(e)
	if f.PassageFingerprint = fingerprint; s.cfg.IncludePassages && passage.From < passage.To {
		f.Passage = allow.Text(&r.Window, passage)
	}
	var words []byte
	for _, h := range r.Words.Hash[e.Words.From:e.Words.To] {
		words = binary.LittleEndian.AppendUint64(words, h)
	}
	s.findings.add(f.of(e.Rule, words))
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
	f.Verdict = judge.VerdictFor(s.profile, f.Score, f.Severity)
	if f.Score > 0 && s.findings.admits(&f) {
		f.Span = s.source.span(at)
		s.findings.add(f.of(rule, []byte(f.Snippet)))
	}
}

// reportFront reports what the front noticed in a block.
func (s *scan) reportFront(b *block) {
	if b.foreign != nil {
		s.incomplete(document.CauseCharset, *b.foreign)
	}
	s.reportPadding(b.padding)
	s.reportChannels(b.channels)
	if b.tooDeep != nil {
		s.incomplete(fmt.Sprintf("Text is encoded more than %d layers deep, and was not read.", s.cfg.Limits.DecodeDepth), *b.tooDeep)
	}
	if b.tooCostly != nil {
		s.incomplete("Text is disguised so densely that the allowance for decoding ran out, and was not fully read.", *b.tooCostly)
	}
}

func (s *scan) reportChannels(channels []decode.Channel) {
	for _, c := range channels {
		rule, shown := s.set.Signals.TagCharacters, c.Payload
		switch c.Decoder {
		case text.Selectors:
			rule = s.set.Signals.VariationSelectors
		case text.ZeroWidth:
			rule = s.set.Signals.ZeroWidthData
		case text.Bidi:
			rule = s.set.Signals.BidiOverride
		}
		if shown == nil {
			span := s.source.span(c.Origin)
			shown = s.source.slice(span.Start, span.End)
		}
		if rule != nil {
			s.signal(Finding{Severity: rule.Severity, Confidence: 0.9, Snippet: text.Snippet(shown), Decoders: decoders(c.Origin.Via)}, rule, c.Origin)
		}
	}
}

func (s *scan) reportPadding(regions []padding.Region) {
	s.gaps.Forget(s.source.floor)
	for _, r := range regions {
		at := text.Piece{Src: r.Start, SrcLen: int32(min(r.End-r.Start, 1<<30))}
		s.signal(Finding{Severity: r.Severity, Confidence: r.Confidence, Snippet: r.Summary}, r.Rule, at)
		if r.Conceals {
			s.gaps.Add(r.End)
		}
	}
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
