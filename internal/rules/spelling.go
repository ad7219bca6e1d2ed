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
			if following == "(" || following == "@" || strings.TrimSpace(following) != "" && (n == 0 || rest[n-1] == ' ') {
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
	spellings := 1
	for rest := run; strings.Contains(rest, "{") || strings.Contains(rest, "}"); {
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
	for spelling := 0; spelling < spellings && !p.failed; spelling++ {
		p.spelling = spell(p.spelling[:0], run, spelling)
		entry := p.entry()
		if len(entry) == 0 {
			p.stop(start, `%.40q holds no word: quote punctuation, as in "#", and write an optional word as [word]`, strings.TrimSpace(run))
			break
		}
		if entries = append(entries, entry); spellings > 1 { // other entries take no more room than their file
			p.spend(start, len(entry))
		}
	}
	return entries
}

// spell appends spelling number n of run, whose braces are well formed.
func spell(dst []byte, run string, n int) []byte {
	for {
		head, tail, found := strings.Cut(run, "{")
		if dst = append(dst, head...); !found {
			return dst
		}
		options, tail, _ := strings.Cut(tail, "}")
		count := strings.Count(options, ",") + 1
		for range n % count {
			_, options, _ = strings.Cut(options, ",")
		}
		option, _, _ := strings.Cut(options, ",")
		dst, run, n = append(dst, option...), tail, n/count
	}
}

// entry returns the words of p.spelling.
func (p *parser) entry() []word {
	const chunk = 512
	if len(p.words) == 0 || len(p.words[len(p.words)-1]) > chunk-maxWords {
		p.words = append(p.words, make([]word, 0, chunk))
	}
	words := &p.words[len(p.words)-1]
	from := len(*words)
	if norm.NFKC.QuickSpan(p.spelling) < len(p.spelling) {
		p.spelling = norm.NFKC.Bytes(p.spelling)
	}
	// Split is quickest when it can read 16 bytes from the start of each word.
	p.spelling = append(p.spelling, "                "...)
	p.split.Split(p.spelling)
	for i, hash := range p.split.Hash {
		*words = append(*words, word{hash, share(hash, p.split.Word(i))})
	}
	return (*words)[from:]
}
