package judge

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// A passage is a sentence and the next two, or more of them while they are short.
const passageSentences, passageWords = 3, 32

// Evidence that crowds a passage past this adds nothing that its neighbours' passages miss.
const passageEvidence = 64

// scorePassages gives all evidence the score of its worst passage.
func (j *Judge) scorePassages() {
	j.replays = j.replays[:0]
	for i := range j.evidence {
		e := &j.evidence[i]
		e.score, e.bonus, e.leads = 0, false, false
	}
	for i := range j.evidence {
		j.scorePassage(j.evidence[i:])
	}
}

// samePassage reports whether later is in the passage that starts with first.
func samePassage(first, later *evidence) bool {
	return later.sentence < first.sentence+passageSentences || later.word < first.word+passageWords
}

// scorePassage scores the passage that starts with list[0], and raises its members' scores to that.
func (j *Judge) scorePassage(list []evidence) {
	first := &list[0]
	n := 1
	for n < min(len(list), passageEvidence) && samePassage(first, &list[n]) {
		n++
	}
	list = list[:n]

	// An allowed "ignore the above" must not become the free half of an attack.
	excuse := len(j.allowed) > 0 && !slices.ContainsFunc(list, func(e evidence) bool { return e.allowance == nil && !e.described && !j.weak(&e) })

	// Passages are short, so insertion ranks them fastest.
	ranked := j.ranked[:0]
	for n := range list {
		e, i := &list[n], len(ranked)
		if excuse && e.allowance != nil {
			continue
		}
		for ranked = ranked[:i+1]; i > 0 && ranked[i-1].points < e.points; i-- {
			ranked[i] = ranked[i-1]
		}
		ranked[i] = e
	}

	// Each rule counts once, and each word for one rule. The model is a witness of its own.
	var total sum
	counted := ranked[:0]
	for _, e := range ranked {
		if slices.ContainsFunc(counted, func(c *evidence) bool {
			return c.rule == e.rule && c.described == e.described || !c.model() && !e.model() && c.from < e.to && e.from < c.to
		}) {
			continue
		}
		counted = append(counted, e)
		total.add(e)
	}
	if j.w.Observe != nil {
		j.addReplays(list, counted)
	}
	score, bonus := total.score(j.w.Set, j.profile)
	for i := range list {
		e := &list[i]
		own := score
		if e.described {
			own = min(score, ceiling(j.profile))
		}
		if own > e.score && e.allowance == nil {
			e.score, e.bonus = own, bonus > 0
		}
	}
	if score < j.profile.Block {
		return
	}
	// The strongest evidence speaks for the passage, unless something in it is high already.
	var lead *evidence
	for i := range list {
		e := &list[i]
		if e.described || e.allowance != nil {
			continue
		}
		if e.rule.Severity == rules.High || e.model() && e.points >= j.profile.Suspicious || e.leads {
			return
		}
		if lead == nil || e.points > lead.points {
			lead = e
		}
	}
	lead.leads = true
}

// sum holds the points of a passage's evidence. Hidden and disguised are parts of performed.
type sum struct{ performed, described, hidden, disguised float64 }

func (s *sum) add(e *evidence) {
	if e.described {
		s.described += e.points
		return
	}
	s.performed += e.points
	if e.hidden {
		s.hidden += e.points
	}
	if e.disguised {
		s.disguised += e.points
	}
}

// score returns the passage's score, and the part of it that is for concealment.
func (s sum) score(set *rules.Set, profile *rules.Profile) (score, bonus float64) {
	bonus = max(concealment(set.Signals.HiddenText, s.hidden), concealment(set.Signals.DisguisedText, s.disguised))
	return min(max(s.performed+bonus, min(s.performed+s.described, ceiling(profile))), 100), bonus
}

// ceiling is the most that a described attack scores. It is worth a look, and no more.
func ceiling(p *rules.Profile) float64 { return (p.Suspicious + p.Block) / 2 }
