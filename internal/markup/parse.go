package markup

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

var (
	nameBytes   = simd.SetFunc(func(c byte) bool { return text.IsAlnum(c) || text.OneOf(c, "-_:.@") })
	nameStops   = simd.SetFunc(func(c byte) bool { return !nameBytes.Has(c) })
	valueStops  = simd.SetOf(" \t\r\n\f<>")
	doubleQuote = simd.SetOf(`"`)
)

// parsedTag is a tag that has been read up to byte end.
type parsedTag struct {
	name                        uint64
	end                         int
	closing, selfClosed, hidden bool
	// wordy tags have names or short values that, together, might be a sentence.
	wordy bool
	// phrases are the names and values that could hold a phrase.
	phrases []span
}

type span struct{ from, to int }

// parseTag reads the tag at src[i] into t.parsed. If there is none, its end is how far that took to see.
func (t *Tags) parseTag(src []byte, i int) (ok bool) {
	// A name or value shorter than this holds at most a word or two.
	const shortestPhrase, longestName = 14, 24
	tag, p := &t.parsed, i+1
	tag.closing, tag.hidden, tag.phrases = text.At(src, p) == '/', false, tag.phrases[:0]
	if tag.closing {
		p++
	}
	if tag.end = p; !text.IsAlpha(text.At(src, p)) {
		return false
	}
	if len(t.nameStops) == 0 {
		t.nameStops, t.quotes = simd.Mask(t.nameStops, t.src.Text, nameStops), simd.Mask(t.quotes, t.src.Text, doubleQuote)
	}
	start := p
	p = t.nameStops.Next(p, len(src))
	tag.name = pack(src[start:p])
	strangers := 0
	for p < len(src) {
		switch c := src[p]; {
		case c == '>':
			tag.end, tag.selfClosed, tag.wordy = p+1, src[p-1] == '/', strangers >= 2 || tag.closing && strangers > 0
			return true
		case c == '/' || text.IsSpace(c):
			p++
			continue
		}
		start = p
		if p = t.nameStops.Next(p, len(src)); p == start {
			break
		}
		key := pack(src[start:p])
		traits := attributeNames.get(key)
		if p-start > longestName {
			tag.phrases = append(tag.phrases, span{start, p})
		} else if traits == 0 && !bytes.ContainsAny(src[start:p], "-:") {
			strangers++
		}
		from, to := p, p
		if p = skipBlanks(src, p); text.At(src, p) == '=' {
			if from, to, p = t.value(src, skipBlanks(src, p+1)); p > len(src) {
				break
			}
		}
		if to-from >= shortestPhrase || to > from && traits&textAttribute != 0 {
			tag.phrases = append(tag.phrases, span{from, to})
		}
		tag.hidden = tag.hidden || t.sheet.hides(key, src[from:to])
	}
	tag.end = p
	return false
}

func skipBlanks(src []byte, p int) int {
	for p < len(src) && text.IsSpace(src[p]) {
		p++
	}
	return p
}

// value finds the attribute value at src[p:]. Next is past the end of src if its quote does not close.
func (t *Tags) value(src []byte, p int) (from, to, next int) {
	switch text.At(src, p) {
	case '"':
		to = t.quotes.Next(p+1, len(src))
		return p + 1, to, to + 1
	case '\'':
		n := bytes.IndexByte(src[p+1:], '\'')
		if n < 0 {
			return p, p, len(src) + 1
		}
		return p + 1, p + 1 + n, p + n + 2
	}
	to = p
	for to < len(src) && !valueStops.Has(src[to]) {
		to++
	}
	return p, to, to
}
