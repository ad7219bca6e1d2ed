package document

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
)

func (o *office) readManifest(_ member, c *cursor) func(event) {
	return func(e event) {
		o.encrypted = o.encrypted || c.up(0).name == "encryption-data"
		o.flow(c, e)
	}
}

// openDocument is the state of one member of an OpenDocument file.
type openDocument struct {
	*office
	c        *cursor
	defining *style
	columns  []columns
	column   int
	slides   int
	canvas   canvas
	// A flat file leaves deleted text in its place, between marks that name one of these changes.
	deletions map[string]bool
	deleting  bool
}

// columns are those of a table up to end that share a look.
type columns struct {
	end int
	look
}

// readOpenDocument reads styles.xml or content.xml, of text, a spreadsheet or a presentation.
func (o *office) readOpenDocument(_ member, c *cursor) func(event) {
	d := &openDocument{office: o, c: c, defining: &style{}, deletions: map[string]bool{}}
	return func(e event) {
		switch el := c.up(0); e {
		case opened:
			d.define(el)
			d.place(el)
			d.route(el)
		case chars:
			switch {
			case el.inParagraph && d.deleting:
				d.part("deleted text", Content).write(c.text, true)
			case el.inParagraph:
				el.out.write(c.text, el.hides())
			case len(bytes.TrimSpace(c.text)) > 0:
				el.out.line(c.text, el.hides())
			}
		case closed:
			d.close(el)
		default:
		}
	}
}

// define reads an element if it is a style, or a style's properties.
func (d *openDocument) define(el *element) {
	if el.name == "style" || el.name == "default-style" || el.name == "page-layout" {
		if d.defining = (&style{parent: el.attr("parent-style-name")}); el.attr("name") != "" && d.hold(128) {
			d.styles[el.attr("name")] = d.defining
		}
	}
	if !strings.HasSuffix(el.name, "-properties") {
		return
	}
	s := d.defining
	s.paper = cmp.Or(parseColour(el.attr("background-color")), s.paper)
	switch el.attr("fill") {
	case "":
	case "none":
		s.paper = unfilled
	case "solid":
		s.paper = cmp.Or(parseColour(el.attr("fill-color")), varied)
	default:
		s.paper = varied
	}
	switch el.name {
	case "text-properties":
		s.ink = parseColour(el.attr("color"))
		if isTrue(el.attr("use-window-font-color")) {
			s.ink = varied
		}
		if points, ok := parseLength(el.attr("font-size")); ok {
			s.setSize(points)
		}
		if display := el.attr("display"); display != "" {
			s.vanish = flagIf(display == "none")
		}
		if el.attr("opacity") == "0%" && s.ink&known != 0 { // LibreOffice writes this for the automatic colour too.
			s.vanish = on
		}
	case "table-properties", "drawing-page-properties":
		s.gone = isFalse(el.attr("display")) || el.attr("visibility") == "hidden"
	case "page-layout-properties":
		width, _ := parseLength(el.attr("page-width"))
		height, _ := parseLength(el.attr("page-height"))
		d.slide = box{0, 0, max(d.slide.x1, width), max(d.slide.y1, height)}
	}
}

var pointsPer = map[string]float64{"pt": 1, "cm": 72 / 2.54, "mm": 7.2 / 2.54, "in": 72, "pc": 12}

// parseLength returns a length, such as 2.5cm, in points.
func parseLength(s string) (float64, bool) {
	if len(s) < 3 {
		return 0, false
	}
	unit := pointsPer[s[len(s)-2:]]
	n, err := strconv.ParseFloat(s[:len(s)-2], 64)
	return n * unit, err == nil && unit > 0
}

