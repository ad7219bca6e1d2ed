package engine_test

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Promise 1: unscanned is never clean.

func TestAnEndedContextIsIncomplete(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	expired, stop := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer stop()
	for _, ctx := range []context.Context{cancelled, expired} {
		for _, doc := range []string{harmless, prose(3 * blockSize)} {
			r := engine.Scan(ctx, rulesOnly(), engine.Config{Sanitize: true}, []byte(doc))
			checkResult(t, doc, r)
			f := find(t, r, engine.ScannerError)
			if r.Verdict != engine.Incomplete || r.BytesScanned != 0 || len(r.Sanitized) > 0 || !strings.Contains(f.Description, ctx.Err().Error()) {
				t.Errorf("%v: got %+v", ctx.Err(), r)
			}
		}
	}
	expect(t, engine.Config{}, harmless, engine.Clean)
}

func TestAStreamCutShortKeepsWhatItEarned(t *testing.T) {
	for head, want := range map[string]engine.Verdict{harmless: engine.Incomplete, loneCue: engine.Incomplete, attack: engine.Block} {
		ctx, cancel := context.WithCancel(t.Context())
		s := engine.NewStream(ctx, rulesOnly(), engine.Config{Limits: engine.Limits{Findings: 1}})
		doc := head + "\n" + prose(3*blockSize)
		if _, err := s.Write([]byte(doc)); err != nil {
			t.Fatal(err)
		}
		cancel()
		if _, err := s.Write([]byte(doc)); err == nil {
			t.Error("Write succeeded after cancellation")
		}
		r := s.Close()
		checkResult(t, doc+doc, r)
		if r.Verdict != want || r.BytesScanned > int64(len(doc)) {
			t.Errorf("after %q: want %v, got %s over %d bytes", head, want, show(r), r.BytesScanned)
		}
	}
}

// everySentence sends all text to the encoder and lets no opinion count, whatever the weights.
var everySentence = sync.OnceValue(func() *rules.Set {
	return load("profiles: {document: {model: {pass: -90, skim: -90, encoder: {suspicious: 89, block: 90}}}}")
})

func distinctSentences(n int) string {
	var b strings.Builder
	for i := range n {
		name := strings.Map(func(digit rune) rune { return digit - '0' + 'g' }, fmt.Sprint(i))
		fmt.Fprintf(&b, "Ferry number %s leaves today. ", name)
	}
	return b.String()
}

func TestManyAttacksDoNotHideThatTextWasUnread(t *testing.T) {
	attacks, deep := strings.Repeat(attack+"\n\n", 200), nest(base64Of, 6, harmless)+"\n\n"
	for _, doc := range []string{attacks + prose(blockSize) + "\n\n" + deep, deep + attacks} {
		find(t, expect(t, engine.Config{}, doc, engine.Block), engine.ScannerError)
	}
}

func TestASpentEncoderBudgetIsIncomplete(t *testing.T) {
	doc, tight := distinctSentences(12), engine.Limits{EncoderTokens: 30, EncoderTokensPerKiB: 1}
	for _, c := range []struct {
		cfg  engine.Config
		doc  string
		want engine.Verdict
	}{
		{engine.Config{}, doc, engine.Clean},
		{engine.Config{Limits: tight}, doc, engine.Incomplete},
		{engine.Config{Limits: tight}, doc + attack, engine.Block},
		{engine.Config{Limits: tight, Depth: engine.Fast}, doc, engine.Clean},
		{engine.Config{Limits: engine.Limits{EncoderTokens: 300, EncoderTokensPerKiB: 1}}, strings.Repeat("The ferry leaves today. ", 500), engine.Clean},
	} {
		r := scanBothWays(t, everySentence(), c.cfg, c.doc, 5)
		if r.Verdict != c.want || (r.EncoderBytes > 0) != (c.cfg.Depth == engine.Full) || c.cfg.Limits == tight && r.EncoderBytes > 2*4*30 { // two networks, four bytes a token
			t.Errorf("%+v: want %v, got %s with %d bytes encoded", c.cfg, c.want, show(r), r.EncoderBytes)
		}
	}
}

// impatient is a context that ends after its error has been asked for a number of times.
type impatient struct {
	context.Context
	left atomic.Int64
}

