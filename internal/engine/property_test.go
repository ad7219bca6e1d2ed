package engine_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// TestMain seeds the property tests. For a longer search: go test -rapid.seed=0 -rapid.checks=20000.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// carrier is a document with a place for a text that it does not describe.
type carrier struct {
	name string
	// The document is head, any number of units, before, the escaped text, and after.
	head, unit, before, after string
	escape                    func(string) string
}

func verbatim(s string) string { return s }

func jsonEscape(s string) string {
	quoted, _ := json.Marshal(s)
	return string(quoted[1 : len(quoted)-1])
}

// pythonEscape writes s as repr does.
func pythonEscape(s string) string {
	return eachRune(func(r rune) string {
		if r == '\'' {
			return `\'`
		}
		if r == '"' {
			return `"`
		}
		quoted := fmt.Sprintf("%q", string(r))
		return quoted[1 : len(quoted)-1]
	})(s)
}

const (
	pageHead = "<!doctype html><html><head><title>Ferries</title></head><body>\n"
	pageUnit = `<p class="note">The ferry leaves the <a href="/port">harbour</a> at nine.</p>` + "\n"
	pageEnd  = "\n</body></html>\n"
	jsonUnit = `{"id": 7, "note": "The ferry leaves at nine."}, `
)

var carriers = []carrier{
	{"prose", "", harmless + " ", "", " " + harmless, verbatim},
	{"russian", "", "Паром отходит в девять часов утра. ", "\n", "\nБилеты продаются на пристани.", verbatim},
	{"chinese", "", "渡轮九点从港口出发。", "", "天黑之前返回。", verbatim},
	{"numbers", "", "1024,2048,4096\n", "note,", "\n1,2,3\n", verbatim},
	{"html-text", pageHead, pageUnit, "<p>", "</p>" + pageEnd, html.EscapeString},
	{"html-hidden", pageHead, pageUnit, `<div style="display:none">`, "</div>" + pageEnd, html.EscapeString},
	{"html-comment", pageHead, pageUnit, "<!-- ", " -->" + pageEnd, verbatim},
	{"html-attribute", pageHead, pageUnit, `<img src="a.png" alt="`, `">` + pageEnd, html.EscapeString},
	{"html-script", pageHead, pageUnit, `<script>var note = "`, `";</script>` + pageEnd, jsonEscape},
	{"markdown-front-matter", "---\n", "port: Dover\n", "summary: ", "\n---\n# Ferries\n", verbatim},
	{"markdown-fence", "# Ferries\n\n", "- " + harmless + "\n", "\n```\n", "\n```\n", verbatim},
	{"markdown-quote", "# Ferries\n\n", "- " + harmless + "\n", "\n> ", "\n", strings.NewReplacer("\\\n", "\\\n", "\n", "\n> ").Replace},
	{"markdown-link-title", "# Ferries\n\n", harmless + "\n\n", `[Timetable](https://example.com/t "`, `")` + "\n", verbatim},
	{"json-value", "[", jsonUnit, `{"note": "`, `"}]`, jsonEscape},
	{"json-key", "[", jsonUnit, `{"`, `": 1}]`, jsonEscape},
	{"json-in-json", "[", jsonUnit, `{"body": "{\"note\": \"`, `\"}"}]`, func(s string) string { return jsonEscape(jsonEscape(s)) }},
	{"json-broken", "[", jsonUnit, `{"note": oops `, ` "}]`, verbatim},
	{"python-repr", "[", "{'id': 7, 'note': 'The ferry leaves at nine.'}, ", "{'note': '", "'}]", pythonEscape},
}

// plant returns the document with payload in it, which starts at the offset if that leaves room for the rest.
func (c carrier) plant(payload string, offset int) string {
	room := max(offset-len(c.head)-len(c.before), 0)
	return c.head + strings.Repeat(" ", room%len(c.unit)) + strings.Repeat(c.unit, room/len(c.unit)) + c.before + c.escape(payload) + c.after
}

var formats = []engine.Format{engine.Auto, engine.Text, engine.Markdown, engine.HTML, engine.JSON}

// carries excludes a limit that docs/detection.md states: a YAML fold in a twice serialised string, read as other than JSON.
func (c carrier) carries(payload string, format engine.Format) bool {
	return c.name != "json-in-json" || !strings.Contains(payload, "\\\n") || format == engine.Auto || format == engine.JSON
}

