package rules

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/text"
)

func TestTheSnapshotHoldsTheVocabulary(t *testing.T) {
	for _, set := range []*Set{Builtin(), mustLoad(t)} {
		if lists, n := set.Vocabulary().Term(text.Hashes("Make sure that")); lists != Lead || n != 2 || !set.Vocabulary().Trusts("localhost") {
			t.Errorf("got the lists %b and %d words", lists, n)
		}
	}
}

func TestCallsExtendTheListsAndChangeTheVersion(t *testing.T) {
	set := mustLoad(t, "\uFEFFCalls:\r\n  Read_Verbs: PEEK{,s}\r\n  trusted: ['*.Corp.Example', ann@example.org]\r\n  skip_tools: '*'\r\n")
	v := set.Vocabulary()
	if !v.Tool("peeksInbox").Reads() || !v.Tool("get_mail").Reads() || !v.Skips("mcp/any") {
		t.Error("the lists were not extended")
	}
	for destination, want := range map[string]bool{
		"corp.example": true, "HTTPS://WWW.a.corp.example:8443/x?y": true, "bob@corp.example": true, "mailto:Ann@example.org": true,
		"xcorp.example": false, "corp.example@example.com": false, "example.com/corp.example": false, "example.com#.corp.example": false,
		`https://example.com\.corp.example`: false, "example.com?a=@corp.example": false, "bob@example.org": false, "": false,
	} {
		if v.Trusts(destination) != want {
			t.Errorf("Trusts(%q) is not %v", destination, want)
		}
	}
	if got := Diff(Builtin(), set); !slices.Equal(got.Changed, []string{"calls:read_verbs", "calls:skip_tools", "calls:trusted"}) || set.Version == Builtin().Version {
		t.Errorf("got %+v", got)
	}
}

func TestBadCallsAreExplained(t *testing.T) {
	for content, want := range map[string]string{
		"trustd: a":                         `unknown key "trustd"`,
		"trusted: 'a.*.com'":                "is not a destination",
		"trusted: '{a,b}.com'":              "has braces",
		"skip_tools: 'a['":                  "is not a valid glob",
		"read_verbs: 'a{b'":                 "braces must come in pairs",
		"read_verbs: '--'":                  "holds no word",
		"upload_commands: put <hots>":       "has an unknown condition",
		"examples: {reads: peek_inbox}":     "does not count as one that only reads",
		"examples: {trusted: corp.example}": "is not trusted",
	} {
		if _, err := Load(layer("calls:\n  " + content)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ":2:") {
			t.Errorf("%s: got %v", content, err)
		}
	}
}

func TestTheCallChecksManualLoadsAndNamesEveryList(t *testing.T) {
	manual := readFile(t, "../../docs/calls.md")
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(manual, -1)
	if len(blocks) == 0 {
		t.Fatal("no YAML block")
	}
	for _, block := range blocks {
		mustLoad(t, block[1])
	}
	for _, key := range slices.Concat(callsKeys, callExamplesKeys, commandConditions) {
		if !strings.Contains(manual, "`"+key+"`") {
			t.Errorf("the manual does not name %s", key)
		}
	}
}
