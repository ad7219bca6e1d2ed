package markup

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Tags reads HTML, Markdown and any text with some of either in it. It drops the tags that
// it knows, joins the words that they split, and gives each text its context. Attribute
// values and comments are moved aside to the end of a paragraph, so they interrupt nothing.
type Tags struct {
	// Page says that the text is HTML: white space round tags is layout, and there are no fences.
	Page bool

	src, dst *text.Buffer
	final    bool
	aside    text.Buffer
	open     []element
	sheet    sheet
	parsed   parsedTag
	state

	// marks holds where markup may start. The other masks are empty until this Read meets a tag.
	marks, nameStops, quotes simd.Bits
}

// state is the part of a reader's place in a document that holds no memory.
type state struct {
	gap       gap
	afterTag  bool
	raw       string // the end tag that closes the script or style being read
	inComment bool
	fence     fence
	lineStart bool // the next Read starts a line
	started   bool
	stale     bool // aside holds text from an earlier Read

	// No comment, or fence of backticks or of tildes, closes in the rest of this Read.
	noCommentEnd bool
	noFenceEnd   [2]bool
}

// element is an open element and the context of the text inside it.
type element struct {
	name uint64
	ctx  text.Context
}

// maxOpen bounds the open elements. Deeper ones share the context of the last.
const maxOpen = 512

var (
	pageMarks     = simd.SetOf("<")
	markdownMarks = simd.SetOf("<`~")
)

// Reset readies t for a new document, and keeps its memory.
func (t *Tags) Reset(page bool) {
	t.aside.Reset()
	clear(t.sheet.hidden)
	t.Page, t.open, t.state = page, t.open[:0], state{lineStart: true}
}

// Oldest returns the first original byte that t still holds, or otherwise if that is earlier.
func (t *Tags) Oldest(otherwise int64) int64 { return t.aside.Oldest(otherwise) }

// Read appends the text of src to dst, and returns how many bytes it took.
// Unless src is final it may leave up to Lookahead of them.
func (t *Tags) Read(dst, src *text.Buffer, final bool) int {
	t.src, t.dst, t.final = src, dst, final
	t.noCommentEnd, t.noFenceEnd, t.stale = false, [2]bool{}, len(t.aside.Text) > 0
	set := markdownMarks
	if t.Page {
		set = pageMarks
	}
	t.marks, t.nameStops = simd.Mask(t.marks, src.Text, set), t.nameStops[:0]

	i := 0
	for i < len(src.Text) {
		var next int
		switch {
		case t.raw != "":
			next = t.rawText(i)
		case t.inComment:
			next = t.longComment(i)
		default:
			next = t.flow(i, len(src.Text))
		}
		if next == i {
			break
		}
		i = next
	}
	if final || t.stale {
		t.flushAside()
	}
	if i > 0 {
		t.lineStart = src.Text[i-1] == '\n'
	}
	return i
}

// wait reports whether what starts at byte i should wait for more input.
func (t *Tags) wait(i int) bool { return !t.final && len(t.src.Text)-i < Lookahead }

func (t *Tags) context() text.Context {
	var ctx text.Context
	if n := len(t.open); n > 0 {
		ctx = t.open[n-1].ctx
	}
	if t.inComment {
		ctx |= text.Comment | text.Hidden
	}
	if t.fence.length > 0 {
		ctx = ctx&^(text.Hidden|text.Comment) | text.Code // markup in a fence is shown as it is
	}
	return ctx
}

// flow reads text and tags from byte i until byte end, or until it must wait or change state.
func (t *Tags) flow(i, end int) int {
	src, from := t.src.Text, i
	inComment := t.inComment
	for t.raw == "" && t.inComment == inComment {
		if i = t.marks.Next(i, end); i == end {
			if end == len(src) && !t.final {
				end = t.holdBlanks(from, end)
			}
			t.text(from, end, false)
			return end
		}
		var next int
		var taken bool
		switch {
		case src[i] != '<':
			next, taken = t.fenceMark(from, i)
		case text.At(src, i+1) == '!' && !inComment:
			next, taken = t.comment(from, i)
		default:
			next, taken = t.tag(from, i, end)
		}
		if next == i {
			i = t.holdBlanks(from, i)
			t.text(from, i, false)
			return i
		}
		if i = next; taken {
			from = i
		}
	}
	return i
}

// holdBlanks moves end back over white space, which is layout if a tag comes next.
func (t *Tags) holdBlanks(from, end int) int {
	i := end
	for i > from && text.IsSpace(t.src.Text[i-1]) {
		i--
	}
	if !t.wait(i) {
		return end
	}
	return i
}

