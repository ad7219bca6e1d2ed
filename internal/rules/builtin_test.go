package rules

import "testing"

func TestBuiltinExamples(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal("\n" + err.Error())
	}
	if set.Version != Builtin().Version {
		t.Errorf("Load gives version %s, Builtin %s", set.Version, Builtin().Version)
	}
}
