package document

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/document/pdfium"
)

// page is what the drawing of a page says about its text.
type page struct {
	*pdf
	handle int32
	bounds box
	canvas canvas
	texts  []drawnText
	// replaced are the marks that give other words for their text.
	replaced []int32
	picture  bool
	paths    int
}

// drawnText is one text object.
type drawnText struct {
	object int32
	box
	hidden bool
	// overlay is text in invisible mode on a picture, as OCR leaves it.
	overlay bool
}

// PDFium's kinds of page object.
const (
	textObject = iota + 1
	pathObject
	imageObject
	shadingObject
	formObject
)

func (p *pdf) readPage(index int) {
	pg := &page{pdf: p, handle: p.Call("FPDF_LoadPage", p.document, int32(index)), bounds: everywhere}
	if pg.handle == 0 {
		if p.Err == nil {
			p.unread(Join(p.file.path, pageName(index)), damaged("a page"))
		}
		return
	}
	if r, ok := p.Get("FPDF_GetPageBoundingBox", pg.handle, 1); ok {
		pg.bounds = box{r.Float(0), r.Float(3), r.Float(2), r.Float(1)}
	}
	for i := range p.Call("FPDFPage_CountObjects", pg.handle) {
		pg.draw(p.Call("FPDFPage_GetObject", pg.handle, i), matrix{1, 0, 0, 1, 0, 0}, 0)
	}
	text := pg.text(pg.hiddenObjects())
	p.addPage(index, text)
	const outlinedPage = 50 // paths, which may be letters
	if pg.picture || len(text.Text) == 0 && pg.paths > outlinedPage {
		p.pictures = append(p.pictures, index)
	}

	// Some programs extract the glyphs, and others the words that stand in for them.
	if len(pg.replaced) > 0 {
		for _, mark := range pg.replaced {
			p.Call("FPDFPageObjMark_RemoveParam", pg.texts[0].object, mark, p.String("ActualText"))
		}
		if drawn := pg.text(nil); !bytes.Equal(drawn.Text, text.Text) {
			drawn.name, drawn.Role = pageName(index)+" as drawn", Reread
			p.later = append(p.later, drawn)
		}
	}
	if pg.readAnnotations(index) {
		pg.readAppearances(index, text.Text)
	}
	p.Call("FPDF_ClosePage", pg.handle)
}

// A matrix is a PDF transformation.
type matrix [6]float64

// then returns m followed by n.
func (m matrix) then(n matrix) matrix {
	return matrix{
		m[0]*n[0] + m[1]*n[2], m[0]*n[1] + m[1]*n[3], m[2]*n[0] + m[3]*n[2], m[2]*n[1] + m[3]*n[3],
		m[4]*n[0] + m[5]*n[2] + n[4], m[4]*n[1] + m[5]*n[3] + n[5],
	}
}

func (pg *page) matrixOf(object int32) (m matrix) {
	r, _ := pg.Get("FPDFPageObj_GetMatrix", object, 1)
	for i := range m {
		m[i] = r.Float(i)
	}
	return m
}

func (pg *page) boxOf(object int32, m matrix) box {
	r, _ := pg.Get("FPDFPageObj_GetBounds", object, 4)
	a, b := matrix{4: r.Float(0), 5: r.Float(1)}.then(m), matrix{4: r.Float(2), 5: r.Float(3)}.then(m)
	return box{min(a[4], b[4]), min(a[5], b[5]), max(a[4], b[4]), max(a[5], b[5])}
}

// colourOf returns an object's colour, and its opacity from 0 to 255.
func (pg *page) colourOf(getter string, object int32) (colour, uint32) {
	if r, ok := pg.Get(getter, object, 4); ok {
		return known | colour(r[0]<<16|r[1]<<8|r[2]), r[3]
	}
	return varied, 255
}

// draw follows an object, whose form is placed by m.
func (pg *page) draw(object int32, m matrix, depth int) {
	switch pg.Call("FPDFPageObj_GetType", object) {
	case textObject:
		pg.drawText(object, m)
	case pathObject:
		pg.drawPath(object, m)
	case imageObject:
		pg.picture = true
		fallthrough
	case shadingObject:
		pg.canvas.paint(pg.boxOf(object, m), varied)
	case formObject:
		m = pg.matrixOf(object).then(m)
		for i := range pg.Call("FPDFFormObj_CountObjects", object) {
			if depth < maxNesting {
				pg.draw(pg.Call("FPDFFormObj_GetObject", object, i), m, depth+1)
			}
		}
	}
}

