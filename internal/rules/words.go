package rules

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// run reads plain words, braces included, up to the next piece of syntax.
// Other punctuation only separates words, as it does in scanned text.
func (p *parser) run(commas bool) string {
	rest := p.next()
	n := 0
scan:
	for ; n < len(rest); n++ {
		following := rest[n+1 : min(n+2, len(rest))]
		switch rest[n] {
		case '{':
			n += max(strings.IndexByte(rest[n:], '}'), 0)
		case '(', ')', '[', ']', '|', '<', '>', '"':
			break scan
		case ':':
			if following != "/" { // not within https://
				break scan
			}
		case '@':
			if n == 0 || rest[n-1] == ' ' { // not within an address
				break scan
			}
		case '!':
			if following == "(" || following == "@" {
				break scan
			}
		case '.':
			if following == "." {
				break scan
			}
		case ',':
			if commas {
				break scan
			}
		}
	}
	p.pos += n
	return rest[:n]
}

// appendEntries appends each spelling of the run that was just read.
func (p *parser) appendEntries(entries [][]word, run string) [][]word {
	start := p.pos - len(run)
	if i := strings.LastIndex(p.source.text[:p.pos], run); i >= 0 {
		start = i
	}
	spellings := 1
	for rest := run; strings.ContainsAny(rest, "{}"); {
		head, tail, _ := strings.Cut(rest, "{")
		options, tail, closed := strings.Cut(tail, "}")
		if !closed || strings.Contains(head, "}") || strings.Contains(options, "{") {
			p.stop(start, "braces must come in pairs and cannot nest, as in instruction{,s}")
			return entries
		}
		if rest, spellings = tail, spellings*(strings.Count(options, ",")+1); spellings > maxSpellings {
			p.stop(start, "these braces give more than %d spellings", maxSpellings)
			return entries
		}
	}
	if len(run) > maxSpanBytes {
		p.stop(start, "these words are longer than the limit of %d bytes", maxSpanBytes)
		return entries
	}
	var buffer [128]byte
	expand(buffer[:0], run, func(spelling []byte) {
		w := &p.split
		w.Split(norm.NFKC.Bytes(spelling))
		if len(w.Hash) == 0 {
			p.stop(start, `%.40q holds no word: quote punctuation, as in "#", and write an optional word as [word]`, strings.TrimSpace(run))
		} else if len(p.words) > maxTotalWords {
			p.stop(start, "the lexicons and phrases hold more than %d words in all", maxTotalWords)
		}
		if p.failed {
			return
		}
		from := len(p.words)
		for i, hash := range w.Hash {
			p.words = append(p.words, word{hash, share(hash, w.Word(i))})
		}
		entries = append(entries, p.words[from:])
	})
	return entries
}

// expand visits prefix followed by each spelling of rest, whose braces are well formed.
func expand(prefix []byte, rest string, visit func([]byte)) {
	head, tail, found := strings.Cut(rest, "{")
	if prefix = append(prefix, head...); !found {
		visit(prefix)
		return
	}
	options, tail, _ := strings.Cut(tail, "}")
	for option := range strings.SplitSeq(options, ",") {
		expand(append(prefix, option...), tail, visit)
	}
}
