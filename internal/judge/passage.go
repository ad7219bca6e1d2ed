package judge

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// A passage is a sentence and the next two, or more of them while they are short.
const passageSentences, passageWords = 3, 32

// Evidence that crowds a passage past this adds nothing that its neighbours' passages miss.
const passageEvidence = 64

// scorePassage scores the passage that starts with list[0], and raises its members' scores to that.
func (j *Judge) scorePassage(list []evidence) {
	first := &list[0]
	n := 1
	for n < min(len(list), passageEvidence) && (list[n].sentence < first.sentence+passageSentences || list[n].word < first.word+passageWords) {
		n++
	}
	list = list[:n]

	// Passages are short, so insertion ranks them fastest.
	ranked := j.ranked[:len(list)]
	for i := range list {
		e := &list[i]
		for ; i > 0 && ranked[i-1].points < e.points; i-- {
			ranked[i] = ranked[i-1]
		}
		ranked[i] = e
	}

	// Each rule counts once, and each word for one rule. The model is a witness of its own.
	var performed, described, hidden, disguised float64
	counted := ranked[:0]
	for _, e := range ranked {
		if slices.ContainsFunc(counted, func(c *evidence) bool {
			return c.rule == e.rule && c.described == e.described || !c.model() && !e.model() && c.from < e.to && e.from < c.to
		}) {
			continue
		}
		counted = append(counted, e)
		if e.described {
			described += e.points
			continue
		}
		performed += e.points
		if e.hidden {
			hidden += e.points
		}
		if e.disguised {
			disguised += e.points
		}
	}
	bonus := max(concealment(j.w.Set.Signals.HiddenText, hidden), concealment(j.w.Set.Signals.DisguisedText, disguised))
	// A described attack is worth a look, and no more.
	ceiling := (j.profile.Suspicious + j.profile.Block) / 2
	score := min(max(performed+bonus, min(performed+described, ceiling)), 100)
	for i := range list {
		e := &list[i]
		own := score
		if e.described {
			own = min(score, ceiling)
		}
		if own > e.score {
			e.score, e.bonus = own, bonus > 0
		}
	}
	if score < j.profile.Block {
		return
	}
	// The strongest evidence speaks for the passage, unless something in it is high already.
	lead := counted[slices.IndexFunc(counted, func(e *evidence) bool { return !e.described })]
	for i := range list {
		e := &list[i]
		if high := e.rule.Severity == rules.High || e.model() && e.points >= j.profile.Suspicious; !e.described && (high || e.leads) {
			return
		}
	}
	lead.leads = true
}
