package baseline

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
)

func finding(fingerprint string, v engine.Verdict) engine.Finding {
	return engine.Finding{RuleID: "rule", Fingerprint: fingerprint, Verdict: v}
}

func file(name string, omitted int, findings ...engine.Finding) filescan.File {
	f := filescan.File{Name: name, Result: engine.Result{Verdict: engine.Clean, Findings: findings, Omitted: omitted}}
	for _, x := range findings {
		f.Verdict = max(f.Verdict, x.Verdict)
	}
	return f
}

func TestWhatAnEntryAccepts(t *testing.T) {
	known, failure := finding("known", engine.Suspicious), engine.Failed("cause").Findings[0]
	path := filepath.Join(t.TempDir(), "baseline.json")
	var b Baseline
	b.Accept(file("a.md", 0, known, failure), "A test fixture.")
	if err := b.Save(path); err != nil {
		t.Fatal(err)
	}
	loaded, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	absolute, _ := filepath.Abs("a.md")
	for name, c := range map[string]struct {
		file filescan.File
		want engine.Verdict
	}{
		"the same":          {file("./a.md", 0, known), engine.Clean},
		"an absolute path":  {file(absolute, 0, known), engine.Clean},
		"another file":      {file("b.md", 0, known), engine.Suspicious},
		"a changed passage": {file("a.md", 0, finding("changed", engine.Suspicious)), engine.Suspicious},
		"a worse verdict":   {file("a.md", 0, finding("known", engine.Block)), engine.Block},
		"a second copy":     {file("a.md", 0, known, known), engine.Suspicious},
		"unscanned text":    {file("a.md", 0, known, failure), engine.Incomplete},
		"omitted findings":  {file("a.md", 5, known), engine.Incomplete},
	} {
		if loaded.Apply(&c.file); c.file.Verdict != c.want {
			t.Errorf("%s: got %v", name, c.file.Verdict)
		}
	}
}

func TestAcceptKeepsOldReasonsAndDropsStaleEntries(t *testing.T) {
	var b Baseline
	b.Accept(file("a.md", 0, finding("stays", engine.Block), finding("goes", engine.Block)), "old")
	b.Accept(file("b.md", 0, finding("unread", engine.Block)), "old")
	b.Accept(file("a.md", 0, finding("stays", engine.Block), finding("comes", engine.Block)), "new")
	b.Accept(filescan.File{Name: "b.md", Result: engine.Failed("cause")}, "new")
	var got string
	for _, e := range append(b.byPath["a.md"], b.byPath["b.md"]...) {
		got += e.Fingerprint + ":" + e.Reason + " "
	}
	if got != "stays:old comes:new unread:old " {
		t.Errorf("got %s", got)
	}
}

const oneEntry = `{"accepted": [{"path": "a", "rule": "r", "fingerprint": "f", "verdict": "block", "reason": "why"}]}`

func TestParse(t *testing.T) {
	for input, want := range map[string]string{
		"\uFEFF" + oneEntry + "\r\n":                        "",
		strings.Replace(oneEntry, "why", " ", 1):            "entry 1: it needs a reason",
		strings.Replace(oneEntry, "block", "incomplete", 1): "its verdict must be",
		strings.Replace(oneEntry, "block", " Block", 1):     "",
		"\n": "",
		strings.Replace(oneEntry, `"reason"`, "\n\"raeson\"", 1): `line 2: an unknown key or a value of the wrong type at "/accepted/0/raeson"`,
		strings.Replace(oneEntry, "}]", "},\n\n]", 1):            "line 1: not JSON",
		"\n\n// note\n" + oneEntry:                               "line 3: not JSON",
		"[]":                                                     "line 1: an unknown key or a value of the wrong type",
	} {
		if _, err := parse([]byte(input)); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", input, err)
		}
	}
}

func TestAnEntryAcceptsAFindingInItsOwnPart(t *testing.T) {
	in := func(part string) filescan.File {
		f := finding("f1", engine.Block)
		f.Part = part
		return file("a.eml", 0, f)
	}
	// An entry has no part if it was made when the file was read as one text.
	for accepted, want := range map[string]engine.Verdict{"a.eml/body": engine.Clean, "a.eml/offer.pdf/page 1": engine.Block, "": engine.Clean} {
		var b Baseline
		b.Accept(in(accepted), "seen")
		got := in("a.eml/body")
		if b.Apply(&got); got.Verdict != want {
			t.Errorf("after accepting %q: got %v", accepted, got.Verdict)
		}
	}
}
