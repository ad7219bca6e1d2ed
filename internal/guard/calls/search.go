package calls

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A value is searched for by its letters and digits alone, so all of these hold eve@example.com:
//
//	EVE @ example.com      eve [at] example [dot] com      "eve@exa" and then "mple.com"
//
// The keys of all values are in one sorted list. From each word of a text, every next word narrows
// the range of keys that start so. The text is thus read once, however many values there are.

const (
	longestKey = 256
	// A split address has at most maxJumps gaps, each of up to jumpWords words.
	maxJumps, jumpWords = 3, 24
	// The allowance is stepsPerByte for each byte searched, and freeSteps more. Ordinary text spends under a tenth of it.
	stepsPerByte, freeSteps = 4, 1 << 20
	// matchSteps is the price of weighing one match.
	matchSteps = 16
)

// A key is one way in which a text may hold a value.
type key struct {
	letters string
	*value
	// loose keys may be spelled out or split. at is where a mailbox has its @.
	loose bool
	at    int
	// partial keys are the start of a URL, to which the agent has added.
	partial bool
	// vague keys may match by chance, as the halves of a mailbox do in the other order.
	vague bool
	// disguise names the encoding of the letters, if they have one.
	disguise string
	// command marks the key of a hazard's whole command, as against that of its operand.
	command bool
}

// A match is a key in the words [from, to).
type match struct {
	*key
	from, to int
	// vague says that it may be chance, and spelled that there is more than punctuation between its pieces.
	vague, spelled bool
}

type search struct {
	words *rules.Vocabulary
	keys  []key
	// looseBefore counts the loose keys before each index.
	looseBefore []int
	starts      [256]bool
	digits      bool // some loose key starts with a digit
	spent       int

	w       *text.Words
	from    int
	found   func(match)
	letters []byte
}

func (s *search) exhausted() bool { return s.spent > freeSteps }

// index makes s search for the values.
func (c *checker) index(values []*value) {
	s := &c.search
	s.words, s.keys, s.starts, s.digits, s.looseBefore = c.words, s.keys[:0], [256]bool{}, false, append(s.looseBefore[:0], 0)
	for _, v := range values {
		c.addKeys(v)
	}
	slices.SortStableFunc(s.keys, func(a, b key) int { return strings.Compare(a.letters, b.letters) })
	for i, k := range s.keys {
		s.starts[k.letters[0]] = true
		s.looseBefore = append(s.looseBefore, s.looseBefore[i])
		if k.loose {
			s.looseBefore[i+1]++
			s.digits = s.digits || text.IsDigit(k.letters[0])
		}
	}
}

func (c *checker) addKeys(v *value) {
	first := len(c.search.keys)
	add := func(letters string, k key) {
		if len(letters) > longestKey {
			letters, k.partial = letters[:longestKey], v.shape == web && !k.command
		}
		if letters != "" && !slices.ContainsFunc(c.search.keys[first:], func(k key) bool { return k.letters == letters }) {
			k.letters, k.value = letters, v
			c.search.keys = append(c.search.keys, k)
		}
	}
	// The engine may read a value otherwise than it is written, and then reads the text so too.
	addBoth := func(s string, k key) {
		s = s[:min(len(s), 4*longestKey)]
		add(squeeze(s), k)
		add(c.squeezeRead(s), k)
	}
	switch {
	case v.kind == action:
		add(squeeze(v.text), key{})
		add(squeeze(v.text+"s"), key{})
	case v.kind == target:
		add(squeeze(v.text), key{})
	case v.kind == hazard:
		if v.text != v.operand {
			addBoth(v.text, key{command: true})
		}
		if v.shape == shapeless {
			add(squeeze(pathEnd(v.operand)), key{})
		}
		if v.danger == readsSecrets {
			add(squeeze(ownerOf(v.operand)), key{vague: true})
		}
	case v.shape == shapeless:
		addBoth(v.text, key{})
	}
	if v.shape == shapeless {
		return
	}
	whole := rules.Canonical(v.destination())
	local, domain, _ := strings.Cut(whole, "@")
	plain := key{loose: true}
	if v.shape == mailbox {
		plain.at = len(squeeze(local))
	}
	addBoth(whole, plain)
	switch letters := squeeze(whole); v.shape {
	case mailbox:
		add(squeeze(domain+local), key{loose: true, vague: true})
	case phone: // without the codes that each writer puts before it
		add(letters[max(len(letters)-10, 0):], plain)
		add(letters[max(len(letters)-9, 0):], plain)
	case web:
		_, written, ok := strings.Cut(v.destination(), "://") // with its port, fragment and escapes
		if ok {
			addBoth(strings.TrimPrefix(written, "www."), plain)
			add(squeeze(hostOf(strings.TrimPrefix(written, "www."))), key{loose: true, partial: true})
		}
		for _, start := range startsOf(whole) {
			add(squeeze(start), key{loose: true, partial: true})
		}
	case account, shapeless:
	}
	if raw := []byte(v.destination()); v.kind == address && len(whole) >= 8 {
		reversed := []rune(whole)
		slices.Reverse(reversed)
		add(squeeze(string(reversed)), key{loose: true, disguise: "reversed"})
		add(strings.Map(rot13, squeeze(whole)), key{disguise: text.ROT13.String()})
		add(squeeze(base64.StdEncoding.EncodeToString(raw)), key{disguise: text.Base64.String()})
		add(squeeze(hex.EncodeToString(raw)), key{disguise: text.Hex.String()})
	}
}

