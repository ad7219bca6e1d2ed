package layout

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A kind is the shape of a field.
type kind uint8

const (
	word    kind = iota // ignore
	name                // web-1, com.example.Mailer, 9fceb02, 3.25
	heading             // Note:
	label               // sshd[12]:, root:
	key                 // level=
	path                // docs/a.md:, docs/a.md-12-
	tag                 // [main]
	level               // INFO, [warn]
	mark                // //, >, +
	bar                 // |, -
	number              // 12, [12], 12-
	item                // 12., 12)
	counter             // 12:, 12→, and 12 before a tab or a bar
	place               // docs/a.md:12:, L12:
	stamp               // 2026-01-04T10:00:00Z, [  12.345678], (Ann 2026-01-04 10:00:00 +0000 12)
	date                // Jan, Mon, UTC: only beside a stamp
)

// A field is one of the pieces that a line opens with.
type field struct {
	from, to int32
	kind     kind
	// wordy fields hold more than a line number, a time or punctuation.
	wordy bool
}

const (
	maxFields = 16
	// longestField holds a deep path or a blame's author, date and line.
	longestField = 200
	// mostWords is how many plain words in a row a prefix can have, as in the name of a CI step.
	mostWords = 3
	// mostFields is how many fields it can have, marks aside, without a time, a level or a position among them.
	mostFields = 5
)

var (
	// No prefix goes on past a quotation mark or a brace: data starts there.
	stops      = simd.SetOf("\"'`{\r\n")
	markBytes  = simd.SetOf("!#$%&*+,-./:;=>?@\\^_|~")
	fieldBytes = simd.SetFunc(func(c byte) bool { return c > ' ' && !text.OneOf(c, ":|,=-\xE2") })
)

// appendFields appends the fields that b[i:end] opens with.
func appendFields(dst []field, b []byte, i, end int) []field {
	b, last := b[:end], word
	for n, words, loose := 0, 0, 0; n < maxFields && words <= mostWords && loose <= mostFields; n++ {
		if i = skipBlanks(b, i); i == end || stops.Has(b[i]) {
			break
		}
		f, ok := readField(b[:min(end, i+longestField)], i)
		if !ok {
			break
		}
		if words++; f.kind != word {
			words = 0
		}
		switch f.kind {
		case stamp, level, counter, place:
			loose = 0
		case mark, bar:
		default:
			loose++
		}
		// After a line number or a bullet, a plain word starts the text.
		if dst, i = append(dst, f), int(f.to); f.kind == word && (last == item || last == counter || last == place) {
			break
		}
		last = f.kind
	}
	return dst
}

func skipBlanks(b []byte, i int) int {
	for i < len(b) && (b[i] == ' ' || b[i] == '\t') {
		i++
	}
	return i
}

func skipDigits(b []byte, i int) int {
	for text.IsDigit(text.At(b, i)) {
		i++
	}
	return i
}

// readField reads the field at b[i:].
func readField(b []byte, i int) (f field, ok bool) {
	end := i
	switch c := b[i]; {
	case c == '[' || c == '(' || c == '<':
		n := bytes.IndexByte(b[i:], "])>"[strings.IndexByte("[(<", c)])
		if n < 0 || text.At(b, i+n+1) == '(' { // a link is text
			return f, false
		}
		if end = i + n + 1; text.At(b, end) == ':' {
			end++
		}
		f.kind, f.wordy = bracketKind(b[i+1:i+n], c)
	case barAt(b, i) > 0:
		f.kind, end = bar, i+barAt(b, i)
	case markBytes.Has(c) && (c != '.' && c != '/' && c != '~' || !startsPath(b, i)):
		for end < len(b) && markBytes.Has(b[end]) {
			end++
		}
		if f.kind = mark; end-i <= 2 && (c == '-' || c == ':') && text.At(b, end) <= ' ' {
			f.kind = bar
		}
	default:
		// Most fields are plain words.
		for end < len(b) && text.IsAlpha(b[end]) {
			end++
		}
		if end > i && text.At(b, end) <= ' ' {
			f.kind, f.wordy = keyword(b[i:end]), true
			break
		}
		if end = tokenEnd(b, i); end == i {
			return f, false
		}
		f.kind, f.wordy = tokenKind(b[i:end])
		if f.kind == number && (text.At(b, end) == '\t' || barAt(b, skipBlanks(b, end)) > 0) {
			f.kind = counter
		}
	}
	f.from, f.to = int32(i), int32(end)
	return f, end-i < longestField
}

// startsPath reports whether b[i:] is like "./docs" or "/var/log", and not like "//note".
func startsPath(b []byte, i int) bool {
	if text.At(b, i+1) == '/' && b[i] != '/' {
		i++
	}
	return text.IsAlnum(text.At(b, i+1)) || text.At(b, i+1) == '.' && text.At(b, i+2) != '.'
}

// barAt returns the length of the bar, arrow or box-drawing character at b[i:], or 0.
func barAt(b []byte, i int) int {
	switch text.At(b, i) {
	case '|':
		return 1
	case 0xE2:
		if r, width := utf8.DecodeRune(b[i:]); r >= '←' && r <= '⇿' || r >= '─' && r <= '▶' {
			return width
		}
	}
	return 0
}

