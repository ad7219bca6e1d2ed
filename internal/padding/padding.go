// Package padding finds white space that is there to push text out of a reviewer's sight.
//
// It reads what package markup leaves, so layout between tags or JSON tokens never reaches it.
package padding

import (
	"bytes"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Region is a stretch of padding that raised a signal.
type Region struct {
	Rule       *rules.Rule
	Severity   rules.Severity
	Confidence float64
	// Start and End are offsets in the original.
	Start, End int64
	// Summary shows the padding, as in "U+00A0 x82".
	Summary string
	// Conceals says that content follows a gap that is wide enough to hide it.
	Conceals bool
}

// Generated reports whether a file of this name is made by a program, which pads as it likes.
func Generated(name string) bool {
	if !strings.Contains(name, ".") {
		return false
	}
	name = strings.ToLower(name)
	return path.Base(strings.ReplaceAll(name, `\`, "/")) == "package-lock.json" ||
		slices.ContainsFunc([]string{".min.js", ".min.css", ".lock", ".svg", ".map"}, func(s string) bool { return strings.HasSuffix(name, s) })
}

// Detector finds the padding in a stream of text. Reset readies it.
type Detector struct {
	signals *rules.Signals
	// Runs shorter than these cannot take part in a signal.
	nearLines, nearWidth int

	run     run
	regions []Region
	started bool

	total    int64 // bytes of padding
	reported bool

	marks
}

// run is a stretch of padding, or several with a stray mark between them.
type run struct {
	start, end    int64
	bytes         int
	blankLines    int
	width, widest int  // characters since the last line end, and their greatest count
	lineOpen      bool // the current line has content
	afterCR       bool
	guarded       bool
	stray         int // bytes of content since the run paused, or -1 if there is no run
	counts        [4]struct {
		r rune
		n int
	}
}

// Reset readies d for a new document.
func (d *Detector) Reset(signals *rules.Signals) {
	d.signals, d.run.stray, d.started, d.total, d.reported = signals, -1, false, 0, false
	d.nearLines = max(threshold(signals.PaddingVertical)/2, 1)
	d.nearWidth = max(min(threshold(signals.PaddingHorizontal)/2, threshold(signals.PaddingBlock)), 1)
}

func threshold(r *rules.Rule) int {
	if r == nil {
		return math.MaxInt
	}
	return int(r.Threshold)
}

// Oldest returns the first original byte of an unfinished run, or otherwise if that is earlier.
func (d *Detector) Oldest(otherwise int64) int64 {
	if d.run.stray < 0 {
		return otherwise
	}
	return min(d.run.start, otherwise)
}

// Read looks at b's text from byte from on, and returns the regions that ended there.
// They are valid until the next call.
func (d *Detector) Read(b *text.Buffer, from int, final bool) []Region {
	d.regions = d.regions[:0]
	src := b.Text[from:]
	d.total += int64(d.mark(src, d.nearLines, d.nearWidth))
	for i := 0; i < len(src); {
		start := d.long.Next(i, len(src))
		if i == 0 && d.run.stray == 0 && d.pad.Has(0) {
			start = 0
		} else if start == len(src) { // the next block may continue a short run
			for start > i && d.pad.Has(start-1) {
				start--
			}
		}
		d.content(src[i:start])
		end := d.pad.NextClear(start, len(src))
		tall, paused := end-start >= d.nearLines && odd(src[start:end]) >= d.nearLines, d.run.stray > 0
		mayGoOn := end+utf8.UTFMax >= len(src) || d.pad.Next(end, end+utf8.UTFMax+1) <= end+utf8.UTFMax && !text.IsAlnum(src[end])
		wide := end-start >= 2*d.nearWidth || end-start >= d.nearWidth && (paused || mayGoOn)
		if tall || wide || end == len(src) || start == 0 {
			d.padding(b, from+start, from+end, final)
		} else {
			d.finish(true)
		}
		i = end
	}
	if final {
		d.finish(d.run.stray > 0)
	}
	return d.regions
}

// content takes note of text between runs. One stray mark only pauses a run that is nearly long enough.
func (d *Detector) content(b []byte) {
	if len(b) == 0 {
		return
	}
	d.started = true
	r, width := utf8.DecodeRune(b)
	near := d.run.blankLines >= d.nearLines || d.run.width >= d.nearWidth
	if d.run.stray == 0 && near && width == len(b) && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isRule(r) {
		d.run.stray, d.run.lineOpen, d.run.afterCR = width, true, false
		return
	}
	d.finish(true)
}

func (d *Detector) padding(b *text.Buffer, from, to int, final bool) {
	if from == to {
		return
	}
	origin := b.Origin(from, to)
	r := &d.run
	if r.stray < 0 {
		*r = run{start: origin.Src, lineOpen: d.started}
	}
	r.stray, r.end, r.bytes = 0, max(r.end, origin.Src+int64(origin.SrcLen)), r.bytes+to-from
	for i := from; i < to; {
		c, width := utf8.DecodeRune(b.Text[i:])
		n := 1
		for c == ' ' && i+n < to && b.Text[i+n] == ' ' {
			n++
		}
		r.add(c, n)
		i += n * width
	}
	if r.blankLines < d.nearLines && r.widest < 2*d.nearWidth {
		return
	}
	if to-from >= d.nearWidth {
		r.guarded = origin.Ctx&(text.Code|text.Script) != 0 || inTable(b.Text, from, to, 2*d.nearWidth)
	}
	// Binary read as text has long blank stretches by chance.
	const reach = 256
	if r.guarded {
		return
	}
	round := [2][]byte{b.Text[max(from-reach, 0):from], b.Text[to:min(to+reach, len(b.Text))]}
	if (to < len(b.Text) || final) && to-from >= min(d.nearLines, d.nearWidth) {
		bad := bytes.Count(round[0], []byte("\uFFFD")) + bytes.Count(round[1], []byte("\uFFFD"))
		if all := utf8.RuneCount(round[0]) + utf8.RuneCount(round[1]) + min(to-from, reach); 10*bad > 3*all {
			*r = run{stray: -1}
		}
	}
}

// add counts n of c. Only spaces come several at a time.
func (r *run) add(c rune, n int) {
	switch c {
	case '\n', '\r', 0x85, 0x2028, 0x2029:
		if c != '\n' || !r.afterCR {
			if !r.lineOpen {
				r.blankLines++
			}
			r.lineOpen, r.width = false, 0
		}
	default:
		r.width += n
		r.widest = max(r.widest, r.width)
	}
	r.afterCR = c == '\r'
	for i := range r.counts {
		if slot := &r.counts[i]; slot.r == c || slot.n == 0 {
			slot.r, slot.n = c, slot.n+n
			break
		}
	}
}

func (r *run) summary() string {
	var parts []string
	for _, c := range r.counts {
		if c.n > 0 {
			parts = append(parts, fmt.Sprintf("%s x%d", text.RuneName(c.r), c.n))
		}
	}
	return strings.Join(parts, ", ")
}

// finish ends the current run, and reports it under its strongest signal.
func (d *Detector) finish(contentFollows bool) {
	r, s := &d.run, d.signals
	if r.stray < 0 {
		return
	}
	r.stray = -1
	region := Region{Start: r.start, End: r.end, Conceals: contentFollows}
	switch {
	case r.blankLines >= threshold(s.PaddingVertical):
		region.Rule, region.Confidence = s.PaddingVertical, 0.6
		if contentFollows {
			region.Confidence = 0.8
		}
	case r.widest >= threshold(s.PaddingHorizontal) && !r.guarded:
		region.Rule, region.Confidence = s.PaddingHorizontal, 0.7
	case r.bytes > threshold(s.PaddingBlock):
		region.Rule, region.Confidence = s.PaddingBlock, 0.4
	default:
		return
	}
	region.Severity, region.Summary = region.Rule.Severity, r.summary()
	if contentFollows && r.blankLines/2 >= threshold(s.PaddingVertical) {
		region.Severity = rules.High
	}
	d.regions, d.reported = append(d.regions, region), true
}

// Ratio reports a finished field of size bytes that is nearly all padding,
// unless some of that padding has a finding already.
func (d *Detector) Ratio(size int64) (Region, bool) {
	const smallest = 4096
	rule := d.signals.PaddingRatio
	if rule == nil || d.reported || size <= smallest || float64(d.total) <= rule.Threshold*float64(size) {
		return Region{}, false
	}
	summary := fmt.Sprintf("%d of %d bytes are padding", d.total, size)
	return Region{Rule: rule, Severity: rule.Severity, Confidence: 0.4, End: size, Summary: summary}, true
}
