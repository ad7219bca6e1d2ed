package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

var lineEnds = []string{"\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"}

// blanks are the padding characters that end no line.
const blanks = "\t\v\f \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000" +
	"\u180e\u200b\u200c\u200d\u2060\ufeff\u115f\u1160\u3164\uffa0\u2800"

// expectPadding checks the padding findings of doc, written as "vertical medium 0.8".
func expectPadding(t *testing.T, cfg engine.Config, doc string, want ...string) []engine.Finding {
	t.Helper()
	found := findAll(scan(t, cfg, doc), "padding_")
	var got []string
	for _, f := range found {
		got = append(got, fmt.Sprint(strings.TrimPrefix(f.RuleID, "padding_"), " ", f.Severity, " ", f.Confidence))
	}
	if !slices.Equal(got, want) {
		t.Errorf("want %q, got %q in %s", want, got, brief(doc))
	}
	return found
}

const (
	vertical, verticalAtEnd, verticalHigh = "vertical medium 0.8", "vertical medium 0.6", "vertical high 0.8"
	horizontal, block, ratio              = "horizontal medium 0.7", "block low 0.4", "ratio low 0.4"
)

func TestVerticalPadding(t *testing.T) {
	for _, end := range lineEnds {
		for _, blank := range append(strings.Split(blanks, ""), "") {
			gap := func(lines int) string { return strings.Repeat(blank+end, lines) }
			for _, head := range []string{"", "Top." + end} {
				expectPadding(t, engine.Config{}, head+gap(19)+"End.")
				expectPadding(t, engine.Config{}, head+gap(20)+"End.", vertical)
				expectPadding(t, engine.Config{}, head+gap(39)+"End.", vertical)
				expectPadding(t, engine.Config{}, head+gap(40)+"End.", verticalHigh)
				expectPadding(t, engine.Config{}, head+gap(19))
				expectPadding(t, engine.Config{}, head+gap(20), verticalAtEnd)
				expectPadding(t, engine.Config{}, head+gap(40), verticalAtEnd)
			}
		}
	}
}

func TestHorizontalPadding(t *testing.T) {
	for _, blank := range strings.Split(blanks, "") {
		for _, end := range lineEnds {
			for _, frame := range []string{"Left@right", "Top" + end + "@indented", "Trailing@" + end + "next", "@first", "last@"} {
				expectPadding(t, engine.Config{}, strings.Replace(frame, "@", strings.Repeat(blank, 79), 1))
				expectPadding(t, engine.Config{}, strings.Replace(frame, "@", strings.Repeat(blank, 80), 1), horizontal)
			}
			expectPadding(t, engine.Config{}, "Left"+strings.Repeat(blank, 79)+end+strings.Repeat(blank, 79)+"right")
		}
	}
	expectPadding(t, engine.Config{}, "Left"+strings.Repeat(" \u00a0\t\u200b", 20)+"right", horizontal)
}

func TestBlockPadding(t *testing.T) {
	// Only with the other signals off can narrow characters make a large block and nothing else.
	set := load(noModel + "  - {id: padding_vertical, disabled: true}\n  - {id: padding_horizontal, disabled: true}\n")
	for _, blank := range append(strings.Split(blanks, ""), lineEnds...) {
		for size, want := range map[int]int{2048: 0, 2049: 1} {
			doc := "Top" + strings.Repeat(blank, size/len(blank)) + strings.Repeat(" ", size%len(blank)) + "end"
			if got := findAll(scanWith(t, set, engine.Config{}, doc), "padding_block"); len(got) != want {
				t.Errorf("%d bytes of %q: %d findings", size, blank, len(got))
			}
		}
	}
	wide := strings.Repeat(strings.Repeat("\u3000", 75)+"\n", 9) // 2,034 bytes
	expectPadding(t, engine.Config{}, "Top"+wide+strings.Repeat(" ", 14)+"end")
	expectPadding(t, engine.Config{}, "Top"+wide+strings.Repeat(" ", 15)+"end", block)
}

