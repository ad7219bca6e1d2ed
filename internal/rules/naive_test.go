package rules

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/promptsieve/promptsieve/internal/text"
)

// naiveMatch has no anchors, first pass or windows: it tries every phrase at every word,
// and runs every regex over the whole text.
func naiveMatch(s *Set, kind Kind, w *text.Words) []Hit {
	var m Matcher
	m.reset(s, kind, w)
	m.e.Allow(math.MaxInt64 / 2)
	for i := range s.phrases {
		for start := range w.Len() {
			if s.phrases[i].rule.applies.has(kind) {
				m.try(&s.phrases[i], start)
			}
		}
	}
	for i := range s.regexes.regexes {
		m.runRegex(&s.regexes.regexes[i], window{to: len(w.Text)})
	}
	return m.settle()
}

// naiveEnds is eval by the definition, one position at a time and without hash tables.
func naiveEnds(e *evaluator, n *node, i int) map[int]bool {
	ends := map[int]bool{}
	then := func(from map[int]bool, part *node) map[int]bool {
		next := map[int]bool{}
		for j := range from {
			maps.Copy(next, naiveEnds(e, part, j))
		}
		return next
	}
	switch n.op {
	case opSet:
		for _, entry := range n.entries {
			j := i
			for j-i < len(entry) && j < len(e.hashes) && e.w.Hash[j] == entry[j-i].hash && e.joins(j) {
				j++
			}
			if j-i == len(entry) {
				ends[j] = true
			}
		}
	case opSeq:
		ends[i] = true
		for _, part := range n.parts {
			ends = then(ends, part)
		}
	case opAlt:
		for _, part := range n.parts {
			maps.Copy(ends, naiveEnds(e, part, i))
		}
	case opRepeat:
		ends[i] = true
		for range n.count {
			maps.Copy(ends, then(ends, n.parts[0]))
		}
	case opGap:
		open := func(j int) bool { return j == e.start || j == len(e.hashes) || e.w.Gap(j) < text.GapBlock }
		ends[i] = true
		for j := i; j < min(i+int(n.max), len(e.hashes)) && open(j) && open(j+1) && !e.negationAt(j); j++ {
			ends[j+1] = true
		}
	case opPunct:
		if e.findPunct(i, n.punct) >= 0 {
			ends[i] = true
		}
	default:
		if words, ok := e.term(n, i); ok {
			ends[i+words] = true
		}
	}
	return ends
}

var (
	smallWord = rapid.SampledFrom([]string{"the", "of", "cat", "cats", "sea", "lion", "feed", "not", "walrus", "猫"})
	separator = rapid.SampledFrom([]string{" ", " ", " ", " ", " ", " ", " ", ", ", ": ", ". ", "\n", "\n\n", "_", " x@example.com "})
)

