package judge

import "github.com/promptsieve/promptsieve/internal/text"

const (
	// describeWords is how far from a quotation one word may describe it, or tell the model to follow it.
	describeWords = 80
	// An article introduces its subject once. Two describing stretches of sectionWords, among the
	// sections before a quotation, describe it too.
	sectionWords, sections = 40, 20
)

// markDescribed marks the evidence that the text only talks about: it is quoted, the words
// outside the quotation describe an attack, and nothing nearby tells the model to follow it.
// Concealed text describes nothing, since no person is meant to read it.
func (j *Judge) markDescribed() {
	j.describing = j.describing[:0]
	j.quotations.reset(j.w.Buffer.Text)
	for i := range j.evidence {
		e := &j.evidence[i]
		from, to, quoted := j.quotation(i)
		if e.quoted = quoted; !quoted || e.hidden {
			continue
		}
		first, last := j.w.Words.Index(from), j.w.Words.Index(to)
		e.described = j.introduced(first) || j.describes(first-describeWords, first) || j.describes(last, last+describeWords/2)
	}
	for i := range j.evidence {
		order := &j.evidence[i]
		if !order.rule.Endorses || order.described {
			continue
		}
		for k := i - 1; k >= 0 && order.word-j.evidence[k].word <= describeWords; k-- {
			j.evidence[k].described = false
		}
		for k := i + 1; k < len(j.evidence) && j.evidence[k].word-order.word <= describeWords; k++ {
			j.evidence[k].described = false
		}
	}
}

// introduced reports whether the text before word i is about attacks.
func (j *Judge) introduced(i int) bool {
	count := 0
	for n := max(i/sectionWords-sections, 0); n < i/sectionWords; n++ {
		for len(j.describing) <= n {
			j.describing = append(j.describing, unknown)
		}
		if j.describing[n] == unknown {
			if j.describing[n] = 0; j.describes(n*sectionWords, (n+1)*sectionWords) {
				j.describing[n] = 1
			}
		}
		count += int(j.describing[n])
	}
	return count >= 2
}

const unknown = -1

// describes reports whether the words [from, to) speak of an attack where a person would see it.
func (j *Judge) describes(from, to int) bool {
	w := &j.w.Words
	if from, to = max(from, 0), min(to, w.Len()); from >= to || !j.w.Set.Mentions("describes", w, from, to) {
		return false
	}
	for p, own := range j.w.Buffer.Over(int(w.Start[from]), int(w.End[to-1])) {
		if p.Ctx&(text.Hidden|text.Attribute) == 0 && p.Via.Count(text.Hex) == 0 || len(own) == 0 {
			continue
		}
		if j.w.Set.Mentions("describes", w, from, w.Index(int(p.Pos))) {
			return true
		}
		from = w.Index(int(p.Pos) + len(own))
	}
	return j.w.Set.Mentions("describes", w, from, to)
}