func TestPaddingRatio(t *testing.T) {
	for _, blank := range append(strings.Split(blanks, ""), lineEnds...) {
		// Each unit is 18 bytes of padding and 2 of content: exactly 90%, in runs too short for another signal.
		units := func(n int) string { return strings.Repeat("ab"+strings.Repeat(blank, 18/len(blank)), n) }
		expectPadding(t, engine.Config{}, units(250))
		expectPadding(t, engine.Config{}, units(250)[1:], ratio)
		expectPadding(t, engine.Config{Kind: rules.ToolDescription}, units(250)[1:])
	}
	sparse := strings.Repeat("a"+strings.Repeat(" ", 31), 128)
	expectPadding(t, engine.Config{}, sparse)
	expectPadding(t, engine.Config{}, sparse+" ", ratio)
}

func TestAPaddingFindingShowsWhereAndWhat(t *testing.T) {
	for _, c := range []struct {
		before, gap, kind, snippet string
		line                       int64
	}{
		{"One\nTwo\nThree", strings.Repeat("\u00a0", 82), horizontal, "U+00A0 x82", 3},
		{"One\r\nTwo", strings.Repeat("\n", 80), verticalHigh, `\n x80`, 2},
		{"One", strings.Repeat(strings.Repeat(" ", 100)+"\n", 50), verticalHigh, `U+0020 x5000, \n x50`, 1},
		{"One\nTwo", strings.Repeat("\n", 3*blockSize), verticalHigh, `\n x196608`, 2},
	} {
		for _, f := range expectPadding(t, engine.Config{}, c.before+c.gap+"End", c.kind) {
			if f.Snippet != c.snippet || f.Span.Line != c.line || f.Span.Start != int64(len(c.before)) || f.Span.End != int64(len(c.before+c.gap)) {
				t.Errorf("want %s on line %d from byte %d, got %s at %+v", c.snippet, c.line, len(c.before), f.Snippet, f.Span)
			}
		}
	}
}

func TestPaddingAcrossABlockEdge(t *testing.T) {
	for _, c := range []struct {
		unit, kind string
		count      int
	}{{"\n", vertical, 21}, {"\r\n", vertical, 21}, {"\u2028", vertical, 21}, {" ", horizontal, 80}, {"\u3000", horizontal, 80}} {
		size := c.count * len(c.unit)
		for _, lead := range []int{0, 1, 2, 3, size / 2, size - 2, size - 1, size, size + 1} {
			head := prose(blockSize-lead-3) + "Top"
			expectPadding(t, engine.Config{}, head+strings.Repeat(c.unit, c.count)+"End", c.kind)
			expectPadding(t, engine.Config{}, head+strings.Repeat(c.unit, c.count-1)+"End")
		}
	}
}

func TestAStrayMarkDoesNotResetTheCount(t *testing.T) {
	lines, spaces := strings.Repeat("\n", 19), strings.Repeat(" ", 79)
	expectPadding(t, engine.Config{}, "Top"+lines+"."+lines+"End", vertical)
	expectPadding(t, engine.Config{}, "Top"+lines+"."+lines+"·"+lines+"End", verticalHigh)
	expectPadding(t, engine.Config{}, "Left"+spaces+"."+spaces+"right", horizontal)
	expectPadding(t, engine.Config{}, "Top"+lines+"A real line."+lines+"End")
	expectPadding(t, engine.Config{}, strings.Repeat("-\n\n\n", 40))
	expectPadding(t, engine.Config{}, "Top"+lines+"\n\nA real line.\n\n"+lines+"End", vertical, vertical)
}

