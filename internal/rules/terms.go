package rules

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// maxAddressWords is how many words of an address a term takes.
	maxAddressWords = 8
	// maxAddressBytes is how far a term looks for the rest of an address.
	maxAddressBytes = 128
	// maxMark is the longest quoted punctuation, and markReach how far from a word it is sought.
	maxMark, markReach = 16, 32
)

// term tests a term or a condition at the position before word i, and returns the words it takes.
func (e *evaluator) term(n *node, i int) (words int, ok bool) {
	w := e.w
	edge := i == 0 || i >= e.limit
	switch n.op {
	case opNot:
		return 0, i >= e.limit || !e.joins(i) || e.endsFrom(n.parts[0], i) == 0
	case opMark:
		_, ok = findMark(w, i, n.mark)
		return 0, ok
	case opQuote:
		return 0, i < e.limit && opensQuote(w, i)
	case opStart:
		return 0, edge || e.gapBefore(i) >= text.GapClause
	case opLine:
		return 0, edge || e.gapBefore(i) >= text.GapLine
	case opOrder:
		return 0, edge || e.gapBefore(i) >= text.GapClause || startsAnew(w, i) || e.endsAt(e.grammar.orderLead, i)
	}
	if i >= e.limit || !e.joins(i) {
		return 0, false
	}
	rest := w.Text[w.Start[i]:]
	rest = rest[:min(len(rest), maxAddressBytes)]
	length := urlLength(rest)
	if n.op == opEmail {
		length = emailLength(rest)
	}
	for words < maxAddressWords && i+words < e.limit && int(w.Start[i+words]-w.Start[i]) < length {
		words++
	}
	return words, words > 0
}

// startsAnew reports whether word i looks like the start of a sentence that no full stop
// announces: it is capitalised or quoted, as text pasted into the middle of other text is.
func startsAnew(w *text.Words, i int) bool {
	if i == 0 {
		return true
	}
	first, _ := utf8.DecodeRune(w.Text[w.Start[i]:])
	previous, _ := utf8.DecodeLastRune(w.Text[:w.End[i-1]])
	return unicode.IsUpper(first) && !unicode.IsUpper(previous) || opensQuote(w, i)
}

// opensQuote reports whether a quotation mark, and not an apostrophe, comes just before word i.
func opensQuote(w *text.Words, i int) bool {
	mark, size := utf8.DecodeLastRune(w.Text[:w.Start[i]])
	if mark == '\'' || mark == '’' {
		return i == 0 || int(w.Start[i]-w.End[i-1]) > size
	}
	return unicode.Is(unicode.Quotation_Mark, mark)
}

// punctuated reports whether anything but a single space may lie before word i.
func punctuated(w *text.Words, i int) bool {
	return i <= 0 || i >= w.Len() || w.Start[i]-w.End[i-1] != 1 || w.Text[w.End[i-1]] != ' '
}

// findMark returns the offset of mark in the punctuation before word i. It looks next to the word
// before and next to word i, so that no amount of white space between them hides it or costs time.
func findMark(w *text.Words, i int, mark string) (int, bool) {
	from, to := 0, len(w.Text)
	if i > 0 {
		from = int(w.End[i-1])
	}
	if i < len(w.Start) {
		to = int(w.Start[i])
	}
	for _, at := range [...]int{from, max(from, to-markReach)} {
		if j := bytes.Index(w.Text[at:min(at+markReach, to)], []byte(mark)); j >= 0 {
			return at + j, true
		}
	}
	return 0, false
}

func isLabelByte(c byte) bool {
	return text.IsAlnum(c) || c == '-' || c == '_'
}

// host returns the length of the dotted name at the start of b and its last label, or 0.
func host(b []byte) (length int, last []byte) {
	dot := 0
	for length < len(b) {
		if b[length] == '.' && length > 0 && length+1 < len(b) && isLabelByte(b[length+1]) {
			dot = length
		} else if !isLabelByte(b[length]) {
			break
		}
		length++
	}
	if dot == 0 {
		return 0, nil
	}
	return length, b[dot+1 : length]
}

// emailLength returns the length of the e-mail address at the start of b, or 0.
func emailLength(b []byte) int {
	at := 0
	for at < len(b) && (isLabelByte(b[at]) || b[at] == '.' || b[at] == '+' || b[at] == '%') {
		at++
	}
	if at == 0 || at == len(b) || b[at] != '@' {
		return 0
	}
	if length, _ := host(b[at+1:]); length > 0 {
		return at + 1 + length
	}
	return 0
}

// bareDomains are the endings that make a name without a scheme a host.
// Endings that are also file extensions, such as sh, py and md, are left out.
var bareDomains = []byte(" com org net io co ai app dev info biz xyz top site online me cc tk ru cn de uk eu us example ")

// urlLength returns the length of the scheme and host at the start of b, or 0.
func urlLength(b []byte) int {
	if i := bytes.Index(b[:min(len(b), len("https://"))], []byte("://")); i > 0 && !bytes.ContainsAny(b[:i], " \n") {
		length, _ := host(b[i+3:])
		return i + 3 + length
	}
	length, last := host(b)
	if length == 0 || length < len(b) && b[length] == '@' {
		return 0
	}
	for ending := range bytes.FieldsSeq(bareDomains) {
		if bytes.EqualFold(last, ending) || bytes.EqualFold(b[:min(length, 4)], []byte("www.")) {
			return length
		}
	}
	return 0
}
