package decode

import "html"

// The plain way to read a named entity is html.UnescapeString. Escaped HTML is full of four of them,
// and a fast scan of it takes half as long again if the library is asked for each.

// named returns what an entity stands for, or "".
func (u *Unmasker) named(name []byte) string {
	switch string(name) {
	case "nbsp", "aofc":
		return " "
	case "quot":
		return `"`
	case "lt":
		return "<"
	case "gt":
		return ">"
	}
	u.Spend(libraryWork)
	// The library also decodes a name's prefix, and then leaves the semicolon.
	if s := html.UnescapeString("&" + string(name) + ";"); s == ";" || s[len(s)-1] != ';' {
		return s
	}
	return ""
}