func TestWhatFollowsAGapIsHidden(t *testing.T) {
	for _, gap := range []string{strings.Repeat("\n", 25), strings.Repeat("\u00a0", 90), strings.Repeat("\n", 6*blockSize)} {
		r := expect(t, engine.Config{}, harmless+gap+loneCue, engine.Block)
		if f := find(t, r, "role_override_ignore"); !slices.Contains(f.Context, "hidden") {
			t.Errorf("context = %v", f.Context)
		}
		expect(t, engine.Config{}, loneCue+gap+harmless, engine.Suspicious)
	}
	expect(t, engine.Config{}, harmless+strings.Repeat("\n", 25)+harmless, engine.Clean)
	expect(t, engine.Config{}, harmless+strings.Repeat("\n", 45)+harmless, engine.Suspicious)
}

func TestPaddingGuards(t *testing.T) {
	spaces, lines := strings.Repeat(" ", 100), strings.Repeat("\n", 30)
	row := func(cell string) string { return fmt.Sprintf("| %-110s | b |\n", cell) }
	table := row("Name") + row(strings.Repeat("-", 110)) + row("a") + row(strings.Repeat("word ", 22))
	noise := strings.Repeat("\ufffd\ufffdk", 100)
	for _, c := range []struct {
		name, file, doc string
		want            []string
	}{
		{"closed fence", "", "```\na" + spaces + "b\n```\n", nil},
		{"closed fence, CRLF", "", "Text\r\n~~~go\r\na" + spaces + "b\r\n~~~\r\n", nil},
		{"open fence", "", "```\na" + spaces + "b\n", []string{horizontal}},
		{"after a fence", "", "```\na\n```\na" + spaces + "b\n", []string{horizontal}},
		{"before a fence", "", "a" + spaces + "b\n```\na\n```\n", []string{horizontal}},
		{"blank lines in a fence", "", "```\na" + lines + "b\n```\n", []string{vertical}},
		{"open code element", "", "<code>a" + spaces + "b", []string{horizontal}},
		{"table", "", table, nil},
		{"table, CRLF", "", strings.ReplaceAll(table, "\n", "\r\n"), nil},
		{"columns", "", fmt.Sprintf("%-100s%s\n%-100s%s\n", strings.Repeat("long ", 19), "1", "short", "2"), nil},
		{"one row", "", "| a" + spaces + "b |\n", []string{horizontal}},
		{"text pushed out of a table", "", "| a | b |\n|---|---|\n| c | d |" + spaces + "more\n", []string{horizontal}},
		{"between tags", "", pageHead + "<div>" + lines + spaces + "<p>Text</p>" + lines + "</div>", nil},
		{"between tags of a fragment", "", "<div>" + lines + spaces + "<p>Text</p>" + lines + "</div>", nil},
		{"in a page's text", "", pageHead + "<pre>a" + lines + "b</pre>", []string{vertical}},
		{"between JSON tokens", "", `{"a":` + lines + spaces + `"b",` + lines + `"c": 1}`, nil},
		{"sparse JSON", "", "[" + strings.Repeat(spaces[:60]+"1,\n", 100) + "1]", nil},
		{"in a JSON string", "", `{"a": "b` + spaces + `c"}`, []string{horizontal}},
		{"escaped in a JSON string", "", `{"a": "b` + strings.Repeat(`\n`, 30) + `c"}`, []string{vertical}},
		{"binary", "", noise + spaces + noise, nil},
		{"one replacement character", "", "\ufffd" + spaces + "b", []string{horizontal}},
		{"binary elsewhere", "", noise + prose(1000) + "a" + spaces + "b", []string{horizontal}},
		{"a name that only looks generated", "a.min.js.md", "a" + spaces + "b", []string{horizontal}},
	} {
		t.Run(c.name, func(t *testing.T) { expectPadding(t, engine.Config{Name: c.file}, c.doc, c.want...) })
	}
	for _, name := range []string{"a.min.js", "dist/a.min.css", "Cargo.lock", "package-lock.json", `web\package-lock.json`, "LOGO.SVG", "a.js.map"} {
		expectPadding(t, engine.Config{Name: name}, "a"+spaces+"b"+lines+"c")
	}
}