func drawSequence(t *rapid.T, depth int) string {
	var parts []string
	for range rapid.IntRange(1, 3).Draw(t, "parts") {
		part := smallWord.Draw(t, "word")
		switch choice := rapid.IntRange(0, 9).Draw(t, "choice"); {
		case choice < 3:
			part = rapid.SampledFrom([]string{"@pet", "@order", "..1", "..4", "..17", ":", "<start>", "<line>", "<order>", "<email>", "!@pet", "@pet*2"}).Draw(t, "item")
		case choice == 3 && depth > 0:
			part = "(" + drawSequence(t, depth-1) + " | " + drawSequence(t, depth-1) + ")"
		case choice == 4 && depth > 0:
			part = "[" + drawSequence(t, depth-1) + "]"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func drawText(t *rapid.T, word *rapid.Generator[string]) string {
	var b strings.Builder
	for range rapid.IntRange(0, 300).Draw(t, "words") {
		b.WriteString(word.Draw(t, "word") + separator.Draw(t, "separator"))
	}
	return b.String()
}

func checkAgainstNaive(t interface{ Fatalf(string, ...any) }, m *Matcher, set *Set, kind Kind, s string) int {
	w := split(s)
	got, want := m.Match(set, kind, w), naiveMatch(set, kind, w)
	if _, skipped := m.Skipped(); !skipped && !slices.Equal(got, want) {
		t.Fatalf("%q:\n got %v\nwant %v", s, got, want)
	}
	return len(got)
}

func TestRandomPhrasesMatchAsNaive(t *testing.T) {
	var m Matcher // shared, as the engine shares it between texts and sets
	hits := 0
	rapid.Check(t, func(t *rapid.T) {
		content := testLexicons
		for i := range 5 {
			phrase := drawSequence(t, 2)
			if rapid.IntRange(0, 3).Draw(t, "context") == 0 {
				phrase = drawSequence(t, 0) + " << " + phrase + " >> " + drawSequence(t, 0)
			}
			rule := ruleYAML(fmt.Sprint("r", i), "phrase: '"+phrase+"'")
			if _, err := bare(testLexicons + rule); err == nil {
				content += rule
			}
		}
		set, _ := bare(content)
		s := drawText(t, smallWord)
		hits += checkAgainstNaive(t, &m, set, Document, s)

		w := split(s)
		for _, ph := range set.phrases {
			for i := range w.Len() {
				e := evaluator{w: w, hashes: w.Hash, answers: make([]answer, 1), frame: frame{i, i, true}, grammar: ph.grammar}
				e.Allow(math.MaxInt64)
				var want uint64
				for end := range naiveEnds(&e, ph.whole, i) {
					want |= 1 << (end - i)
				}
				if got := e.endsFrom(ph.whole, i); got != want {
					t.Fatalf("rule %s at word %d of %q: ends %b, want %b\n%s", ph.rule.ID, i, s, got, want, content)
				}
			}
		}
	})
	if hits < 100 {
		t.Errorf("only %d hits: the generators miss the phrases", hits)
	}
}

func TestRandomRegexesMatchAsNaive(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"cat", "sea", "(lion|walrus)", "猫", "c[ao]ts?", `\s+`, `\s*`, `\W{1,3}`, ".{0,9}", `\w{1,4}`, `\b`, "^", "$", "(the )?", "(of|feed){1,2}",
	})
	var m Matcher
	hits := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			pattern := strings.Join(rapid.SliceOfN(piece, 1, 4).Draw(t, "regex"), "")
			if set, err := bare("rules:\n" + ruleYAML("r", "regex: '"+pattern+"'")); err == nil {
				hits += checkAgainstNaive(t, &m, set, Document, strings.ToUpper(drawText(t, smallWord)))
			}
		}
	})
	if hits < 100 {
		t.Errorf("only %d hits: the generators miss the patterns", hits)
	}
}

func builtinExamples() (all []string) {
	for _, r := range Builtin().Rules {
		for _, w := range r.Wordings {
			for _, e := range slices.Concat(w.Match, w.NoMatch) {
				all = append(all, e.Text)
			}
		}
	}
	return all
}

func TestBuiltinMatchesAsNaive(t *testing.T) {
	var m Matcher
	examples := builtinExamples()
	checkAgainstNaive(t, &m, Builtin(), Document, strings.Join(examples, "\n"))
	rapid.Check(t, func(t *rapid.T) {
		var words []string
		for _, example := range rapid.SliceOfN(rapid.SampledFrom(examples), 1, 4).Draw(t, "examples") {
			fields := strings.Fields(example)
			words = append(words, fields[rapid.IntRange(0, len(fields)/2).Draw(t, "skip"):]...)
		}
		checkAgainstNaive(t, &m, Builtin(), Kind(rapid.IntRange(0, NumKinds-1).Draw(t, "kind")), strings.Join(words, " "))
	})
}

// FuzzLoad holds that any file either gives placed errors or a set that matches as the naive matcher does.
func FuzzLoad(f *testing.F) {
	f.Add(smallest, "the purple walrus protocol")
	f.Add(testLexicons+ruleYAML("r", `phrase: '<order> feed{,s} [a | b]*2 ..3 !@pet "<|" << <url> x >> :'`), "feeds <|example.com x:")
	f.Add("rules:\n"+ruleYAML("r", `regex: '(abc|déf)\s+\d{1,3}', unless: abc 7`), "abc 7 DÉF  12")
	for _, name := range goldenFiles(f) {
		f.Add(readFile(f, name), "")
	}
	f.Fuzz(func(t *testing.T, content, s string) {
		set, err := bare(content)
		if err == nil {
			checkAgainstNaive(t, new(Matcher), set, Document, s)
			return
		}
		for _, e := range asErrors(t, err) {
			if e.File == "" || e.Line < 1 || e.Column < 1 || e.Message == "" {
				t.Errorf("unplaced error %#v", e)
			}
		}
	})
}
