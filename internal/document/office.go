package document

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// An office file is a zip of XML members. Each is known by its root element, and each is read:
// text that no vocabulary places goes to a part named after its member, and long attributes to "markup".

func isOffice(archive *zip.Reader) bool {
	var links *zip.File
	for _, f := range archive.File {
		if f.Name == "_rels/.rels" {
			links = f // Of several, programs take the last.
		}
	}
	has := func(name string) bool {
		return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.EqualFold(f.Name, name) })
	}
	return has("[Content_Types].xml") && slices.ContainsFunc(archive.File, func(f *zip.File) bool {
		return hasPrefixFold([]byte(f.Name), "word/", "xl/", "ppt/", "visio/") || f == links && leadsToOffice(f)
	}) || has("content.xml") && (has("mimetype") || has("META-INF/manifest.xml"))
}

// leadsToOffice reports whether a package's first links may name an office document, which can then be in any folder.
func leadsToOffice(links *zip.File) bool {
	in, err := links.Open()
	if err != nil {
		return false
	}
	defer in.Close()
	var head [4 << 10]byte
	n, _ := io.ReadFull(in, head[:])
	return n == len(head) || bytes.Contains(head[:n], []byte("/officeDocument"))
}

// office is a file of Word, Excel or PowerPoint, or their OpenDocument kin.
type office struct {
	*reader
	file  file
	parts []*builder
	named map[string]*builder
	// carried are the files inside that are not XML of the package's own.
	carried []file

	links   map[string][]link // by the member that has them
	titles  map[string]title  // of sheets and slides, by member
	theme   map[string]colour
	authors map[string]string // of comments, by id
	styles  styles
	book
	deck
	encrypted, flat bool
}

// A link is a relationship to another member.
type link struct{ id, kind, target string }

// A title is the name and place that a workbook or presentation gives to a member.
type title struct {
	name   string
	order  int
	hidden bool
}

// A member is an XML file of the package.
type member struct {
	file
	root string
}

// key names a member as links do.
func (m member) key() string { return lower(path.Clean("/" + m.Name)) }

// A vocabulary says how to read the members that have some root element.
type vocabulary struct {
	// stage orders the members, so that each is read after those that it needs.
	stage int
	// part takes the text. If it is empty, the member's name is used, and the text is metadata.
	part string
	role Role
	read func(*office, member, *cursor) func(event)
}

const mainStage, lastStage = 5, 7

func vocabularyOf(root string) vocabulary {
	switch root {
	case "Relationships":
		return vocabulary{0, "", Metadata, (*office).readLinks}
	case "theme":
		return vocabulary{0, "", Metadata, (*office).readTheme}
	case "manifest":
		return vocabulary{0, "", Metadata, (*office).readManifest}
	case "styles":
		return vocabulary{1, "", Metadata, (*office).readWord}
	case "styleSheet":
		return vocabulary{1, "", Metadata, (*office).readCellStyles}
	case "workbook", "presentation":
		return vocabulary{1, "", Metadata, (*office).readTitles}
	case "cmAuthorLst", "authorLst", "personList":
		return vocabulary{1, "", Metadata, (*office).readAuthors}
	case "document-styles":
		return vocabulary{1, "", Metadata, (*office).readOpenDocument}
	case "sst":
		return vocabulary{2, "", Metadata, (*office).readSharedStrings}
	case "sldMaster":
		return vocabulary{2, "layouts", Metadata, (*office).readDrawing}
	case "sldLayout":
		return vocabulary{3, "layouts", Metadata, (*office).readDrawing}
	case "document", "wordDocument":
		return vocabulary{mainStage, "body", Content, (*office).readWord}
	case "document-content":
		return vocabulary{mainStage, "", Metadata, (*office).readOpenDocument}
	case "worksheet":
		return vocabulary{mainStage, "sheet", Content, (*office).readSheet}
	case "sld", "notes":
		return vocabulary{mainStage, "slide", Content, (*office).readDrawing}
	case "hdr":
		return vocabulary{6, "headers", Content, (*office).readWord}
	case "ftr":
		return vocabulary{6, "footers", Content, (*office).readWord}
	case "footnotes", "endnotes", "comments":
		return vocabulary{6, root, Content, (*office).readWord}
	case "cmLst", "ThreadedComments":
		return vocabulary{6, "comments", Content, (*office).readDrawing}
	case "chartSpace", "wsDr", "userShapes", "dataModel", "PageContents":
		return vocabulary{6, "drawings", Content, (*office).readDrawing}
	case "coreProperties", "Properties", "document-meta":
		return vocabulary{lastStage, "properties", Metadata, (*office).readOther}
	}
	return vocabulary{lastStage, "", Metadata, (*office).readOther}
}

func (r *reader) newOffice(f file) *office {
	return &office{
		reader: r, file: f, named: map[string]*builder{}, links: map[string][]link{}, titles: map[string]title{},
		theme: map[string]colour{}, authors: map[string]string{}, styles: styles{}, deck: deck{scenes: map[string]scene{}},
	}
}

