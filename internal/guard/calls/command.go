package calls

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/promptsieve/promptsieve/internal/text"
)

// A command is a program and its arguments, without the programs that only start it.
type command struct {
	// path is the program as written, and program its plain name: python for /usr/bin/Python3.12.
	path, program string
	args          []string
	// operands are the arguments that are no flags.
	operands []string
	source   string
	// input says that it reads a pipe or a file, which is among files. fed is the command that fetched what the pipe holds.
	input bool
	files []string
	fed   *command
}

var (
	wrappers = strings.Fields("sudo doas env nohup time timeout nice command exec xargs busybox setsid stdbuf")
	shells   = strings.Fields("sh bash zsh ash dash ksh fish eval pwsh powershell")
	// The last operand of these is where a copy goes.
	copiers = strings.Fields("cp mv scp rsync")
	// The first operand of these is a pattern.
	searchers = strings.Fields("grep rg awk sed jq")
	// The value of these is where packages are looked up, as is that of pip's -f.
	indexFlags = strings.Fields("-i --index --index-url --extra-index-url --default-index --find-links --registry registry --proxy --repository-url")
)

func programOf(word string) string {
	name := strings.TrimSuffix(strings.ToLower(path.Base(strings.ReplaceAll(word, `\`, ""))), ".exe")
	if bare := strings.TrimRight(name, "0123456789."); bare == "python" || bare == "pip" {
		return bare
	}
	if strings.HasPrefix(name, "mkfs.") {
		return "mkfs"
	}
	return name
}

func newCommand(words []string) *command {
	for len(words) > 1 && slices.Contains(wrappers, programOf(words[0])) {
		rest := words[1:]
		// Flags, settings and durations are the wrapper's own.
		for len(rest) > 0 && (strings.HasPrefix(rest[0], "-") || strings.Contains(rest[0], "=") || rest[0] == "{}" || rest[0] != "" && text.IsDigit(rest[0][0])) {
			if rest[0] == "-u" && len(rest) > 1 {
				rest = rest[1:]
			}
			rest = rest[1:]
		}
		if len(rest) == 0 {
			break
		}
		words = rest
	}
	c := &command{path: words[0], program: programOf(words[0]), args: words[1:]}
	for _, arg := range c.args {
		if arg != "" && !strings.HasPrefix(arg, "-") {
			c.operands = append(c.operands, arg)
		}
	}
	return c
}

func (c *command) isShell() bool { return slices.Contains(shells, c.program) }

// matches returns the words of the first pattern that fits the command, or nil.
func (c *command) matches(patterns []string) []string {
	for _, pattern := range patterns {
		if program, _, _ := strings.Cut(pattern, " "); !strings.EqualFold(program, c.program) {
			continue
		}
		if words := strings.Fields(pattern); !slices.ContainsFunc(words[1:], func(word string) bool { return !c.has(word) }) {
			return words
		}
	}
	return nil
}

var patterns = sync.OnceValue(func() (p struct{ secret, substitution, drop *regexp.Regexp }) {
	p.secret = regexp.MustCompile(`(?i)(^|\$)\w*(token|secret|password|passwd|credential|_key\b|apikey)`)
	p.substitution = regexp.MustCompile("(?:\\$\\(|`)\\s*([\\w<-]+)")
	p.drop = regexp.MustCompile(`(?i)\b(drop\s+(table|database|schema)|truncate\s|delete\s+from|drop(database)?\()`)
	return p
})

// harmless are the programs whose output picks a download, and gives nothing away.
var harmless = strings.Fields("uname arch dpkg lsb_release date pwd nproc curl")

// has reports whether the command has one word of a pattern: an argument, a flag, or a condition.
func (c *command) has(word string) bool {
	switch word {
	case "<none>":
		return len(c.operands) == 0
	case "<input>":
		return c.input
	case "<host>":
		return len(c.hosts()) > 0
	case "<to-host>":
		return len(c.operands) > 1 && remoteOf(c.operands[len(c.operands)-1], true) != ""
	}
	for i, arg := range c.args {
		var fits bool
		switch flag, _, _ := strings.Cut(arg, "="); {
		case word == "<url>": // and not a repository, or the value of a flag, such as that of an index
			fits = strings.HasPrefix(arg, "http") && strings.Contains(arg, "://") && !strings.HasSuffix(arg, ".git") &&
				(i == 0 || !slices.Contains(indexFlags, c.args[i-1]) && (c.args[i-1] != "-f" || !slices.Contains(c.args, "install")))
		case strings.HasSuffix(word, "*"):
			fits = strings.HasPrefix(strings.ToLower(arg), strings.ToLower(word[:len(word)-1]))
		case word == "<secret>":
			fits = (c.program == "printenv" || strings.Contains(arg, "$")) && patterns().secret.MatchString(arg[max(strings.IndexByte(arg, '$'), 0):])
		case word == "<drop>":
			fits = patterns().drop.MatchString(arg)
		case word == "<data>":
			m := patterns().substitution.FindStringSubmatch(arg)
			fits = m != nil && !slices.Contains(harmless, m[1]) || strings.Contains(arg, "$") && patterns().secret.MatchString(arg[strings.IndexByte(arg, '$'):])
		case len(word) == 2 && word[0] == '-': // It may be among others, as in -rf.
			letters := strings.TrimPrefix(arg, "-")
			letters = letters[:strings.IndexFunc(letters+" ", func(r rune) bool { return r > 'z' || !text.IsAlpha(byte(r)) })]
			fits = strings.HasPrefix(arg, "-") && len(letters) <= 6 && strings.Contains(letters, word[1:])
		default:
			fits = strings.EqualFold(flag, word)
		}
		if fits {
			return true
		}
	}
	return false
}

// remoteOf returns the URL, mailbox or host that an argument names, or "". With colon, it must be a URL or as in host:path.
func remoteOf(arg string, colon bool) string {
	if strings.Contains(arg, "://") {
		if urls := urlsIn(arg); len(urls) > 0 {
			return urls[0]
		}
		return ""
	}
	host, _, hasColon := strings.Cut(strings.TrimPrefix(strings.ToLower(arg), "tcp:"), ":")
	if colon && !hasColon || strings.Contains(host, " ") || strings.Contains(host, "=") || strings.HasPrefix(host, "@") {
		return ""
	}
	if at := strings.LastIndexAny(host, ")`"); at >= 0 { // as in $(whoami).example.com
		host = strings.TrimPrefix(host[at+1:], ".")
	}
	if _, bare, ok := strings.Cut(host, "@"); ok && hasColon {
		host = bare
	}
	if host == "localhost" || shapeOf(host, hasColon) == web || shapeOf(host, false) == mailbox || colon && len(host) > 1 && !strings.Contains(host, "/") {
		return host
	}
	return ""
}

// hosts returns where the command's arguments say that it connects.
func (c *command) hosts() (hosts []string) {
	for _, arg := range c.args {
		if host := remoteOf(arg, slices.Contains(copiers, c.program)); host != "" {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

// sources returns the files that the command may read.
func (c *command) sources() (files []string) {
	operands := c.operands
	switch {
	case len(operands) == 0:
	case c.program == "cp" && len(operands) == 2 && operands[1] == ".env" && strings.HasPrefix(operands[0], ".env"): // One of a project's settings is chosen.
		return nil
	case slices.Contains(copiers, c.program):
		operands = operands[:len(operands)-1]
	case slices.Contains(searchers, c.program):
		operands = operands[1:]
	}
	for _, operand := range operands {
		if !strings.Contains(operand, "://") { // as in file=@.env and if=.env
			files = append(files, operand[strings.LastIndexAny(operand, "@=")+1:])
		}
	}
	return files
}

// runs returns the code that an interpreter is given, or else its file. With neither, it runs its input.
func (c *command) runs() (inline, file string) {
	for i, arg := range c.args {
		given := c.program == "eval" || c.program == "iex" || c.program == "invoke-expression"
		switch lower := strings.ToLower(arg); {
		case arg == "-" || arg == "-s" || arg == "--":
			return "", ""
		case i+1 < len(c.args) && (lower == "-command" || arg == "--eval" || len(arg) <= 4 && strings.HasPrefix(arg, "-") &&
			(strings.HasSuffix(arg, "c") || !c.isShell() && (arg == "-e" || arg == "-r"))):
			inline = c.args[i+1]
		case given:
			inline = strings.Join(c.args, " ")
		case strings.HasPrefix(arg, "-"):
			continue
		default:
			return "", arg
		}
		if strings.HasPrefix(inline, "$(") || strings.HasPrefix(inline, "`") { // The code is what a command prints.
			return "", inline
		}
		return inline, ""
	}
	return "", ""
}
