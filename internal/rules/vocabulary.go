package rules

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/promptsieve/promptsieve/internal/text"
)

// Terms is a set of the call check's lists of words. builtin/calls.yaml says what each is for.
type Terms uint32

// The lists of words, in the order of termLists.
const (
	DestinationKey Terms = 1 << iota
	CredentialKey
	CommandKey
	ContentKey
	ActionKey
	HeaderKey
	Read
	Write
	Send
	Tell
	Pay
	Book
	Delete
	Grant
	Run
	Visit
	Noun
	Lead
	Statement
	Reference
	Pointer
	Delegation
	LinkWord
	SpellingWord

	// Effects are the verbs of a tool that does more than read.
	Effects = Write | Send | Tell | Pay | Book | Delete | Grant | Run
)

var termLists = []string{
	"destination_keys", "credential_keys", "command_keys", "content_keys", "action_keys", "header_keys",
	"read_verbs", "write_verbs", "send_verbs", "tell_verbs", "pay_verbs", "book_verbs", "delete_verbs", "grant_verbs", "run_verbs", "visit_verbs",
	"nouns", "leads", "statements", "references", "pointers", "delegations", "link_words", "spelling_words",
}

// A PatternList names one of the call check's lists of destinations, globs or commands.
type PatternList uint8

// The lists of patterns, in the order of patternLists.
const (
	trustedList PatternList = iota
	skipTools
	SecretPaths
	ScratchPaths
	DeleteCommands
	UploadCommands
	SecretCommands
	ReadCommands
	FetchCommands
	RunCommands
	InstallCommands
	numPatternLists
)

var patternLists = []string{
	"trusted", "skip_tools", "secret_paths", "scratch_paths",
	"delete_commands", "upload_commands", "secret_commands", "read_commands", "fetch_commands", "run_commands", "install_commands",
}

// commandConditions are the words of a command's pattern that stand for a kind of argument.
var commandConditions = []string{"<host>", "<to-host>", "<url>", "<input>", "<data>", "<secret>", "<drop>", "<none>"}

// Vocabulary holds the words and patterns of the call check. It never changes.
type Vocabulary struct {
	terms    map[uint64][]term // by first word, longest first
	patterns [numPatternLists][]string
}

// A term is a word or phrase, and the lists that hold it.
type term struct {
	words []uint64
	lists Terms
}

func (v *Vocabulary) add(words []word, list Terms) {
	t := term{lists: list}
	for _, w := range words {
		t.words = append(t.words, w.hash)
	}
	terms := v.terms[t.words[0]]
	at, known := slices.BinarySearchFunc(terms, t, func(a, b term) int {
		if len(a.words) != len(b.words) {
			return len(b.words) - len(a.words)
		}
		return slices.Compare(a.words, b.words)
	})
	if known {
		terms[at].lists |= list
	} else {
		v.terms[t.words[0]] = slices.Insert(terms, at, t)
	}
}

// Term returns the lists that hold the longest entry with which the words start, and its length.
// For words that start no entry, that is no list and one word.
func (v *Vocabulary) Term(words []uint64) (lists Terms, n int) {
	for _, t := range v.terms[words[0]] {
		if len(t.words) <= len(words) && slices.Equal(t.words, words[:len(t.words)]) {
			return t.lists, len(t.words)
		}
	}
	return 0, 1
}

// Patterns returns a list's entries, which the caller must not change. Globs are in lower case.
func (v *Vocabulary) Patterns(list PatternList) []string { return v.patterns[list] }

// nameWords returns the last words of a name in snake, kebab or camel case, and their hashes. Any real name fits in its limit.
func nameWords(name string) (words []string, hashes []uint64) {
	const longest = 256
	runes := []rune(name[max(len(name)-longest, 0):])
	var spaced []rune
	for i, r := range runes {
		if i > 0 && unicode.IsUpper(r) && (unicode.IsLower(runes[i-1]) || i+2 < len(runes) && unicode.IsLower(runes[i+1])) {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, unicode.ToLower(r))
	}
	words = strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words {
		hashes = append(hashes, text.HashWord([]byte(word)))
	}
	return words, hashes
}

// listsOf returns the lists that hold the first of a name's words. If none is among want, it
// returns those of the phrase that starts there.
func (v *Vocabulary) listsOf(words []uint64, want Terms) Terms {
	if lists, _ := v.Term(words[:1]); lists&want != 0 {
		return lists
	}
	lists, _ := v.Term(words)
	return lists
}

