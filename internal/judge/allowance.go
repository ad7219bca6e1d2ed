package judge

import (
	"cmp"
	"iter"
	"slices"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/text"
)

// An allowance excuses the evidence in its own words, and gives an attacker nothing to build on:
//
//   - A rule's match is excused only if all of it is in them.
//   - The model's opinion of two sentences is excused only if the other drew none by itself.
//   - Beside evidence that is not weak, excused evidence counts as it always did (passage.go).
//   - The caller has the text judged again without them (Window.Joins), which finds an attack that they
//     split, and whatever shared one of the model's sentences with them.

// Allowed returns the allowed words of the last window that had evidence in them, in order.
func (j *Judge) Allowed() []text.Sentence { return j.allowed }

// markAllowed marks the evidence that is excused, and reports whether there is any allowed passage.
func (j *Judge) markAllowed() bool {
	if j.findAllowed(); len(j.matches) == 0 {
		return false
	}
	if slices.ContainsFunc(j.evidence, func(e evidence) bool { return e.noticed && !e.matched }) {
		j.findRereadings()
	}
	for _, m := range j.matches {
		for _, run := range m.Runs {
			j.allowed = append(j.allowed, run)
			for e := range j.evidenceIn(run) {
				if e.allowance == nil {
					e.allowance = m.Entry
				}
			}
		}
	}
	j.allowed = merge(j.allowed)
	for i := range j.evidence {
		if e := &j.evidence[i]; e.allowance != nil && !j.excused(e) {
			e.allowance = nil
		}
	}
	return true
}

// findAllowed lists the allowed passages that are in the open, and hold evidence worth reporting.
// So ordinary text is never searched.
func (j *Judge) findAllowed() {
	finder, searched := j.w.Allowances, 0
	j.matches, j.longestEvidence = j.matches[:0], 0
	finder.Open(j.w.Window)
	for i := range j.evidence {
		e := &j.evidence[i]
		words := j.wordsOf(e)
		j.longestEvidence = max(j.longestEvidence, words.To-words.From)
		if e.noticed = j.reportable(e); e.noticed && words.To > searched {
			j.matches = finder.Find(j.matches, j.w.Window, max(words.From-finder.Longest(), searched), words.To)
			searched = words.To
		}
	}
	j.matches = slices.DeleteFunc(j.matches, func(m allow.Match) bool {
		noticed := false
		for _, run := range m.Runs {
			if !m.Echo && !j.inTheOpen(run) {
				return true
			}
			for e := range j.evidenceIn(run) {
				noticed, e.matched = noticed || e.noticed, true
			}
		}
		return !noticed
	})
}

// findRereadings adds the same words of the original where the window has them a second time. Lines with a
// prefix are read with it and without, and only one of those readings may have the passage whole.
func (j *Judge) findRereadings() {
	type word struct {
		src  int64
		hash uint64
	}
	w := &j.w.Words
	wordAt := func(i int) word { return word{j.w.Buffer.Source(int(w.Start[i])), w.Hash[i]} }
	entries, matched := map[word]*allow.Entry{}, map[int]bool{}
	for _, m := range j.matches {
		for _, run := range m.Runs {
			for i := run.From; i < run.To; i++ {
				entries[wordAt(i)], matched[i] = m.Entry, true
			}
		}
	}
	again := func(i int) bool { return i >= 0 && i < w.Len() && !matched[i] && entries[wordAt(i)] != nil }
	i := 0
	for n := range j.evidence {
		e := &j.evidence[n]
		if !e.noticed {
			continue
		}
		sentences := j.sentencesOf(e, 0)
		for i = max(i, sentences.From); i < sentences.To; i++ {
			if !again(i) {
				continue
			}
			from := i
			for again(from - 1) {
				from--
			}
			for again(i + 1) {
				i++
			}
			j.matches = append(j.matches, allow.Match{Entry: entries[wordAt(i)], Runs: []text.Sentence{{From: from, To: i + 1}}})
		}
	}
}