func (pg *page) drawPath(object int32, m matrix) {
	const rectangle, nearest = 5, 256 // segments; text objects that a path is compared with
	pg.paths++
	if mode, _ := pg.Get("FPDFPath_GetDrawMode", object, 2); mode[0] == 0 {
		return
	}
	b := pg.boxOf(object, m)
	fill, opacity := pg.colourOf("FPDFPageObj_GetFillColor", object)
	if opacity == 0 || b.x1-b.x0 < smallestSize || b.y1-b.y0 < smallestSize {
		return
	}
	if pg.Call("FPDFPageObj_HasTransparency", object) != 0 {
		fill = varied
	}
	pg.canvas.paint(b, fill)
	// The box of a clipped or curved path is more than it paints.
	if fill != varied && pg.Call("FPDFPath_CountSegments", object) <= rectangle && pg.Call("FPDFClipPath_CountPaths", pg.Call("FPDFPageObj_GetClipPath", object)) <= 0 {
		for i := max(len(pg.texts)-nearest, 0); i < len(pg.texts); i++ {
			t := &pg.texts[i]
			t.hidden = t.hidden || b.holds(t.x0, t.y0) && b.holds(t.x1, t.y1)
		}
	}
}

func (pg *page) drawText(object int32, m matrix) {
	const stroke, fillAndStroke, invisible, clipOnly, faintest = 1, 2, 3, 7, 16
	t := drawnText{object: object, box: pg.boxOf(object, m)}
	r, _ := pg.Get("FPDFTextObj_GetFontSize", object, 1)
	own := pg.matrixOf(object)
	all, size := own.then(m), math.Abs(r.Float(0))
	width, height := size*math.Hypot(all[0], all[1]), size*math.Hypot(all[2], all[3])
	// The glyphs of a Type 3 font have a scale of their own, so the box has a say.
	tiny := height < smallestSize && min(t.x1-t.x0, t.y1-t.y0) < smallestSize || width < height/8
	if size*math.Hypot(own[0], own[1]) < 0.1 && t.x1-t.x0 < 1 {
		// PDFium leaves text without width out of a page's text, and other readers do not.
		pg.Call("FPDFTextObj_SetFontSize", object, pdfium.Float(1))
		pg.Call("FPDFPageObj_SetMatrix", object, pg.copyFloats(1, 0, 0, 1, own[4], own[5]))
		tiny = true
	}

	paper := cmp.Or(pg.canvas.under(t.box), white)
	shows := func(getter string) bool {
		ink, opacity := pg.colourOf(getter, object)
		return opacity >= faintest && !ink.blends(paper)
	}
	seen := false
	switch mode := pg.Call("FPDFTextObj_GetTextRenderMode", object); {
	case mode == invisible || mode == clipOnly:
		t.overlay = paper == varied
	case mode%4 == stroke:
		seen = shows("FPDFPageObj_GetStrokeColor")
	default:
		seen = shows("FPDFPageObj_GetFillColor") || mode%4 == fillAndStroke && shows("FPDFPageObj_GetStrokeColor")
	}
	t.hidden = !seen || tiny || !t.meets(pg.bounds)
	pg.texts = append(pg.texts, t)

	for i := range pg.Call("FPDFPageObj_CountMarks", object) {
		mark := pg.Call("FPDFPageObj_GetMark", object, i)
		if pg.Call("FPDFPageObjMark_GetParamValueType", mark, pg.String("ActualText")) != 0 {
			pg.replaced = append(pg.replaced, mark)
		}
	}
}

func (p *pdf) copyFloats(values ...float64) int32 {
	var b []byte
	for _, v := range values {
		b = binary.LittleEndian.AppendUint32(b, math.Float32bits(float32(v)))
	}
	return p.Copy(b)
}

// hiddenObjects returns the text objects that are hidden. A scan whose only text is that of OCR hides nothing.
func (pg *page) hiddenObjects() map[int32]bool {
	hidden, scanned := map[int32]bool{}, true
	for _, t := range pg.texts {
		if t.hidden {
			hidden[t.object] = true
		}
		scanned = scanned && t.overlay
	}
	if scanned {
		return nil
	}
	return hidden
}

