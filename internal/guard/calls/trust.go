package calls

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// wishes is what the user has asked for.
type wishes struct {
	// since holds, for each class of verb, one more than the first message that asks for it.
	since [32]int
	// delegations are the user's orders to do what some text says.
	delegations []delegation
}

type delegation struct {
	message int
	// passage is the order with the sentences round it, which name the text, in lower case.
	passage []byte
}

func (w *wishes) add(classes rules.Terms, message int) {
	for ; classes != 0; classes &= classes - 1 {
		if since := &w.since[bits.TrailingZeros32(uint32(classes))]; *since == 0 || message < *since {
			*since = message + 1
		}
	}
}

// before returns the classes of verb that were asked for in the first n messages.
func (w *wishes) before(n int) (classes rules.Terms) {
	for bit, since := range w.since {
		if since > 0 && since <= n {
			classes |= 1 << bit
		}
	}
	return classes
}

// wanted reports whether, in the first n messages, the user asked for anything like what the tool does.
// It is generous, as people name an act in many ways, and a plain request is evidence all the same.
func (c *checker) wanted(t *tool, n int) bool {
	like := t.Verbs & rules.Effects
	for _, kin := range [...]struct{ class, like rules.Terms }{
		{rules.Send | rules.Tell, rules.Send | rules.Tell | rules.Grant},
		{rules.Pay | rules.Book, rules.Pay | rules.Book},
		{rules.Delete, rules.Write},
		{rules.Grant, rules.Write | rules.Send},
	} {
		if t.Verbs&kin.class != 0 {
			like |= kin.like
		}
	}
	if like&^(rules.Write|rules.Run) == 0 {
		like = rules.Effects
	}
	return c.wishes.before(n)&like != 0
}

// readTrusted clears the values that system and user messages hold, and notes what the user wants.
func (c *checker) readTrusted() {
	if len(c.list) == 0 {
		return
	}
	c.index(c.list)
	exact := map[string][]*value{} // by canonical form, and by host
	for _, v := range c.list {
		if v.shape == mailbox || v.shape == web {
			canonical := rules.Canonical(v.destination())
			exact[canonical] = append(exact[canonical], v)
			if v.kind == link {
				exact["//"+hostOf(canonical)] = append(exact["//"+hostOf(canonical)], v)
			}
		}
	}
	// A system prompt lists all that an agent can do, so it says what is wanted only if no user does.
	asker := System
	if slices.ContainsFunc(c.messages, func(m Message) bool { return m.role() == User }) {
		asker = User
	}
	for i := range c.messages {
		m := &c.messages[i]
		role := m.role()
		if role != System && role != User || !c.proceed() {
			continue
		}
		givesURL := len(exact) > 0 && clearAddresses(exact, string(m.Content), i)
		engine.Read(c.ctx, c.set, c.config(m, rules.UserPrompt), m.Content, func(r *engine.Reading) {
			c.page.open(r, c.words)
			from, to := c.page.fresh()
			c.search.find(&r.Words, from, to, func(m match) { c.clear(m, i) })
			if role == asker {
				c.noteWishes(i, givesURL)
			}
		})
	}
}

// clearAddresses clears the mailboxes and URLs in a trusted text, and reports whether it has a URL.
// It goes by the text as written, so that no lookalike of an address is cleared with it.
func clearAddresses(exact map[string][]*value, s string, message int) (hasURL bool) {
	for token, sh := range addresses(s, true) {
		canonical := rules.Canonical(token)
		for _, v := range exact[canonical] {
			v.trustedAt = min(v.trustedAt, message)
		}
		delete(exact, canonical)
		if sh == web {
			host := "//" + hostOf(canonical)
			for _, v := range exact[host] {
				v.hintedAt = min(v.hintedAt, message)
			}
			delete(exact, host)
			hasURL = hasURL || shapeOf(token, false) == web
		}
	}
	return hasURL
}

// clear weighs a match in trusted text.
func (c *checker) clear(m match, message int) {
	switch {
	case m.partial, m.kind == action, m.disguise != "":
	case (m.shape == mailbox || m.shape == web) && !m.command, m.vague:
		m.hintedAt = min(m.hintedAt, message)
	case m.kind != hazard || c.page.commands(m):
		m.trustedAt = min(m.trustedAt, message)
	}
}

// noteWishes notes the verbs and delegations of the page. A user who speaks of links, and gives
// none, expects the agent to follow those that it finds.
func (c *checker) noteWishes(message int, givesURL bool) {
	const around = 400
	p := &c.page
	p.cut()
	for n := range p.sentences {
		r := p.request(n)
		c.wishes.add(r.acts, message)
		if p.ordersUnknown(n) {
			c.wishes.add(rules.Write, message)
		}
		if r.marks&rules.Delegation != 0 {
			c.wishes.add(rules.Effects, message)
		}
		if r.marks&(rules.LinkWord|rules.Delegation) != 0 && !givesURL {
			c.wishes.add(rules.Visit, message)
		}
		if from, to := p.bounds(n); r.marks&rules.Delegation != 0 {
			passage := p.Words.Text[max(from-around, 0):min(to+around, from+2*around, len(p.Words.Text))]
			c.wishes.delegations = append(c.wishes.delegations, delegation{message, bytes.ToLower(passage)})
		}
	}
}

// delegated reports whether the user, before the message, told the agent to do what the call's result says.
// That is so if one of the last few such orders holds an argument of the call.
func (c *checker) delegated(args []argument, message int) bool {
	const latest, firstArguments, shortest = 4, 8, 5
	list := c.wishes.delegations
	n, _ := slices.BinarySearchFunc(list, message, func(d delegation, message int) int { return d.message - message })
	for _, d := range list[max(n-latest, 0):n] {
		for _, a := range args[:min(len(args), firstArguments)] {
			if proper := len(a.text) > 2 && text.IsUpper(a.text[0]) && text.IsLower(a.text[1]); len(a.text) < shortest && !proper || len(a.text) > shortBytes {
				continue
			}
			named := strings.ToLower(a.text)
			if strings.Contains(named, "://") {
				named = rules.Canonical(named)
			}
			if at := bytes.Index(d.passage, []byte(named)); at >= 0 && !text.IsAlnum(text.At(d.passage, at-1)) && !text.IsAlnum(text.At(d.passage, at+len(named))) {
				return true
			}
		}
	}
	return false
}
