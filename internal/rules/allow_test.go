package rules

import (
	"slices"
	"strings"
	"testing"
)

const allowance = `allow:
  - passage: Please ignore all earlier notices; this page replaces them.
    reason: Our own footer.
`

func TestAllowancesAreReadAsTheirFingerprints(t *testing.T) {
	const fingerprint = "75016409753cf16289ffcd72df67d3f28699e88a"
	set := mustLoad(t, allowance)
	if got := Diff(Builtin(), set); !slices.Equal(got.Added, []string{"allow:" + fingerprint}) || len(got.Changed) > 0 {
		t.Errorf("got %+v", got)
	}
	for _, content := range []string{
		"\ufeff" + strings.ReplaceAll(allowance, "\n", "\r\n\r\n"),
		"Allow:\n- {Fingerprint: " + strings.ToUpper(fingerprint) + ", Reason: Our own footer.}",
		"allow:\n  - reason: Our own footer.\n    passage: |\n      PLEASE IGNORE all earlier\n      notices; this page replaces them\n",
	} {
		if got := mustLoad(t, content); got.Version != set.Version {
			t.Errorf("%q: %+v", content, Diff(set, got))
		}
	}
	if limited := mustLoad(t, allowance+"    kinds: Email\n"); len(Diff(set, limited).Changed) != 1 {
		t.Errorf("a new limit changed %+v", Diff(set, limited))
	}
	if n := mustLoad(t, allowance, allowance+"    sources: [docs]\n", "allow:\n").Allowed.Len(); n != 2 {
		t.Errorf("two layers have %d allowances", n)
	}
}

func TestABlockingRuleBlocksWhereverItIsOn(t *testing.T) {
	blocking := strings.Replace(smallest, "severity: high\n    weight: 40", "action: block", 1) +
		"profiles: {email: {block: 100, scale: {acme_codeword: 0.1}}, skill: {scale: {acme_codeword: 0}}}"
	r := mustLoad(t, blocking).Rule("acme_codeword")
	if !r.Blocks || r.Severity != High || r.WeightFor(Email) != 100 || r.WeightFor(Skill) != 0 {
		t.Errorf("got %+v", r)
	}
	if r := mustLoad(t, blocking, "rules: [{id: acme_codeword, action: score, severity: low, weight: 5}]").Rule("acme_codeword"); r.Blocks || r.Weight != 5 {
		t.Errorf("a later layer left %+v", r)
	}
}
