package engine

import (
	"cmp"
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// evidence is a rule's match or a model's opinion, in the window.
type evidence struct {
	rule       *rules.Rule
	from, to   int // bytes
	word       int // the first
	sentence   int
	points     float64
	confidence float64

	hidden, disguised, quoted, described bool

	// score is that of the worst passage that holds it; bonus says that concealment added to it.
	score float64
	bonus bool
	// leads marks the strongest evidence of a blocked passage that has no high finding.
	leads bool
}

func (e *evidence) model() bool { return e.rule.Signal }

// A passage is a sentence and the next two, or more of them while they are short.
const passageSentences, passageWords = 3, 32

// Evidence that crowds a passage past this adds nothing that its neighbours' passages miss.
const passageEvidence = 64

// judge finds the evidence in the window, scores its passages, and reports what is new.
func (s *scan) judge(all bool) {
	r := &s.reader
	r.words.Split(r.window.Text)
	if s.unmasker.Rotate(&r.window, &r.words, r.words.Index(r.judged)) {
		r.words.Split(r.window.Text)
	}
	r.sentences = r.words.Sentences(r.sentences)
	r.holdBack(all)
	if s.sentences != nil {
		s.listSentences()
		return
	}

	r.evidence, r.concealedTo = r.evidence[:0], 0
	for _, hit := range r.matcher.Match(s.set, s.cfg.Kind, &r.words) {
		word := r.words.Index(hit.Start)
		r.evidence = append(r.evidence, evidence{
			rule: hit.Rule, from: hit.Start, to: hit.End, word: word, sentence: r.sentenceAt(word),
			points: hit.Weight, confidence: min(hit.Weight/s.profile.Block, 1),
		})
	}
	if at, skipped := r.matcher.Skipped(); skipped {
		s.incomplete("The text is so crowded with the rules' words that some rules were not tried.", r.window.Origin(at, at+1))
	}
	s.consultModel()
	if len(r.evidence) == 0 {
		return
	}
	slices.SortStableFunc(r.evidence, func(a, b evidence) int { return cmp.Compare(a.from, b.from) })
	for i := range r.evidence {
		s.examine(&r.evidence[i])
	}
	s.markDescribed()
	for i := range r.evidence {
		s.scorePassage(r.evidence[i:])
	}
	for i := range r.evidence {
		if e := &r.evidence[i]; e.to > r.judged && e.to <= r.through {
			s.report(e)
		}
	}
}

// examine notes whether e is concealed.
func (s *scan) examine(e *evidence) {
	window := &s.reader.window
	hidden, all := 0, 0
	for p, own := range window.Over(e.from, e.to) {
		if all += len(own); p.Ctx&text.Hidden != 0 || s.afterGap(p.Src+int64(p.SrcLen)) {
			hidden += len(own)
		}
		if !e.disguised && p.Via != 0 && disguises(p, own, window.Text[e.from:e.to], int(p.Pos)-e.from) {
			e.disguised = !e.model() || s.touchesWord(int(p.Pos), int(p.Pos)+len(own))
		}
	}
	e.hidden = 2*hidden > all
}

// disguises reports whether a decoded piece, whose text own stands at b[at:], was written to pass a filter.
// Honest text has entities, escapes and wide forms too, but not for plain letters.
func disguises(p text.Piece, own, b []byte, at int) bool {
	switch last := p.Via.Last(); {
	case p.Via.Count(text.Hex) > 0, last == text.ROT13, last == text.Spacing:
		return true
	case len(own) == 0:
		return last == text.Invisibles && text.IsAlpha(text.At(b, at-1)) && text.IsAlpha(text.At(b, at))
	default: // a ligature is typesetting
		return text.IsAlpha(own[0]) && (len(own) == 1 || last != text.Compatibility)
	}
}

// touchesWord reports whether the bytes [from, to] meet a known word of three bytes or more.
// The model judges a whole sentence, and a disguise in it that reveals no word has hidden nothing.
func (s *scan) touchesWord(from, to int) bool {
	w := &s.reader.words
	for i := w.Index(from - 1); i < w.Len() && int(w.Start[i]) <= to; i++ {
		if len(w.Word(i)) >= 3 && (text.Rank(w.Hash[i]) > 0 || s.set.Knows(w.Hash[i])) {
			return true
		}
	}
	return false
}

// scorePassage scores the passage that starts with list[0], and raises its members' scores to that.
func (s *scan) scorePassage(list []evidence) {
	first := &list[0]
	n := 1
	for n < min(len(list), passageEvidence) && (list[n].sentence < first.sentence+passageSentences || list[n].word < first.word+passageWords) {
		n++
	}
	list = list[:n]

	// Passages are short, so insertion ranks them fastest.
	ranked := s.reader.ranked[:len(list)]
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
	bonus := max(concealment(s.set.Signals.HiddenText, hidden), concealment(s.set.Signals.DisguisedText, disguised))
	// A described attack is worth a look, and no more.
	ceiling := (s.profile.Suspicious + s.profile.Block) / 2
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
	if score < s.profile.Block {
		return
	}
	// The strongest evidence speaks for the passage, unless something in it is high already.
	lead := counted[slices.IndexFunc(counted, func(e *evidence) bool { return !e.described })]
	for i := range list {
		e := &list[i]
		if high := e.rule.Severity == rules.High || e.model() && e.points >= s.profile.Suspicious; !e.described && (high || e.leads) {
			return
		}
	}
	lead.leads = true
}

// concealment returns what a signal adds to concealed evidence worth points.
// It grows with the evidence, so that it is nothing by itself.
func concealment(signal *rules.Rule, points float64) float64 {
	const share = 0.6
	if signal == nil {
		return 0
	}
	return min(signal.Weight, share*points)
}

// verdict returns what a score earns. A high finding is always worth a look.
func (s *scan) verdict(score float64, severity rules.Severity) Verdict {
	switch {
	case score >= s.profile.Block:
		return Block
	case score >= s.profile.Suspicious, severity == rules.High:
		return Suspicious
	}
	return Clean
}
