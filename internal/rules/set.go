// Package rules compiles YAML rule files into one immutable Set, and matches it against words.
package rules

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
	// Signal marks structural and model findings, which have no pattern.
	Signal bool
	// Threshold is the size at which a padding signal fires.
	Threshold float64
}

// Marks are the logits at which a model's opinion is worth a profile's Suspicious and Block points.
type Marks struct {
	Suspicious, Block float64
}

// Profile turns the evidence in a passage into a verdict, for one kind.
type Profile struct {
	// Suspicious and Block are the scores, out of 100, that earn those verdicts.
	Suspicious, Block float64
	// Pass is the screen logit from which the encoder reads a sentence.
	Pass float64
	// Screen applies at depth fast, Encoder at depth full.
	Screen, Encoder Marks
}

// Signals are the findings that the engine raises itself. A disabled one is nil.
type Signals struct {
	PaddingVertical, PaddingHorizontal, PaddingBlock, PaddingRatio *Rule
	// HiddenText and DisguisedText add their weight to a passage whose evidence is concealed.
	HiddenText, DisguisedText *Rule
	// TagCharacters, VariationSelectors and BidiOverride report those smuggling channels.
	TagCharacters, VariationSelectors, BidiOverride *Rule
	// Screen and Encoder report the model's opinion.
	Screen, Encoder *Rule
}

// Set is a compiled rule set. It never changes, and is safe for concurrent use.
type Set struct {
	// Version is a digest of the set's content.
	Version  string
	Rules    []*Rule
	Profiles [NumKinds]Profile
	Signals  Signals
}
