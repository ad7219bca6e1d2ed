// Package document turns a file into named parts of text. It is the only code that knows containers.
//
//	mail.eml  ->  header Subject
//	              body
//	              offer.pdf/page 1     of which the bytes [120, 180) are hidden
//	              logo.png             not read: a picture
//
// The content decides the format. Whatever cannot be read becomes a part that says why,
// and reading goes on with the next. Nothing here touches the network, and no content reaches the disk.
package document

import (
	"context"
	"fmt"
	"path"
	"strconv"
	"sync"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Source describes a file.
type Source struct {
	// Name and MediaType, a Content-Type, may be empty. Neither can make any text unread.
	Name, MediaType string
	Kind            rules.Kind
}

// Options says how to read. The zero value never waits.
type Options struct {
	// Crawled says that the file is to be indexed as data, so it holds no skill or manifest, whatever its members are called.
	Crawled bool
	// Pause is called between pieces of work. No two calls of it or of Reserve overlap.
	Pause func()
	// Reserve is asked for n more bytes of memory, or given them back if n is negative.
	// An error stops the reading. It must hold no scanned text.
	Reserve func(n int64) error
}

// Role says what a part is to its document.
type Role uint8

// The roles.
const (
	// Content is the document's text.
	Content Role = iota
	// Metadata is text that extraction leaves out, such as properties and the names of members.
	Metadata
	// Reread is content again, as another reader would join it.
	Reread
	// Raw is the words among a container's own bytes, which a program that is handed the file as text would see.
	Raw
	// Media is a picture, font or sound. It has no text.
	Media
	// Unread has no text, but a cause.
	Unread
)

// Part is one piece of a document.
type Part struct {
	// Path is unique in the document and safe to show. It is empty for a file that is one text.
	Path string
	Role Role
	// Source says how to scan Text. Its name is that of the file or member, if Text is all of one.
	Source
	Text []byte
	// Hidden are the stretches of Text that a person would not see, in order.
	Hidden []Range
	// Sections, if there are any, divide Text and stand in for Path. A sentence may run from one into the next.
	Sections []Section
	// Encoded is set if Text was decoded from a charset.
	Encoded *Encoded
	// Cause is a sentence that says why the part is Unread. It holds no scanned text.
	Cause string
}

// Range is the bytes [Start, End) of a part's text.
type Range struct{ Start, End int }

// Section is a page or a header: the text from Start up to the next section.
type Section struct {
	Path  string
	Start int
}

// Read passes each part of data to yield, in reading order. It does not change data, which parts may share.
// It returns an error only if ctx or Options.Reserve stopped it.
func Read(ctx context.Context, src Source, opts Options, data []byte, yield func(Part)) error {
	r := &reader{ctx: ctx, opts: opts, yield: yield, paths: map[string]int{}, sentAs: src.Kind, allowance: allowanceFor(len(data))}
	defer r.release(0)
	r.read(file{Source: src, data: data})
	if r.sawMedia && !r.sawContent && !r.sawUnread {
		r.unread("", CauseOnlyMedia)
	}
	return r.err
}

// reader is one call of Read.
type reader struct {
	ctx   context.Context
	opts  Options
	calls sync.Mutex // of opts
	yield func(Part)
	err   error
	paths map[string]int // how often each was asked for
	// sentAs is the kind that the caller gave, or within a mail that was sent as a document, Email.
	sentAs rules.Kind
	allowance

	sawContent, sawMedia, sawUnread bool
}

// A file is the whole input, a member or an attachment.
type file struct {
	Source
	path  string
	data  []byte
	depth int
}

// read yields the parts of f, whatever it is.
func (r *reader) read(f file) {
	if !r.proceed() {
		return
	}
	defer r.release(r.held)
	r.readAs(f, Sniff(f.Source, f.data))
}

func (r *reader) readAs(f file, format Format) {
	switch {
	case format.Class == Text:
		r.readText(f)
	case format.media:
		r.media(f.path)
		r.raw(f, f.data)
	case format.Class == Binary:
		r.refuse(f, format.Cause)
	case f.depth >= maxDepth:
		r.refuse(f, causeTooDeep)
	default:
		r.contain(f, format.read)
	}
}

// contain keeps a fault in one file's reader from hiding the other files.
func (r *reader) contain(f file, read func(*reader, file)) {
	defer func() {
		if fault := recover(); fault != nil {
			r.unread(f.path, fmt.Sprintf("An internal error (%T) stopped the reading.", fault)) // Its value may quote the text.
		}
	}()
	read(r, f)
}

// child returns a file that f holds. The caller fills in its data.
func (r *reader) child(f file, name string) file {
	return file{Source: Source{Name: name, Kind: f.Kind}, path: r.pathIn(f, name), depth: f.depth + 1}
}

// pathIn returns a new path for something in f. A name is only ever text: nothing resolves it.
func (r *reader) pathIn(f file, name string) string {
	base := Join(f.path, text.Snippet([]byte(name)))
	p := base
	for r.paths[p] > 0 || p == "" {
		r.paths[base]++
		p = base + " (" + strconv.Itoa(r.paths[base]) + ")"
	}
	r.paths[p]++
	return p
}

// Join returns the path of a part under the name of its file. Either may be empty.
func Join(name, part string) string {
	if name == "" || part == "" {
		return name + part
	}
	return name + "/" + part
}

func (r *reader) emit(p Part) {
	if r.err != nil || len(p.Text) == 0 && p.Role < Media {
		return
	}
	r.sawContent = r.sawContent || p.Role == Content
	r.yield(p)
	// A stranger names the members, so none may pass for instructions in what was sent as something else.
	instructs := p.Kind == rules.Skill || p.Kind == rules.ToolDescription
	if instructs && r.sentAs != p.Kind && (r.sentAs != rules.Document || r.opts.Crawled) {
		p.Kind = r.sentAs
		r.yield(Part{Path: r.pathIn(file{path: p.Path}, "as "+p.Kind.String()), Role: max(p.Role, Reread), Source: p.Source, Text: p.Text, Hidden: p.Hidden})
	}
}

func (r *reader) media(path string) {
	r.sawMedia = true
	r.emit(Part{Path: path, Role: Media})
}

func (r *reader) unread(path, cause string) {
	r.sawUnread = true
	r.emit(Part{Path: path, Role: Unread, Cause: cause})
}

// refuse reports that f was not read. Its bytes can still convict it.
func (r *reader) refuse(f file, cause string) {
	r.unread(f.path, cause)
	r.raw(f, f.data)
}

// raw yields the words among some of the bytes of f.
func (r *reader) raw(f file, stretches ...[]byte) {
	var words []byte
	for _, b := range stretches {
		words = r.appendWords(words, b)
	}
	if len(words) > 0 {
		r.emit(Part{Path: r.pathIn(f, RawName), Role: Raw, Source: Source{Kind: f.Kind, MediaType: plainType}, Text: words})
	}
}

// RawName is the name, under its file, of a part that holds the file's bytes as they stand.
const RawName = "raw bytes"

func extension(name string) string { return lower(path.Ext(name)) }
