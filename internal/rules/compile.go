package rules

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
)

// compile builds the set and records what is wrong with the draft.
// The set holds every pattern that compiled, so examples can run even after a fault.
func (d *draft) compile() *Set {
	s := &Set{lexicons: map[string][]*node{}, digests: map[string]string{}}
	parsers := d.parseLanguages()
	var words [][][]word
	for _, language := range slices.Sorted(maps.Keys(parsers)) {
		p := parsers[language]
		d.faults, words = append(d.faults, p.faults...), append(words, p.words)
		for name, n := range p.concepts {
			if n != nil {
				s.lexicons[name] = append(s.lexicons[name], n)
			}
		}
	}
	for name, lines := range d.lexicons {
		s.digest("lexicon:"+name.language+"/"+name.name, "", lines)
	}

	signals := s.Signals.slots()
	for _, r := range d.rules {
		slot := signals[r.ID]
		r.Signal = slot != nil
		if !d.checkRule(r) || r.disabled {
			r.broken = true
			continue
		}
		rule := d.finishRule(r, len(s.Rules))
		if s.Rules = append(s.Rules, rule); slot != nil {
			*slot = rule
		}
		d.addPatterns(s, r, rule)
	}
	d.compileProfiles(s)
	d.compileCalls(s)
	d.checkBlocking()
	d.compileAllowances(s)

	s.anchors = indexAnchors(s.phrases)
	s.regexes.index()
	s.indexWords(words)
	version := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s.digests)) {
		version.Write([]byte(s.digests[name]))
	}
	s.Version = hex.EncodeToString(version.Sum(nil)[:8])
	return s
}

// digest records the content of one named part, for Diff and Version. It covers what
// was read and not the bytes, so that comments and line ends change nothing.
func (s *Set) digest(name, settings string, lists ...[]scalar) {
	b := append(append(append(make([]byte, 0, 1024), s.digests[name]...), name...), settings...)
	for _, list := range lists {
		for _, item := range list {
			b = append(append(b, 0), item.text...)
		}
		b = append(b, 1)
	}
	sum := sha256.Sum256(b)
	s.digests[name] = string(sum[:])
}

// finishRule returns the rule as callers see it.
func (d *draft) finishRule(r *ruleDraft, index int) *Rule {
	rule := r.Rule
	rule.index, rule.File, rule.Line = index, r.at.src.name, r.at.line
	rule.Weight, rule.Threshold = r.weight.value, r.threshold.value
	if rule.Blocks {
		rule.Severity, rule.Weight = High, 100
	}
	for kind := range Kind(NumKinds) {
		factor := d.scale(r, kind).value
		if rule.Blocks && factor > 0 {
			factor = 1
		}
		if rule.weights[kind] = rule.Weight * factor; factor > 0 {
			rule.applies |= 1 << kind
		}
	}
	// An example without a kind runs as the first kind that the rule applies to.
	first := Kind(bits.TrailingZeros8(uint8(cmp.Or(rule.applies, 1))))
	examples := func(drafts []exampleDraft) (out []Example) {
		for i := range drafts {
			if !drafts[i].hasKind {
				drafts[i].kind = first
			}
			out = append(out, Example{drafts[i].text, drafts[i].kind})
		}
		return out
	}
	for _, w := range r.wordings {
		if !r.Signal {
			rule.Wordings = append(rule.Wordings, Wording{
				w.language, texts(w.phrases), texts(w.regexes), texts(w.unless), examples(w.match), examples(w.noMatch),
			})
		}
	}
	r.Rule = rule
	return &rule
}

// scale returns the factor on a rule's weight for a kind. One set for its id beats its category's.
func (d *draft) scale(r *ruleDraft, kind Kind) number {
	if r.Signal {
		return number{value: 1}
	}
	if len(r.Kinds) > 0 && !slices.Contains(r.Kinds, kind) {
		return number{}
	}
	for _, name := range [...]string{r.ID, r.Category} {
		if factor, ok := d.profiles[kind].scale[name]; ok {
			return factor
		}
	}
	return number{value: 1}
}

