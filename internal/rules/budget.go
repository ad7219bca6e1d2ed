package rules

import "github.com/promptsieve/promptsieve/internal/simd"

// stepWork is the price of a step of the evaluator.
const stepWork = 3

// The allowance of a text depends on its length alone.
const (
	// Prose takes 0.3 a byte. A log with a match or a near miss in each short line takes up to 45.
	workPerByte = 72
	// A shorter text counts as leastBytes, since it may well be all attack.
	leastBytes = 64 << 10
	// A set earns one more unit a byte for so many phrases.
	phrasesPerWork = 230
	// The reserve is this fraction of the allowance, and comes on top of it.
	reserveFraction = 8
	// mostDraws is how many times one anchor, with the word after it, can draw on the reserve.
	mostDraws = 16
)

// The prices, in steps, of what the evaluator does not count.
const (
	// coldSteps is for an anchor that has not been met lately, whose phrases are not in the processor's caches.
	coldSteps = 50
	// hitSteps is for sorting a hit, and for the caller's work on it.
	hitSteps = 20
	// highSteps is for a hit of high severity. It sets off more work, and a text that is full of them has little more to tell.
	highSteps = 80
)

// A budget shares out the work on one text. When the allowance is spent it keeps a reserve, so that a
// flood of decoys does not starve an attack beside it: the reserve serves an anchor a few times
// only, never twice among the same neighbours, and no faster than the text goes by.
type budget struct {
	allowance, reserve int64
	// skippedAt is the first offset at which work was refused, if any was.
	skippedAt int
	skipped   bool

	lately    [64]int32 // the anchors' lists
	onReserve bool
	served    [1 << 12]uint8 // by anchor and next word
	seen      [1 << 14]bool  // by anchor and neighbours
}

func (r *budget) reset(bytes, phrases int) {
	bytes = max(bytes, leastBytes)
	r.allowance = int64(bytes)*workPerByte + int64(bytes/phrasesPerWork)*int64(phrases)
	r.reserve, r.skipped, r.onReserve = r.allowance/reserveFraction, false, false
	clear(r.lately[:])
}

// admits reports whether the phrases of the anchor may be tried.
func (r *budget) admits(e *evaluator, a anchorAt) bool {
	if e.Left() <= r.reserve && !r.draw(e, a.key, int(a.word)) {
		return false
	}
	place, price := &r.lately[uint(a.list)%uint(len(r.lately))], 0
	if *place != a.list {
		price = coldSteps
	}
	*place = a.list
	e.step(price)
	return true
}

// draw reports whether the reserve serves the anchor that ends at word i.
func (r *budget) draw(e *evaluator, anchor uint64, i int) bool {
	if !r.onReserve {
		r.onReserve = true
		clear(r.served[:])
		clear(r.seen[:])
	}
	served := &r.served[simd.Chain(anchor, e.hashes[min(i+1, len(e.hashes)-1)])%uint64(len(r.served))]
	if *served < mostDraws && r.reserve-e.Left() < r.reserve*int64(i+1)/int64(len(e.hashes)) {
		context := anchor
		for _, hash := range e.hashes[max(i-2, 0):min(i+4, len(e.hashes))] {
			context = simd.Chain(context, hash)
		}
		if seen := &r.seen[context%uint64(len(r.seen))]; !*seen {
			*seen = true
			*served++
			return true
		}
	}
	r.skip(int(e.w.Start[i]))
	return false
}

// skip notes that work at the offset was refused.
func (r *budget) skip(offset int) {
	if !r.skipped || offset < r.skippedAt {
		r.skipped, r.skippedAt = true, offset
	}
}
