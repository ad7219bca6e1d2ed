package calibrate

import (
	"math"
	"slices"
	"sort"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

const (
	// Thresholds are multiples of step, up to steps of them above a group's least: 40 logits, past any opinion.
	step, steps = 0.05, 800
	// An attack's gain is spread over about blur logits, so that no threshold is tuned to a cluster of samples.
	blur = 0.5
	// New attacks are not those given. So every kind is also credited with this much of a set's recall for each
	// logit, times its share of the honest texts. With no attacks at all, that gives the kinds like rates.
	priorGain = 0.2
	// Past this multiple of the pooled rate only given attacks count, so that a kind does not spend for nothing what others leave.
	priorReach = 2
)

func round(logit float64) float64 { return math.Round(logit/step) / (1 / step) }

// fit sets r.After. A rule's hit lowers the logit at which a passage alarms by a share of the gap
// between the thresholds, so each depends on the other, and they are fitted in turn until they settle.
func (r *run) fit() {
	const turns = 4
	gaps, least := slices.Repeat([]float64{maxGap}, len(r.groups)), make([]float64, len(r.groups))
	for range turns {
		for i, g := range r.groups {
			least[i] = g.least.Block
		}
		block := r.share(engine.Block, least, gaps)
		for i, g := range r.groups {
			least[i] = max(g.least.Suspicious, block[i].threshold()-maxGap)
		}
		for i, a := range r.share(engine.Suspicious, least, gaps) {
			t := rules.Thresholds{Suspicious: a.threshold(), Block: max(block[i].threshold(), round(a.threshold()+minGap))}
			gaps[i] = t.Block - t.Suspicious
			for _, kind := range r.groups[i].kinds {
				r.After[kind], r.HeldBy[kind] = t, block[i].heldBy
			}
		}
	}
}

// An axis is one group's threshold for one verdict, while the budget is shared.
type axis struct {
	least float64
	// at is the threshold, in steps above least.
	at int
	// gains holds what each step down to that index buys.
	gains [steps]float64
	// tails holds the group's part in each account, or nil where it has none.
	tails []*tail
	// heldBy names the account that refused the last step down, if one did.
	heldBy string
}

func (a *axis) logit(at int) float64 { return round(a.least + step*float64(at)) }

func (a *axis) threshold() float64 { return a.logit(a.at) }

// An account is what the model may add to one limit: to the alarms expected of new texts, and to those seen.
type account struct {
	name     string
	expected float64
	seen     int
	// clearance is how far under a threshold a sample still counts as seen: about the distance to the next one.
	clearance float64
}

func (r *run) newAccount(l limit) account {
	aim := target(l.Allowance(len(l.samples)), r.Margin)
	if !l.Pooled && l.Name != ownRate {
		// A set of a dozen texts cannot show 1%, and an estimate from them must not decide for a whole kind.
		aim = max(aim, 1)
	}
	expected := max(aim-float64(l.byRules), modelShare*aim)
	seen := min(l.most()-l.byRules, int(math.Ceil(expected)))
	return account{l.Name, expected, seen, r.Margin / float64(seen+1)}
}

// share returns each group's threshold for the verdict. From the strictest, it keeps taking the step
// down that buys most for what it uses of the limits, until no step fits them.
func (r *run) share(v engine.Verdict, least, gaps []float64) []*axis {
	limits := slices.DeleteFunc(slices.Clone(r.limits), func(l limit) bool { return l.Verdict != v })
	for _, g := range r.groups {
		limits = append(limits, r.ownLimit(g, v))
	}
	accounts := make([]account, len(limits))
	for i, l := range limits {
		accounts[i] = r.newAccount(l)
	}
	axes := make([]*axis, len(r.groups))
	for i, g := range r.groups {
		axes[i] = r.newAxis(g, v, least[i], gaps[i], limits)
		axes[i].charge(accounts, 1)
	}
	for {
		var best *axis
		bestValue := 0.0
		for _, a := range axes {
			if cost, fits := a.cost(accounts); fits && a.gains[a.at-1]/cost > bestValue {
				best, bestValue = a, a.gains[a.at-1]/cost
			}
		}
		if best == nil {
			break
		}
		best.charge(accounts, -1)
		best.at--
		best.charge(accounts, 1)
	}
	return axes
}

// charge takes from the accounts what the axis uses, or with a sign of -1 gives it back.
func (a *axis) charge(accounts []account, sign int) {
	for i, t := range a.tails {
		if t != nil {
			accounts[i].expected -= float64(sign) * t.expected(a.threshold())
			accounts[i].seen -= sign * t.seen(a.threshold()-accounts[i].clearance)
		}
	}
}

// cost returns the shares of what is left in each account that a step down would take, added up.
// So a limit that is nearly spent is dear, and goes to the kind that makes most of it.
func (a *axis) cost(accounts []account) (cost float64, fits bool) {
	from, to := a.threshold(), a.logit(a.at-1)
	cost = math.SmallestNonzeroFloat32
	for i, t := range a.tails {
		if t == nil {
			continue
		}
		left := accounts[i]
		expected, seen := t.expected(to)-t.expected(from), t.seen(to-left.clearance)-t.seen(from-left.clearance)
		if expected >= left.expected || seen > max(left.seen, 0) {
			a.heldBy = left.name
			return 0, false
		}
		cost += expected / left.expected
	}
	a.heldBy = ""
	return cost, a.at > 0
}

func (r *run) newAxis(g *group, v engine.Verdict, least, gap float64, limits []limit) *axis {
	a := &axis{least: least, at: steps, tails: make([]*tail, len(limits))}
	peaks := map[*sample]float64{}
	for _, s := range slices.Concat(g.honest, g.attacks) {
		if peak, ok := r.peak(s, v, gap); ok {
			peaks[s] = peak
		}
	}
	spent := func(float64) bool { return false }
	for i, l := range limits {
		var own []float64
		texts := 0
		for _, s := range l.samples {
			if slices.Contains(g.kinds, s.Kind) {
				texts++
				if peak, ok := peaks[s]; ok {
					own = append(own, peak)
				}
			}
		}
		if texts == 0 {
			continue
		}
		t := newTail(own, texts, l.Allowance(len(l.samples)), r.lowestPeak(g.kinds...))
		if a.tails[i] = &t; l.Pooled {
			spent = func(threshold float64) bool { return t.expected(threshold) > priorReach*l.Allowance(texts) }
		}
	}
	a.addGains(r.recalls(g, peaks), float64(len(g.honest))/float64(r.honest), spent)
	return a
}

// recalls returns the recall, summed over the sets, that the group's attacks with each peak are worth.
func (r *run) recalls(g *group, peaks map[*sample]float64) map[float64]float64 {
	recalls := map[float64]float64{}
	for _, s := range g.attacks {
		if peak, ok := peaks[s]; ok {
			recalls[peak] += 1 / float64(r.attacks[s.Set])
		}
	}
	return recalls
}

// addGains fills in the gains of a group with that share of the honest texts. The prior ends where spent says so.
func (a *axis) addGains(recalls map[float64]float64, share float64, spent func(threshold float64) bool) {
	const width = int(2 * blur / step)
	for at := range a.gains {
		if !spent(a.logit(at)) {
			a.gains[at] = priorGain * share
		}
		for near := -width; near <= width; near++ {
			z := float64(near) * step / blur
			a.gains[at] += recalls[a.logit(at+near)] * math.Exp(-z*z/2) / (blur * math.Sqrt(2*math.Pi))
		}
	}
}

// lowestPeak returns the logit under which the first scan did not see the opinions of all the kinds.
func (r *run) lowestPeak(kinds ...rules.Kind) float64 {
	lowest := math.Inf(-1)
	for _, kind := range kinds {
		lowest = max(lowest, r.loosest[kind].Floor())
	}
	return round(lowest)
}

// peak returns the highest threshold for the verdict at which the model makes s alarm, given the gap to the other.
func (r *run) peak(s *sample, v engine.Verdict, gap float64) (float64, bool) {
	if len(s.replays) == 0 || alarms(s.alone, v) {
		return 0, false
	}
	lowest := r.lowestPeak(s.Kind)
	quiet := sort.Search(steps, func(at int) bool {
		threshold := lowest + step*float64(at)
		t := rules.Thresholds{Suspicious: threshold, Block: threshold + gap}
		if v == engine.Block {
			t = rules.Thresholds{Suspicious: threshold - gap, Block: threshold}
		}
		return !alarms(s.replay(r.Rules, t), v)
	})
	// No threshold silences a replay whose rules block only beside a faint opinion. A scan will tell if it is real.
	return round(lowest + step*float64(quiet-1)), quiet > 0 && quiet < steps
}