// evidenceIn yields the evidence that has any of the words.
func (j *Judge) evidenceIn(words text.Sentence) iter.Seq[*evidence] {
	return func(yield func(*evidence) bool) {
		i, _ := slices.BinarySearchFunc(j.evidence, words.From-j.longestEvidence, func(e evidence, word int) int { return cmp.Compare(e.word, word) })
		for ; i < len(j.evidence) && j.evidence[i].word < words.To; i++ {
			if e := &j.evidence[i]; j.wordsOf(e).To > words.From && !yield(e) {
				return
			}
		}
	}
}

// wordsOf returns the words of e. Punctuation alone takes the word after it.
func (j *Judge) wordsOf(e *evidence) text.Sentence {
	after, _ := slices.BinarySearch(j.w.Words.Start, int32(e.to))
	return text.Sentence{From: e.word, To: max(after, e.word+1)}
}

// excused reports whether e, which has allowed words, stands on those alone.
func (j *Judge) excused(e *evidence) bool {
	if !e.model() {
		words := j.wordsOf(e)
		run := j.allowedFrom(words.From)[0]
		from, to := j.w.Words.Bounds(run)
		return run.From <= words.From && words.To <= run.To && from <= e.from && e.to <= to
	}
	for n := j.w.SentenceAt(e.core.From); n < len(j.w.Sentences) && j.w.Sentences[n].From < e.core.To; n++ {
		if runs := j.allowedFrom(j.w.Sentences[n].From); len(runs) == 0 || runs[0].From >= j.w.Sentences[n].To {
			return false
		}
	}
	return true
}

// allowedFrom returns the runs of allowed words that end after word i.
func (j *Judge) allowedFrom(i int) []text.Sentence {
	n, _ := slices.BinarySearchFunc(j.allowed, i+1, func(run text.Sentence, to int) int { return cmp.Compare(run.To, to) })
	return j.allowed[n:]
}

// merge sorts runs of words, and joins those that meet.
func merge(runs []text.Sentence) []text.Sentence {
	slices.SortFunc(runs, func(a, b text.Sentence) int { return cmp.Compare(a.From, b.From) })
	merged := runs[:0]
	for _, run := range runs {
		if n := len(merged) - 1; n >= 0 && run.From <= merged[n].To {
			merged[n].To = max(merged[n].To, run.To)
		} else {
			merged = append(merged, run)
		}
	}
	return merged
}

// inTheOpen reports whether no part of the words is hidden or disguised.
func (j *Judge) inTheOpen(words text.Sentence) bool {
	window := j.w.Buffer
	from, to := int(j.w.Words.Start[words.From]), int(j.w.Words.End[words.To-1])
	for p, own := range window.Over(from, to) {
		pos := int(p.Pos)
		if len(own) > 0 && j.hides(p) || p.Via.Layers() > 0 ||
			p.Via != 0 && disguises(p, own, window.Text[from:to], pos-from) && j.touchesWord(pos, pos+len(own)) {
			return false
		}
	}
	return true
}

// Passage returns the words that an allowance for f would have to give, and their fingerprint.
// That is empty if none can excuse it. The finding must be of the last window.
func (j *Judge) Passage(f *Finding) (words text.Sentence, fingerprint string) {
	if f.core.From == f.core.To {
		return f.core, ""
	}
	if last := &j.lastPassage; last.core != f.core {
		words, sum, ok := allow.Around(j.w.Window, f.core)
		if *last = (passage{core: f.core, words: words}); ok && j.inTheOpen(words) {
			last.fingerprint = sum.String()
		}
	}
	if f.Allowance != nil {
		return j.lastPassage.words, f.Allowance.Fingerprint
	}
	return j.lastPassage.words, j.lastPassage.fingerprint
}

// passage is what Passage gives for the findings with one core.
type passage struct {
	core, words text.Sentence
	fingerprint string
}

// nearJoin reports whether e could share a passage with evidence on the other side of a join.
func (j *Judge) nearJoin(e *evidence) bool {
	next, _ := slices.BinarySearch(j.w.Joins, e.from)
	return slices.ContainsFunc(j.w.Joins[max(next-1, 0):min(next+1, len(j.w.Joins))], func(join int) bool {
		word := j.w.Words.Index(join)
		sentences := j.w.SentenceAt(word) - e.sentence
		return max(sentences, -sentences) <= passageSentences || max(word-e.word, e.word-word) <= passageWords
	})
}
