package guard

import (
	"bytes"
	"encoding/base64"
	"errors"
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// Lenient takes the lone surrogates that the strings of JavaScript and Python may hold. A name that
// occurs twice is still an error, since two readers may disagree on its value.
var Lenient = jsontext.AllowInvalidUTF8(true)

// errMalformed stands for a decoder's error, which may quote the text.
var errMalformed = errors.New("it is not well-formed JSON")

// A part is scanned by itself.
type part struct {
	content []byte
	format  engine.Format
}

// split returns all that a model may be shown of a JSON value:
//
//	{"content": [{"type": "text", "text": "a"},     the text blocks, joined, as an order may be split among them
//	  {"type": "image", "data": "iVBOR…"},          nothing: a picture is not text to a model
//	  {"resource": {"uri": "u", "blob": "JVBE…"}}]} each file, decoded
//
// and the rest as JSON, with those strings emptied. So no shape leaves text unread.
// Without blocks, nothing is taken for one.
func split(value []byte, blocks bool) ([]part, error) {
	if value = bytes.TrimSpace(value); len(value) == 0 {
		return nil, nil
	}
	s := splitter{in: value, dec: jsontext.NewDecoder(bytes.NewBuffer(value), Lenient)}
	read := s.dec.SkipValue
	if blocks {
		read = s.value
	}
	if read() != nil || s.dec.InputOffset() != int64(len(value)) {
		return nil, errMalformed
	}
	if value[0] == '"' {
		return []part{{content: s.text(span{0, len(value)})}}, nil
	}
	slices.SortFunc(s.cuts, func(a, b span) int { return a.start - b.start })
	var rest []byte
	at := 0
	for _, cut := range s.cuts {
		rest, at = append(rest, value[at:cut.start+1]...), cut.end-1
	}
	var parts []part
	if len(s.texts) > 0 {
		parts = append(parts, part{content: bytes.Join(s.texts, []byte("\n"))})
	}
	return append(append(parts, s.files...), part{append(rest, value[at:]...), engine.JSON}), nil
}

// A span is a JSON string in the input, with its quotes. The zero value is none.
type span struct{ start, end int }

type splitter struct {
	in    []byte
	dec   *jsontext.Decoder
	texts [][]byte
	files []part
	cuts  []span
}

// block holds the strings of an object that say whether it is a content block or a file.
type block struct {
	kind, mediaType, uri, text, data, blob span
	members                                int
}

// slot returns the place for a member, by its name in MCP or in a model's API.
func (b *block) slot(name string) *span {
	switch name {
	case "type":
		return &b.kind
	case "mimeType", "mediaType", "media_type":
		return &b.mediaType
	case "uri":
		return &b.uri
	case "text":
		return &b.text
	case "data", "base64", "file_data", "url":
		return &b.data
	case "blob":
		return &b.blob
	}
	return nil
}

func (s *splitter) value() error {
	kind := s.dec.PeekKind()
	if kind != '{' && kind != '[' {
		return s.dec.SkipValue()
	}
	var b block
	_, err := s.dec.ReadToken()
	for err == nil && s.dec.PeekKind() != '}' && s.dec.PeekKind() != ']' {
		if kind == '{' {
			err = s.member(&b)
		} else {
			err = s.value()
		}
	}
	if err == nil {
		_, err = s.dec.ReadToken()
		s.take(b)
	}
	return err
}

func (s *splitter) member(b *block) error {
	token, err := s.dec.ReadToken()
	if err != nil {
		return err
	}
	name := token.String()
	slot := b.slot(name)
	b.members++
	switch {
	case name == "structuredContent" || name == "_meta": // A host shows these as JSON, whatever they look like.
		return s.dec.SkipValue()
	case slot == nil || s.dec.PeekKind() != '"':
		return s.value()
	}
	v, err := s.dec.ReadValue()
	end := int(s.dec.InputOffset())
	*slot = span{end - len(v), end}
	return err
}

func (s *splitter) text(at span) []byte {
	text, _ := jsontext.AppendUnquote(nil, s.in[at.start:at.end]) // What is invalid becomes U+FFFD.
	return text
}

var mediaTypes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(image$|audio$|image/(png|jpeg|gif|webp)|audio/|video/)`)
})

// take moves the bodies of an object out of the JSON, if it is a content block or a file.
func (s *splitter) take(b block) {
	var none span
	switch {
	case b.text == none:
	case string(s.text(b.kind)) == "text", b.members == 1: // Gemini's parts have no type.
		s.texts, s.cuts = append(s.texts, s.text(b.text)), append(s.cuts, b.text)
	case b.uri != none:
		s.files, s.cuts = append(s.files, part{content: s.text(b.text)}), append(s.cuts, b.text)
	}
	for _, at := range []span{b.data, b.blob} {
		if at == none {
			continue
		}
		encoded, mediaType, cut := s.text(at), s.text(b.mediaType), at
		if dataURL, ok := bytes.CutPrefix(encoded, []byte("data:")); ok {
			mediaType, encoded, _ = bytes.Cut(dataURL, []byte(";base64,"))
			comma := bytes.Index(s.in[at.start:at.end], []byte(";base64,"))
			if comma < 0 {
				continue
			}
			cut.start += comma + len(";base64") // What comes before the data is still read.
		}
		data, err := base64.RawStdEncoding.AppendDecode(nil, bytes.TrimRight(encoded, "=\r\n"))
		if err != nil {
			continue
		}
		// The declared type alone would let any text exempt itself.
		isMedia := mediaTypes().Match(s.text(b.kind)) || mediaTypes().Match(mediaType)
		switch {
		case isMedia && !utf8.Valid(data):
			s.cuts = append(s.cuts, cut)
		case isMedia, at == b.blob && b.uri != none, document.Sniff(document.Source{}, data).Class == document.Container:
			s.files, s.cuts = append(s.files, part{content: data}), append(s.cuts, cut)
		}
	}
}
