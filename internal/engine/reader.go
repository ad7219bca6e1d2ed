package engine

import (
	"sync"

	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/layout"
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
	// context is how many words are held back, and kept before those. An allowed passage must fit in it too.
	context int
	*scratch
}

// scratch is what is worked out about one window. It is most of a scan's memory, and nothing
// in it outlives a block, so a stream that waits for input gives it back.
type scratch struct {
	text.Window
	layout   layout.Reader
	matcher  rules.Matcher
	opinions []model.Opinion
	judge    judge.Judge
	spared   []stretch
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// borrow returns r's scratch, which it first takes from the pool if it has none.
func (r *reader) borrow() *scratch {
	if r.scratch == nil {
		r.scratch = scratches.Get().(*scratch)
	}
	return r.scratch
}

func (r *reader) reset(context int) {
	r.window.Reset()
	r.judged, r.through, r.context = 0, 0, context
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

// holdBack sets how far the window can be judged.
func (r *reader) holdBack(all bool) {
	r.through = len(r.window.Text)
	if all {
		return
	}
	// Text with few words, such as one huge token, cannot wait for more of them.
	const mostHeld = 16 << 10
	r.through = max(r.StartOf(r.SentenceAt(r.Words.Len()-r.context)), r.judged)
	if len(r.window.Text)-r.through > mostHeld {
		r.through = max(r.through, r.StartOf(r.SentenceAt(r.Words.Index(len(r.window.Text)-mostHeld))))
	}
}

// slide drops the text that nothing can refer to any more. In what stays, it squeezes long gaps
// and tokens to their ends, so that no amount of white space parts the words of a phrase.
func (r *reader) slide() {
	const keep = 256
	w := &r.Words
	first := 0
	if len(r.Sentences) > 0 {
		first = r.Sentences[r.SentenceAt(w.Index(r.through)-r.context)].From
	}
	at := 0
	if first > 0 {
		at = r.StartOf(r.SentenceAt(first))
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
