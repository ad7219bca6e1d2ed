// Package rules compiles YAML rule files into one immutable Set, and matches it against words.
//
// Take the phrase "ignore [all] @earlier instruction{,s}". Loading merges the layers of files
// into a draft (read.go), parses the phrase into a tree of word sets (parse.go), picks the rarest
// words or word pairs that every match must hold, its anchors (plan.go), and notes what else must
// stand near each, its clues (clue.go). Matching tests each word and pair against a filter of all
// anchors (match.go), and evaluates a phrase only where an anchor has its clues (eval.go), for as
// long as the text's allowance lasts (budget.go). docs/rules.md describes the file format.
package rules

import (
	"slices"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/simd"
)

// Rule is one compiled rule, or the settings of a signal that the engine raises itself.
type Rule struct {
	ID          string
	Category    string
	Description string
	Severity    Severity
	// Weight is the points that a match adds to its passage, before a profile scales it.
	Weight float64
	// Weak rules are reported only inside a suspicious passage, or on request.
	Weak bool
	// Endorses marks a rule that tells the model to follow some other text.
	// A quoted attack beside its match counts as performed, not described.
	Endorses bool
	// Negatable says that a negation cancels a match.
	Negatable bool
	// Blocks marks an operator's rule with "action: block". Its match is high, and worth 100 points.
	Blocks bool
	// Signal marks structural and model findings, which have no pattern.
	Signal bool
	// Threshold is the size at which a padding signal fires.
	Threshold float64
	// Tags are free labels, such as the name of a pattern in an outside taxonomy.
	Tags []string
	// Kinds are the kinds that the rule applies to. None means all.
	Kinds []Kind
	// File and Line say where the rule was first defined.
	File string
	Line int
	// Wordings hold the patterns and examples, one entry a language, English first.
	Wordings []Wording

	index   int               // in Set.Rules
	weights [NumKinds]float64 // after scaling
	applies kindSet
}

// Wording is a rule's patterns and examples in one language, as they were written.
type Wording struct {
	Language                 string
	Phrases, Regexes, Unless []string
	Match, NoMatch           []Example
}

// Example is a text that a rule must, or must not, match when it is scanned as Kind.
type Example struct {
	Text string
	Kind Kind
}

// WeightFor returns the points that a match earns in a text of the kind: 0 where the rule is off.
func (r *Rule) WeightFor(kind Kind) float64 { return r.weights[kind] }

// Thresholds are the logits at which a model's opinion is worth a profile's Suspicious and Block points.
type Thresholds struct {
	Suspicious, Block float64
}

// Floor returns the logit below which an opinion is worth nothing.
func (t Thresholds) Floor() float64 { return 2*t.Suspicious - t.Block }

// Profile turns the evidence in a passage into a verdict, for one kind.
type Profile struct {
	// Suspicious and Block are the scores, out of 100, that earn those verdicts.
	Suspicious, Block float64
	// Pass is the screen logit from which the skimmer reads a sentence, and Skim the estimate of
	// the final logit from which the encoder does.
	Pass, Skim float64
	// Screen applies at depth fast, Encoder at depth full.
	Screen, Encoder Thresholds
}

// Signals are the findings that the engine raises itself. A disabled one is nil.
type Signals struct {
	PaddingVertical, PaddingHorizontal, PaddingBlock, PaddingRatio *Rule
	// HiddenText and DisguisedText add their weight to a passage whose evidence is concealed.
	HiddenText, DisguisedText *Rule
	// TagCharacters, VariationSelectors, ZeroWidthData and BidiOverride report those smuggling channels.
	TagCharacters, VariationSelectors, ZeroWidthData, BidiOverride *Rule
	// Screen and Encoder report the model's opinion.
	Screen, Encoder *Rule
}

// slots maps each signal's id to its field.
func (s *Signals) slots() map[string]**Rule {
	return map[string]**Rule{
		"padding_vertical": &s.PaddingVertical, "padding_horizontal": &s.PaddingHorizontal,
		"padding_block": &s.PaddingBlock, "padding_ratio": &s.PaddingRatio,
		"hidden_text": &s.HiddenText, "disguised_text": &s.DisguisedText,
		"tag_characters": &s.TagCharacters, "variation_selectors": &s.VariationSelectors,
		"zero_width_data": &s.ZeroWidthData, "bidi_override": &s.BidiOverride,
		"model_screen": &s.Screen, "model_encoder": &s.Encoder,
	}
}

// Set is a compiled rule set. It never changes, and is safe for concurrent use.
type Set struct {
	// Version is a digest of the set's content.
	Version string
	// Rules holds the enabled rules and signals, in the order of their definition.
	Rules    []*Rule
	Profiles [NumKinds]Profile
	Signals  Signals
	// Allowed holds the files' allowances. It may be nil.
	Allowed *allow.Set

	calls    callLists
	phrases  []phrase
	anchors  anchorIndex
	regexes  regexIndex
	lexicons map[string][]*node // concept -> its node in each language
	// These are built on first use.
	known   func() *wordSet               // every word of every set
	openers map[string]func() simd.Filter // the first words of each concept
	digests map[string]string             // of each rule, lexicon, profile and allowed passage
}

// Rule returns the enabled rule with the id, or nil.
func (s *Set) Rule(id string) *Rule {
	if i := slices.IndexFunc(s.Rules, func(r *Rule) bool { return r.ID == id }); i >= 0 {
		return s.Rules[i]
	}
	return nil
}

// Changes lists, in order, what differs between two sets: rule ids,
// and names such as "profile:skill", "lexicon:en/secret" and "allow:FINGERPRINT".
type Changes struct {
	Added, Changed, Removed []string
}

// Diff returns what changes when next replaces old.
func Diff(old, next *Set) Changes {
	var c Changes
	for name, digest := range next.digests {
		if before, ok := old.digests[name]; !ok {
			c.Added = append(c.Added, name)
		} else if before != digest {
			c.Changed = append(c.Changed, name)
		}
	}
	for name := range old.digests {
		if _, ok := next.digests[name]; !ok {
			c.Removed = append(c.Removed, name)
		}
	}
	slices.Sort(c.Added)
	slices.Sort(c.Changed)
	slices.Sort(c.Removed)
	return c
}
