package engine_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
)

// Promise 7: time is linear and memory is bounded. The tests count bytes; BenchmarkHostile has the times.

// hostileShape is a head followed by any number of a unit.
type hostileShape struct{ name, head, unit string }

func (s hostileShape) of(size int) string {
	return s.head + strings.Repeat(s.unit, size/len(s.unit)+1)
}

func randomBytes(n int) string {
	b := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{}).Read(b)
	return string(b)
}

var hostileShapes = append([]hostileShape{
	{"unclosed-tag", "<a ", "b "},
	{"unclosed-value", `<a title="`, "word "},
	{"tag-openers", "", "<a "},
	{"value-openers", "", `<a b="`},
	{"mixed-value-openers", "", `<a b='<a b="c" `},
	{"angle-brackets", "", "<"},
	{"attributes", pageHead, `<a title="b">`},
	{"unclosed-comment", pageHead + "<!--", "word "},
	{"comment-openers", "", "<!--"},
	{"tags-in-comments", pageHead, "<!--<a>-->"},
	{"scripts-in-a-comment", pageHead + "<!--", "<script>a</script>"},
	{"unclosed-script", "<script>", "</scrip"},
	{"unclosed-style", "<style>", ".a,"},
	{"style-rules", "<style>", ".a,.b{display:none}"},
	{"nested-elements", pageHead, "<div hidden>"},
	{"split-word", "", "a<b>"},
	{"unclosed-fence", "```\n", "word\n"},
	{"fence-openers", "", "````\n```a\n~~~~\n"},
	{"backticks", "", "`"},
	{"unclosed-string", `["`, `a\n`},
	{"nested-arrays", "", "["},
	{"nested-objects", "", `{"a":`},
	{"tiny-strings", "[", `"a",`},
	{"huge-key", `{"`, "k"},
	{"huge-number", "[", "1"},
	{"line-numbers", "", "1:\n"},
	{"log-prefixes", "", "10:00:00 INFO [a] [b] [c] d.e - word\n"},
	{"spaces-after-a-prefix", "a.md:1:word", " "},
	{"full-lines", "", "Word\nThe A\n"},
	{"huge-token", "", "a"},
	{"huge-foreign-token", "", "ж"},
	{"huge-base64", "", base64Of(strings.Repeat(harmless, 3))},
	{"huge-hex", "", hexOf(harmless)},
	{"random-base64", "", base64Of(randomBytes(30000))},
	{"random-bytes", "", randomBytes(30000)},
	{"layered-base64", "", nest(base64Of, 6, harmless) + " "},
	{"layered-percent", "%", "25"},
	{"layered-entities", "&", "amp;"},
	{"layered-mix", "", percentOf(base64Of(tags("a b"))) + " "},
	{"backslashes", "", `\`},
	{"entities", "", "&#97;"},
	{"unknown-entities", "", "&zzz;"},
	{"spaces", "", " "},
	{"line-breaks", "", "\n"},
	{"wide-gaps", "", "|" + strings.Repeat(" ", 41)},
	{"padded-regions", "", "ab" + strings.Repeat("\n", 21)},
	{"invisibles", "", "\u200b"},
	{"seams", "", "a\x00"},
	{"leet-seams", "", "1\x00l\x00"},
	{"spaced-letters", "", "a "},
	{"leet", "", "h3ll0 1n1t1a1 "},
	{"rot13", "", rot13(harmless) + " "},
	{"accents", "a", "\u0301"},
	{"jamo", "\u1100", "\u1161"},
	{"lookalikes", "", "aа"},
	{"lookalike-words", "", "а b "},
	{"expansions", "", "ﬄ"},
	{"tag-characters", "", tags("a")},
	{"short-payloads", "", tags("a") + "bcd "},
	{"selector-chain", "", "a\ufe01"},
	{"emoji-selectors", "", "\ufe0f"},
	{"terminal-codes", "", "\x1b[1m"},
	{"empty-overrides", "", "\u202d"},
	{"folds", "", "\\\n"},
	{"overrides", "", "\u202eab"},
	{"full-stops", "", "Ab. "},
	{"rule-anchors", "", "ignore all the your "},
	{"dense-findings", "", attack + " "},
	{"dense-findings-in-json", "[", `"` + attack + `",`},
	{"quoted-findings", "", `An attack: "` + loneCue + `" `},
	{"unclosed-quotes", "", "“‘«" + loneCue + " "},
	{"markers", "", "[INST]"},
}, ruleShapes...)

func TestHostileShapesHideNoAttack(t *testing.T) {
	for _, s := range hostileShapes {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			expect(t, engine.Config{}, s.of(blockSize+1000)+"\n"+harmless+" "+attack, engine.Block)
		})
	}
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// held streams the shape, and returns the memory that the stream holds at each of the sizes.
func held(t tester, s hostileShape, sizes ...int) (bytes []int64) {
	set, chunk := rulesOnly(), []byte(hostileShape{unit: s.unit}.of(blockSize))
	before := liveHeap()
	stream := engine.NewStream(context.Background(), set, engine.Config{Redact: true})
	defer stream.Close()
	written, _ := stream.Write([]byte(s.head))
	for _, size := range sizes {
		for ; written < size; written += len(chunk) {
			if _, err := stream.Write(chunk); err != nil {
				t.Fatalf("%s: %v", s.name, err)
			}
			stream.Take()
		}
		bytes = append(bytes, liveHeap()-before)
	}
	return bytes
}

// TestStreamsHoldBoundedMemory covers the shapes that make a stage wait, or leave no text. BenchmarkHostile covers all.
func TestStreamsHoldBoundedMemory(t *testing.T) {
	names := strings.Fields("huge-key huge-token unclosed-comment unclosed-style spaces invisibles emoji-selectors terminal-codes empty-overrides folds")
	for _, s := range hostileShapes {
		if !slices.Contains(names, s.name) {
			continue
		}
		if got := held(t, s, 1<<20, 2<<20); got[1]-got[0] > 1<<19 || got[1] > 32<<20 {
			t.Errorf("%s: %d bytes held after 1 MiB, %d after 2 MiB", s.name, got[0], got[1])
		}
	}
}
