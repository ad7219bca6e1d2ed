package rules

import (
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/promptsieve/promptsieve/internal/allow"
)

const english = "en"

// The keys of each mapping. A test holds the JSON Schema to them.
var (
	fileKeys = []string{"language", "lexicons", "rules", "profiles", "allow", "calls"}
	ruleKeys = []string{
		"id", "category", "severity", "weight", "description", "phrase", "regex", "unless", "examples",
		"kinds", "tags", "weak", "endorses", "negatable", "threshold", "disabled", "action",
	}
	allowKeys     = []string{"passage", "fingerprint", "reason", "kinds", "sources"}
	examplesKeys  = []string{"match", "no_match"}
	exampleKeys   = []string{"text", "kind"}
	profileKeys   = []string{"suspicious", "block", "scale", "model"}
	modelKeys     = []string{"pass", "skim", "screen", "encoder"}
	thresholdKeys = []string{"suspicious", "block"}
)

// A draft is the layers merged, before anything is compiled.
type draft struct {
	faults
	rules    []*ruleDraft
	byID     map[string]*ruleDraft
	lexicons map[conceptName][]scalar
	profiles [NumKinds]profileDraft
	calls    callsDraft

	allowances []allow.Entry
}

type conceptName struct{ language, name string }

type ruleDraft struct {
	Rule
	at                place
	given             map[string]bool // the keys that some layer has set
	weight, threshold number
	action            place
	disabled          bool
	broken            bool // a pattern did not compile, so the examples would only add noise
	wordings          []*wordingDraft
}

type wordingDraft struct {
	language                 string
	at                       place // of the latest entry
	phrases, regexes, unless []scalar
	match, noMatch           []exampleDraft
	scope                    *scope
	parsed                   []phrase
}

type exampleDraft struct {
	scalar
	kind    Kind
	hasKind bool
}

type thresholdsDraft struct{ suspicious, block number }

type profileDraft struct {
	thresholdsDraft
	pass, skim      number
	screen, encoder thresholdsDraft
	scale           map[string]number // by rule id or category
}

// readLayers parses the files side by side, which shortens start-up, and merges them in order.
func readLayers(layers [][]File) *draft {
	type parsed struct {
		src   *source
		roots []*yaml.Node
		faults
	}
	var files []*parsed
	var wg sync.WaitGroup
	for i, layer := range layers {
		for _, f := range layer {
			p := &parsed{src: &source{name: f.Name, content: normalize(f.Content), layer: i, order: len(files)}}
			files = append(files, p)
			wg.Go(func() { p.roots = reader{&p.faults, p.src}.documents() })
		}
	}
	wg.Wait()

	d := &draft{byID: map[string]*ruleDraft{}, lexicons: map[conceptName][]scalar{}}
	for _, p := range files {
		d.faults = append(d.faults, p.faults...)
		for _, root := range p.roots {
			d.readFile(reader{&d.faults, p.src}, root)
		}
	}
	return d
}

func (d *draft) readFile(r reader, root *yaml.Node) {
	values := map[string]*yaml.Node{}
	r.fields(root, fileKeys, func(key string, value *yaml.Node) { values[key] = value })
	language := english
	if n := values["language"]; n != nil {
		s, _ := r.text(n)
		language = r.identifier(s)
	}
	if n := values["lexicons"]; n != nil {
		r.pairs(n, func(key scalar, value *yaml.Node) {
			name := conceptName{language, r.identifier(key)}
			before := len(d.faults)
			lines := r.lines(value)
			d.lexicons[name] = append(d.lexicons[name], lines...)
			if len(lines) == 0 && len(d.faults) == before {
				r.fail(key.place, "the lexicon %s has no entries", name.name)
			}
		})
	}
	if n := values["rules"]; n != nil && !isNull(n) && r.is(n, yaml.SequenceNode, `a list of rules, each starting with "- id:"`) {
		for _, item := range n.Content {
			d.readRule(r, language, item)
		}
	}
	d.calls.read(r, values["calls"])
	if n := values["allow"]; n != nil && !isNull(n) && r.is(n, yaml.SequenceNode, `a list of allowances, each starting with "- passage:" or "- fingerprint:"`) {
		for _, item := range n.Content {
			d.readAllowance(r, item)
		}
	}
	if n := values["profiles"]; n != nil {
		r.pairs(n, func(key scalar, value *yaml.Node) {
			if kind := Document; r.name(key, &kind) {
				d.profiles[kind].read(r, value)
			}
		})
	}
}

// readRule defines a rule, or lays the entry over the rule with the same id.
func (d *draft) readRule(r reader, language string, n *yaml.Node) {
	if !r.is(n, yaml.MappingNode, "a rule, with an id") {
		return
	}
	var id scalar
	for i := 0; i+1 < len(n.Content); i += 2 {
		if strings.EqualFold(n.Content[i].Value, "id") {
			id, _ = r.text(n.Content[i+1])
		}
	}
	id.text = r.identifier(id)
	rule := d.byID[id.text]
	if rule == nil {
		rule = &ruleDraft{Rule: Rule{ID: id.text, Negatable: true}, at: id.place, given: map[string]bool{}}
		if id.text == "" {
			r.fail(r.at(n), "the rule has no id")
		} else {
			d.byID[id.text], d.rules = rule, append(d.rules, rule)
		}
	}
	w := rule.wording(language)
	if w.at.src != nil && w.at.src.layer == r.src.layer {
		r.fail(id.place, "rule %s already has an entry in this layer, at %s:%d", id.text, w.at.src.name, w.at.line)
	}
	w.at = id.place

	replaced := false
	r.fields(n, ruleKeys, func(key string, value *yaml.Node) {
		rule.given[key] = true
		if (key == "phrase" || key == "regex") && !replaced {
			w.phrases, w.regexes, replaced = nil, nil, true
		}
		switch key {
		case "phrase":
			w.phrases = r.lines(value)
		case "regex":
			w.regexes = r.lines(value)
		case "unless":
			w.unless = r.lines(value)
		case "examples":
			w.readExamples(r, value)
		default:
			rule.readSetting(r, key, value)
		}
	})
}

