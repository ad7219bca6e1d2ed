package filescan

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// The reasons for which an entry is left alone.
const (
	Excluded   = "left out by --include or --exclude"
	FolderLink = "link to a folder that is scanned under its own name"
	Special    = "not a regular file"
)

// Entry is a file to scan, or one that cannot or need not be.
type Entry struct {
	// Path starts with the path that the caller gave.
	Path string
	// Named is set if the caller gave this very path.
	Named bool
	// Skip says why the entry is left alone.
	Skip string
	// Err says why it cannot be read, which leaves the run incomplete.
	Err error
}

// ErrLeavesTree is the Err of a link whose target is outside every named folder.
var ErrLeavesTree = errors.New("the link leads out of the scanned tree, and was not followed")

// maxVisits bounds the names under which one folder is walked, so that links cannot multiply a tree.
const maxVisits = 8

type walker struct {
	filter Filter
	// trees are the named folders, absolute and with their links resolved.
	trees []string
	seen  map[string]bool
	// visits counts the links followed to each folder.
	visits map[string]int
	yield  func(Entry, error) bool
}

// Walk yields each entry once: roots in the order given, and a folder's content
// by name. A root may be a link or a pipe. The error beside an entry is always nil.
//
// It reads hidden folders and obeys no ignore file: whoever wrote the tree must
// not choose what is reviewed.
func Walk(roots []string, filter Filter) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		w := walker{filter: filter, seen: map[string]bool{}, visits: map[string]int{}, yield: yield}
		for _, root := range roots {
			if tree, err := resolve(root); err == nil {
				w.trees = append(w.trees, tree)
			}
		}
		for _, root := range roots {
			if !w.root(root) {
				return
			}
		}
	}
}

func (w *walker) emit(e Entry) bool {
	key := filepath.Clean(e.Path)
	if w.seen[key] {
		return true
	}
	w.seen[key] = true
	return w.yield(e, nil)
}

func (w *walker) root(path string) bool {
	if path == Stdin {
		return w.yield(Entry{Path: path, Named: true}, nil)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return w.emit(Entry{Path: path, Named: true, Err: err})
	case info.IsDir():
		return w.folder(path, "")
	case !w.filter.keeps(path, path):
		return w.emit(Entry{Path: path, Named: true, Skip: Excluded})
	}
	return w.emit(Entry{Path: path, Named: true})
}

// folder lists dir, which is rel below its root.
func (w *walker) folder(dir, rel string) bool {
	entries, err := os.ReadDir(dir)
	if err != nil && !w.emit(Entry{Path: dir, Err: err}) {
		return false
	}
	for _, d := range entries {
		if !w.entry(filepath.Join(dir, d.Name()), filepath.Join(rel, d.Name()), d.Type()) {
			return false
		}
	}
	return true
}

func (w *walker) entry(path, rel string, mode fs.FileMode) bool {
	switch {
	case w.filter.excludes(path, rel):
		return w.emit(Entry{Path: path, Skip: Excluded})
	case mode.IsDir():
		return w.folder(path, rel)
	case mode&fs.ModeSymlink != 0:
		return w.link(path, rel)
	}
	return w.file(path, rel, mode)
}

func (w *walker) file(path, rel string, mode fs.FileMode) bool {
	switch {
	case !w.filter.keeps(path, rel):
		return w.emit(Entry{Path: path, Skip: Excluded})
	case !mode.IsRegular():
		return w.emit(Entry{Path: path, Skip: Special})
	}
	return w.emit(Entry{Path: path})
}

// link follows a link within the tree and lists its target under the link's name,
// since that name may make a file a skill, or bring it past the filter.
func (w *walker) link(path, rel string) bool {
	target, info, err := w.target(path)
	switch {
	case err != nil:
		// Even a link that --include passes over may lead to a folder of files that it wants.
		return w.emit(Entry{Path: path, Err: err})
	case !info.IsDir():
		return w.file(path, rel, info.Mode())
	}
	parent, err := resolve(filepath.Dir(path))
	cycle := err == nil && holds(target, parent)
	switch {
	case !cycle && w.visits[target] < maxVisits:
		w.visits[target]++
		return w.folder(path, rel)
	case len(w.filter.include) == 0 && (cycle || len(w.filter.exclude) == 0):
		return w.emit(Entry{Path: path, Skip: FolderLink})
	}
	return w.emit(Entry{Path: path, Err: errors.New("the link repeats a folder, whose files the globs may leave out under their other names")})
}

func (w *walker) target(link string) (string, fs.FileInfo, error) {
	target, err := resolve(link)
	if err != nil {
		return "", nil, errors.New("the link is broken")
	}
	if !slices.ContainsFunc(w.trees, func(tree string) bool { return holds(tree, target) }) {
		return "", nil, ErrLeavesTree
	}
	info, err := os.Stat(target)
	return target, info, err
}

// holds reports whether path is dir or lies below it.
func holds(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

func resolve(path string) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

// Relative returns path with slashes and, if it is below the working folder,
// relative to it: the same name however the caller spelt the path.
func Relative(path string) string {
	if wd, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if rel, err := filepath.Rel(wd, path); err == nil && filepath.IsLocal(rel) {
			path = rel
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}