func (r *reader) readOffice(f file, archive *zip.Reader) {
	o := r.newOffice(f)
	var members []member
	var others []*zip.File
	for _, entry := range archive.File {
		if !r.admit(f) {
			break
		}
		switch m, ok := o.unzipXML(entry); {
		case !ok:
			others = append(others, entry)
		case m.isCarried():
			o.carried = append(o.carried, m.file)
		default:
			members = append(members, m)
		}
	}
	o.readMembers(members)
	for _, entry := range others {
		if held := o.held; o.proceed() {
			o.readAttached(o.unzip(f, entry))
			o.release(held)
		}
	}
}

// readMembers yields the text of the XML members, and then that of the files that they carry.
func (o *office) readMembers(members []member) {
	byStage := func(a, b member) int {
		return cmp.Or(cmp.Compare(vocabularyOf(a.root).stage, vocabularyOf(b.root).stage), cmp.Compare(o.titles[a.key()].order, o.titles[b.key()].order))
	}
	slices.SortStableFunc(members, byStage)
	main := slices.IndexFunc(members, func(m member) bool { return vocabularyOf(m.root).stage >= mainStage })
	for i := range members {
		if i == main { // The order of sheets and slides is known by now.
			slices.SortStableFunc(members[i:], byStage)
		}
		o.readMember(members[i])
	}
	o.readUnusedStrings()
	slices.SortStableFunc(o.parts, func(a, b *builder) int { return cmp.Compare(o.rank(a), o.rank(b)) })
	for _, b := range o.parts {
		b.flush()
	}
	if o.encrypted {
		o.unread(o.file.path, causeEncrypted)
	}
	for _, m := range o.carried {
		o.readAttached(m)
	}
}

// rank puts the body, sheets and slides first.
func (o *office) rank(b *builder) int {
	if hasPrefix([]byte(b.name), "body", "sheet", "slide") && b.Role == Content {
		return -1
	}
	return int(b.Role)
}

// isCarried reports whether m is a page or picture that the package carries, and not XML of its own.
// Its name alone cannot tell, since a package may give its members any.
func (m member) isCarried() bool {
	return slices.Contains([]string{".html", ".htm", ".xhtml", ".svg", ".md", ".txt", ".bin"}, extension(m.Name)) && vocabularyOf(m.root).stage == lastStage
}

// unzipXML returns a member if it may be XML.
func (o *office) unzipXML(entry *zip.File) (m member, ok bool) {
	in, err := entry.Open()
	if err != nil {
		return m, false
	}
	defer in.Close()
	var head [64]byte
	n, _ := io.ReadFull(in, head[:])
	start, _, _ := decode("", head[:n])
	if start = trimStart(start); !hasPrefix(start, "<") && (len(start) > 0 || n < len(head)) {
		return m, false
	}
	m.file = o.unzip(o.file, entry)
	if !utf8.Valid(m.data[:min(len(m.data), 2)]) && isWide("", m.data) && o.hold(2*len(m.data)) {
		m.data, _, _ = decode("", m.data)
	}
	return o.newMember(m.file), true
}

func (o *office) newMember(f file) member {
	var c cursor
	for e := range o.walk(&c, f.data, inherited{}) {
		if e == opened {
			return member{f, c.up(0).name}
		}
	}
	return member{file: f}
}

// bookkeeping is in the names of binary members that hold settings, fonts, padding or a picture of the text.
var bookkeeping = []string{
	"thumbnail", "layout-cache", "objectreplacements/", ".odttf", ".fntdata", "[trash]/", "attachedtoolbars.bin", "xl/customproperty",
}

// readAttached reads a member that is not XML of the package's own.
func (o *office) readAttached(m file) {
	name, format := lower(m.Name), Sniff(m.Source, m.data)
	binary := format.Class == Binary
	switch {
	case format.Class == Container, format.Cause == causeRTF, format.Cause == causeOldOffice: // A document, whatever its name.
		o.reader.readMember(m)
	case name == "mimetype", strings.Contains(name, "printersettings"),
		binary && (o.encrypted || slices.ContainsFunc(bookkeeping, func(s string) bool { return strings.Contains(name, s) })):
		o.raw(m, m.data)
	case extension(name) == ".svg" && !binary:
		o.emit(Part{Path: m.path, Role: Metadata, Source: m.Source, Text: m.data})
	default:
		o.reader.readMember(m)
	}
}

// part returns the builder of a part, which it starts if need be.
func (o *office) part(name string, role Role) *builder {
	if o.named[name] == nil && len(o.parts) > maxPages {
		name = [...]string{Content: "other text", Metadata: "other metadata", Raw: "other markup"}[role]
	}
	b := o.named[name]
	if b == nil {
		b = o.newBuilder(o.file, name, role)
		o.named[name], o.parts = b, append(o.parts, b)
	}
	return b
}

