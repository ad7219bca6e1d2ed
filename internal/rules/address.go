package rules

import (
	"bytes"

	"github.com/promptsieve/promptsieve/internal/text"
)

const (
	// maxAddressWords is how many words of an address a term takes.
	maxAddressWords = 8
	// maxAddressBytes is how far a term looks for the rest of an address.
	maxAddressBytes = 128
)

// address returns how many words an opEmail or opURL takes from word i on, or 0.
func (e *evaluator) address(op op, i int) (words int) {
	w := e.w
	// A word that is followed by white space, at once or after one mark, starts no address.
	if end := int(w.End[i]); min(text.At(w.Text, end), text.At(w.Text, end+1)) <= ' ' || !e.joins(i) {
		return 0
	}
	rest := w.Text[w.Start[i]:]
	rest = rest[:min(len(rest), maxAddressBytes)]
	name := 0
	for name < len(rest) && nameBytes[rest[name]] {
		name++
	}
	e.step(1 + name/4)
	var length int
	switch {
	case name == 0:
	case op == opEmail:
		length = emailLength(rest, name)
	default:
		length = urlLength(rest, name)
	}
	for words < maxAddressWords && i+words < len(e.hashes) && int(w.Start[i+words]-w.Start[i]) < length {
		words++
	}
	e.step(length / 4)
	return words
}

// nameBytes are those of a mailbox's name, and so those of a host or a scheme too.
var nameBytes = func() (set [256]bool) {
	for c := range set {
		set[c] = isLabelByte(byte(c)) || c == '.' || c == '+' || c == '%'
	}
	return set
}()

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

// emailLength returns the length of the e-mail address at the start of b, or 0. b opens with so many nameBytes.
func emailLength(b []byte, name int) int {
	if text.At(b, name) != '@' {
		return 0
	}
	if length, _ := host(b[name+1:]); length > 0 {
		return name + 1 + length
	}
	return 0
}

// urlLength returns the length of the scheme and host at the start of b, or 0. b opens with so many nameBytes.
func urlLength(b []byte, name int) int {
	if name <= len("https") && bytes.HasPrefix(b[name:], []byte("://")) {
		length, _ := host(b[name+3:])
		return name + 3 + length
	}
	length, last := host(b[:name])
	if length > 0 && text.At(b, length) != '@' && (isCommonEnding(last) || bytes.EqualFold(b[:min(length, 4)], []byte("www."))) {
		return length
	}
	return 0
}

// isCommonEnding reports whether a last label makes a name without a scheme a host.
// Endings that are also file extensions, such as sh, py and md, are left out.
func isCommonEnding(label []byte) bool {
	var lower [len("example") + 1]byte
	n := copy(lower[:], label)
	for i := range lower {
		lower[i] |= 'a' - 'A'
	}
	switch string(lower[:n]) {
	case "com", "org", "net", "io", "co", "ai", "app", "dev", "info", "biz", "xyz", "top", "site", "online",
		"me", "cc", "tk", "ru", "cn", "de", "uk", "eu", "us", "example":
		return true
	}
	return false
}
