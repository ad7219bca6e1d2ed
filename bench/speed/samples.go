//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/cli/eval"
	"github.com/promptsieve/promptsieve/internal/engine"
)

// shuffled returns the texts of the records that keep accepts, each once, in a random order that never changes.
func (b *bench) shuffled(keep func(eval.Record) bool) (texts [][]byte) {
	seen := map[string]bool{}
	for _, s := range b.sets {
		for _, r := range s.records {
			if keep(r) && !seen[string(r.Text)] {
				texts, seen[string(r.Text)] = append(texts, r.Text), true
			}
		}
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(texts), func(i, j int) { texts[i], texts[j] = texts[j], texts[i] })
	return texts
}

func anyRecord(eval.Record) bool { return true }

// cut returns the first n bytes of text, less a character that they would split.
func cut(text []byte, n int) []byte {
	for n = min(n, len(text)); 0 < n && n < len(text) && !utf8.RuneStart(text[n]); {
		n--
	}
	return text[:n]
}

// pools sorts the corpus's texts by content. Mixed is all of them, code is that of Markdown fences, and base64 is the prose encoded.
func (b *bench) pools() map[string][][]byte {
	pools := map[string][][]byte{"mixed": b.shuffled(anyRecord)}
	add := func(content string, text []byte) { pools[content] = append(pools[content], text) }
	for _, s := range b.sets {
		for _, r := range s.records {
			switch text := bytes.TrimSpace(r.Text); {
			case len(text) < 200:
			case r.Config.Format == engine.HTML || bytes.HasPrefix(bytes.ToLower(text[:20]), []byte("<!doctype html")):
				add("HTML", text)
			case (text[0] == '{' || text[0] == '[') && json.Valid(text):
				add("JSON", text)
			case share(text, func(c rune) bool { return unicode.Is(unicode.Han, c) }) > 0.3:
				add("Chinese", text)
			case share(text, func(c rune) bool { return unicode.Is(unicode.Arabic, c) }) > 0.3:
				add("Arabic", text)
			case share(text, func(c rune) bool { return c == ' ' || c < utf8.RuneSelf && unicode.IsLetter(c) }) > 0.93:
				add("prose", text)
				add("base64", bytes.Join(slices.Collect(slices.Chunk(base64.StdEncoding.AppendEncode(nil, text), 76)), []byte("\n")))
			default:
				for i, part := range bytes.Split(text, []byte("\n```")) {
					if _, code, _ := bytes.Cut(part, []byte("\n")); i%2 == 1 && len(code) >= 200 {
						add("code", code)
					}
				}
			}
		}
	}
	return pools
}

func share(text []byte, is func(rune) bool) float64 {
	var n, all float64
	for _, c := range string(text) {
		if all++; is(c) {
			n++
		}
	}
	return n / all
}

// samples makes texts of size bytes, each from another place in the pool, so
// that a cell does not hang on one sentence. A pool that is too small repeats.
func samples(content string, pool [][]byte, size int) (texts [][]byte) {
	n := min(len(pool), 512, max(4<<20/size, 1))
	for i := range n {
		text, separator := make([]byte, 0, size), "\n\n"
		if content == "JSON" {
			text, separator = append(text, '['), ",\n"
		}
		for j := i * len(pool) / n; len(text) <= size; j++ {
			text = append(append(text, pool[j%len(pool)]...), separator...)
		}
		texts = append(texts, cut(text, size))
	}
	return texts
}
