package quarantine

import (
	"fmt"
	"strings"
)

// conditions are the WHERE clause of a query, with its arguments.
type conditions struct {
	all  []string
	args []any
}

// add appends a condition, whose verbs become the placeholders of args.
func (w *conditions) add(format string, args ...any) {
	places := make([]any, len(args))
	for i, arg := range args {
		w.args = append(w.args, arg)
		places[i] = fmt.Sprint("$", len(w.args))
	}
	w.all = append(w.all, fmt.Sprintf(format, places...))
}

func (w conditions) String() string { return "WHERE " + strings.Join(w.all, " AND ") }

// holds is the condition that a column of bytes holds an argument.
func (d *database) holds(column string) string { return fmt.Sprintf(d.contains, column, "%s") }

// holdsAnyCase is holds for an argument from lowerASCII. SQL can fold no other letters in a column of bytes.
func (d *database) holdsAnyCase(column string) string { return d.holds(fmt.Sprintf(d.lower, column)) }

func lowerASCII(s string) []byte {
	b := []byte(s)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] += 'a' - 'A'
		}
	}
	return b
}

// fold gives a text the form in which passages are searched.
func fold(s string) []byte {
	return notNull([]byte(strings.ToLower(strings.Join(strings.Fields(s), " "))))
}

// isText reports whether s may be compared with a column of text. PostgreSQL refuses anything else.
func isText(s string) bool { return strings.ToValidUTF8(s, "") == s && !strings.ContainsRune(s, 0) }

func sqlList(ids []ID) string {
	list := []byte("(0") // No entry has this id, and SQL has no empty list.
	for _, id := range ids {
		list = fmt.Appendf(list, ",%d", int64(id))
	}
	return string(list) + ")"
}
