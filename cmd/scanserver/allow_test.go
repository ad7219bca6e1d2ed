package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestFromAFalseBlockToAnAllowance(t *testing.T) {
	inFolder(t, map[string]string{"a.md": harmless + "\n\n" + hostile, "b.html": "<footer><p>" + strings.ToUpper(hostile) + "</p></footer>", "rules/a.yaml": ""})
	report := expect(t, "", "scan a.md", 1, "allow it in a .yaml file")
	entries := "allow:\n"
	for _, found := range regexp.MustCompile(`= fingerprint: (\w+)`).FindAllStringSubmatch(report, -1) {
		entries += "  - {fingerprint: " + found[1] + ", reason: Our own footer., sources: docs}\n"
	}
	put(t, "rules/a.yaml", entries)
	expect(t, "", "rules check rules", 0, "allow:")
	expect(t, "", "scan a.md --rules rules", 1)

	const scan = "scan a.md b.html --rules rules --source docs"
	expect(t, "", scan, 0, "allowed: role_override_ignore", "reason: Our own footer.", "2 clean")
	expect(t, "", scan+" -o json --include-passages", 0, `"allowed": true`, `"passage": "IGNORE`)
	expect(t, "", scan+" -o sarif", 0, `"justification": "Our own footer."`)

	// An allowed finding needs no place in a baseline, and must come back when its allowance goes.
	expect(t, "", scan+" --baseline base.json --accept Seen", 0)
	expect(t, "", "scan a.md --baseline base.json", 1)
}