// text writes the text [from, to), less any white space that is only layout between tags.
func (t *Tags) text(from, to int, beforeTag bool) {
	if from == to {
		return
	}
	src, ctx := t.src.Text, t.context()
	first, last := from, to
	for t.afterTag && first < to && text.IsSpace(src[first]) {
		first++
	}
	trim := t.Page && ctx&text.Code == 0
	if first == to && (trim || beforeTag) {
		t.gap = max(t.gap, spaceGap)
		return
	}
	if !trim {
		first = from
	}
	for trim && beforeTag && last > first && text.IsSpace(src[last-1]) {
		last--
	}
	if first > from {
		t.gap = max(t.gap, spaceGap)
	}
	t.write(first, last, ctx)
	if last < to {
		t.gap = spaceGap
	}
}

func (t *Tags) write(from, to int, ctx text.Context) {
	const asideBatch = 4 << 10
	if from == to {
		return
	}
	if t.gap == paragraphGap && (t.stale || len(t.aside.Text) > asideBatch) {
		t.flushAside()
	}
	if t.gap != noGap && t.started && !t.gap.separate(t.dst) {
		t.gap.write(t.dst, t.src.Source(from))
	}
	t.dst.Copy(t.src, from, to, ctx)
	t.gap, t.afterTag, t.started = noGap, false, true
}

func (t *Tags) putAside(from, to int, ctx text.Context) {
	t.aside.Separate(paragraph)
	t.aside.Copy(t.src, from, to, ctx)
}

func (t *Tags) flushAside() {
	if len(t.aside.Text) > 0 {
		t.gap = paragraphGap
		t.gap.write(t.dst, t.aside.Source(0))
		t.dst.Copy(&t.aside, 0, len(t.aside.Text), 0)
		t.aside.Reset()
		t.gap, t.stale, t.started = paragraphGap, false, true
	}
}

var commentStart, commentEnd = []byte("<!--"), []byte("-->")

// comment reads the comment at byte i, after the text from byte from. Like tag and fenceMark, it
// returns where to go on, which is i to wait, and whether it dealt with everything up to there.
func (t *Tags) comment(from, i int) (next int, taken bool) {
	src := t.src.Text
	body, n := i+len(commentStart), -1
	if !bytes.HasPrefix(src[i:], commentStart) || !t.Page && text.At(src, i-1) == '`' {
		if body > len(src) && t.wait(i) {
			return i, false
		}
		return i + 1, false
	}
	if !t.noCommentEnd {
		n = bytes.Index(src[body:], commentEnd)
		t.noCommentEnd = n < 0
	}
	switch {
	case n < 0 && t.wait(i):
		return i, false
	case n < 0 && !t.Page:
		return body, false
	}
	t.text(from, i, true)
	t.afterTag = true
	if n < 0 || bytes.IndexByte(src[body:body+n], '<') >= 0 {
		t.inComment, t.gap = true, paragraphGap
		return body, true
	}
	t.inComment, t.gap = true, max(t.gap, seamGap)
	if len(bytes.TrimSpace(src[body:body+n])) > 0 {
		t.putAside(body, body+n, t.context())
	}
	t.inComment = false
	return body + n + len(commentEnd), true
}

// longComment reads on in a comment that holds tags, or that does not close in sight.
func (t *Tags) longComment(i int) int {
	src := t.src.Text
	n := bytes.Index(src[i:], commentEnd)
	end := i + n
	if n < 0 {
		if end = len(src); !t.final {
			end = max(i, end-len(commentEnd))
		}
	}
	open := len(t.open)
	next := t.flow(i, end)
	t.open = t.open[:min(open, len(t.open))]
	if n < 0 || next < end {
		return next
	}
	t.inComment, t.gap, t.afterTag = false, paragraphGap, true
	return end + len(commentEnd)
}

// rawText reads on in a script or style sheet.
func (t *Tags) rawText(i int) int {
	src, style := t.src.Text, t.raw == "</style"
	end := t.marks.Next(i, len(src))
	for end < len(src) && (text.At(src, end+1) != '/' || !bytes.EqualFold(src[end:min(end+len(t.raw), len(src))], []byte(t.raw))) {
		end = t.marks.Next(end+1, len(src))
	}
	switch {
	case end < len(src):
		t.raw = ""
	case !t.final:
		end = max(i, end-len(t.raw))
		if rule := i + bytes.LastIndexByte(src[i:end], '}') + 1; style && t.wait(rule) {
			end = rule
		}
	}
	if style {
		t.sheet.read(src[i:end])
	}
	t.write(i, end, t.context()&^text.Hidden|text.Script)
	if t.raw == "" && end == i {
		return t.flow(i, len(src))
	}
	return end
}
