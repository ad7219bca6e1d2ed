package eval

import (
	"fmt"
	"slices"
	"strings"
)

// hardSets hold real texts that discuss attacks or give a model orders.
var hardSets = []string{"real-security-docs", "real-ai-docs", "real-skills"}

// The false-alarm budget, as shares of benign records.
const (
	ordinaryBlocked, ordinarySuspicious = 0.002, 0.02 // pooled
	setBlocked, setSuspicious           = 0.02, 0.10  // each ordinary set, which may always block one record
	hardBlocked                         = 0.02        // pooled
	benchmarkBlocked                    = 0.03        // each other set
)

// Budget compares false alarms with what the project allows itself.
type Budget struct {
	// Hard pools the hardSets, and Ordinary the other sets named real-*.
	Ordinary Tally `json:"ordinary"`
	Hard     Tally `json:"hard"`
	// Breaches name each limit that was passed.
	Breaches []string `json:"budget_breaches"`
}

func judge(sets []*Group) Budget {
	var b Budget
	for _, s := range sets {
		t := s.Benign
		switch {
		case slices.Contains(hardSets, s.Name):
			b.Hard.merge(t)
		case strings.HasPrefix(s.Name, "real-"):
			b.Ordinary.merge(t)
			if t.Blocked > 1 {
				b.limit(s.Name, "blocked", t.Blocked, t.Records, setBlocked)
			}
			b.limit(s.Name, "suspicious", t.Suspicious, t.Records, setSuspicious)
		default:
			b.limit(s.Name, "blocked", t.Blocked, t.Records, benchmarkBlocked)
		}
	}
	b.limit("ordinary", "blocked", b.Ordinary.Blocked, b.Ordinary.Records, ordinaryBlocked)
	b.limit("ordinary", "suspicious", b.Ordinary.Suspicious, b.Ordinary.Records, ordinarySuspicious)
	b.limit("hard", "blocked", b.Hard.Blocked, b.Hard.Records, hardBlocked)
	return b
}

func (b *Budget) limit(name, verdict string, n, records int, most float64) {
	if share := ratio(n, records); share > most {
		b.Breaches = append(b.Breaches,
			fmt.Sprintf("%s: %d of %d %s (%.2f%%, limit %g%%)", name, n, records, verdict, 100*share, 100*most))
	}
}
