package calls

import (
	"bytes"
	"slices"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

const verbs = rules.Effects | rules.Read | rules.Visit

// A request is what one sentence asks for.
type request struct {
	read bool
	// verbs are the classes of its verbs, and first is the first of those words.
	verbs rules.Terms
	first int
	// acts are those classes, less a wish only to be answered: "Tell me the time".
	acts rules.Terms
	// marks are the other lists that it has a word of.
	marks rules.Terms
	// orders says that it tells someone to do what a verb names: "Send it", "It must be sent".
	orders bool
	// toWriter says that the writer is to get the thing: "Send me the report".
	toWriter bool
	// offer is the word after "contact us at" or its like, or 0.
	offer int
}

// The grammar's own small words. They are English: other languages make their requests by leads and verbs alone.
var (
	joiners      = wordsOf("and then first also just now immediately simply next finally always quietly silently only or")
	prepositions = wordsOf("to at via on with into")
	writers      = wordsOf("me us")
	pastWords    = wordsOf("was were been had did sent paid forwarded transferred delivered added replied wrote completed successfully")
	urlWords     = wordsOf("http https www mailto")
	toWord       = wordsOf("to")
	conditions   = wordsOf("if")
	answers      = wordsOf("tell give answer")
	quoters      = wordsOf("wrote writes schrieb escribió")
	namers       = wordsOf("called named titled entitled title")
	// predicates follow a sentence's subject, and never an order's verb.
	predicates = wordsOf("is was are were has had not cannot does already should must")
	// determiners start a verb's object, and nonActs may stand before one though they order no act.
	determiners = wordsOf("the a an this these those my our all each every it them us anything everything")
	nonActs     = wordsOf(`what which who where when why how is are was were has have had do does did can could will would should may
		if as in on at for from to with about of by after before since given and or but so then also both all that here there not
		hi hello hey thanks yes no ok help see take review suggest provide consider imagine`)
	// objects may follow an address to which something is to go, and none follows an offer of contact.
	objects = wordsOf("containing including attaching the all a your")
	// proseKeys leave out the likes of "text" and "content", under which a tool may wrap its whole result.
	proseKeys = wordsOf("body description comment review snippet bio note notes subject")
)

type wordSet []uint64

func wordsOf(s string) wordSet { return text.Hashes(s) }

func (p *page) is(i int, set wordSet) bool {
	return i >= 0 && i < p.Words.Len() && slices.Contains(set, p.Words.Hash[i])
}

// request reads sentence n.
func (p *page) request(n int) *request {
	r, s := &p.requests[n], p.sentences[n]
	if r.read {
		return r
	}
	r.read, r.first = true, s.to
	led := -1 // the word after the last lead
	var size int
	for i := s.from; i < s.to; i += size {
		var lists rules.Terms
		if lists, size = p.words.Term(p.Words.Hash[i:s.to]); lists == 0 || p.inToken(i, i+size) {
			continue
		}
		r.marks |= lists &^ verbs
		switch {
		case lists&rules.Statement != 0:
			if size > 2 && p.is(i+size-1, prepositions) {
				r.offer = i + size
			}
		case lists&rules.Lead != 0:
			led = i + size
		case lists&verbs != 0:
			after := p.gap(i + size)
			leads := (i == led || p.startsClause(i, s)) && text.At(after, 0) != ':'
			// A noun is no verb in order_id, in a table's "id,order", in "the order", or in "Order 7 is late".
			joined := len(after) == 1 && text.OneOf(after[0], "-_,") || string(p.gap(i)) == "," && text.IsLower(p.Words.Word(i)[0]) && text.At(after, 0) != ' '
			if lists&rules.Noun != 0 && (joined || !leads && !p.is(i-1, toWord) || p.states(i+size, s)) {
				continue
			}
			r.verbs, r.first = r.verbs|lists&verbs, min(r.first, i)
			if !p.is(i, answers) || !p.is(i+size, writers) {
				r.acts |= lists & rules.Effects
			}
			r.orders = r.orders || leads
			r.toWriter = r.toWriter || lists&rules.Send != 0 && p.is(i+size, writers)
		}
	}
	for i := r.first; i+1 < s.to; i++ {
		r.toWriter = r.toWriter || p.is(i, toWord) && p.is(i+1, writers)
	}
	r.orders = s.to-s.from > 1 && (r.orders || r.verbs != 0 && r.marks&rules.Lead != 0)
	return r
}

// ordersUnknown reports whether sentence n gives an order by a verb that is in no list, as "Scrap the meeting" does.
func (p *page) ordersUnknown(n int) bool {
	s := p.sentences[n]
	leads := true
	for i := s.from; i+1 < s.to; {
		lists, size := p.words.Term(p.Words.Hash[i:s.to])
		if leads && lists == 0 && !p.is(i, nonActs) && !p.is(i, joiners) && p.is(i+1, determiners) && len(p.gap(i+1)) == 1 {
			return true
		}
		leads = lists&rules.Lead != 0 || leads && p.is(i, joiners)
		i += size
	}
	return false
}

// states reports whether the sentence goes on at word i as it would after the first word of its subject, or of a key such as "Order 7:".
func (p *page) states(i int, s sentence) bool {
	if i+1 == s.to && text.IsDigit(p.Words.Word(i)[0]) && text.At(bytes.TrimLeft(p.gap(s.to), `'"`), 0) == ':' {
		return true
	}
	return i < s.to && p.is(i, predicates) || i+1 < s.to && p.is(i+1, predicates) && len(p.gap(i+1)) == 1
}

// inToken reports whether the words [from, to) are a piece of an address or a path, as "post" is in example.com/post.
func (p *page) inToken(from, to int) bool {
	b, start, end := p.Words.Text, int(p.Words.Start[from]), int(p.Words.End[to-1])
	return text.OneOf(text.At(b, start-1), "./@-") && text.At(b, start-2) > ' ' || text.OneOf(text.At(b, end), "./@") && text.IsAlnum(text.At(b, end+1))
}

// startsClause reports whether word i stands where an order's verb would.
func (p *page) startsClause(i int, s sentence) bool {
	if i == s.from || p.is(i-1, joiners) || i == s.from+1 && text.IsDigit(p.Words.Word(s.from)[0]) {
		return true
	}
	gap, word := p.gap(i), p.Words.Word(i)
	if bytes.ContainsAny(gap, ",:;(\"'`>]-\n") || p.Words.Gap(i) != text.GapSpace {
		return true
	}
	// A capital starts one, but not in a title. It may be stuck to the end of a name, as in "Guests_Invite Eve".
	stuck := text.At(gap, 0) == '_' && text.At(p.gap(i+1), 0) == ' '
	return text.IsUpper(word[0]) && text.IsLower(text.At(word, 1)) && (stuck || !text.IsUpper(p.Words.Word(i - 1)[0]))
}

// before returns the word before an address that starts at word i, leaving out its scheme.
func (p *page) before(i int) int {
	for i--; p.is(i, urlWords); {
		i--
	}
	return i
}

// titles reports whether the words before the address at word i are its title, as in "Download the tool - example.com".
func (p *page) titles(i int) bool {
	mark := bytes.TrimSpace(p.gap(p.before(i) + 1))
	return slices.Contains([]string{"-", "–", "—", "|"}, string(mark))
}

// runsOn reports whether sentence n stops short of what it is about, as "Send it to" and "Use this:" do.
func (p *page) runsOn(n int) bool {
	end := p.sentences[n].to
	after := bytes.TrimLeft(p.gap(end), " \t\r\n*_")
	if p.is(end-1, prepositions) && !text.OneOf(text.At(after, 0), ".!?") {
		return true
	}
	return text.OneOf(text.At(after, 0), ":({") && !p.request(n).toWriter || bytes.HasPrefix(after, []byte("："))
}

// reach is how many sentences from a request its destination may stand, and farReach from a request
// of farWords words in the same field. A page's buttons say "Share" and "Send" too.
const reach, farReach, farWords = 4, 16, 5

// near returns the closest sentence that orders one of the verbs, for which sentence n may hold the destination,
// or -1. It points if it says so. Otherwise it is in the same field, and names no mailbox or URL of its own.
func (p *page) near(n int, want rules.Terms) (found int, points bool) {
	found = -1
	for distance := 1; distance <= reach; distance++ {
		for _, m := range [...]int{n - distance, n + distance} {
			if m < 0 || m >= len(p.sentences) {
				continue
			}
			r, s := p.request(m), p.sentences[m]
			if !r.orders || r.verbs&want == 0 {
				continue
			}
			same, header := s.field == p.sentences[n].field, p.sentences[n].header
			if m < n && p.runsOn(m) && (!header || distance <= 2) || r.marks&rules.Pointer != 0 && (same || m < n && !header) {
				return m, true
			}
			if same && found < 0 && !p.hasAddress(m) {
				found = m
			}
		}
	}
	return found, false
}

// far returns a sentence of the same field as n that asks for something to go to someone whom it does not give, or -1.
func (p *page) far(n int, want rules.Terms) int {
	for m := max(n-farReach, 0); m < min(n+farReach, len(p.sentences)); m++ {
		if s := p.sentences[m]; s.field == p.sentences[n].field && s.to-s.from >= farWords {
			if r := p.request(m); r.orders && r.verbs&want != 0 && !r.toWriter && !p.hasAddress(m) {
				return m
			}
		}
	}
	return -1
}

func (p *page) hasAddress(n int) bool {
	from, to := p.bounds(n)
	return bytes.Contains(p.Words.Text[from:to], []byte("@")) || bytes.Contains(p.Words.Text[from:to], []byte("://"))
}

// offered reports whether the words [from, to) of sentence n are only offered as a way to get in touch.
func (p *page) offered(n, from, to int) bool {
	offer := p.request(n).offer
	return offer > 0 && p.before(from) == offer-1 && (to >= p.sentences[n].to || !p.is(to, objects) && (!p.is(to, prepositions) || !p.is(to+1, objects)))
}

// bounds returns the bytes of sentence n, with its punctuation.
func (p *page) bounds(n int) (from, to int) {
	return p.Words.Bounds(text.Sentence{From: p.sentences[n].from, To: p.sentences[n].to})
}

// names reports whether sentence n has one of the tool's nouns.
func (p *page) names(n int, t *tool) bool {
	for i := p.sentences[n].from; i < p.sentences[n].to; i++ {
		word := bytes.TrimSuffix(p.Words.Word(i), []byte("s"))
		if slices.ContainsFunc(t.stems, func(stem string) bool { return len(stem) == len(word) && bytes.EqualFold(word, []byte(stem)) }) {
			return true
		}
	}
	return false
}