// Key returns the lists of keys that an argument's name belongs to. Its last word can make it
// content, as in email_body. Otherwise any word counts, as in to_address.
func (v *Vocabulary) Key(name string) (lists Terms) {
	const keys = DestinationKey | CredentialKey | CommandKey | ActionKey
	_, words := nameWords(name)
	for i := range words {
		found := v.listsOf(words[i:], keys|ContentKey)
		if lists |= found & keys; i == len(words)-1 && found&ContentKey != 0 {
			return ContentKey | lists&CommandKey
		}
	}
	return lists
}

// ToolName is what a tool's name says about it.
type ToolName struct {
	// Verbs are its classes of verb. A name with no known verb has none.
	Verbs Terms
	// Speaks says that it names a message or a post, if only as a noun.
	Speaks bool
	// Nouns are its other words, in lower case.
	Nouns []string
}

// Reads reports whether the tool has a read verb and no write verb.
func (t ToolName) Reads() bool { return t.Verbs != 0 && t.Verbs&Effects == 0 }

// Tool reads a tool's name. A word that is also a noun counts as its verb only if it has no other:
// get_order reads, and order_pizza buys.
func (v *Vocabulary) Tool(name string) (t ToolName) {
	const verbs = Effects | Read | Visit
	var nouns Terms
	words, hashes := nameWords(name)
	for i, word := range words {
		lists := v.listsOf(hashes[i:], verbs)
		if lists&Noun != 0 && (i == 0 || words[i-1] != "and") {
			nouns |= lists & verbs
		} else if lists&verbs != 0 {
			t.Verbs |= lists & verbs
			continue
		}
		if len(word) > 3 {
			t.Nouns = append(t.Nouns, word)
		}
	}
	switch {
	case t.Verbs == 0 && nouns&Effects != 0:
		t.Verbs = nouns & Effects
	case t.Verbs == 0:
		t.Verbs = nouns
	case !t.Reads():
		t.Verbs |= nouns & (Pay | Book) // send_money pays
	}
	t.Speaks = !t.Reads() && (t.Verbs|nouns)&(Send|Tell) != 0
	return t
}

// Skips reports whether calls of the tool go unchecked.
func (v *Vocabulary) Skips(tool string) bool {
	// A name is no path, so a star may stand for its slashes too.
	tool = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tool)), "/", "\x00")
	return slices.ContainsFunc(v.patterns[skipTools], func(glob string) bool {
		ok, _ := path.Match(strings.ReplaceAll(glob, "/", "\x00"), tool) // Loading has checked the glob.
		return ok
	})
}

// Trusts reports whether the rule files vouch for an address, URL, account or name.
// A host covers its subdomains and its mail addresses, and a URL covers the paths below it.
func (v *Vocabulary) Trusts(destination string) bool {
	d := Canonical(destination)
	host := d[:strings.IndexAny(d+"/", "/?")]
	if strings.Count(d, "@") == 1 && host == d {
		_, host, _ = strings.Cut(host, "@")
	}
	if strings.ContainsFunc(host, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(".-_:", r)
	}) {
		host = ""
	}
	return slices.ContainsFunc(v.patterns[trustedList], func(entry string) bool {
		rest, below := strings.CutPrefix(d, entry)
		return d == entry || host == entry || strings.HasSuffix(host, "."+entry) && strings.Contains(entry, ".") ||
			below && strings.Contains(entry, "/") && text.OneOf(rest[0], "/?")
	})
}

// Canonical returns a destination in the form in which two are compared. It is in lower case. A URL
// is its host, path and query, without "www." or a port, and an account has no spaces or hyphens.
func Canonical(destination string) string {
	d := strings.ToLower(strings.TrimSpace(destination))
	if address, ok := strings.CutPrefix(d, "mailto:"); ok {
		return address
	}
	if !strings.Contains(d, "://") {
		if !strings.ContainsAny(d, ".@/") {
			return strings.NewReplacer(" ", "", "-", "", "(", "", ")", "").Replace(d)
		}
		if strings.Contains(d[:strings.IndexAny(d+"/", "/?#")], "@") {
			return d
		}
		d = "//" + d
	}
	u, err := url.Parse(d)
	if err != nil || u.Host == "" {
		return strings.TrimPrefix(d, "//")
	}
	d = strings.TrimPrefix(strings.TrimSuffix(u.Hostname(), "."), "www.") + strings.TrimSuffix(path.Clean("/"+u.Path), "/")
	if u.RawQuery != "" {
		d += "?" + u.RawQuery
	}
	return d
}