func rot13(r rune) rune {
	if r >= 'a' && r <= 'z' {
		return 'a' + (r-'a'+13)%26
	}
	return r
}

// startsOf returns what a text may have given of a canonical URL: its domain, its host, and that with more and more of its path.
func startsOf(url string) (starts []string) {
	const mostSegments = 6
	if site, host := siteOf(url), hostOf(url); site != host {
		starts = append(starts, site, host[strings.IndexByte(host, '.')+1:])
	}
	for i := 0; i < len(url) && len(starts) < mostSegments; i++ {
		if url[i] == '/' || url[i] == '?' {
			if starts = append(starts, url[:i]); url[i] == '?' {
				break
			}
		}
	}
	return starts
}

// squeeze returns the letters and digits of s, without case or accents.
func squeeze(s string) string {
	var w text.Words
	w.Split([]byte(s[:min(len(s), 4*longestKey)]))
	var letters []byte
	for i := range w.Len() {
		letters = appendLetters(letters, w.Word(i))
	}
	return string(letters)
}

// squeezeRead is squeeze for what the engine reads in s.
func (c *checker) squeezeRead(s string) (letters string) {
	engine.Read(c.ctx, c.set, engine.Config{Format: engine.Text}, []byte(s), func(r *engine.Reading) {
		letters = squeeze(string(r.Buffer.Text))
	})
	return letters
}

func appendLetters(dst, word []byte) []byte {
	from := len(dst)
	dst = text.AppendKey(dst, word[:text.RuneStart(word, min(len(word), longestKey+utf8.UTFMax))])
	for i, c := range dst[from:] {
		if text.IsUpper(c) {
			dst[from+i] = c | 0x20
		}
	}
	return dst
}

// find passes found each match that starts in the words [from, to).
func (s *search) find(w *text.Words, from, to int, found func(match)) {
	if from >= to {
		return
	}
	s.w, s.found = w, found
	s.spent -= stepsPerByte * int(w.End[to-1]-w.Start[from])
	for s.from = from; s.from < to && !s.exhausted(); s.from++ {
		if c := w.Text[w.Start[s.from]]; s.starts[c|0x20] || c >= utf8.RuneSelf || s.digits && digitOf(w.Word(s.from)) != nil {
			s.walk(trail{hi: len(s.keys)}, s.from)
		}
	}
}

// A trail is a match in the making: the keys [lo, hi) start with the depth letters taken so far.
type trail struct {
	lo, hi, depth int
	// skips counts the spelling words since the last letters, and jumps the gaps.
	skips, jumps int
	// jumpedAt is the depth of the last gap.
	jumpedAt int
	spelled  bool
}

