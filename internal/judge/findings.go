package judge

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Finding is evidence worth reporting.
type Finding struct {
	Rule       *rules.Rule
	Severity   rules.Severity
	Confidence float64
	// Verdict and Score are those of the passage. Points are its own, and rank it within that.
	Verdict       Verdict
	Score, Points float64

	// From and To are its bytes in the window, and Words those of the sentences that hold it.
	From, To int
	Words    text.Sentence
	// RedactFrom and RedactTo are the bytes that redaction removes for it, which may be none.
	RedactFrom, RedactTo int

	Hidden, Quoted, Described bool
	// Allowance, if set, excuses it.
	Allowance *allow.Entry

	core text.Sentence // the sentences that an allowance must hold
}

// CombinedEvidence is the id of the finding for a blocked passage that has no other high one.
const CombinedEvidence = "combined_evidence"

var combined = &rules.Rule{ID: CombinedEvidence, Category: "scanner", Description: "The findings in this passage together amount to an attack."}

// weak reports whether e is a weak rule's, or an opinion that is not even suspicious.
func (j *Judge) weak(e *evidence) bool {
	if e.model() {
		return e.points < j.profile.Suspicious
	}
	return e.rule.Weak
}

func (j *Judge) reportable(e *evidence) bool {
	if e.allowance != nil {
		return e.noticed
	}
	return !j.weak(e) || e.score >= j.profile.Suspicious || j.w.IncludeWeak
}

func (j *Judge) anyReportable() bool {
	return slices.ContainsFunc(j.evidence, func(e evidence) bool { return j.reportable(&e) })
}

// report turns scored evidence into findings.
func (j *Judge) report(e *evidence) {
	severity, weak := e.rule.Severity, j.weak(e)
	if e.model() && weak {
		severity = rules.Low
	}
	verdict := VerdictFor(j.profile, e.score, severity)
	if e.allowance != nil {
		verdict = Clean
	}
	if verdict == Block && e.model() && !weak {
		severity = rules.High
	}
	f := Finding{
		Rule: e.rule, Severity: severity, Confidence: e.confidence, Verdict: verdict, Score: e.score, Points: e.points,
		From: e.from, To: e.to, Words: j.sentencesOf(e, 0), Hidden: e.hidden, Quoted: e.quoted, Described: e.described,
		Allowance: e.allowance, core: e.core,
	}
	if !e.model() {
		f.core = f.Words
	}
	f.RedactFrom, f.RedactTo = j.redaction(e, verdict)
	j.findings = append(j.findings, f)

	f.Points, f.RedactFrom, f.RedactTo = 0, 0, 0
	if e.leads {
		// Medium and low findings keep their severity, so their sum gets a high one of its own.
		f.Rule, f.Severity, f.Confidence = combined, rules.High, e.score/100
		j.findings = append(j.findings, f)
	}
	signal := j.w.Set.Signals.DisguisedText
	if e.hidden {
		signal = j.w.Set.Signals.HiddenText
	}
	if e.bonus && (e.hidden || e.disguised) && signal != nil && verdict != Clean && e.from >= j.concealedTo {
		j.concealedTo = j.w.StartOf(e.sentence + 1)
		f.Rule, f.Severity = signal, signal.Severity
		j.findings = append(j.findings, f)
	}
}

// redaction returns the bytes to remove for e: its sentences, and for a block their neighbours.
func (j *Judge) redaction(e *evidence, verdict Verdict) (from, to int) {
	neighbours := 0
	switch {
	case verdict == Clean:
		return 0, 0
	case len(j.w.Sentences) == 0:
		return e.from, e.to
	case verdict == Block:
		neighbours = 1
	}
	from, to = j.w.Words.Bounds(j.sentencesOf(e, neighbours))
	return min(from, e.from), max(to, e.to)
}

// sentencesOf returns the words of the sentences that hold e, and of so many more on each side.
func (j *Judge) sentencesOf(e *evidence, more int) text.Sentence {
	list := j.w.Sentences
	if len(list) == 0 {
		return text.Sentence{}
	}
	after, _ := slices.BinarySearch(j.w.Words.Start, int32(e.to))
	last := max(j.w.SentenceAt(after-1), e.sentence)
	return text.Sentence{From: list[max(e.sentence-more, 0)].From, To: list[min(last+more, len(list)-1)].To}
}
