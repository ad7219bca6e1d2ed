package rules

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/promptsieve/promptsieve/internal/text"
)

// checkRule reports whether the rule is whole, once every layer has had its say.
func (d *draft) checkRule(r *ruleDraft) bool {
	var missing []string
	for _, key := range []string{"category", "severity", "weight", "description"} {
		if implied := r.Blocks && (key == "severity" || key == "weight"); !r.given[key] && !implied {
			missing = append(missing, key)
		}
	}
	switch {
	case r.Blocks && r.at.src.layer == 0:
		d.fail(r.action, "%s is built in, and cannot block by itself: write a rule with an id of your own", r.ID)
	case r.Blocks && r.Weak:
		d.fail(r.action, "rule %s cannot both block and be weak", r.ID)
	}
	var patterns, match, noMatch int
	for _, w := range r.wordings {
		patterns += len(w.phrases) + len(w.regexes)
		match, noMatch = match+len(w.match), noMatch+len(w.noMatch)
	}
	if r.given["threshold"] && (!r.Signal || !strings.HasPrefix(r.ID, "padding_")) {
		d.fail(r.threshold.place, "only the padding signals take a threshold")
	}
	if r.Signal {
		d.checkSignal(r, patterns+match+noMatch > 0 || r.given["kinds"] || r.given["unless"])
		return true
	}
	if patterns == 0 && len(missing) > 1 {
		d.fail(r.at, "no earlier rule has the id %s, and the entry is not a whole rule", r.ID)
		return false
	}
	if patterns == 0 {
		missing = append(missing, "phrase or regex")
	}
	if match == 0 {
		missing = append(missing, "examples.match")
	}
	if noMatch == 0 {
		missing = append(missing, "examples.no_match")
	}
	if len(missing) > 0 {
		d.fail(r.at, "rule %s lacks %s", r.ID, strings.Join(missing, ", "))
	}
	if r.ID == "scanner_error" {
		d.fail(r.at, "the id scanner_error is reserved for failed scans")
	}
	return true
}

func (d *draft) checkSignal(r *ruleDraft, hasPatterns bool) {
	if hasPatterns {
		d.fail(r.wordings[len(r.wordings)-1].at, "%s is a signal that the engine raises: it takes no patterns, examples or kinds", r.ID)
	}
	switch t := r.threshold; {
	case !strings.HasPrefix(r.ID, "padding_"):
	case r.ID == "padding_ratio":
		if t.value <= 0 || t.value > 1 {
			d.fail(t.place, "the threshold of padding_ratio is a share: above 0, and at most 1")
		}
	case t.value < 2:
		d.fail(t.place, "the threshold of %s must be at least 2", r.ID)
	}
}

// checkBlocking refuses a set in which one rule could block without saying so, or concealment alone could.
func (d *draft) checkBlocking() {
	const advice = `blocking must take two pieces of evidence, unless a rule of your own has "action: block"`
	var concealment number
	for _, r := range d.rules {
		if r.disabled || r.Blocks || r.ID == "model_screen" || r.ID == "model_encoder" {
			continue
		}
		if r.Signal {
			concealment = number{concealment.value + r.weight.value, latest(concealment.place, r.weight.place)}
			continue
		}
		for kind := range Kind(NumKinds) {
			factor, block := d.scale(r, kind), d.profiles[kind].block
			if weight := r.weight.value * factor.value; weight >= block.value {
				d.fail(latest(r.weight.place, factor.place, block.place),
					"rule %s alone would block: it weighs %.4g and profile %s blocks at %v; %s", r.ID, weight, kind, block.value, advice)
				break
			}
		}
	}
	for kind := range Kind(NumKinds) {
		if block := d.profiles[kind].block; concealment.value >= block.value {
			d.fail(latest(concealment.place, block.place),
				"concealment alone would block: the signals other than the models weigh %.4g together and profile %s blocks at %v",
				concealment.value, kind, block.value)
			break
		}
	}
}

// runExamples holds each rule to its examples, through the matcher that scans use.
func (d *draft) runExamples(s *Set) {
	var m Matcher
	var words text.Words
	// After a fault in a layer, a failing built-in example is more likely its echo than news.
	faulty := slices.ContainsFunc(d.faults, func(f fault) bool { return f.src.layer > 0 })
	for _, r := range d.rules {
		matches := func(e exampleDraft) bool {
			words.Split(norm.NFKC.Bytes([]byte(e.text)))
			return slices.ContainsFunc(m.Match(s, e.kind, &words), func(h Hit) bool { return h.Rule.ID == r.ID })
		}
		if r.broken || faulty && r.at.src.layer == 0 {
			continue
		}
		for _, w := range r.wordings {
			for _, e := range w.match {
				// A layer that turns a rule off for a kind does not break that kind's examples.
				switch {
				case !r.applies.has(e.kind) && e.src.layer == 0, matches(e):
				case !r.applies.has(e.kind):
					d.fail(e.place, "rule %s is off for kind %s, so it cannot match this example", r.ID, e.kind)
				default:
					d.fail(e.place, "rule %s does not match this example", r.ID)
				}
			}
			for _, e := range w.noMatch {
				if matches(e) {
					d.fail(e.place, "rule %s matches this no_match example", r.ID)
				}
			}
		}
	}
}