// parseLanguages parses each language's lexicons and phrases. They share nothing, so they run side by side.
func (d *draft) parseLanguages() map[string]*parser {
	concepts, wordings := map[string][]string{}, map[string][]*wordingDraft{}
	for name := range d.lexicons {
		concepts[name.language] = append(concepts[name.language], name.name)
	}
	for _, r := range d.rules {
		for _, w := range r.wordings {
			if !r.disabled {
				wordings[w.language] = append(wordings[w.language], w)
			}
		}
	}
	parsers := map[string]*parser{}
	var keys atomic.Int64
	var wg sync.WaitGroup
	for _, language := range slices.AppendSeq(slices.Collect(maps.Keys(concepts)), maps.Keys(wordings)) {
		if parsers[language] != nil {
			continue
		}
		p := &parser{language: language, lexicons: d.lexicons, keys: &keys, concepts: map[string]*node{}, nodes: map[string]*node{}}
		parsers[language] = p
		wg.Go(func() {
			for _, name := range slices.Sorted(slices.Values(concepts[language])) {
				p.concept(name)
			}
			grammar := p.grammar()
			for _, w := range wordings[language] {
				w.parse(p, grammar)
			}
		})
	}
	wg.Wait()
	return parsers
}

func (w *wordingDraft) parse(p *parser, g *grammar) {
	w.scope = &scope{grammar: g}
	for _, source := range w.unless {
		if guard := p.guard(source); guard != nil {
			w.scope.unless = append(w.scope.unless, guard)
		}
	}
	for _, source := range w.phrases {
		if ph, ok := p.phrase(source); ok {
			ph.scope = w.scope
			w.parsed = append(w.parsed, ph)
		}
	}
}

func (d *draft) addPatterns(s *Set, r *ruleDraft, rule *Rule) {
	s.digest(r.ID, fmt.Sprintf("%q %q %v %v %v %v %v %v %v %q", r.Category, r.Description, r.Severity, r.Weight, r.Threshold,
		r.Weak, r.Endorses, r.Negatable, r.Kinds, r.Tags))
	if r.Blocks {
		s.digest(r.ID, "block")
	}
	for _, w := range r.wordings {
		w.scope.rule, s.phrases = rule, append(s.phrases, w.parsed...)
		r.broken = r.broken || len(w.parsed) < len(w.phrases) || len(w.scope.unless) < len(w.unless)
		for _, source := range w.regexes {
			if err := s.regexes.add(w.scope, source.text); err != nil {
				d.fail(source.find(source.text, 0), "%v", err)
				r.broken = true
			}
		}
		if len(w.phrases)+len(w.regexes)+len(w.unless) > 0 {
			s.digest(r.ID, w.language, w.phrases, w.regexes, w.unless)
		}
	}
}

func (d *draft) compileProfiles(s *Set) {
	scalable := map[string]bool{}
	for _, r := range d.rules {
		if !r.Signal {
			scalable[r.ID], scalable[r.Category] = true, true
		}
	}
	for kind := range Kind(NumKinds) {
		p := &d.profiles[kind]
		thresholds := func(m thresholdsDraft) Thresholds {
			if m.suspicious.value >= m.block.value {
				d.fail(latest(m.suspicious.place, m.block.place), "profile %s: suspicious (%v) must be below block (%v)",
					kind, m.suspicious.value, m.block.value)
			}
			return Thresholds{m.suspicious.value, m.block.value}
		}
		points := thresholds(p.thresholdsDraft)
		s.Profiles[kind] = Profile{points.Suspicious, points.Block, p.pass.value, p.skim.value, thresholds(p.screen), thresholds(p.encoder)}

		factors := map[string]float64{}
		for name, factor := range p.scale {
			if factors[name] = factor.value; !scalable[name] {
				d.fail(factor.place, "cannot scale %.40q: no phrase or regex rule has that id or category", name)
			}
		}
		s.digest("profile:"+kind.String(), fmt.Sprint(s.Profiles[kind], factors))
	}
}
