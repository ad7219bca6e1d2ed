package rules

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/promptsieve/promptsieve/internal/allow"
)

// readAllowance adds one entry of a file's allow list. Entries add up over files and layers.
func (d *draft) readAllowance(r reader, n *yaml.Node) {
	if !r.is(n, yaml.MappingNode, `an allowance, such as "passage: ..." with a "reason: ..." below it`) {
		return
	}
	var e allow.Entry
	at, before := r.at(n), len(d.faults)
	// An empty list must not mean everywhere.
	limits := func(value *yaml.Node) (list []scalar) {
		for _, item := range items(value) {
			if s, ok := r.text(item); ok {
				list = append(list, s)
			}
		}
		if len(items(value)) == 0 {
			r.fail(r.at(value), "the list is empty: name what the allowance is limited to, or leave the key out")
		}
		return list
	}
	r.fields(n, allowKeys, func(key string, value *yaml.Node) {
		switch key {
		case "passage":
			s, _ := r.text(value)
			if e.Passage, at = s.text, r.at(value); len(value.LineComment) > 1 && value.LineComment[1] != ' ' && value.Style == 0 {
				r.fail(at, "YAML takes the passage from # on for a comment: quote it")
			}
		case "fingerprint":
			s, _ := r.text(value)
			e.Fingerprint, at = s.text, r.at(value)
		case "reason":
			s, _ := r.text(value)
			e.Reason = strings.Join(strings.Fields(s.text), " ")
		case "kinds":
			for _, s := range limits(value) {
				if kind := Document; r.name(s, &kind) {
					e.Kinds = append(e.Kinds, kind.String())
				}
			}
		case "sources":
			e.Sources = texts(limits(value))
		}
	})
	if e.Passage != "" && e.Fingerprint != "" {
		r.fail(at, "give a passage or a fingerprint, not both")
	}
	if len(d.faults) > before {
		return
	}
	fingerprint, err := e.Check()
	if err != nil {
		r.fail(at, "%v", err)
		return
	}
	e.Fingerprint = fingerprint.String()
	d.allowances = append(d.allowances, e)
}

func (d *draft) compileAllowances(s *Set) {
	if len(d.allowances) == 0 {
		return
	}
	s.Allowed, _ = allow.NewSet(d.allowances) // Each has been checked.
	for _, e := range d.allowances {
		s.digest("allow:"+e.Fingerprint, fmt.Sprintf("%q %q %q", e.Reason, e.Kinds, e.Sources))
	}
}
