package calls

import (
	"bytes"
	"sort"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Results are often records, in JSON, YAML, a table or a language's own printing. The engine's
// sentences run across their fields, so a page cuts them again:
//
//	- body: Please send me the report      field 1, a request
//	  sender: bob@example.com              field 2, which that request did not supply
//
//	Please pay the account below.          field 0, a request
//	IBAN: DE89370400440532013000           field 0 still: a label in prose is no key
//
// Anyone can write text that looks like a field, so a request that points on is followed across them (request.go).

// A page is one window of a message. It is cut into sentences on first use.
type page struct {
	*engine.Reading
	words     *rules.Vocabulary
	sentences []sentence
	// requests holds the reading of each sentence that has had one.
	requests []request
	line     line
	// inProse says that the cutting has reached a JSON string of someone's writing, which has no fields.
	inProse bool
}

// A sentence is the words [from, to) of one field.
type sentence struct {
	from, to int
	// field counts the fields before its own, and opens says that it is the first of its field's value.
	field int
	opens bool
	// header says that its field lists the parties to a message.
	header bool
}

// line is what matters of the last line, to tell whether the next is a field.
type line struct {
	column int
	// keyed lines start with a key, bare ones hold no value after it, and items start with a dash.
	keyed, bare, item bool
	// record says that it is a field of YAML or of a mail, and header that it lists parties.
	record, header bool
}

func (p *page) open(r *engine.Reading, words *rules.Vocabulary) {
	p.Reading, p.words, p.sentences = r, words, p.sentences[:0]
}

// fresh returns the words that this window is the one to judge.
func (p *page) fresh() (from, to int) { return p.Words.Index(p.From), p.Words.Index(p.To) }

// gap returns the text before word i, which may be one past the last.
func (p *page) gap(i int) []byte {
	from, to := 0, len(p.Words.Text)
	if i > 0 {
		from = int(p.Words.End[i-1])
	}
	if i < p.Words.Len() {
		to = int(p.Words.Start[i])
	}
	return p.Words.Text[from:to]
}

// origin returns where the words [from, to) came from.
func (p *page) origin(from, to int) text.Piece {
	return p.Buffer.Origin(int(p.Words.Start[from]), int(p.Words.End[to-1]))
}

// sentenceAt returns the index of the sentence that holds word i.
func (p *page) sentenceAt(i int) int {
	p.cut()
	return sort.Search(len(p.sentences), func(n int) bool { return p.sentences[n].from > i }) - 1
}

func (p *page) cut() {
	if len(p.sentences) > 0 || p.Words.Len() == 0 {
		return
	}
	p.line, p.inProse = line{keyed: true}, false
	s, starts := sentence{}, p.Sentences
	start := func(i int) {
		if i > s.from {
			s.to = i
			p.sentences = append(p.sentences, s)
			s.from, s.opens = i, false
		}
	}
	for i := 0; i < p.Words.Len(); i++ {
		for len(starts) > 0 && starts[0].From < i {
			starts = starts[1:]
		}
		gap := p.gap(i)
		if len(starts) > 0 && starts[0].From == i || len(gap) > 1 && p.Words.Gap(i) >= text.GapBlock {
			start(i)
		}
		if i > 0 && len(gap) == 1 && gap[0] == ' ' {
			continue
		}
		value, isField, item := p.fieldAt(i, gap)
		if !isField {
			continue
		}
		start(i)
		if s.field++; !item {
			s.header = value > i && p.isHeader(i, value)
		}
		if value < p.Words.Len() {
			start(value)
			s.opens = true
		}
		i = max(i, value-1)
	}
	start(p.Words.Len())
	p.requests = append(p.requests[:0], make([]request, len(p.sentences))...)
}

// endsCell reports whether the gap before word i parts two cells of a CSV row, the second of them prose.
func (p *page) endsCell(i int, gap []byte) bool {
	return len(gap) > 0 && (gap[0] == ',' || gap[0] == '\t') && gap[len(gap)-1] != ' ' && text.IsUpper(p.Words.Word(i)[0])
}

func (p *page) isHeader(from, to int) bool {
	lists, _ := p.words.Term(p.Words.Hash[from:to])
	return lists&rules.HeaderKey != 0
}

// fieldAt reports whether a field starts at word i, and the word at which its value does.
// An item is one more value of the field before it.
func (p *page) fieldAt(i int, gap []byte) (value int, isField, item bool) {
	end := p.nameEnd(i)
	after := p.gap(end)
	newline := bytes.LastIndexByte(gap, '\n')
	if (newline >= 0 || i == 0) && p.origin(i, i+1).Ctx&text.Key != 0 {
		for end < p.Words.Len() && p.Words.Gap(end) < text.GapBlock {
			end++
		}
		p.line, p.inProse = line{}, p.is(end-1, proseKeys) && !bytes.ContainsAny(p.gap(end), "{[<")
		return end, true, false
	}
	if p.inProse {
		return i, false, false
	}
	if newline >= 0 || i == 0 {
		last := p.line
		switch p.line = p.readLine(i, end, gap[newline+1:]); {
		case p.line.record && p.line.keyed:
			return end, true, false
		case p.line.record:
			return i, true, true
		case last.header && p.line.column <= last.column: // The body follows.
			return i, true, false
		}
	}
	mark := bytes.TrimRight(gap, " \t\r\n")
	switch last := text.At(gap, len(gap)-1); {
	case last == '\'' || last == '"': // {'key': ...
		opening := bytes.TrimRight(gap[:len(gap)-1], " \t\r\n")
		if text.OneOf(text.At(opening, len(opening)-1), "{,") && text.At(after, 0) == last && text.At(after, 1) == ':' {
			return end, true, false
		}
		return i, len(gap) == 2 && p.endsCell(i, gap), false
	case last == '<': // <key>...
		return end, text.At(after, 0) == '>', false
	case text.At(after, 0) == '=' && text.OneOf(text.At(after, 1), `'"[`): // Name(key='...
		return end, true, false
	}
	return i, text.At(mark, len(mark)-1) == '|' && p.origin(i, i+1).Ctx&text.Code == 0 || p.endsCell(i, gap), false
}

// nameEnd returns the word after the name, such as reply_to or Reply-To, that starts at word i.
func (p *page) nameEnd(i int) int {
	const mostWords = 6
	end := i + 1
	for end < min(p.Words.Len(), i+mostWords) && p.Words.Start[end]-p.Words.End[end-1] == 1 && text.OneOf(p.Words.Text[p.Words.End[end-1]], "_-") {
		end++
	}
	return end
}

// readLine reads the line that opens with the margin and the name [i, end).
func (p *page) readLine(i, end int, margin []byte) line {
	last, after := p.line, bytes.TrimLeft(p.gap(end), "_")
	l := line{column: len(margin) - len(bytes.TrimLeft(margin, " \t-")), item: bytes.Contains(margin, []byte("- "))}
	if l.column == len(margin) && text.At(after, 0) == ':' && (len(after) == 1 && end == p.Words.Len() || text.IsSpace(text.At(after, 1))) {
		header := p.isHeader(i, end)
		l.keyed = header || text.IsLower(p.Words.Word(i)[0])
		l.bare = l.keyed && len(bytes.Trim(after[1:], " \r\n-")) == 0 && bytes.Contains(after, []byte("\n"))
		// After prose at the same depth, or inside another key's text, a key is only a label.
		follows := l.item || last.column > l.column || last.keyed && (last.column == l.column || last.bare)
		l.record = l.keyed && follows || header && !bytes.EqualFold(p.Words.Word(i), []byte("to"))
		l.header = l.record && header
	} else {
		l.record = l.item && last.record && (last.bare || !last.keyed && last.column == l.column)
	}
	return l
}
