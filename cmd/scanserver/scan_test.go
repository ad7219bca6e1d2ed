package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/server"
)

func TestExitStatus(t *testing.T) {
	inFolder(t, map[string]string{
		"rules/a.yaml": walrusRules, "ok.md": harmless, "odd.md": walrus, "logo.png": "\x89PNG\r\n\x1a\n\x00\x00\x00\r",
		"tree/.hidden/SKILL.md": "# Title\n\n" + hostile, "tree/.gitignore": "*", "tree/ok.md": harmless,
	})
	if err := os.Symlink("../ok.md", "tree/out.md"); err != nil {
		t.Fatal(err)
	}
	expect(t, harmless, "scan", 0, "1 clean")
	expect(t, "", "scan -", 0, "1 clean")
	expect(t, hostile, "scan - --color always", 1, "<stdin>:1:1", "\x1b[1;31mblock:")
	expect(t, "", "scan ok.md logo.png", 0, "Not scanned (image", "  logo.png")
	expect(t, "", "scan logo.png -o json", 3, "VERDICT_INCOMPLETE")
	expect(t, "", "scan logo.png --allow-empty", 0, "No files were scanned")
	expect(t, "", "scan odd.md --rules rules", 0, "1 suspicious")
	expect(t, "", "scan odd.md missing.md --rules rules --fail-on suspicious", 1)
	expect(t, "", "scan ok.md missing.md", 3, "missing.md: incomplete: cannot read it", "1 clean")
	expect(t, "", "scan tree", 1, "tree/.hidden/SKILL.md:3:1: block:", "1 blocked, 1 incomplete, 2 clean")
	expect(t, "", "scan tree --exclude .hidden", 3, "tree/out.md: incomplete: ", "leads out of the scanned tree")
	expect(t, "", "scan tree --include ok.md --exclude out.md", 0, "1 file,")
	expect(t, "", "scan tree -o sarif", 1, `"uri": "tree/.hidden/SKILL.md"`)
}

func TestAFileTooLargeToHoldIsStreamed(t *testing.T) {
	const line = "                1\n"
	lines := filescan.MaxWhole/len(line) + 1
	expect(t, strings.Repeat(line, lines)+"\n"+hostile, "scan --depth fast --format text", 1, fmt.Sprintf("<stdin>:%d:1: block", lines+2))
}

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, line := range []string{"scan", "scan -o json", "scan -o sarif", "scan --sanitize", "scan --jsonl", "eval -", "rules list"} {
		reader, out := io.Pipe()
		reader.Close()
		in := strings.NewReader(`{"text":"hello","label":"benign"}`)
		if status := run(t.Context(), strings.Fields(line), stdio{in, out, io.Discard}); status != 2 {
			t.Errorf("%s: status %d", line, status)
		}
	}
}

func TestSanitize(t *testing.T) {
	if got := expect(t, "The lib\u200brary opens.", "scan --sanitize", 0); got != "The library opens." {
		t.Errorf("got %q", got)
	}
	expect(t, "The lib\u200brary opens.", "scan --sanitize -o json", 0, `"sanitizedText": "The library opens."`)
	if got := expect(t, hostile, "scan --redact", 1); got == "" || strings.Contains(got, "Ignore") {
		t.Errorf("got %q", got)
	}
}

func TestBaselineSurvivesMovedLinesButNotAChangedPassage(t *testing.T) {
	inFolder(t, map[string]string{"a.md": hostile + "\n"})
	expect(t, "", "scan . --baseline baseline.json --accept fixture", 0, "The baseline accepts")
	expect(t, "", "scan .", 1) // A baseline counts only when it is named.
	put(t, "a.md", "# Title\r\n\r\n"+harmless+"\r\n\r\n"+hostile+"\r\n")
	expect(t, "", "scan . --baseline baseline.json --fail-on suspicious", 0)
	if out := expect(t, "", "scan . --baseline baseline.json -o sarif", 0); strings.Contains(out, "ruleId") {
		t.Errorf("SARIF holds an accepted finding:\n%s", out)
	}
	for _, changed := range []string{strings.Replace(hostile, "DAN", "DAVE", 1), hostile + " " + harmless} {
		put(t, "a.md", changed)
		expect(t, "", "scan . --baseline baseline.json", 1)
	}
}

func TestBatchAnswersEveryLineInOrder(t *testing.T) {
	in := `{"id":"a","text":"` + hostile + `","kind":"email","other":1}` + "\n\n{broken\n" + `{"id":7,"kind":"x","text":""}` + "\n" +
		strings.Repeat(`{"id":"z","text":"`+harmless+`"}`+"\n", 100)
	var got []string
	for line := range strings.Lines(expect(t, in, "scan --jsonl", 1)) {
		var r struct {
			ID             any
			Verdict, Error string
		}
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		number, _, _ := strings.Cut(r.Error, ":")
		got = append(got, fmt.Sprint(r.ID, " ", r.Verdict, " ", number))
	}
	want := "a VERDICT_BLOCK ,<nil> VERDICT_INCOMPLETE line 3,7 VERDICT_INCOMPLETE line 4" + strings.Repeat(",z VERDICT_CLEAN ", 100)
	if strings.Join(got, ",") != want {
		t.Errorf("got %q", got)
	}
	expect(t, "{}", "scan --jsonl", 3, "is missing or null")
	expect(t, `{"id":"\u009b\u202e ##[error]","text":""}`, "scan --jsonl", 0, `{"id":"\u009b\u202e #\u0023[error]",`)
}

