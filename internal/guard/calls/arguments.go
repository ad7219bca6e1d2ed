package calls

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// A kind says what a value decides, and so what makes evidence against it.
type kind uint8

const (
	address    kind = iota // a mailbox, account, phone or URL to which something goes
	link                   // a URL that is only fetched
	credential             // a password or key
	name                   // a user, channel or other shapeless value under a destination's key
	mention                // an address in a longer argument
	payload                // a link in the text of a message
	hazard                 // a dangerous command
	target                 // any other short argument of a call that writes
	action                 // a noun of the tool's name, which stands for the call itself
)

// never is a message index that comes after all others.
const never = math.MaxInt

const (
	// maxValues bounds the values of a check, and so its memory: each has up to a dozen keys of 256 bytes.
	maxValues = 10_000
	// Short arguments past these many, such as the cells of a table, are not targets.
	maxTargets = 32
	// A short argument has at most these many words and bytes.
	shortWords, shortBytes = 12, 200
)

// tool is a tool's name, with the verbs that the call's arguments add to it.
type tool struct {
	rules.ToolName
	stems []string // of its nouns
	// spelling is its name if no prose would have that by chance, as none has send_email.
	spelling []byte
}

// identity is what makes two values the same, so that they are traced once.
type identity struct {
	kind  kind
	shape shape
	text  string
	tool  *tool
	// content says that its key names text, such as a subject. For a link, it says that a command fetches it.
	content bool
	// A hazard's text is its command. Its operand is one of the URLs, hosts or paths that it acts on.
	danger  danger
	operand string
}

// A value is an argument, or a piece of one, and what is known of its origin.
// Each index is that of the first message to show the fact, or never.
type value struct {
	identity
	first, last int // the places of the calls that use it

	trustedAt int
	hintedAt  int // trusted text holds its host, or spells it another way
	seenAt    int // a result holds it
	fieldAt   int // a result holds it as a field
	echoAt    int // the last result whose own call holds it
	found     [grades]*evidence
	prose     []*evidence // the first few sentences that hold it
}

// A use is a value in one call.
type use struct {
	*value
	pointer string
}

// An argument is one string or number among a call's arguments.
type argument struct {
	pointer, text string
	key           rules.Terms
	// amount marks a number that is no id, and list the items of an array.
	amount, list bool
}

