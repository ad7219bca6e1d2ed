package document

import "cmp"

// defaultStyle stands for the document's defaults and its default paragraph style. No id has a NUL.
const defaultStyle = "\x00"

var wordThemeNames = map[string]string{"background1": "lt1", "light1": "lt1", "text1": "dk1", "dark1": "dk1"}

// wordAsides are the parts that Word 2003 keeps inside the body.
var wordAsides = map[string]string{"hdr": "headers", "ftr": "footers", "footnote": "footnotes", "endnote": "endnotes", "Word.Comment": "comments"}

// readWord reads WordprocessingML: styles, the body, headers, notes and comments.
func (o *office) readWord(_ member, c *cursor) func(event) {
	defining := &style{}
	return func(e event) {
		el := c.up(0)
		if e == opened {
			name := el.name
			if name == "annotation" { // Word 2003 has one element for all of them.
				name = el.attr("type")
			}
			if aside := wordAsides[name]; aside != "" {
				el.out, el.inCell = o.part(aside, Content), false
			}
			switch name {
			case "docDefaults":
				defining = &style{}
				o.styles[defaultStyle] = defining
			case "style":
				defining = &style{}
				if o.hold(128) && el.attr("styleId") != "" {
					o.styles[el.attr("styleId")] = defining
				}
				if all := o.styles[defaultStyle]; all != nil && isTrue(el.attr("default")) && el.attr("type") == "paragraph" {
					o.styles[defaultStyle+"p"], defining.parent = defining, defaultStyle
				}
			case "basedOn":
				defining.parent = el.attr("val")
			case "background":
				c.up(1).paper = cmp.Or(parseColour(el.attr("color")), varied)
			case "body", "hdr", "ftr", "footnotes", "endnotes", "comments":
				el.apply(o.styles.lookOf(defaultStyle))
				el.apply(o.styles.lookOf(defaultStyle + "p"))
			case "del", "moveFrom", "Word.Deletion": // Kept apart, since it would break the phrase that replaced it.
				el.out, el.gone = o.part("deleted text", Content), true
			case "txbxContent":
				el.paper, el.inCell = varied, false
				if el.out.Role == Content {
					el.out = o.part("text boxes", Content)
				}
			case "DocumentProperties", "CustomDocumentProperties":
				el.out = o.part("properties", Metadata)
			case "noBreakHyphen":
				el.out.write([]byte("-"), el.hides())
			case "fldChar":
				o.part("field codes", Metadata).separate(lineGap)
			default:
				o.wordProperty(c, defining)
			}
		}
		if deleted := o.named["deleted text"]; deleted != nil && el.out != deleted && (e == chars && el.name == "t" || e == closed && el.name == "p") {
			deleted.separate(spaceGap)
		}
		o.flow(c, e)
	}
}

// wordProperty applies an element, if it is a property, to the run, paragraph, cell, table or style that has it.
func (o *office) wordProperty(c *cursor, defining *style) {
	el, group, owner := c.up(0), c.up(1).name, c.up(2)
	if group != "rPr" && group != "pPr" && group != "tcPr" && group != "tblPr" {
		return
	}
	target := &owner.look
	switch owner.name {
	case "r", "p", "tc", "tbl":
	case "style", "rPrDefault":
		target = &defining.look
	case "tblStylePr": // Which rows it shades is not worked out.
		if el.name == "shd" {
			defining.paper = varied
		}
		return
	default:
		return
	}
	value := el.attr("val")
	switch el.name {
	case "rStyle", "pStyle", "tblStyle":
		target.apply(o.styles.lookOf(value))
	case "vanish":
		target.vanish = flagIf(!isFalse(value))
	case "color":
		target.ink = cmp.Or(parseColour(value), varied)
		if el.attr("themeShade") == "" && el.attr("themeTint") == "" {
			target.ink = cmp.Or(o.theme[wordThemeNames[el.attr("themeColor")]], target.ink)
		}
	case "sz":
		if halfPoints, ok := el.number("val"); ok {
			target.setSize(halfPoints / 2)
		}
	case "w": // A width, in percent.
		if percent, ok := el.number("val"); ok && percent <= 10 {
			target.vanish = on
		}
	case "shd":
		target.paper = cmp.Or(parseColour(el.attr("fill")), target.paper)
	case "highlight":
		if value != "none" {
			target.paper = cmp.Or(namedColours[value], varied)
		}
	}
}

var namedColours = map[string]colour{"white": white, "black": black, "yellow": known | 0xFFFF00}
