package document

import (
	"cmp"
	"fmt"
	"slices"
)

// deck is what slides share.
type deck struct {
	slide  box
	scenes map[string]scene // of masters and layouts, by member
}

// A scene is what lies behind the text of a slide.
type scene struct {
	paper  colour
	canvas canvas
}

// readTitles reads the list of sheets in a workbook, or of slides in a presentation.
func (o *office) readTitles(m member, c *cursor) func(event) {
	targets, n := map[string]string{}, 0
	for _, l := range o.links[m.key()] {
		targets[l.id] = l.target
	}
	return func(e event) {
		if el := c.up(0); e == opened && (el.name == "sheet" || el.name == "sldId") && o.hold(256) {
			var target string
			for _, a := range el.attrs {
				if a.Name.Local == "id" && a.Name.Space != "" {
					target = targets[a.Value]
				}
			}
			_, seen := o.titles[target]
			switch n++; {
			case el.name == "sheet":
				o.titles[target] = title{"sheet " + el.attr("name"), n, el.attr("state") == "hidden" || el.attr("state") == "veryHidden"}
				o.part("names", Metadata).line([]byte(el.attr("name")), false)
			case !seen:
				o.titles[target] = title{name: fmt.Sprint("slide ", n), order: 2 * n}
				o.titles[o.linked(target, "notesSlide")] = title{name: fmt.Sprint("slide ", n, " notes"), order: 2*n + 1}
			}
		} else if e == opened && el.name == "sldSz" {
			o.slide.x1, _ = el.number("cx")
			o.slide.y1, _ = el.number("cy")
		}
		o.flow(c, e)
	}
}

// readTheme keeps the colours of the first theme.
func (o *office) readTheme(_ member, c *cursor) func(event) {
	return func(e event) {
		if slot := c.up(1).name; e == opened && c.up(2).name == "clrScheme" && o.theme[slot] == 0 && len(o.theme) < 64 {
			o.theme[slot] = o.drawingColour(c.up(0))
			if alias := themeAliases[slot]; alias != "" {
				o.theme[alias] = o.theme[slot]
			}
		}
		o.flow(c, e)
	}
}

var themeAliases = map[string]string{"lt1": "bg1", "dk1": "tx1", "lt2": "bg2", "dk2": "tx2"}

func (o *office) drawingColour(el *element) colour {
	value := el.attr("val")
	return cmp.Or(parseColour(el.attr("lastClr")), parseColour(value), o.theme[value], namedColours[value], varied)
}

// readDrawing reads DrawingML: slides with their layouts and notes, charts, diagrams and shapes.
func (o *office) readDrawing(m member, c *cursor) func(event) {
	s := o.scenes[cmp.Or(o.linked(m.key(), "slideLayout"), o.linked(m.key(), "slideMaster"))]
	if m.root == "sldMaster" {
		s = scene{}
		o.mapColours(m)
	}
	s.canvas = slices.Clip(s.canvas)
	return func(e event) {
		el := c.up(0)
		switch {
		case e == opened:
			o.openDrawing(c, &s)
		case e != closed:
		case el.name == "pic", el.name == "sp" && el.fill != 0 && el.fill != unfilled:
			s.canvas.paint(cmp.Or(el.place, everywhere), cmp.Or(el.fill&^unfilled, varied))
		case el.name == "sldMaster" || el.name == "sldLayout":
			o.hold(64 * len(s.canvas))
			o.scenes[m.key()] = s
		}
		o.flow(c, e)
	}
}

// mapColours reads which of the theme's colours a master uses for text and paper. That follows their first use.
func (o *office) mapColours(m member) {
	var c cursor
	for e := range o.walk(&c, m.data, inherited{}) {
		if el := c.up(0); e == opened && el.name == "clrMap" {
			for _, alias := range themeAliases {
				o.theme[alias] = o.theme[el.attr(alias)]
			}
		}
	}
}

// unfilled is the fill of a shape that says that it has none.
const unfilled = varied << 1

func (o *office) openDrawing(c *cursor, s *scene) {
	el := c.up(0)
	switch el.name {
	case "sld":
		el.gone = isFalse(el.attr("show"))
	case "cNvPr":
		c.up(2).gone = c.up(2).gone || isTrue(el.attr("hidden"))
	case "off", "ext":
		// The shapes of a group have coordinates of its own.
		if shape := c.up(3); c.up(1).name == "xfrm" && c.up(4).name == "spTree" {
			x, _ := el.number("x")
			y, _ := el.number("y")
			width, _ := el.number("cx")
			height, _ := el.number("cy")
			p := &shape.place
			*p = box{p.x0 + x, p.y0 + y, p.x1 + x + width, p.y1 + y + height}
			shape.gone = shape.gone || el.name == "ext" && c.up(6).name != "notes" && o.slide != (box{}) && !p.meets(o.slide)
		}
	case "fillRef":
		if shape := c.up(2); shape.fill == 0 && el.attr("idx") != "0" {
			shape.fill = varied
		}
	case "txBody", "rich":
		shape := c.up(1)
		el.paper = cmp.Or(shape.fill&^unfilled, s.canvas.under(shape.place), s.paper, white)
		if shape.name != "sp" { // A cell's fill follows its text.
			el.paper = varied
		}
	case "rPr", "defRPr":
		if hundredths, ok := el.number("sz"); ok {
			runOf(c, 0).setSize(hundredths / 100)
		}
	case "noFill":
		paint(c, 1, s, unfilled)
	case "gradFill", "blipFill", "pattFill", "grpFill":
		paint(c, 1, s, varied)
	case "srgbClr", "schemeClr", "sysClr", "prstClr", "scrgbClr", "hslClr":
		if c.up(1).name == "bgRef" {
			s.paper = o.drawingColour(el)
		} else if c.up(1).name == "solidFill" {
			paint(c, 2, s, o.drawingColour(el))
		}
	case "alpha", "lumMod", "lumOff", "tint", "shade":
		if c.up(2).name != "solidFill" {
			break
		}
		if amount := el.index("val", 0); el.name == "alpha" && amount < 10_000 {
			paint(c, 3, s, unfilled)
		} else if amount < 90_000 {
			paint(c, 3, s, varied)
		}
	}
}

// runOf returns what the run properties so many levels up apply to.
func runOf(c *cursor, level int) *element {
	switch owner := c.up(level + 1); {
	case c.up(level).name == "rPr":
		return owner
	case owner.name == "pPr":
		return c.within("p")
	case owner.name == "lvl1pPr":
		return c.within("txBody")
	}
	return c.within()
}

// paint gives a colour to whatever has the properties so many levels up.
func paint(c *cursor, level int, s *scene, fill colour) {
	switch c.up(level).name {
	case "rPr", "defRPr":
		run := runOf(c, level)
		run.ink, run.vanish = fill, flagIf(fill == unfilled)
	case "spPr":
		c.up(level + 1).fill = fill
	case "bgPr":
		s.paper = fill &^ unfilled
	}
}
