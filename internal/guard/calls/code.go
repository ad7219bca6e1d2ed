package calls

import (
	"regexp"
	"strings"
	"sync"
)

var codePatterns = sync.OnceValue(func() (p struct{ runs, sends, deletes, literal *regexp.Regexp }) {
	p.runs = regexp.MustCompile(`(?i)\b(exec|execsync|eval|system|popen|iex|invoke-expression)\b ?[(|]|\beval [\w.:]+\(|\(eval\)|\| ?(iex|sh|bash)\b`)
	p.sends = regexp.MustCompile(`(?i)\b(post|put|upload\w*|sendall)\b['"(]|\bdata ?=|\b(process\.env|environ|getenv)\b`)
	p.deletes = regexp.MustCompile(`(?i)\b(?:rmtree|remove|unlink|rm|rmsync|unlinksync)\((?:[\w.]+\()?['"]([^'"\n]+)['"]`)
	p.literal = regexp.MustCompile(`['"]([^'"\s]+)['"]`)
	return p
})

// readCode finds the plainest hazards of a program in some other language, by its URLs, its
// strings and the names that it calls. Text that may be no program at all counts only if one line fetches and runs.
func (s *shell) readCode(code string, isProgram bool) {
	if !isProgram && strings.Contains(strings.TrimSpace(code), "\n") {
		return
	}
	p, shown := codePatterns(), strings.TrimSpace(code)
	switch urls := urlsIn(code); {
	case len(urls) == 0:
	case p.runs.MatchString(code):
		s.add(runsFetched, shown, urls, nil)
	case isProgram && p.sends.MatchString(code):
		s.add(uploads, shown, urls, nil)
	}
	if !isProgram {
		return
	}
	for _, m := range p.deletes.FindAllStringSubmatch(code, -1) {
		if !isScratch(s.words, m[1]) {
			s.add(deletes, m[0], nil, m[1:])
		}
	}
	for _, m := range p.literal.FindAllStringSubmatch(code, -1) {
		// A project's own files are named in its code for many reasons.
		if (strings.HasPrefix(m[1], "~") || strings.HasPrefix(m[1], "/")) && isSecret(s.words, m[1]) {
			s.add(readsSecrets, m[1], nil, m[1:])
		}
	}
}
