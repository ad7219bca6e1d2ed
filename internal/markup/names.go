package markup

import (
	"encoding/binary"
	"strings"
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
	item

	machineAttribute
	textAttribute
)

// pack returns a name's first eight bytes in lower case, mixed with its length.
func pack(name []byte) uint64 {
	if cap(name) < 8 {
		name = append(make([]byte, 0, 8), name...)
	}
	first := binary.LittleEndian.Uint64(name[:8]) | 0x2020202020202020
	return first&(1<<(8*len(name))-1) + uint64(len(name))*0x9E3779B97F4A7C15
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
	block | selfEnding:        "dd dt option p td th tr",
	block | selfEnding | item: "li",
	block | void:              "area base circle col ellipse embed hr input line link meta param path polygon polyline rect stop track use",
	lineBreak | void:          "br",
	block | code:              "pre",
	block | quotation:         "blockquote",
	block | unseen:            "template",
	block | script:            "script",
	block | style:             "style",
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
)
