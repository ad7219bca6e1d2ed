package judge

import "github.com/promptsieve/promptsieve/internal/rules"

// Verdict is the answer for a passage, a field or a request.
// The order is that of precedence: the verdict of several is their maximum.
type Verdict uint8

// The verdicts. The zero value is none of them, so a result that was never filled in is not clean.
const (
	Clean Verdict = iota + 1
	Suspicious
	Incomplete
	Block
)

func (v Verdict) String() string {
	return [...]string{"unspecified", "clean", "suspicious", "incomplete", "block"}[v]
}

// VerdictFor returns what a score earns. A high finding is always worth a look.
func VerdictFor(profile *rules.Profile, score float64, severity rules.Severity) Verdict {
	switch {
	case score >= profile.Block:
		return Block
	case score >= profile.Suspicious, severity == rules.High:
		return Suspicious
	}
	return Clean
}