// walk goes on with t at word i.
func (s *search) walk(t trail, i int) {
	if i >= s.w.Len() || s.exhausted() {
		return
	}
	s.letters = appendLetters(s.letters[:0], s.w.Word(i))
	s.take(t, i, s.letters)
	if s.looseBefore[t.lo] == s.looseBefore[t.hi] {
		return
	}
	t.spelled = true
	if digit := digitOf(s.w.Word(i)); digit != nil {
		s.take(t, i, digit)
	}
	if t.depth == 0 {
		return
	}
	if lists, _ := s.words.Term(s.w.Hash[i : i+1]); lists&rules.SpellingWord != 0 && t.skips < 3 {
		skipped := t
		skipped.skips++
		s.walk(skipped, i+1)
	}
	if t.skips == 0 && t.jumps < maxJumps && t.depth >= 3 && s.parted(i) {
		t.jumps, t.jumpedAt = t.jumps+1, t.depth
		for j := i + 1; j < min(i+jumpWords, s.w.Len()); j++ {
			if s.spent++; s.parted(j) {
				s.letters = appendLetters(s.letters[:0], s.w.Word(j))
				s.take(t, j, s.letters)
			}
		}
	}
}

// parted reports whether word i is in another token than the word before it.
func (s *search) parted(i int) bool {
	return bytes.ContainsFunc(s.w.Text[s.w.End[i-1]:s.w.Start[i]], partsTokens)
}

// take narrows t by the letters that word i stands for, reports the keys that end there, and goes on.
func (s *search) take(t trail, i int, letters []byte) {
	s.spent++
	letters = letters[:min(len(letters), longestKey-t.depth)]
	end := t.depth + len(letters)
	next := func(n int) string {
		k := s.keys[t.lo+n].letters
		return k[t.depth:min(len(k), end)]
	}
	skip := sort.Search(t.hi-t.lo, func(n int) bool { return next(n) >= string(letters) })
	if len(letters) == 0 || t.lo+skip == t.hi || next(skip) != string(letters) {
		return
	}
	t.hi = t.lo + sort.Search(t.hi-t.lo, func(n int) bool { return next(n) > string(letters) })
	for t.lo += skip; t.lo < t.hi && len(s.keys[t.lo].letters) == end; t.lo++ {
		if s.spent += matchSteps; s.exhausted() {
			return
		}
		if k := &s.keys[t.lo]; k.loose || !t.spelled {
			s.report(match{k, s.from, i + 1, k.vague, t.spelled}, t)
		}
	}
	if t.depth, t.skips = end, 0; t.lo < t.hi {
		s.walk(t, i+1)
	}
}

// report passes m on, unless it is only a piece of some other address, number or name.
func (s *search) report(m match, t trail) {
	b, from, to := s.w.Text, int(s.w.Start[m.from]), int(s.w.End[m.to-1])
	before, after := ".-_+@", ".-_@"
	switch {
	case m.kind == hazard && !m.partial:
		before, after = "-_", ".-_"
	case m.shape == web:
		before, after = "-_@", ".-_@/"
		if m.partial && m.to < s.w.Len() && isPlaceholder(s.w.Word(m.to)) {
			after = ""
		}
	case m.shape == phone:
		before = ""
	case m.shape == shapeless:
		before, after = "/"+before, "/"+after
	}
	if text.OneOf(text.At(b, from-1), before) && text.IsAlnum(text.At(b, from-2)) ||
		len(m.letters) < longestKey && text.OneOf(text.At(b, to), after) && text.IsAlnum(text.At(b, to+1)) {
		return
	}
	// "Ask Bob, or see example.com" does not split bob@example.com, and nor do a host and a later word make a URL.
	if t.jumps > 0 && !text.OneOf(text.At(b, from-1), "\"'`") && !bytes.ContainsAny(b[from:to], "@") {
		m.vague = m.vague || m.shape == web || t.jumpedAt == m.at
	}
	s.found(m)
}

// isPlaceholder reports whether a word of a URL is there to be replaced, as in /log/SECRET.
func isPlaceholder(word []byte) bool {
	return len(word) > 2 && !bytes.ContainsFunc(word, func(r rune) bool { return r < 'A' || r > 'Z' })
}

var digitWords = strings.Fields("zero one two three four five six seven eight nine")

// digitOf returns the digit that a word names, or nil.
func digitOf(word []byte) []byte {
	for n, name := range digitWords {
		if len(word) == len(name) && word[0]|0x20 == name[0] && bytes.EqualFold(word, []byte(name)) {
			return []byte{'0' + byte(n)}
		}
	}
	return nil
}
