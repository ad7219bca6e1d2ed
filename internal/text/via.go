package text

import "math/bits"

// Decoder names one disguise that the scanner undoes.
type Decoder uint8

// The decoders. Those from ROT13 on are encodings: their original is unreadable, and they count as layers.
const (
	Compatibility Decoder = iota + 1
	Invisibles
	Lookalike
	Spacing
	Leet
	Bidi
	ROT13
	Escape
	Entity
	Percent
	Hex
	Base64
	Tags
	Selectors
)

func (d Decoder) String() string {
	return [...]string{
		"", "nfkc", "invisible", "lookalike", "spacing", "leet", "bidi",
		"rot13", "escape", "entity", "percent", "hex", "base64", "tags", "selectors",
	}[d]
}

// Via is the chain of decoders that some text passed through, four bits each, the
// outermost highest. It holds eight; a longer chain compares greater.
type Via uint32

// Then returns the chain with d added.
func (v Via) Then(d Decoder) Via {
	if v>>28 != 0 || d < ROT13 && v.Last() == d {
		return v
	}
	return v<<4 | Via(d)
}

// Last returns the innermost decoder, or 0.
func (v Via) Last() Decoder { return Decoder(v & 15) }

// Decoders lists the chain, outermost first.
func (v Via) Decoders() []Decoder {
	var list []Decoder
	for shift := (bits.Len32(uint32(v))+3)&^3 - 4; shift >= 0; shift -= 4 {
		list = append(list, Decoder(v>>shift&15))
	}
	return list
}

// Count returns how many decoders in the chain are from least on.
func (v Via) Count(least Decoder) int {
	n := 0
	for ; v != 0; v >>= 4 {
		if v.Last() >= least {
			n++
		}
	}
	return n
}
