package wire

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Sanitized says where a result carries its sanitised text.
type Sanitized uint8

// The places for sanitised text.
const (
	// Nowhere leaves it out: it was not asked for, or a stream has sent it.
	Nowhere Sanitized = iota
	// AsText is sanitized_text, for a text field.
	AsText
	// AsData is sanitized_data, for a data field.
	AsData
)

// Verdict converts a verdict. One that was never filled in is incomplete.
func Verdict(v engine.Verdict) pb.Verdict {
	switch v {
	case engine.Clean:
		return pb.Verdict_VERDICT_CLEAN
	case engine.Suspicious:
		return pb.Verdict_VERDICT_SUSPICIOUS
	case engine.Block:
		return pb.Verdict_VERDICT_BLOCK
	default:
		return pb.Verdict_VERDICT_INCOMPLETE
	}
}

// EngineVerdict is the inverse of Verdict. An unspecified or unknown verdict is incomplete.
func EngineVerdict(v pb.Verdict) engine.Verdict {
	switch v {
	case pb.Verdict_VERDICT_CLEAN:
		return engine.Clean
	case pb.Verdict_VERDICT_SUSPICIOUS:
		return engine.Suspicious
	case pb.Verdict_VERDICT_BLOCK:
		return engine.Block
	default:
		return engine.Incomplete
	}
}

// Result converts the result for the field called name. It shares r.Sanitized.
func Result(name string, r engine.Result, where Sanitized) *pb.FieldResult {
	out := &pb.FieldResult{
		Name:            Valid(name),
		Verdict:         Verdict(r.Verdict),
		Score:           r.Score,
		Findings:        Findings(r.Findings),
		BytesScanned:    r.BytesScanned,
		Extracted:       r.Extracted,
		OmittedFindings: int32(min(r.Omitted, 1<<31-1)),
	}
	switch where {
	case AsText:
		out.Sanitized = &pb.FieldResult_SanitizedText{SanitizedText: Text(r.Sanitized)}
	case AsData:
		out.Sanitized = &pb.FieldResult_SanitizedData{SanitizedData: r.Sanitized}
	}
	return out
}

// EngineResult is the inverse of Result. The API does not carry EncoderBytes.
func EngineResult(r *pb.FieldResult) engine.Result {
	out := engine.Result{
		Verdict:      EngineVerdict(r.GetVerdict()),
		Score:        r.GetScore(),
		Omitted:      int(r.GetOmittedFindings()),
		Sanitized:    r.GetSanitizedData(),
		Extracted:    r.GetExtracted(),
		BytesScanned: r.GetBytesScanned(),
	}
	if text := r.GetSanitizedText(); text != "" {
		out.Sanitized = []byte(text)
	}
	for _, f := range r.GetFindings() {
		span := f.GetSpan()
		out.Findings = append(out.Findings, engine.Finding{
			RuleID:      f.GetRuleId(),
			Category:    f.GetCategory(),
			Severity:    engineSeverity(f.GetSeverity()),
			Confidence:  f.GetConfidence(),
			Description: f.GetDescription(),
			Part:        f.GetPart(),
			Span:        engine.Span{Start: span.GetStart(), End: span.GetEnd(), Line: span.GetLine(), Column: span.GetColumn()},
			Snippet:     f.GetSnippet(),
			Decoders:    f.GetDecoders(),
			Context:     f.GetContext(),
			Pointer:     f.GetJsonPointer(),
			Fingerprint: f.GetFingerprint(),
			Verdict:     EngineVerdict(f.GetVerdict()),
			Score:       f.GetScore(),

			PassageFingerprint: f.GetPassageFingerprint(),
			Passage:            f.GetPassage(),
			Allowed:            f.GetAllowed(),
			AllowedReason:      f.GetAllowedReason(),
		})
	}
	return out
}

// Findings converts findings.
func Findings(fs []engine.Finding) []*pb.Finding {
	if len(fs) == 0 {
		return nil
	}
	out := make([]*pb.Finding, len(fs))
	for i := range fs {
		f := &fs[i]
		out[i] = &pb.Finding{
			RuleId:      f.RuleID,
			Category:    f.Category,
			Severity:    severity(f.Severity),
			Confidence:  f.Confidence,
			Description: f.Description,
			Part:        Valid(f.Part),
			Span:        &pb.Span{Start: f.Span.Start, End: f.Span.End, Line: f.Span.Line, Column: f.Span.Column},
			Snippet:     Valid(f.Snippet),
			Decoders:    f.Decoders,
			Context:     f.Context,
			JsonPointer: Valid(f.Pointer),
			Fingerprint: f.Fingerprint,
			Verdict:     Verdict(f.Verdict),
			Score:       f.Score,

			PassageFingerprint: f.PassageFingerprint,
			Passage:            Valid(f.Passage),
			Allowed:            f.Allowed,
			AllowedReason:      Valid(f.AllowedReason),
		}
	}
	return out
}

// Rules describes a set.
func Rules(set *rules.Set) *pb.GetRulesResponse {
	out := make([]*pb.Rule, len(set.Rules))
	for i, r := range set.Rules {
		out[i] = &pb.Rule{
			Id:          r.ID,
			Category:    r.Category,
			Severity:    severity(r.Severity),
			Weight:      r.Weight,
			Description: r.Description,
			Weak:        r.Weak,
			Signal:      r.Signal,
			Blocks:      r.Blocks,
		}
	}
	return &pb.GetRulesResponse{RulesetVersion: set.Version, Rules: out, Allowances: int32(set.Allowed.Len())}
}

func severity(s rules.Severity) pb.Severity { return pb.Severity(s + 1) }

// engineSeverity takes an unspecified or unknown severity as high.
func engineSeverity(s pb.Severity) rules.Severity {
	if s < pb.Severity_SEVERITY_LOW || s > pb.Severity_SEVERITY_HIGH {
		return rules.High
	}
	return rules.Severity(s - 1)
}

// Valid guards a string made from a caller's bytes: protobuf refuses to send
// a whole message if one of its strings is not UTF-8.
func Valid(s string) string {
	if utf8.ValidString(s) { // Several times as fast as the search for something to replace.
		return s
	}
	return strings.ToValidUTF8(s, "\uFFFD")
}

// Text is Valid for bytes, which it does not copy. Nothing may write to them again.
func Text(b []byte) string { return Valid(unsafe.String(unsafe.SliceData(b), len(b))) }
