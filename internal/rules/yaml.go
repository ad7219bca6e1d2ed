package rules

import (
	"encoding"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// A reader takes typed values from the YAML nodes of one file. It reports a value of
// the wrong shape and goes on, so that one load finds every fault.
type reader struct {
	*faults
	src *source
}

// normalize undoes what editors do to a file: a byte-order mark and CRLF or CR line ends.
func normalize(content []byte) string {
	s := strings.TrimPrefix(string(content), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// documents returns the root of each YAML document in the file, up to the first syntax error.
func (r reader) documents() (roots []*yaml.Node) {
	content := r.src.content
	if len(content) > maxFileBytes {
		r.fail(place{r.src, 1, 1}, "the file is over the limit of %d MiB", maxFileBytes>>20)
		return nil
	}
	if !utf8.ValidString(content) {
		n := 1
		for utf8.ValidString(r.src.line(n)) {
			n++
		}
		r.fail(place{r.src, n, slices.Index([]rune(r.src.line(n)), utf8.RuneError) + 1}, "the file is not UTF-8: save it in that encoding")
		return nil
	}
	decoder := yaml.NewDecoder(strings.NewReader(content))
	for {
		var doc yaml.Node
		err := decoder.Decode(&doc)
		if errors.Is(err, io.EOF) {
			return roots
		}
		if err != nil {
			at, message := place{r.src, 1, 1}, err.Error()
			if e, ok := errors.AsType[*yaml.LoadError](err); ok {
				at, message = place{r.src, max(e.Mark.Line, 1), max(e.Mark.Column, 1)}, e.Message
			}
			if line := r.src.line(at.line); strings.HasPrefix(line[runeOffset(line, at.column-1):], "@") {
				message += " (quote a value that starts with @)"
			}
			r.fail(at, "invalid YAML: %s", message)
			return roots
		}
		roots = append(roots, doc.Content...)
	}
}

func (r reader) at(n *yaml.Node) place { return place{r.src, max(n.Line, 1), max(n.Column, 1)} }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// is reports whether n is of the kind, and says what was wanted if not.
func (r reader) is(n *yaml.Node, kind yaml.Kind, want string) bool {
	switch {
	case n.Kind == yaml.AliasNode:
		r.fail(r.at(n), "YAML aliases are not supported: share wording through a lexicon")
	case n.Kind != kind:
		r.fail(r.at(n), "expected %s", want)
	}
	return n.Kind == kind
}

// pairs calls f with each key of a mapping, in lower case, and its value. Null is an empty mapping.
func (r reader) pairs(n *yaml.Node, f func(key scalar, value *yaml.Node)) {
	if isNull(n) || !r.is(n, yaml.MappingNode, "keys with values") {
		return
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, ok := r.text(n.Content[i])
		if key.text = strings.ToLower(key.text); seen[key.text] {
			r.fail(key.place, "the key %.40q appears twice", key.text)
		} else if ok {
			seen[key.text] = true
			f(key, n.Content[i+1])
		}
	}
}

// fields is pairs for a mapping with fixed keys.
func (r reader) fields(n *yaml.Node, keys []string, f func(key string, value *yaml.Node)) {
	r.pairs(n, func(key scalar, value *yaml.Node) {
		if slices.Contains(keys, key.text) {
			f(key.text, value)
		} else {
			r.fail(key.place, "unknown key %.40q: use one of %s", key.text, strings.Join(keys, ", "))
		}
	})
}

// items returns the items of a list. Any other value stands for a list of one, and null for none.
func items(n *yaml.Node) []*yaml.Node {
	switch {
	case isNull(n):
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

func (r reader) text(n *yaml.Node) (scalar, bool) {
	if !r.is(n, yaml.ScalarNode, `text (quote it if it holds ": " or starts with a bracket)`) {
		return scalar{}, false
	}
	if strings.TrimSpace(n.Value) == "" {
		r.fail(r.at(n), "the value is empty")
		return scalar{}, false
	}
	return scalar{n.Value, r.at(n)}, true
}

// lines returns the lines of a text or of a list of texts, without blank lines and "# comments".
func (r reader) lines(n *yaml.Node) (lines []scalar) {
	for _, item := range items(n) {
		s, _ := r.text(item)
		at := s.place
		for line := range strings.Lines(s.text) {
			if item.Style == yaml.LiteralStyle {
				at.line, at.column = at.line+1, 1
			}
			if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "# ") {
				lines = append(lines, scalar{line, at})
			}
		}
	}
	return lines
}

// A number is a numeric setting and where it was last set.
type number struct {
	value float64
	place
}

// number sets *v if n is a number from lo to hi.
func (r reader) number(n *yaml.Node, v *number, lo, hi float64) {
	x, err := strconv.ParseFloat(n.Value, 64)
	if v.place = r.at(n); n.Kind != yaml.ScalarNode || err != nil || math.IsNaN(x) || x < lo || x > hi {
		r.fail(v.place, "expected a number from %v to %v", lo, hi)
		return
	}
	v.value = x
}

func (r reader) flag(n *yaml.Node, v *bool) {
	if n.Kind != yaml.ScalarNode || isNull(n) || n.Decode(v) != nil {
		r.fail(r.at(n), "expected true or false")
	}
}

// name reads a kind or a severity.
func (r reader) name(s scalar, v encoding.TextUnmarshaler) bool {
	if s.src == nil { // already reported
		return false
	}
	err := v.UnmarshalText([]byte(s.text))
	if err != nil {
		r.fail(s.place, "%v", err)
	}
	return err == nil
}

// identifier checks an id, a category, a language or a concept's name, and returns it in lower case.
// These names end up in metric labels and reports, so their alphabet is small.
func (r reader) identifier(s scalar) string {
	name := strings.ToLower(s.text)
	if len(name) > 64 || slices.ContainsFunc([]byte(name), func(c byte) bool { return !isLabelByte(c) }) {
		r.fail(s.place, "%.40q is not a name: use up to 64 letters, digits, _ and -", s.text)
	}
	return name
}
