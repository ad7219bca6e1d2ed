package engine

import (
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Verdict is the answer for a passage, a field or a request. That of several is their maximum.
type Verdict = judge.Verdict

// The verdicts, in order of precedence. The zero value is none of them.
const (
	Clean      = judge.Clean
	Suspicious = judge.Suspicious
	Incomplete = judge.Incomplete
	Block      = judge.Block
)

// Span is a range of the caller's original bytes, or of a part's text. Line and Column place Start,
// from 1, with Column counted in characters.
type Span struct {
	Start, End   int64
	Line, Column int64
}

// Finding is one piece of evidence.
type Finding struct {
	RuleID   string
	Category string
	Severity rules.Severity
	// Confidence is between 0 and 1.
	Confidence float64
	// Description says in one line why this matters. It holds no scanned text.
	Description string
	// Part names the page, member or header of a document whose text Span indexes, after the
	// field's name: mail.eml/offer.pdf/page 2. It is safe to show, but is scanned text.
	Part string
	Span Span
	// Snippet shows the span, or its decoded text if it was encoded: at most 200
	// characters of valid UTF-8, with invisible and control characters spelled out.
	Snippet string
	// Decoders are the disguises that were undone to read it, outermost first.
	Decoders []string
	// Context holds any of "hidden", "comment", "quoted", "code", "attribute" and "described".
	Context []string
	// Pointer is the JSON pointer of the string that holds it.
	Pointer string
	// Fingerprint digests the rule and the words of the sentences that hold the
	// finding. It survives moved lines, but not a changed passage.
	Fingerprint string
	// Verdict and Score are those of the passage that holds the finding.
	Verdict Verdict
	Score   float64
	// PassageFingerprint is what an allow.Entry gives to excuse the sentences that hold the finding, and is
	// the same for all findings in them. It is empty if no entry can: for hidden or disguised text,
	// for a text of too few words, and for a finding that is not about words.
	PassageFingerprint string
	// Passage is the whole text of those sentences, decoded, on one line and safe to show, if
	// Config.IncludePassages is set. Concealed text has one too. It is cut at 16 KiB.
	Passage string
	// Allowed says that an allowance excuses the finding, which is then Clean with a Score of 0.
	// AllowedReason is that allowance's reason, and PassageFingerprint its fingerprint.
	Allowed       bool
	AllowedReason string

	strength float64 // its own points, which rank it within its passage
}

// Repeats reports whether someone who accepted seen has thereby seen f: it is the same rule's
// finding in the same words, with no worse a verdict. Text that was not judged repeats nothing.
func (f Finding) Repeats(seen Finding) bool {
	same := f.Fingerprint == seen.Fingerprint
	if f.PassageFingerprint != "" && seen.PassageFingerprint != "" {
		same = f.PassageFingerprint == seen.PassageFingerprint
	}
	return same && f.RuleID == seen.RuleID && f.RuleID != ScannerError && f.Verdict != Incomplete && f.Verdict <= seen.Verdict
}

// Result is the answer for one field.
type Result struct {
	Verdict Verdict
	// Score is that of the worst passage, from 0 to 100.
	Score float64
	// Findings are the worst ones, in the order of the text. Omitted counts the rest.
	Findings []Finding
	Omitted  int
	// Sanitized is the sanitised text, if asked for, less what Stream.Take has returned.
	Sanitized []byte
	// Extracted says that Sanitized is the UTF-8 text of a document, and not a form of the caller's bytes.
	Extracted    bool
	BytesScanned int64
	// EncoderBytes is how much text the encoder and the reviewer read.
	EncoderBytes int64
}

// The ids of the findings that no rule set defines.
const (
	// ScannerError says why a field is incomplete.
	ScannerError = "scanner_error"
	// UnreadMedia notes the pictures, fonts and sound in a document that has text too.
	UnreadMedia = "unread_media"
	// CombinedEvidence marks a blocked passage that has no other high finding.
	CombinedEvidence = judge.CombinedEvidence
)

// Failed returns the result for a field that could not be scanned.
// The cause must hold no scanned text.
func Failed(cause string) Result {
	return Result{Verdict: Incomplete, Findings: []Finding{failure(cause, Span{Line: 1, Column: 1})}}
}

func failure(cause string, at Span) Finding {
	return Finding{
		RuleID: ScannerError, Category: "scanner", Severity: rules.High, Confidence: 1,
		Description: cause, Span: at, Fingerprint: ScannerError, Verdict: Incomplete,
	}
}
