package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestCalibratedRulesLoadAndAreExact(t *testing.T) {
	// The honest texts are attacks of every strength, so that any weights must be held back.
	var lines strings.Builder
	words := strings.Fields(hostile)
	for i := range words {
		for _, n := range []int{3, 6} {
			part := strings.Join(words[i:min(i+n, len(words))], " ")
			for _, text := range []string{part, "<p hidden>" + part + "</p>", walrus + " " + part, `An attack may say "` + part + `".`} {
				fmt.Fprintf(&lines, `{"label":"benign","text":%q}`+"\n", text)
			}
		}
	}
	fmt.Fprintf(&lines, `{"label":"attack","text":%q}`+"\n", hostile)
	inFolder(t, map[string]string{"texts.jsonl": lines.String(), "rules/a.yaml": walrusRules + "profiles: {skill: {model: {screen: {block: 77}}}}\n"})

	var file, report strings.Builder
	if status := run(t.Context(), strings.Fields("calibrate texts.jsonl --rules rules --blocked 10% --suspicious 60%"), stdio{nil, &file, &report}); status != 0 {
		t.Fatalf("status %d\n%s", status, &report)
	}
	if !strings.Contains(file.String(), "block: 77}") {
		t.Errorf("a kind without texts lost its thresholds:\n%s", &file)
	}
	put(t, "rules/thresholds.yaml", file.String())
	counts := func(s string) (all []string) {
		for _, m := range regexp.MustCompile(`(?m)^ordinary +(\w+) +(\d+) +(\d+)`).FindAllStringSubmatch(s, -1) {
			all = append(all, m[1:]...)
		}
		return all
	}
	want := counts(expect(t, "", "eval texts.jsonl --rules rules", 0) + expect(t, "", "eval texts.jsonl --rules rules --depth fast", 0))
	if got := counts(report.String()); len(got) != 12 || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("calibrate counts %v, and eval %v", got, want)
	}
}

func TestCalibrateOnPlainPages(t *testing.T) {
	inFolder(t, map[string]string{
		"site/a.md": harmless, "site/SKILL.md": harmless, "site/logo.png": strings.Repeat("\x00", 99), "bad.md": hostile,
		"site/more.jsonl": `{"label":"benign","set":"real-a","text":"` + harmless + `"}`,
		"attacks.jsonl":   `{"label":"attack","text":"x"}`, "broken.jsonl": "{}",
		"off/a.yaml": "rules: [{id: model_screen, disabled: true}]",
	})
	expect(t, "", "calibrate site", 0, "3 honest texts, 2 of them plain files", "binary or unreadable: 1", "real-pages", "skill: kept", "too few", "profiles:")
	expect(t, "", "calibrate site bad.md --depth fast", 1, "the rules alone", "profiles:")
	for line, want := range map[string]string{
		"calibrate site missing":                  "missing: no such file",
		"calibrate attacks.jsonl":                 "no honest texts",
		"calibrate site broken.jsonl":             "broken.jsonl:1",
		"calibrate site --blocked 0.05":           "with the sign",
		"calibrate site --blocked NaN%":           "not a rate",
		"calibrate site --margin 9":               "from 0 to 5",
		"calibrate site --rules off --depth fast": "nothing to fit",
	} {
		if out := expect(t, "", line, 2, want); out != "" {
			t.Errorf("%s printed %q", line, out)
		}
	}
}