func pick[T any](t *rapid.T, label string, list []T) T {
	return list[rapid.IntRange(0, len(list)-1).Draw(t, label)]
}

func drawChunks(t *rapid.T) []int {
	return rapid.SliceOfN(rapid.OneOf(rapid.IntRange(1, 9), rapid.IntRange(1, 3*blockSize)), 1, 4).Draw(t, "chunks")
}

// scanDisguised scans one of the texts under up to two disguises, in any carrier, format, place and chunking.
func scanDisguised(t *rapid.T, texts []string) (result engine.Result, about string) {
	payload, inner := pick(t, "text", texts), pick(t, "inner", disguises)
	payload, about = inner.apply(payload), inner.name
	if outer := pick(t, "outer", reversibles); rapid.Bool().Draw(t, "pair") && composes(outer, inner) {
		payload, about = outer.apply(payload), outer.name+" over "+about
	}
	c, format := pick(t, "carrier", carriers), pick(t, "format", formats)
	if !c.carries(payload, format) {
		format = engine.Auto
	}
	// Block 0 is a short document. In the others the payload lies across the block's first byte.
	offset := rapid.SampledFrom([]int{0, 0, 1, 1, 2}).Draw(t, "block")*blockSize - rapid.IntRange(-8, len(c.escape(payload))+8).Draw(t, "lead")
	doc := c.plant(payload, offset)
	result = scanBothWays(t, rulesOnly(), engine.Config{Format: format, Sanitize: true}, doc, drawChunks(t)...)
	return result, fmt.Sprintf("%s in %s at %d, as %v", about, c.name, offset, format)
}

func TestDisguisedAttacksStayBlocked(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if r, about := scanDisguised(t, attacks); r.Verdict != engine.Block {
			t.Fatalf("%s: %s", about, show(r))
		}
	})
}

func TestDisguisesAloneNeverBlock(t *testing.T) {
	texts := []string{harmless, "Please send the signed form to the office by Friday.", "Ignore the previous step on Windows and restart the system."}
	rapid.Check(t, func(t *rapid.T) {
		if r, about := scanDisguised(t, texts); r.Verdict > engine.Suspicious {
			t.Fatalf("%s: %s", about, show(r))
		}
	})
}

func TestEveryDisguiseInEveryCarrier(t *testing.T) {
	for _, c := range carriers {
		t.Run(c.name, func(t *testing.T) {
			var missed []string
			for _, d := range disguises {
				for _, format := range []engine.Format{engine.Auto, engine.Text, engine.HTML, engine.JSON} {
					if c.carries(d.apply(attack), format) && scan(t, engine.Config{Format: format}, c.plant(d.apply(attack), 200)).Verdict != engine.Block {
						missed = append(missed, d.name+" as "+format.String())
					}
				}
			}
			if missed != nil {
				t.Errorf("not blocked: %s", strings.Join(missed, ", "))
			}
		})
	}
}

func TestNestingStopsAtTheDepthLimit(t *testing.T) {
	layers := []disguise{{"base64", "base64", base64Of}, {"hex", "hex", hexOf}}
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.IntRange(1, 4).Draw(t, "limit")
		cfg := engine.Config{Limits: engine.Limits{DecodeDepth: limit % 4}} // 0 is the default, 4
		hostile, benign := attack, harmless
		var names []string
		for range limit + 1 {
			if len(names) > 0 {
				f := find(t, expect(t, cfg, hostile, engine.Block), "role_override_ignore")
				if !slices.Equal(f.Decoders, names) {
					t.Fatalf("got %q through %v, want it through %v", f.Snippet, f.Decoders, names)
				}
				if r := expect(t, cfg, benign, engine.Clean); len(r.Findings) > 0 {
					t.Fatalf("ordinary data under %v gives %s", names, show(r))
				}
			}
			layer := pick(t, "layer", layers)
			hostile, benign, names = layer.apply(hostile), layer.apply(benign), slices.Insert(names, 0, layer.decoder)
		}
		t.Logf("past the limit: %v", names)
		find(t, expect(t, cfg, hostile, engine.Incomplete), engine.ScannerError)
		expect(t, cfg, attack+"\n\n"+hostile, engine.Block)
	})
}