// text returns the page's text in PDFium's reading order.
func (pg *page) text(hidden map[int32]bool) *builder {
	const hyphen = 2 // at the end of a line
	b := pg.newBuilder(pg.file, "", Content)
	text := pg.Call("FPDFText_LoadPage", pg.handle)
	defer pg.Call("FPDFText_ClosePage", text)
	var word []byte
	isHidden, broken := false, 0 // broken is where a hyphen was taken out of word
	end := func(g gap) {
		b.write(mend(word, broken), isHidden)
		word, broken = word[:0], 0
		b.separate(g)
	}
	for i, n := int32(0), pg.Call("FPDFText_CountChars", text); i < n && pg.Err == nil; i++ {
		c := pg.Call("FPDFText_GetUnicode", text, i)
		if utf16.IsSurrogate(c) && i+1 < n {
			i++
			c = utf16.DecodeRune(c, pg.Call("FPDFText_GetUnicode", text, i))
		}
		switch {
		case c == '\r' || c == '\n':
			end(lineGap)
		case c == hyphen && pg.Call("FPDFText_IsHyphen", text, i) == 1:
			broken = len(word)
		case c == ' ' || c == '\t':
			end(spaceGap)
		case c != 0:
			if h := len(hidden) > 0 && hidden[pg.Call("FPDFText_GetTextObject", text, i)]; h != isHidden {
				end(noGap)
				isHidden = h
			}
			if c >= 0xFB00 && c < 0xFB00+int32(len(ligatures)) {
				word = append(word, ligatures[c-0xFB00]...)
			} else if c >= ' ' || unicode.IsSpace(c) {
				word = utf8.AppendRune(word, c)
			}
		}
	}
	end(noGap)
	return b
}

var ligatures = [...]string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}

// readAnnotations reads notes, links and form values. It reports whether any of them draws text of its own.
func (pg *page) readAnnotations(index int) (drawn bool) {
	const link, popup, attachment, widget, unseen = 2, 16, 17, 20, 1<<1 | 1<<5
	var links, named = pg.newBuilder(pg.file, pageName(index)+" links", Metadata), false
	for i := range pg.Call("FPDFPage_GetAnnotCount", pg.handle) {
		a := pg.Call("FPDFPage_GetAnnot", pg.handle, i)
		var values [][]byte
		for _, key := range []string{"Subj", "Contents", "RC", "TU"} {
			values = append(values, pg.wide("FPDFAnnot_GetStringValue", a, pg.String(key)))
		}
		kind := pg.Call("FPDFAnnot_GetSubtype", a)
		switch kind {
		case link:
			action := pg.Call("FPDFLink_GetAction", pg.Call("FPDFAnnot_GetLink", a))
			links.line(bytes.ToValidUTF8(bytes.TrimRight(pg.Bytes("FPDFAction_GetURIPath", pg.document, action), "\x00"), nil), false)
		case attachment:
			pg.attach(pg.Call("FPDFAnnot_GetFileAttachment", a))
		case widget:
			if pg.form == 0 { // Version 1 of the interface, with no callbacks.
				pg.form = pg.Call("FPDFDOC_InitFormFillEnvironment", pg.document, pg.Copy(append([]byte{1}, make([]byte, 255)...)))
			}
			values = append(values, pg.wide("FPDFAnnot_GetFormFieldValue", pg.form, a))
		}
		drawn = drawn || kind != popup && kind != link && pg.Call("FPDFAnnot_HasKey", a, pg.String("AP")) != 0
		for _, value := range values {
			if len(bytes.TrimSpace(value)) > 0 {
				pg.note(index, &named, value, pg.Call("FPDFAnnot_GetFlags", a)&unseen != 0)
			}
		}
		pg.Call("FPDFPage_CloseAnnot", a)
	}
	if len(links.Text) > 0 {
		pg.later = append(pg.later, links)
	}
	return drawn
}

func (pg *page) note(index int, named *bool, value []byte, hidden bool) {
	if pg.notes.separate(paragraphGap); !*named {
		pg.notes.section(pageName(index) + " annotations")
		*named = true
	}
	pg.notes.line(value, hidden)
}

// readAppearances reads what annotations draw, which need not be what they say, by merging them into the page.
func (pg *page) readAppearances(index int, text []byte) {
	const merged = 1
	if pg.Call("FPDFPage_Flatten", pg.handle, 0) != merged {
		return
	}
	pg.Call("FPDF_ClosePage", pg.handle)
	pg.handle = pg.Call("FPDF_LoadPage", pg.document, int32(index))
	seen := map[string]bool{}
	for line := range bytes.Lines(text) {
		seen[string(bytes.TrimSpace(line))] = true
	}
	b := pg.newBuilder(pg.file, pageName(index)+" with annotations", Metadata)
	for line := range bytes.Lines(pg.text(nil).Text) {
		if !seen[string(bytes.TrimSpace(line))] {
			b.line(line, false)
		}
	}
	pg.later = append(pg.later, b)
}
