package document

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
)

// An element is an open XML element. Names are local: the vocabularies of a member seldom clash,
// and Office's strict and transitional namespaces then need no telling apart.
type element struct {
	name  string
	attrs []xml.Attr
	inherited

	place    box    // of a shape
	fill     colour // of a shape
	children int    // paragraphs or cells so far
}

// inherited is what an element passes to those inside it.
type inherited struct {
	look
	out                 *builder
	inCell, inParagraph bool
}

func (e *element) attr(name string) string {
	for i := range e.attrs {
		if e.attrs[i].Name.Local == name {
			return e.attrs[i].Value
		}
	}
	return ""
}

// number returns a numeric attribute, and whether it is there.
func (e *element) number(name string) (float64, bool) {
	s := e.attr(name)
	if s == "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil
}

// index returns an attribute that counts, or otherwise.
func (e *element) index(name string, otherwise int) int {
	if n, ok := e.number(name); ok && n >= 0 && n < 1<<30 {
		return int(n)
	}
	return otherwise
}

func isTrue(s string) bool  { return s == "1" || s == "true" || s == "on" }
func isFalse(s string) bool { return s == "0" || s == "false" || s == "off" }

// An event is a step through an XML member.
type event uint8

const (
	opened event = iota
	chars
	closed
	remark // a comment or processing instruction
)

// A cursor walks an XML member without building a tree.
type cursor struct {
	stack []element // the first few stand outside the root, so that up needs no check
	text  []byte
	// cause says why the walk ended early.
	cause string

	data       []byte
	at, barred int
}

const outside = 6

// up returns the current element, or the one so many levels above it.
func (c *cursor) up(levels int) *element { return &c.stack[len(c.stack)-1-levels] }

// within returns the nearest open element with one of these names, or one that nothing inherits from.
func (c *cursor) within(names ...string) *element {
	for i := len(c.stack) - 1; i >= outside; i-- {
		for _, name := range names {
			if c.stack[i].name == name {
				return &c.stack[i]
			}
		}
	}
	return &c.stack[0]
}

// maxToken bounds a tag or a text, since a tag's attributes take ten times their size.
const maxToken = 8 << 20

var errLongToken = errors.New("document: XML token too long")

// ReadByte feeds the decoder.
func (c *cursor) ReadByte() (byte, error) {
	if c.at == len(c.data) {
		return 0, io.EOF
	}
	if c.at++; c.at > c.barred {
		return 0, errLongToken
	}
	return c.data[c.at-1], nil
}

// Read is never called: the decoder prefers ReadByte.
func (c *cursor) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

// walk yields the events of a member, whose root inherits from root. It expands no entities but XML's own.
func (r *reader) walk(c *cursor, data []byte, root inherited) iter.Seq[event] {
	return func(yield func(event) bool) {
		*c = cursor{stack: make([]element, outside, 32), data: data}
		c.up(0).inherited = root
		d := xml.NewDecoder(c)
		d.CharsetReader = func(label string, in io.Reader) (io.Reader, error) {
			if strings.HasPrefix(lower(label), "utf") { // UTF-16 is decoded already.
				return in, nil
			}
			rest, _, _ := decode("; charset="+label, c.data[c.at:])
			c.data, c.at = rest, 0
			if e, _ := charset.Lookup(label); e == nil {
				return nil, errors.ErrUnsupported
			}
			return in, nil
		}
		for pause, more := pieceSize, true; more; {
			if c.at > pause {
				if pause = c.at + pieceSize; !r.proceed() {
					return
				}
			}
			c.barred = c.at + maxToken
			token, err := d.RawToken()
			switch t := token.(type) {
			case xml.StartElement:
				if len(c.stack) == outside+maxNesting {
					c.cause = causeNesting
					return
				}
				c.stack = append(c.stack, element{name: t.Name.Local, attrs: t.Attr, inherited: c.up(0).inherited})
				more = yield(opened)
			case xml.EndElement:
				if t.Name.Local != c.up(0).name {
					c.cause = damaged("XML")
					return
				}
				more = yield(closed)
				c.stack = c.stack[:len(c.stack)-1]
			case xml.CharData:
				c.text = t
				more = yield(chars)
			case xml.Comment:
				c.text = t
				more = yield(remark)
			case xml.ProcInst:
				c.text = t.Inst
				more = t.Target == "xml" || yield(remark)
			case xml.Directive:
				if c.text = t; bytes.Contains(t, []byte("ENTITY")) {
					c.cause = "It declares XML entities, which are not expanded."
					return
				}
				more = yield(remark)
			default:
				if errors.Is(err, errLongToken) {
					c.cause = "It has an XML tag or text over the limit of 8 MiB."
				} else if !errors.Is(err, io.EOF) || len(c.stack) > outside {
					c.cause = damaged("XML")
				}
				return
			}
		}
	}
}
