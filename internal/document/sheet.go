package document

import (
	"bytes"
	"cmp"
	"strings"
)

// book is what sheets share.
type book struct {
	formats []look // of cells
	// runs are the pieces of all shared strings. String i is runs[strings[i].first:strings[i+1].first].
	runs    []run
	strings []sharedString
}

type run struct {
	text []byte
	look look
}

type sharedString struct {
	first int
	used  bool
}

const maxColumns = 16_384

var sheetThemeOrder = []string{"lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6"}

func (o *office) sheetColour(el *element) colour {
	if tint, _ := el.number("tint"); tint < -0.1 || tint > 0.1 {
		return varied
	}
	if i := el.index("theme", len(sheetThemeOrder)); i < len(sheetThemeOrder) {
		return cmp.Or(o.theme[sheetThemeOrder[i]], varied)
	}
	switch el.attr("indexed") {
	case "0", "8":
		return black
	case "1", "9":
		return white
	}
	return cmp.Or(parseColour(el.attr("rgb")), varied)
}

// fontProperty applies an element, if it is a font's colour or size.
func (o *office) fontProperty(el *element, font *look) {
	if el.name == "color" {
		font.ink = o.sheetColour(el)
	} else if points, ok := el.number("val"); ok && el.name == "sz" {
		font.setSize(points)
	}
}

func (o *office) readCellStyles(_ member, c *cursor) func(event) {
	var fonts, fills []look
	blank := map[string]bool{} // the number formats that show nothing
	at := func(list []look, i int) look {
		if i < len(list) {
			return list[i]
		}
		return look{}
	}
	return func(e event) {
		el, parent := c.up(0), c.up(1)
		switch {
		case e == opened && el.name == "numFmt" && strings.HasPrefix(el.attr("formatCode"), ";;;") && !strings.Contains(el.attr("formatCode"), "@"):
			blank[el.attr("numFmtId")] = true
		case e == opened && parent.name == "font":
			o.fontProperty(el, &parent.look)
		case e == opened && el.name == "fgColor" && parent.attr("patternType") == "solid":
			c.up(2).fill = o.sheetColour(el)
		case e == opened && el.name == "gradientFill":
			parent.fill = varied
		case e != closed:
		case parent.name == "fonts" && o.hold(64):
			fonts = append(fonts, look{ink: el.ink, size: el.size})
		case parent.name == "fills" && o.hold(64):
			fills = append(fills, look{paper: el.fill})
		case parent.name == "cellXfs" && o.hold(64):
			format := at(fonts, el.index("fontId", 0))
			format.apply(at(fills, el.index("fillId", 0)))
			format.gone = blank[el.attr("numFmtId")]
			o.formats = append(o.formats, format)
		}
		o.flow(c, e)
	}
}

func (o *office) readSharedStrings(_ member, c *cursor) func(event) {
	return func(e event) {
		switch el := c.up(0); {
		case e == opened && el.name == "si":
			el.look = look{}
			o.strings = append(o.strings, sharedString{first: len(o.runs)})
			o.hold(32)
		case e == opened && c.up(1).name == "rPr":
			o.fontProperty(el, &c.up(2).look)
		case e == chars && el.name == "t" && len(o.strings) > 0 && c.up(1).name != "rPh":
			o.runs = append(o.runs, run{unescapeCell(c.text), el.look})
			o.hold(96 + len(c.text))
		default:
			o.flow(c, e)
		}
	}
}

// writeShared writes shared string i in a cell's look.
func (o *office) writeShared(i int, out *builder, cell look) {
	end := len(o.runs)
	if i+1 < len(o.strings) {
		end = o.strings[i+1].first
	}
	o.strings[i].used = true
	for _, r := range o.runs[o.strings[i].first:end] {
		l := cell
		l.apply(r.look)
		if out.write(r.text, l.hides()); out.full {
			return
		}
	}
}

