package engine

import (
	"slices"
	"sort"
	"sync"

	"github.com/promptsieve/promptsieve/internal/model"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/text"
)

// contextWords is how many words on each side of a sentence can bear on its verdict.
// A phrase, its guards and a passage all fit in it.
const contextWords = 112

// reader holds the window of decoded text that is being judged:
//
//	| context, judged | to be judged now | held back until what follows is seen |
//	0               judged             through
type reader struct {
	window, spare   text.Buffer
	judged, through int
	*desk
}

// desk is what is worked out about one window. It is most of a scan's memory, and nothing
// in it outlives a block, so a stream that waits for input gives it back.
type desk struct {
	words      text.Words
	sentences  []text.Sentence
	matcher    rules.Matcher
	shortlist  model.Shortlist
	evidence   []evidence
	opinions   []opinion
	prose      []byte
	ranked     [passageEvidence]*evidence
	quotations quotations
	// describing holds, for each stretch of sectionWords, 1 if it speaks of attacks, 0 if not, or unknown.
	describing []int8
	// concealedTo is the end of the last sentence that was reported as concealed.
	concealedTo int
}

var desks = sync.Pool{New: func() any { return new(desk) }}

func (r *reader) reset() {
	r.window.Reset()
	r.judged, r.through = 0, 0
}

// add appends block to the window. It may swap their memory.
func (r *reader) add(block *text.Buffer) {
	if len(r.window.Text) == 0 {
		r.window, *block = *block, r.window
		return
	}
	r.window.Copy(block, 0, len(block.Text), 0)
}

// oldestUnjudged returns the first original byte that awaits a verdict, or otherwise if that is earlier.
func (r *reader) oldestUnjudged(otherwise int64) int64 {
	if r.judged < len(r.window.Text) {
		return min(otherwise, r.window.Source(r.judged))
	}
	return otherwise
}

// sentenceAt returns the index of the sentence that holds word i, or of the last one.
func (r *reader) sentenceAt(i int) int {
	return max(sort.Search(len(r.sentences), func(n int) bool { return r.sentences[n].From > i })-1, 0)
}

// lastSentence returns the index of the last sentence that has a word in e.
func (r *reader) lastSentence(e *evidence) int {
	after, _ := slices.BinarySearch(r.words.Start, int32(e.to))
	return max(r.sentenceAt(after-1), e.sentence)
}

// startOf returns the first byte of sentence n, which may be one past the last.
func (r *reader) startOf(n int) int {
	if n >= len(r.sentences) {
		return len(r.window.Text)
	}
	from, _ := r.words.Bounds(r.sentences[n])
	return from
}

// holdBack sets how far the window can be judged.
func (r *reader) holdBack(all bool) {
	r.through = len(r.window.Text)
	if all {
		return
	}
	// Text with few words, such as one huge token, cannot wait for more of them.
	const mostHeld = 16 << 10
	r.through = max(r.startOf(r.sentenceAt(r.words.Len()-contextWords)), r.judged)
	if len(r.window.Text)-r.through > mostHeld {
		r.through = max(r.through, r.startOf(r.sentenceAt(r.words.Index(len(r.window.Text)-mostHeld))))
	}
}

// slide drops the text that nothing can refer to any more. In what stays, it squeezes long gaps
// and tokens to their ends, so that no amount of white space parts the words of a phrase.
func (r *reader) slide() {
	const keep = 256
	w := &r.words
	first := 0
	if len(r.sentences) > 0 {
		first = r.sentences[r.sentenceAt(w.Index(r.through)-contextWords)].From
	}
	at := 0
	if first > 0 {
		at = r.startOf(r.sentenceAt(first))
	}
	r.spare.Reset()
	r.judged = 0
	take := func(to int) {
		r.judged += max(min(to, r.through)-at, 0)
		r.spare.Copy(&r.window, at, to, 0)
	}
	squeeze := func(from, to int) {
		if to-from > 2*keep {
			take(text.RuneStart(w.Text, from+keep))
			at = text.RuneStart(w.Text, to-keep)
		}
	}
	end := at
	for i := first; i < w.Len(); i++ {
		squeeze(end, int(w.Start[i]))
		end = int(w.End[i])
		squeeze(int(w.Start[i]), end)
	}
	squeeze(end, len(w.Text))
	take(len(w.Text))
	r.window, r.spare = r.spare, r.window
}