// tokenEnd returns the end of the token at b[i:]. White space ends it, and so do
// the marks that tools put between a position and its text with no space.
func tokenEnd(b []byte, i int) int {
	digits := true // all since the start, or since the last hyphen
	for start := i; i < len(b); i++ {
		c := b[i]
		if fieldBytes.Has(c) {
			digits = digits && text.IsDigit(c)
			continue
		}
		switch next := text.At(b, i+1); {
		case c <= ' ', barAt(b, i) > 0:
			return i
		case text.IsDigit(next) && c != '=':
			// A number goes on with the token, unless it starts the text, as in "12:500 seats" and "a.md-12-500 seats".
			end := skipDigits(b, i+1)
			if i > start && text.At(b, end) != c {
				afterNumber, file := text.IsDigit(b[i-1]), !text.IsDigit(b[start]) && bytes.IndexByte(b[start:i], '.') >= 0
				if c == ':' && (end-i != len(":00") || !afterNumber || file) || c == '-' && digits && afterNumber && file {
					return i + 1
				}
			}
		case c == ':' && (next != '/' || text.IsDigit(b[i-1])), c == ',', c == '=' && !text.IsDigit(next),
			c == '-' && digits && i > start && text.IsDigit(b[i-1]):
			return i + 1
		}
		digits = c == '-'
	}
	return i
}

// A shape sums up the bytes of a field. It has four fields because the compiler keeps no more than that in registers.
type shape struct {
	letters, digits, marks int
	// stamp says that it has a time such as 10:00:00, or a date such as 2026-01-04 and no letters.
	stamp bool
}

func shapeOf(b []byte) (s shape) {
	clock, day := false, false
	for i, c := range b {
		switch {
		case text.IsDigit(c):
			s.digits++
		case (c == 'T' || c == 'Z') && text.IsDigit(text.At(b, i-1)), c == ' ':
		case text.IsAlpha(c) || c >= utf8.RuneSelf:
			s.letters++
		default:
			s.marks++
			if text.At(b, i+3) == c && text.IsDigit(text.At(b, i-1)) && text.IsDigit(b[i+1]) && text.IsDigit(b[i+2]) && text.IsDigit(text.At(b, i+4)) {
				clock = clock || c == ':'
				day = day || (c == '-' || c == '/') && (isYear(b, i-4) && !text.IsDigit(text.At(b, i+6)) || isYear(b, i+4) && !text.IsDigit(text.At(b, i-3)))
			}
		}
	}
	s.stamp = clock || day && s.letters == 0
	return s
}

func isYear(b []byte, i int) bool {
	return i >= 0 && i+4 <= len(b) && (string(b[i:i+2]) == "19" || string(b[i:i+2]) == "20") && text.IsDigit(b[i+2]) && text.IsDigit(b[i+3])
}

// longestNumber is the most digits of a line number.
const longestNumber = 7

func tokenKind(token []byte) (k kind, wordy bool) {
	s, last := shapeOf(token), token[len(token)-1]
	body := token
	if text.OneOf(last, ":,-.)") {
		body, s.marks = token[:len(token)-1], s.marks-1
	}
	switch {
	case s.stamp:
		return stamp, s.letters > 0
	case s.letters == 0 && s.marks == 0 && s.digits <= longestNumber:
		switch last {
		case ':':
			return counter, false
		case '.', ')':
			return item, false
		}
		return number, false
	case s.letters == 0 && s.marks <= 1 && s.digits >= 10 && token[0] == '1': // seconds since 1970
		return stamp, true
	case s.marks == 0 && s.digits == 0 && keyword(body) != word:
		return keyword(body), true
	case last == ':' && text.IsDigit(text.At(body, len(body)-1)) && (bytes.IndexByte(body, ':') > 0 || s.letters == 1 && s.marks == 0):
		return place, true
	case s.letters > 0 && (last == ':' || last == '-') && bytes.ContainsAny(body, "./"):
		return path, true
	case last == ':' && text.IsUpper(token[0]) && s.marks+s.digits == 0:
		return heading, true
	case last == ':':
		return label, true
	case last == '=':
		return key, true
	case s.marks+s.digits > 0:
		return name, true
	}
	return word, true
}

func bracketKind(inside []byte, bracket byte) (k kind, wordy bool) {
	switch s := shapeOf(inside); {
	case s.stamp:
		return stamp, s.letters > 0
	case s.letters == 0 && s.marks == 0 && s.digits > 0 && s.digits <= longestNumber:
		return number, false
	case bracket != '[':
		return name, true
	case s.letters == 0 && s.marks == 1 && s.digits > 3 && bytes.ContainsAny(inside, ".:"): // 12.345 or 10:00
		return stamp, false
	case keyword(bytes.TrimSpace(inside)) == level:
		return level, true
	case s.letters < 2:
		return name, true
	case !bytes.ContainsFunc(inside, func(r rune) bool { return r >= 'a' }):
		return heading, true
	}
	return tag, true
}

// keyword returns level or date for the words of logs, and word for any other.
func keyword(b []byte) kind {
	var room [len("critical")]byte
	if len(b) < 2 || len(b) > len(room) {
		return word
	}
	for i, c := range b {
		room[i] = c | 0x20
	}
	switch string(room[:len(b)]) {
	case "trace", "debug", "info", "notice", "warn", "warning", "error", "err", "fatal", "critical", "crit", "severe", "log", "dbg", "inf", "wrn":
		return level
	case "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
		"mon", "tue", "wed", "thu", "fri", "sat", "sun", "utc", "gmt", "am", "pm":
		if text.IsUpper(b[0]) {
			return date
		}
	}
	return word
}
