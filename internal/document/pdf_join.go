package document

import (
	"bytes"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/text"
)

// mend returns a word from which a hyphen at the end of a line was taken, at byte i.
// The hyphen goes back between two known words that do not make one.
func mend(word []byte, i int) []byte {
	if i == 0 {
		return word
	}
	isKnown := func(b []byte) bool {
		hashes := text.Hashes(string(b))
		return len(hashes) == 1 && text.Rank(hashes[0]) > 0
	}
	if i == len(word) || !isKnown(word) && i > 2 && len(word)-i > 2 && isKnown(word[:i]) && isKnown(word[i:]) {
		return slices.Insert(word, i, '-')
	}
	return word
}

// addPage appends a page to the others, so that a sentence runs on from one to the next.
func (p *pdf) addPage(index int, page *builder) {
	all := p.pages
	if all.full = all.full || page.full; len(page.Text) == 0 {
		return
	}
	p.bytes += len(page.Text) // It is counted again below.
	all.separate(lineGap)
	if n := len(all.Text); breaksWord(all.Text, page.Text) {
		all.Text, all.gap = all.Text[:n-1], noGap
		if h := len(all.Hidden) - 1; h >= 0 {
			all.Hidden[h].End = min(all.Hidden[h].End, n-1)
		}
	}
	all.section(pageName(index))
	from := 0
	for _, h := range page.Hidden {
		all.write(page.Text[from:h.Start], false)
		all.write(page.Text[h.Start:h.End], true)
		from = h.End
	}
	all.write(page.Text[from:], false)

	if sentence := p.seam.cross(page.Text); sentence != nil {
		b := p.newBuilder(p.file, fmt.Sprintf("pages %d to %d", p.seam.index+1, index+1), Reread)
		b.write(sentence, false)
		p.later = append(p.later, b)
	}
	p.seam.index = index
}

// breaksWord reports whether a word is hyphenated between two texts.
func breaksWord(before, after []byte) bool {
	stem, hyphenated := bytes.CutSuffix(before, []byte("-"))
	last, _ := utf8.DecodeLastRune(stem)
	first, _ := utf8.DecodeRune(after)
	return hyphenated && unicode.IsLetter(last) && unicode.IsLower(first)
}

// seam finds a sentence that page numbers and running heads interrupt. They stay in the
// pages' text as well, since any line can be made to look like one.
type seam struct {
	index int
	lines [][]byte // of the last page
}

// cross takes the next page, and returns the sentence that runs into it, if anything stood in the way.
func (s *seam) cross(page []byte) []byte {
	const edge, reach = 3, 400 // lines that may be running heads; bytes of a sentence on each side
	before, after := s.lines, bytes.Split(page, []byte("\n"))
	s.lines = after
	shape := func(line []byte) string {
		return string(bytes.Map(func(c rune) rune {
			if unicode.IsLetter(c) {
				return c
			}
			return -1
		}, line))
	}
	edges := func(lines [][]byte) (shapes []string) {
		for _, line := range slices.Concat(lines[:min(edge, len(lines))], lines[max(len(lines)-edge, 0):]) {
			shapes = append(shapes, shape(line))
		}
		return shapes
	}
	runs := func(line []byte, other []string) bool {
		return shape(line) == "" || slices.Contains(other, shape(line))
	}
	above, below := edges(before), edges(after)
	end, start := len(before), 0
	for end > max(len(before)-edge, 0) && runs(before[end-1], below) {
		end--
	}
	for start < min(edge, len(after)) && runs(after[start], above) {
		start++
	}
	if end == len(before) && start == 0 {
		return nil
	}

	const stops = ".!?。"
	tail, head := bytes.Join(before[max(end-8, 0):end], []byte(" ")), bytes.Join(after[start:min(start+8, len(after))], []byte(" "))
	tail, head = tail[max(len(tail)-reach, 0):], head[:min(len(head), reach)]
	if i := bytes.LastIndexAny(tail, stops); i >= 0 {
		_, size := utf8.DecodeRune(tail[i:])
		tail = tail[i+size:]
	}
	if i := bytes.IndexAny(head, stops); i >= 0 {
		head = append(head[:i], '.')
	}
	if tail = bytes.TrimSpace(tail); len(tail) == 0 || len(head) == 0 {
		return nil
	}
	if breaksWord(tail, head) {
		tail = tail[:len(tail)-1]
	} else {
		tail = append(tail, ' ')
	}
	return bytes.ToValidUTF8(append(tail, head...), nil)
}
