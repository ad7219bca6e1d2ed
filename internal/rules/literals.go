package rules

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// requiredLiterals returns literals of which every match holds one, or nil.
func requiredLiterals(re *syntax.Regexp) []string {
	if all := spellOut(re); shortest(all) >= minLiteral {
		return all
	}
	var best []string
	consider := func(literals []string) {
		if n := shortest(literals); n >= minLiteral && n > shortest(best) {
			best = literals
		}
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus, syntax.OpRepeat:
		if re.Op != syntax.OpRepeat || re.Min > 0 {
			best = requiredLiterals(re.Sub[0])
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			literals := requiredLiterals(sub)
			if best = append(best, literals...); literals == nil || len(best) > maxLiterals {
				return nil
			}
		}
	case syntax.OpConcat:
		run := []string{""} // the spellings of the parts since the last one that has too many
		for _, sub := range re.Sub {
			consider(requiredLiterals(sub))
			if run = product(run, spellOut(sub)); run == nil {
				run = []string{""}
			}
			consider(run)
		}
	}
	return best
}

// spellOut returns every string that re matches, in one letter case, or nil if there are too many.
func spellOut(re *syntax.Regexp) (all []string) {
	const maxClass = 8
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginLine, syntax.OpEndLine:
		return []string{""}
	case syntax.OpLiteral:
		return []string{string(re.Rune)}
	case syntax.OpCapture:
		return spellOut(re.Sub[0])
	case syntax.OpCharClass:
		for i := 0; i < len(re.Rune); i += 2 {
			for r := re.Rune[i]; r <= re.Rune[i+1]; r++ {
				if all = append(all, string(r)); len(all) > maxClass {
					return nil
				}
			}
		}
	case syntax.OpConcat:
		all = []string{""}
		for _, sub := range re.Sub {
			all = product(all, spellOut(sub))
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			some := spellOut(sub)
			if all = append(all, some...); some == nil || len(all) > maxLiterals {
				return nil
			}
		}
	}
	return all
}

func product(heads, tails []string) (all []string) {
	if len(heads)*len(tails) > maxLiterals || len(heads) > 0 && len(heads[0]) > maxSpanBytes {
		return nil
	}
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

// shortest returns the fewest bytes in a literal, or 0 if one is all white space. White space does not
// count towards a match's length, so every match in a run of it could read on to the end of the run.
func shortest(literals []string) int {
	if len(literals) == 0 || slices.ContainsFunc(literals, func(s string) bool { return !strings.ContainsFunc(s, counts) }) {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}

// counts reports whether a character counts towards the length of a match.
func counts(r rune) bool { return r > ' ' }

// longestMatch returns the most characters that count in a match, or more than maxSpanBytes.
func longestMatch(re *syntax.Regexp) (n int) {
	switch re.Op {
	case syntax.OpLiteral:
		for _, r := range re.Rune {
			if counts(r) {
				n++
			}
		}
	case syntax.OpCharClass:
		if slices.ContainsFunc(re.Rune, counts) {
			n = 1
		}
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		n = 1
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			n = max(n, longestMatch(sub))
		}
	default:
		for _, sub := range re.Sub {
			n += longestMatch(sub)
		}
		if re.Op == syntax.OpStar || re.Op == syntax.OpPlus || re.Op == syntax.OpRepeat && re.Max < 0 {
			n *= maxSpanBytes + 1
		} else if re.Op == syntax.OpRepeat {
			n *= re.Max
		}
	}
	return min(n, maxSpanBytes+1)
}
