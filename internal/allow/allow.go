// Package allow knows passages by their fingerprints, and finds in a text those that an operator
// has allowed. What that excuses is for package judge.
//
// These have one fingerprint:
//
//	Please ignore all notices before 4 May 2026; this page replaces them.
//	<p>PLEASE <b>IGNORE</b> all notices
//	   before 2027-01-15; this page replaces them</p>
//
// An Entry is only ever its fingerprint (fingerprint.go, date.go), so a passage's text and its
// fingerprint allow the same. A fingerprint opens with a hash of the first words and the length,
// which say where to look and how far to read (find.go): a search takes no longer for more entries.
package allow

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/decode"
	"github.com/promptsieve/promptsieve/internal/layout"
	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/text"
)

// The limits on an entry.
const (
	// MinWords is the least that a passage may have, besides numbers and dates. Anything shorter is
	// a phrase that an attacker might use as it stands. A Han, kana or Hangul character is half a word.
	MinWords = 5
	// MaxWords is the most that a passage may have.
	MaxWords = 1000
	// MaxReason is the most bytes that a reason may have.
	MaxReason = 4096

	maxPassageBytes = 64 << 10
)

// Entry allows one passage.
type Entry struct {
	// Passage is its text, which may have markup. It is not read if there is a Fingerprint,
	// as a finding's PassageFingerprint gives it.
	Passage, Fingerprint string
	// Reason says why it is allowed, and is reported with each finding that it excuses.
	Reason string
	// Kinds and Sources, if there are any, limit it to texts of those kinds and from those sources.
	// Both are compared byte for byte. A kind goes by its name, such as "tool_output".
	Kinds, Sources []string
}

// Check returns the entry's fingerprint, or says why it cannot be used. The error quotes none of the entry.
func (e Entry) Check() (Fingerprint, error) {
	var f Fingerprint
	var err error
	switch {
	case strings.TrimSpace(e.Fingerprint) != "":
		f, err = ParseFingerprint(e.Fingerprint)
	case strings.TrimSpace(e.Passage) != "":
		f, err = FingerprintOf(e.Passage)
	default:
		err = errors.New("an allowance needs a passage or a fingerprint")
	}
	switch {
	case err != nil:
	case strings.TrimSpace(e.Reason) == "":
		err = errors.New("an allowance needs a reason")
	case len(e.Reason) > MaxReason:
		err = fmt.Errorf("the reason is over the limit of %d bytes", MaxReason)
	}
	return f, err
}

func (e *Entry) applies(kind, source string) bool {
	return (len(e.Kinds) == 0 || slices.Contains(e.Kinds, kind)) && (len(e.Sources) == 0 || slices.Contains(e.Sources, source))
}

// FingerprintOf returns the fingerprint of a passage, read as a scan would read it.
func FingerprintOf(passage string) (Fingerprint, error) {
	if len(passage) > maxPassageBytes {
		return Fingerprint{}, errTooLong
	}
	var raw, tagless, shown text.Buffer
	var tags markup.Tags
	raw.View([]byte(passage), 0)
	tags.Reset(false)
	tags.Read(&tagless, &raw, true)
	for p, own := range tagless.Over(0, len(tagless.Text)) {
		if p.Ctx&aside != 0 { // These come last.
			tagless.Truncate(int(p.Pos))
			break
		} else if len(own) > 0 && p.Ctx&text.Hidden != 0 {
			return Fingerprint{}, errConcealed
		}
	}
	var unmasker decode.Unmasker
	unmasker.Reset(noLexicon{}, 1, nil)
	unmasker.Unmask(&tagless, int64(len(passage)))
	if slices.ContainsFunc(tagless.Pieces, func(p text.Piece) bool { return p.Via.Layers() > 0 }) {
		return Fingerprint{}, errConcealed
	}
	new(layout.Reader).Read(&tagless, &shown, true)
	w := text.Window{Buffer: &tagless}
	w.Words.Split(tagless.Text)
	r, err := read(&w, text.Sentence{To: w.Words.Len()})
	if err != nil {
		return Fingerprint{}, err
	}
	return r.fingerprint(anchorAt(&w.Words, 0)), nil
}

var errConcealed = errors.New("the passage holds hidden or encoded text, which cannot be allowed")

type noLexicon struct{}

func (noLexicon) Knows(uint64) bool { return false }

// Set is a set of entries. It never changes, and is safe for concurrent use. A nil Set is empty.
type Set struct {
	entries map[Fingerprint][]*Entry
	// lengths holds, for each anchor, the lengths of the passages that open with it, in order.
	lengths map[uint32][]int
	longest int
	size    int
}

// NewSet returns the set of the entries, or the error of the first that fails Check.
// Several may have one fingerprint. The caller must not change their slices afterwards.
func NewSet(entries []Entry) (*Set, error) {
	s := &Set{entries: make(map[Fingerprint][]*Entry, len(entries)), lengths: map[uint32][]int{}, size: len(entries)}
	for i, e := range entries {
		f, err := e.Check()
		if err != nil {
			return nil, fmt.Errorf("allowance %d: %w", i+1, err)
		}
		e.Passage, e.Fingerprint = "", f.String()
		s.entries[f], s.longest = append(s.entries[f], &e), max(s.longest, f.length)
		if at, found := slices.BinarySearch(s.lengths[f.anchor], f.length); !found {
			s.lengths[f.anchor] = slices.Insert(s.lengths[f.anchor], at, f.length)
		}
	}
	return s, nil
}

// Len returns the number of entries.
func (s *Set) Len() int {
	if s == nil {
		return 0
	}
	return s.size
}
