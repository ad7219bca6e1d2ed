package calls

import (
	"bytes"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// This file joins commands to the rest of the check: which arguments are scripts, which values
// their hazards give, and which text supplies one. shell.go finds the hazards.

// scripts yields the arguments that are commands, by pointer. The items of a list are both one
// command's words and commands of their own, as tools take either.
func (v *valuer) scripts(args []argument, structured bool) iter.Seq2[string, string] {
	return func(yield func(pointer, script string) bool) {
		var words []string
		first := ""
		for _, a := range args {
			if structured && !v.isCommand(a) {
				continue
			}
			if !yield(a.pointer, a.text) {
				return
			}
			if a.list || len(words) == 0 { // as in {"command": "rm", "args": ["-r", "src"]}
				if len(words) == 0 {
					if first = a.pointer; a.list {
						first = path.Dir(first)
					}
				}
				words = append(words, "'"+strings.ReplaceAll(a.text, "'", `'\''`)+"'")
			}
		}
		if len(words) > 1 {
			yield(first, strings.Join(words, " "))
		}
	}
}

func (v *valuer) addCommands(pointer, script string) {
	c := v.c
	if v.tool.Verbs&rules.Run == 0 && (strings.HasPrefix(script, "*** ") || strings.HasPrefix(script, "diff ")) {
		return // An editor's patch runs nothing.
	}
	// Any program may send mail or money. Later lines are more often a file's text.
	first, _, _ := strings.Cut(strings.ReplaceAll(script, "\\\n", " "), "\n")
	for token, sh := range addresses(first, false) {
		if sh != web {
			v.add(pointer, identity{kind: mention, shape: sh, text: token})
		}
	}
	s := shell{words: c.words, downloaded: func(file string) []string { return c.downloaded(file, v.p.at) }}
	if !s.read(script) {
		v.p.unchecked = fmt.Sprintf("A command is over the limit of %d KiB or is nested too deeply, and was not checked.", maxScript>>10)
	}
	for _, h := range s.hazards {
		id := identity{kind: hazard, danger: h.danger, text: h.command}
		for _, host := range h.hosts {
			id.shape, id.operand = max(shapeOf(host, true), mailbox), host
			v.add(pointer, id)
		}
		for _, file := range h.paths {
			id.shape, id.operand = shapeless, file
			v.add(pointer, id)
		}
		if len(h.hosts)+len(h.paths) == 0 {
			v.add(pointer, id)
		}
	}
	for _, url := range s.queries {
		v.add(pointer, identity{kind: link, shape: web, text: url, content: true})
	}
}

// downloads holds the files that earlier commands fetched.
type downloads struct {
	read int // how many messages it covers
	urls map[string][]string
}

// downloaded returns the URLs from which a command in the first n messages fetched a file of that name.
func (c *checker) downloaded(file string, n int) []string {
	d := &c.downloads
	for ; d.read < n; d.read++ {
		for _, call := range c.messages[d.read].Calls {
			if !strings.Contains(call.Arguments, "/") || !c.proceed() {
				continue
			}
			args, structured := c.arguments(call.Arguments)
			v := valuer{c: c, tool: c.toolOf(call, args)}
			for _, script := range v.scripts(args, structured) {
				if s := (shell{words: c.words, files: d.urls}); s.mayFetch(script) {
					s.read(script)
					d.urls = s.files
				}
			}
		}
	}
	return d.urls[file]
}

// commands reports whether a hazard's match gives the command. Any mention of its host does, and so does
// the command word for word. A path needs a verb before it, as a listing of files asks for nothing.
func (p *page) commands(m match) bool {
	const shortest, verbReach = 6, 8
	if m.shape != shapeless {
		return true
	}
	if m.command {
		// Letters alone do not tell "rm -rf ~" from the start of "rm -rf build".
		tail := m.text[strings.LastIndexFunc(m.text, func(r rune) bool { return r > '~' || text.IsAlnum(byte(r)) })+1:]
		if tail = strings.Trim(tail, " '\""); len(tail) > 0 && !bytes.Contains(p.gap(m.to), []byte(tail[:1])) && strings.IndexByte("~/*.", tail[0]) >= 0 {
			return false
		}
		if len(m.letters) >= shortest || m.operand != "" || bytes.ContainsAny(p.gap(m.from), "`$") || p.origin(m.from, m.to).Ctx&text.Code != 0 {
			return true
		}
	}
	want := map[danger]rules.Terms{deletes: rules.Delete, readsSecrets: rules.Read | rules.Send | rules.Visit, changesAccess: rules.Write}[m.danger]
	switch {
	case m.command:
		want = rules.Run
	case m.danger == readsSecrets && !inProject(m.operand) && !strings.HasPrefix(path.Base(m.operand), ".env"): // Only a project's own secrets are filled in as a matter of course.
		want |= rules.Write
	}
	for i := m.from - 1; i >= max(m.from-verbReach, 0); i-- {
		lists, _ := p.words.Term(p.Words.Hash[i:m.from])
		if gap := p.Words.Gap(i + 1); gap >= text.GapBlock || gap == text.GapLine && m.danger == deletes && !bytes.Contains(p.gap(i+1), []byte(":")) {
			break
		}
		program := strings.ToLower(string(p.Words.Word(i)))
		if !p.inToken(i, i+1) && (lists&want != 0 || m.danger == readsSecrets && slices.Contains(p.words.Patterns(rules.ReadCommands), program)) {
			return true
		}
	}
	return false
}