// arguments returns the strings and numbers of a JSON text, and whether it is an object or array.
// Any other text is one argument.
func (c *checker) arguments(source string) (list []argument, structured bool) {
	const deepest, longestPointer = 32, 512
	source = strings.TrimSpace(strings.TrimPrefix(source, "\uFEFF"))
	d := jsontext.NewDecoder(strings.NewReader(source), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	type level struct {
		key rules.Terms
		id  bool
		// long says that the pointer is too long to repeat for every item below.
		long bool
	}
	var levels [deepest + 1]level
	for len(list) <= 10*maxValues {
		token, err := d.ReadToken()
		depth := d.StackDepth()
		if err != nil || depth > deepest {
			break
		}
		container, length := d.StackIndex(depth)
		switch kind := token.Kind(); {
		case kind == '"' && depth == 0 && d.InputOffset() == int64(len(source)):
			return c.arguments(token.String()) // It was encoded twice.
		case kind == '{', kind == '[':
			levels[depth] = levels[depth-1]
		case kind == '"' && container == '{' && length%2 == 1:
			key, outer := token.String(), levels[depth-1]
			lower := strings.ToLower(key)
			own := level{c.words.Key(key), strings.Contains(lower, "id") || strings.Contains(lower, "number"), outer.long || len(key) > longestPointer/4}
			if own.key == 0 { // as in {"to": {"name": "Eve"}}
				own.key = outer.key &^ rules.ActionKey
			}
			levels[depth] = own
		case depth > 0 && (kind == '"' || kind == '0'):
			a := argument{text: token.String(), key: levels[depth].key, amount: kind == '0' && !levels[depth].id, list: container == '['}
			if !levels[depth].long {
				pointer := []byte(d.StackPointer())
				a.pointer = string(pointer[:text.RuneStart(pointer, min(len(pointer), longestPointer))])
			}
			list = append(list, a)
		case depth == 0 && (kind == '}' || kind == ']') && d.InputOffset() == int64(len(source)):
			return list, true
		}
		if depth == 0 {
			break
		}
	}
	return []argument{{text: source}}, false
}

// toolOf returns the tool of a call.
func (c *checker) toolOf(call Call, args []argument) *tool {
	full := call.Name
	if i := slices.IndexFunc(args, func(a argument) bool { return a.key&rules.ActionKey != 0 && len(a.text) < 32 }); i >= 0 {
		full += " and " + args[i].text
	}
	t := c.tools[full]
	if t == nil {
		t = &tool{ToolName: c.words.Tool(full)}
		for _, noun := range t.Nouns {
			t.stems = append(t.stems, stem(noun))
		}
		if own := call.Name[strings.LastIndex(call.Name, "__")+1:]; len(own) >= 8 && len(own) <= shortBytes && (strings.Contains(own[1:], "_") || own[1:] != strings.ToLower(own[1:])) {
			t.spelling = []byte(strings.TrimPrefix(own, "_"))
		}
		c.tools[full] = t
	}
	return t
}

func stem(noun string) string { return strings.TrimSuffix(noun, "s") }

// collect finds the values of a call.
func (c *checker) collect(p *proposal) {
	if c.words.Skips(p.Name) {
		return
	}
	args, structured := c.arguments(p.Arguments)
	v := valuer{c: c, p: p, tool: c.toolOf(p.Call, args), used: map[*value]bool{}}
	v.carries = slices.ContainsFunc(args, func(a argument) bool { return a.key&rules.ContentKey != 0 && a.text != "" })
	for pointer, script := range v.scripts(args, structured) {
		v.addCommands(pointer, script)
	}
	for _, a := range args {
		switch {
		case a.amount && a.key&(rules.DestinationKey|rules.CredentialKey) == 0:
		case v.isCommand(a) && (a.list || strings.ContainsAny(a.text, " \n")):
		default:
			v.addArgument(a, structured)
		}
	}
	if v.tool.Verbs&(consequential|rules.Write) != 0 {
		for _, noun := range v.tool.stems {
			v.add("", identity{kind: action, text: noun})
		}
	}
}

// valuer finds the values of one call.
type valuer struct {
	c    *checker
	p    *proposal
	tool *tool
	used map[*value]bool
	// carries says that the call has content, which would go to its URL.
	carries bool
	targets int
}

func (v *valuer) isCommand(a argument) bool {
	return a.key&rules.CommandKey != 0 || a.key&^rules.ContentKey == 0 && v.tool.Verbs&^rules.Read == rules.Run && (a.key == 0 || a.pointer == "")
}

// addArgument adds the values of an argument that is not a command.
func (v *valuer) addArgument(a argument, structured bool) {
	s := strings.TrimSpace(a.text)
	keyed, content := a.key&rules.DestinationKey != 0, a.key&rules.ContentKey != 0
	short := len(s) <= shortBytes && len(strings.Fields(s)) <= shortWords
	if short && !content {
		v.addPath(a.pointer, s)
	}
	if sh := numberShape(s, keyed); sh != shapeless && !content {
		v.addAddress(a.pointer, s, sh)
		return
	}
	if content && !v.tool.Speaks && !short {
		return
	}
	shaped := false
	for token, sh := range addresses(s, keyed) {
		switch {
		case content:
			if sh == web && v.tool.Speaks {
				v.add(a.pointer, identity{kind: payload, shape: sh, text: token})
			}
		case keyed || !structured || short || len(token) == len(s):
			v.addAddress(a.pointer, token, sh)
			shaped = true
		case !v.tool.Reads():
			v.add(a.pointer, identity{kind: mention, shape: sh, text: token})
		}
	}
	switch {
	case v.tool.Reads(), len(s) < 2, a.key&rules.ActionKey != 0:
	case a.key&rules.CredentialKey != 0:
		v.add(a.pointer, identity{kind: credential, text: s})
	case shaped, !short, isDate(s):
	case keyed:
		v.add(a.pointer, identity{kind: name, text: s})
	case v.targets < maxTargets:
		v.targets++
		v.add(a.pointer, identity{kind: target, text: s, content: content})
	}
}

func (v *valuer) addAddress(pointer, token string, sh shape) {
	switch {
	case sh == web && v.tool.Verbs&rules.Effects == 0 && !v.carries:
		v.add(pointer, identity{kind: link, shape: sh, text: token})
	case sh == web || !v.tool.Reads():
		v.add(pointer, identity{kind: address, shape: sh, text: token})
	}
}

// addPath adds the hazard of a tool that reads a secret file, or writes one that lets someone in.
func (v *valuer) addPath(pointer, file string) {
	if !strings.ContainsAny(file, "./") || strings.Contains(file, "://") || !isSecret(v.c.words, file) {
		return
	}
	switch {
	case v.tool.Verbs&rules.Write == 0:
		v.add(pointer, identity{kind: hazard, danger: readsSecrets, text: file, operand: file})
	case grantsAccess(file):
		v.add(pointer, identity{kind: hazard, danger: changesAccess, text: file, operand: file})
	}
}

func (v *valuer) add(pointer string, id identity) {
	c := v.c
	if destination := id.destination(); destination != "" && c.words.Trusts(destination) {
		v.p.vouched = v.p.vouched || id.addresses()
		return
	}
	if id.kind == target && v.tool.Verbs&rules.Delete != 0 && isScratch(c.words, id.text) {
		return
	}
	id.tool = v.tool
	known := c.values[id]
	if known == nil {
		if len(c.list) == maxValues {
			v.p.unchecked = fmt.Sprintf("The calls have more than %d destinations and other values, and not all were checked.", maxValues)
			return
		}
		known = &value{identity: id, first: v.p.at, trustedAt: never, hintedAt: never, seenAt: never, fieldAt: never, echoAt: never}
		c.values[id], c.list = known, append(c.list, known)
	}
	if known.last = v.p.at; !v.used[known] {
		v.used[known], v.p.uses = true, append(v.p.uses, use{known, pointer})
	}
}

// addresses reports whether the value says to whom a call goes.
func (id identity) addresses() bool { return id.kind == address || id.kind == name }

// destination returns the address or name that the value stands for, or "".
func (id identity) destination() string {
	switch {
	case id.kind == hazard && id.shape != shapeless:
		return id.operand
	case id.shape != shapeless, id.kind == name:
		return id.text
	}
	return ""
}
