package filescan

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// tree makes files in a new working folder. "a -> b" is a link.
func tree(t *testing.T, names ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		name, target, link := strings.Cut(name, " -> ")
		err := os.MkdirAll(filepath.Dir(name), 0o700)
		if err == nil && link {
			err = os.Symlink(target, name)
		} else if err == nil {
			err = os.WriteFile(name, []byte("*\n"), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func list(roots []string, filter Filter) (got []string) {
	for e := range Walk(roots, filter) {
		switch name := filepath.ToSlash(e.Path); {
		case e.Err != nil:
			got = append(got, name+" fails")
		case e.Skip == FolderLink:
			got = append(got, name+" skipped")
		case e.Skip == "":
			got = append(got, name)
		}
	}
	return got
}

func TestNothingInTheTreeExemptsAnything(t *testing.T) {
	want := []string{".claude/skills/a/SKILL.md", ".git/notes", ".gitignore", ".ignore", "b.md", "node_modules/c.md"}
	tree(t, want...)
	if got := list([]string{".", "b.md", "./b.md"}, Filter{}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLinks(t *testing.T) {
	tree(t, "in-not/secret", "in/a", "in/b -> a", "in/broken -> none", "in/chain -> out", "in/loop -> loop",
		"in/out -> ../in-not/secret", "in/self -> .", "in/up -> ..", "alias -> in")
	for _, root := range []string{"in", "alias"} {
		var want []string
		for _, name := range []string{"a", "b", "broken fails", "chain fails", "loop fails", "out fails", "self skipped", "up fails"} {
			want = append(want, root+"/"+name)
		}
		if got := list([]string{root}, Filter{}); !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	}
	if got := list([]string{"in/out", "missing"}, Filter{}); !slices.Equal(got, []string{"in/out", "missing fails"}) {
		t.Errorf("a link that the caller names is followed: got %q", got)
	}
}

func TestAFolderLinkIsWalkedUnderItsOwnName(t *testing.T) {
	tree(t, ".claude/skills/x -> ../../vendor/x", "vendor/x/SKILL.md")
	for _, filter := range []Filter{{exclude: []string{"**/vendor/**"}}, {include: []string{"**/.claude/**"}}} {
		if got := list([]string{"."}, filter); !slices.Equal(got, []string{".claude/skills/x/SKILL.md"}) {
			t.Errorf("%v: got %q", filter, got)
		}
	}
}

func TestLinksCannotMultiplyATree(t *testing.T) {
	tree(t, "a/1 -> ../b", "a/2 -> ../b", "b/1 -> ../a", "b/2 -> ../a", "b/file")
	if got := list([]string{"."}, Filter{}); len(got) > 6*maxVisits || !slices.Contains(got, "b/file") {
		t.Errorf("got %q", got)
	}
	got := list([]string{"."}, Filter{include: []string{"none/**"}})
	if len(got) == 0 || !strings.HasSuffix(got[0], " fails") {
		t.Errorf("a link that is cut short under a filter must leave the run incomplete: got %q", got)
	}
}

func TestGlobs(t *testing.T) {
	tree(t, "top/a.md", "top/docs/b.md", "top/docs/c.go", "top/x/docs/d.md")
	for _, c := range []struct{ include, exclude, want string }{
		{"*.md", "", "a.md b.md d.md"},
		{"", "docs", "a.md"},
		{"", "docs/", "a.md"},
		{"", "/docs", "a.md d.md"},
		{"", "docs/**", "a.md d.md"},
		{"", "top/x", "a.md b.md c.go"},
		{"", "top", "a.md b.md c.go d.md"},
		{"docs", "*.go", "b.md d.md"},
		{"**/*.{go,txt} ./a.md", "", "a.md c.go"},
	} {
		filter, err := NewFilter(strings.Fields(c.include), strings.Fields(c.exclude))
		if err != nil {
			t.Fatal(err)
		}
		got := list([]string{"top"}, filter)
		for i := range got {
			got[i] = filepath.Base(got[i])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	if _, err := NewFilter(nil, []string{"[a"}); err == nil {
		t.Error("a broken glob was taken")
	}
}