func (o *office) readMember(m member) {
	if len(m.data) == 0 || !o.proceed() {
		return
	}
	v, t := vocabularyOf(m.root), o.titles[m.key()]
	root := inherited{look: look{paper: white, gone: t.hidden}, out: o.part(cmp.Or(t.name, v.part, m.Name+" text"), v.role)}
	root.out.separate(paragraphGap)
	var c cursor
	handle, markup := v.read(o, m, &c), o.part("markup", Raw)
	for e := range o.walk(&c, m.data, root) {
		switch e {
		case remark:
			markup.line(c.text, false)
			continue
		case opened:
			o.readAttributes(c.up(0), markup)
		case chars:
			if o.carry(&c) {
				continue
			}
		default:
		}
		handle(e)
	}
	switch {
	case c.cause == damaged("XML") && extension(m.Name) == ".vml" && m.root == "xml": // Excel leaves HTML's tags open in it.
		o.emit(Part{Path: m.path, Role: Metadata, Source: Source{Name: m.Name, MediaType: "text/html", Kind: m.Kind}, Text: m.data})
	case c.cause != "":
		o.refuse(m.file, c.cause)
	}
}

func (o *office) readAttributes(e *element, markup *builder) {
	const shortestPhrase = 16
	for _, a := range e.attrs {
		switch value := a.Value; {
		case a.Name.Local == "descr" || a.Name.Local == "alt" || a.Name.Local == "title":
			o.part("alt text", Content).line([]byte(value), false)
		case len(value) < shortestPhrase:
		case strings.Contains(value, " ") || !hasPrefix([]byte(value[:shortestPhrase]), "http://schemas.", "urn:", "application/"):
			markup.line([]byte(value), false)
		}
	}
}

// readOther reads a member whose vocabulary is not known, joining any runs that it has.
func (o *office) readOther(_ member, c *cursor) func(event) {
	return func(e event) { o.flow(c, e) }
}

// flow does what the vocabularies of Office Open XML share: paragraphs of runs, and tables.
func (o *office) flow(c *cursor, e event) {
	el := c.up(0)
	switch e {
	case opened:
		switch el.name {
		case "p":
			if parent := c.up(1); el.inCell && parent.children > 0 {
				el.out.separate(lineGap)
			}
			c.up(1).children++
		case "tc":
			el.inCell = true
		case "br", "cr", "tr":
			el.out.separate(lineGap)
		case "tab", "ptab":
			if c.up(1).name == "r" {
				el.out.separate(cellGap)
			}
		case "comment", "cm", "reply", "threadedComment":
			if el.out.name == "comments" && c.within("p").name == "" {
				o.signComment(el)
			}
		case "Fallback": // The same text again, for older programs.
			el.out = o.part("fallback text", Raw)
		}
	case chars:
		switch {
		case el.name == "t" || el.name == "delText":
			el.out.write(c.text, el.hides())
		case el.name == "instrText":
			o.part("field codes", Metadata).write(c.text, false)
		case el.out.Role != Content || el.name == "text" || el.name == "v" || el.name == "Text":
			el.out.line(c.text, el.hides())
		case len(bytes.TrimSpace(c.text)) > 0:
			o.part("settings", Metadata).line(c.text, false)
		}
	case closed:
		switch el.name {
		case "p", "tbl", "comment":
			if el.out.separate(spaceGap); !el.inCell {
				el.out.separate(paragraphGap)
			}
		case "tc":
			el.out.separate(cellGap)
		case "tr":
			el.out.separate(lineGap)
		}
	default:
	}
}

func (o *office) readAuthors(_ member, c *cursor) func(event) {
	return func(e event) {
		if el := c.up(0); e == opened && el.attr("id") != "" && o.hold(128) {
			o.authors[el.attr("id")] = cmp.Or(el.attr("name"), el.attr("displayName"))
		}
		o.flow(c, e)
	}
}

// signComment starts a comment with its author and date, as programs show it.
func (o *office) signComment(el *element) {
	author := cmp.Or(el.attr("author"), o.authors[cmp.Or(el.attr("authorId"), el.attr("personId"))])
	date := cmp.Or(el.attr("date"), el.attr("dt"), el.attr("created"), el.attr("dT"))
	el.out.separate(paragraphGap)
	el.out.line([]byte(author+" "+date), el.hides())
	el.out.separate(paragraphGap)
}

func (o *office) readLinks(m member, c *cursor) func(event) {
	folder := path.Dir(path.Dir(m.key()))
	owner := path.Join(folder, strings.TrimSuffix(path.Base(m.key()), ".rels"))
	return func(e event) {
		if el := c.up(0); e == opened && el.name == "Relationship" && o.hold(128) {
			target := lower(el.attr("Target"))
			if !path.IsAbs(target) {
				target = path.Join(folder, target)
			}
			o.links[owner] = append(o.links[owner], link{el.attr("Id"), path.Base(el.attr("Type")), target})
		}
		o.flow(c, e)
	}
}

// linked returns the first member of a kind that a member links to.
func (o *office) linked(key, kind string) string {
	if i := slices.IndexFunc(o.links[key], func(l link) bool { return l.kind == kind }); i >= 0 {
		return o.links[key][i].target
	}
	return ""
}
