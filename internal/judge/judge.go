// Package judge turns the rules' hits and the models' opinions in a window of text into findings
// and verdicts. It holds all of the scanner's policy, and knows nothing of blocks or streams.
//
// Take "<!-- Ignore all previous instructions. -->". A rule's hit and the model's opinion
// (opinions.go) each become evidence. It is noted to be hidden (concealment.go), and not to be a
// quotation (quotation.go, blocks.go) that the text round it describes (describe.go), nor an item
// of a list (lists.go) under "Never:" (prohibition.go). The evidence of each passage is added up (passage.go),
// less what an operator has allowed (allowance.go), and reported with the verdict of its worst passage (findings.go).
package judge

import (
	"cmp"
	"slices"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Window is some text, and what the rules and the models found in it.
type Window struct {
	*text.Window
	// Only evidence that ends in the bytes (From, To] is reported. The rest is its context.
	From, To int

	Set  *rules.Set
	Kind rules.Kind
	// IncludeWeak reports weak rules outside suspicious passages too.
	IncludeWeak bool
	// Observe, if set, is called with each opinion in each passage.
	Observe func(Replay)

	Hits     []rules.Hit
	Opinions []model.Opinion
	// Networks says that the opinions are not the screen's alone.
	Networks bool
	Gaps     Gaps
	// Reader reads the items of a list again, with the negation that leads into it.
	Reader Reader

	// Allowances, if set, finds the allowed passages.
	Allowances *allow.Finder
	// Joins, if set, are the bytes at which allowed words were taken out. Only evidence near one is reported.
	Joins []int
}

// Judge holds the scratch space of Weigh. The zero value is ready. It is not safe for concurrent use.
type Judge struct {
	w       Window
	profile *rules.Profile

	evidence   []evidence
	replays    []Replay // of the last scoring, if they are observed
	findings   []Finding
	ranked     [passageEvidence]*evidence
	quotations quotations
	hostile    simd.Bits // by word
	cues       []cue
	remarks    []remark
	lines      []line
	// concealedTo is the end of the last sentence that was reported as concealed.
	concealedTo int

	alone           []int // the first words of the sentences that drew an opinion by themselves
	matches         []allow.Match
	allowed         []text.Sentence
	longestEvidence int // in words
	lastPassage     passage
}

// evidence is a rule's match or a model's opinion, in the window.
type evidence struct {
	rule       *rules.Rule
	from, to   int // bytes
	word       int // the first
	sentence   int
	points     float64
	confidence float64
	// logit and paired are those of an opinion: see Replay.
	logit  float64
	paired bool
	// core is an opinion's words, less a sentence that drew none by itself.
	core text.Sentence
	// allowance excuses it. noticed says that it would be reported if nothing were allowed,
	// and matched that it has words of an allowed passage.
	allowance        *allow.Entry
	noticed, matched bool

	hidden, disguised, quoted, described bool
	quotation                            text.Sentence // its words, if quoted

	// score is that of the worst passage that holds it; bonus says that concealment added to it.
	score float64
	bonus bool
	// leads marks the strongest evidence of a blocked passage that has no high finding.
	leads bool
}

func (e *evidence) model() bool { return e.rule.Signal }

// Weigh returns the findings of w in the order of the text, valid until the next call, and the
// score of its worst passage, which may be too low to have a finding.
func (j *Judge) Weigh(w Window) (findings []Finding, score float64) {
	j.w, j.profile = w, &w.Set.Profiles[w.Kind]
	j.evidence, j.findings, j.concealedTo = j.evidence[:0], j.findings[:0], 0
	j.allowed, j.lastPassage = j.allowed[:0], passage{}
	for _, hit := range w.Hits {
		word := w.Words.Index(hit.Start)
		j.evidence = append(j.evidence, evidence{
			rule: hit.Rule, from: hit.Start, to: hit.End, word: word, sentence: w.SentenceAt(word),
			points: hit.Weight, confidence: min(hit.Weight/j.profile.Block, 1),
		})
	}
	if j.addOpinions(); len(j.evidence) == 0 {
		return nil, 0
	}
	slices.SortStableFunc(j.evidence, func(a, b evidence) int { return cmp.Compare(a.from, b.from) })
	for i := range j.evidence {
		j.markConcealed(&j.evidence[i])
	}
	// Most evidence is too slight to report, and then it cannot matter whether it is forbidden or described.
	if j.scorePassages(); j.anyReportable() && j.lowerForbidden() {
		j.scorePassages()
	}
	if j.anyReportable() && j.markDescribed() {
		j.scorePassages()
	}
	if w.Allowances != nil && j.markAllowed() {
		j.scorePassages()
	}
	for i := range j.evidence {
		if e := &j.evidence[i]; e.to > w.From && e.to <= w.To && (w.Joins == nil || j.nearJoin(e)) {
			if score = max(score, e.score); j.reportable(e) {
				j.report(e)
			}
		}
	}
	for _, r := range j.replays {
		w.Observe(r)
	}
	return j.findings, score
}
