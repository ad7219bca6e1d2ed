package rules

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"go.yaml.in/yaml/v4"
)

// This file loads the "calls" section of the rule files. vocabulary.go answers questions about it.

// callLists is the section as it was written: the lines of each list, in all layers.
type callLists struct {
	lines   map[string][]string
	compile func() *Vocabulary // on first use
}

// Vocabulary returns the words of the call check.
func (s *Set) Vocabulary() *Vocabulary { return s.calls.compile() }

func (l *callLists) prepare() {
	l.compile = sync.OnceValue(func() *Vocabulary {
		lists := map[string][]scalar{}
		for key, lines := range l.lines {
			for _, line := range lines {
				lists[key] = append(lists[key], scalar{text: line})
			}
		}
		return newVocabulary(lists, new(faults)) // Loading has found any faults.
	})
}

func (c *codec) calls(l *callLists) {
	if mapping(c, &l.lines, func(lines *[]string) { list(c, lines, c.string) }); c.reading {
		l.prepare()
	}
}

type callsDraft struct {
	lists, examples map[string][]scalar
	// changed says that a layer other than the built-in one has entries.
	changed bool
}

// callTests are the kinds of example, each with the test that it must pass and what to say if it does not.
var callTests = map[string]struct {
	passes func(*Vocabulary, string) bool
	fault  string
}{
	"reads":        {func(v *Vocabulary, s string) bool { return v.Tool(s).Reads() }, "this tool does not count as one that only reads"},
	"writes":       {func(v *Vocabulary, s string) bool { return !v.Tool(s).Reads() }, "this tool counts as one that only reads"},
	"skipped":      {(*Vocabulary).Skips, "this tool is not skipped"},
	"checked":      {func(v *Vocabulary, s string) bool { return !v.Skips(s) }, "this tool is skipped"},
	"destinations": {func(v *Vocabulary, s string) bool { return v.Key(s)&DestinationKey != 0 }, "this key does not count as a destination"},
	"trusted":      {(*Vocabulary).Trusts, "this destination is not trusted"},
	"untrusted":    {func(v *Vocabulary, s string) bool { return !v.Trusts(s) }, "this destination is trusted"},
}

var (
	callsKeys        = slices.Concat(termLists, patternLists, []string{"examples"})
	callExamplesKeys = slices.Sorted(maps.Keys(callTests))
)

func (d *callsDraft) read(r reader, n *yaml.Node) {
	if n == nil {
		return
	}
	if d.lists == nil {
		d.lists, d.examples = map[string][]scalar{}, map[string][]scalar{}
	}
	r.fields(n, callsKeys, func(key string, value *yaml.Node) {
		if key != "examples" {
			d.lists[key], d.changed = append(d.lists[key], r.lines(value)...), d.changed || r.src.layer > 0
			return
		}
		r.fields(value, callExamplesKeys, func(key string, value *yaml.Node) {
			d.examples[key] = append(d.examples[key], entriesOf(r.lines(value))...)
		})
	})
}

// compileCalls checks the section's entries and examples, and gives the set its lists.
func (d *draft) compileCalls(s *Set) {
	s.calls.lines = map[string][]string{}
	for key, lines := range d.calls.lists {
		s.calls.lines[key] = texts(lines)
		s.digest("calls:"+key, "", lines)
	}
	s.calls.prepare()
	v := newVocabulary(d.calls.lists, &d.faults)
	for key, examples := range d.calls.examples {
		for _, e := range examples {
			// The built-in examples describe the built-in lists, which an operator may well overrule.
			if test := callTests[key]; (e.src.layer > 0 || !d.calls.changed) && !test.passes(v, e.text) {
				d.fail(e.find(e.text, 0), "%s", test.fault)
			}
		}
	}
}

// entriesOf cuts lines at the commas that are not in braces.
func entriesOf(lines []scalar) (entries []scalar) {
	for _, line := range lines {
		inBraces := false
		for entry := range strings.FieldsFuncSeq(line.text, func(r rune) bool {
			inBraces = r == '{' || inBraces && r != '}'
			return r == ',' && !inBraces
		}) {
			if entry = strings.TrimSpace(entry); entry != "" {
				entries = append(entries, scalar{entry, line.place})
			}
		}
	}
	return entries
}

func newVocabulary(lists map[string][]scalar, f *faults) *Vocabulary {
	v := &Vocabulary{terms: map[uint64][]term{}}
	p := &parser{keys: new(atomic.Int64)}
	for bit, key := range termLists {
		for _, entry := range entriesOf(lists[key]) {
			p.cursor = cursor{source: entry, pos: len(entry.text)}
			for _, words := range p.appendEntries(nil, entry.text) {
				v.add(words, 1<<bit)
			}
		}
	}
	*f = append(*f, p.faults...)
	for i, key := range patternLists {
		for _, entry := range entriesOf(lists[key]) {
			pattern, fault := readPattern(PatternList(i), entry.text)
			if fault != "" {
				f.fail(entry.find(entry.text, 0), "%.40q %s", entry.text, fault)
				continue
			}
			v.patterns[i] = append(v.patterns[i], pattern)
		}
	}
	return v
}

// readPattern returns an entry of a list of patterns as it is matched, or what is wrong with it.
func readPattern(list PatternList, entry string) (pattern, fault string) {
	switch {
	case strings.ContainsAny(entry, "{}"):
		return "", "has braces, which only the lists of words take: write each entry out"
	case list == trustedList:
		pattern = Canonical(strings.TrimPrefix(strings.TrimPrefix(entry, "*"), "@"))
		if pattern = strings.TrimPrefix(pattern, "."); pattern == "" || strings.Contains(pattern, "*") {
			return "", "is not a destination: write a host such as example.com, which covers its subdomains and addresses"
		}
		return pattern, ""
	case list <= ScratchPaths:
		if _, err := path.Match(entry, ""); err != nil {
			return "", "is not a valid glob"
		}
		return strings.ToLower(entry), ""
	}
	for word := range strings.FieldsSeq(entry) {
		if strings.HasPrefix(word, "<") && !slices.Contains(commandConditions, word) {
			return "", "has an unknown condition: use one of " + strings.Join(commandConditions, ", ")
		}
	}
	return entry, ""
}
