package rules

import (
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestSnapshotIsCurrent(t *testing.T) {
	set := mustLoad(t)
	if len(set.regexes.regexes) > 0 {
		t.Fatal("a snapshot holds no regexes, and one would slow every scan: write the built-in rule as a phrase")
	}
	want := writeSnapshot(set, builtinFiles())
	if *update {
		if err := os.WriteFile("builtin.snapshot", want, 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	// Other processors may round an anchor's cost differently, and pick one that is as good.
	if readSnapshot(builtinSnapshot, builtinFiles()) == nil || runtime.GOARCH == "amd64" && string(want) != builtinSnapshot {
		t.Error("builtin.snapshot is out of date: run go generate ./internal/rules")
	}
}

func TestSnapshotEqualsItsSet(t *testing.T) {
	want, files := mustLoad(t), builtinFiles()
	snapshot := string(writeSnapshot(want, files))
	got := readSnapshot(snapshot, files)
	if got.Version != want.Version || got.Profiles != want.Profiles || !reflect.DeepEqual(got.Rules, want.Rules) ||
		!reflect.DeepEqual(got.Signals, want.Signals) || !reflect.DeepEqual(Diff(got, want), Changes{}) {
		t.Error("the settings differ")
	}
	for concept := range want.lexicons {
		if !slices.Equal(got.Words(concept), want.Words(concept)) {
			t.Errorf("the lexicon %s differs", concept)
		}
	}
	w := split(strings.Join(builtinExamples(), "\n"))
	for i, hash := range w.Hash {
		if got.Knows(hash) != want.Knows(hash) {
			t.Errorf("Knows(%s) differs", w.Word(i))
		}
	}
	for kind := range Kind(NumKinds) {
		if !reflect.DeepEqual(new(Matcher).Match(got, kind, w), new(Matcher).Match(want, kind, w)) {
			t.Errorf("the hits for %s differ", kind)
		}
	}

	files[0].Content = append(files[0].Content, '#')
	if readSnapshot(snapshot, files) != nil {
		t.Error("a snapshot of other files was accepted")
	}
}

func BenchmarkSnapshot(b *testing.B) {
	for b.Loop() {
		if readSnapshot(builtinSnapshot, builtinFiles()) == nil {
			b.Fatal("out of date")
		}
	}
}