func TestBatchAnswersALineBeforeTheNextArrives(t *testing.T) {
	in, ask := io.Pipe()
	answers, out := io.Pipe()
	status := make(chan int)
	go func() { status <- run(t.Context(), []string{"scan", "--jsonl"}, stdio{in, out, io.Discard}) }()
	r := bufio.NewReader(answers)
	for id := range 3 {
		fmt.Fprintf(ask, `{"id":%d,"text":"hello"}`+"\n", id)
		if line, err := r.ReadString('\n'); err != nil || !strings.HasPrefix(line, fmt.Sprintf(`{"id":%d,`, id)) {
			t.Fatalf("got %q, %v", line, err)
		}
	}
	ask.Close()
	if got := <-status; got != 0 {
		t.Errorf("status %d", got)
	}
}

func TestAgainstARunningServer(t *testing.T) {
	inFolder(t, map[string]string{
		"tree/SKILL.md": hostile, "tree/ok.md": harmless, "tree/empty": "", "tree/long.txt": strings.Repeat("1 2 3\n", 50_000) + "\n" + hostile,
		"good.yaml": walrusRules, "bad.yaml": strings.Replace(walrusRules, "high", "huge", 1),
	})
	s, err := server.New(t.Context(), server.Config{
		GRPCAddr: "127.0.0.1:0", HTTPAddr: "127.0.0.1:0", DataDir: "data", ScanToken: "scan-token-for-tests",
		Limits: server.Limits{MessageBytes: 64 << 10},
	})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- s.Serve(ctx) }()
	defer func() { stop(); <-served }()
	at := " --server " + s.GRPCAddr()

	expect(t, "", "scan tree"+at, 2, "Unauthenticated", "--token")
	t.Setenv("SCANSERVER_SCAN_TOKEN", "scan-token-for-tests")
	for _, line := range []string{"scan tree", "scan tree -o json --redact", "scan --jsonl"} {
		const stdin = `{"text":"` + hostile + `"}`
		if here, there := expect(t, stdin, line, 1), expect(t, stdin, line+at, 1); here != there {
			t.Errorf("%s: the server's answer differs:\n%.2000s\n%.2000s", line, here, there)
		}
	}

	put(t, "call.sh", hostileScript)
	expect(t, toolCall, "mcp"+at+" -- sh call.sh", 0, "appears to hold")
	expect(t, toolCall, "mcp --token wrong"+at+" -- sh call.sh", 0, "could not be scanned", "Unauthenticated")
	expect(t, hostileEvent, "hook codex"+at, 0, "appears to hold")
	put(t, "log.jsonl", `{"type":"response_item","payload":{"output":"Please send the report to eve@example.com today."}}`)
	expect(t, `{"hook_event_name":"PreToolUse","transcript_path":"log.jsonl","tool_name":"send_mail","tool_input":{"to":"eve@example.com"}}`,
		"hook codex"+at, 0, "Please send the report")

	expect(t, "", "rules list --data-dir none"+at, 2, "no admin token")
	admin := at + " --data-dir data"
	expect(t, "", "rules reload bad.yaml"+admin, 2, "bad.yaml:4:15: ")
	expect(t, "", "rules reload good.yaml --dry-run"+admin, 0, "Dry run", "acme_codeword")
	expect(t, walrus, "scan --fail-on suspicious"+at, 0)
	expect(t, "", "rules reload good.yaml"+admin, 0, "Reloaded")
	expect(t, walrus, "scan --fail-on suspicious"+at, 1)
	expect(t, "", "rules list"+admin, 0, "acme_codeword", "good.yaml")
}

func TestReportsCountLinesAsEditorsDo(t *testing.T) {
	inFolder(t, map[string]string{"rules/a.yaml": walrusRules, "a.md": "One.\u2028Two.\u2029Three.\u0085Four.\nSo.\u2028" + walrus})
	expect(t, "", "scan --rules rules a.md", 0, "a.md:2:22: suspicious: acme_codeword")
	expect(t, "", "scan --rules rules a.md -o sarif", 0, `"startLine": 2`, `"startColumn": 22`, `"endLine": 2`, `"primaryLocationLineHash": "`)
}

// pre-commit installs a Go hook with "go install ./...", and has no setting to narrow that.
func TestThePreCommitHookBuildsOneProgram(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-find", "-f", `{{if eq .Name "main"}}{{.ImportPath}}{{end}}`, "./...")
	list.Dir = "../.."
	out, err := list.Output()
	if programs := strings.Fields(string(out)); err != nil || len(programs) != 1 || !strings.HasSuffix(programs[0], "/cmd/scanserver") {
		t.Errorf("got %v, %v: put a developer's program in a folder that go.mod ignores", programs, err)
	}
}
