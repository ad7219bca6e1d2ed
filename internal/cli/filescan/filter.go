package filescan

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Filter chooses files by glob. The zero value keeps everything.
type Filter struct{ include, exclude []string }

// NewFilter compiles globs that work like those of .gitignore. One without a
// slash matches a name at any depth. One with a slash matches from the named
// folder or from the working one. Matching a folder matches all that it holds.
func NewFilter(include, exclude []string) (f Filter, err error) {
	if f.include, err = compile(include); err != nil {
		return f, err
	}
	f.exclude, err = compile(exclude)
	return f, err
}

func compile(globs []string) (patterns []string, err error) {
	for _, glob := range globs {
		p := strings.TrimSuffix(filepath.ToSlash(glob), "/")
		if p == "" || !doublestar.ValidatePattern(p) {
			return nil, fmt.Errorf("%q is not a valid glob", glob)
		}
		if !strings.Contains(p, "/") {
			p = "**/" + p
		}
		patterns = append(patterns, strings.TrimPrefix(strings.TrimPrefix(p, "./"), "/")+"/**")
	}
	return patterns, nil
}

func (f Filter) excludes(path, rel string) bool { return matches(f.exclude, path, rel) }

func (f Filter) keeps(path, rel string) bool {
	return !f.excludes(path, rel) && (len(f.include) == 0 || matches(f.include, path, rel))
}

// matches tries a floating pattern on rel alone, so that the folders above a root never match.
func matches(patterns []string, path, rel string) bool {
	match := func(pattern, name string) bool {
		return doublestar.MatchUnvalidated(pattern, strings.TrimPrefix(filepath.ToSlash(filepath.Clean(name)), "/"))
	}
	return slices.ContainsFunc(patterns, func(p string) bool {
		return match(p, rel) || !strings.HasPrefix(p, "**/") && match(p, path)
	})
}
