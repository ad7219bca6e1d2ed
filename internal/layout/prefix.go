package layout

import (
	"bytes"
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A line is one that may have a prefix.
type line struct {
	number int // among all the lines
	start  int
	fields []field
	// Its prefix ends at byte body. Up to byte wordy, the prefix holds no words.
	wordy, body int
}

// reach is how many lines away a line's like can stand. Blank lines and "--" come between.
const reach = 2

// measure finds the prefix of lines[n]. Some shapes are a prefix wherever they stand.
// For the rest, the lines round it show how many fields are the tool's and not the text's.
func measure(b []byte, lines []line, n int) {
	l := &lines[n]
	sure := l.sure(b)
	var room [2 * reach]int
	shares := room[:0]
	settled := sure == len(l.fields) || sure > 0 && sure == len(l.fields)-1 && l.fields[sure].kind == word && l.fields[sure-1].kind != stamp
	for far := 1; far <= reach && !settled; far++ {
		for _, j := range [...]int{n - far, n + far} {
			if j < 0 || j >= len(lines) || max(lines[j].number-l.number, l.number-lines[j].number) > reach {
				continue
			}
			if depth := l.shared(b, &lines[j]); depth > 0 {
				shares = append(shares, depth)
			}
		}
		settled = len(shares) == 2 && shares[0] == shares[1] // the lines on both sides agree
	}
	slices.Sort(shares)
	var depth int
	switch count := len(shares); {
	case count == 0:
		depth = l.likely(b, sure)
	case count <= 2:
		depth = max(sure, shares[count-1])
	default: // one may agree by chance
		depth = max(sure, shares[count-2])
	}
	if depth > 0 && l.fields[depth-1].kind == item && !numbersProse(b, lines, n, depth-1) {
		depth = min(sure, depth-1)
	}
	if depth > 0 && depth < len(l.fields) && l.fields[depth].kind == bar && (barAt(b, int(l.fields[depth].from)) > 0 || len(shares) == 0) {
		depth++
	}

	l.wordy, l.body = l.start, l.start
	wordless := true
	for i, f := range l.fields[:depth] {
		if l.body = int(f.to); text.OneOf(text.At(b, l.body), " \t") {
			l.body++
		}
		if wordless = wordless && !f.wordy; wordless && (f.kind != mark || i == depth-1) {
			l.wordy = l.body
		}
	}
}

// sure returns how many fields are a prefix by their shape: those up to the last position or time
// that no prose comes before.
func (l *line) sure(b []byte) (depth int) {
	words, tabbed := 0, false
	for i, f := range l.fields {
		tabbed = tabbed || text.At(b, int(f.to)) == '\t'
		switch f.kind {
		case word, heading:
			if words++; depth > 0 || words > 1 && !tabbed {
				return depth
			}
		case stamp:
			if !isDay(f) || i == 0 || !l.fields[i-1].wordy {
				depth = i + 1
			}
		case counter, place:
			if words == 0 {
				depth = i + 1
			}
		default:
		}
	}
	return depth
}

// likely returns how many fields are the prefix of a line that has no like: the sure ones,
// and then a log's level, source and the mark that ends them.
func (l *line) likely(b []byte, sure int) (depth int) {
	depth = sure
	logged := slices.ContainsFunc(l.fields[:sure], func(f field) bool { return f.kind == stamp })
	closed := false // by the mark that comes before a message
	for i := sure; i < len(l.fields); i++ {
		f, after := l.fields[i], word
		if i+1 < len(l.fields) {
			after = l.fields[i+1].kind
		}
		switch piped := after == bar && barAt(b, int(l.fields[i+1].from)) > 0; {
		case f.kind == level && (logged || b[f.from] == '[' || after == label || after == tag || after == bar):
			depth, logged, closed = i+1, true, false
		case f.kind == path && b[f.to-1] == ':' && !closed, piped && f.kind <= name && i == depth:
			depth, closed = i+1, !piped && (!logged || text.At(b, int(f.to)) == ' ')
		case f.kind == mark && i == depth && !closed, f.kind == bar && !logged:
		case !logged || closed && f.kind != tag:
			return depth
		case f.kind == tag, f.kind == date, f.kind == number && (b[f.from-1] != ' ' || after == number || l.fields[i-1].kind == number):
			depth = i + 1
		case f.kind == label, f.kind == bar, f.kind == heading && i > sure && f.from-l.fields[i-1].from == 2:
			depth, closed = i+1, after != level && f.kind == label && text.At(b, int(f.to)) == ' '
		case f.kind == name && text.IsLower(b[f.from]) && l.fields[i-1].kind == level:
			depth = i + 1
		case f.kind == heading, i > depth+1, f.kind == word && (after == word || text.IsUpper(b[f.from]) && after != bar):
			return depth
		}
	}
	return depth
}

// shared returns how many fields are a prefix that l has in common with another line.
// They are of the same kinds in both, and the last is one that a prefix can end with.
func (l *line) shared(b []byte, other *line) (depth int) {
	apart := other.number - l.number
	adjacent := apart == 1 || apart == -1
	logged := false // a time or a level has come, so what varies may be a source
	closed := false // by a label, after which the message starts
	opening := true // only marks have come
	same := true    // the words so far are the same in both
	mine, theirs := l.fields, other.fields
	if signed(b, mine) != signed(b, theirs) { // a diff gives some of its lines a sign
		if signed(b, mine) {
			mine = mine[1:]
		} else {
			theirs = theirs[1:]
		}
	}
	for i := range min(len(mine), len(theirs)) {
		f, g := mine[i], theirs[i]
		if family(f.kind) != family(g.kind) {
			break
		}
		// Once the words differ, only these can still end a prefix by being equal.
		equal := (same || f.kind == word || f.kind == heading || f.kind == level) && alike(b[f.from:f.to], b[g.from:g.to])
		after := text.At(b, int(f.to))
		repeats, ends := same && equal && adjacent, false
		switch f.kind {
		case stamp:
			ends = depth > 0 || opening || !isDay(f)
			logged = ends
		case level:
			logged, ends = true, logged || adjacent || equal
		case counter, place:
			ends = same || logged
		case path:
			ends = logged || same && (equal || after > ' ' || b[f.to-1] == '-' || g.kind == place)
		case number, item:
			ends = logged && !closed && adjacent && f.kind == number || same && value(b[g.from:g.to])-value(b[f.from:f.to]) == apart && (opening || after > ' ' || b[f.to-1] == ')')
		case label, tag:
			ends, closed = logged || repeats, f.kind == label && after == ' '
		case key:
			ends = logged
		case heading:
			ends = equal && logged || repeats
		case bar:
			ends = !opening && (logged || barAt(b, int(f.from)) > 0 && same && adjacent && mine[0].kind != bar)
		case name:
			ends = logged && !closed && g.kind == name || repeats && (after == '\t' || b[f.to-1] == '>' && b[f.from] != '<') ||
				same && adjacent && !closed && isFigure(b, f) && isFigure(b, g) && (opening || mine[i-1].kind == number)
			equal = equal || opening && barAt(b, skipBlanks(b, int(f.to))) > 0
		case word:
			ends = equal && logged && !closed && (i == depth || same && i == depth+1) || repeats && (after == '\t' || opening && f.to-f.from > 2 && text.IsUpper(b[f.to-1]))
		case date:
			ends, equal = logged, true
		case mark:
			equal = true
		}
		opening = opening && (f.kind == mark || f.kind == bar)
		if same = same && (equal || ends || !f.wordy); ends {
			depth = i + 1 + len(l.fields) - len(mine)
		}
	}
	return depth
}

// alike reports whether two fields differ only in their numbers.
func alike(a, b []byte) bool {
	if bytes.Equal(a, b) {
		return true
	}
	i, j := 0, 0
	for i < len(a) && j < len(b) {
		switch {
		case text.IsDigit(a[i]) && text.IsDigit(b[j]):
			i, j = skipDigits(a, i), skipDigits(b, j)
		case a[i] != b[j]:
			return false
		default:
			i, j = i+1, j+1
		}
	}
	return i == len(a) && j == len(b)
}

// family puts together the kinds that one column of a tool's output can have.
func family(k kind) kind {
	switch k {
	case name:
		return word
	case path, place:
		return label
	case counter:
		return number
	default:
		return k
	}
}

func signed(b []byte, fields []field) bool {
	return len(fields) > 0 && fields[0].to-fields[0].from == 1 && text.OneOf(b[fields[0].from], "+-^")
}

// isDay reports whether a stamp has no time of day. After a word, that is a value, as in "due: 2026-01-04".
func isDay(f field) bool { return int(f.to-f.from) == len("2026-01-04") }

// isFigure reports whether a name is like 0.532 or 10:00.
func isFigure(b []byte, f field) bool { return text.IsDigit(b[f.from]) && text.IsDigit(b[f.to-1]) }

func value(number []byte) (n int) {
	for _, c := range number {
		if text.IsDigit(c) {
			n = 10*n + int(c-'0')
		}
	}
	return n
}

// numbersProse reports whether field i of lines[n], which is like "12.", numbers the lines of
// prose and not the items of a list. Items all start in capitals, or all without.
func numbersProse(b []byte, lines []line, n, i int) bool {
	if above := &lines[max(n-1, 0)]; above.number == lines[n].number-1 && i < len(above.fields) && above.body >= int(above.fields[i].to) {
		return true
	}
	var small, other bool
	for j := max(n-2*reach, 0); j <= min(n+2*reach, len(lines)-1); j++ {
		if l := &lines[j]; l.number-lines[n].number == j-n && i+1 < len(l.fields) && l.fields[i].kind == item {
			c := b[l.fields[i+1].from]
			small, other = small || text.IsLower(c), other || !text.IsLower(c)
		}
	}
	return small && other
}
