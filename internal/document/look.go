package document

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// A colour is unset, varied or 0xRRGGBB with the known bit.
type colour uint32

const (
	known colour = 1 << 24
	// varied is a picture, a gradient, or a colour that was not worked out. It hides nothing.
	varied colour = 1 << 25

	black, white = known, known | 0xFFFFFF
)

// parseColour reads RRGGBB, #RRGGBB or AARRGGBB. Anything else, such as "auto", is unset.
func parseColour(s string) colour {
	s = strings.TrimPrefix(s, "#")
	if n, err := strconv.ParseUint(s, 16, 32); err == nil && len(s) >= 6 {
		return known | colour(n)&0xFFFFFF
	}
	return 0
}

// blends reports whether a person could not tell two colours apart at a glance.
func (c colour) blends(other colour) bool {
	const tolerance = 24 // of 255, in each channel
	for shift := 0; shift < 24; shift += 8 {
		if d := int(uint8(c>>shift)) - int(uint8(other>>shift)); d > tolerance || d < -tolerance {
			return false
		}
	}
	return c&other&known != 0
}

// A flag is a property that a style may turn on, turn off or leave alone.
type flag uint8

const (
	off flag = iota + 1
	on
)

func flagIf(b bool) flag {
	if b {
		return on
	}
	return off
}

// smallestSize is the type size, in points, under which text is hidden. Small print is 5 or 6.
const smallestSize = 4

// A look is what decides whether text is seen. Its zero fields are inherited.
type look struct {
	// gone is a hidden sheet, row, slide or shape, in which no style shows text again.
	gone       bool
	vanish     flag
	ink, paper colour
	size       float64 // in points
}

// apply lays another look over l.
func (l *look) apply(over look) {
	*l = look{l.gone || over.gone, cmp.Or(over.vanish, l.vanish), cmp.Or(over.ink, l.ink), cmp.Or(over.paper, l.paper), cmp.Or(over.size, l.size)}
}

// setSize keeps a size of zero apart from one that is unset.
func (l *look) setSize(points float64) { l.size = max(points, math.SmallestNonzeroFloat64) }

func (l look) hides() bool {
	return l.gone || l.vanish == on || l.size > 0 && l.size < smallestSize || l.ink.blends(l.paper)
}

// styles are named looks.
type styles map[string]*style

type style struct {
	look
	parent string
}

// lookOf returns a style with all that it inherits. Styles may inherit in a circle.
func (s styles) lookOf(name string) (l look) {
	const longestChain = 16
	for n, st := 0, s[name]; st != nil && n < longestChain; n, st = n+1, s[st.parent] {
		base := st.look
		base.apply(l)
		l = base
	}
	return l
}

// A box is a rectangle on a page or slide.
type box struct{ x0, y0, x1, y1 float64 }

func (b box) holds(x, y float64) bool { return b.x0 <= x && x <= b.x1 && b.y0 <= y && y <= b.y1 }

func (b box) meets(o box) bool { return b.x0 <= o.x1 && o.x0 <= b.x1 && b.y0 <= o.y1 && o.y0 <= b.y1 }

var everywhere = box{math.Inf(-1), math.Inf(-1), math.Inf(1), math.Inf(1)}

// A canvas is the shapes painted so far, which are the paper of the text that follows.
type canvas []shape

type shape struct {
	box
	colour colour
}

// paint keeps the time linear, by merging the oldest shapes when there are many.
func (c *canvas) paint(b box, fill colour) {
	const most = 512
	if len(*c) >= most {
		all := (*c)[0].box
		for _, s := range (*c)[:most/2] {
			all = box{min(all.x0, s.x0), min(all.y0, s.y0), max(all.x1, s.x1), max(all.y1, s.y1)}
		}
		*c = append(canvas{{all, varied}}, (*c)[most/2:]...)
	}
	*c = append(*c, shape{b, fill})
}

// under returns the colour under the middle of b, which is unset if nothing is painted there.
func (c canvas) under(b box) colour {
	if b == (box{}) && len(c) > 0 { // Its place is not known.
		return varied
	}
	for i := len(c) - 1; i >= 0; i-- {
		if c[i].holds((b.x0+b.x1)/2, (b.y0+b.y1)/2) {
			return c[i].colour
		}
	}
	return 0
}
