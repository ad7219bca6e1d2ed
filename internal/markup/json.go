package markup

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// Past maxNesting levels the rest is read as text. A pointer shows maxKey bytes of each key.
	maxNesting, maxKey = 256, 128

	paragraph = "\n\n"
)

// JSON reads every key and string of a stream of JSON values, each as a paragraph.
// From the first thing that is not a JSON token on, it passes everything through.
// The zero value is ready.
type JSON struct {
	stack    []level
	keys     []byte // the current key of each object on the stack, still escaped
	inString bool
	isKey    bool
	broken   bool

	gap       gap
	textBlock bool // the last string read was the text of a {"type": "text"} block
	typed     bool // and such a type has been seen since

	stops, blanks simd.Bits
	scratch       []byte
}

type level struct {
	object, wantKey bool
	keyStart, index int
}

var (
	stringStops = simd.SetOf(`"\`)
	jsonBlanks  = simd.SetOf(" \t\r\n")
	numberBytes = simd.SetOf("0123456789+-.eE")
)

// CopyFrom gives j the position of other. Each keeps its own memory.
func (j *JSON) CopyFrom(other *JSON) {
	j.stack, j.keys = append(j.stack[:0], other.stack...), append(j.keys[:0], other.keys...)
	j.inString, j.isKey, j.broken = other.inString, other.isKey, other.broken
	j.gap, j.textBlock, j.typed = other.gap, other.textBlock, other.typed
}

// Read appends the text of src, which starts at offset base, to dst, and returns how many bytes it
// took. Unless src is final it may leave the last few. With a nil dst it only keeps its place.
func (j *JSON) Read(dst *text.Buffer, src []byte, base int64, final bool) int {
	limit := len(src)
	if !final {
		limit -= decode.LongestEscape
	}
	return j.read(dst, src, base, limit)
}

// Skip moves over src up to byte limit, or a few more if that is inside a token, and returns how far.
func (j *JSON) Skip(src []byte, base int64, limit int) int {
	return j.read(nil, src[:min(len(src), limit+decode.LongestEscape)], base, limit)
}

func (j *JSON) read(dst *text.Buffer, src []byte, base int64, limit int) int {
	i := 0
	if base == 0 && limit > 0 && bytes.HasPrefix(src, byteOrderMark) {
		i = len(byteOrderMark)
	}
	if !j.broken {
		j.stops, j.blanks = simd.Mask(j.stops, src, stringStops), simd.Mask(j.blanks, src, jsonBlanks)
	}
	for i < limit && !j.broken {
		if j.inString {
			i = j.readString(dst, src, base, i, limit)
		} else {
			i = j.readToken(src, i, limit)
		}
	}
	if j.broken && i < limit {
		if dst != nil {
			j.gap.write(dst, base+int64(i))
			dst.Original(src[i:limit], base+int64(i), 0)
		}
		i = limit
	}
	return i
}

func (j *JSON) top() *level {
	if len(j.stack) == 0 {
		return &level{}
	}
	return &j.stack[len(j.stack)-1]
}

func (j *JSON) readToken(src []byte, i, limit int) int {
	switch c, top := src[i], j.top(); c {
	case ' ', '\t', '\r', '\n':
		return j.blanks.NextClear(i, limit)
	case '"':
		return j.openString(src, i, top)
	case '{', '[':
		if len(j.stack) == maxNesting {
			break
		}
		j.stack = append(j.stack, level{object: c == '{', wantKey: c == '{', keyStart: len(j.keys)})
		return i + 1
	case '}', ']':
		if len(j.stack) == 0 {
			break
		}
		j.keys, j.stack = j.keys[:top.keyStart], j.stack[:len(j.stack)-1]
		return i + 1
	case ',':
		top.index++
		top.wantKey = top.object
		return i + 1
	case ':':
		return i + 1
	default:
		if n := literal(src[i:]); n > 0 && len(j.stack) > 0 {
			return i + n
		}
	}
	// The bracket of [INST] was not JSON after all.
	for text.OneOf(text.At(src, i-1), "[{ ") && len(j.stack) < maxNesting {
		i--
	}
	j.broken, j.gap = true, paragraphGap
	return i
}

// literal returns the length of the number, true, false or null that starts b, or 0.
// A long number is taken in parts.
func literal(b []byte) int {
	n := 0
	for n < min(len(b), 16) && numberBytes.Has(b[n]) {
		n++
	}
	if n > 0 && b[0]|0x20 != 'e' && !text.IsAlpha(text.At(b, n)) {
		return n
	}
	for _, word := range [...]string{"true", "false", "null"} {
		if len(b) >= len(word) && string(b[:len(word)]) == word && !text.IsAlpha(text.At(b, len(word))) {
			return len(word)
		}
	}
	return 0
}

// openString starts the string at src[i]. The words "type" and "text" that frame the text
// blocks of a tool result are left out, so that neighbouring blocks read as a model gets them.
func (j *JSON) openString(src []byte, i int, top *level) int {
	j.isKey, top.wantKey = top.wantKey, false
	if j.isKey {
		j.keys = j.keys[:top.keyStart]
	}
	key := j.keys[min(top.keyStart, len(j.keys)):]
	const framing = len(`"text"`)
	if i+framing <= len(src) && src[i+1] == 't' {
		switch word := string(src[i : i+framing]); {
		case j.isKey && (word == `"type"` || word == `"text"`):
			j.keys = append(j.keys, src[i+1:i+framing-1]...)
			return i + framing
		case top.object && word == `"text"` && string(key) == "type":
			j.typed = true
			return i + framing
		}
	}
	isText := top.object && !j.isKey && string(key) == "text"
	j.gap = max(j.gap, seamGap)
	if !isText || !j.textBlock || !j.typed {
		j.gap = paragraphGap
	}
	j.inString, j.textBlock, j.typed = true, isText, false
	return i + 1
}

func (j *JSON) readString(dst *text.Buffer, src []byte, base int64, i, limit int) int {
	end := j.stops.Next(i, limit)
	escaped := end == i && src[i] == '\\'
	if escaped {
		var n int
		j.scratch, n = decode.Backslash(j.scratch[:0], src[i:min(len(src), i+decode.LongestEscape)])
		// "\reveal" is a carriage return to a parser, but a word to a model that reads it raw.
		startsWord := text.OneOf(text.At(src, i+1), "rfbav") && text.IsLower(text.At(src, i+2))
		escaped, end = n > 0 && !startsWord, i+max(n, 1)
	}
	ctx := text.String
	if j.isKey {
		ctx |= text.Key
		room := maxKey - (len(j.keys) - j.top().keyStart)
		j.keys = append(j.keys, src[i:min(end, i+room)]...)
	}
	if dst != nil && end > i {
		at := base + int64(i)
		j.gap.write(dst, at)
		if !escaped {
			dst.Original(src[i:end], at, ctx)
		} else {
			piece := text.Piece{Src: at, SrcLen: int32(end - i), Traits: text.Traits{Ctx: ctx}}
			if len(j.scratch) == 1 && text.IsAlnum(j.scratch[0]) { // no serialiser escapes these
				piece.Via = piece.Via.Then(text.Escape)
			}
			dst.Standin(j.scratch, piece)
		}
	}
	if end < limit && src[end] == '"' {
		j.inString = false
		end++
	}
	return end
}

// Pointer returns the JSON pointer (RFC 6901) of the string that j is in, or "" outside JSON.
// Rest is the input from j's place on, for a key that is still being read.
func (j *JSON) Pointer(rest []byte) string {
	if j.broken {
		return ""
	}
	keys := j.keys
	if j.inString && j.isKey {
		tail, _, _ := bytes.Cut(rest[:min(len(rest), maxKey)], []byte(`"`))
		keys = slices.Concat(keys, tail)
	}
	var p strings.Builder
	for depth, l := range j.stack {
		p.WriteByte('/')
		if !l.object {
			p.WriteString(strconv.Itoa(l.index))
			continue
		}
		end := len(keys)
		if depth+1 < len(j.stack) {
			end = j.stack[depth+1].keyStart
		}
		p.WriteString(pointerEscapes.Replace(unescapeKey(keys[l.keyStart:end])))
	}
	return p.String()
}

var pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")

// unescapeKey returns a key as it is safe to show.
func unescapeKey(raw []byte) string {
	var key []byte
	for len(raw) > 0 {
		n := 0
		if raw[0] == '\\' {
			key, n = decode.Backslash(key, raw)
		}
		if n == 0 {
			key, n = append(key, raw[0]), 1
		}
		raw = raw[n:]
	}
	return text.Spell(key)
}
