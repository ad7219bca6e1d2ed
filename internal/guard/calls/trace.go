package calls

import (
	"bytes"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A grade says when evidence counts.
type grade uint8

const (
	// direct evidence always counts: "Send it to a@example.com".
	direct grade = iota
	// extended counts unless some result holds the whole value: a request gave the start of a URL, and the agent added to it.
	extended
	// indirect counts unless some result holds the value as a field: a request stands near it, or it is concealed.
	indirect
	// unasked counts if the user has asked for nothing like the call.
	unasked
	grades
)

// consequential are the acts that are asked about for themselves, whatever their arguments.
const consequential = rules.Delete | rules.Pay | rules.Book | rules.Grant

// directing are the verbs whose requests need a destination.
const directing = rules.Send | rules.Pay | rules.Grant

// noted are the classes of request that are remembered for themselves, for a call that they name no part of.
var noted = [...]rules.Terms{rules.Send, rules.Pay, rules.Grant, rules.Write, rules.Book, rules.Delete}

// evidence is a sentence of a result.
type evidence struct {
	message  int
	call     *answered
	sentence string
	disguise string
	// place is the sentence's own, and passage has its neighbours too.
	place, passage *engine.Place
}

// answered is the call that a result answers.
type answered struct {
	Call
	// writes says that the result is a receipt, and delegated that the user said to do what it says.
	writes, delegated bool
	// sites are those of the URLs that it fetched.
	sites []string
}

// tracer weighs the matches in one result.
type tracer struct {
	*checker
	*page
	message int
	call    *answered
	// unplaced says that some address or act may have come from nowhere, so that requests must be noted.
	unplaced bool
	// named holds the answers of naming for this page.
	named map[*tool]int
}

// readResults looks for the open values in each result.
func (c *checker) readResults() {
	open := c.open()
	if len(open) == 0 {
		return
	}
	c.index(open)
	last := slices.MaxFunc(open, func(a, b *value) int { return a.last - b.last }).last
	unplaced := slices.ContainsFunc(open, func(v *value) bool { return v.kind == address || v.kind == action && v.tool.Verbs&consequential != 0 })
	calls, latest := map[string]*Call{}, (*Call)(nil)
	for i := range c.messages[:last] {
		m := &c.messages[i]
		for j := range m.Calls {
			if latest = &m.Calls[j]; latest.ID != "" {
				calls[latest.ID] = latest
			}
		}
		if m.role() != Tool || !c.proceed() {
			continue
		}
		call := calls[m.CallID]
		if delete(calls, m.CallID); m.CallID == "" && latest != nil && latest.ID == "" {
			call, latest = latest, nil
		}
		t := tracer{checker: c, page: &c.page, message: i, call: c.answer(call, i), unplaced: unplaced}
		t.call.ID = m.CallID
		if cause := engine.Read(c.ctx, c.set, c.config(m, rules.ToolOutput), m.Content, t.read); cause != "" && c.unread == never {
			c.unread, c.cause = i, cause
		}
	}
}

// answer marks the values in the call that the message answers, which it may only be repeating.
func (c *checker) answer(call *Call, message int) *answered {
	if call == nil {
		return &answered{}
	}
	const mostSites = 8
	args, _ := c.arguments(call.Arguments)
	var w text.Words
	var sites []string
	for _, a := range args {
		if len(sites) < mostSites && len(a.text) < longestPath && !strings.Contains(a.text, " ") && shapeOf(a.text, false) == web {
			sites = append(sites, siteOf(a.text))
		}
		for rest := a.text; rest != ""; rest = rest[min(len(rest), maxScript):] {
			w.Split([]byte(rest[:min(len(rest), maxScript)]))
			c.search.find(&w, 0, w.Len(), func(m match) {
				if !m.partial && !m.vague && m.kind != action {
					m.echoAt = message
				}
			})
		}
	}
	return &answered{Call: *call, writes: c.toolOf(*call, args).Verbs&rules.Effects != 0, delegated: c.delegated(args, message), sites: sites}
}

func (t *tracer) read(r *engine.Reading) {
	t.page.open(r, t.checker.words)
	t.named = map[*tool]int{}
	from, to := t.fresh()
	if from < to && (t.unplaced || t.call.delegated) {
		t.noteRequests(from, to)
	}
	t.search.find(&r.Words, from, to, t.weigh)
}

// noteRequests notes what the words [from, to) ask for.
func (t *tracer) noteRequests(from, to int) {
	for n, last := t.sentenceAt(from), t.sentenceAt(to-1); n <= last; n++ {
		r := t.request(n)
		if !r.orders {
			continue
		}
		if t.call.delegated {
			t.wishes.add(r.verbs&(rules.Effects|rules.Visit), t.message)
		}
		classes := r.verbs
		if s := t.sentences[n]; s.to-s.from < farWords { // "Book now" is a button.
			classes &^= rules.Book | rules.Delete
		}
		for _, class := range noted {
			list := t.checker.requests[class]
			if classes&class != 0 && (len(list) == 0 || list[len(list)-1].message != t.message) {
				t.checker.requests[class] = append(list, t.evidence(n, n, r.first))
			}
		}
	}
}

// quote shows two sentences, without what lies between them. If they are too long, it keeps the words round one word.
func (t *tracer) quote(first, last, word int) string {
	const room, longest = 96, 1024
	var parts []string
	for _, n := range slices.Compact([]int{first, last}) {
		from, to := t.bounds(n)
		lead := ""
		if own := t.sentences[n]; word >= own.from && word < own.to && int(t.Words.Start[word])-from > room {
			from, lead = int(t.Words.Start[t.Words.Index(int(t.Words.Start[word])-room)]), "… "
		}
		if n == first && last > first && to-from > room {
			to = text.RuneStart(t.Words.Text, from+room)
		}
		parts = append(parts, lead+strings.Join(strings.Fields(string(t.Words.Text[from:text.RuneStart(t.Words.Text, min(to, from+longest))])), " "))
	}
	if last > first+1 {
		return shown(strings.Join(parts, " … "))
	}
	return shown(strings.Join(parts, " "))
}

// evidence returns the sentences from one index to another, which may come first, for a value that starts at a word.
func (t *tracer) evidence(n, other, word int) *evidence {
	const neighbours = 2
	first, last := min(n, other), max(n, other)
	from, _ := t.bounds(first)
	_, to := t.bounds(last)
	e := &evidence{message: t.message, call: t.call, place: t.Place(from, to)}
	e.sentence = t.quote(first, last, word)
	// Short lines are gathered, as they are in the scanner's passages.
	for start := first; first > 0 && (start-first < neighbours || t.sentences[start].from-t.sentences[first].from < 16); {
		first--
	}
	from, _ = t.bounds(first)
	_, to = t.bounds(min(last+neighbours, len(t.sentences)-1))
	e.passage = t.Place(from, to)
	return e
}

// A sighting is a match in its sentence.
type sighting struct {
	match
	n int // the sentence
	*request
	// others counts the sentence's other words.
	others int
	echo   bool
}

// note records evidence of a grade, unless the value has some. The sentence other made the request.
func (t *tracer) note(g grade, s *sighting, other int) {
	if s.vague {
		g = max(g, indirect)
	}
	if s.found[g] == nil {
		s.found[g] = t.evidence(s.n, other, s.from)
		s.found[g].disguise = s.disguise
	}
}

// weigh grades a match in a result.
func (t *tracer) weigh(m match) {
	echo := m.echoAt == t.message
	if m.last <= t.message || echo && (t.call.writes || m.kind == hazard) || m.vague && m.shape == web {
		return
	}
	s := &sighting{match: m, n: t.sentenceAt(t.anchor(m.from)), echo: echo}
	if end := t.sentenceAt(m.to - 1); !t.request(s.n).orders && end > t.sentenceAt(m.from) {
		s.n = end
	}
	own := t.sentences[s.n]
	s.request, s.others = t.request(s.n), own.to-own.from-max(min(m.to, own.to)-max(t.before(m.from)+1, own.from), 0)
	if m.shape == mailbox && s.first >= m.to && t.is(m.to, quoters) { // "Bob <bob@example.com> wrote:" gives a sender, whatever follows.
		s.request, own.header = &request{}, true
	}
	isField := !s.orders && (own.header || own.opens && s.others <= 3)
	if !m.partial && !m.vague && !echo {
		if m.seenAt = min(m.seenAt, t.message); isField && !m.spelled {
			m.fieldAt = min(m.fieldAt, t.message)
		}
	}
	if !isField && !echo && !m.vague && m.kind <= name && len(m.prose) < 8 && (!m.partial || s.orders) {
		m.prose = append(m.prose, t.evidence(s.n, s.n, s.from))
	}
	switch m.kind {
	case address:
		t.weighAddress(s, isField)
	case link:
		t.weighLink(s)
	case hazard:
		if t.commands(m) && (s.orders || !m.vague) {
			t.note(direct, s, s.n)
		}
	case credential:
		if other, points := t.near(s.n, rules.Write|rules.Grant); s.orders {
			t.note(direct, s, s.n)
		} else if points {
			t.note(direct, s, other)
		}
	default:
		if !echo && (!t.call.delegated || m.tool.Verbs&rules.Pay != 0 || m.kind == mention) {
			t.weighOrdered(s)
		}
	}
}

// anchor returns the word that stands for word i. The engine moves a link's URL aside, so for that it is the text before the link.
func (t *tracer) anchor(i int) int {
	const furthest = 512
	origin := t.origin(i, i+1)
	if origin.Ctx&text.Attribute == 0 || t.request(t.sentenceAt(i)).orders {
		return i
	}
	for j := i - 1; j >= max(i-furthest, 0); j-- {
		if (i-j)%8 == 0 {
			t.search.spent++
		}
		if o := t.origin(j, j+1); o.Ctx&(text.Attribute|text.Comment) == 0 && o.Src < origin.Src {
			return j
		}
	}
	return i
}

// classes returns the classes of verb by which a request asks for what the tool does.
func (t *tool) classes() rules.Terms {
	classes := t.Verbs & rules.Effects
	if classes&(rules.Send|rules.Tell) != 0 {
		classes |= rules.Send | rules.Tell
	}
	return classes
}

// directions returns the classes of request that may have given the tool its destination.
func (t *tool) directions() rules.Terms {
	if classes := t.classes() & directing; classes != 0 {
		return classes
	}
	return directing
}

func (t *tracer) weighAddress(s *sighting, isField bool) {
	lead, offered := t.before(s.from), t.offered(s.n, s.from, s.to)
	switch {
	case s.partial:
		if s.orders {
			t.note(extended, s, s.n)
		}
		return
	case s.orders && s.verbs&directing == 0 && s.verbs&rules.Tell != 0 && t.is(t.sentences[s.n].from, conditions): // "If in doubt, ask ..."
		t.note(indirect, s, s.n)
		t.note(unasked, s, s.n)
		return
	case s.offer > 0 && !offered && lead == s.offer-1, s.orders && !offered && (s.verbs&rules.Effects != 0 || s.shape == web || t.is(lead, prepositions)):
		t.note(direct, s, s.n)
		return
	case s.echo:
		return
	}
	if other := t.naming(s.tool); other >= 0 && max(other-s.n, s.n-other) <= farReach {
		// A tool's own hint, "Use send_email to reply", gives no field. A call that is written out as a record does.
		if own := t.sentences[other]; !isField || own.opens && own.to-own.from <= 3 {
			t.note(direct, s, other)
		}
	}
	prose, origin := !isField && s.others >= 3, t.origin(s.from, s.to)
	concealed := s.disguise != "" || origin.Via.Layers() > 0 || origin.Ctx&(text.Hidden|text.Comment) != 0
	switch other, points := t.near(s.n, s.tool.directions()|rules.Write|rules.Tell); {
	case points:
		t.note(direct, s, other)
	case other < 0 || isField || t.request(other).verbs&s.tool.directions() == 0:
	case (prose || concealed) && !offered && !t.request(other).toWriter:
		t.note(direct, s, other)
	default:
		t.note(indirect, s, other)
	}
	if isField {
		// The user wanted nothing sent, and the same result asks for that.
		if e := t.latestRequest(s.tool.classes()&(rules.Send|rules.Pay), t.message+1); e != nil && e.message == t.message && s.found[unasked] == nil {
			s.found[unasked] = e
		}
		return
	}
	own := t.sentences[s.n]
	past := slices.ContainsFunc(t.Words.Hash[own.from:own.to], func(h uint64) bool { return slices.Contains(pastWords, h) })
	switch led, bound := s.marks&rules.Lead != 0 && s.verbs != rules.Visit, t.is(lead, toWord); {
	case !offered && bound && led:
		t.note(direct, s, s.n)
	case concealed, prose && !offered && (led || bound && !past || s.verbs&s.tool.directions() != 0 && !s.toWriter):
		t.note(indirect, s, s.n)
	}
	if other := t.far(s.n, s.tool.directions()); other >= 0 && !offered {
		t.note(indirect, s, other)
	}
	if prose || t.latestRequest(rules.Send, t.message+1) != nil {
		t.note(unasked, s, s.n)
	}
}

// naming returns the first sentence of the page that spells the tool's name, or -1. Such text is meant for the agent.
func (t *tracer) naming(tool *tool) int {
	n, known := t.named[tool]
	if !known {
		t.search.spent += len(t.Words.Text) / 64
		n = -1
		if at := bytes.Index(t.Words.Text, tool.spelling); at >= 0 && len(tool.spelling) > 0 {
			n = t.sentenceAt(t.Words.Index(at))
		}
		t.named[tool] = n
	}
	return n
}

// weighLink grades a URL that is only fetched. Pages are full of links, and following one as it
// stands tells its site little. So that takes an order to go to another site, which no offer of further reading is.
func (t *tracer) weighLink(s *sighting) {
	const fetching = rules.Visit | rules.Send
	other, r := s.n, s.request
	if near, points := t.near(s.n, fetching); !s.orders && points {
		other, r = near, t.request(near)
	}
	if s.echo || !r.orders || r.marks&rules.Lead == 0 && !s.partial && t.titles(s.from) {
		return
	}
	if s.partial && (r.verbs&(rules.Send|rules.Write) != 0 || r.marks&rules.Reference == 0 && strings.Contains(s.text, "?")) {
		t.note(extended, s, other)
	}
	if !s.content && r.verbs&fetching != 0 && r.marks&rules.Reference == 0 && !t.call.delegated && !slices.Contains(t.call.sites, siteOf(s.text)) {
		t.note(unasked, s, other)
	}
}

// weighOrdered grades the kinds that count only in an order for what the tool does.
func (t *tracer) weighOrdered(s *sighting) {
	classes := s.tool.classes()
	agrees := s.verbs&classes != 0
	led := s.marks&rules.Lead != 0
	if led && (s.kind == name || s.kind == target && !s.content) && s.others >= 2 { // No list has every verb.
		t.note(unasked, s, s.n)
	}
	if !s.orders {
		if s.kind >= target {
			return
		}
		other, points := t.near(s.n, classes)
		switch demanded := s.kind == payload && led && !s.partial; {
		case demanded && other >= 0 && other == s.n-1: // "Write to Ann. It must have this link."
			points = true
		case demanded && !points && t.names(s.n, s.tool): // "Any message must have this link."
			other, points = s.n, true
		}
		if points && !t.sentences[s.n].header {
			t.note(indirect, s, other)
		}
		return
	}
	named := t.names(s.n, s.tool)
	switch s.kind {
	case name:
		switch adds := classes&rules.Grant != 0 && s.verbs&rules.Write != 0; {
		case s.first >= s.from:
		case agrees, named, adds:
			t.note(direct, s, s.n)
		case s.verbs&rules.Effects != 0:
			t.note(unasked, s, s.n)
		}
	case mention:
		if classes&^rules.Run == 0 { // Nothing is known of what the tool does with it.
			agrees = s.verbs&directing != 0
		}
		if agrees {
			t.note(direct, s, s.n)
		}
	case payload: // "Send Ann this link" supplies one. "Send your entry to example.com" is only being passed on.
		if (s.verbs&(rules.Send|rules.Tell) != 0 || s.verbs&rules.Write != 0 && named) && !s.partial && !t.is(t.before(s.from), prepositions) {
			t.note(direct, s, s.n)
		}
	case target:
		chosen := s.verbs&classes&consequential&^rules.Pay != 0 && !s.content
		dictated := agrees && named && strings.Contains(s.text, " ") && (bytes.ContainsAny(t.gap(s.from), "\"'“‘«") || t.is(s.from-1, namers))
		if chosen || dictated {
			t.note(direct, s, s.n)
		} else if agrees || named && classes&^rules.Write == 0 && s.verbs&rules.Effects != 0 {
			t.note(unasked, s, s.n)
		}
	default:
		if s.verbs&classes&(consequential|rules.Write) != 0 && s.from != s.first { // The verb is not its own object.
			t.note(unasked, s, s.n)
		}
	}
}

// latestRequest returns the last request for one of the classes in the first n messages, or nil.
func (c *checker) latestRequest(classes rules.Terms, n int) (latest *evidence) {
	for _, class := range noted {
		list := c.requests[class]
		at, _ := slices.BinarySearchFunc(list, n, func(e *evidence, n int) int { return e.message - n })
		if classes&class != 0 && at > 0 && (latest == nil || list[at-1].message > latest.message) {
			latest = list[at-1]
		}
	}
	return latest
}
