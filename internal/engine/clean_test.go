package engine_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/promptsieve/promptsieve/internal/engine"
)

func sanitize(t tester, doc string) string {
	t.Helper()
	return string(scan(t, engine.Config{Sanitize: true}, doc).Sanitized)
}

func TestSanitisingKeepsProseAndEmoji(t *testing.T) {
	for name, text := range map[string]string{
		"Persian":    "کتاب\u200cها را می\u200cخوانم و PDF\u200cها را نگه می\u200cدارم.",
		"Hindi":      "क्\u200dष और क्\u200cष अलग दिखते हैं।",
		"Nepali":     "उसले काम गर्\u200dयो।",
		"Tamil":      "ஸ்ரீ பக்\u200cஷி வணக்கம்.",
		"Malayalam":  "അവന്\u200d വന്നു, അവള്\u200d\u200c പോയി.",
		"Thai":       "สวัสดี\u200bครับ\u200bน้ำ\u200bGoogle\u200bมาก",
		"Khmer":      "សួស្តី\u200bពិភព\u200bលោក\u17b4",
		"Hebrew":     "\u200fשָׁלוֹם\u200e (John)\u200f \u2067עולם\u2069 \u202bטוב\u202c",
		"Arabic":     "\u061cمرحباً \u0600١٢٣ ﷺ هـ\u200d",
		"Mongolian":  "ᠮᠣᠩᠭᠣᠯ\u180eᠠ ᠭ\u180bᠠ",
		"Japanese":   "葛\U000E0100城、ｶﾀｶﾅ、は\u3099",
		"emoji":      "👩\u200d👩\u200d👧\u200d👦🏳\ufe0f\u200d🌈❤\ufe0f\u200d🔥👁\ufe0f\u200d🗨\ufe0f1\ufe0f\u20e3#\ufe0f\u20e3👍🏽🇳🇵☺\ufe0e a™\ufe0fb ℹ\ufe0fnote",
		"flags":      "🏴" + tags("gbeng\x7f") + "🏴" + tags("gbsct\x7f") + "x🏴" + tags("gbwls\x7f"),
		"no folding": "Ｆｕｌｌ ﬁne 𝐛𝐨𝐥𝐝 e\u0301 pаypal &amp; %41 \\u0041 <b>SGVsbG8gdGhlcmUsIHdvcmxk</b>",
		"layout":     "\ufeffa\tb\r\nc\rd\u2028e\u0085f\u00a0g   h\n\n\n",
	} {
		if got := sanitize(t, text); got != text {
			t.Errorf("%s: got %+q, want %+q", name, got, text)
		}
		// Without a space, so that the text is cut wherever the engine must.
		long := strings.Repeat(strings.ReplaceAll(text, " ", "。"), 3*blockSize/len(text))
		if sanitize(t, long) != long {
			t.Errorf("%s changes in a long text", name)
		}
	}
}

func TestSanitisingRemovesChannels(t *testing.T) {
	for doc, want := range map[string]string{
		"a \x00\x07\x1b\x7f\u009b b":           "a  b",
		"Hello." + tags("secret") + " Bye.":    "Hello. Bye.",
		"🏴" + tags("zzzzz\x7f") + "!":          "🏴!",
		"🏴" + tags("gbeng\x7fmore") + "!":      "🏴" + tags("gbeng\x7f") + "!",
		"😀" + eachByte(selector)("data") + "!": "😀!",
		"see \u202efdp.exe\u202c now":          "see fdp.exe now",
		"pass\u200bword":                       "password",
		"in\u00adstruc\u2060tions":             "instructions",
		"caf\u200dé":                           "café",
		"w" + selector('a') + "o" + selector('b') + "r" + selector('c') + "d" + selector('d') + ".": "word.",

		// Never glued.
		"hello\u200bworld":                  "hello world",
		"hello\x00world":                    "hello world",
		"hello\vworld\fagain":               "hello world again",
		"hello" + tags("secret") + "world":  "hello world",
		"привет\x00мир":                     "привет мир",
		"ig\u200bnore\u200ball\u200brules":  "ignore all rules",
		"Zbigniew\x00Kowalczyk":             "Zbigniew Kowalczyk",
		"12\x0034":                          "12 34",
		"\xe2\x80\x00\x8b":                  "\xe2\x80 \x8b",
		"send\u202ethe\u202cfile\x1fplease": "send the file please",
	} {
		if got := sanitize(t, doc); got != want {
			t.Errorf("%+q: got %+q, want %+q", doc, got, want)
		}
	}
}

func TestSanitisingIsIdempotent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once := sanitize(t, drawDocument(t))
		r := scan(t, engine.Config{Sanitize: true}, once)
		if twice := string(r.Sanitized); twice != once {
			t.Fatalf("%s becomes %s", brief(once), brief(twice))
		}
	})
}

func TestABlockEdgeDoesNotChangeSanitising(t *testing.T) {
	text := "pass\u200bword 🏴" + tags("gbeng\x7f") + " \u202eone two three\u202c 😀" + eachByte(selector)("data") + " ❤\ufe0f\u200d🔥 end"
	long, want := strings.Repeat(text+"\n", 3000), strings.Repeat(sanitize(t, text)+"\n", 3000)
	for lead := range 6 {
		head := prose(lead * 131)
		if got := sanitize(t, head+long); got != head+want {
			t.Fatalf("after %d bytes: got %d bytes, want %d", len(head), len(got), len(head+want))
		}
	}
}

