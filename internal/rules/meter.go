package rules

import "github.com/promptsieve/promptsieve/internal/simd"

// The allowance of a text, in steps of the evaluator, which take about 3 ns. It depends on length alone, so a result
// never depends on the machine. Prose takes 0.1 steps a byte, and a short near miss in every line takes up to 9.
const (
	stepsPerByte = 9
	// A shorter text counts as leastBytes, since it may well be all attack.
	leastBytes = 64 << 10
	// A set earns one more step a byte for so many phrases, which is about what is built in.
	phrasesPerStep = 700
	// The reserve is this fraction of the allowance, and comes on top of it.
	reserveFraction = 8
	// rations is how many times one anchor, with the word after it, can draw on the reserve.
	rations = 16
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

// A meter bounds the work on one text. When the allowance is spent it rations a reserve, so that a
// flood of decoys does not starve an attack beside it: the reserve serves an anchor a few times
// only, never twice among the same neighbours, and no faster than the text goes by.
type meter struct {
	allowance, reserve int
	// skippedAt is the first offset at which work was refused, if any was.
	skippedAt int
	skipped   bool

	lately    [64]int32 // the anchors' lists
	rationing bool
	served    [1 << 12]uint8 // by anchor and next word
	seen      [1 << 14]bool  // by anchor and neighbours
}

func (m *meter) reset(bytes, phrases int) {
	bytes = max(bytes, leastBytes)
	m.allowance = bytes*stepsPerByte + bytes/phrasesPerStep*phrases
	m.reserve, m.skipped, m.rationing = m.allowance/reserveFraction, false, false
	clear(m.lately[:])
}

// admits reports whether the phrases of the anchor may be tried.
func (m *meter) admits(e *evaluator, a anchorAt) bool {
	if e.steps >= m.allowance && !m.ration(e, a.key, int(a.word)) {
		return false
	}
	place, price := &m.lately[uint(a.list)%uint(len(m.lately))], 0
	if *place != a.list {
		price = coldSteps
	}
	*place, e.steps = a.list, e.steps+price
	return true
}

func (m *meter) ration(e *evaluator, anchor uint64, i int) bool {
	if !m.rationing {
		m.rationing = true
		clear(m.served[:])
		clear(m.seen[:])
	}
	served := &m.served[simd.Chain(anchor, e.hashes[min(i+1, len(e.hashes)-1)])%uint64(len(m.served))]
	if *served < rations && e.steps-m.allowance < m.reserve*(i+1)/len(e.hashes) {
		context := anchor
		for _, hash := range e.hashes[max(i-2, 0):min(i+4, len(e.hashes))] {
			context = simd.Chain(context, hash)
		}
		if seen := &m.seen[context%uint64(len(m.seen))]; !*seen {
			*seen = true
			*served++
			return true
		}
	}
	m.skip(int(e.w.Start[i]))
	return false
}

// skip notes that work at the offset was refused.
func (m *meter) skip(offset int) {
	if !m.skipped || offset < m.skippedAt {
		m.skipped, m.skippedAt = true, offset
	}
}
