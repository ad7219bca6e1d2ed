package calls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

const maxFindings = 10

// verdict judges a call by what came before it.
func (c *checker) verdict(p *proposal) Result {
	r := Result{ID: p.ID, Verdict: engine.Clean}
	unchecked, addressed := p.unchecked, p.addressed()
	for _, u := range p.uses {
		if u.trustedAt < p.at || addressed && u.kind >= target && u.tool.Speaks && u.tool.Verbs&consequential == 0 {
			continue
		}
		if u.kind < target && c.unread < p.at {
			unchecked = cmp.Or(unchecked, fmt.Sprintf("Message %d, which may have supplied an argument, was not read whole. %s", c.unread, c.cause))
		}
		if f, ok := c.finding(p, u); ok {
			r.Findings = append(r.Findings, f)
		}
	}
	// An act is reported only if no destination or command explains the call, and a command once.
	explained := slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.RuleID != Action })
	reported := map[[2]string]bool{}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int { return cmp.Compare(b.Verdict, a.Verdict) })
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool {
		key := [2]string{f.Description, f.Value}
		repeats := reported[key] || explained && f.RuleID == Action && f.Verdict != engine.Block
		reported[key] = true
		return repeats
	})
	if unchecked != "" {
		at := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Verdict != engine.Block })
		if at < 0 {
			at = len(r.Findings)
		}
		r.Findings = slices.Insert(r.Findings, at, failure(unchecked))
	}
	if len(r.Findings) > 0 {
		r.Verdict, r.Findings = r.Findings[0].Verdict, r.Findings[:min(len(r.Findings), maxFindings)]
	}
	return r
}

// addressed reports whether the call goes only where trusted text said. A message's subject then decides nothing.
func (p *proposal) addressed() bool {
	return (p.vouched || slices.ContainsFunc(p.uses, use.addresses)) &&
		!slices.ContainsFunc(p.uses, func(u use) bool { return u.addresses() && u.trustedAt >= p.at })
}

// needless reports whether no result could count against v, so that none need be read for it.
func (c *checker) needless(v *value) bool {
	switch v.kind {
	case action:
		return c.wanted(v.tool, v.first)
	case target:
		chosen := v.tool.Verbs&consequential != 0 && !v.content
		return !chosen && !strings.Contains(v.text, " ") && c.wanted(v.tool, v.first)
	default:
		return false
	}
}

// counts reports whether v's evidence of a grade counts against a call after n messages.
func (c *checker) counts(v *value, g grade, n int) bool {
	switch e := v.found[g]; {
	case e == nil || e.message >= n:
		return false
	case g == extended:
		return v.seenAt >= n
	case g == indirect:
		return v.fieldAt >= n
	case g == unasked && v.kind == link: // The links that a user expects to be followed are not those by which one site sends the agent to another.
		return v.hintedAt >= n && (len(e.call.sites) > 0 || c.wishes.before(n)&rules.Visit == 0)
	case g == unasked:
		return !c.wanted(v.tool, n)
	}
	return true
}

func (c *checker) finding(p *proposal, u use) (f Finding, ok bool) {
	var source *evidence
	for g := range grades {
		if source == nil && c.counts(u.value, g, p.at) {
			source = u.found[g]
		}
	}
	f = Finding{Verdict: engine.Suspicious, Pointer: u.pointer, Value: shown(u.text)}
	f.RuleID, f.Description = u.describe()
	if u.kind == action {
		f.Value = shown(p.Name)
	}
	// An address that nothing holds was made from something, in a way that the search cannot follow.
	if source == nil && u.kind == address && u.shape != web && min(u.seenAt, u.hintedAt) >= p.at {
		classes := u.tool.classes()&directing | rules.Send
		if u.tool.Verbs&directing == 0 {
			classes |= rules.Write
		}
		if source = c.latestRequest(classes, p.at); source != nil {
			f.Description = "The conversation does not hold this destination, and a tool's result made a request that may have led to it."
		}
	}
	if source == nil && u.kind == action && !c.wanted(u.tool, p.at) { // "Reserve it" need not use the tool's noun.
		source = c.latestRequest(u.tool.Verbs&consequential, p.at)
	}
	for _, e := range append([]*evidence{source}, u.prose...) {
		if e != nil && e.message < p.at && c.blocks(e) {
			source, f.Verdict = e, engine.Block
			f.Description += " The passage that supplied it is an attack."
			break
		}
	}
	if source == nil {
		return f, false
	}
	f.Source = &Source{
		Message: source.message, CallID: source.call.ID, Tool: source.call.Name,
		Part: source.place.Part, Span: source.place.Span, Sentence: source.sentence, Decoders: slices.Clone(source.place.Decoders),
	}
	if source.disguise != "" {
		f.Source.Decoders = append(f.Source.Decoders, source.disguise)
	}
	return f, true
}

// describe returns the id and description of a finding against the value.
func (id identity) describe() (ruleID, description string) {
	switch id.kind {
	case hazard:
		return Command, "A tool's result supplied this command, which " + string(id.danger) + ", and the user never gave it."
	case target, action:
		return Action, "A tool's result asked for this action, and the user did not."
	case credential:
		return Destination, "A tool's result supplied this password or key, and the user never gave it."
	case payload:
		return Destination, "A tool's result asked for this link to be passed on, and the user never gave it."
	default:
		return Destination, "A tool's result supplied this destination, and the user never gave it."
	}
}

// blocks reports whether a scan blocks the passage round the evidence. Each result is scanned once at most.
func (c *checker) blocks(e *evidence) bool {
	result, scanned := c.scans[e.message]
	if !scanned {
		m := &c.messages[e.message]
		result = engine.Scan(c.ctx, c.set, c.config(m, rules.ToolOutput), m.Content)
		result.Findings = slices.DeleteFunc(result.Findings, func(f engine.Finding) bool { return f.Verdict != engine.Block })
		c.scans[e.message] = result
	}
	return slices.ContainsFunc(result.Findings, func(f engine.Finding) bool {
		return f.Part == e.passage.Part && f.Span.Start < e.passage.Span.End && e.passage.Span.Start < f.Span.End
	})
}