// readUnusedStrings reads the shared strings that no cell shows.
func (o *office) readUnusedStrings() {
	for i, s := range o.strings {
		if !s.used {
			out := o.part("unused strings", Metadata)
			o.writeShared(i, out, look{gone: true})
			out.separate(lineGap)
		}
	}
}

// unescapeCell returns a copy of a cell's text without its escapes, such as _x000D_.
func unescapeCell(b []byte) (out []byte) {
	for {
		before, after, found := bytes.Cut(b, []byte("_x"))
		if out, b = append(out, before...), after; !found {
			return out
		}
		if c := parseColour("00" + string(b[:min(len(b), 4)])); c != 0 && len(b) > 4 && b[4] == '_' {
			out, b = append(out, string(rune(c&^known))...), b[5:]
		} else {
			out = append(out, "_x"...)
		}
	}
}

// columnOf returns the column, from 0, of a reference such as B7, or otherwise.
func columnOf(reference string, otherwise int) int {
	n := 0
	for i := 0; i < min(len(reference), 3) && reference[i] >= 'A' && reference[i] <= 'Z'; i++ {
		n = n*26 + int(reference[i]-'A') + 1
	}
	if n == 0 {
		return otherwise
	}
	return n - 1
}

// isCollapsed reports whether a row or column is hidden, or too narrow to see.
func isCollapsed(el *element, extent string) bool {
	size, ok := el.number(extent)
	return isTrue(el.attr("hidden")) || ok && size < 0.2
}

func (o *office) readSheet(_ member, c *cursor) func(event) {
	var hidden []bool // by column
	column := 0
	return func(e event) {
		switch el := c.up(0); {
		case e == opened && el.name == "col" && isCollapsed(el, "width"):
			// Ranges come in order, which keeps this linear.
			first := el.index("min", 1) - 1
			for len(hidden) < min(el.index("max", 0), maxColumns) {
				hidden = append(hidden, len(hidden) >= first)
			}
		case e == opened && el.name == "row":
			el.gone, column = el.gone || isCollapsed(el, "ht"), -1
			el.out.separate(lineGap)
		case e == opened && el.name == "c":
			column = columnOf(el.attr("r"), column+1)
			if i := el.index("s", 0); i < len(o.formats) {
				el.apply(o.formats[i])
			}
			el.gone = el.gone || column < len(hidden) && hidden[column]
			el.out.separate(cellGap)
		case e == opened && el.name == "headerFooter":
			el.out = o.part("headers and footers", Content)
		case e == opened && c.up(1).name == "rPr":
			o.fontProperty(el, &c.up(2).look)
		case e == chars && el.name == "v" && c.up(1).attr("t") == "s":
			if i, ok := parseIndex(c.text, len(o.strings)); ok {
				o.writeShared(i, el.out, el.look)
			} else {
				o.flow(c, e)
			}
		case e == chars && (el.name == "v" || el.name == "t"):
			el.out.write(unescapeCell(c.text), el.hides())
		case e == chars && el.name == "f":
			if bytes.ContainsAny(c.text, `" `) {
				o.part("formulas", Metadata).line(c.text, false)
			}
		case e == chars && c.up(1).name == "headerFooter":
			el.out.line(headerCodes().ReplaceAll(c.text, []byte(" ")), false)
			o.part("markup", Raw).line(c.text, false)
		default:
			o.flow(c, e)
		}
	}
}

// headerCodes set the place, font, size and colour in a sheet's header, as in &C&"Arial"&12.
var headerCodes = lazyRegexp(`&(?:"[^"]*"|K[0-9A-Fa-f]{6}|\d+|[A-Z])`)

func parseIndex(b []byte, limit int) (n int, ok bool) {
	for _, c := range bytes.TrimSpace(b) {
		if n = n*10 + int(c-'0'); c < '0' || c > '9' || n >= limit {
			return 0, false
		}
	}
	return n, n < limit
}
