package markup

import (
	"bytes"
	"hash/maphash"
	"html"
	"slices"
	"strconv"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// sheet remembers the classes and ids that a page's style sheets hide.
type sheet struct {
	hidden map[uint64]struct{}
	braces simd.Bits
}

// maxHidden bounds a sheet. Text that later rules hide is read as if it were shown.
const maxHidden = 4096

var (
	braces = simd.SetOf("{}")
	seed   = maphash.MakeSeed()
)

func selectorKey(sigil byte, name []byte) uint64 { return maphash.Bytes(seed, name) + uint64(sigil) }

// read takes note of the rules in css that hide. A selector counts by its last class or id.
func (s *sheet) read(css []byte) {
	s.braces = simd.Mask(s.braces, css, braces)
	start := 0
	for open := s.braces.Next(0, len(css)); open < len(css) && len(s.hidden) < maxHidden; {
		next := s.braces.Next(open+1, len(css))
		if css[open] == '{' && text.At(css, next) == '}' && conceals(css[open+1:next]) {
			for selector := range bytes.SplitSeq(css[start:open], []byte(",")) {
				selector = bytes.TrimSpace(selector)
				if i := bytes.LastIndexAny(selector, ".#:[ >"); i >= 0 && text.OneOf(selector[i], ".#") {
					if s.hidden == nil {
						s.hidden = map[uint64]struct{}{}
					}
					s.hidden[selectorKey(selector[i], selector[i+1:])] = struct{}{}
				}
			}
		}
		start, open = open+1, next
	}
}

// hides reports whether an attribute hides its element.
func (s *sheet) hides(attribute uint64, value []byte) bool {
	sigil := byte('.')
	switch attribute {
	case hiddenName:
		return true
	case typeName:
		return string(value) == "hidden"
	case styleName:
		if bytes.IndexByte(value, '&') >= 0 {
			value = []byte(html.UnescapeString(string(value)))
		}
		return conceals(value)
	case idName:
		sigil = '#'
	case className:
	default:
		return false
	}
	for from := 0; from < len(value) && len(s.hidden) > 0; {
		to := from
		for to < len(value) && value[to] > ' ' {
			to++
		}
		if _, ok := s.hidden[selectorKey(sigil, value[from:to])]; ok {
			return true
		}
		from = to + 1
	}
	return false
}

var (
	display, visibility, opacity = pack([]byte("display")), pack([]byte("visibility")), pack([]byte("opacity"))
	fontSize, font, color        = pack([]byte("font-size")), pack([]byte("font")), pack([]byte("color"))
	background, backgroundColor  = pack([]byte("background")), pack([]byte("background-color"))
	overflow, clip, clipPath     = pack([]byte("overflow")), pack([]byte("clip")), pack([]byte("clip-path"))
	filter, overflowAxis         = pack([]byte("filter")), pack([]byte("overflow-y")) // and -x, which packs alike
	transform                    = pack([]byte("transform"))

	placings = namesOf(map[trait]string{
		offset: "left top right bottom text-indent margin margin-left margin-top",
		extent: "width height max-width max-height",
	})
)

const offset, extent trait = 1, 2

// conceals reports whether CSS declarations remove, shrink, fade, camouflage or move text off the screen.
func conceals(declarations []byte) bool {
	var ink, paper []byte
	tiny, clipped := false, false
	declarations = withoutComments(declarations)
	for len(declarations) > 0 {
		var declaration []byte
		declaration, declarations, _ = bytes.Cut(declarations, []byte(";"))
		name, value, _ := bytes.Cut(declaration, []byte(":"))
		value = bytes.TrimSpace(value)
		var hidden bool
		switch property := pack(bytes.TrimSpace(name)); property {
		case display:
			hidden = startsWith(value, "none")
		case visibility:
			hidden = startsWith(value, "hidden", "collapse")
		case opacity:
			hidden = faded(value)
		case filter:
			hidden = startsWith(value, "opacity(") && faded(value[len("opacity("):])
		case fontSize, font:
			hidden = below(value, 0.2) || below(value, 3.1) && !bytes.ContainsAny(value, "mMvV")
		case color:
			ink = value
		case background, backgroundColor:
			paper = value
		case overflow, overflowAxis:
			clipped = startsWith(value, "hidden", "clip")
		case clip, clipPath:
			hidden = startsWith(value, "rect(0", "rect(1px", "inset(50%", "inset(100%", "circle(0")
		case transform:
			hidden = startsWith(value, "scale(0)", "scale(0,", "scalex(0)", "scaley(0)") ||
				startsWith(value, "translate") && offScreen(value[bytes.IndexByte(value, '(')+1:])
		default:
			switch placings.get(property) {
			case offset:
				hidden = len(value) > 4 && offScreen(value)
			case extent:
				tiny = tiny || below(value, 1.1)
			default:
			}
		}
		if hidden {
			return true
		}
	}
	return tiny && clipped || ink != nil && camouflaged(shade(ink), shade(paper))
}

func withoutComments(css []byte) []byte {
	before, rest, found := bytes.Cut(css, []byte("/*"))
	if !found {
		return css
	}
	out := slices.Clone(before)
	for found {
		_, rest, _ = bytes.Cut(rest, []byte("*/"))
		before, rest, found = bytes.Cut(rest, []byte("/*"))
		out = append(out, before...)
	}
	return out
}

func startsWith(value []byte, prefixes ...string) bool {
	for _, p := range prefixes {
		if len(value) >= len(p) && bytes.EqualFold(value[:len(p)], []byte(p)) {
			return true
		}
	}
	return false
}

func faded(value []byte) bool {
	return below(value, 0.11) || below(value, 11) && bytes.IndexByte(value, '%') >= 0
}

// offScreen reports whether a length is far more than a screen's.
func offScreen(value []byte) bool {
	if bytes.ContainsAny(value, "v%") || bytes.Contains(value, []byte("em")) {
		return below(value, -100)
	}
	return below(value, -499) || text.IsDigit(text.At(value, 0)) && !below(value, 4000)
}

// below reports whether value starts with a number that is less than limit.
func below(value []byte, limit float64) bool {
	n := 0
	for n < min(len(value), 12) && (text.IsDigit(value[n]) || value[n] == '.' || value[n] == '-') {
		n++
	}
	if n == 0 || !text.IsDigit(value[n-1]) {
		return false
	}
	if n == 1 {
		return float64(value[0]-'0') < limit
	}
	v, err := strconv.ParseFloat(string(value[:n]), 64)
	return err == nil && v < limit
}

// shade returns one spelling for the common ways to write a colour.
func shade(value []byte) (s [24]byte) {
	n := 0
	for _, c := range value {
		if c == '!' || n == len(s) {
			break
		}
		if c != ' ' {
			s[n], n = c|0x20, n+1
		}
	}
	if n == 4 && s[0] == '#' {
		s, n = [24]byte{'#', s[1], s[1], s[2], s[2], s[3], s[3]}, 7
	}
	switch spelt := string(s[:n]); {
	case spelt == "white", spelt == "rgb(255,255,255)", n == 7 && s[0] == '#' && s[1] == 'f' && s[3] == 'f' && s[5] == 'f':
		return white
	case spelt == "black", spelt == "rgb(0,0,0)":
		return [24]byte{'#', '0', '0', '0', '0', '0', '0'}
	case spelt == "transparent", n > 8 && s[3] == 'a' && string(s[n-3:n]) == ",0)":
		return [24]byte{}
	}
	return s
}

var white = [24]byte{'w'}

// camouflaged reports whether ink is clear or the colour of paper, which is white if none is given.
func camouflaged(ink, paper [24]byte) bool {
	return ink == paper || ink == [24]byte{} || ink == white && paper == [24]byte{}
}
