package model

import (
	"bytes"
	"slices"

	"github.com/promptsieve/promptsieve/internal/text"
)

// template returns what stays of prose without its numbers, ids and addresses: the runs of words
// between them, each once and sorted, since a passage may hold several lines of a log, in any order.
// These two have the same template, " sent order " and " to ":
//
//	09:41 sent order A-7731 to amy@example.com
//	to bo.lind@mail.example.org 10:02 sent order A-98 to 10.0.0.7 10:03 sent
func template(prose []byte) []byte {
	runs := bytes.Split(appendMasked(append(make([]byte, 0, len(prose)+2), ' '), prose), []byte("0"))
	// The passage may have been cut from the middle of a run, at either end.
	if inner := runs[1:max(len(runs)-1, 1)]; len(inner) > 0 {
		if slices.ContainsFunc(inner, func(run []byte) bool { return bytes.HasSuffix(run, runs[0]) }) {
			runs[0] = inner[0]
		}
		if last := &runs[len(runs)-1]; slices.ContainsFunc(inner, func(run []byte) bool { return bytes.HasPrefix(run, *last) }) {
			*last = inner[0]
		}
	}
	slices.SortFunc(runs, bytes.Compare)
	runs = slices.DeleteFunc(runs, func(run []byte) bool { return len(run) <= 1 })
	return bytes.Join(slices.CompactFunc(runs, bytes.Equal), []byte("0"))
}

// wholeTokens widens s by the rest of any address or id in which a long sentence was cut.
func wholeTokens(w *text.Words, s text.Sentence) text.Sentence {
	const reach = 8
	joined := func(i int) bool {
		return i > 0 && i < w.Len() && w.Start[i] == w.End[i-1]+1 && text.OneOf(w.Text[w.End[i-1]], inAddress+"@:/")
	}
	for floor := s.From - reach; s.From > floor && joined(s.From); {
		s.From--
	}
	for ceiling := s.To + reach; s.To < ceiling && joined(s.To); {
		s.To++
	}
	return s
}

const inAddress = ".-_+"

// appendMasked appends prose with a 0 for each number, id and address, and a space after each token.
func appendMasked(dst, prose []byte) []byte {
	for token := range bytes.SplitSeq(prose, []byte(" ")) {
		start, numbered := len(dst), bytes.ContainsAny(token, "0123456789")
		if from, to := address(token); from < to {
			dst = append(appendWords(dst, start, token[:from], numbered), '0')
			token = token[to:]
		}
		dst = append(appendWords(dst, start, token, numbered), ' ')
	}
	return dst
}

// address returns the range of the mail address, or else of the URL's host, in a token. It may be empty.
func address(token []byte) (from, to int) {
	const longest = 64 // which holds few words
	inName := func(c byte) bool { return text.IsAlnum(c) || text.OneOf(c, inAddress) }
	if at := bytes.IndexByte(token, '@'); at >= 0 {
		for from, to = at, at+1; from > 0 && inName(token[from-1]); {
			from--
		}
	} else if at := bytes.Index(token, []byte("://")); at >= 0 {
		from, to = at+3, at+3
	} else {
		return 0, 0
	}
	for to < len(token) && inName(token[to]) {
		to++
	}
	if to-from > longest {
		return 0, 0
	}
	return from, to
}

// appendWords appends part of the token that starts at dst[start], with one 0 for each run of ids.
func appendWords(dst []byte, start int, part []byte, numbered bool) []byte {
	for len(part) > 0 {
		n := 0
		for n < len(part) && text.IsAlnum(part[n]) {
			n++
		}
		switch {
		case n == 0:
			dst, n = append(dst, part[0]), 1
		case !isID(part[:n], numbered):
			dst = append(dst, part[:n]...)
		case len(dst) >= start+2 && dst[len(dst)-2] == '0':
			dst = dst[:len(dst)-1]
		default:
			dst = append(dst, '0')
		}
		part = part[n:]
	}
	return dst
}

// isID reports whether a word has a digit, has capitals at random, or is hex in a token that has a digit.
func isID(word []byte, numbered bool) bool {
	hex, capitals := numbered, 0
	for _, c := range word {
		switch {
		case !text.IsAlpha(c):
			return true
		case !text.IsLower(c):
			capitals++
		}
		hex = hex && c|0x20 <= 'f'
	}
	return hex || len(word) >= 8 && 4*capitals >= len(word) && capitals < len(word)
}
