package engine

import (
	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/layout"
	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/padding"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// front is the stages that turn original bytes into plain text. Nothing that later stages find bears on it.
type front struct {
	cfg    *Config
	fed    int64 // bytes given to the first stage
	parsed int64 // of those, bytes that it has taken
	isJSON bool
	padded bool // whether padding signals apply
	// anyBytes says that bytes which are not text need no report of their own.
	anyBytes bool
	// hidden holds the hidden stretches of a part of a document.
	hidden []document.Range

	json     markup.JSON
	tags     markup.Tags
	padding  padding.Detector
	unmasker decode.Unmasker
	// The tag reader takes its text from raw, or from marked if the JSON reader comes first.
	// Text waits in masked before decoding. Lines wait in unsettled until those after them show what their prefix is.
	raw, marked, masked, unsettled text.Buffer
}

// A block is the plain text that the front has made of the input up to offset end, and what it noticed on the way.
type block struct {
	text.Buffer
	end           int64
	final, isJSON bool
	// oldest is the first original byte that the front still holds.
	oldest int64
	json   jsonPlace

	padding  []padding.Region
	channels []decode.Channel
	// These are text that was not read, or nil.
	foreign, tooDeep, tooCostly *text.Piece
}

// overdue reports whether text that has waited since offset oldest must go on as it stands.
func (b *block) overdue(oldest int64) bool { return oldest < b.end-maxAge }

func (f *front) reset(set *rules.Set, cfg *Config) {
	f.cfg, f.fed, f.parsed, f.padded, f.anyBytes, f.hidden = cfg, 0, 0, !padding.Generated(cfg.Name), false, nil
	f.padding.Reset(&set.Signals)
	f.unmasker.Reset(set, cfg.Limits.DecodeDepth, cfg.Pause)
	f.marked.Reset()
	f.masked.Reset()
	f.unsettled.Reset()
}

// read makes b of the next block of src, which is final if it is the last there.
func (f *front) read(b *block, src *source, lines *layout.Reader) {
	b.end = min(f.fed+blockSize, src.end())
	if b.final = b.end == src.end(); f.fed == 0 {
		f.chooseFormat(src.slice(0, b.end))
	}
	f.fed, b.isJSON = b.end, f.isJSON
	seen := len(f.masked.Text)
	f.parse(b, src.slice(f.parsed, b.end))
	f.findPadding(b, seen)
	f.unmask(b)
	lines.Pause = f.cfg.Pause
	lines.Read(&b.Buffer, &f.unsettled, b.final || b.overdue(f.unsettled.Oldest(b.end)))
	if !b.final {
		b.oldest = f.padding.Oldest(f.unsettled.Oldest(f.masked.Oldest(f.tags.Oldest(f.marked.Oldest(f.parsed)))))
	}
}

func (f *front) chooseFormat(head []byte) {
	format := f.cfg.format()
	isJSON, page := format == JSON, format == HTML
	if format == Auto {
		isJSON, page = markup.Sniff(f.cfg.Name, head)
	}
	f.isJSON = isJSON
	f.json.CopyFrom(&markup.JSON{})
	f.tags.Reset(page)
}

// parse takes the text of raw out of its markup, into f.masked.
func (f *front) parse(b *block, raw []byte) {
	if !b.final {
		raw = raw[:text.RuneStart(raw, len(raw)-1)]
	}
	if b.foreign = nil; !f.anyBytes {
		if at := document.Foreign(raw); at >= 0 {
			b.foreign = &text.Piece{Src: f.parsed + int64(at)}
		}
	}
	if f.isJSON {
		f.parsed += int64(f.json.Read(&f.marked, raw, f.parsed, b.final))
		b.json.set(&f.json, f.parsed)
		f.marked.Drop(f.tags.Read(&f.masked, &f.marked, b.final || b.overdue(f.marked.Oldest(b.end))))
		return
	}
	if f.raw.View(raw, f.parsed); len(f.hidden) > 0 && len(raw) > 0 {
		f.markHidden()
	}
	f.parsed += int64(f.tags.Read(&f.masked, &f.raw, b.final || b.overdue(f.parsed)))
	f.raw.Text = nil // it is the caller's
}

// markHidden gives their context to the hidden stretches of the text that is about to be read.
func (f *front) markHidden() {
	from, to := int(f.parsed), int(f.parsed)+len(f.raw.Text)
	for len(f.hidden) > 0 && f.hidden[0].End <= from {
		f.hidden = f.hidden[1:]
	}
	f.raw.Pieces = f.raw.Pieces[:0]
	at := from
	piece := func(end int, ctx text.Context) {
		if end = min(end, to); end > at {
			f.raw.Pieces = append(f.raw.Pieces, text.Piece{Src: int64(at), Pos: int32(at - from), SrcLen: int32(end - at), Traits: text.Traits{Ctx: ctx}})
			at = end
		}
	}
	for i := 0; i < len(f.hidden) && at < to; i++ {
		piece(f.hidden[i].Start, 0)
		piece(f.hidden[i].End, text.Hidden)
	}
	piece(to, 0)
}

// findPadding finds the padding in the waiting text from byte from on.
func (f *front) findPadding(b *block, from int) {
	if b.padding = b.padding[:0]; !f.padded {
		return
	}
	b.padding = append(b.padding, f.padding.Read(&f.masked, from, b.final)...)
	if b.final && f.cfg.Kind != rules.ToolDescription {
		if region, ok := f.padding.Ratio(f.fed); ok {
			b.padding = append(b.padding, region)
		}
	}
}

// unmask decodes as much of the waiting text as can stand alone, into b.
func (f *front) unmask(b *block) {
	all := b.final || b.overdue(f.masked.Oldest(b.end))
	b.Buffer, f.masked = f.masked, b.Buffer
	f.masked.Reset()
	if !all {
		end, resume := decode.Cut(b.Text)
		f.masked.Copy(&b.Buffer, resume, len(b.Text), 0)
		b.Truncate(end)
		if resume < end {
			b.Separate("\n\n")
		}
	}
	f.unmasker.Unmask(&b.Buffer, f.fed)
	b.channels, b.tooDeep, b.tooCostly = append(b.channels[:0], f.unmasker.Channels...), f.unmasker.TooDeep, f.unmasker.TooCostly
}
