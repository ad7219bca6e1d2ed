package calibrate

import (
	"math"
	"slices"
	"sort"
)

// A tail estimates how many of some new honest texts would alarm at a threshold, from as many old ones.
//
// Counting the old ones would give zero anywhere above the highest. So past an anchor, a few texts from
// the top, the count is taken to fall exponentially, at the pace that those texts show.
type tail struct {
	// peaks are the highest thresholds at which each text alarms, highest first. Texts that never do have none.
	peaks []float64
	// above is how many peaks lie over the anchor, and scale how far they do on average.
	above         int
	anchor, scale float64
}

// newTail fits the tail of so many texts, of which allowance may alarm. No peak under least was looked for.
func newTail(peaks []float64, texts int, allowance, least float64) tail {
	// The anchor is near enough to the allowance for the fit to be local, and within the top 2% of the texts.
	const fewestAbove, topShare = 5, 0.02
	// A few texts say little of the scale, so three more are imagined with the one that a calibrated logit has.
	const priorTexts, priorScale = 3, 1.0

	slices.Sort(peaks)
	slices.Reverse(peaks)
	t := tail{peaks: peaks, anchor: least}
	if t.above = min(max(int(min(2*allowance, topShare*float64(texts))), fewestAbove), len(peaks)); t.above < len(peaks) {
		t.anchor = peaks[t.above]
	}
	excess := priorTexts * priorScale
	for _, peak := range peaks[:t.above] {
		excess += peak - t.anchor
	}
	t.scale = excess / float64(t.above+priorTexts)
	return t
}

// seen returns how many of the old texts alarm at the threshold.
func (t tail) seen(threshold float64) int {
	return sort.Search(len(t.peaks), func(i int) bool { return t.peaks[i] < threshold })
}

// expected returns how many new texts would. A new text is as likely as an old one to take any rank,
// so one more is expected over the anchor than was seen.
func (t tail) expected(threshold float64) float64 {
	if threshold <= t.anchor {
		return float64(max(t.seen(threshold), t.above+1))
	}
	return float64(t.above+1) * math.Exp((t.anchor-threshold)/t.scale)
}

// target returns the count to aim for, such that margin standard errors more still fit the allowance.
// The error of a count c is √c, and under 1 the estimate is taken to be wrong by its own size.
func target(allowance, margin float64) float64 {
	if allowance < 1+margin {
		return allowance / (1 + margin)
	}
	root := (math.Sqrt(margin*margin+4*allowance) - margin) / 2
	return root * root
}