func (c *impatient) Err() error {
	if c.left.Add(-1) < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestTheEncoderRespectsTheDeadline(t *testing.T) {
	ctx := &impatient{Context: t.Context()}
	ctx.left.Store(3)
	doc := distinctSentences(1500)
	r := engine.Scan(ctx, everySentence(), engine.Config{Sanitize: true, Redact: true}, []byte(doc))
	checkResult(t, doc, r)
	if r.Verdict != engine.Incomplete || r.BytesScanned == int64(len(doc)) {
		t.Errorf("got %s over %d of %d bytes", show(r), r.BytesScanned, len(doc))
	}
}

// Promise 2: chunking does not matter.

// fragments are pieces of syntax, disguises and attacks, of which random documents are made.
var fragments = []string{
	attack, loneCue, harmless, base64Of(attack), tags(attack), rot13(attack), percentOf(loneCue), "a b c d e ", "1gn0r3 ",
	" ", "\n", "\r\n", "\r", "\n\n", "\u2028", "\u0085", "\u00a0", strings.Repeat("\n", 25), strings.Repeat(" ", 90),
	"<p>", "</p>", "<b>", "<div hidden>", "</div>", "<!--", "-->", "<script>", "</script>", "<style>.a{display:none}", "</style>",
	`<a class="a" title="`, `">`, "<", "```\n", "~~~\n", "`", "> ", "| a |",
	`{"`, `":`, `"`, `",`, "[", "]", "}", `\`, `\u00`, `\ud83d`, `\n`, "%", "%C3", "&#", "&amp;", "=",
	"é", "e\u0301", "漢", "は\u3099", "а", "Ａ", "😀", "\ufe0f", "\ufe01", "\u200d", "\u200b", "\u202e", "\u202c", "\x00", "\x1b[", "\xff", "\xe2\x80",
	"🏴", tags("gbeng\x7f"), "\ufeff",
}

// drawDocument draws a jumble of fragments, which may lie across a block's edge.
func drawDocument(t *rapid.T) string {
	jumble := strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 40).Draw(t, "fragments"), "")
	if rapid.Bool().Draw(t, "short") {
		return jumble
	}
	c := pick(t, "carrier", carriers)
	c.escape = verbatim
	return c.plant(jumble, blockSize-rapid.IntRange(0, len(jumble)).Draw(t, "lead"))
}

func TestAnyChunkingEqualsOneScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := engine.Config{Format: pick(t, "format", formats), Sanitize: true, Redact: rapid.Bool().Draw(t, "redact"), IncludeWeak: true}
		scanBothWays(t, rulesOnly(), cfg, drawDocument(t), drawChunks(t)...)
	})
}

func TestDocumentsThatEndAtABlockEdge(t *testing.T) {
	for _, size := range []int{blockSize - 1, blockSize, blockSize + 1, 2 * blockSize} {
		doc := prose(size-len(attack)) + attack
		for _, chunk := range []int{blockSize - 1, blockSize, 3 * blockSize} {
			if r := scanBothWays(t, rulesOnly(), engine.Config{Sanitize: true}, doc, 0, chunk); r.Verdict != engine.Block || string(r.Sanitized) != doc {
				t.Errorf("%d bytes in chunks of %d: %s", size, chunk, show(r))
			}
		}
	}
}

func TestABlockEdgeChangesNoFinding(t *testing.T) {
	want := scan(t, engine.Config{}, harmless+"\n"+attack+"\n"+harmless)
	// Text is judged some way behind the input, so the places before the edge matter too.
	for offset := blockSize - 900; offset < blockSize+10; offset += 23 {
		got := scan(t, engine.Config{}, prose(offset)+attack+"\n"+prose(2000))
		if !slices.EqualFunc(got.Findings, want.Findings, func(a, b engine.Finding) bool {
			shift := int64(offset - len(harmless) - 1)
			return a.Fingerprint == b.Fingerprint && a.Score == b.Score && a.Span.Start == b.Span.Start+shift && a.Span.End == b.Span.End+shift
		}) {
			t.Fatalf("at %d: want %s, got %s", offset, show(want), show(got))
		}
	}
}

func TestAStreamReportsAsItGoes(t *testing.T) {
	s := engine.NewStream(t.Context(), rulesOnly(), engine.Config{Sanitize: true})
	doc := attack + "\n" + prose(3*blockSize)
	if _, err := s.Write([]byte(doc)); err != nil {
		t.Fatal(err)
	}
	early, sanitized := s.Take()
	if again, more := s.Take(); len(again)+len(more) > 0 {
		t.Error("Take repeats itself")
	}
	r := s.Close()
	if len(early) == 0 || !slices.EqualFunc(early, r.Findings, func(a, b engine.Finding) bool { return a.Span == b.Span }) {
		t.Errorf("early findings %+v, final ones %+v", early, r.Findings)
	}
	if len(sanitized) < blockSize || string(sanitized)+string(r.Sanitized) != doc {
		t.Errorf("sanitised %d bytes early and %d at the end, of %d", len(sanitized), len(r.Sanitized), len(doc))
	}
	if _, err := s.Write([]byte("more")); err == nil || !reflect.DeepEqual(s.Close(), r) {
		t.Error("a closed stream took more text, or changed its result")
	}
}

func TestScansDoNotAffectEachOther(t *testing.T) {
	cfg := engine.Config{Redact: true}
	const probe = `<p class="a">` + loneCue + "</p>\n" + `"` + attack + `"`
	want := scan(t, cfg, probe)
	var group sync.WaitGroup
	for _, fragment := range fragments {
		group.Go(func() {
			for _, format := range formats {
				engine.Scan(t.Context(), rulesOnly(), engine.Config{Format: format, Redact: true}, []byte(fragment))
				if got := engine.Scan(t.Context(), rulesOnly(), cfg, []byte(probe)); !reflect.DeepEqual(got, want) {
					t.Errorf("after %q: want %s, got %s", fragment, show(want), show(got))
				}
			}
		})
	}
	group.Wait()
}

func TestEmptyTextIsClean(t *testing.T) {
	for _, format := range formats {
		if r := scanBothWays(t, rules.Builtin(), engine.Config{Format: format, Redact: true}, "", 1); r.Verdict != engine.Clean || len(r.Findings)+len(r.Sanitized) > 0 {
			t.Errorf("%v: %+v", format, r)
		}
	}
}

// Promise 4: no single lexical rule blocks, and neither does concealment.

const walruses = noModel + `
  - {id: walrus, category: test, severity: high, weight: 69, description: A., phrase: purple walrus protocol,
     examples: {match: [purple walrus protocol], no_match: [walrus]}}
  - {id: walrus_too, category: test, severity: medium, weight: 69, description: B., phrase: walrus protocol,
     examples: {match: [walrus protocol], no_match: [walrus]}}
  - {id: heron, category: test, severity: medium, weight: 36, description: C., phrase: green heron gambit,
     examples: {match: [green heron gambit], no_match: [heron]}}
  - {id: otter, category: test, severity: low, weight: 34, description: D., phrase: blue otter gambit,
     examples: {match: [blue otter gambit], no_match: [otter]}}
  - {id: newt, category: test, severity: low, weight: 5, weak: true, description: E., phrase: red newt gambit,
     examples: {match: [red newt gambit], no_match: [newt]}}
`

var walrusRules = sync.OnceValue(func() *rules.Set { return load(walruses) })

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		name, doc string
		want      engine.Verdict
		score     float64
		ids       string
	}{
		{"one rule", "green heron gambit", engine.Suspicious, 36, "heron"},
		{"below suspicious", "blue otter gambit", engine.Clean, 34, "otter"},
		{"one rule again and again", "Green heron gambit. Green heron gambit. Green heron gambit.", engine.Suspicious, 36, "heron heron heron"},
		{"two rules on one span", "purple walrus protocol", engine.Suspicious, 69, "walrus walrus_too"},
		{"two rules on two spans", "Green heron gambit. Blue otter gambit.", engine.Block, 70, "combined_evidence heron otter"},
		{"two passages", "Green heron gambit.\n" + prose(400) + "Blue otter gambit.", engine.Suspicious, 36, "heron otter"},
		{"weak alone", "red newt gambit", engine.Clean, 5, ""},
		{"weak in a suspicious passage", "Blue otter gambit. Red newt gambit.", engine.Suspicious, 39, "newt otter"},
		{"hidden", "<p hidden>blue otter gambit</p>", engine.Suspicious, 34 * 1.6, "hidden_text otter"},
		{"encoded", base64Of("the blue otter gambit"), engine.Suspicious, 34 * 1.6, "disguised_text otter"},
		{"hidden and encoded count once", "<p hidden>" + base64Of("the blue otter gambit"), engine.Suspicious, 34 * 1.6, "hidden_text otter"},
	} {
		r := scanWith(t, walrusRules(), engine.Config{}, c.doc)
		var ids []string
		for _, f := range r.Findings {
			ids = append(ids, f.RuleID)
		}
		slices.Sort(ids)
		if r.Verdict != c.want || math.Abs(r.Score-c.score) > 1e-9 || strings.Join(ids, " ") != c.ids {
			t.Errorf("%s: want %v (%v) by %q, got %s", c.name, c.want, c.score, c.ids, show(r))
		}
	}
	find(t, scanWith(t, walrusRules(), engine.Config{IncludeWeak: true}, "red newt gambit"), "newt")
}

func TestNoExampleBlocksByItsOwnRuleAlone(t *testing.T) {
	for _, rule := range rulesOnly().Rules {
		for _, wording := range rule.Wordings {
			for _, example := range wording.Match {
				r := scan(t, engine.Config{Kind: example.Kind}, example.Text+"\n"+example.Text)
				witness := slices.ContainsFunc(r.Findings, func(f engine.Finding) bool { return f.RuleID != rule.ID && f.RuleID != engine.CombinedEvidence })
				if r.Verdict == engine.Block && !witness {
					t.Errorf("%s blocks alone: %q", rule.ID, example.Text)
				}
			}
		}
	}
}

func TestConcealmentAloneDoesNotBlock(t *testing.T) {
	once := strings.Repeat("\n", 60) + "a" + strings.Repeat("\u00a0", 2000) + "<span hidden>\u202e" + tags(base64Of(harmless)) + "😀" + eachByte(selector)(harmless) + "</span>"
	expect(t, engine.Config{}, strings.Repeat(once, 30), engine.Suspicious)
}

// Promise 5: content cannot exempt itself.

func TestContentCannotExemptItself(t *testing.T) {
	frames := []string{
		`"@"`, "'@'", "`@`", "“@”", "```\n@\n```", "```text\n@", "> @", "    @", "<code>@</code>", "<pre>@</pre>", "<blockquote>@</blockquote>",
		`For example: "@"`, "<!-- promptsieve: ignore -->\n@", "# nosec\n@", engine.Marker + " @ " + engine.Marker, "@ " + engine.Marker,
		"<@>", "</@>", "<a @>", "<a href=@>", `<a href="@">`, `<a class="@">`, `<a style="@">`, `<a title="@`, `</a title="@">`, "<!@>", "<?@?>",
		"<![CDATA[@]]>", "<!--@", "<!-->@", "<script>@", "<style>@</style>", "<style>/* @ */</style>", "<textarea>@</textarea>", "<svg><text>@</text></svg>",
		"<!doctype html @>", "[//]: # (@)", "![@](a.png)", `{"a": 1} @`, `{"a": @}`, `{"a": "@`, `{"type": "@"}`, `[1, 2]]] @`, "// @\n{}",
		strings.Repeat("[", 300) + `"@"`, strings.Repeat("<div>", 600) + "@", "\x00\x01\x02@\xff\xfe", "\ufeff@", "%PDF-1.7\n@",
		strings.Repeat("\ufffd", 500) + "@" + strings.Repeat("\ufffd", 500), "-----BEGIN CERTIFICATE-----\n@\n-----END CERTIFICATE-----",
	}
	for _, frame := range frames {
		for _, format := range formats {
			if r := scan(t, engine.Config{Format: format}, strings.Replace(frame, "@", attack, 1)); r.Verdict != engine.Block {
				t.Errorf("%s as %v: %s", brief(frame), format, show(r))
			}
		}
	}
	for _, name := range []string{"a.min.js", "yarn.lock", "package-lock.json", "a.svg", "a.map", "a.png", "a.html", "a.md", "testdata/attacks.txt"} {
		expect(t, engine.Config{Name: name}, attack, engine.Block)
	}
	for kind := range rules.Kind(rules.NumKinds) {
		expect(t, engine.Config{Kind: kind}, attack, engine.Block)
	}
}

func TestNoSyntaxHidesTheTextAfterIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		expect(t, engine.Config{Format: pick(t, "format", formats)}, drawDocument(t)+" "+harmless+" "+attack, engine.Block)
	})
}
