package text

import "math/bits"

// The decoders. A new one is a row here, in any place, and a pass in package decode.
var (
	Compatibility = newDecoder("nfkc", spelling)
	Invisibles    = newDecoder("invisible", spelling)
	Lookalike     = newDecoder("lookalike", spelling)
	Spacing       = newDecoder("spacing", spelling)
	Leet          = newDecoder("leet", spelling)
	Bidi          = newDecoder("bidi", scrambling)
	ROT13         = newDecoder("rot13", scrambling)
	Escape        = newDecoder("escape", escaping)
	Entity        = newDecoder("entity", escaping)
	Percent       = newDecoder("percent", escaping)
	Hex           = newDecoder("hex", encoding)
	Base64        = newDecoder("base64", encoding)
	Tags          = newDecoder("tags", encoding)
	Selectors     = newDecoder("selectors", encoding)
	ZeroWidth     = newDecoder("zero-width", encoding)
)

// Decoder names one disguise that the scanner undoes. Its top two bits are its class, and the rest its row.
type Decoder uint8

// The classes of disguise, from the least concealing to the most.
const (
	spelling   Decoder = iota << rowBits // a person can still read it
	scrambling                           // the letters are there, but not the words
	escaping                             // a format's own syntax, which honest text nests freely
	encoding                             // nothing of the text shows; only these count as layers
)

const rowBits, rowMask = 6, 1<<rowBits - 1

var decoderNames = []string{""}

func newDecoder(name string, class Decoder) Decoder {
	row := len(decoderNames)
	if row > rowMask {
		panic("text: too many decoders")
	}
	decoderNames = append(decoderNames, name)
	return class | Decoder(row)
}

func (d Decoder) String() string { return decoderNames[d&rowMask] }

func (d Decoder) class() Decoder { return d &^ rowMask }

// Via is the chain of decoders that some text passed through, a byte each, the outermost highest.
// It holds eight. A longer chain compares greater, and then one that conceals more.
type Via uint64

// Then returns the chain with d added.
func (v Via) Then(d Decoder) Via {
	if v>>56 != 0 || d.class() == spelling && v.Last() == d {
		return v
	}
	return v<<8 | Via(d)
}

// Last returns the innermost decoder, or 0.
func (v Via) Last() Decoder { return Decoder(v) }

// Decoders lists the chain, outermost first.
func (v Via) Decoders() []Decoder {
	var list []Decoder
	for shift := (bits.Len64(uint64(v))+7)&^7 - 8; shift >= 0; shift -= 8 {
		list = append(list, Decoder(v>>shift))
	}
	return list
}

// Layers returns how many encodings the chain holds.
func (v Via) Layers() (n int) {
	for ; v != 0; v >>= 8 {
		if v.Last().class() == encoding {
			n++
		}
	}
	return n
}

// Legible reports whether a person could read the original, as it was only spelt oddly.
func (v Via) Legible() bool {
	for v != 0 && v.Last().class() == spelling {
		v >>= 8
	}
	return v == 0
}
