package allow

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/promptsieve/promptsieve/internal/simd"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Fingerprint identifies a passage by its words and the punctuation between them, less case, white
// space, markup and dates. Users keep fingerprints in files, so what they cover must never change.
type Fingerprint struct {
	// anchor hashes the first words, and length counts all of them, with a date as one.
	anchor uint32
	length int
	// sum is the first half of the SHA-256 of the passage as a reader writes it.
	sum [sha256.Size / 2]byte
}

const (
	anchorWords = 3
	// The anchor and the length share four bytes.
	lengthBits = 10
	// A fingerprint has so many hex digits, and a finding's own has fewer.
	digits, findingDigits = 40, 32
)

var (
	errTooShort = fmt.Errorf("the passage is too short to be safe: give at least %d words besides numbers and dates", MinWords)
	errTooLong  = fmt.Errorf("the passage is over the limit of %d words: split it between sentences", MaxWords)
)

// String returns 40 hex digits.
func (f Fingerprint) String() string {
	return hex.EncodeToString(append(binary.BigEndian.AppendUint32(nil, f.anchor<<lengthBits|uint32(f.length)), f.sum[:]...))
}

// ParseFingerprint is the inverse of String. It takes any letter case.
func ParseFingerprint(s string) (Fingerprint, error) {
	b, err := hex.DecodeString(strings.TrimSpace(s))
	if err == nil && len(b) == findingDigits/2 {
		return Fingerprint{}, fmt.Errorf("this is a finding's own fingerprint: give its passage's, the %d digits in passage_fingerprint (passageFingerprint in JSON)", digits)
	}
	if err != nil || len(b) != digits/2 {
		return Fingerprint{}, fmt.Errorf("a fingerprint is %d hex digits, as a finding gives them in passage_fingerprint", digits)
	}
	head := binary.BigEndian.Uint32(b)
	f := Fingerprint{anchor: head >> lengthBits, length: int(head % (1 << lengthBits))}
	if copy(f.sum[:], b[4:]); f.length < MinWords || f.length > MaxWords {
		return Fingerprint{}, errors.New("no passage has this fingerprint: copy it again from the finding")
	}
	return f, nil
}

// read reads some words of w, and the rest of any date in which they end, unless they are too few or too many.
func read(w *text.Window, words text.Sentence) (reader, error) {
	if !longEnough(&w.Words, words) {
		return reader{}, errTooShort
	}
	r := newReader(w, words.From, nil)
	for r.at < words.To {
		if r.next(); r.length > MaxWords {
			return reader{}, errTooLong
		}
	}
	return r, nil
}

func longEnough(w *text.Words, words text.Sentence) bool {
	halves := 0
	for i := words.From; i < words.To && halves < 2*MinWords; i++ {
		if inDates(w, i) {
			continue
		}
		if halves += 2; len(w.Word(i)) == 3 && w.Word(i)[0] >= 0xE3 {
			halves--
		}
	}
	return halves >= 2*MinWords
}

// anchorAt hashes the first words from word i on that no date could hold.
func anchorAt(w *text.Words, i int) uint32 {
	const reach = 24
	var h uint64
	for n, end := 0, min(i+reach, w.Len()); n < anchorWords && i < end; i++ {
		if !inDates(w, i) {
			h, n = simd.Chain(h, w.Hash[i]), n+1
		}
	}
	return uint32(h >> (32 + lengthBits))
}

// A reader writes a passage in the form that is digested, a word or a date at a time.
type reader struct {
	w      *text.Window
	at     int // the next word
	length int
	form   []byte
	// runs are the words read: more than one run, if an aside stands between two paragraphs.
	runs []text.Sentence
	// work counts the words looked at.
	work int
}

func newReader(w *text.Window, from int, memory []byte) reader {
	return reader{w: w, at: from, form: memory[:0], runs: []text.Sentence{{From: from, To: from}}}
}

func (r *reader) next() {
	words := &r.w.Words
	if r.length > 0 {
		r.form = appendGap(append(r.form, ' '), r.gap())
	}
	if r.length++; inDates(words, r.at) {
		r.work += dateWork
		if end := dateEnd(words, r.at); end > r.at {
			r.form = append(r.form, 0)
			r.advance(end)
			return
		}
	}
	r.form = appendFolded(r.form, words.Word(r.at))
	r.advance(r.at + 1)
}

func (r *reader) advance(to int) {
	r.work += 1 + int(r.w.Words.End[to-1]-r.w.Words.End[max(r.at-1, 0)])/16
	r.at, r.runs[len(r.runs)-1].To = to, to
}

// aside marks what the tag reader moves to the end of some later paragraph.
const aside = text.Attribute | text.Comment

func isAside(w *text.Window, i int) bool {
	return w.Buffer.Origin(int(w.Words.Start[i]), int(w.Words.End[i])).Ctx&aside != 0
}

// gap returns what stands before the next word. It steps over an aside, which is no part of the passage.
func (r *reader) gap() []byte {
	words, blank := &r.w.Words, []byte("\n\n")
	gap := gapBefore(words, r.at)
	before, _, parted := bytes.Cut(gap, blank)
	if !parted || !isAside(r.w, r.at) || isAside(r.w, r.at-1) {
		return gap
	}
	end := r.at
	for end < words.Len() && isAside(r.w, end) {
		end++
	}
	if r.work += end - r.at; end == words.Len() {
		return gap
	}
	r.at, r.runs = end, append(r.runs, text.Sentence{From: end})
	gap = gapBefore(words, end)
	return bytes.Join([][]byte{before, gap[max(bytes.LastIndex(gap, blank), 0):]}, blank)
}

func (r *reader) fingerprint(anchor uint32) Fingerprint {
	sum := sha256.Sum256(r.form)
	r.work += len(r.form) / 64
	return Fingerprint{anchor, r.length, [sha256.Size / 2]byte(sum[:])}
}

// gapBefore returns the bytes between word i and the word before, or the start of the text.
func gapBefore(w *text.Words, i int) []byte {
	if i == 0 {
		return w.Text[:w.Start[0]]
	}
	return w.Text[w.End[i-1]:w.Start[i]]
}

func appendFolded(dst, word []byte) []byte {
	for _, r := range string(word) {
		if r = unicode.ToLower(unicode.ToUpper(r)); r == 'ß' { // whose capital is SS
			dst = append(dst, "ss"...)
		} else {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

// appendGap appends the punctuation between two words, without white space and markup. The rest
// counts, since it tells one address from another, and "Never ignore" from "Never. Ignore".
func appendGap(dst, gap []byte) []byte {
	const (
		anywhere = "*`\"'“”„‘’«»–—"
		// These may be part of an address, so they are markup only by white space, or only after it.
		bySpace, afterSpace = "_~", "#>/-+|•·"
		// No markup has more, and more could spell something.
		mostMarks = 16
	)
	if len(gap) == 1 && gap[0] == ' ' {
		return dst
	}
	spaced, after, marks := bytes.ContainsFunc(gap, unicode.IsSpace), false, 0
	for _, r := range string(gap) {
		markup := strings.ContainsRune(anywhere, r) || spaced && strings.ContainsRune(bySpace, r) || after && strings.ContainsRune(afterSpace, r)
		switch {
		case unicode.IsSpace(r):
			after = true
		case markup && marks < mostMarks:
			marks++
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}
