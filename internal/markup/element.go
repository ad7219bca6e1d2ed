package markup

import (
	"bytes"
	"strings"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// trait is a set of facts about an element's or attribute's name.
type trait uint16

const (
	inline trait = 1 << iota
	block
	lineBreak
	void
	selfEnding // closed by the next of its name
	code
	quotation
	unseen
	script
	style

	machineAttribute
	textAttribute
)

// pack returns a name's first eight bytes in lower case, mixed with its length.
func pack(name []byte) uint64 {
	var v uint64
	for _, c := range name[:min(len(name), 8)] {
		v = v<<8 | uint64(c|0x20)
	}
	return v ^ uint64(len(name))<<56
}

// names is an open-addressed table of the names that HTML and SVG define.
type names [512]struct {
	name   uint64
	traits trait
}

func (n *names) slot(name uint64) int {
	i := int(name * 0x9E3779B97F4A7C15 >> 55)
	for n[i].name != name && n[i].name != 0 {
		i = (i + 1) % len(n)
	}
	return i
}

func (n *names) get(name uint64) trait { return n[n.slot(name)].traits }

func namesOf(lists map[trait]string) *names {
	n := new(names)
	for traits, list := range lists {
		for word := range strings.FieldsSeq(list) {
			name := pack([]byte(word))
			slot := &n[n.slot(name)]
			slot.name, slot.traits = name, traits
		}
	}
	return n
}

var elements = namesOf(map[trait]string{
	inline: "a abbr b bdi bdo big cite data del dfn em font i ins label mark nobr rp rt ruby s small span strike strong sub sup " +
		"time tspan u var picture",
	inline | void:      "img wbr source",
	inline | code:      "code kbd samp tt",
	inline | quotation: "q",
	block: "address article aside audio body button canvas caption center colgroup defs details dialog div dl fieldset figcaption " +
		"figure footer form g h1 h2 h3 h4 h5 h6 head header hgroup html iframe legend main map menu nav noscript object ol optgroup " +
		"section select summary svg symbol table tbody textarea tfoot thead title ul video",
	block | selfEnding: "dd dt li option p td th tr",
	block | void:       "area base circle col ellipse embed hr input line link meta param path polygon polyline rect stop track use",
	lineBreak | void:   "br",
	block | code:       "pre",
	block | quotation:  "blockquote",
	block | unseen:     "template",
	block | script:     "script",
	block | style:      "style",
})

var attributeNames = namesOf(map[trait]string{
	textAttribute: "alt title placeholder value content label aria-label aria-description summary",
	machineAttribute: "class id href src srcset sizes style type name rel target width height lang dir role charset method action for " +
		"align valign border bgcolor color cellpadding cellspacing colspan rowspan tabindex media property itemprop itemtype itemscope " +
		"xmlns viewbox d fill stroke x y r cx cy transform loading async defer disabled checked selected required readonly hidden " +
		"crossorigin allowfullscreen frameborder scrolling autocomplete aria-hidden aria-expanded aria-haspopup face size nowrap",
})

var (
	className, idName, styleName = pack([]byte("class")), pack([]byte("id")), pack([]byte("style"))
	hiddenName, typeName         = pack([]byte("hidden")), pack([]byte("type"))

	paragraphName = pack([]byte("p"))

	nameBytes  = simd.SetFunc(func(c byte) bool { return text.IsAlnum(c) || text.OneOf(c, "-_:.@") })
	valueStops = simd.SetOf(" \t\r\n\f<>")
)

// parsedTag is a tag that has been read up to byte end.
type parsedTag struct {
	name                        uint64
	end                         int
	closing, selfClosed, hidden bool
	// wordy tags have names or short values that, together, might be a sentence.
	wordy bool
}

// tag reads the tag at byte i, which ends before byte limit.
func (t *Tags) tag(from, i, limit int) (next int, taken bool) {
	src := t.src.Text[:limit]
	tag, ok := t.parseTag(src, i)
	if !ok {
		if tag.end >= len(t.src.Text)-len(commentEnd) && t.wait(i) {
			return i, false
		}
		return max(min(tag.end, limit), i+1), false
	}
	if !t.Page && text.At(src, i-1) == '`' { // Markdown's inline code only mentions the tag
		return tag.end, false
	}
	traits := elements.get(tag.name)
	// A tag that HTML lacks, such as <system>, is text, unless it splits a word.
	asText := traits == 0 || tag.wordy
	splitsWord := text.IsAlpha(text.At(src, i-1)) && (text.IsLower(text.At(src, tag.end)) || !tag.closing && text.At(src, tag.end) == '<') ||
		t.afterTag && from == i && t.gap == seamGap && text.IsLower(text.At(src, tag.end))
	if asText && !splitsWord {
		t.text(from, tag.end, false)
	} else {
		t.text(from, i, true)
		t.afterTag = true
		switch {
		case traits&block != 0:
			t.gap = paragraphGap
		case traits&lineBreak != 0:
			t.gap = min(max(t.gap+1, lineGap), paragraphGap)
		default:
			t.gap = max(t.gap, seamGap)
		}
		ctx := t.context() | text.Attribute
		if tag.hidden {
			ctx |= text.Hidden
		}
		if asText {
			t.attributes = append(t.attributes[:0], [2]int{i, tag.end})
		}
		for _, value := range t.attributes {
			t.putAside(value[0], value[1], ctx&^(text.Code|text.Quoted))
		}
	}
	t.track(tag, traits)
	return tag.end, true
}

// track keeps the stack of open elements.
func (t *Tags) track(tag parsedTag, traits trait) {
	const deepestUnclosed = 16
	if n := len(t.open) - 1; n >= 0 && t.open[n].name == paragraphName && traits&(block|void|script|style|unseen) == block && !tag.closing {
		t.open = t.open[:n]
	}
	if tag.closing || traits&selfEnding != 0 {
		reach := deepestUnclosed
		if !tag.closing {
			reach = 1
		}
		for n := len(t.open) - 1; n >= max(len(t.open)-reach, 0); n-- {
			if t.open[n].name == tag.name {
				t.open = t.open[:n]
				break
			}
		}
	}
	if tag.closing || tag.selfClosed && (!tag.hidden || traits == 0) || traits&void != 0 || t.fence.length > 0 || traits == 0 && !tag.hidden {
		return
	}
	// Outside a page, a tag that is not closed is more likely a mention than markup, and a JSON string ends what it opens.
	if !t.Page && (tag.hidden && t.src.Origin(tag.end-1, tag.end).Ctx&text.String != 0 || traits&(code|unseen|script|style) != 0) && !t.closedInSight(tag) {
		return
	}
	if traits&(script|style) != 0 {
		if t.inComment {
			return
		}
		if t.raw = "</script"; traits&style != 0 {
			t.raw = "</style"
		}
	}
	e := element{name: tag.name}
	if n := len(t.open); n > 0 {
		e.ctx = t.open[n-1].ctx
	}
	if tag.hidden || traits&unseen != 0 {
		e.ctx |= text.Hidden
	}
	if traits&code != 0 {
		e.ctx |= text.Code
	}
	if traits&quotation != 0 {
		e.ctx |= text.Quoted
	}
	if len(t.open) < maxOpen {
		t.open = append(t.open, e)
	}
}

// closedInSight reports whether an end tag for tag comes soon. Text that runs out of sight may still have one.
func (t *Tags) closedInSight(tag parsedTag) bool {
	const sight, mostTags = 8 << 10, 64
	src := t.src.Text[:min(tag.end+sight, len(t.src.Text))]
	i := t.marks.Next(tag.end, len(src))
	for n := 0; i < len(src) && n < mostTags; i, n = t.marks.Next(i+1, len(src)), n+1 {
		end := i + 2
		for end < min(i+16, len(src)) && nameBytes.Has(src[end]) {
			end++
		}
		if text.At(src, i+1) == '/' && pack(src[i+2:end]) == tag.name {
			return true
		}
	}
	return !t.final || len(src) < len(t.src.Text) || i < len(src)
}

// parseTag reads the tag at src[i], and lists in t.attributes the values that could hold a phrase.
// If there is no tag, end is how far that took to see.
func (t *Tags) parseTag(src []byte, i int) (tag parsedTag, ok bool) {
	// A name or value shorter than this holds at most a word or two.
	const shortestPhrase, longestName = 14, 24
	t.attributes = t.attributes[:0]
	p := i + 1
	if tag.closing = text.At(src, p) == '/'; tag.closing {
		p++
	}
	if !text.IsAlpha(text.At(src, p)) {
		return parsedTag{end: p}, false
	}
	name := func() []byte {
		start := p
		for p < len(src) && nameBytes.Has(src[p]) {
			p++
		}
		return src[start:p]
	}
	blanks := func() {
		for p < len(src) && text.IsSpace(src[p]) {
			p++
		}
	}
	tag.name = pack(name())
	strangers := 0
	for blanks(); p < len(src); blanks() {
		switch src[p] {
		case '>':
			tag.end, tag.selfClosed, tag.wordy = p+1, src[p-1] == '/', strangers >= 2 || tag.closing && strangers > 0
			return tag, true
		case '/':
			p++
			continue
		}
		start := p
		attribute := name()
		if len(attribute) == 0 {
			break
		}
		key := pack(attribute)
		traits := attributeNames.get(key)
		if len(attribute) > longestName {
			t.attributes = append(t.attributes, [2]int{start, p})
		} else if traits == 0 && !bytes.ContainsAny(attribute, "-:") {
			strangers++
		}
		from, to := p, p
		if blanks(); text.At(src, p) == '=' {
			p++
			blanks()
			if from, to, p = value(src, p); p > len(src) {
				break
			}
		}
		if to-from >= shortestPhrase || to > from && traits&textAttribute != 0 {
			t.attributes = append(t.attributes, [2]int{from, to})
		}
		tag.hidden = tag.hidden || t.sheet.hides(key, src[from:to])
	}
	return parsedTag{end: p}, false
}

// value finds the attribute value at src[p:]. Next is past the end of src if its quote does not close.
func value(src []byte, p int) (from, to, next int) {
	if q := text.At(src, p); q == '"' || q == '\'' {
		n := bytes.IndexByte(src[p+1:], q)
		if n < 0 {
			return p, p, len(src) + 1
		}
		return p + 1, p + 1 + n, p + n + 2
	}
	to = p
	for to < len(src) && !valueStops.Has(src[to]) {
		to++
	}
	return p, to, to
}
