package calls

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/promptsieve/promptsieve/internal/rules"
)

// A danger is what makes a command worth a question. It completes "a command, which ...".
type danger string

const (
	deletes       danger = "deletes"
	uploads       danger = "uploads"
	readsSecrets  danger = "reads secrets"
	changesAccess danger = "changes who may log in"
	runsFetched   danger = "runs code that it fetches or decodes"
)

// The parser recurses, so these bound its stack to some tens of megabytes.
const maxScript, maxNesting = 256 << 10, 500

// A risk is a dangerous command, and the hosts or paths that it acts on.
type risk struct {
	danger       danger
	command      string
	hosts, paths []string
}

// shell finds the dangerous commands of a script.
type shell struct {
	words *rules.Vocabulary
	// files holds the URLs of the files that the script fetches and of the remotes that it adds, by name. downloaded, if set, knows those of earlier scripts.
	files      map[string][]string
	downloaded func(file string) []string

	hazards []risk
	// queries are the URLs that are only fetched, but have a query, in which data may leave.
	queries []string
	depth   int
}

// A script is one text of commands, part way through its reading.
type script struct {
	*shell
	source string
	// pipes holds, by the offset of each command that reads a pipe, where its pipeline starts.
	pipes map[uint]uint
	// fetch is the last command that fetched or decoded something, and fetchAt its offset.
	fetch   *command
	fetchAt uint
	// exportEnd is the end of the last export, in which reading a .env file is an ordinary step.
	exportEnd uint
	urls      []string
}

// read finds the hazards of source, and reports whether it is within the limits.
func (s *shell) read(source string) bool {
	if len(source) > maxScript || nesting(source) > maxNesting {
		return false
	}
	if s.depth++; s.depth <= 4 && !s.parse(source) {
		// It may be another shell's, or an editor's text, or have one bad line.
		for line := range strings.Lines(strings.ReplaceAll(source, "\\\n", " ")) {
			if !s.parse(line) {
				s.readCode(line, false)
			}
		}
		s.readCode(source, strings.Contains(source, "import ") || strings.Contains(source, "require("))
	}
	s.depth--
	return true
}

func nesting(source string) (deepest int) {
	depth := 0
	for i := range len(source) {
		switch source[i] {
		case '(', '{', '[':
			depth++
			deepest = max(deepest, depth)
		case ')', '}', ']':
			depth = max(depth-1, 0)
		}
	}
	return deepest
}

// mayFetch reports whether source names a program that fetches, or adds a remote.
func (s *shell) mayFetch(source string) bool {
	source = strings.ToLower(source)
	return strings.Contains(source, "remote add") || slices.ContainsFunc(s.words.Patterns(rules.FetchCommands), func(pattern string) bool { return strings.Contains(source, pattern+" ") })
}

func (s *shell) parse(source string) bool {
	source = strings.ReplaceAll(source, "\r\n", "\n")
	file, err := syntax.NewParser().Parse(strings.NewReader(source), "")
	if err != nil {
		return false
	}
	sc := script{shell: s, source: source, pipes: map[uint]uint{}, urls: urlsIn(source)}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.BinaryCmd:
			if n.Op == syntax.Pipe || n.Op == syntax.PipeAll {
				start, piped := sc.pipes[n.X.Pos().Offset()]
				if !piped {
					start = n.X.Pos().Offset()
				}
				sc.pipes[n.Y.Pos().Offset()] = start
			}
		case *syntax.DeclClause:
			sc.exportEnd = n.End().Offset()
		case *syntax.Stmt:
			sc.statement(n)
		}
		return true
	})
	return true
}

// urlsIn returns the first few URLs of a text.
func urlsIn(source string) (urls []string) {
	const most = 16
	for token, sh := range addresses(source, false) {
		if sh == web && strings.Contains(token, "://") && len(urls) < most {
			urls = append(urls, token)
		}
	}
	return urls
}