// place works out the look of an element.
func (d *openDocument) place(el *element) {
	own := d.styles.lookOf(el.attr("style-name"))
	collapsed := el.attr("visibility") == "collapse" || el.attr("visibility") == "filter"
	switch el.name {
	case "table":
		d.columns = d.columns[:0]
	case "table-column":
		all := columns{el.index("number-columns-repeated", 1), d.styles.lookOf(el.attr("default-cell-style-name"))}
		if n := len(d.columns); n > 0 {
			all.end += d.columns[n-1].end
		}
		if all.gone = collapsed; len(d.columns) < maxColumns {
			d.columns = append(d.columns, all)
		}
	case "table-row":
		d.column = 0
	case "table-cell", "covered-table-cell":
		if i := sort.Search(len(d.columns), func(i int) bool { return d.columns[i].end > d.column }); i < len(d.columns) {
			if own.gone = d.columns[i].gone; el.attr("style-name") == "" {
				own = d.columns[i].look
			}
		}
		d.column += el.index("number-columns-repeated", 1)
		own.gone = own.gone || el.name == "covered-table-cell"
	case "master-page", "page":
		master := d.scenes[el.attr("master-page-name")]
		own.paper, d.canvas = cmp.Or(own.paper&^unfilled, master.paper), slices.Clip(master.canvas)
	case "hidden-paragraph":
		d.c.within("p", "h").gone = !isFalse(el.attr("is-hidden"))
	}
	if x, ok := parseLength(el.attr("x")); ok && !el.inParagraph && !el.inCell {
		y, _ := parseLength(el.attr("y"))
		width, _ := parseLength(el.attr("width"))
		height, _ := parseLength(el.attr("height"))
		el.place, el.fill = box{x, y, x + width, y + height}, own.paper&^unfilled
		own.paper = cmp.Or(el.fill, d.canvas.under(el.place))
		own.gone = own.gone || d.c.up(1).name == "page" && d.slide != (box{}) && !el.place.meets(d.slide)
	}
	own.paper &^= unfilled
	own.gone = own.gone || collapsed || el.attr("display") == "none" && el.name != "table-of-content-source" || el.attr("display") == "condition"
	el.apply(own)
}

// route chooses the part that takes an element's text, and writes what the element itself stands for.
func (d *openDocument) route(el *element) {
	parent := d.c.up(1).name
	aside := func(name string, role Role) {
		el.out, el.inParagraph, el.inCell = d.part(name, role), false, false
		el.out.separate(paragraphGap)
	}
	switch el.name {
	case "body":
		aside("body", Content)
	case "table":
		if parent == "spreadsheet" {
			aside("sheet "+el.attr("name"), Content)
		}
	case "page":
		d.slides++
		aside(fmt.Sprint("slide ", d.slides), Content)
	case "notes":
		if parent == "page" {
			aside(fmt.Sprint("slide ", d.slides, " notes"), Content)
			d.canvas, el.paper = nil, white
		}
	case "master-page":
		aside("layouts", Metadata)
	case "header", "header-first", "header-left", "footer", "footer-first", "footer-left":
		if parent == "master-page" {
			aside(el.name[:len("header")]+"s", Content)
		}
	case "annotation":
		aside("comments", Content)
		el.look = look{}
	case "note":
		aside("footnotes", Content)
	case "title", "desc":
		if parent != "p" && parent != "span" && parent != "h" {
			aside("alt text", Content)
		}
	case "tracked-changes":
		aside("deleted text", Content)
		el.gone = true
	case "deletion":
		d.deletions[d.c.up(1).attr("id")] = d.hold(64)
	case "change-start", "change-end":
		if d.deletions[el.attr("change-id")] {
			d.deleting = el.name == "change-start"
			d.part("deleted text", Content).separate(spaceGap)
		}
	case "meta", "change-info", "creator", "date", "date-string":
		if !el.inParagraph {
			aside("properties", Metadata)
		}
	case "frame", "custom-shape":
		if el.inParagraph && el.out.Role == Content { // It would break its paragraph.
			aside("text boxes", Content)
		}
	case "image":
		d.c.up(1).fill = varied
	case "table-cell", "covered-table-cell":
		el.inCell = true
	case "p", "h":
		if d.c.up(1).children++; el.inCell && (d.c.up(1).children > 1 || !strings.HasSuffix(parent, "table-cell")) {
			el.out.separate(lineGap)
		}
		el.inParagraph = true
	case "s":
		el.out.separate(spaceGap)
	case "tab":
		el.out.separate(cellGap)
	case "line-break":
		el.out.separate(lineGap)
	case "hidden-text":
		el.gone = !isFalse(el.attr("is-hidden"))
		d.part("hidden text", Content).line([]byte(el.attr("string-value")), true)
	}
}

func (d *openDocument) close(el *element) {
	switch el.name {
	case "p", "h", "table":
		if !el.inCell {
			el.out.separate(paragraphGap)
		}
		if d.deleting {
			d.part("deleted text", Content).separate(paragraphGap)
		}
	case "table-cell", "covered-table-cell":
		el.out.separate(cellGap)
	case "table-row":
		el.out.separate(lineGap)
	case "master-page":
		d.hold(64 * len(d.canvas))
		d.scenes[el.attr("name")] = scene{el.paper, d.canvas}
	}
	if el.fill != 0 && el.place != (box{}) {
		d.canvas.paint(el.place, el.fill)
	}
}