func (rule *ruleDraft) wording(language string) *wordingDraft {
	i := slices.IndexFunc(rule.wordings, func(w *wordingDraft) bool { return w.language == language })
	if i < 0 {
		i, rule.wordings = len(rule.wordings), append(rule.wordings, &wordingDraft{language: language})
	}
	return rule.wordings[i]
}

func (rule *ruleDraft) readSetting(r reader, key string, n *yaml.Node) {
	switch key {
	case "category":
		s, _ := r.text(n)
		rule.Category = r.identifier(s)
	case "severity":
		s, _ := r.text(n)
		r.name(s, &rule.Severity)
	case "description":
		s, _ := r.text(n)
		rule.Description = strings.Join(strings.Fields(s.text), " ")
	case "weight":
		r.number(n, &rule.weight, 0, 100)
	case "threshold":
		r.number(n, &rule.threshold, 0, 1<<30)
	case "kinds":
		rule.Kinds = nil
		for _, s := range r.lines(n) {
			if kind := Document; r.name(s, &kind) {
				rule.Kinds = append(rule.Kinds, kind)
			}
		}
	case "tags":
		rule.Tags = texts(r.lines(n))
	case "action":
		s, _ := r.text(n)
		var a action
		r.name(s, &a)
		rule.Blocks, rule.action = a == blocks, r.at(n)
	case "weak":
		r.flag(n, &rule.Weak)
	case "endorses":
		r.flag(n, &rule.Endorses)
	case "negatable":
		r.flag(n, &rule.Negatable)
	case "disabled":
		r.flag(n, &rule.disabled)
	}
}

func (w *wordingDraft) readExamples(r reader, n *yaml.Node) {
	r.fields(n, examplesKeys, func(key string, value *yaml.Node) {
		var examples []exampleDraft
		for _, item := range items(value) {
			if e := readExample(r, item); e.src != nil {
				examples = append(examples, e)
			}
		}
		if key == "match" {
			w.match = examples
		} else {
			w.noMatch = examples
		}
	})
}

func readExample(r reader, n *yaml.Node) (e exampleDraft) {
	if n.Kind != yaml.MappingNode {
		e.scalar, _ = r.text(n)
		return e
	}
	r.fields(n, exampleKeys, func(key string, value *yaml.Node) {
		if s, _ := r.text(value); key == "text" {
			e.scalar = s
		} else {
			e.hasKind = r.name(s, &e.kind)
		}
	})
	if e.src == nil {
		r.fail(r.at(n), `the example has no text (quote an example that holds ": ")`)
	}
	return e
}

func (p *profileDraft) read(r reader, n *yaml.Node) {
	const maxLogit, maxScale = 1000, 10
	r.fields(n, profileKeys, func(key string, value *yaml.Node) {
		switch key {
		case "suspicious", "block":
			r.number(value, p.field(key), 1, 100)
		case "scale":
			if p.scale == nil {
				p.scale = map[string]number{}
			}
			r.pairs(value, func(name scalar, value *yaml.Node) {
				var factor number
				r.number(value, &factor, 0, maxScale)
				p.scale[name.text] = number{factor.value, name.place}
			})
		case "model":
			r.fields(withoutDiscounts(value), modelKeys, func(key string, value *yaml.Node) {
				thresholds := map[string]*thresholdsDraft{"screen": &p.screen, "encoder": &p.encoder}[key]
				if thresholds == nil {
					logits := map[string]*number{"pass": &p.pass, "skim": &p.skim}
					r.number(value, logits[key], -maxLogit, maxLogit)
					return
				}
				r.fields(value, thresholdKeys, func(key string, value *yaml.Node) {
					r.number(value, thresholds.field(key), -maxLogit, maxLogit)
				})
			})
		}
	})
}

// withoutDiscounts migrates a profile's model from the first release, by dropping the two keys
// that lowered its opinion. Folders and stores that still have them must go on serving.
func withoutDiscounts(model *yaml.Node) *yaml.Node {
	for i := len(model.Content) - 2; i >= 0 && model.Kind == yaml.MappingNode; i -= 2 {
		if key := strings.ToLower(model.Content[i].Value); key == "comment" || key == "sample" {
			model.Content = slices.Delete(model.Content, i, i+2)
		}
	}
	return model
}

func (m *thresholdsDraft) field(key string) *number {
	if key == "block" {
		return &m.block
	}
	return &m.suspicious
}

func texts(scalars []scalar) (out []string) {
	for _, s := range scalars {
		out = append(out, s.text)
	}
	return out
}