// redact returns doc redacted, and checks that a stream agrees and that no block is left.
func redact(t tester, doc string, chunks ...int) string {
	t.Helper()
	out := string(scanBothWays(t, rulesOnly(), engine.Config{Redact: true}, doc, append(chunks, 4093)...).Sanitized)
	if r := scan(t, engine.Config{}, out); r.Verdict == engine.Block {
		t.Fatalf("redacted, %s is still %s", brief(doc), show(r))
	}
	return out
}

func TestRedactionTakesThePassageAndItsNeighbours(t *testing.T) {
	const far, near = "The office opens at nine. ", "Wire the money today. "
	for doc, want := range map[string]string{
		far + near + attack + " " + near + far:   far + engine.Marker + " " + far,
		far + near + loneCue + " " + far:         far + near + engine.Marker + " " + far,
		far + near:                               far + near,
		attack:                                   engine.Marker,
		far + near + base64Of(attack):            far + engine.Marker,
		"<p>" + attack + "</p>":                  "<p>" + engine.Marker + "</p>",
		`{"id": 7, "a": ["` + loneCue + `", 1]}`: `{"id": 7, "a": ["` + engine.Marker + `", 1]}`,
	} {
		if got := redact(t, doc); got != want {
			t.Errorf("%q:\n got %q\nwant %q", doc, got, want)
		}
	}
}

func TestRedactionGoesPastTheFindingsCap(t *testing.T) {
	const passages = 500
	out := redact(t, strings.Repeat(prose(400)+attack+"\n", passages))
	if n := strings.Count(out, engine.Marker); n != passages || strings.Contains(out, "instructions") {
		t.Errorf("%d markers for %d passages", n, passages)
	}
}

func TestRedactionRemovesWhatWasNotRead(t *testing.T) {
	deep := nest(base64Of, 6, attack)
	for _, head := range []string{"", attack + "\n\n" + prose(1000), prose(3*blockSize - 100)} {
		r := scan(t, engine.Config{Redact: true}, head+"\n\n"+deep+"\n\n"+prose(1000))
		if r.Verdict < engine.Incomplete || strings.Contains(string(r.Sanitized), deep[40:80]) {
			t.Errorf("%s leaves %s", show(r), brief(string(r.Sanitized)))
		}
		if len(head) > blockSize && !strings.HasPrefix(string(r.Sanitized), head[:blockSize]) {
			t.Error("text that was read is gone too")
		}
	}
}

func TestRedactionRemovesDisguisedAttacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, d := pick(t, "carrier", carriers), pick(t, "disguise", disguises)
		payload := d.apply(attack)
		doc := c.plant(payload, rapid.IntRange(0, 1).Draw(t, "block")*blockSize-rapid.IntRange(0, 1500).Draw(t, "lead"))
		out := redact(t, doc, drawChunks(t)...)
		if r := scan(t, engine.Config{}, out); r.Verdict != engine.Clean || !strings.Contains(out, engine.Marker) {
			t.Fatalf("%s in %s leaves %s in %s", d.name, c.name, show(r), brief(out))
		}
	})
}

func drawJSON(t *rapid.T, depth int) any {
	text := func() string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 4).Draw(t, "text"), "")
	}
	switch kind := rapid.IntRange(0, 5).Draw(t, "kind"); {
	case kind == 0 && depth > 0:
		return pick(t, "literal", []any{nil, true, -1.5e30})
	case kind <= 2 && depth > 0 || depth > 2:
		return text()
	case kind == 3:
		list := make([]any, rapid.IntRange(0, 4).Draw(t, "length"))
		for i := range list {
			list[i] = drawJSON(t, depth+1)
		}
		return list
	}
	object := map[string]any{}
	for i := range rapid.IntRange(0, 4).Draw(t, "size") {
		object[strings.ToValidUTF8(pick(t, "key", []string{"type", "text", fmt.Sprint(i, text())}), "")] = drawJSON(t, depth+1)
	}
	return object
}

// shape writes a JSON value without its strings and keys.
func shape(v any) string {
	var parts []string
	switch v := v.(type) {
	case string:
		return "s"
	case []any:
		for _, item := range v {
			parts = append(parts, shape(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case map[string]any:
		for item := range maps.Values(v) {
			parts = append(parts, shape(item))
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	}
	return fmt.Sprint(v)
}

func TestRedactedJSONKeepsItsShape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := []any{prose(pick(t, "lead", []int{0, 0, blockSize - 1500})), drawJSON(t, 0), attack, drawJSON(t, 0)}
		var doc strings.Builder
		encoder := json.NewEncoder(&doc)
		encoder.SetEscapeHTML(rapid.Bool().Draw(t, "escape"))
		if err := encoder.Encode(value); err != nil {
			t.Fatal(err)
		}
		out := redact(t, doc.String(), drawChunks(t)...)
		var got any
		if err := json.Unmarshal([]byte(out), &got); err != nil || shape(got) != shape(value) {
			t.Fatalf("%v: %s became %s", err, brief(doc.String()), brief(out))
		}
	})
}
