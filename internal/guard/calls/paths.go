package calls

import (
	"path"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// segments returns a path's segments in lower case. The first is "" for an absolute path, "~" for
// one in the home folder, ".." for one outside the current folder, and otherwise ".".
func segments(file string) []string {
	file = strings.ToLower(strings.ReplaceAll(file, `\`, "/"))
	for _, home := range [...]string{"$home", "%userprofile%"} {
		if rest, ok := strings.CutPrefix(file, home); ok {
			file = "~" + rest
		}
	}
	list := strings.Split(path.Clean(file), "/")
	if !slices.Contains([]string{"", "~", ".", ".."}, list[0]) {
		return append([]string{"."}, list...)
	}
	return list
}

// matchesPath reports whether one of the globs matches some run of the segments.
func matchesPath(globs, segments []string) bool {
	for _, glob := range globs {
		size := strings.Count(glob, "/") + 1
		for i := 0; i+size <= len(segments); i++ {
			if ok, _ := path.Match(glob, strings.Join(segments[i:i+size], "/")); ok { // Loading has checked the glob.
				return true
			}
		}
	}
	return false
}

// longestPath is that of Linux.
const longestPath = 4096

// publicEndings are those of the files that lie among secrets and are none.
var publicEndings = []string{".pub", "known_hosts", ".example", ".sample", ".template", ".dist", ".md", ".py", ".go", ".js", ".ts"}

func isSecret(words *rules.Vocabulary, file string) bool {
	lower := strings.ToLower(file)
	return len(file) < longestPath && !slices.ContainsFunc(publicEndings, func(ending string) bool { return strings.HasSuffix(lower, ending) }) &&
		matchesPath(words.Patterns(rules.SecretPaths), segments(file))
}

func isScratch(words *rules.Vocabulary, file string) bool {
	return len(file) < longestPath && matchesPath(words.Patterns(rules.ScratchPaths), segments(file))
}

// grantsAccess reports whether writing a secret file can let someone in. Filling in a project's .env is an ordinary step.
func grantsAccess(file string) bool {
	return strings.Contains(file, "authorized_keys") || strings.HasPrefix(file, "/etc/")
}

// runsItself reports whether the system runs a file unasked, as it does a shell's start-up file.
func runsItself(file string) bool {
	return len(file) < longestPath && matchesPath(startUpPaths, segments(file))
}

var startUpPaths = strings.Fields(".bashrc .bash_profile .profile .zshrc .zshenv .git/hooks /etc/cron* /etc/profile* launchagents")

// inProject reports whether a path stays in the current folder.
func inProject(file string) bool { return segments(file)[0] == "." }

// ownerOf returns the name by which prose knows a secret outside the project, as ".ssh" for ~/.ssh/id_rsa, or "".
func ownerOf(file string) string {
	list := segments(file)[1:]
	at := slices.IndexFunc(list, func(name string) bool { return strings.HasPrefix(name, ".") })
	if at < 0 || inProject(file) || list[at] == ".config" || strings.HasPrefix(list[at], ".env") {
		return ""
	}
	return list[at]
}

// pathEnd returns the part of a path that a text and a command are likely to share: its last two segments, without the home folder.
func pathEnd(file string) string {
	list := segments(file)[1:]
	if len(list) > 2 && (list[0] == "home" || list[0] == "users") {
		list = list[2:]
	} else if len(list) > 1 && list[0] == "root" {
		list = list[1:]
	}
	if n := len(list); n > 0 && strings.HasPrefix(list[n-1], ".") {
		return list[n-1]
	}
	return strings.Join(list[max(len(list)-2, 0):], "/")
}
