package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
)

// maxFileBytes is room for about 50,000 rules.
const maxFileBytes = 16 << 20

// File is one YAML rule file. Its name appears in errors.
type File struct {
	Name    string
	Content []byte
}

//go:embed builtin/*.yaml
var builtinFS embed.FS

// builtinFiles returns the built-in layer, English first because it defines the rules.
func builtinFiles() []File {
	files, err := readFS(builtinFS, "builtin")
	if err != nil {
		panic(err) // the files are in the binary
	}
	rank := func(f File) int {
		if strings.HasPrefix(f.Name, "builtin/"+english) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(files, func(a, b File) int { return rank(a) - rank(b) })
	return files
}

//go:generate go test -run TestSnapshotIsCurrent . -update
//go:embed builtin.snapshot
var builtinSnapshot string

var builtin = sync.OnceValue(func() *Set {
	files := builtinFiles()
	if set := readSnapshot(builtinSnapshot, files); set != nil {
		return set
	}
	// The YAML was edited since go generate ran, and the YAML is the truth.
	set, err := build([][]File{files}, false)
	if err != nil {
		panic("built-in rules: " + err.Error())
	}
	return set
})

// Builtin returns the built-in set, read on first use. It runs no examples: a test does.
func Builtin() *Set { return builtin() }

// Load compiles the built-in rules, then the layers in order, and runs every rule's examples.
// The error is an Errors that holds every fault found.
func Load(layers ...[]File) (*Set, error) {
	return build(append([][]File{builtinFiles()}, layers...), true)
}

func build(layers [][]File, runExamples bool) (*Set, error) {
	d := readLayers(layers)
	set := d.compile()
	if runExamples {
		d.runExamples(set)
	}
	if err := d.err(); err != nil {
		return nil, err
	}
	return set, nil
}

// ReadDir reads the .yaml and .yml files directly in dir, in the order of their names.
// It follows symbolic links and skips names that start with a dot, so it reads
// each file of a Kubernetes ConfigMap once and leaves editors' lock files alone.
func ReadDir(dir string) ([]File, error) {
	files, err := readFS(os.DirFS(dir), ".")
	if err != nil {
		return nil, fmt.Errorf("rules folder %s: %w", dir, err)
	}
	return files, nil
}

func readFS(fsys fs.FS, dir string) ([]File, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		ext := strings.ToLower(path.Ext(entry.Name()))
		if strings.HasPrefix(entry.Name(), ".") || ext != ".yaml" && ext != ".yml" {
			continue
		}
		name := path.Join(dir, entry.Name())
		info, err := fs.Stat(fsys, name)
		switch {
		case err != nil:
			return nil, err
		case !info.Mode().IsRegular():
			continue
		case info.Size() > maxFileBytes:
			return nil, fmt.Errorf("%s is over the limit of %d MiB a file", name, maxFileBytes>>20)
		}
		content, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{name, content})
	}
	return files, nil
}
