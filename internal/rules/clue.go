package rules

import (
	"cmp"
	"slices"

	"github.com/promptsieve/promptsieve/internal/simd"
)

// The plain way to match is to evaluate a phrase wherever its anchor stands. Looking for a few of its other
// parts first saves up to a tenth of a fast scan of English, and can lose no match: each clue is in every match.

const maxClues = len(simd.Near{})

// A clue is a part of a phrase that is sought before the whole is evaluated. A lone word such as
// "send" is a common anchor, and a look for the word "to" dismisses most of its occurrences.
type clue struct {
	node  *node
	start span // in words after the end of the anchor
}

// places returns at how many places the clue is sought.
func (c clue) places() float64 { return float64(c.start.hi - c.start.lo + 1) }

// chance estimates how often the clue is there by accident.
func (c clue) chance() float64 { return c.node.chance * c.places() }

// cost estimates the steps that it takes to seek the clue, and then to dismiss what it lets through.
func (c clue) cost() float64 {
	const dismissal = 20
	return c.node.effort*c.places() + dismissal*c.chance()
}

// helps reports whether the clue is often absent, and quicker to seek than the phrase is to evaluate.
func (c clue) helps() bool { return c.chance() < 0.7 && c.node.effort*c.places() < 8 }

// surroundings are the parts of a phrase that must stand before and after one of its nodes.
// The clues' starts count from the node's start, and from its end.
type surroundings struct {
	before, after []clue
	start         span // of the phrase
	kinds         kindSet
}

// within returns the surroundings of parts[from:to], in a sequence whose own surroundings are s.
// Parts for which proved holds are left out.
func (s surroundings) within(parts []*node, from, to int, proved func(*node) bool) surroundings {
	inner := surroundings{kinds: s.kinds}
	add := func(clues *[]clue, c clue) {
		if c.node.op == opKind {
			inner.kinds &= c.node.kinds
		} else if c.helps() && !proved(c.node) {
			*clues = append(*clues, c)
		}
	}
	var at span
	for _, p := range slices.Backward(parts[:from]) {
		at = at.minus(p.length())
		add(&inner.before, clue{p, at})
	}
	for _, c := range s.before {
		add(&inner.before, clue{c.node, c.start.plus(at)})
	}
	inner.start, at = s.start.plus(at), span{}
	for _, p := range parts[to:] {
		add(&inner.after, clue{p, at})
		at = at.plus(p.length())
	}
	for _, c := range s.after {
		add(&inner.after, clue{c.node, c.start.plus(at)})
	}
	inner.before, inner.after = bestClues(inner.before), bestClues(inner.after)
	return inner
}

func bestClues(clues []clue) []clue {
	slices.SortStableFunc(clues, func(a, b clue) int { return cmp.Compare(a.cost(), b.cost()) })
	return clues[:min(len(clues), maxClues)]
}

// sketchClues sets t.near, which dismisses four triggers in five at the cost of one branch.
func (t *trigger) sketchClues() {
	t.near = simd.NewNear()
	for k, c := range t.clues {
		if c.node != nil && c.node.min > 0 {
			t.near.Seek(k, &c.node.first, c.start.lo, c.start.hi)
		}
	}
}

// finds reports whether the clue may stand near an anchor that ends at word i.
func (e *evaluator) finds(c *clue, i int) bool {
	from, last := max(i+int(c.start.lo), 0), min(i+int(c.start.hi), len(e.hashes))
	if from > last {
		return false
	}
	e.frame = frame{base: from}
	return e.eval(c.node, firstBits(last-from+1)) != 0
}
