package guard

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// An Object is a JSON object whose members keep their own bytes.
type Object map[string]jsontext.Value

// ObjectOf returns the members of value, or nil if it is not a well-formed object.
func ObjectOf(value []byte) (o Object) {
	if json.Unmarshal(value, &o, Lenient) != nil {
		return nil
	}
	return o
}

// String returns a member, or "" if it is not a string.
func (o Object) String(name string) (s string) {
	_ = json.Unmarshal(o[name], &s, Lenient)
	return s
}

// JSON returns the object, with its members in the order of their names.
func (o Object) JSON() []byte { return encode(o) }

func encode(v any) []byte {
	b, _ := json.Marshal(v, Lenient, json.Deterministic(true), jsontext.PreserveRawStrings(true)) // Only what was decoded is encoded.
	return b
}

// An edit takes members out of an object to be judged by themselves. What is left is judged together,
// so a member that nothing here knows is still read.
type edit struct {
	rest    Object
	taken   []member
	changed bool
}

// A member is named by its object within the whole, or by "" for the whole. A nil value is left out.
type member struct {
	parent, name string
	value        []byte
}

// apply takes a member, if there is one, and keeps what judge makes of it.
func (e *edit) apply(name string, judge func([]byte) []byte) { e.take(e.rest, "", name, judge) }

// within is apply for a member of a member.
func (e *edit) within(parent, name string, judge func([]byte) []byte) {
	if o := ObjectOf(e.rest[parent]); o[name] != nil {
		e.take(o, parent, name, judge)
		e.rest[parent] = encode(o)
	}
}

func (e *edit) take(o Object, parent, name string, judge func([]byte) []byte) {
	if old := o[name]; old != nil {
		value := judge(old)
		e.taken, e.changed = append(e.taken, member{parent, name, value}), e.changed || !bytes.Equal(value, old)
		delete(o, name)
	}
}

// whole puts the members back, and returns the object.
func (e *edit) whole() []byte {
	for _, m := range e.taken {
		switch {
		case m.value == nil:
		case m.parent == "":
			e.rest[m.name] = m.value
		default:
			o := ObjectOf(e.rest[m.parent])
			o[m.name] = m.value
			e.rest[m.parent] = encode(o)
		}
	}
	return encode(e.rest)
}
