package markup

import "github.com/promptsieve/promptsieve/internal/text"

// tag reads the tag at byte i, which ends before byte limit.
func (t *Tags) tag(from, i, limit int) (next int, taken bool) {
	src := t.src.Text[:limit]
	tag := &t.parsed
	if !t.parseTag(src, i) {
		if tag.end >= len(t.src.Text)-len(commentEnd) && t.wait(i) {
			return i, false
		}
		return max(min(tag.end, limit), i+1), false
	}
	if !t.Page && text.At(src, i-1) == '`' { // Markdown's inline code only mentions the tag
		return tag.end, false
	}
	traits := elements.get(tag.name)
	// A tag that HTML lacks, such as <system>, is text, unless it splits a word.
	asText := traits == 0 || tag.wordy
	splitsWord := text.IsAlpha(text.At(src, i-1)) && (text.IsLower(text.At(src, tag.end)) || !tag.closing && text.At(src, tag.end) == '<') ||
		t.afterTag && from == i && t.gap == seamGap && text.IsLower(text.At(src, tag.end))
	if asText && !splitsWord {
		t.text(from, tag.end, false)
	} else {
		t.text(from, i, true)
		t.afterTag = true
		switch {
		case traits&block != 0:
			t.gap = paragraphGap
		case traits&lineBreak != 0:
			t.gap = min(max(t.gap+1, lineGap), paragraphGap)
		default:
			t.gap = max(t.gap, seamGap)
		}
		ctx := t.context() | text.Attribute
		if tag.hidden {
			ctx |= text.Hidden
		}
		if asText {
			tag.phrases = append(tag.phrases[:0], span{i, tag.end})
		}
		for _, value := range tag.phrases {
			t.putAside(value.from, value.to, ctx&^(text.Code|text.Quoted|text.Item))
		}
	}
	t.track(tag, traits)
	return tag.end, true
}

// track keeps the stack of open elements.
func (t *Tags) track(tag *parsedTag, traits trait) {
	const deepestUnclosed = 16
	if n := len(t.open) - 1; n >= 0 && t.open[n].name == paragraphName && traits&(block|void|script|style|unseen) == block && !tag.closing {
		t.open = t.open[:n]
	}
	if tag.closing || traits&selfEnding != 0 {
		reach := deepestUnclosed
		if !tag.closing {
			reach = 1
		}
		for n := len(t.open) - 1; n >= max(len(t.open)-reach, 0); n-- {
			if t.open[n].name == tag.name {
				t.open = t.open[:n]
				break
			}
		}
	}
	if tag.closing || tag.selfClosed && (!tag.hidden || traits == 0) || traits&void != 0 || t.fence.length > 0 || traits == 0 && !tag.hidden {
		return
	}
	// Outside a page, a tag that is not closed is more likely a mention than markup, and a JSON string ends what it opens.
	if !t.Page && (tag.hidden && t.src.Origin(tag.end-1, tag.end).Ctx&text.String != 0 || traits&(code|unseen|script|style) != 0) && !t.closedInSight(tag) {
		return
	}
	if traits&(script|style) != 0 {
		if t.inComment {
			return
		}
		if t.raw = "</script"; traits&style != 0 {
			t.raw = "</style"
		}
	}
	e := element{name: tag.name}
	if n := len(t.open); n > 0 {
		e.ctx = t.open[n-1].ctx
	}
	if tag.hidden || traits&unseen != 0 {
		e.ctx |= text.Hidden
	}
	if traits&code != 0 {
		e.ctx |= text.Code
	}
	if traits&quotation != 0 {
		e.ctx |= text.Quoted
	}
	if traits&item != 0 {
		e.ctx |= text.Item
	}
	if len(t.open) < maxOpen {
		t.open = append(t.open, e)
	}
}

// closedInSight reports whether an end tag for tag comes soon. Text that runs out of sight may still have one.
func (t *Tags) closedInSight(tag *parsedTag) bool {
	const sight, mostTags = 8 << 10, 64
	src := t.src.Text[:min(tag.end+sight, len(t.src.Text))]
	i := t.marks.Next(tag.end, len(src))
	for n := 0; i < len(src) && n < mostTags; i, n = t.marks.Next(i+1, len(src)), n+1 {
		end := i + 2
		for end < min(i+16, len(src)) && nameBytes.Has(src[end]) {
			end++
		}
		if text.At(src, i+1) == '/' && pack(src[i+2:end]) == tag.name {
			return true
		}
	}
	return !t.final || len(src) < len(t.src.Text) || i < len(src)
}
