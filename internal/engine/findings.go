package engine

import (
	"cmp"
	"slices"
)

// findings keeps the worst findings of a field, and the verdict that all of them earn.
type findings struct {
	limit   int
	kept    []Finding // worst first
	omitted int
	verdict Verdict
	score   float64
	causes  []string // of incompleteness

	// If announce is set, fresh collects findings for Stream.Take.
	announce bool
	fresh    []Finding
}

// worse orders findings from the worst. News of unread text comes first, so that no number of
// attacks can push it out of a result, and what is allowed comes last.
func worse(a, b *Finding) int {
	if unread := a.Verdict == Incomplete; unread != (b.Verdict == Incomplete) {
		if unread {
			return -1
		}
		return 1
	}
	if a.Allowed != b.Allowed {
		if a.Allowed {
			return 1
		}
		return -1
	}
	return cmp.Or(
		cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(b.Severity, a.Severity),
		cmp.Compare(b.Score, a.Score), cmp.Compare(b.strength, a.strength))
}

// admits counts f towards the verdict, and reports whether it is worth completing and adding.
func (c *findings) admits(f *Finding) bool {
	c.verdict, c.score = max(c.verdict, f.Verdict), max(c.score, f.Score)
	if len(c.kept) < c.limit || worse(f, &c.kept[c.limit-1]) < 0 {
		return true
	}
	c.omitted++
	return false
}

// add keeps f. Of two findings that show the same thing, it keeps the worse, and any that a stream may have sent.
func (c *findings) add(f Finding) {
	for i := range c.kept {
		if k := &c.kept[i]; same(k, &f) && worse(k, &f) <= 0 {
			return
		}
	}
	for i := len(c.kept) - 1; i >= 0; i-- {
		if k := &c.kept[i]; k.Span.Line == 0 && same(k, &f) {
			c.kept = slices.Delete(c.kept, i, i+1)
		}
	}
	at := 0
	for at < len(c.kept) && worse(&c.kept[at], &f) <= 0 {
		at++
	}
	if c.kept = slices.Insert(c.kept, at, f); len(c.kept) > c.limit {
		c.kept = c.kept[:c.limit]
		c.omitted++
	}
}

// same reports whether two findings show one thing, as overlapping blocks and added readings can.
// Encoded text is placed only roughly, so there an overlap proves nothing.
func same(a, b *Finding) bool {
	overlap := max(a.Span.Start, b.Span.Start) < min(a.Span.End, b.Span.End) && len(a.Decoders)+len(b.Decoders) == 0
	return (overlap || a.Span.Start == b.Span.Start && a.Span.End == b.Span.End) && a.RuleID == b.RuleID && a.Allowed == b.Allowed
}

// place gives the findings added since the last call their lines, columns and pointers.
func (c *findings) place(src *source) {
	var added []*Finding
	for i := range c.kept {
		if c.kept[i].Span.Line == 0 {
			added = append(added, &c.kept[i])
		}
	}
	if len(added) == 0 {
		return
	}
	slices.SortStableFunc(added, func(a, b *Finding) int { return inText(*a, *b) })
	src.rewind()
	for _, f := range added {
		src.locate(f)
		if c.announce {
			c.fresh = append(c.fresh, *f)
		}
	}
}

func inText(a, b Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) }

func (c *findings) result() Result {
	slices.SortStableFunc(c.kept, inText)
	return Result{Verdict: max(c.verdict, Clean), Score: c.score, Findings: c.kept, Omitted: c.omitted}
}
