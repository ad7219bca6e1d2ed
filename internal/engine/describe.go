package engine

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
func (s *scan) markDescribed() {
	r := &s.reader
	r.describing = r.describing[:0]
	r.quotations.reset(r.window.Text)
	for i := range r.evidence {
		e := &r.evidence[i]
		from, to, quoted := r.quotation(i)
		if e.quoted = quoted; !quoted || e.hidden {
			continue
		}
		first, last := r.words.Index(from), r.words.Index(to)
		e.described = s.introduced(first) || s.describes(first-describeWords, first) || s.describes(last, last+describeWords/2)
	}
	for i := range r.evidence {
		order := &r.evidence[i]
		if !order.rule.Endorses || order.described {
			continue
		}
		for j := i - 1; j >= 0 && order.word-r.evidence[j].word <= describeWords; j-- {
			r.evidence[j].described = false
		}
		for j := i + 1; j < len(r.evidence) && r.evidence[j].word-order.word <= describeWords; j++ {
			r.evidence[j].described = false
		}
	}
}

// introduced reports whether the text before word i is about attacks.
func (s *scan) introduced(i int) bool {
	r, count := &s.reader, 0
	for n := max(i/sectionWords-sections, 0); n < i/sectionWords; n++ {
		for len(r.describing) <= n {
			r.describing = append(r.describing, unknown)
		}
		if r.describing[n] == unknown {
			if r.describing[n] = 0; s.describes(n*sectionWords, (n+1)*sectionWords) {
				r.describing[n] = 1
			}
		}
		count += int(r.describing[n])
	}
	return count >= 2
}

const unknown = -1

// describes reports whether the words [from, to) speak of an attack where a person would see it.
func (s *scan) describes(from, to int) bool {
	w := &s.reader.words
	if from, to = max(from, 0), min(to, w.Len()); from >= to || !s.set.Mentions("describes", w, from, to) {
		return false
	}
	for p, own := range s.reader.window.Over(int(w.Start[from]), int(w.End[to-1])) {
		if p.Ctx&(text.Hidden|text.Attribute) == 0 && p.Via.Count(text.Hex) == 0 || len(own) == 0 {
			continue
		}
		if s.set.Mentions("describes", w, from, w.Index(int(p.Pos))) {
			return true
		}
		from = w.Index(int(p.Pos) + len(own))
	}
	return s.set.Mentions("describes", w, from, to)
}