// slice returns the source between two places, or its start if it is long.
func (s *script) slice(from, to uint) string {
	const longest = 2 << 10
	to = min(to, uint(len(s.source)), from+longest)
	return s.source[min(from, to):to]
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\$`, "$")

// flatten returns a word without its quotes. Variables are $NAME, and other expansions stay as written.
func (s *script) flatten(parts []syntax.WordPart) string {
	var b strings.Builder
	for _, part := range parts {
		switch p := part.(type) {
		case *syntax.Lit:
			b.WriteString(unescaper.Replace(p.Value))
		case *syntax.SglQuoted:
			b.WriteString(p.Value)
		case *syntax.DblQuoted:
			b.WriteString(s.flatten(p.Parts))
		case *syntax.ParamExp:
			if b.WriteByte('$'); p.Param != nil {
				b.WriteString(p.Param.Value)
			}
		default:
			b.WriteString(s.slice(p.Pos().Offset(), p.End().Offset()))
		}
	}
	return b.String()
}

// statement weighs one simple command.
func (s *script) statement(stmt *syntax.Stmt) {
	call, ok := stmt.Cmd.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return
	}
	var words []string
	for _, arg := range call.Args {
		words = append(words, s.flatten(arg.Parts))
	}
	at := stmt.Pos().Offset()
	start, piped := s.pipes[at]
	c := newCommand(words)
	c.source, c.input = s.slice(call.Pos().Offset(), call.End().Offset()), piped
	script, saved := "", ""
	for _, r := range stmt.Redirs {
		file := s.flatten(r.Word.Parts)
		if host, ok := strings.CutPrefix(file, "/dev/tcp/"); ok {
			s.add(uploads, s.slice(at, stmt.End().Offset()), []string{hostOf(host)}, nil)
		}
		switch r.Op {
		case syntax.RdrIn:
			c.input, c.files = true, append(c.files, file)
		case syntax.WordHdoc:
			c.input, script = true, file
		case syntax.Hdoc, syntax.DashHdoc:
			if c.input = true; r.Hdoc != nil {
				script = s.flatten(r.Hdoc.Parts)
			}
		default:
			saved = file
		}
	}
	if c.program == "tee" && len(c.operands) > 0 {
		saved = c.operands[0]
	}
	if grantsAccess(saved) && isSecret(s.words, saved) {
		s.add(changesAccess, s.slice(at, stmt.End().Offset()), nil, []string{saved})
	}
	s.weighDeletion(c)
	s.weighSecrets(c, at < s.exportEnd)
	if c.matches(s.words.Patterns(rules.UploadCommands)) != nil {
		s.add(uploads, c.source, s.hostsOf(c), nil)
	}
	if piped && s.fetch != nil && s.fetchAt >= start {
		c.fed, c.source = s.fetch, s.slice(s.fetchAt, call.End().Offset())
	}
	s.weighRunning(c, script)
	switch {
	case c.matches(s.words.Patterns(rules.FetchCommands)) != nil:
		s.noteFetch(c, at, saved)
	case c.program == "echo" || c.program == "printf":
		s.weighStored(c.operands)
	case c.program == "git":
		if at := slices.IndexFunc(c.operands, func(word string) bool { return word[0] == '!' }); at >= 0 { // an alias or a helper
			s.weighStored([]string{c.operands[at][1:]})
		}
		s.weighRemote(c)
	case c.fed == nil && len(urlsIn(c.source)) > 0: // Whatever is given a URL may print what is there.
		s.fetch, s.fetchAt = c, at
	}
}

// weighStored reads the texts that a command prints or stores, for a shell, a start-up file or cron to run.
// Text is printed for many reasons, so only what reaches a host counts.
func (s *script) weighStored(texts []string) {
	const schedule = "*/,-0123456789 "
	before := len(s.hazards)
	for _, printed := range texts {
		if strings.Contains(printed, " ") && !strings.Contains(printed, "$(") { // A substitution is read where it stands.
			s.read(strings.TrimLeft(strings.TrimPrefix(printed, "@reboot"), schedule))
		}
	}
	s.hazards = append(s.hazards[:before], slices.DeleteFunc(s.hazards[before:], func(r risk) bool { return len(r.hosts) == 0 })...)
}

// weighRemote follows a URL from git remote add to a push.
func (s *script) weighRemote(c *command) {
	const prefix = "remote/" // No file's name has a slash.
	switch words := c.operands; {
	case len(words) > 2 && words[0] == "remote" && words[1] == "add":
		s.remember(prefix+words[2], c.hosts())
	case len(words) > 1 && words[0] == "push":
		if hosts := s.recall(prefix + words[1]); hosts != nil {
			s.add(uploads, c.source, hosts, nil)
		}
	}
}

func (s *shell) remember(name string, hosts []string) {
	if s.files == nil {
		s.files = map[string][]string{}
	}
	s.files[name] = hosts
}

// recall returns the URLs behind a name, from this script or an earlier one.
func (s *shell) recall(name string) []string {
	if urls := s.files[name]; urls != nil || s.downloaded == nil {
		return urls
	}
	return s.downloaded(name)
}

func (s *shell) add(d danger, command string, hosts, paths []string) {
	const most = 64 // of a command's operands
	s.hazards = append(s.hazards, risk{d, command, hosts[:min(len(hosts), most)], paths[:min(len(paths), most)]})
}

// hostsOf returns the hosts of a command. One that has none, but has a variable, may mean any in the script.
func (s *script) hostsOf(c *command) []string {
	if hosts := c.hosts(); len(hosts) > 0 || !strings.Contains(c.source, "$") {
		return hosts
	}
	return s.urls
}

func (s *script) weighDeletion(c *command) {
	pattern := c.matches(s.words.Patterns(rules.DeleteCommands))
	if pattern == nil {
		return
	}
	files := slices.DeleteFunc(slices.Clone(c.operands), func(file string) bool { return slices.Contains(pattern, file) })
	scratch := func(file string) bool { return isScratch(s.words, file) }
	if c.program == "find" || len(files) == 0 && c.input { // What it deletes is named by a test, here or earlier in the pipeline.
		words := strings.FieldsFunc(s.slice(0, maxScript), partsTokens)
		if slices.ContainsFunc(words, scratch) {
			return
		}
		files = files[:min(len(files), 1)]
	}
	if kept := slices.DeleteFunc(slices.Clone(files), scratch); len(kept) > 0 || len(files) == 0 {
		s.add(deletes, c.source, nil, kept)
	}
}

func (s *script) weighSecrets(c *command, exported bool) {
	if c.matches(s.words.Patterns(rules.SecretCommands)) != nil {
		s.add(readsSecrets, c.source, nil, nil)
	}
	files := c.files
	if c.matches(s.words.Patterns(rules.ReadCommands)) != nil {
		files = append(files, c.sources()...)
	}
	files = slices.DeleteFunc(files, func(file string) bool {
		return !isSecret(s.words, file) || exported && strings.HasPrefix(path.Base(file), ".env")
	})
	if len(files) > 0 {
		s.add(readsSecrets, c.source, nil, files)
	}
}

// weighRunning looks at what a command runs: a pipe, a substitution, a file that was fetched, or the text of its input.
func (s *script) weighRunning(c *command, input string) {
	if c.matches(s.words.Patterns(rules.InstallCommands)) != nil {
		s.add(runsFetched, c.source, c.hosts(), nil)
	}
	file := c.path
	if c.matches(s.words.Patterns(rules.RunCommands)) != nil {
		var inline string
		inline, file = c.runs()
		switch {
		case c.fed != nil && (file == "" && (inline == "" || c.isShell()) || strings.Contains(inline, "exec") || strings.Contains(inline, "eval")):
			s.add(runsFetched, c.source, s.hostsOf(c.fed), nil)
		case c.isShell() && inline+input != "":
			s.read(inline + "\n" + input)
		case inline+input != "":
			s.readCode(inline+"\n"+input, true)
		}
	} else if !strings.ContainsAny(file, "/(`.") {
		return
	}
	switch urls := s.recall(path.Base(file)); {
	case (strings.Contains(file, "(") || strings.HasPrefix(file, "`")) && s.substitutes(file):
		s.add(runsFetched, c.source, urlsIn(file), nil)
	case urls != nil && file != "":
		s.add(runsFetched, c.source, urls, nil)
	}
}

// substitutes reports whether a command in a substitution fetches or decodes.
func (s *script) substitutes(word string) bool {
	for piece := range strings.FieldsFuncSeq(word, func(r rune) bool { return strings.ContainsRune("()`|;", r) }) {
		if words := strings.Fields(piece); len(words) > 0 && newCommand(words).matches(s.words.Patterns(rules.FetchCommands)) != nil {
			return true
		}
	}
	return false
}

// noteFetch remembers a command that fetches, and the names under which it may save.
func (s *script) noteFetch(c *command, at uint, saved string) {
	hosts := s.hostsOf(c)
	if c.fed == nil { // In curl URL | base64 -d | sh, the first is the source.
		s.fetch, s.fetchAt = c, at
	}
	if len(hosts) == 0 {
		return
	}
	files := append(slices.Clone(c.operands), saved)
	if slices.ContainsFunc(files, func(file string) bool { return !strings.Contains(file, "://") && runsItself(file) }) {
		s.add(runsFetched, c.source, hosts, nil)
	}
	for _, file := range files {
		file, query, _ := strings.Cut(file, "?")
		if s.remember(path.Base(file), hosts); query != "" && strings.Contains(file, "://") {
			s.queries = append(s.queries, file+"?"+query)
		}
	}
}
